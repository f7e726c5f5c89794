//! What the host does with the guest's messages.

use super::{Peer, Socket, Status};
use crate::{Action, Contest, Fault, Role, plain_name, wire::Message};

/// So many events fit in one frame.
const EVENTS_IN_A_PART: usize = 200;

impl Peer {
    pub(super) fn hear_guest(&mut self, message: Message) -> Result<(), Fault> {
        match (message, self.status) {
            (Message::Hello { name }, Status::Waiting) => self.welcome(&name),
            (Message::Act { seen, action }, Status::Connected) => self.consider(seen, action),
            _ => Err(Fault::Garbled),
        }
    }

    /// Logs an action, and tells the guest.
    pub(super) fn announce(&mut self, role: Role, action: Action) -> Result<(), Fault> {
        let event = self.contest.as_mut().ok_or(Fault::Garbled)?.record(role, action)?.clone();
        self.note(&event);
        self.send(&Message::Event(event));
        Ok(())
    }

    fn welcome(&mut self, name: &str) -> Result<(), Fault> {
        if let Some(mut terms) = self.invitation.take() {
            terms.names = [self.name.clone(), plain_name(name)];
            self.contest = Some(Contest::new(terms));
        }
        if let Some(Socket::Host { announcement, .. }) = &mut self.socket {
            *announcement = None;
        }
        let contest = self.contest.as_ref().ok_or(Fault::Garbled)?;
        self.send(&Message::Terms(contest.terms().clone()));
        contest.log().chunks(EVENTS_IN_A_PART).for_each(|part| self.send(&Message::Log(part.to_vec())));
        self.send(&Message::Ready { clocks: contest.millis() });
        self.status = Status::Connected;
        Ok(())
    }

    /// An action is the guest's fault only if it was wrong as the guest saw the game. Otherwise it
    /// has just crossed an event on the way.
    fn consider(&mut self, seen: usize, action: Action) -> Result<(), Fault> {
        let contest = self.contest.as_ref().ok_or(Fault::Garbled)?;
        if seen == contest.log().len() {
            return self.announce(Role::Guest, action);
        }
        let mut as_seen =
            Contest::replayed(contest.terms().clone(), contest.log().get(..seen).ok_or(Fault::Garbled)?)?;
        as_seen.record(Role::Guest, action.clone())?;
        let still_applies = contest.is_unchanged_since(seen)
            || action == Action::Resign && as_seen.round() == contest.round();
        if !still_applies || self.announce(Role::Guest, action).is_err() {
            self.send(&Message::Overtaken);
        }
        Ok(())
    }
}
