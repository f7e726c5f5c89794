//! Work on a thread of its own, which a frame looks in on and never waits for.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    thread,
};

use chess_ai::Stop;

use crate::Waker;

/// Dropping it asks the work to stop.
pub struct Job<T> {
    results: Mutex<Receiver<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(Stop) -> T + Send + 'static) -> Job<T> {
        Job::stream(waker, |stop, send| send(work(stop)))
    }

    /// Work that sends results as it goes.
    pub fn stream(waker: &Waker, work: impl FnOnce(Stop, &(dyn Fn(T) + Sync)) + Send + 'static) -> Job<T> {
        let ((sender, results), stop, waker) = (channel(), Stop::new(), waker.clone());
        let job = Job { results: Mutex::new(results), stop: stop.clone() };
        thread::spawn(move || {
            work(stop, &|result| {
                sender.send(result).ok();
                waker.wake();
            });
        });
        job
    }

    /// The oldest result that has not been taken.
    pub fn poll(&self) -> Option<T> {
        self.results.lock().ok()?.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}
