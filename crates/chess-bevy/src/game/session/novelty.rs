//! A word about a special move, the first time that a game has one.

use chess_core::Move;

use super::Line;
use crate::base::{Notice, text::say};

impl Line {
    /// What the last move was, if a beginner may not know.
    pub(super) fn novelty(&self) -> Option<Notice> {
        let (&last, earlier) = self.moves.split_last()?;
        let is_first = |is_such: fn(Move) -> bool| is_such(last) && !earlier.iter().copied().any(is_such);
        let (phrase, rule) = if self.end().is_stalemate() {
            (say("first-stalemate"), "stalemate")
        } else if is_first(Move::is_en_passant) {
            (say("first-en-passant"), "en-passant")
        } else if is_first(Move::is_castling) {
            (say("first-castling"), "castling")
        } else if is_first(|mv| mv.promotion().is_some()) {
            (say("first-promotion"), "promotion")
        } else {
            return None;
        };
        Some(Notice { rule: Some(rule), ..Notice::info(phrase) })
    }
}
