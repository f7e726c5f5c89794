//! A game over the network. The peer has the say, and the session mirrors it.

use std::time::Duration;

use chess_core::Color;
use chess_net::{Action, Contest, News, Offer, Peer, Role, Saved, Status};
use chess_store::{
    game_setup::{Names, Opponent, TimeControl},
    games::{Change, GameDetails},
};

use super::{GameCommand, Session, apply::SessionUpdate};
use crate::{
    base::{
        Go, Notice, Screen,
        text::{causes, say},
    },
    game::{Activity, Network, NetworkCommand, network::Mirrored},
};

impl Session {
    /// `None` unless this is a network game that has been hosted, joined or resumed.
    pub fn link(&self) -> Option<Status> {
        self.link
    }

    /// Whether this is a network game that has not ended.
    pub fn is_remote_and_ongoing(&self) -> bool {
        self.opponent.is_remote() && self.ongoing().is_some()
    }

    /// Whether a network game is under way, with the other side there.
    pub fn has_live_opponent(&self) -> bool {
        self.is_remote_and_ongoing() && self.link == Some(Status::Connected)
    }

    /// Whether a network game is under way, or is waiting for the other side to return.
    pub fn is_linked_and_ongoing(&self) -> bool {
        self.is_remote_and_ongoing() && self.link.is_some()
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
        GameDetails::change(&mut self.record, |details| {
            details.aids.undos = details.aids.undos.max(contest.takebacks());
        });
        if let Some(saved) = peer.saved() {
            saved.write_to(&mut self.record);
        }
        self.unsaved_change = Some(Change::Play);
        Ok(())
    }
}

impl SessionUpdate<'_> {
    pub(super) fn apply_network(&mut self, command: NetworkCommand) -> Result<(), Notice> {
        let wake = self.waker.0.clone();
        if matches!(command, NetworkCommand::Cancel) && self.network.waiting().is_none() {
            return Ok(());
        }
        if !matches!(command, NetworkCommand::Act(_)) {
            self.notices.current = None;
            self.hang_up();
        }
        match command {
            NetworkCommand::Host(address, code, terms) => {
                self.go.write(Go::To(Screen::Network));
                let peer = Peer::host(address, code, *terms, wake);
                self.network.peer =
                    Some(peer.map_err(|error| Notice::failure(causes::hosting(address, &error)))?);
            }
            NetworkCommand::Join(address, code) => {
                self.go.write(Go::To(Screen::Network));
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
                    shown: Some(Mirrored { game: self.session.id, round, revision: 0 }),
                };
                self.go.write(Go::To(Screen::Game));
            }
            NetworkCommand::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    /// What a command asks of the other side, if this is a network game.
    pub(super) fn remote_meaning(&self, command: &GameCommand) -> Result<Option<Action>, Notice> {
        let (session, position) = (&self.session, self.session.line.end());
        Ok(Some(match *command {
            _ if !session.opponent.is_remote() => return Ok(None),
            GameCommand::Attempt(ply) => Action::play(position, session.attempted(ply)?),
            GameCommand::Typed(ref text) => Action::play(position, session.typed(text)?),
            GameCommand::Premove { revision, mv } if session.awaits(revision) => Action::play(position, mv),
            GameCommand::Undo => Action::Offer(Offer::Takeback),
            GameCommand::OfferDraw => Action::Offer(Offer::Draw),
            GameCommand::Restart => Action::Offer(Offer::Rematch),
            GameCommand::Resign => Action::Resign,
            GameCommand::ClaimDraw => Action::ClaimDraw,
            GameCommand::Pause => return Err(Notice::refusal(say("network-no-pause"))),
            _ => return Ok(None),
        }))
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Notice> {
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
        let is_wanted = self.network.shown.is_none_or(|shown| shown.game == self.session.id);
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
            let opponent = Opponent::Remote { side: contest.side_of(!peer.role()) };
            let names = Some(Names::new(Color::ALL.map(name)));
            self.start(super::NewGame {
                start: Box::new(terms.start),
                opponent,
                clock,
                names,
                ..Default::default()
            });
        }
        self.network.shown = Some(Mirrored { game: self.session.id, round, revision: peer.revision() });
        if self.session.link.replace(peer.status()) != Some(peer.status()) {
            self.notices.clear_refusal();
        }
        if let Some(clock) = &mut self.session.clock {
            clock.set(peer.clocks());
        }
        if self.network.shown != before {
            // The game's own screen asks the question.
            if let Some((_, offer)) =
                contest.offer().filter(|&(by, _)| by != peer.role() && *self.activity != Activity::Playing)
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
            if let Some(notice) = notice.or(novelty) {
                self.notices.show(notice);
            }
        }
    }
}
