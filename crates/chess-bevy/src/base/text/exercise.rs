//! What the exercise says of a move or an answer.

use chess_coach::{
    Frame,
    lesson::{
        Blemish, Correction, Escape, Fault, Goal, Mistake, Objection, Shortfall,
        writing::{MoveSlip, PositionSlip},
    },
    review::reply_in_words,
};
use chess_core::{Color, Language, Piece, PieceKind, Position, Square};

use super::{Phrase, chess, say};

/// Moves are put in words, since notation is taught late.
pub fn mistake(goal: &Goal, Mistake { fault, reply, lost, reason, .. }: &Mistake) -> Phrase {
    let phrase = match (fault, goal) {
        (Fault::OffTask, _) => off_task(goal),
        (Fault::Stranded, _) => say("wrong-stranded"),
        (Fault::TooLate, _) => say("wrong-too-late"),
        (Fault::Outrun, _) => say("duel-outrun"),
        (Fault::NoMoveLeft, _) => say("duel-no-move"),
        (Fault::Drawn(reason), _) => {
            say("wrong-drawn").nest("cause", say("result-draw").with("reason", reason.code()))
        }
        (Fault::Mated(_), _) => say("wrong-mated"),
        (Fault::Loses(_), _) => match *lost {
            Some(kind) => say("wrong-loses").with("kind", kind),
            None => say("wrong-worse"),
        },
        (Fault::NoCheck, _) => say("wrong-no-check"),
        (&Fault::Escaped(way), _) => say("wrong-escaped").with("way", escape_key(way)),
        (Fault::Defended, Goal::Mate(_)) => say("wrong-no-mate"),
        (Fault::Defended, Goal::Win(_)) => say("wrong-no-gain"),
        (Fault::Defended, _) => say("wrong-no-win"),
        (Fault::Worse, _) => say("wrong-worse"),
        (Fault::Inferior, _) => return say("wrong-inferior"),
    };
    match reason.clone().or_else(|| reply.map(|(position, mv)| reply_in_words(&position, mv))) {
        Some(why) => phrase.nest("reply", why),
        None => phrase,
    }
}

fn escape_key(way: Escape) -> &'static str {
    match way {
        Escape::Move => "step",
        Escape::Block => "block",
        Escape::Capture => "capture",
    }
}

/// Why an exercise has fewer than three stars.
pub fn shortfall(shortfall: Shortfall) -> Phrase {
    match shortfall {
        Shortfall::Moves { made, par } => say("stars-moves").number("made", made).number("par", par),
        Shortfall::Blemish(Blemish::KnightOnEdge) => say("stars-knight-on-edge"),
        Shortfall::Blemish(Blemish::BlocksPawn) => say("stars-blocks-pawn"),
        Shortfall::Blemish(Blemish::Underpromotion) => say("stars-underpromotion"),
        Shortfall::Errors(_) => say("stars-errors"),
        Shortfall::Hints(_) => say("stars-hints"),
    }
}

fn off_task(goal: &Goal) -> Phrase {
    let kind = match goal {
        Goal::Check => "check",
        &Goal::Escape(way) => escape_key(way),
        Goal::Castle => "castling",
        Goal::EnPassant => "en-passant",
        Goal::Promote => "promotion",
        Goal::Centre => "centre",
        Goal::Plan(plan) => plan.id(),
        _ => "development",
    };
    say("wrong-off-task").with("goal", kind)
}

pub fn correction(correction: &Correction, position: Option<&Position>, language: Language) -> Phrase {
    match correction {
        Correction::Square(square) => with_square(say("wrong-square"), *square),
        Correction::Answer(it) => {
            say("wrong-answer").nest("cause", objection(it, &position.copied().unwrap_or_default()))
        }
        Correction::Move(slip) => say("wrong-writing").nest("cause", move_slip(slip, language)),
        Correction::Position(side, slip) => {
            say("wrong-writing").nest("cause", position_slip(*side, slip, language))
        }
    }
}

