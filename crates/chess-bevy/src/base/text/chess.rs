//! Phrases for sides, pieces, levels, times, results and moves.

use chess_ai::Level;
use chess_coach::Refusal;
use chess_core::{
    Color, GameResult, IllegalMove, IllegalReason, Move, MoveError, Outcome, Piece, PieceKind, Position,
    Square,
};
use chess_store::{
    game_setup::{Opponent, TimeControl},
    games::Summary,
};
use chess_text::side_key;

use super::{Phrase, say};

fn piece_key(kind: Option<PieceKind>) -> String {
    kind.map_or_else(|| "unknown".to_owned(), |kind| kind.to_string())
}

pub fn side(side: Color) -> Phrase {
    say("side").with("side", side_key(side))
}

pub fn kind(kind: Option<PieceKind>) -> Phrase {
    say("piece-kind").with("piece", piece_key(kind))
}

/// A piece with its colour: `white knight`.
pub fn piece(piece: Piece) -> Phrase {
    say("piece-coloured")
        .with("side", side_key(piece.color()))
        .with("piece", piece_key(Some(piece.kind())))
        .nest("kind", kind(Some(piece.kind())))
}

/// `the knight on g1`, as the subject of a sentence.
pub fn piece_on(position: &Position, square: Square) -> Phrase {
    kind_on(position.piece_at(square).map(Piece::kind), square)
}

pub fn kind_on(piece: Option<PieceKind>, square: Square) -> Phrase {
    say("piece-on").nest("kind", kind(piece)).with("square", square)
}

/// A move in words, for a screen reader.
pub fn spoken(position: &Position, mv: Move) -> Phrase {
    let Some(mover) = position.piece_at(mv.from()).filter(|_| !mv.is_null()) else {
        return say("spoken-pass");
    };
    let action = match position.captured(mv) {
        _ if mv.is_castling() && mv.to().file() > 4 => "short-castling",
        _ if mv.is_castling() => "long-castling",
        Some(_) => "capture",
        None => "move",
    };
    let after = position.play_unchecked(mv);
    let threat = match after.is_check() {
        true if after.is_checkmate() => "mate",
        true => "check",
        false => "none",
    };
    say("spoken-move")
        .nest("mover", piece(mover))
        .with("action", action)
        .with("from", mv.from())
        .with("to", mv.to())
        .with("promotion", piece_key(mv.promotion()))
        .nest("kind", kind(mv.promotion()))
        .with("threat", threat)
}

/// `10 min` or `1 min 30 s`.
pub fn duration(seconds: u16) -> Phrase {
    say("duration").number("minutes", seconds / 60).number("seconds", seconds % 60)
}

/// `3 min + 2 s`.
pub fn time_control(control: TimeControl) -> Phrase {
    say("time-control")
        .nest("base", duration(control.seconds.get()))
        .number("increment", control.increment.get())
}

/// Adds a level's number, name and rating to a phrase.
pub fn with_level(phrase: Phrase, level: Level) -> Phrase {
    phrase
        .number("level", level.number())
        .nest("name", say("level-name").number("level", level.number()))
        .number("rating", level.estimated_rating())
}

/// Who played whom, or else what the record is called.
pub fn players(summary: &Summary) -> Phrase {
    let is_nameless = summary.is_analysis && summary.names.iter().all(Option::is_none);
    match summary.title.as_ref().or(summary.event.as_ref().filter(|_| is_nameless)) {
        Some(title) => return say("record-title").with("title", title),
        None if is_nameless => return say("analysis"),
        None => {}
    }
    if let Opponent::Computer { side, level } = summary.opponent {
        let phrase = match &summary.names[(!side).index()] {
            Some(name) => say("players-named-computer").with("name", name),
            None => say("players-computer"),
        };
        return phrase.number("level", level.number());
    }
    let add = |phrase: Phrase, (key, color): (_, Color)| match &summary.names[color.index()] {
        Some(name) => phrase.with(key, name),
        None => phrase.nest(key, side(color)),
    };
    [("white", Color::White), ("black", Color::Black)].into_iter().fold(say("players"), add)
}

/// As books print it: `1–0` or `½–½`.
pub fn result_sign(result: GameResult) -> String {
    result.to_string().replace("1/2", "½").replace('-', "–")
}

/// The result and its reason, as told to the one person at the board if there is only one.
pub fn outcome(outcome: Outcome, opponent: Opponent) -> Phrase {
    let reason = outcome.termination().code();
    let Some(winner) = outcome.winner() else { return say("result-draw").with("reason", reason) };
    let who = match opponent.person_side() {
        Some(person) if person == winner => "person",
        Some(_) if opponent.level().is_some() => "level",
        Some(_) if !opponent.is_remote() => "computer",
        _ => side_key(winner),
    };
    let phrase = say("result-win").number("level", opponent.level().map_or(0, Level::number));
    phrase.with("who", who).with("winner", side_key(winner)).with("reason", reason)
}

/// Why a move is illegal. The position, if known, names the piece to blame.
pub fn illegal(illegal: &IllegalMove, position: Option<&Position>) -> Phrase {
    refusal(&Refusal::of(illegal, position))
}

pub fn refusal(refusal: &Refusal) -> Phrase {
    let phrase = match refusal.reason {
        IllegalReason::NoPiece if refusal.blame.is_some() => say("illegal-empty-square"),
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
    phrase
        .with("piece", piece_key(refusal.piece))
        .with("culprit", piece_key(refusal.culprit))
        .with("square", refusal.blame.map_or("unnamed".to_owned(), |square| square.to_string()))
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
        MoveError::KnightOrNovelty => say("typed-knight-or-novelty"),
        MoveError::Null => say("typed-pass"),
        _ => say("typed-unreadable"),
    };
    phrase.with("text", text)
}

/// The symbol of a numeric annotation glyph.
pub fn mark(number: u8) -> String {
    let symbol = match number {
        1 => "!",
        2 => "?",
        3 => "!!",
        4 => "??",
        5 => "!?",
        6 => "?!",
        7 | 8 => "□",
        10..=12 => "=",
        13 => "∞",
        14 => "+=",
        15 => "=+",
        16 => "±",
        17 => "∓",
        18 | 20 => "+−",
        19 | 21 => "−+",
        22 | 23 => "⊙",
        26 | 27 => "○",
        32 | 33 => "↑↑",
        36 | 37 => "↑",
        40 | 41 => "→",
        44 | 45 => "=∞",
        132 | 133 => "⇆",
        138 | 139 => "⊕",
        140 => "∆",
        146 => "N",
        _ => return format!("${number}"),
    };
    symbol.to_owned()
}
