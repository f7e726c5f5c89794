//! A game over the network. The peer has the say, and the session mirrors it.

use std::time::Duration;

use chess_core::Color;
use chess_net::{Action, Contest, News, Offer, Peer, Role, Saved, Status};

use super::{Aids, GameCommand, Session, Study, apply::Table};
use crate::{
    Screen,
    network::{Network, NetworkCommand, Shown},
    notice::Notice,
    terms::{Names, Opponent, TimeControl},
    text::{causes, say},
};

impl Session {
    /// `None` unless this is a network game that has been hosted, joined or resumed.
    pub fn link(&self) -> Option<Status> {
        self.link
    }

    /// Whether hints and analysis are off.
    pub fn is_unaided(&self) -> bool {
        self.opponent.is_remote() && self.ongoing().is_some()
    }

    /// Whether a network game is under way, with the other side there.
    pub fn has_live_opponent(&self) -> bool {
        self.is_unaided() && self.link == Some(Status::Connected)
    }

    fn mirror(&mut self, peer: &Peer, contest: &Contest) -> Result<(), Notice> {
        let game = contest.game();
        if self.game.as_ref().is_none_or(|own| own.moves() != game.moves() || own.outcome() != game.outcome())
        {
            let has_moved = game.moves().len() > self.line.moves.len();
            let earlier_view = (has_moved && !self.is_at_end()).then_some(self.viewed);
            self.edit(|own| own.clone_from(game))?;
            self.viewed = earlier_view.unwrap_or(self.viewed);
        }
        if let Some(clock) = &mut self.clock {
            clock.set(peer.clocks());
            // The guest's own move is shown before the host has timed it.
            if clock.running == Some(game.position().turn()) && self.record.end().clock().is_none() {
                clock.note_time(!game.position().turn(), &mut self.record);
            }
        }
        Aids { hints: 0, undos: contest.takebacks().saturating_sub(Aids::of(&self.record).undos) }
            .add_to(&mut self.record);
        peer.saved().iter().for_each(|saved| saved.write_to(&mut self.record));
        self.needs_saving = true;
        Ok(())
    }
}

