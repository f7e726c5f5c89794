//! An exercise under way. A move makes a new attempt, so any earlier one can be returned to.

use chess_core::{Color, Game, Move, Piece, Position, Square, SquareSet, Termination};

use super::{
    Exercise, Goal, judge,
    route::{self, Route},
};
use crate::{Analyst, Board, Frame, Ply, Refusal};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub goal: Goal,
    pub frame: Frame,
    /// The squares that a drill has left to visit.
    pub targets: SquareSet,
    /// The play so far; `None` in a drill.
    game: Option<Game>,
}

/// What follows a legal move.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The boards to show after the move's own: the reply, or the refutation.
    pub replies: Vec<Frame>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    GoOn(Box<Attempt>),
    Solved,
    Wrong(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub fault: Fault,
    /// The opponent's best reply, and the position in which it is played.
    pub reply: Option<(Position, Move)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not the kind of move that was asked for.
    OffTask,
    /// A drill's target can no longer be reached.
    Stranded,
    Drawn(Termination),
    /// The opponent mates in this many moves, the reply being the first.
    Mated(u32),
    /// The line shown loses this many pawns' worth.
    Loses(u32),
    /// The reply avoids the mate, the loss of material or the defeat that was asked for.
    Defended,
    /// The reply leaves the player worse off, with no loss to show yet.
    Worse,
    /// There is a stronger move.
    Inferior,
    /// The best move fails too, so an earlier one was wrong.
    TooLate,
}

impl Attempt {
    pub fn new(exercise: &Exercise) -> Attempt {
        let frame = exercise.start();
        let black = |(square, piece): (Square, Piece)| (piece.color() == Color::Black).then_some(square);
        let targets = match &exercise.goal {
            Goal::Collect(squares) => squares.0.iter().copied().collect(),
            Goal::CaptureAll => frame.board.pieces().filter_map(black).collect(),
            _ => SquareSet::EMPTY,
        };
        let game = frame.board.position().copied().map(Game::from_position);
        Attempt { goal: exercise.goal.clone(), frame, targets, game }
    }

    pub fn board(&self) -> &Board {
        &self.frame.board
    }

    /// Judges a move. This may search for a fraction of a second.
    pub fn play(&self, ply: Ply, analyst: &mut Analyst) -> Result<Turn, Refusal> {
        let Some(game) = &self.game else { return self.drill(ply) };
        let mv = ply.in_position(game.position())?;
        let after = game.position().play_unchecked(mv);
        let ruling = judge::rule(&self.goal, game, mv, analyst);
        let replies = Frame::along(&after, &ruling.line);
        let verdict = match ruling.fault {
            Some(fault) => {
                Verdict::Wrong(Mistake { fault, reply: ruling.line.first().map(|&reply| (after, reply)) })
            }
            None => match (ruling.goes_on, replies.last()) {
                (Some(game), Some(frame)) => Verdict::GoOn(Box::new(Attempt {
                    frame: frame.clone(),
                    game: Some(game),
                    ..self.clone()
                })),
                _ => Verdict::Solved,
            },
        };
        Ok(Turn { replies, verdict })
    }

    /// A move that meets the goal, if there still is one.
    pub fn hint(&self, analyst: &mut Analyst) -> Option<Ply> {
        if let Some(game) = &self.game {
            return judge::hint(&self.goal, game, analyst).map(|mv| Ply::of(game.position(), mv));
        }
        match route::find(self.board(), self.targets) {
            Route::BeginsWith(ply) => Some(ply),
            Route::None | Route::Unknown => None,
        }
    }

    fn drill(&self, ply: Ply) -> Result<Turn, Refusal> {
        let (frame, targets) = (self.board().play(ply)?, self.targets & !SquareSet::from(ply.to));
        let verdict = if targets.is_empty() {
            Verdict::Solved
        } else if matches!(route::find(&frame.board, targets), Route::None) {
            Verdict::Wrong(Mistake { fault: Fault::Stranded, reply: None })
        } else {
            Verdict::GoOn(Box::new(Attempt { frame, targets, ..self.clone() }))
        };
        Ok(Turn { replies: Vec::new(), verdict })
    }
}
