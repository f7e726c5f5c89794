//! What the guest does with the host's messages, and with its own actions.

use super::{Peer, Status};
use crate::{
    Action, Contest, Fault, Role, Terms,
    contest::{Event, LONGEST_LOG},
    wire::Message,
};

/// A program that was killed may not have saved its last events. With more missing than this, a save
/// is an old one.
const MOST_UNSAVED: usize = 2;

impl Peer {
    pub(super) fn hear_host(&mut self, message: Message) -> Result<(), Fault> {
        match (message, self.status, &mut self.arriving) {
            (Message::Terms(terms), Status::Waiting, None) => self.arriving = Some((terms, Vec::new())),
            (Message::Log(_), _, Some((_, log))) if log.len() > LONGEST_LOG => return Err(Fault::Flood),
            (Message::Log(part), _, Some((_, log))) => log.extend(part),
            (Message::Ready { clocks }, _, arriving) => {
                let (terms, log) = arriving.take().ok_or(Fault::Garbled)?;
                self.catch_up(terms, log, clocks)?;
            }
            (Message::Event(event), Status::Connected, _) => self.follow(event)?,
            (Message::Overtaken, Status::Connected, _) => {
                self.settle_first().ok_or(Fault::Garbled)?;
            }
            _ => return Err(Fault::Garbled),
        }
        self.send_first();
        Ok(())
    }

    pub(super) fn request(&mut self, action: Action) {
        self.waiting.push_back(action);
        self.send_first();
    }

    /// One action is on its way at a time. Those that no longer apply are dropped.
    fn send_first(&mut self) {
        while let (Some(action), Some(contest), None, Status::Connected) =
            (self.waiting.front(), &self.contest, self.sent_at, self.status)
        {
            if contest.clone().record(Role::Guest, action.clone()).is_ok() {
                self.sent_at = Some(contest.log().len());
                self.send(&Message::Act { seen: contest.log().len(), action: action.clone() });
            } else {
                self.waiting.pop_front();
            }
        }
    }

    fn settle_first(&mut self) -> Option<Action> {
        self.sent_at.take().and_then(|_| self.waiting.pop_front())
    }

    /// The host cannot act in the guest's name.
    fn follow(&mut self, event: Event) -> Result<(), Fault> {
        if event.0 == Role::Guest && self.settle_first().as_ref() != Some(&event.1) {
            return Err(if matches!(event.1, Action::Move(_)) {
                Fault::OutOfTurn
            } else {
                Fault::NotAllowed
            });
        }
        self.contest.as_mut().ok_or(Fault::Garbled)?.replay(event.clone())?;
        self.note(&event);
        Ok(())
    }

    fn catch_up(&mut self, terms: Terms, log: Vec<Event>, clocks: [u32; 2]) -> Result<(), Fault> {
        let known = self.contest.as_ref().map_or(&[][..], Contest::log);
        let shared = known.iter().zip(&log).take_while(|(ours, theirs)| ours == theirs).count();
        let own: Vec<_> =
            log[shared..].iter().filter(|event| event.0 == Role::Guest).map(|event| &event.1).collect();
        let in_flight = self.waiting.front().filter(|_| self.sent_at.is_some());
        let are_ours = own.is_empty()
            || own == Vec::from_iter(in_flight)
            || self.is_restored && own.len() <= MOST_UNSAVED;
        if !are_ours
            || known.len() > shared + MOST_UNSAVED
            || self.contest.as_ref().is_some_and(|it| *it.terms() != terms)
        {
            return Err(Fault::Diverged);
        }
        let mut contest = Contest::replayed(terms, &log)?;
        contest.set_millis(clocks)?;
        let is_stale = |seen| {
            shared < known.len() || !contest.is_unchanged_since(seen) && in_flight != Some(&Action::Resign)
        };
        if !own.is_empty() || self.sent_at.is_some_and(is_stale) {
            self.settle_first();
        }
        self.contest = Some(contest);
        self.status = Status::Connected;
        self.sent_at = None;
        self.is_restored = false;
        Ok(())
    }
}
