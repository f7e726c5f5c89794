//! The two ends of a job: the frame thread's, which never waits, and the worker's.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, OnceLock, Weak,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use chess_ai::Stop;

use super::locked;
use crate::base::Waker;

/// Each report of progress costs a frame, which takes time from the work.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct State {
    stop: Stop,
    /// Whether it died, once it has ended.
    ending: OnceLock<bool>,
    /// The bits of an `f32`, which for a share grow as the number does.
    progress: AtomicU32,
}

impl State {
    pub fn end(&self, has_died: bool) {
        self.ending.get_or_init(|| has_died);
    }

    pub fn is_wanted(&self) -> bool {
        self.ending.get().is_none() && !self.stop.is_requested()
    }
}

/// Dropping it asks the work to stop. The default is one that has ended, so that its owner needs no
/// flag of its own for being busy, and cannot be left busy by a worker that dies.
pub struct Job<T> {
    state: Arc<State>,
    results: Arc<Mutex<VecDeque<T>>>,
}

impl<T> Job<T> {
    pub(super) fn new(waker: Waker) -> (Job<T>, Work<T>) {
        let job = Job { state: Arc::default(), results: Arc::default() };
        let (state, results) = (job.state.clone(), job.results.clone());
        (job, Work { state, results, waker, woken: Mutex::new(Instant::now()) })
    }

    /// The oldest result that has not been taken.
    pub fn poll(&self) -> Option<T> {
        locked(&self.results).pop_front()
    }

    /// Whether any result is still to come, or to be taken.
    pub fn is_running(&self) -> bool {
        self.state.ending.get().is_none() || !locked(&self.results).is_empty()
    }

    pub fn has_died(&self) -> bool {
        self.state.ending.get() == Some(&true)
    }

    /// From 0 to 1, while it runs.
    pub fn progress(&self) -> Option<f32> {
        self.is_running().then(|| f32::from_bits(self.state.progress.load(Ordering::Relaxed)))
    }

    /// Asks the work to stop, and goes on taking its results.
    pub fn cancel(&self) {
        self.state.stop.request();
    }

    pub(super) fn watch(&self) -> Weak<State> {
        Arc::downgrade(&self.state)
    }
}

impl<T> Default for Job<T> {
    fn default() -> Job<T> {
        Job { state: Arc::new(State { ending: false.into(), ..State::default() }), results: Arc::default() }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// What the work is handed.
pub struct Work<T> {
    state: Arc<State>,
    results: Arc<Mutex<VecDeque<T>>>,
    waker: Waker,
    woken: Mutex<Instant>,
}

impl<T> Work<T> {
    pub fn stop(&self) -> &Stop {
        &self.state.stop
    }

    pub fn is_cancelled(&self) -> bool {
        self.state.stop.is_requested()
    }

    pub fn send(&self, result: T) {
        locked(&self.results).push_back(result);
        self.waker.wake();
    }

    /// Sends one of many results, which need not be shown at once.
    pub fn send_unhurried(&self, result: T) {
        locked(&self.results).push_back(result);
        if self.is_report_due() {
            self.waker.wake();
        }
    }

    /// Reports the share that is done, a few times a second, and so never for quick work. Returns
    /// whether this call was one of those times.
    pub fn report(&self, share: f32) -> bool {
        let is_due = self.is_report_due();
        if is_due {
            self.state.progress.fetch_max(share.clamp(0.0, 1.0).to_bits(), Ordering::Relaxed);
            self.waker.wake();
        }
        is_due
    }

    fn is_report_due(&self) -> bool {
        let mut woken = locked(&self.woken);
        let is_due = woken.elapsed() > PROGRESS_INTERVAL;
        if is_due {
            *woken = Instant::now();
        }
        is_due
    }

    pub(super) fn state(&self) -> Arc<State> {
        self.state.clone()
    }
}
