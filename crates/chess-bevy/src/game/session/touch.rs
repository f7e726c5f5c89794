//! The touch-move rule: article 4.3 of the FIDE Laws.

use chess_core::{Move, Position, Square};

use crate::base::text::{Phrase, chess, say};

/// What the pieces touched this turn bind the player to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obligation {
    pub mover: Option<Square>,
    pub victim: Option<Square>,
}

impl Obligation {
    /// The first own piece must take the first enemy piece. Where that is not legal, the first
    /// piece that can be moved or taken must be.
    pub(super) fn after(touched: &[Square], position: &Position) -> Option<Obligation> {
        let is_own = |square: &Square| position.occupied_by(position.turn()).contains(*square);
        let both = Obligation {
            mover: touched.iter().copied().find(is_own),
            victim: touched.iter().copied().find(|square| !is_own(square)),
        };
        let each = touched.iter().map(|square| Obligation {
            mover: is_own(square).then_some(*square),
            victim: (!is_own(square)).then_some(*square),
        });
        let both = (both.mover.is_some() && both.victim.is_some()).then_some(both);
        both.into_iter().chain(each).find(|obligation| !obligation.moves(position).is_empty())
    }

    /// The legal moves that meet it. Castling is the king's move, so a touched rook rules it out.
    pub fn moves(self, position: &Position) -> Vec<Move> {
        let meets = |mv: &Move| {
            self.mover.is_none_or(|mover| mover == mv.from())
                && self.victim.is_none_or(|victim| Some(victim) == captured_square(position, *mv))
        };
        position.legal_moves().into_iter().filter(meets).collect()
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.mover.into_iter().chain(self.victim)
    }

    pub(super) fn explain(self, position: &Position) -> Phrase {
        let phrase = match (self.mover, self.victim) {
            (Some(_), Some(_)) => say("touch-must-capture-with"),
            (Some(_), None) => say("touch-must-move"),
            (None, _) => say("touch-must-capture"),
        };
        let square = self.victim.map(|square| square.to_string()).unwrap_or_default();
        match self.mover {
            Some(mover) => phrase.nest("mover", chess::piece_on(position, mover)),
            None => phrase,
        }
        .with("square", square)
    }
}

fn captured_square(position: &Position, mv: Move) -> Option<Square> {
    position.captured(mv)?;
    if mv.is_en_passant() { Square::new(mv.to().file(), mv.from().rank()) } else { Some(mv.to()) }
}
