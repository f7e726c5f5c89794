//! The main line as a player would write it down.

use super::pgn::{push_move_number, push_start_tags};
use crate::{
    board::Color,
    notation::{Notation, is_blank},
    position::Position,
    record::Record,
};

impl Record {
    /// The players, the main line with one move to a line, and the result. Comments and
    /// variations are left out. A [`Reader`](crate::Reader) reads the moves back.
    ///
    /// ```
    /// use chess_core::{Language, Notation, Record};
    ///
    /// let record = Record::parse("1. e4 e5 2. Nf3 1-0")?;
    /// let sheet = record.to_score_sheet(Notation::long(Language::Russian));
    /// assert_eq!(sheet, "1. e2–e4 e7–e5\n2. Кg1–f3\n1-0\n");
    /// # Ok::<(), chess_core::ReadError>(())
    /// ```
    pub fn to_score_sheet(&self, notation: Notation) -> String {
        let mut text = self.heading();
        // With no moves, only a tag shows a reader that there is a game.
        if *self.start() != Position::new() || self.main_line().next().is_none() {
            push_start_tags(&mut text, self.start());
        }
        let mut position = *self.start();
        for (index, node) in self.main_line().enumerate() {
            if index > 0 {
                text.push(if position.turn() == Color::White { '\n' } else { ' ' });
            }
            if index == 0 || position.turn() == Color::White {
                push_move_number(&mut text, &position);
            }
            position = position.push_move(&mut text, node.mv(), notation);
        }
        if self.main_line().next().is_some() {
            text.push('\n');
        }
        text + self.exported_result() + "\n"
    }

    fn heading(&self) -> String {
        let known =
            |name| {
                let value = self.tag(name).filter(|value| value.contains(char::is_alphanumeric))?;
                Some(value.replace(
                    |c: char| c.is_control() || is_blank(c) || matches!(c, '[' | ']' | '{' | '}'),
                    " ",
                ))
            };
        let (white, black) = (known("White"), known("Black"));
        let players = (white.is_some() || black.is_some())
            .then(|| format!("{} – {}", white.as_deref().unwrap_or("?"), black.as_deref().unwrap_or("?")));
        let occasion: Vec<_> = ["Event", "Site", "Date"].into_iter().filter_map(known).collect();
        let lines: Vec<_> =
            players.into_iter().chain((!occasion.is_empty()).then(|| occasion.join(", "))).collect();
        if lines.is_empty() {
            return String::new();
        }
        let heading = lines.join("\n") + "\n\n";
        if is_passed_over(&heading) { heading } else { format!("; {}\n\n", lines.join("\n; ")) }
    }
}

/// Whether a reader takes none of a heading for a game, as it would a player named `1. e4`.
fn is_passed_over(heading: &str) -> bool {
    let moves = "1. e4";
    let (headed, bare) = (Record::parse(format!("{heading}{moves}")), Record::parse(moves));
    headed.is_ok_and(|headed| headed.warnings().is_empty() && Some(headed) == bare.ok())
}
