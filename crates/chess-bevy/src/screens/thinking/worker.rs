//! Searches in a job, so that a large tree holds up no frame.

use std::time::{Duration, Instant};

use chess_coach::thinking::Comparison;
use chess_core::Position;

use crate::base::{
    jobs::{Job, Jobs},
    text::say,
};

/// A frame waits this long, so that a small tree appears with no flicker. Tests wait for any tree.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 120_000 } else { 15 });

#[derive(Default)]
pub struct Worker {
    question: Option<(Position, usize)>,
    job: Job<Comparison>,
    study: Option<Comparison>,
}

impl Worker {
    /// Starts a search unless this one was the last asked for, and returns whether it did.
    pub fn ask(&mut self, position: Position, depth: usize, jobs: &Jobs) -> bool {
        let question = Some((position, depth));
        if self.question == question {
            return false;
        }
        let job = jobs.compute(say("job-thinking"), move |_| Comparison::new(&position, depth));
        *self = Worker { question, job, study: None };
        let began = Instant::now();
        while self.study().is_none() && self.job.is_running() && began.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(1));
        }
        true
    }

    /// The answer to the last question, once there is one.
    pub fn study(&mut self) -> Option<&Comparison> {
        if self.study.is_none() {
            self.study = self.job.poll();
        }
        self.study.as_ref()
    }
}
