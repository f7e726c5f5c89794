//! The review's word on who left the player's repertoire, and where.

use bevy_egui::egui::{Color32, Rect, Ui};
use chess_coach::{
    PlayedLine,
    repertoire::{Departure, departure},
    review::write_line,
};
use chess_core::{Color as Side, Move};
use chess_text::side_key;

use super::{View, theme};
use crate::{
    base::text::{Phrase, say},
    player::repertoires::LineCommand,
    ui::kit::{
        paragraphs::Paragraphs,
        widgets::{Button, Fill, cut_bottom},
    },
};

/// With the summary and at the move that left, a card that leads to the repertoire. It takes its
/// place off the bottom of `rest`, unless that would leave less than `needed`.
pub fn show(ui: &Ui, view: &mut View, rest: &mut Rect, needed: f32, reader: Option<Side>, is_summary: bool) {
    if view.repertoires.is_empty() {
        return;
    }
    let game = PlayedLine::of(view.analysis.record());
    let Some(left) = departure(&view.repertoires, &game, reader) else { return };
    if !is_summary && view.analysis.cursor().main_plies != Some(left.plies + usize::from(left.mv.is_some())) {
        return;
    }
    let phrase = describe(view, &left, reader);
    let colors = theme::of(ui);
    let mut words = Paragraphs::new(rest.width());
    words.add(ui, view.strings.get(&phrase), theme::bold(15.0), colors.text);
    words.add(ui, view.strings.detail(&phrase).unwrap_or_default(), theme::regular(15.0), colors.dim_text);
    if rest.height() - words.height() - 8.0 < needed {
        return;
    }
    let place = cut_bottom(rest, words.height(), 8.0);
    let button = Button::blank().id("repertoire").named(view.strings.whole(&phrase));
    let is_clicked = button.fill(Fill::Raised).show(ui, place).clicked();
    words.show(ui, place, Color32::TRANSPARENT, "repertoire");
    if is_clicked {
        // A reply is shown on the board, ready to be answered.
        let mut line = left.repertoire.line_to(&left.position);
        line.extend(left.mv.filter(|_| left.position.turn() != left.repertoire.side()));
        let id = left.repertoire.id;
        view.send(LineCommand::Open(id, line));
    }
}

fn describe(view: &View, left: &Departure, reader: Option<Side>) -> Phrase {
    let Departure { repertoire, position, mv, .. } = *left;
    let write = |mv: Move| write_line(&position, &[mv], view.notation()).replace(' ', "\u{a0}");
    let Some(mv) = mv else {
        let number = position.move_number() - u32::from(position.turn() == Side::White);
        return say("repertoire-followed").number("move", number).with("name", repertoire.name());
    };
    let is_own = position.turn() == repertoire.side();
    let who = match reader {
        Some(_) if is_own => "person",
        Some(_) => "opponent",
        None => side_key(position.turn()),
    };
    let remedy = match repertoire.answers(&position).first() {
        Some(&answer) => say("repertoire-left-expected").with("move", write(answer)),
        None => say("repertoire-left-unprepared"),
    };
    let phrase = say("repertoire-left").with("who", who).with("move", write(mv));
    phrase.nest("remedy", remedy.with("name", repertoire.name()))
}