pub fn hint_move(kind: Option<PieceKind>, from: Square, to: Square) -> Phrase {
    with_move(say("exercise-hint-move"), kind, from, to)
}

fn with_move(phrase: Phrase, kind: Option<PieceKind>, from: Square, to: Square) -> Phrase {
    phrase.nest("kind", chess::kind(kind)).with("from", from).with("to", to)
}

fn with_square(phrase: Phrase, square: Square) -> Phrase {
    let name = square.to_string();
    phrase.with("square", &name).with("file", &name[..1]).with("rank", &name[1..])
}

pub fn objection(objection: &Objection, position: &Position) -> Phrase {
    match *objection {
        Objection::NoCheck => say("objection-no-check"),
        Objection::CheckFrom(square) => {
            say("objection-check").nest("mover", chess::piece_on(position, square))
        }
        Objection::NoMove => say("objection-no-move"),
        Objection::CanPlay(mv) => with_move(
            say("objection-move"),
            position.piece_at(mv.from()).map(Piece::kind),
            mv.from(),
            mv.to(),
        ),
        Objection::Refused(refusal) => chess::refusal(&refusal),
        Objection::MayCastle => say("objection-may-castle"),
        Objection::Totals([white, black]) => {
            say("objection-totals").number("white", white).number("black", black)
        }
    }
}

fn move_slip(slip: &MoveSlip, language: Language) -> Phrase {
    let lettered = |phrase: Phrase, kind| {
        phrase.nest("kind", chess::kind(Some(kind))).with("letter", language.letter(kind))
    };
    match *slip {
        MoveSlip::Letter(PieceKind::Pawn) => say("slip-pawn"),
        MoveSlip::Letter(kind) => lettered(say("slip-letter"), kind),
        MoveSlip::Origin(square) => with_square(say("slip-origin"), square),
        MoveSlip::Capture(true) => say("slip-capture"),
        MoveSlip::Capture(false) => say("slip-no-capture"),
        MoveSlip::Target(square) => with_square(say("slip-target"), square),
        MoveSlip::Promotion(Some(kind)) => lettered(say("slip-promotion"), kind),
        MoveSlip::Promotion(None) | MoveSlip::Mark(None) => say("slip-extra"),
        MoveSlip::Castling { is_short: true } => say("slip-short-castling"),
        MoveSlip::Castling { is_short: false } => say("slip-long-castling"),
        MoveSlip::Mark(Some('#')) => say("slip-mate"),
        MoveSlip::Mark(Some(_)) => say("slip-check"),
    }
}

fn position_slip(side: Color, slip: &PositionSlip, language: Language) -> Phrase {
    let naming = |phrase: Phrase, square: Square, piece: Piece| {
        let written = format!("{}{square}", language.letter(piece.kind()));
        with_square(phrase, square).nest("content", chess::piece(piece)).with("text", written)
    };
    match *slip {
        PositionSlip::Unreadable(ref text) => say("slip-unreadable").with("text", text),
        PositionSlip::Holds(square, None) => with_square(say("slip-empty"), square),
        PositionSlip::Holds(square, Some(piece)) if piece.color() != side => {
            naming(say("slip-side"), square, piece)
        }
        PositionSlip::Holds(square, Some(piece)) => naming(say("slip-piece"), square, piece),
        PositionSlip::Twice(square) => with_square(say("slip-twice"), square),
        PositionSlip::Missing(square, piece) => naming(say("slip-missing"), square, piece),
    }
}

/// How the move that led to a board stands: check, mate or stalemate.
pub fn state_of(frame: &Frame) -> &'static str {
    match frame.board.position() {
        Some(position) if position.is_checkmate() => "mate",
        Some(position) if position.is_stalemate() => "stalemate",
        Some(position) if position.is_check() => "check",
        _ => "none",
    }
}

/// One of the puzzles' themes; `None` is all of them.
pub fn theme(theme: Option<&str>) -> Phrase {
    say("theme").with("theme", theme.unwrap_or("any"))
}
