//! The games between two players, as the log of events that makes them. It knows no network.

mod event;
mod terms;

use std::time::Duration;

use chess_core::{Color, Game};
pub(crate) use event::Event;
pub use event::{Action, Offer};
pub use terms::{Role, Terms};

use crate::Fault;

/// More than the longest legal game has.
pub(crate) const LONGEST_LOG: usize = 30_000;

#[derive(Clone, Debug)]
pub struct Contest {
    terms: Terms,
    log: Vec<Event>,
    /// How many rematches have begun.
    round: usize,
    game: Game,
    clocks: [Duration; 2],
    offer: Option<(Role, Offer)>,
    /// What has been offered since the board last changed, and may not be again until it does.
    offered: Vec<(Role, Offer)>,
    takebacks: u32,
    /// The log's length after the last move, takeback or rematch.
    changed_at: usize,
}

impl Contest {
    pub(crate) fn new(terms: Terms) -> Contest {
        Contest {
            log: Vec::new(),
            round: 0,
            game: Game::from_position(terms.start),
            clocks: [terms.base_and_increment().0; 2],
            offer: None,
            offered: Vec::new(),
            takebacks: 0,
            changed_at: 0,
            terms,
        }
    }

    pub(crate) fn replayed(terms: Terms, log: &[Event]) -> Result<Contest, Fault> {
        let mut contest = Contest::new(terms);
        log.iter().try_for_each(|event| contest.replay(event.clone()))?;
        Ok(contest)
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn side_of(&self, role: Role) -> Color {
        let is_swapped = (self.round % 2 == 1) != (role == Role::Guest);
        if is_swapped { !self.terms.host_side } else { self.terms.host_side }
    }

    /// The offer that awaits an answer, and who made it.
    pub fn offer(&self) -> Option<(Role, Offer)> {
        self.offer
    }

    /// In this game.
    pub fn takebacks(&self) -> u32 {
        self.takebacks
    }

    pub(crate) fn log(&self) -> &[Event] {
        &self.log
    }

    /// Whether the board is as it was when the log had this length.
    pub(crate) fn is_unchanged_since(&self, length: usize) -> bool {
        length >= self.changed_at
    }

    pub(crate) fn clocks(&self) -> [Duration; 2] {
        self.clocks
    }

    pub(crate) fn millis(&self) -> [u32; 2] {
        self.clocks.map(|time| time.as_micros().div_ceil(1_000).try_into().unwrap_or(u32::MAX))
    }

    /// Takes the host's times, which may only have run down since the last event.
    pub(crate) fn set_millis(&mut self, millis: [u32; 2]) -> Result<(), Fault> {
        self.set_millis_within(millis, self.logged_clocks())
    }

    fn logged_clocks(&self) -> [Duration; 2] {
        let base = self.terms.base_and_increment().0;
        self.log.last().map_or([base; 2], |event| event.2.map(|millis| Duration::from_millis(millis.into())))
    }

    fn set_millis_within(&mut self, millis: [u32; 2], most: [Duration; 2]) -> Result<(), Fault> {
        self.clocks = millis.map(|millis| Duration::from_millis(millis.into()));
        ensure(self.clocks.iter().zip(most).all(|(&time, most)| time <= most))
    }

    /// The side whose time passes while the two are connected. The first move is off the clock.
    pub(crate) fn running(&self) -> Option<Color> {
        let runs =
            self.terms.clock.is_some() && self.game.outcome().is_none() && !self.game.moves().is_empty();
        runs.then(|| self.game.position().turn())
    }

    /// Returns whether the side to move is out of time.
    pub(crate) fn pass_time(&mut self, elapsed: Duration) -> bool {
        self.running().is_some_and(|side| {
            self.clocks[side.index()] = self.clocks[side.index()].saturating_sub(elapsed);
            self.clocks[side.index()].is_zero()
        })
    }

    /// Carries an action out and logs it, or changes nothing.
    pub(crate) fn record(&mut self, role: Role, action: Action) -> Result<&Event, Fault> {
        if self.log.len() >= LONGEST_LOG {
            return Err(Fault::Flood);
        }
        self.apply(role, &action)?;
        self.log.push(Event(role, action, self.millis()));
        Ok(&self.log[self.log.len() - 1])
    }

    /// Checks an event that the host has logged, and logs it too. After a fault the game is as it was.
    pub(crate) fn replay(&mut self, Event(role, action, millis): Event) -> Result<(), Fault> {
        let (base, increment) = self.terms.base_and_increment();
        let most = if action == Action::Offer(Offer::Rematch) {
            self.logged_clocks().map(|it| it.max(base))
        } else {
            self.logged_clocks().map(|it| it + increment)
        };
        self.set_millis_within(millis, most)?;
        let clocks = self.clocks;
        self.record(role, action)?;
        self.clocks = clocks;
        if let Some(Event(_, _, logged)) = self.log.last_mut() {
            *logged = millis;
        }
        Ok(())
    }

    fn apply(&mut self, role: Role, action: &Action) -> Result<(), Fault> {
        let (side, is_over) = (self.side_of(role), self.game.outcome().is_some());
        match action {
            &Action::Offer(offer) => return self.make_offer(role, offer),
            Action::Decline => ensure(self.offer.is_some_and(|(by, _)| by != role))?,
            _ if is_over => return Err(Fault::NotAllowed),
            Action::Move(text) => return self.play(role, text),
            Action::Resign => ensure(self.game.resign(side).is_ok())?,
            Action::ClaimDraw => ensure(self.game.claim_draw().is_ok())?,
            Action::Flag => {
                let fallen =
                    self.running().filter(|side| role == Role::Host && self.clocks[side.index()].is_zero());
                ensure(fallen.is_some_and(|side| self.game.flag_fall(side).is_ok()))?;
            }
        }
        self.offer = None;
        Ok(())
    }

    fn play(&mut self, role: Role, text: &str) -> Result<(), Fault> {
        let (position, side) = (*self.game.position(), self.side_of(role));
        if position.turn() != side {
            return Err(Fault::OutOfTurn);
        }
        let mv = position.legal_moves().into_iter().find(|&mv| position.uci(mv) == text);
        let earns_increment = !self.game.moves().is_empty();
        mv.and_then(|mv| self.game.play(mv).ok()).ok_or(Fault::IllegalMove)?;
        if earns_increment {
            self.clocks[side.index()] += self.terms.base_and_increment().1;
        }
        // A draw is offered together with a move, and stands until the other side's.
        let standing =
            self.offer.filter(|&offer| offer == (role, Offer::Draw) && self.game.outcome().is_none());
        self.note_change();
        self.offer = standing;
        Ok(())
    }

    fn make_offer(&mut self, role: Role, offer: Offer) -> Result<(), Fault> {
        ensure(self.game.outcome().is_some() == (offer == Offer::Rematch))?;
        if self.offer == Some((!role, offer)) {
            self.accept(!role, offer);
            return Ok(());
        }
        ensure(self.offer != Some((role, offer)) && !self.offered.contains(&(role, offer)))?;
        ensure(offer != Offer::Takeback || self.plies_to_take_back(role) <= self.game.moves().len())?;
        if offer != Offer::Rematch {
            self.offered.push((role, offer));
        }
        self.offer = Some((role, offer));
        Ok(())
    }

    fn accept(&mut self, asker: Role, offer: Offer) {
        match offer {
            Offer::Draw => drop(self.game.agree_draw()),
            Offer::Takeback => {
                for _ in 0..self.plies_to_take_back(asker) {
                    self.game.undo();
                }
                self.takebacks += 1;
            }
            Offer::Rematch => {
                let (log, round) = (std::mem::take(&mut self.log), self.round + 1);
                *self = Contest { log, round, ..Contest::new(self.terms.clone()) };
            }
        }
        self.note_change();
    }

    fn plies_to_take_back(&self, asker: Role) -> usize {
        1 + usize::from(self.game.position().turn() == self.side_of(asker))
    }

    /// For the event that is about to be logged.
    fn note_change(&mut self) {
        (self.offer, self.offered, self.changed_at) = (None, Vec::new(), self.log.len() + 1);
    }
}

fn ensure(is_allowed: bool) -> Result<(), Fault> {
    is_allowed.then_some(()).ok_or(Fault::NotAllowed)
}
