//! Winning chances and accuracy, on the scale that Lichess uses.

use crate::Opinion;

/// What Stockfish 15.1 makes of a hundred of our centipawns. `chess-lab agreement` fits it.
const SCALE_PERCENT: i32 = 106;

/// Our engine's opinion in Stockfish's centipawns, for which [`win_percent`] was made.
pub fn rescaled(opinion: Opinion) -> Opinion {
    match opinion.mate_in() {
        Some(_) => opinion,
        None => Opinion::of_centipawns(opinion.score * SCALE_PERCENT / 100, opinion.line),
    }
}

pub fn win_percent(centipawns: i32) -> f32 {
    100.0 / (1.0 + (-0.003_682_08 * centipawns as f32).exp())
}

/// The accuracy of a move that gives up this many points of winning chances.
pub fn accuracy(drop: f32) -> f32 {
    (103.17 * (-0.043_54 * drop).exp() - 2.17).clamp(0.0, 100.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    pub fn of(drop: f32) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|grade| drop >= grade.least_drop())
    }

    pub const fn least_drop(self) -> f32 {
        match self {
            Grade::Inaccuracy => 5.0,
            Grade::Mistake => 10.0,
            Grade::Blunder => 15.0,
        }
    }

    /// PGN's numeric annotation glyph.
    pub fn mark(self) -> u8 {
        match self {
            Grade::Inaccuracy => 6,
            Grade::Mistake => 2,
            Grade::Blunder => 4,
        }
    }
}
