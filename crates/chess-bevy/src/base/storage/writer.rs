//! The job that writes files, in the order asked, so that a slow disk never holds up a frame.

use std::{
    io,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

use bevy::prelude::*;
use chess_store::{DataFolder, UserFiles, games::Autosaver};

use super::{
    Target,
    queue::{Queue, Write},
};
use crate::base::{
    Deferred, Notice, Notices, deferred,
    jobs::{Job, Jobs, Work, locked},
    text::{Phrase, say},
};

/// What a write or a task is handed.
pub struct Disk<'a> {
    pub folder: DataFolder,
    pub autosaver: Autosaver,
    pub user_files: UserFiles,
    work: &'a Work<Deferred>,
}

impl Disk<'_> {
    /// Has the frame thread do this.
    pub fn report(&self, report: Deferred) {
        self.work.send(report);
    }

    pub fn send(&self, message: impl Message) {
        self.report(deferred(message));
    }

    pub fn notify(&self, notice: Notice) {
        self.report(Box::new(|world| world.resource_mut::<Notices>().show(notice)));
    }
}

enum Request {
    Write(Write),
    Task(Box<dyn FnOnce(&mut Disk) + Send>),
    Rescue(Target),
}

type Unsaved = Arc<Mutex<Vec<(Target, Phrase)>>>;

#[derive(Resource)]
pub struct Writer {
    requests: Sender<Request>,
    job: Job<Deferred>,
    unsaved: Unsaved,
}

impl Writer {
    pub(super) fn start(folder: DataFolder, jobs: &Jobs) -> Writer {
        let ((requests, inbox), unsaved) = (channel(), Unsaved::default());
        let (shared, guard) = (unsaved.clone(), jobs.clone());
        let job = jobs.start(say("job-saving"), move |work| {
            let autosaver = Autosaver::new(folder.clone());
            serve(&inbox, Disk { folder, autosaver, user_files: default(), work }, &shared, &guard);
        });
        Writer { requests, job, unsaved }
    }

    /// Makes a write, and tries it again for as long as it fails. One that `can_wait` is dropped if
    /// another such to the same target follows at once.
    pub fn keep_trying(
        &self,
        target: Target,
        can_wait: bool,
        attempt: impl FnMut(&mut Disk) -> io::Result<()> + Send + 'static,
    ) {
        self.request(Request::Write(Write { target, can_wait, attempt: Box::new(attempt) }));
    }

    /// Runs a task once, after everything asked so far and before anything asked later.
    pub fn run(&self, task: impl FnOnce(&mut Disk) + Send + 'static) {
        self.request(Request::Task(Box::new(task)));
    }

    /// Returns a call that blocks until every write asked so far has been made or tried again.
    pub fn barrier(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = channel();
        self.run(move |_| done.send(()).unwrap_or(()));
        move || wait.recv().unwrap_or(())
    }

    /// The writes that have failed so far, with the cause.
    pub fn unsaved(&self) -> Vec<(Target, Phrase)> {
        locked(&self.unsaved).clone()
    }

    /// The player has saved this elsewhere, so its failed writes are no longer a loss.
    pub fn note_rescue(&self, target: Target) {
        locked(&self.unsaved).retain(|(other, _)| *other != target);
        self.request(Request::Rescue(target));
    }

    pub(super) fn next_report(&self) -> Option<Deferred> {
        self.job.poll()
    }

    fn request(&self, request: Request) {
        // The job outlives every panic, and ends only when this is dropped.
        self.requests.send(request).ok();
    }
}

/// Quitting waits for the last move to reach the disk.
impl Drop for Writer {
    fn drop(&mut self) {
        self.barrier()();
    }
}

fn serve(inbox: &Receiver<Request>, mut disk: Disk, unsaved: &Unsaved, jobs: &Jobs) {
    let mut queue = Queue::default();
    loop {
        let wait = queue.due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let mut task = None;
        match inbox.recv_timeout(wait) {
            Ok(Request::Write(write)) => queue.add(write),
            Ok(Request::Task(given)) => task = Some(given),
            Ok(Request::Rescue(target)) => queue.rescue(target),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if task.is_some() || queue.due.is_some_and(|due| due <= Instant::now()) {
            queue.flush(&mut disk);
        }
        let now = queue.unsaved();
        if std::mem::replace(&mut *locked(unsaved), now.clone()) != now {
            jobs.waker().wake();
        }
        if let Some(task) = task {
            jobs.guard(&say("job-saving"), || task(&mut disk));
        }
    }
}
