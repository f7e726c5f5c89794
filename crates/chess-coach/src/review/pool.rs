//! Running many searches on several threads.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use chess_ai::Stop;

use super::{ExternalEngine, SearchCache, searcher::Searcher};
use crate::Analyst;

/// Threads that share out searches.
pub(super) struct Pool<'a> {
    pub threads: usize,
    pub cache: Option<&'a SearchCache>,
    pub external: Option<&'a ExternalEngine>,
    pub stop: &'a Stop,
}

impl Pool<'_> {
    /// The result of each job, in order. `None` if it was stopped.
    pub fn map<Job: Sync, Output: Send>(
        &self,
        jobs: &[Job],
        on_progress: &(dyn Fn(f32) + Sync),
        run: impl Fn(&mut Searcher, &Job) -> Output + Sync,
    ) -> Option<Vec<Output>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut analyst = Analyst::new(self.stop.clone());
            let mut searcher = Searcher { analyst: &mut analyst, cache: self.cache, external: self.external };
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(job) = jobs.get(index).filter(|_| !self.stop.is_requested()) else { return done };
                on_progress(index as f32 / jobs.len() as f32);
                done.push((index, run(&mut searcher, job)));
            }
        };
        let mut done: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.threads.max(1).min(jobs.len())).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a search does not panic")).collect()
        });
        done.sort_by_key(|&(index, _)| index);
        (!self.stop.is_requested()).then(|| done.into_iter().map(|(_, output)| output).collect())
    }
}
