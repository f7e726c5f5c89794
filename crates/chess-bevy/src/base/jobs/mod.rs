//! The one way in which work leaves the frame thread.

mod exports;
mod job;
mod latest;
mod timer;

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread,
    time::Instant,
};

use bevy::prelude::*;
use chess_ai::Stop;
use chess_store::DataFolder;
pub use exports::Exports;
pub use job::{Job, Work};
pub use latest::Latest;

use super::{Notice, Notices, Step, Waker};
use crate::base::{
    storage::Folder,
    text::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let jobs = Jobs::new(world.resource::<Waker>().clone(), world.resource::<Folder>().0.clone());
    app.insert_resource(jobs).add_systems(Update, report_deaths.in_set(Step::Follow));
}

#[derive(Resource, Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    waker: Waker,
    folder: DataFolder,
    /// The jobs that the player would not want cut short.
    awaited: Mutex<Vec<(Phrase, Weak<job::State>)>>,
    /// The names of the jobs whose death the player has yet to be told of.
    deaths: Mutex<Vec<Phrase>>,
    timer: timer::Timer,
}

impl Jobs {
    fn new(waker: Waker, folder: DataFolder) -> Jobs {
        let timer = timer::Timer::new(waker.clone());
        Jobs(Arc::new(Shared { waker, folder, awaited: default(), deaths: default(), timer }))
    }

    /// Starts work that sends its results as it goes. The name says to the player what it is.
    pub fn start<T: Send + 'static>(
        &self,
        name: Phrase,
        work: impl FnOnce(&Work<T>) + Send + 'static,
    ) -> Job<T> {
        let ((job, handle), jobs) = (Job::new(self.0.waker.clone()), self.clone());
        let thread = thread::Builder::new().name(name.id.to_owned());
        let (given_name, state) = (name.clone(), handle.state());
        let started = thread.spawn(move || {
            let has_died = jobs.guard(&name, || work(&handle)).is_none();
            handle.state().end(has_died);
            jobs.0.waker.wake();
        });
        if let Err(error) = started {
            self.report_death(&given_name, &error.to_string());
            state.end(true);
        }
        job
    }

    /// Starts work that has one result.
    pub fn compute<T: Send + 'static>(
        &self,
        name: Phrase,
        work: impl FnOnce(Stop) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(name, |handle| handle.send(work(handle.stop().clone())))
    }

    /// Starts work about which quitting asks first.
    pub fn start_awaited<T: Send + 'static>(
        &self,
        name: Phrase,
        work: impl FnOnce(&Work<T>) + Send + 'static,
    ) -> Job<T> {
        let job = self.start(name.clone(), work);
        let mut awaited = locked(&self.0.awaited);
        awaited.retain(|(_, state)| state.strong_count() > 0);
        awaited.push((name, job.watch()));
        job
    }

    /// The name of a job that quitting now would cut short.
    pub fn unfinished(&self) -> Option<Phrase> {
        let awaited = locked(&self.0.awaited);
        let running = awaited.iter().find(|(_, state)| state.upgrade().is_some_and(|it| it.is_wanted()));
        running.map(|(name, _)| name.clone())
    }

    /// Has a frame drawn at that time. It replaces any earlier request of the same name.
    pub fn wake_at(&self, name: &'static str, time: Instant) {
        self.0.timer.set(name, time);
    }

    pub fn waker(&self) -> &Waker {
        &self.0.waker
    }

    /// Runs work on this thread. If it panics, the player is told and the log says why.
    pub(super) fn guard<T>(&self, name: &Phrase, work: impl FnOnce() -> T) -> Option<T> {
        survive(work).map_err(|cause| self.report_death(name, &cause)).ok()
    }

    fn report_death(&self, name: &Phrase, cause: &str) {
        self.0.folder.log(&format!("{} died: {cause}", name.id));
        locked(&self.0.deaths).push(name.clone());
        self.0.waker.wake();
    }
}

/// The work's result, or the message with which it panicked.
pub(super) fn survive<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let message = |payload: Box<dyn Any + Send>| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic").to_owned()
    };
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(message)
}

/// What these locks guard is whole at every moment, so a panic elsewhere does not spoil it.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn report_deaths(jobs: Res<Jobs>, mut notices: ResMut<Notices>) {
    for name in locked(&jobs.0.deaths).drain(..) {
        notices.show(Notice::failure(say("job-died").nest("job", name)));
    }
}
