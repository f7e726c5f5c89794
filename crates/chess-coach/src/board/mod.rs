//! A board on which one can move: a real position, or a drill or a mini-game with no kings to mind.

mod drill;
pub(crate) mod duel;

use chess_core::{
    Color, IllegalMove, IllegalReason, Move, Piece, PieceKind, Position, Setup, Square, Variant,
};

/// A move as a hand makes it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<PieceKind>,
}

impl Ply {
    /// In Chess960 a castling king goes onto its rook, since it may land where it stands.
    pub fn of(position: &Position, mv: Move) -> Ply {
        let rook = position.castling_rook_path(mv).filter(|_| position.variant() == Variant::Chess960);
        Ply { from: mv.from(), to: rook.map_or(mv.to(), |(rook, _)| rook), promotion: mv.promotion() }
    }

    pub fn in_position(self, position: &Position) -> Result<Move, Refusal> {
        let found = position.find_move(self.from, self.to, self.promotion);
        found.map_err(|illegal| Refusal::of(&illegal, Some(position)))
    }

    pub fn arrow(self) -> Arrow {
        Arrow { from: self.from, to: self.to }
    }
}

/// An arrow, or a circle if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
}

impl Arrow {
    pub fn of(mv: Move) -> Arrow {
        Arrow { from: mv.from(), to: mv.to() }
    }

    pub fn circle(square: Square) -> Arrow {
        Arrow { from: square, to: square }
    }

    /// Reads `e2e4`, or `d5` for a circle.
    pub fn read(word: &str) -> Option<Arrow> {
        let (from, to) = word.split_at_checked(2)?;
        let from = from.parse().ok()?;
        Some(Arrow { from, to: if to.is_empty() { from } else { to.parse().ok()? } })
    }

    /// Reads a list such as `e2e4 d5`.
    pub(crate) fn read_all(text: &str) -> Result<Vec<Arrow>, String> {
        text.split_whitespace()
            .map(|word| Arrow::read(word).ok_or(format!("“{word}” is not one or two squares")))
            .collect()
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: IllegalReason,
    pub piece: Option<PieceKind>,
    /// The square to blame, and what stands there.
    pub blame: Option<Square>,
    pub culprit: Option<PieceKind>,
}

impl Refusal {
    /// The position, if known, names the piece to blame.
    pub fn of(illegal: &IllegalMove, position: Option<&Position>) -> Refusal {
        let culprit = illegal.culprit().and_then(|square| position?.piece_at(square)).map(Piece::kind);
        Refusal { reason: illegal.reason(), piece: illegal.piece(), blame: illegal.culprit(), culprit }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Chess(Position),
    /// Only White moves, and there is no check.
    Drill(Setup),
    /// A mini-game: both sides move, and there is no check.
    Duel(Setup),
}

/// A board and the move that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub board: Board,
    pub last: Option<Ply>,
}

impl Frame {
    pub fn still(board: Board) -> Frame {
        Frame { board, last: None }
    }

    pub fn after(position: &Position, mv: Move) -> Frame {
        Frame { board: Board::Chess(position.play_unchecked(mv)), last: Some(Ply::of(position, mv)) }
    }

    /// A frame for each move of a legal line.
    pub fn along(position: &Position, line: &[Move]) -> Vec<Frame> {
        let step = |position: &mut Position, &mv| {
            let frame = Frame::after(position, mv);
            *position = position.play_unchecked(mv);
            Some(frame)
        };
        line.iter().scan(*position, step).collect()
    }
}

impl Board {
    /// A FEN with no black king is a drill.
    pub fn from_fen(fen: &str) -> Result<Board, String> {
        let setup = Setup::from_fen(fen).map_err(|error| error.to_string())?;
        let black_king = Some(Piece::new(Color::Black, PieceKind::King));
        if Square::all().any(|square| setup.piece_at(square) == black_king) {
            Position::from_fen(fen).map(Board::Chess).map_err(|error| error.to_string())
        } else {
            Ok(Board::Drill(setup))
        }
    }

    pub fn position(&self) -> Option<&Position> {
        match self {
            Board::Chess(position) => Some(position),
            Board::Drill(_) | Board::Duel(_) => None,
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        match self {
            Board::Chess(position) => position.piece_at(square),
            Board::Drill(setup) | Board::Duel(setup) => setup.piece_at(square),
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    pub fn turn(&self) -> Color {
        match self {
            Board::Chess(position) => position.turn(),
            Board::Drill(setup) | Board::Duel(setup) => setup.turn(),
        }
    }

    /// The square of the king that is in check.
    pub fn check(&self) -> Option<Square> {
        self.position().filter(|position| position.is_check()).map(|position| position.king(position.turn()))
    }

    pub fn play(&self, ply: Ply) -> Result<Frame, Refusal> {
        Ok(match self {
            Board::Chess(position) => Frame::after(position, ply.in_position(position)?),
            Board::Drill(setup) => Frame { board: Board::Drill(drill::play(setup, ply)?), last: Some(ply) },
            Board::Duel(setup) => Frame { board: Board::Duel(duel::play(setup, ply)?), last: Some(ply) },
        })
    }

    /// Every legal move.
    pub fn plies(&self) -> Vec<Ply> {
        match self {
            Board::Chess(position) => {
                position.legal_moves().iter().map(|&mv| Ply::of(position, mv)).collect()
            }
            Board::Drill(setup) => drill::plies(setup),
            Board::Duel(setup) => duel::plies(setup),
        }
    }

    /// The move that a text names, legal or not: SAN, or in a drill two squares and perhaps a letter.
    pub(crate) fn read(&self, text: &str) -> Result<Ply, String> {
        let found = match self {
            Board::Drill(_) | Board::Duel(_) => drill::read(text),
            Board::Chess(position) => match position.parse_move(text) {
                Ok(mv) => Some(Ply::of(position, mv)),
                Err(chess_core::MoveError::Illegal(illegal)) => attempted(position, text, &illegal),
                Err(error) => return Err(format!("{text}: {error}")),
            },
        };
        found.ok_or(format!("“{text}” names no move"))
    }
}

/// The squares of a move that was written down and is illegal.
fn attempted(position: &Position, text: &str, illegal: &IllegalMove) -> Option<Ply> {
    let king = position.king(position.turn());
    let to = match text {
        "O-O" => king.offset(2, 0)?,
        "O-O-O" => king.offset(-2, 0)?,
        _ => Square::all().find(|square| text.trim_end_matches(['+', '#']).ends_with(&square.to_string()))?,
    };
    let from =
        Square::all().find(|&from| position.find_move(from, to, None).err().as_ref() == Some(illegal))?;
    Some(Ply { from, to, promotion: None })
}
