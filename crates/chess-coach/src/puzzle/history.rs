//! A player's rating, tallies, and puzzles to repeat. Days count from 1970.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::{Puzzle, THEMES};

/// Most who begin here are new to chess, and the wide deviation soon lifts those who are not.
const FIRST_RATING: u16 = 600;
const FIRST_DEVIATION: u16 = 300;
const LOWEST_RATING: f64 = 100.0;
const PUZZLE_DEVIATION: f64 = 100.0;
/// Doubt added with each puzzle, so that a rating keeps up with someone who is improving.
const DRIFT: GlickoConfig = GlickoConfig { c: 15.0 };
/// The days to wait after each success in a row. One more success, and the puzzle is learnt.
const GAPS: [u32; 3] = [3, 7, 21];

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
    kept: Vec<Kept>,
    seen: BTreeSet<String>,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kept {
    /// `None` for one of the player's own that is learnt.
    due: Option<u32>,
    successes: u8,
    puzzle: Puzzle,
}

impl Kept {
    fn is_due(&self, today: u32) -> bool {
        self.due.is_some_and(|due| due <= today)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeScore {
    pub theme: &'static str,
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
        }
    }
}

impl History {
    pub fn rating(&self) -> u16 {
        self.rating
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
    pub fn themes(&self) -> Vec<ThemeScore> {
        let score = |&theme: &&'static str| {
            self.themes.get(theme).map(|&Tally { solved, tried }| ThemeScore { theme, solved, tried })
        };
        let mut scores: Vec<_> = THEMES.iter().filter_map(score).filter(|it| it.tried > 0).collect();
        let share = |score: &ThemeScore| f64::from(score.solved) / f64::from(score.tried);
        scores.sort_by(|a, b| share(a).total_cmp(&share(b)).then(b.tried.cmp(&a.tried)));
        scores
    }

    pub fn record(&mut self, puzzle: &Puzzle, is_solved: bool, today: u32) {
        if self.seen.insert(puzzle.id.clone()) {
            self.total.add(is_solved);
            for &theme in THEMES.iter().filter(|theme| puzzle.has_theme(theme)) {
                self.themes.entry(theme.to_owned()).or_default().add(is_solved);
            }
            if !puzzle.is_own {
                self.rate(puzzle.rating, is_solved);
            }
        }
        if is_solved {
            self.postpone(&puzzle.id, today);
        } else {
            self.kept.retain(|kept| kept.puzzle.id != puzzle.id);
            self.keep(puzzle.clone(), today.saturating_add(1));
        }
    }

    /// It is due at once. One that is there already keeps its schedule.
    pub fn add_own(&mut self, puzzle: Puzzle, today: u32) {
        if self.kept.iter().all(|kept| kept.puzzle.id != puzzle.id) {
            self.keep(Puzzle { is_own: true, ..puzzle }, today);
        }
    }

    pub fn has_seen(&self, id: &str) -> bool {
        self.seen.contains(id)
    }

    pub(super) fn due_puzzles(&self, today: u32) -> impl Iterator<Item = &Puzzle> {
        self.kept.iter().filter(move |kept| kept.is_due(today)).map(|kept| &kept.puzzle)
    }

    pub(super) fn own_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.kept.iter().map(|kept| &kept.puzzle).filter(|puzzle| puzzle.is_own)
    }

    fn keep(&mut self, puzzle: Puzzle, due: u32) {
        // Any other would make the stored history unreadable.
        if puzzle.is_playable() {
            self.kept.push(Kept { due: Some(due), successes: 0, puzzle });
        }
    }

    /// Solving a puzzle before it is due, as just after seeing the answer, proves nothing.
    fn postpone(&mut self, id: &str, today: u32) {
        if let Some(kept) = self.kept.iter_mut().find(|kept| kept.puzzle.id == id && kept.is_due(today)) {
            kept.due = GAPS.get(usize::from(kept.successes)).map(|&gap| today.saturating_add(gap));
            kept.successes = kept.successes.saturating_add(1);
        }
        self.kept.retain(|kept| kept.due.is_some() || kept.puzzle.is_own);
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
