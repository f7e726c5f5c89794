//! A player's rating, tallies, and puzzles to repeat. Days count from 1970.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::{Difficulty, Puzzle, Wish, scheduled::ScheduledPuzzle};
use crate::repetition::Schedule;

/// Most who begin here are new to chess, and the wide deviation soon lifts those who are not.
const FIRST_RATING: u16 = 600;
const FIRST_DEVIATION: u16 = 300;
const LOWEST_RATING: f64 = 100.0;
const PUZZLE_DEVIATION: f64 = 100.0;
/// Doubt added with each puzzle, so that a rating keeps up with someone who is improving.
const DRIFT: GlickoConfig = GlickoConfig { c: 15.0 };
/// A puzzle whose next gap would be this many days is learnt. By then it is only known by heart.
const LEARNT_GAP: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// Whole numbers, so that a history read back goes on exactly as the one in memory.
    rating: u16,
    deviation: u16,
    /// Tallies count first tries only.
    total: Tally,
    themes: BTreeMap<String, Tally>,
    /// Whole puzzles, which thus outlive the file that they came from.
    kept: Vec<ScheduledPuzzle>,
    seen: BTreeSet<String>,
    #[serde(default)]
    pub difficulty: Difficulty,
    /// The ladder's solved puzzles, and whether each was ever solved at the first try.
    #[serde(default)]
    pub(super) ladder: BTreeMap<String, bool>,
    #[serde(default)]
    best_rush: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tally {
    solved: u32,
    tried: u32,
}

impl Tally {
    fn add(&mut self, is_solved: bool) {
        self.solved = self.solved.saturating_add(is_solved.into());
        self.tried = self.tried.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore<'a> {
    pub theme: &'a str,
    pub solved: u32,
    pub tried: u32,
}

impl Default for History {
    fn default() -> History {
        History {
            rating: FIRST_RATING,
            deviation: FIRST_DEVIATION,
            total: Tally::default(),
            themes: BTreeMap::new(),
            kept: Vec::new(),
            seen: BTreeSet::new(),
            difficulty: Difficulty::default(),
            ladder: BTreeMap::new(),
            best_rush: 0,
        }
    }
}

impl History {
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// Sets the rating of someone who has solved no puzzle yet.
    pub fn start_from(&mut self, rating: u16) {
        if self.total.solved == 0 {
            self.rating = rating;
            self.deviation = FIRST_DEVIATION;
        }
    }

    pub fn best_rush(&self) -> usize {
        self.best_rush
    }

    pub fn record_rush(&mut self, score: usize) {
        self.best_rush = self.best_rush.max(score);
    }

    /// How many different puzzles have been tried.
    pub fn tried(&self) -> u32 {
        self.total.tried
    }

    /// How many were solved at the first try.
    pub fn solved(&self) -> u32 {
        self.total.solved
    }

    pub fn due(&self, today: u32) -> usize {
        self.due_puzzles(today).count()
    }

    pub fn own(&self) -> usize {
        self.own_puzzles().count()
    }

    /// The themes tried, weakest first.
    pub fn themes(&self) -> Vec<ThemeScore<'_>> {
        let scores =
            self.themes.iter().map(|(theme, &Tally { solved, tried })| ThemeScore { theme, solved, tried });
        let mut scores: Vec<_> = scores.filter(|it| it.tried > 0).collect();
        let share = |score: &ThemeScore| f64::from(score.solved) / f64::from(score.tried);
        scores.sort_by(|a, b| share(a).total_cmp(&share(b)).then(b.tried.cmp(&a.tried)));
        scores
    }

    pub fn record(&mut self, puzzle: &Puzzle, is_solved: bool, today: u32) {
        if self.seen.insert(puzzle.id.clone()) {
            self.total.add(is_solved);
            for theme in &puzzle.themes {
                self.themes.entry(theme.clone()).or_default().add(is_solved);
            }
            if !puzzle.is_own {
                self.rate(puzzle.rating, is_solved);
            }
        }
        let missed = Schedule::new(today).answered(false, today);
        match self.kept.iter_mut().find(|kept| kept.puzzle.id == puzzle.id) {
            Some(ScheduledPuzzle { schedule: Some(schedule), .. }) if !is_solved => {
                *schedule = schedule.answered(false, today);
            }
            Some(kept) if is_solved => {
                let next = kept.schedule.map(|schedule| schedule.answered(true, today));
                kept.schedule = next.filter(|schedule| schedule.gap() < LEARNT_GAP);
            }
            Some(kept) => kept.schedule = Some(missed),
            None if is_solved => {}
            None => self.keep(puzzle.clone(), missed),
        }
        self.kept.retain(|kept| kept.schedule.is_some() || kept.puzzle.is_own);
    }

    /// One that is due, and is not among those `shown` already.
    pub fn next_due(&self, today: u32, shown: &[Puzzle], seed: u64) -> Option<&Puzzle> {
        let wish = Wish { recent: shown, ..Wish::of(self) };
        let left = self.due_puzzles(today).filter(|it| wish.allows(&it.id));
        wish.best(left.map(|it| (it, 0)), &mut fastrand::Rng::with_seed(seed))
    }

    /// It is due at once. One that is there already keeps its schedule.
    pub fn add_own(&mut self, puzzle: Puzzle, today: u32) {
        if self.kept.iter().all(|kept| kept.puzzle.id != puzzle.id) {
            self.keep(Puzzle { is_own: true, ..puzzle }, Schedule::new(today));
        }
    }

    pub fn has_seen(&self, id: &str) -> bool {
        self.seen.contains(id)
    }

    fn due_puzzles(&self, today: u32) -> impl Iterator<Item = &Puzzle> {
        self.kept.iter().filter(move |kept| kept.is_due(today)).map(|kept| &kept.puzzle)
    }

    pub(super) fn own_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.kept.iter().map(|kept| &kept.puzzle).filter(|puzzle| puzzle.is_own)
    }

    fn keep(&mut self, puzzle: Puzzle, schedule: Schedule) {
        // Any other would make the stored history unreadable.
        if puzzle.is_playable() {
            self.kept.push(ScheduledPuzzle { schedule: Some(schedule), puzzle });
        }
    }

    fn rate(&mut self, difficulty: u16, is_solved: bool) {
        let player = GlickoRating { rating: self.rating.into(), deviation: self.deviation.into() };
        let puzzle = GlickoRating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko(&player, &puzzle, &outcome, &DRIFT);
        self.rating = player.rating.max(LOWEST_RATING).round() as u16;
        self.deviation = player.deviation.round() as u16;
    }
}
