//! A flaw in one sentence.

use chess_core::{Color, Move, Notation, PieceKind, Position, Square};
use chess_text::{Locale, Phrase, Strings, say};

use super::{Evidence, Flaw, Reason};
use crate::{material, motif::Motif};

/// A longer mate may have a shorter one beside it, so its length is not stated.
const LONGEST_COUNTED_MATE: u32 = 3;

impl Flaw {
    pub fn explain(&self, locale: Locale, notation: Notation) -> String {
        let Evidence { line, focus, .. } = self.evidence();
        let after = |plies: usize| material::after(&self.position, &line[..plies]);
        let sentence = match self.reason() {
            Reason::Stalemate => say("explain-stalemate"),
            Reason::AllowsMate(moves) | Reason::MissesMate(moves) => {
                say("explain-mate").number("moves", if moves <= LONGEST_COUNTED_MATE { moves } else { 0 })
            }
            Reason::Allows(tactic) | Reason::Misses(tactic) => describe(tactic.motif, &after(focus)),
            Reason::Unnamed => say("explain-better"),
        };
        let first = usize::from(line[0] == self.mv());
        let sentence = sentence
            .with("how", if first == 1 { "allows" } else { "misses" })
            .with("better", write_line(&self.position, &self.better.line[..1], notation))
            .with("line", write_line(&after(first), &line[first..focus], notation));
        Strings::new(locale).get(&sentence)
    }
}

/// The sentence that tells of a motif, with its pieces named. `position` holds the pattern.
fn describe(motif: Motif, position: &Position) -> Phrase {
    let (sentence, attacker, [first, second]) = match motif {
        Motif::Capture { square, lost, given, is_loose } => {
            let price = |given| name(say("explain-price"), given, square);
            let sentence = match given {
                Some(given) if motif.is_exchange() => say("explain-exchange").nest("second", price(given)),
                Some(given) => say("explain-trade").nest("second", price(given)),
                None if is_loose => say("explain-hanging"),
                None => say("explain-loss"),
            };
            return sentence.nest("first", name(say("explain-object"), lost, square));
        }
        Motif::Promotion => return say("explain-promotion"),
        Motif::Fork { attacker, targets } => (say("explain-fork"), attacker, targets),
        Motif::Pin { attacker, front, behind } => (say("explain-pin"), attacker, [front, behind]),
        Motif::Skewer { attacker, front, behind } => (say("explain-skewer"), attacker, [front, behind]),
        Motif::Discovery { attacker, target } => (say("explain-discovery"), attacker, [target; 2]),
    };
    let is_pin = matches!(motif, Motif::Pin { .. });
    let pieces = [
        ("attacker", say("explain-subject"), attacker),
        ("first", say("explain-object"), first),
        ("second", if is_pin { say("explain-shielded") } else { say("explain-object") }, second),
    ];
    pieces.into_iter().fold(sentence, |sentence, (argument, form, square)| match position.piece_at(square) {
        Some(piece) => sentence.nest(argument, name(form, piece.kind(), square)),
        None => sentence,
    })
}

/// A piece's name, in the grammatical form that the message `form` gives it.
fn name(form: Phrase, kind: PieceKind, square: Square) -> Phrase {
    form.with("kind", kind).with("square", square)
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
