//! The thread that writes files, in the order asked, so that a slow disk never holds up a frame.

use std::{
    path::PathBuf,
    sync::mpsc::{Sender, channel},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use chess_core::Record;

use super::{
    DataFolder, Format, Outbox, Report,
    autosave::Autosaver,
    folder::{write_atomically, write_save},
    versioned::{self, Versioned},
};
use crate::session::Snapshot;

type Task = Box<dyn FnOnce(&DataFolder, &Outbox) + Send>;

pub(super) enum Job {
    Autosave(Snapshot),
    Write { serial: u64, record: Record, path: PathBuf, format: Format },
    Task(Task),
}

#[derive(Resource)]
pub struct Writer(Option<(Sender<Job>, JoinHandle<()>)>);

impl Writer {
    pub(super) fn spawn(folder: DataFolder, outbox: Outbox) -> Writer {
        let (jobs, inbox) = channel();
        let thread = thread::spawn(move || {
            let mut autosaver = Autosaver::new(folder.clone());
            for job in inbox {
                run(job, &mut autosaver, &folder, &outbox);
            }
        });
        Writer(Some((jobs, thread)))
    }

    pub(super) fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.0 {
            jobs.send(job).ok();
        }
    }

    /// Changes a [`Versioned`] file as it then is on disk. An unreadable one is set aside first, and
    /// that or a failure becomes a notice.
    pub fn update<T: Versioned>(&self, change: impl FnOnce(&mut T) + Send + 'static) {
        self.send(Job::Task(Box::new(|folder, outbox| {
            let on_set_aside = |kept, cause| outbox.send(Report::VersionedSetAside(T::NAME, kept, cause));
            if let Err(error) = versioned::update(folder, change, on_set_aside) {
                outbox.send(Report::VersionedFailed(T::path(folder), error));
            }
        })));
    }

    /// Runs a task after everything asked so far, and before anything asked later.
    pub fn run(&self, task: impl FnOnce() + Send + 'static) {
        self.send(Job::Task(Box::new(|_, _| task())));
    }

    /// Returns a call that blocks until everything asked so far is written.
    pub fn barrier(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = channel();
        self.run(move || done.send(()).unwrap_or(()));
        move || wait.recv().unwrap_or(())
    }
}

/// Quitting waits for the last move to reach the disk.
impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn run(job: Job, autosaver: &mut Autosaver, folder: &DataFolder, outbox: &Outbox) {
    match job {
        Job::Autosave(snapshot) => {
            let result = autosaver.save(snapshot, |kept, cause| outbox.send(Report::SetAside(kept, cause)));
            outbox.send(Report::Autosaved(result));
        }
        Job::Write { serial, record, path, format } => {
            let result = match format {
                Format::Save => write_save(&path, &record),
                Format::Pgn => write_atomically(&path, &record.to_pgn()),
            };
            outbox.send(Report::Written { serial, path, format, result });
        }
        Job::Task(task) => task(folder, outbox),
    }
}
