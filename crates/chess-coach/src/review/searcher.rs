//! The review's searches. Each starts afresh, so its result is the same on any thread.

use std::{
    collections::HashMap,
    fmt,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use chess_ai::Stop;
use chess_core::{Game, Move};

use super::{GuestEngine, rescaled};
use crate::{Analyst, Opinion, after, stable_hash};

/// The half-moves that it takes to see whether a gain lasts.
const SHORTEST_LINE: usize = 12;
/// A mate further off is not played out.
const LONGEST_LINE: usize = 24;

/// Searches made before, so that a measurement can be repeated in seconds. It is only good for
/// the engine that filled it.
#[derive(Debug, Default)]
pub struct SearchCache(Mutex<HashMap<u64, Opinion>>);

impl SearchCache {
    /// Reads what `Display` wrote, and passes over any other line.
    pub fn read(text: &str) -> SearchCache {
        let entry = |line: &str| {
            let mut words = line.split(' ');
            let (key, score) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let line = words.map(|word| word.parse().ok().map(Move::from_bits)).collect::<Option<_>>()?;
            Some((key, Opinion { score, line }))
        };
        SearchCache(Mutex::new(text.lines().filter_map(entry).collect()))
    }

    /// The opinion kept under this description of a search, or else a new one.
    pub fn get_or<E>(&self, search: &str, run: impl FnOnce() -> Result<Opinion, E>) -> Result<Opinion, E> {
        let entries = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = stable_hash(search.as_bytes());
        if let Some(opinion) = entries().get(&key) {
            return Ok(opinion.clone());
        }
        let opinion = run()?;
        entries().insert(key, opinion.clone());
        Ok(opinion)
    }
}

impl fmt::Display for SearchCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, opinion) in self.0.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            write!(f, "{key} {}", opinion.score)?;
            opinion.line.iter().try_for_each(|mv| write!(f, " {}", mv.to_bits()))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

/// An analyst whose scores are on Lichess's scale.
pub(super) struct Searcher<'a> {
    pub analyst: &'a mut Analyst,
    pub cache: Option<&'a SearchCache>,
    pub guest: Option<&'a GuestEngine>,
}

impl Searcher<'_> {
    pub fn opinion(&mut self, game: &Game, nodes: u64) -> Opinion {
        self.opinion_among(game, nodes, &[])
    }

    /// `None` if there is no other move.
    pub fn best_other_than(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Option<Opinion> {
        let others: Vec<_> =
            game.position().legal_moves().into_iter().filter(|it| !moves.contains(it)).collect();
        (!others.is_empty()).then(|| self.opinion_among(game, nodes, &others))
    }

    fn opinion_among(&mut self, game: &Game, nodes: u64, moves: &[Move]) -> Opinion {
        if let Some(opinion) = self.guest.and_then(|guest| guest.opinion_among(game, nodes, moves)) {
            return opinion;
        }
        let Some(cache) = self.cache else { return rescaled(self.analyst.opinion_among(game, nodes, moves)) };
        let search = format!("{} {:?} {nodes} {moves:?}", game.positions()[0], game.moves());
        let run = || Ok::<_, std::convert::Infallible>(self.analyst.opinion_among(game, nodes, moves));
        let Ok(opinion) = cache.get_or(&search, run);
        rescaled(opinion)
    }

    /// Searches the position after `moves`. The opinion is for the side that makes the first of them.
    pub fn opinion_after(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Opinion {
        let opinion = self.opinion(&continued(game, moves), nodes);
        moves.iter().rfold(opinion, |opinion, &mv| opinion.before(mv))
    }

    /// Plays a line on until it is long enough to judge, or ends in the mate that its score
    /// promises. A search that runs out of nodes often leaves a short one. Each further search gets a
    /// fifth of `nodes`.
    pub fn extend(&mut self, game: &Game, opinion: &mut Opinion, nodes: u64) {
        /// The end of a short search's line is too shallow to trust.
        const TRUSTED: usize = 3;
        let nodes = nodes / 5 + 1;
        let wanted = if opinion.mate_in().is_some() { LONGEST_LINE } else { SHORTEST_LINE };
        while opinion.line.len() < wanted {
            let more = self.opinion(&continued(game, &opinion.line), nodes).line;
            if more.is_empty() {
                break;
            }
            opinion.line.extend(more.into_iter().take(TRUSTED));
        }
        opinion.line.truncate(LONGEST_LINE);
    }
}

/// The game after more moves, even where the rules would have ended it on the way.
fn continued(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &mv in moves {
        if game.play(mv).is_err() {
            game = Game::from_position(after(game.position(), mv));
        }
    }
    game
}

/// Threads that share out searches.
pub(super) struct Pool<'a> {
    pub threads: usize,
    pub cache: Option<&'a SearchCache>,
    pub guest: Option<&'a GuestEngine>,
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
            let (mut searcher, mut done) =
                (Searcher { analyst: &mut analyst, cache: self.cache, guest: self.guest }, Vec::new());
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
