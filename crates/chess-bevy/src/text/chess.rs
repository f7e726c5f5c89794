//! Phrases for sides, levels, results and illegal moves.

use chess_ai::Level;
use chess_core::{Color, IllegalMove, IllegalReason, MoveError, Outcome, PieceKind, Position};

use super::{Phrase, say};

/// A side as a selector and in saves.
pub fn side_key(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

fn piece_key(kind: Option<PieceKind>) -> &'static str {
    match kind {
        Some(PieceKind::Pawn) => "pawn",
        Some(PieceKind::Knight) => "knight",
        Some(PieceKind::Bishop) => "bishop",
        Some(PieceKind::Rook) => "rook",
        Some(PieceKind::Queen) => "queen",
        Some(PieceKind::King) => "king",
        None => "unknown",
    }
}

pub fn side(side: Color) -> Phrase {
    say("side").with("side", side_key(side))
}

/// Adds a level's number, name and rating to a phrase.
pub fn with_level(phrase: Phrase, level: Level) -> Phrase {
    phrase
        .number("level", level.number())
        .nest("name", say("level-name").number("level", level.number()))
        .number("rating", level.estimated_rating())
}

/// The result and its reason, as told to the `person` if the opponent is the computer.
pub fn outcome(outcome: Outcome, person: Option<Color>) -> Phrase {
    let reason = outcome.termination().code();
    let Some(winner) = outcome.winner() else { return say("result-draw").with("reason", reason) };
    let who = match person {
        Some(person) if person == winner => "person",
        Some(_) => "computer",
        None => side_key(winner),
    };
    say("result-win").with("who", who).with("winner", side_key(winner)).with("reason", reason)
}

/// Why a move is illegal. The position, if known, names the piece to blame.
pub fn illegal(illegal: &IllegalMove, position: Option<&Position>) -> Phrase {
    let phrase = match illegal.reason() {
        IllegalReason::NoPiece if illegal.culprit().is_some() => say("illegal-empty-square"),
        IllegalReason::NoPiece => say("illegal-no-piece"),
        IllegalReason::NotYourTurn => say("illegal-not-your-turn"),
        IllegalReason::OwnPiece => say("illegal-own-piece"),
        IllegalReason::Blocked => say("illegal-blocked"),
        IllegalReason::Pinned => say("illegal-pinned"),
        IllegalReason::StillInCheck => say("illegal-still-in-check"),
        IllegalReason::IntoCheck => say("illegal-into-check"),
        IllegalReason::PromotionMissing => say("illegal-promotion-missing"),
        IllegalReason::CastlingMoved => say("illegal-castling-moved"),
        IllegalReason::CastlingBlocked => say("illegal-castling-blocked"),
        IllegalReason::CastlingInCheck => say("illegal-castling-in-check"),
        IllegalReason::CastlingThroughCheck => say("illegal-castling-through-check"),
        IllegalReason::CastlingIntoCheck => say("illegal-castling-into-check"),
        _ => say("illegal-wrong-pattern"),
    };
    let culprit = illegal.culprit().and_then(|square| position?.piece_at(square));
    phrase
        .with("piece", piece_key(illegal.piece()))
        .with("culprit", piece_key(culprit.map(|piece| piece.kind())))
        .with("square", illegal.culprit().map(|square| square.to_string()).unwrap_or_default())
}

/// Why `text` names no legal move.
pub fn move_error(error: &MoveError, text: &str, position: Option<&Position>) -> Phrase {
    let phrase = match error {
        MoveError::Illegal(reason) => illegal(reason, position),
        MoveError::Ambiguous(squares) => {
            let squares: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
            say("typed-ambiguous").with("squares", squares.join(", "))
        }
        MoveError::KingOrKnight => say("typed-king-or-knight"),
        MoveError::Null => say("typed-pass"),
        _ => say("typed-unreadable"),
    };
    phrase.with("text", text)
}
