use std::{error::Error, fmt};

use crate::board::{PieceKind, Square};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalReason {
    /// There is no such piece to move.
    NoPiece,
    /// The piece belongs to the side that is not to move.
    NotYourTurn,
    /// A piece of the same side stands on the target.
    OwnPiece,
    /// The piece does not move that way.
    WrongPattern,
    /// Another piece is in the way.
    Blocked,
    /// The move would uncover an attack on the king.
    Pinned,
    /// The move does not answer the check.
    StillInCheck,
    /// The king would step onto an attacked square.
    IntoCheck,
    /// A pawn reaches the last rank, and no queen, rook, bishop or knight is named.
    PromotionMissing,
    /// The king or that rook has moved.
    CastlingMoved,
    /// A piece stands in the way of the king or the rook.
    CastlingBlocked,
    /// The king is in check.
    CastlingInCheck,
    /// The king would cross an attacked square.
    CastlingThroughCheck,
    /// The king would land on an attacked square.
    CastlingIntoCheck,
}

impl IllegalReason {
    /// A stable name for programs, such as `castling-through-check`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::NoPiece => "no-piece",
            Self::NotYourTurn => "not-your-turn",
            Self::OwnPiece => "own-piece",
            Self::WrongPattern => "wrong-pattern",
            Self::Blocked => "blocked",
            Self::Pinned => "pinned",
            Self::StillInCheck => "still-in-check",
            Self::IntoCheck => "into-check",
            Self::PromotionMissing => "promotion-missing",
            Self::CastlingMoved => "castling-moved",
            Self::CastlingBlocked => "castling-blocked",
            Self::CastlingInCheck => "castling-in-check",
            Self::CastlingThroughCheck => "castling-through-check",
            Self::CastlingIntoCheck => "castling-into-check",
        }
    }
}

/// Why a move is illegal, and which piece is to blame. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    pub(crate) reason: IllegalReason,
    pub(crate) piece: Option<PieceKind>,
    pub(crate) culprit: Option<Square>,
    pub(crate) culprit_piece: Option<PieceKind>,
}

impl IllegalMove {
    /// The rule that the move breaks.
    pub fn reason(&self) -> IllegalReason {
        self.reason
    }

    /// The piece that the player tried to move, if that is known.
    pub fn piece(&self) -> Option<PieceKind> {
        self.piece
    }

    /// The square to blame: the blocker's, the attacker's, or an origin that holds no piece of
    /// the mover's.
    pub fn culprit(&self) -> Option<Square> {
        self.culprit
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use IllegalReason::*;
        let name = |kind: Option<PieceKind>| kind.map_or("piece".to_owned(), |kind| kind.to_string());
        let piece = name(self.piece);
        let place = self.culprit.map_or(String::new(), |square| format!(" on {square}"));
        let culprit = format!("the {}{place}", name(self.culprit_piece));
        match self.reason {
            NoPiece if self.culprit.is_some() => write!(f, "there is no {piece}{place}"),
            NoPiece => write!(f, "there is no {piece} that could make this move"),
            NotYourTurn => write!(f, "{culprit} belongs to the side that is not to move"),
            OwnPiece => write!(f, "{culprit} belongs to the same side"),
            WrongPattern => write!(f, "a {piece} does not move that way"),
            Blocked => write!(f, "{culprit} is in the way"),
            Pinned => write!(f, "{culprit} pins the {piece} to its king"),
            StillInCheck => write!(f, "{culprit} would still give check"),
            IntoCheck => write!(f, "{culprit} would attack the king there"),
            PromotionMissing => {
                f.write_str("the promotion piece is missing: name a queen, rook, bishop or knight")
            }
            CastlingMoved => f.write_str("the king or that rook has already moved"),
            CastlingBlocked => write!(f, "{culprit} is in the way of castling"),
            CastlingInCheck => write!(f, "the king cannot castle while {culprit} gives check"),
            CastlingThroughCheck => write!(f, "the king would cross a square that {culprit} attacks"),
            CastlingIntoCheck => write!(f, "the king would land on a square that {culprit} attacks"),
        }
    }
}

impl Error for IllegalMove {}
