//! An exercise under way. A move makes a new attempt, so any earlier one can be returned to.

use chess_core::{Color, Game, Move, Piece, PieceKind, Position, Setup, Square, SquareSet, Termination};
use chess_text::Phrase;

use super::{
    Blemish, Escape, Exercise, Goal, Vocabulary, judge, rival,
    route::{self, Route},
};
use crate::{
    Analyst, Arrow, Board, Frame, Ply, Refusal, board::duel, material, played_line::after_line, review,
};

#[derive(Clone, Debug)]
pub struct Attempt {
    pub goal: Goal,
    pub frame: Frame,
    /// The squares that a drill has left to visit.
    pub targets: SquareSet,
    /// The play so far; `None` in a drill or a mini-game.
    game: Option<Game>,
    /// Decides between the moves that a mini-game's opponent might make.
    seed: u64,
}

/// What follows a legal move.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The boards to show after the move's own: the reply, or the refutation.
    pub replies: Vec<Frame>,
    pub verdict: Verdict,
    pub blemish: Option<Blemish>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    GoOn(Box<Attempt>),
    Solved,
    Wrong(Box<Mistake>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub fault: Fault,
    /// The opponent's best reply, and the position in which it is played.
    pub reply: Option<(Position, Move)>,
    /// The dearest piece that the refutation takes, unless the player takes as dear a one.
    pub lost: Option<PieceKind>,
    /// The coach's reason, said to the player.
    pub reason: Option<Phrase>,
    /// What the words speak of, on the last board shown.
    pub arrows: Vec<Arrow>,
}

impl From<Fault> for Mistake {
    fn from(fault: Fault) -> Mistake {
        Mistake { fault, reply: None, lost: None, reason: None, arrows: Vec::new() }
    }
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
    /// Mate was due, and the move does not even give check.
    NoCheck,
    /// Mate was due, and the reply gets out of check in this way.
    Escaped(Escape),
    /// The reply avoids the mate, the loss of material or the defeat that was asked for.
    Defended,
    /// The reply leaves the player worse off, with no loss to show yet.
    Worse,
    /// There is a stronger move.
    Inferior,
    /// The best move fails too, so an earlier one was wrong.
    TooLate,
    /// A mini-game is lost to a pawn that has got across.
    Outrun,
    /// A mini-game is lost for want of a move.
    NoMoveLeft,
}

impl Fault {
    /// Whether taking one move back would not help.
    pub fn is_final(self) -> bool {
        matches!(self, Fault::TooLate | Fault::Outrun | Fault::NoMoveLeft)
    }
}

impl Attempt {
    pub fn new(exercise: &Exercise) -> Attempt {
        let frame = exercise.start();
        let black = |(square, piece): (Square, Piece)| (piece.color() == Color::Black).then_some(square);
        let targets = match &exercise.goal {
            Goal::Collect(squares) | Goal::Reach(squares) => squares.0.iter().copied().collect(),
            Goal::CaptureAll => frame.board.pieces().filter_map(black).collect(),
            _ => SquareSet::EMPTY,
        };
        let game = frame.board.position().copied().map(Game::from_position);
        Attempt { goal: exercise.goal.clone(), frame, targets, game, seed: 0 }
    }

    /// A mini-game's opponent plays the same way for the same seed.
    pub fn seeded(self, seed: u64) -> Attempt {
        Attempt { seed, ..self }
    }

    pub fn board(&self) -> &Board {
        &self.frame.board
    }

