//! What one reviewed game says about one of its players.

use chess_core::{Color, GameResult};
use serde::{Deserialize, Serialize};

use crate::review::{Grade, Kind, Phase, Review};

/// A few hundred bytes, so that those of all games can be kept in an index and added up at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub is_white: bool,
    /// `None` if the game was not finished.
    pub score: Option<Score>,
    /// The family, in English.
    pub opening: Option<String>,
    pub accuracy: f32,
    /// Those in which the player moved.
    pub phases: Vec<PhaseFigures>,
    /// Mistakes and blunders, in the order of the game.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhaseFigures {
    pub phase: Phase,
    pub accuracy: f32,
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub ply: usize,
    pub kind: Option<Kind>,
    pub phase: Phase,
}

impl Digest {
    /// `None` if the side made no move. `result` is the record's.
    pub fn of(review: &Review, side: Color, result: Option<GameResult>) -> Option<Digest> {
        let phases = Phase::along(&review.line().positions);
        let figures = |phase| {
            let (accuracy, moves) = review.accuracy_in(side, phase)?;
            Some(PhaseFigures { phase, accuracy, moves })
        };
        let flaws =
            review.flaws().iter().filter(|it| it.position.turn() == side && it.grade >= Grade::Mistake);
        let mistakes = flaws.map(|it| Mistake {
            ply: it.ply,
            kind: it.reason.as_ref().map(|it| it.kind),
            phase: phases[it.ply],
        });
        Some(Digest {
            is_white: side == Color::White,
            score: result.map(|result| match result {
                GameResult::Win(winner) if winner == side => Score::Won,
                GameResult::Win(_) => Score::Lost,
                GameResult::Draw => Score::Drawn,
            }),
            opening: review.opening().map(|opening| opening.english_family().to_owned()),
            accuracy: review.accuracy(side)?,
            phases: Phase::ALL.into_iter().filter_map(figures).collect(),
            mistakes: mistakes.collect(),
        })
    }

    pub fn side(&self) -> Color {
        if self.is_white { Color::White } else { Color::Black }
    }

    pub(super) fn moves(&self) -> usize {
        self.phases.iter().map(|phase| phase.moves).sum()
    }
}
