//! How well a puzzle suits as the next one: near a rating, unseen, and unlike those just before.

use chess_core::Square;
use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{History, Puzzle, THEMES};
use crate::facts;

/// How many of the latest puzzles the next should differ from.
pub const RECENT: usize = 10;
/// Any puzzle within this many points of the wanted rating suits equally.
pub(super) const NEAR: u16 = 75;
/// Leaves a choice even where no puzzle is near.
const LUCK: u32 = 60;
/// What counts against a puzzle, in points of distance from the wanted rating.
const SEEN: u32 = 700;
const SAME_MOVE: u32 = 400;
const SAME_IDEA_AND_PIECE: u32 = 500;
const SAME_IDEA: u32 = 200;
const SAME_PIECE: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easiest,
    Easier,
    #[default]
    Normal,
    Harder,
    Hardest,
}

impl Difficulty {
    pub const ALL: [Difficulty; 5] = [
        Difficulty::Easiest,
        Difficulty::Easier,
        Difficulty::Normal,
        Difficulty::Harder,
        Difficulty::Hardest,
    ];

    /// The rating of the puzzles for a player of this one.
    fn around(self, rating: u16) -> u16 {
        rating.saturating_add_signed(250 * (self as i16 - Difficulty::Normal as i16))
    }
}

/// What the next puzzle should be like.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    pub history: &'a History,
    pub rating: u16,
    /// By its Lichess name, or [`OWN`](super::OWN).
    pub theme: Option<&'a str>,
    /// The puzzles shown before, the latest last.
    pub recent: &'a [Puzzle],
}

impl<'a> Wish<'a> {
    /// For any puzzle of the difficulty that the player has chosen.
    pub fn of(history: &'a History) -> Wish<'a> {
        Wish { history, rating: history.difficulty.around(history.rating()), theme: None, recent: &[] }
    }

    pub(super) fn allows(&self, id: &str) -> bool {
        self.recent.iter().all(|it| it.id != id)
    }

    /// Each candidate comes with a handicap in points.
    pub(super) fn best<'p>(
        &self,
        candidates: impl Iterator<Item = (&'p Puzzle, u32)>,
        rng: &mut Rng,
    ) -> Option<&'p Puzzle> {
        let recent: Vec<_> = self.recent.iter().rev().take(RECENT).map(Traits::of).collect();
        let mut best: Option<((u32, u32), &Puzzle)> = None;
        for (puzzle, handicap) in candidates {
            let distance = u32::from(puzzle.rating.abs_diff(self.rating).saturating_sub(NEAR));
            let seen = if self.history.has_seen(&puzzle.id) { SEEN } else { 0 };
            let least = distance + seen + handicap + rng.u32(..LUCK);
            // Most are too far off to be worth a closer look.
            if best.is_none_or(|((misfit, _), _)| least <= misfit) {
                let misfit = (least + Traits::of(puzzle).sameness(&recent), rng.u32(..));
                best = best.filter(|(other, _)| *other < misfit).or(Some((misfit, puzzle)));
            }
        }
        best.map(|(_, puzzle)| puzzle)
    }
}

/// What makes two puzzles feel like one.
struct Traits {
    idea: Option<&'static str>,
    piece: chess_core::PieceKind,
    /// The first move's squares, as the solver sees them.
    first_move: [(u8, u8); 2],
}

impl Traits {
    fn of(puzzle: &Puzzle) -> Traits {
        let seen = |square: Square| (square.file(), facts::rank_for(puzzle.solver(), square));
        let first = puzzle.moves[1];
        Traits {
            idea: puzzle.idea(),
            piece: puzzle.first_mover(),
            first_move: [first.from(), first.to()].map(seen),
        }
    }

    /// `recent` begins with the latest, which counts most.
    fn sameness(&self, recent: &[Traits]) -> u32 {
        let against = |(other, age): (&Traits, u32)| {
            let fading = match (self.idea == other.idea, self.piece == other.piece) {
                (true, true) => SAME_IDEA_AND_PIECE,
                (true, false) => SAME_IDEA,
                (false, true) => SAME_PIECE,
                (false, false) => 0,
            };
            (fading >> age) + if self.first_move == other.first_move { SAME_MOVE } else { 0 }
        };
        recent.iter().zip(0..).map(against).sum()
    }
}

impl Puzzle {
    /// The first of [`THEMES`] that it has, which is the one that says most.
    pub fn idea(&self) -> Option<&'static str> {
        THEMES.iter().copied().find(|theme| self.has_theme(theme))
    }
}
