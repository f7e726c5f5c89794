//! Writing moves.

use super::Language;
use crate::{
    board::{Move, MoveKind, Piece, PieceKind, Square, SquareSet, geometry},
    position::{Position, Variant, Wing},
};

/// A way of writing moves.
///
/// ```
/// use chess_core::{Language, Notation, Position};
///
/// let start = Position::new();
/// let mv = start.parse_move("g1f3")?;
/// assert_eq!(start.write_move(mv, Notation::SAN), "Nf3");
/// assert_eq!(start.write_move(mv, Notation::FIGURINE), "♘f3");
/// assert_eq!(start.write_move(mv, Notation::long(Language::English)), "Ng1-f3");
/// assert_eq!(start.write_move(mv, Notation::long(Language::Ukrainian)), "Кg1–f3");
/// # Ok::<(), chess_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation {
    style: Style,
    language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Style {
    Short,
    Long,
    Figurine,
}

impl Notation {
    /// Standard algebraic notation, as in PGN.
    pub const SAN: Notation = Notation::short(Language::English);

    /// SAN with pictures for the piece letters, alike in every language.
    pub const FIGURINE: Notation = Notation { style: Style::Figurine, language: Language::English };

    /// The piece and its target: `Nxf3`, or `К:f3`.
    pub const fn short(language: Language) -> Notation {
        Notation { style: Style::Short, language }
    }

    /// The piece, its origin and its target: `Ng1-f3`, or `Кg1–f3`.
    pub const fn long(language: Language) -> Notation {
        Notation { style: Style::Long, language }
    }

    fn letter(self, kind: PieceKind) -> &'static str {
        match self.style {
            Style::Figurine => ["", "♘", "♗", "♖", "♕", "♔"][kind.index()],
            _ => self.language.letter(kind),
        }
    }

    fn signs(self) -> &'static Signs {
        match self.language {
            Language::English => {
                &Signs { step: "-", capture: "x", promotion: "=", castling: ["O-O", "O-O-O"] }
            }
            _ => &Signs { step: "–", capture: ":", promotion: "", castling: ["0–0", "0–0–0"] },
        }
    }
}

struct Signs {
    step: &'static str,
    capture: &'static str,
    promotion: &'static str,
    castling: [&'static str; 2],
}

impl Position {
    /// A move in standard algebraic notation.
    pub fn san(&self, mv: Move) -> String {
        self.write_move(mv, Notation::SAN)
    }

    /// A move as UCI writes it. Castling is `e1g1` in standard chess, and the king takes its
    /// rook in Chess960.
    pub fn uci(&self, mv: Move) -> String {
        if mv.is_null() {
            return "0000".to_owned();
        }
        let rook = self.castling_rook_path(mv).filter(|_| self.variant() == Variant::Chess960);
        let mut text = String::with_capacity(5);
        push_square(&mut text, mv.from());
        push_square(&mut text, rook.map_or(mv.to(), |(rook, _)| rook));
        text.extend(mv.promotion().map(|kind| kind.letter().to_ascii_lowercase()));
        text
    }

    /// A move in any notation. [`Move::NULL`] is `--`, and any other move that is not legal here
    /// is written as in UCI.
    pub fn write_move(&self, mv: Move, notation: Notation) -> String {
        if !mv.is_null() && !self.is_legal(mv) {
            return self.uci(mv);
        }
        let mut text = String::new();
        self.push_move(&mut text, mv, notation);
        text
    }

    /// Writes a move that a record has admitted, and returns the position after it.
    pub(crate) fn push_move(&self, text: &mut String, mv: Move, notation: Notation) -> Position {
        let next = self.play_recorded(mv);
        match self.piece_at(mv.from()) {
            Some(_) if mv.is_castling() => {
                text.push_str(notation.signs().castling[Wing::of_castling(mv) as usize]);
            }
            Some(piece) if !mv.is_null() => self.push_piece_move(text, piece, mv, notation),
            _ => text.push_str("--"),
        }
        if next.is_check() {
            text.push(if next.is_checkmate() { '#' } else { '+' });
        }
        next
    }

    fn push_piece_move(&self, text: &mut String, piece: Piece, mv: Move, notation: Notation) {
        let (from, to, signs) = (mv.from(), mv.to(), notation.signs());
        let captures = self.captured(mv).is_some();
        let is_pawn = piece.kind() == PieceKind::Pawn;
        text.push_str(notation.letter(piece.kind()));

        if notation.style == Style::Long {
            push_square(text, from);
            text.push_str(if captures { signs.capture } else { signs.step });
            push_square(text, to);
        } else if is_pawn && captures && notation.language != Language::English && self.files_identify(mv) {
            text.extend([from.file_char(), to.file_char()]);
        } else {
            if !is_pawn {
                self.push_disambiguation(text, piece, mv);
            } else if captures {
                text.push(from.file_char());
            }
            text.push_str(if captures { signs.capture } else { "" });
            push_square(text, to);
        }
        if let Some(kind) = mv.promotion() {
            text.extend([signs.promotion, notation.letter(kind)]);
        }
    }

    /// As much of the origin as tells the piece from its twins that can reach the same square.
    fn push_disambiguation(&self, text: &mut String, piece: Piece, mv: Move) {
        let from = mv.from();
        let twins: SquareSet = (geometry::reach(Some(piece), mv.to())
            & (self.occupied_by(self.turn()) ^ from))
            .into_iter()
            .filter(|&twin| {
                self.piece_at(twin) == Some(piece) && self.is_legal(Move::new(twin, mv.to(), MoveKind::Plain))
            })
            .collect();
        let shares_file = !(twins & SquareSet::of_file(from.file())).is_empty();
        let shares_rank = !(twins & SquareSet::of_rank(from.rank())).is_empty();
        if !twins.is_empty() && (!shares_file || shares_rank) {
            text.push(from.file_char());
        }
        if shares_file {
            text.push(from.rank_char());
        }
    }

    /// Whether this is the only pawn capture from its file to the next.
    fn files_identify(&self, mv: Move) -> bool {
        self.tactical_moves().iter().all(|other| {
            other.from() == mv.from()
                || (other.from().file(), other.to().file()) != (mv.from().file(), mv.to().file())
                || self.piece_at(other.from()) != self.piece_at(mv.from())
        })
    }
}

fn push_square(text: &mut String, square: Square) {
    text.push(square.file_char());
    text.push(square.rank_char());
}
