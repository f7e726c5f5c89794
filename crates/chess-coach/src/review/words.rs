//! Pieces and moves in words, in the forms that sentences need.

use chess_core::{Color, Move, Notation, PieceKind, Position, Square};
use chess_text::{Phrase, say, side_key};

use crate::facts;

/// One sentence, worded for each reader: a side's own pieces are "yours" to its player.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sentence([Phrase; 3]);

impl Sentence {
    pub fn new(word: impl Fn(Words) -> Phrase) -> Sentence {
        Sentence([Some(Color::White), Some(Color::Black), None].map(|reader| word(Words { reader })))
    }

    pub fn to(&self, reader: Option<Color>) -> Phrase {
        self.0[reader.map_or(2, Color::index)].clone()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Words {
    pub reader: Option<Color>,
}

impl Words {
    /// `The knight on c6`, to begin a sentence.
    pub fn opener(self, position: &Position, square: Square) -> Phrase {
        self.piece([say("explain-opener"), say("explain-your-opener")], position, square)
    }

    pub fn subject(self, position: &Position, square: Square) -> Phrase {
        self.piece([say("explain-subject"), say("explain-your-subject")], position, square)
    }

    pub fn object(self, position: &Position, square: Square) -> Phrase {
        self.piece([say("explain-object"), say("explain-your-object")], position, square)
    }

    fn piece(self, [plain, yours]: [Phrase; 2], position: &Position, square: Square) -> Phrase {
        let is_yours = self.reader.is_some_and(|reader| position.occupied_by(reader).contains(square));
        if is_yours { yours } else { plain }.with("kind", kind(position, square)).with("square", square)
    }

    /// A move as an infinitive: `take the pawn on d5 with the knight`.
    pub fn to_play(self, position: &Position, mv: Move) -> Phrase {
        if let Some((rook, _)) = position.castling_rook_path(mv) {
            return say("explain-castle")
                .with("wing", if rook.file() > mv.from().file() { "short" } else { "long" });
        }
        let mover = kind(position, mv.from());
        let has_twin = position.legal_moves().into_iter().any(|other| {
            other.to() == mv.to() && other.from() != mv.from() && kind(position, other.from()) == mover
        });
        let piece = if has_twin { say("explain-mover-from") } else { say("explain-mover") };
        let piece = piece.with("kind", mover).with("square", mv.from());
        let action = match position.captured(mv) {
            Some(_) => {
                let victim =
                    if mv.is_en_passant() { Square::new(mv.to().file(), mv.from().rank()) } else { None };
                say("explain-take").nest("victim", self.object(position, victim.unwrap_or(mv.to())))
            }
            None => say("explain-move").with("square", mv.to()),
        };
        let action = action.nest("mover", piece);
        match mv.promotion() {
            Some(kind) => say("explain-promote").nest("move", action).nest("piece", a_piece(kind)),
            None => action,
        }
    }
}

fn kind(position: &Position, square: Square) -> PieceKind {
    facts::kind_on(position, square).unwrap_or(PieceKind::Pawn)
}

/// The pronoun for a piece as an object, which has a gender in some languages.
pub(super) fn it(position: &Position, square: Square) -> Phrase {
    say("explain-it").with("kind", kind(position, square))
}

/// `a knight`, as an object.
pub(super) fn a_piece(kind: PieceKind) -> Phrase {
    say("explain-price").with("kind", kind)
}

/// `White`, inside a sentence.
pub(super) fn side(side: Color) -> Phrase {
    say("explain-side").with("side", side_key(side))
}

/// Two sentences as one text.
pub(super) fn then(first: Phrase, second: Phrase) -> Phrase {
    say("explain-both").nest("first", first).nest("second", second)
}

/// Legal moves with their numbers: `12… Nf6 13. e5`.
pub fn write_line(start: &Position, line: &[Move], notation: Notation) -> String {
    let (mut position, mut words) = (*start, Vec::new());
    for &mv in line {
        let number = match position.turn() {
            Color::White => format!("{}. ", position.move_number()),
            Color::Black if words.is_empty() => format!("{}... ", position.move_number()),
            Color::Black => String::new(),
        };
        words.push(number + &position.write_move(mv, notation));
        position = position.play_unchecked(mv);
    }
    words.join(" ")
}

/// `Now Black can take your knight on f6 with the pawn.`, said to the side that has just moved.
pub fn reply_in_words(position: &Position, reply: Move) -> Phrase {
    let words = Words { reader: Some(!position.turn()) };
    say("explain-now").nest("side", side(position.turn())).nest("move", words.to_play(position, reply))
}