    /// Judges a move. This may search for a fraction of a second.
    pub fn play(&self, ply: Ply, analyst: &mut Analyst) -> Result<Turn, Refusal> {
        let Some(game) = &self.game else {
            let frame = self.board().play(ply)?;
            return Ok(match (&frame.board, &self.goal) {
                (Board::Duel(setup), &Goal::Duel(level)) => self.duel(setup, level),
                _ => self.drill(frame, ply),
            });
        };
        let mv = ply.in_position(game.position())?;
        let after = game.position().play_unchecked(mv);
        let ruling = judge::rule(&self.goal, game, mv, analyst);
        let replies = Frame::along(&after, &ruling.line);
        let verdict = match ruling.fault {
            Some(fault) => {
                // The opponent's last move in the line is the one that does the harm.
                let blow = ruling.line.iter().step_by(2).next_back().map(|&mv| Arrow::of(mv));
                let king = (fault == Fault::NoCheck).then(|| Arrow::circle(after.king(after.turn())));
                Verdict::Wrong(Box::new(Mistake {
                    reply: ruling.line.first().map(|&reply| (after, reply)),
                    lost: lost_piece(game.position(), &[&[mv], &ruling.line[..]].concat()),
                    arrows: blow.or(king).into_iter().collect(),
                    ..fault.into()
                }))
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
        Ok(Turn { replies, verdict, blemish: Blemish::of(&self.goal, game.position(), mv) })
    }

    /// As [`Attempt::play`], with the coach's reason for a wrong move. A reason is left out if it
    /// would give the answer away, or needs a word that the player has not been taught.
    pub fn play_coached(&self, ply: Ply, known: Vocabulary, analyst: &mut Analyst) -> Result<Turn, Refusal> {
        let mut turn = self.play(ply, analyst)?;
        if let (Some(game), Verdict::Wrong(mistake)) = (&self.game, &mut turn.verdict)
            && matches!(mistake.fault, Fault::Loses(_) | Fault::Worse)
            && let Some(flaw) = review::check(game, ply.in_position(game.position())?, analyst)
            && let Some(reason) = flaw.reason.as_ref().filter(|_| !flaw.is_a_missed_chance())
            && let text = reason.text(Some(game.position().turn()))
            && known.covers(&text)
        {
            let review::Evidence { line, arrows, focus } = &reason.evidence;
            let after = game.position().play_unchecked(line[0]);
            turn.replies = Frame::along(&after, &line[1..(*focus).clamp(1, line.len())]);
            mistake.reply = line.get(1).map(|&reply| (after, reply));
            mistake.lost = lost_piece(game.position(), line);
            mistake.arrows = match arrows.is_empty() {
                true => line.get(1).map(|&reply| Arrow::of(reply)).into_iter().collect(),
                false => arrows.clone(),
            };
            mistake.reason = Some(text);
        }
        Ok(turn)
    }

    /// A move that meets the goal, if there still is one.
    pub fn hint(&self, analyst: &mut Analyst) -> Option<Ply> {
        if let Some(game) = &self.game {
            return judge::hint(&self.goal, game, analyst).map(|mv| Ply::of(game.position(), mv));
        }
        if let Board::Duel(setup) = self.board() {
            return rival::hint(setup);
        }
        match route::find(self.board(), self.targets) {
            Route::BeginsWith(ply) => Some(ply),
            Route::None | Route::Unknown => None,
        }
    }

    fn drill(&self, frame: Frame, ply: Ply) -> Turn {
        let targets = self.targets & !SquareSet::from(ply.to);
        let verdict = if targets.is_empty() {
            Verdict::Solved
        } else if matches!(route::find(&frame.board, targets), Route::None) {
            Verdict::Wrong(Box::new(Fault::Stranded.into()))
        } else {
            Verdict::GoOn(Box::new(Attempt { frame, targets, ..self.clone() }))
        };
        Turn { replies: Vec::new(), verdict, blemish: None }
    }

    /// Answers the move that has led to `setup`.
    fn duel(&self, setup: &Setup, level: u8) -> Turn {
        let Some(reply) = rival::reply(setup, level, self.seed).filter(|_| !duel::is_across(setup)) else {
            return Turn { replies: Vec::new(), verdict: Verdict::Solved, blemish: None };
        };
        let next = duel::play_unchecked(setup, reply);
        let fault = duel::is_over(&next)
            .then(|| if duel::is_across(&next) { Fault::Outrun } else { Fault::NoMoveLeft });
        let frame = Frame { board: Board::Duel(next), last: Some(reply) };
        let verdict = match fault {
            Some(fault) => Verdict::Wrong(Box::new(Mistake { arrows: vec![reply.arrow()], ..fault.into() })),
            None => Verdict::GoOn(Box::new(Attempt { frame: frame.clone(), ..self.clone() })),
        };
        Turn { replies: vec![frame], verdict, blemish: None }
    }
}

/// The dearest kind of piece of which the side to move has fewer after a line, beyond an even trade.
fn lost_piece(position: &Position, line: &[Move]) -> Option<PieceKind> {
    let (side, end) = (position.turn(), after_line(position, line));
    let fewer = |side, kind| {
        let count = |it: &Position| it.pieces().filter(|&(_, piece)| piece == Piece::new(side, kind)).count();
        count(position).saturating_sub(count(&end))
    };
    let lost = PieceKind::ALL.into_iter().filter(|&kind| fewer(side, kind) > fewer(!side, kind));
    lost.max_by_key(|&kind| material::value(kind))
        .filter(|_| material::lead(&end, side) < material::lead(position, side))
}