impl Table<'_> {
    pub(super) fn apply_network(&mut self, command: NetworkCommand) -> Result<(), Notice> {
        let wake = self.waker.0.clone();
        if !matches!(command, NetworkCommand::Act(_)) {
            self.notices.current = None;
            self.hang_up();
        }
        match command {
            NetworkCommand::Host(address, code, terms) => {
                *self.screen = Screen::Network;
                let peer = Peer::host(address, code, *terms, wake);
                self.network.peer =
                    Some(peer.map_err(|error| Notice::failure(causes::hosting(address, &error)))?);
            }
            NetworkCommand::Join(address, code) => {
                *self.screen = Screen::Network;
                self.network.peer = Some(Peer::join(&address, code, &self.settings.new_game.name, wake));
            }
            NetworkCommand::Cancel => {}
            NetworkCommand::Reconnect(address) => {
                let saved = Saved::read(&self.session.record).filter(|_| self.session.opponent.is_remote());
                let mut saved = saved.ok_or(Notice::refusal(say("network-cannot-resume")))?;
                saved.address = address.unwrap_or(saved.address);
                let (address, round) = (saved.address.clone(), saved.contest.round());
                let peer = Peer::resume(saved, wake)
                    .map_err(|error| Notice::failure(causes::hosting(address, &error)))?;
                *self.network = Network {
                    peer: Some(peer),
                    shown: Some(Shown { serial: self.session.serial, round, revision: 0 }),
                };
                *self.screen = Screen::Game;
            }
            NetworkCommand::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    /// Carries out a command that means something else in a network game, or hands it back.
    pub(super) fn apply_remotely(&mut self, command: GameCommand) -> Result<Option<GameCommand>, Notice> {
        use GameCommand as Command;
        let (session, position) = (&self.session, *self.session.line.end());
        let is_studying = *self.screen == Screen::Analysis;
        let action = match command {
            _ if !session.opponent.is_remote() => return Ok(Some(command)),
            Command::Attempt { from, to, promotion } if !is_studying => {
                Action::play(&position, session.attempted(from, to, promotion)?)
            }
            Command::Typed(text) if !is_studying => Action::play(&position, session.typed(&text)?),
            Command::Premove { revision, mv } if session.awaits(revision) => Action::play(&position, mv),
            Command::Undo => Action::Offer(Offer::Takeback),
            Command::OfferDraw => Action::Offer(Offer::Draw),
            Command::Restart => Action::Offer(Offer::Rematch),
            Command::Resign => Action::Resign,
            Command::ClaimDraw => Action::ClaimDraw,
            Command::Hint | Command::Study(Study::Open) if session.is_unaided() => {
                return Err(Notice::refusal(say("network-unaided")));
            }
            Command::Pause => return Err(Notice::refusal(say("network-no-pause"))),
            other => return Ok(Some(other)),
        };
        self.act(action).map(|()| None)
    }

    fn act(&mut self, action: Action) -> Result<(), Notice> {
        let peer = self.network.peer.as_mut().filter(|peer| peer.status() == Status::Connected);
        let peer = peer.ok_or(Notice::refusal(say("network-refused-away")))?;
        let refusal = match action {
            Action::Offer(Offer::Rematch) if self.session.ongoing().is_some() => {
                say("network-refused-rematch")
            }
            Action::Offer(Offer::Takeback | Offer::Draw) | Action::Resign
                if self.session.ongoing().is_none() =>
            {
                say("network-refused-over")
            }
            Action::Offer(Offer::Takeback) if !self.session.can_undo() => say("refused-nothing-to-undo"),
            Action::ClaimDraw => say("refused-nothing-to-claim"),
            _ => say("network-refused-again"),
        };
        peer.act(action).then_some(()).ok_or(Notice::refusal(refusal))
    }

    pub(super) fn hang_up(&mut self) {
        *self.network = Network::default();
        self.session.link = None;
        let is_remote = self.session.opponent.is_remote();
        if let Some(clock) = self.session.clock.as_mut().filter(|_| is_remote) {
            clock.running = None;
        }
    }

    /// Lets the peer's time pass, and takes over what it has heard and done.
    pub(super) fn follow_peer(&mut self, elapsed: Duration) {
        let is_wanted = match self.network.shown {
            Some(shown) => shown.serial == self.session.serial,
            None => matches!(*self.screen, Screen::Network | Screen::Help),
        };
        let Some(mut peer) = self.network.peer.take().filter(|_| is_wanted) else {
            self.network.shown = None;
            return;
        };
        for news in peer.poll(elapsed) {
            self.notices.show(match news {
                News::TurnedAway(fault) => {
                    Notice::refusal(say("network-turned-away").nest("cause", causes::link(fault)))
                }
                News::Declined => Notice::info(say("network-declined")),
            });
        }
        if self.settings.claim_draws && self.session.claimable_draw().is_some() {
            peer.act(Action::ClaimDraw);
        }
        match (peer.contest(), peer.status()) {
            (Some(contest), _) => self.show_contest(&peer, contest),
            (None, Status::Ended { fault, .. }) => {
                return self.notices.show(Notice::failure(causes::link(fault)));
            }
            (None, _) => {}
        }
        self.network.peer = Some(peer);
    }

    fn show_contest(&mut self, peer: &Peer, contest: &Contest) {
        let (terms, round, before) = (contest.terms(), contest.round(), self.network.shown);
        if before.is_none_or(|shown| shown.round != round) {
            let name = |side| &*terms.names[usize::from(contest.side_of(Role::Guest) == side)];
            let clock = terms.clock.map(|(seconds, increment)| TimeControl::new(seconds, increment));
            self.start(
                terms.start,
                Opponent::Remote { side: contest.side_of(!peer.role()) },
                clock,
                &Names::new(Color::ALL.map(name)),
            );
        }
        self.network.shown = Some(Shown { serial: self.session.serial, round, revision: peer.revision() });
        if self.session.link.replace(peer.status()) != Some(peer.status()) {
            self.notices.clear_refusal();
        }
        self.session.clock.iter_mut().for_each(|clock| clock.set(peer.clocks()));
        if self.network.shown != before {
            // The game's own screen asks the question.
            if let Some((_, offer)) =
                contest.offer().filter(|&(by, _)| by != peer.role() && *self.screen != Screen::Game)
            {
                self.notices.show(Notice::info(
                    say("network-offer").with("offer", String::from(Action::Offer(offer))),
                ));
            }
            let plies = self.session.line.moves.len();
            let notice = self.session.mirror(peer, contest).err();
            if self.session.line.moves.len() > plies {
                self.notices.clear_refusal();
            }
            let novelty = self.session.line.novelty().filter(|_| self.session.line.moves.len() == plies + 1);
            notice.or(novelty).into_iter().for_each(|notice| self.notices.show(notice));
        }
    }
}
