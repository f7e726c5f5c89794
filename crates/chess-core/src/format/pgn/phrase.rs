//! What people say in words around a game: whose move it is, and how it ended.

use super::lex::{self, Ending};
use crate::{
    board::Color,
    game::GameResult,
    notation::{Cursor, is_blank, is_dash, side_label, turn_phrase},
};

const RESULT_LABELS: [&str; 6] = ["result", "результат", "итог", "счёт", "счет", "рахунок"];
const RESIGNATIONS: [&str; 6] = ["resigns", "resigned", "сдались", "сдался", "здалися", "здався"];
/// A bare `lost` or `won` may be said of a pawn.
const LOSSES: [&str; 7] = [
    "lost on time",
    "loses on time",
    "forfeits on time",
    "просрочили время",
    "проиграли по времени",
    "прострочили час",
    "програли за часом",
];
const WINS: [&str; 4] = ["won on time", "won by resignation", "won by checkmate", "won the game"];

/// The side that a caption says is to move. `With Black to move it is a draw` does not say so.
pub(super) fn named_turn(caption: &str) -> Option<Color> {
    const MAX_BYTES: usize = 200;
    let mut follows_word = false;
    caption.char_indices().take_while(|&(at, c)| at < MAX_BYTES && c != '\n').find_map(|(at, c)| {
        let starts_clause = c.is_alphabetic() && !follows_word;
        follows_word = c.is_alphabetic() || (follows_word && is_blank(c));
        starts_clause.then(|| turn_phrase(&mut Cursor::new(&caption[at..])))?
    })
}

/// Takes a result such as `Result: 1-0`.
pub(super) fn labelled_result(cursor: &mut Cursor) -> Option<Ending> {
    cursor.attempt(|ahead| {
        eat_any(ahead, &RESULT_LABELS)?;
        ahead.eat_while(|c| c != '\n' && (is_blank(c) || is_dash(c) || c == ':'));
        lex::ending(ahead)
    })
}

/// Takes a result such as `Black lost on time` or `and resigned`.
pub(super) fn told_result(cursor: &mut Cursor) -> Option<Ending> {
    cursor.attempt(|ahead| {
        eat_any(ahead, &["and", "и", "і"]);
        ahead.skip_blanks();
        let Some((side, _)) = side_label(ahead) else {
            return eat_any(ahead, &RESIGNATIONS).map(|()| Ending::Resignation);
        };
        ahead.skip_blanks();
        let has_lost = eat_any(ahead, &RESIGNATIONS).or_else(|| eat_any(ahead, &LOSSES));
        let winner = has_lost.map(|()| !side).or_else(|| eat_any(ahead, &WINS).map(|()| side))?;
        Some(Ending::Result(GameResult::Win(winner)))
    })
}

fn eat_any(cursor: &mut Cursor, phrases: &[&str]) -> Option<()> {
    let eat =
        |phrase| cursor.attempt(|ahead| (ahead.eat_phrase(phrase) && ahead.at_word_end()).then_some(()));
    phrases.iter().copied().find_map(eat)
}
