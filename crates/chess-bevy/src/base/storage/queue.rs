//! The writes that are yet to reach the disk. None is given up while Tura runs.

use std::{
    io,
    time::{Duration, Instant},
};

use chess_store::games::RecordId;

use super::Disk;
use crate::base::{
    Notice,
    jobs::survive,
    text::{Phrase, causes, say},
};

/// How long a write waits for others that would make it needless.
const GATHERING: Duration = Duration::from_millis(700);
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// The writes to one target are made in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Record(RecordId),
    /// A versioned file, by its name.
    File(&'static str),
}

pub(super) struct Write {
    pub target: Target,
    /// The next such write to the target includes this one.
    pub can_wait: bool,
    pub attempt: Attempt,
}

type Attempt = Box<dyn FnMut(&mut Disk) -> io::Result<()> + Send>;

struct Pending {
    write: Write,
    /// Why the last attempt failed.
    failure: Option<Phrase>,
    /// The player has saved it elsewhere.
    is_rescued: bool,
}

#[derive(Default)]
pub(super) struct Queue {
    pending: Vec<Pending>,
    /// When the next attempt is due.
    pub due: Option<Instant>,
}

impl Queue {
    pub fn add(&mut self, write: Write) {
        let due = Instant::now() + if write.can_wait { GATHERING } else { Duration::ZERO };
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
        let last = self.pending.last_mut().filter(|last| last.write.target == write.target);
        match last.filter(|last| last.write.can_wait && write.can_wait) {
            Some(last) => {
                last.write = write;
                last.is_rescued = false;
            }
            None => self.pending.push(Pending { write, failure: None, is_rescued: false }),
        }
    }

    /// Tries every write. One that fails holds back the later ones to its target.
    pub fn flush(&mut self, disk: &mut Disk) {
        let mut blocked: Vec<(Target, Phrase)> = Vec::new();
        self.pending.retain_mut(|pending| {
            let target = pending.write.target;
            if let Some((_, cause)) = blocked.iter().find(|(other, _)| *other == target) {
                pending.failure = Some(cause.clone());
                return true;
            }
            let result =
                survive(|| (pending.write.attempt)(disk)).unwrap_or_else(|it| Err(io::Error::other(it)));
            let Err(error) = result else { return false };
            let cause = causes::io(&error);
            if pending.failure.replace(cause.clone()).is_none() {
                report_failure(disk, target, &error);
            }
            blocked.push((target, cause));
            true
        });
        self.due = (!self.pending.is_empty()).then(|| Instant::now() + RETRY_INTERVAL);
    }

    pub fn rescue(&mut self, target: Target) {
        for pending in self.pending.iter_mut().filter(|it| it.write.target == target) {
            pending.is_rescued = true;
        }
    }

    /// What would be lost by quitting now, and why.
    pub fn unsaved(&self) -> Vec<(Target, Phrase)> {
        let at_risk = self.pending.iter().filter(|it| !it.is_rescued);
        at_risk.filter_map(|it| Some((it.write.target, it.failure.clone()?))).collect()
    }
}

/// A game that is not saved has a notice of its own, which lasts.
fn report_failure(disk: &Disk, target: Target, error: &io::Error) {
    match target {
        Target::Record(_) => disk.folder.log(&format!("a game was not saved: {error}")),
        Target::File(name) => {
            disk.folder.log(&format!("{name}.ron was not saved: {error}"));
            let phrase = say("save-postponed").with("file", format!("{name}.ron"));
            disk.notify(Notice::failure(phrase.nest("cause", causes::io(error))));
        }
    }
}
