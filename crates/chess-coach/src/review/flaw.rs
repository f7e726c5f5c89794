//! A move that gave something away, with its reason worked out.

use chess_core::{Color, Game, Move, Notation, PieceKind, Position};
use chess_text::{Phrase, say};

use super::{
    Advice, Evidence, Grade, Reason,
    findings::{Choice, Looks},
    reason::{self, Case},
    words::{self, write_line},
};
use crate::{Arrow, Opinion};

/// The half-moves shown of a line that ends in nothing definite.
pub(super) const PLAIN_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The move's index in the game.
    pub ply: usize,
    pub grade: Grade,
    /// The position before the move.
    pub position: Position,
    /// The best line from there. It is never empty.
    pub better: Opinion,
    /// The move and the best play after it.
    pub played: Opinion,
    /// `None` when all that can be said is which move was better.
    pub reason: Option<Reason>,
    /// The better move, and what it does.
    pub advice: Advice,
}

/// A move, and what it took.
pub(super) type LastMove = Option<(Move, Option<PieceKind>)>;

pub(super) fn last_move(positions: &[Position], moves: &[Move]) -> LastMove {
    let mv = *moves.last().filter(|mv| !mv.is_null())?;
    Some((mv, positions[moves.len() - 1].captured(mv)))
}

pub(super) fn last_move_of(game: &Game) -> LastMove {
    last_move(game.positions(), game.moves())
}

impl Flaw {
    /// `None` if the second look does not bear the first out.
    pub(super) fn new(ply: usize, position: Position, previous: LastMove, looks: &Looks) -> Option<Flaw> {
        let (grade, [first, second]) = (looks.grade(&position)?, &looks.0);
        let reason = reason::find(&Case::new(&position, previous, [first, second]));
        let advice = Advice::new(&position, previous, [&first.better, &second.better], first.played.best());
        let Choice { played, better } = first.clone();
        Some(Flaw { ply, grade, position, better, played, reason, advice })
    }

    pub fn mv(&self) -> Move {
        self.played.line[0]
    }

    /// `5... Qe7: Ignored threat`, or with the grade if there is no reason.
    pub fn title(&self, notation: Notation) -> Phrase {
        say("moment-title")
            .with("move", write_line(&self.position, &[self.mv()], notation))
            .nest("name", self.name())
    }

    /// The kind of mistake, or else its grade.
    pub fn name(&self) -> Phrase {
        self.reason.as_ref().map_or_else(|| self.grade.name(), |reason| reason.kind.name())
    }

    /// The reason, then the better move unless the reason has told of it. The reader's pieces are
    /// called theirs.
    pub fn explain(&self, reader: Option<Color>) -> Phrase {
        match &self.reason {
            Some(reason) if self.is_a_missed_chance() => reason.text(reader),
            Some(reason) => words::then(reason.text(reader), self.advice.as_better(reader)),
            None => self.advice.as_better(reader),
        }
    }

    /// Whether the reason lies in the better move's line, and not in a punishment.
    pub fn is_a_missed_chance(&self) -> bool {
        self.reason.as_ref().is_some_and(|reason| reason.evidence.line[0] != self.mv())
    }

    /// What to step through for "why": the reason's line, or else the refutation.
    pub fn evidence(&self) -> Evidence {
        self.reason.as_ref().map_or_else(|| self.refutation(), |reason| reason.evidence.clone())
    }

    /// The move played and the best play after it, with or without a reason.
    pub fn refutation(&self) -> Evidence {
        match &self.reason {
            Some(reason) if !self.is_a_missed_chance() => reason.evidence.clone(),
            _ => plain(&self.played, 1),
        }
    }

    /// The better move and the best play after it.
    pub fn better_line(&self) -> Evidence {
        match &self.reason {
            Some(reason) if self.is_a_missed_chance() => reason.evidence.clone(),
            _ => plain(&self.better, 0),
        }
    }

    /// The reply that punishes it, if the reason lies there.
    pub fn threat(&self) -> Option<Move> {
        let reason = self.reason.as_ref().filter(|_| !self.is_a_missed_chance())?;
        reason.evidence.line.get(1).copied().filter(|_| reason.claim.is_some() || reason.evidence.focus > 1)
    }

    /// The fault's arrows and rings on the board as the move leaves it. The better move's arrow
    /// is [`Advice::arrow`].
    pub fn arrows(&self) -> Vec<Arrow> {
        match &self.reason {
            Some(reason) if reason.evidence.focus == 1 && !self.is_a_missed_chance() => {
                reason.evidence.arrows.clone()
            }
            _ => self.threat().map(Arrow::of).into_iter().collect(),
        }
    }
}

fn plain(opinion: &Opinion, focus: usize) -> Evidence {
    let length = if opinion.mate_in().is_some() { usize::MAX } else { PLAIN_LENGTH };
    let arrows = opinion.line.get(focus).map(|&mv| Arrow::of(mv)).into_iter().collect();
    Evidence { line: opinion.line.iter().copied().take(length).collect(), arrows, focus }
}
