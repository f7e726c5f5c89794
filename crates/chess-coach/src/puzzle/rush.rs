//! The rush: ever harder puzzles, until the time or the lives run out.

use std::time::Duration;

use fastrand::Rng;

use super::{Collection, History, Puzzle, Wish};

pub const TIME: Duration = Duration::from_secs(180);
pub const LIVES: usize = 3;
/// More than anyone can reach: the opponent's moves alone would take the time.
const LENGTH: u16 = 120;
const FIRST_RATING: u16 = 400;
const RISE: u16 = 40;

#[derive(Clone, Debug)]
pub struct Rush {
    puzzles: Vec<Puzzle>,
    /// Whether each of those tried was solved.
    results: Vec<bool>,
    left: Duration,
}

impl Rush {
    /// Of the shipped puzzles, and as hard for everyone, so that scores can be compared.
    pub fn new(history: &History, seed: u64) -> Rush {
        let (mut rng, mut puzzles) = (Rng::with_seed(seed), Vec::new());
        let mut unused: Vec<_> = Collection::shipped().iter().collect();
        for index in 0..LENGTH {
            let wish = Wish { history, rating: FIRST_RATING + RISE * index, theme: None, recent: &puzzles };
            let Some(next) = wish.best(unused.iter().map(|&it| (it, 0)), &mut rng) else { break };
            unused.retain(|&it| !std::ptr::eq(it, next));
            puzzles.push(next.clone());
        }
        Rush { puzzles, results: Vec::new(), left: TIME }
    }

    /// The puzzle to solve now, unless the rush is over.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.results.len()).filter(|_| !self.left.is_zero() && self.lives() > 0)
    }

    pub fn answer(&mut self, is_solved: bool) {
        if self.puzzle().is_some() {
            self.results.push(is_solved);
        }
    }

    pub fn spend(&mut self, time: Duration) {
        if self.puzzle().is_some() {
            self.left = self.left.saturating_sub(time);
        }
    }

    pub fn time_left(&self) -> Duration {
        self.left
    }

    pub fn lives(&self) -> usize {
        LIVES - (self.results.len() - self.score())
    }

    pub fn score(&self) -> usize {
        self.results.iter().filter(|&&is_solved| is_solved).count()
    }

    /// The puzzles that were answered, and whether each was solved.
    pub fn tried(&self) -> impl ExactSizeIterator<Item = (&Puzzle, bool)> {
        self.puzzles.iter().zip(self.results.iter().copied())
    }
}
