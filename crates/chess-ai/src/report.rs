use std::{fmt, time::Duration};

use chess_core::Move;

use crate::search::value::{self, Value};

/// How good a position is for the side to move. Better scores compare greater.
///
/// It displays as `+0.35`, `#3` or `#-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) Value);

impl Score {
    /// The advantage in hundredths of a pawn; `None` if a mate has been found.
    pub fn centipawns(self) -> Option<i32> {
        (!value::is_mate(self.0)).then_some(self.0)
    }

    /// The moves to mate: positive if the side to move gives it, negative if it suffers it, and
    /// 0 if it is mated now.
    pub fn mate_in(self) -> Option<i32> {
        value::is_mate(self.0).then(|| (value::MATE - self.0.abs() + 1) / 2 * self.0.signum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mate_in() {
            Some(moves) => write!(f, "#{moves}"),
            None => write!(f, "{:+.2}", f64::from(self.0) / 100.0),
        }
    }
}

/// A first move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
}

impl Line {
    /// The score, for the side that makes the first move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The moves: at least one, each legal after those before it.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// What a search has found, so far or in the end.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) best_move: Option<Move>,
    pub(crate) lines: Vec<Line>,
    pub(crate) score: Score,
    pub(crate) depth: u32,
    pub(crate) selective_depth: u32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    pub(crate) hash_permille: u32,
}

impl Report {
    /// The move to play. It is `None` only at mate or stalemate.
    ///
    /// It begins one of the [lines](Report::lines). Where a level or a seed prefers a move that
    /// scores less, that need not be the first.
    pub fn best_move(&self) -> Option<Move> {
        self.best_move
    }

    /// The position's score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The best lines, best first: as many as [`Engine::set_lines`](crate::Engine::set_lines)
    /// asks for, if there are that many moves and the search got to them.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The last iteration completed, in half-moves.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The longest line looked at, in half-moves.
    pub fn selective_depth(&self) -> u32 {
        self.selective_depth
    }

    /// The positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time since the search began.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// How much of the hash table this search has filled, in thousandths.
    pub fn hash_permille(&self) -> u32 {
        self.hash_permille
    }
}
