//! The Worksheet screen: where the problems come from, what they are, and the button that saves them.

mod cards;
mod form;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui};
use chess_print::PER_PAGE;

use crate::{
    base::{Question, Questions, Screen, storage::Stored, text::say},
    player::worksheet::{ChosenPositions, Sheet, SheetCommand, Source},
    ui::{
        AddView, FilePrompt, View,
        kit::{
            controls, rows,
            widgets::{self, Fill, cut_bottom, cut_top},
        },
        theme::{self, GAP},
    },
};

const FORM_WIDTH: f32 = 300.0;
const SAVE_WIDTH: f32 = 200.0;
const LONGEST_TITLE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Worksheet, show);
}

fn show(
    mut view: View,
    (mut sheet, chosen): (ResMut<Sheet>, Res<Stored<ChosenPositions>>),
    (mut prompt, mut questions): (ResMut<FilePrompt>, ResMut<Questions>),
) {
    let ui = &mut view.root("worksheet");
    let mut rest = view.page_header(ui, &view.text(say("sheet")), SAVE_WIDTH);
    let can_save = sheet.is_ready() && !sheet.problems().is_empty();
    let corner = view.header_corner(SAVE_WIDTH);
    if view.button(say("sheet-save")).fill(Fill::Accent).enabled(can_save).show(ui, corner).clicked() {
        prompt.ask_to_export(say("dialog-sheet-title"), &["pdf"], &view.strings, SheetCommand::Write);
    }
    let sources = [
        (Source::Positions, say("sheet-from-positions")),
        (Source::Lesson, say("sheet-from-lesson")),
        (Source::Puzzles, say("sheet-from-puzzles")),
        (Source::Mistakes, say("sheet-from-mistakes")),
    ];
    let sources = sources.map(|(source, label)| (source, view.text(label)));
    controls::choice(
        ui,
        cut_top(&mut rest, controls::HEIGHT, GAP),
        "source",
        &sources,
        &mut sheet.choices.source,
    );

    let (left, mut right) = rest.split_left_right_at_x(rest.min.x + FORM_WIDTH);
    right.min.x += GAP;
    form::show(ui, &view.strings, left, &mut sheet.choices);
    let button = cut_bottom(&mut left.shrink2(egui::vec2(16.0, 12.0)), controls::HEIGHT, 0.0);
    match sheet.choices.source {
        Source::Puzzles if view.button(say("sheet-other-puzzles")).show(ui, button).clicked() => {
            sheet.choices.seed = fastrand::u64(..);
        }
        Source::Positions
            if view
                .button(say("sheet-clear"))
                .enabled(!chosen.positions.is_empty())
                .show(ui, button)
                .clicked() =>
        {
            questions.ask(
                Question::new(say("sheet-clear-question")).choice(say("sheet-clear"), SheetCommand::Clear),
            );
        }
        _ => {}
    }

    let usual = sheet.choices.usual_title(sheet.choices.locale.unwrap_or(view.strings.locale));
    let (place, name) = (cut_top(&mut right, controls::HEIGHT, GAP), view.text(say("sheet-title")));
    let hint = format!("{name}: {usual}");
    controls::named_field(ui, place, "sheet title", [&name, &hint], &mut sheet.choices.title, LONGEST_TITLE);
    view.notices(ui, &mut right);
    problems(ui, &mut view, right, &sheet, &chosen);
}

fn problems(ui: &mut Ui, view: &mut View, mut rest: Rect, sheet: &Sheet, chosen: &ChosenPositions) {
    let (source, problems) = (sheet.choices.source, sheet.problems());
    if problems.is_empty() || !sheet.shows_source() {
        let words = match source {
            _ if !sheet.is_ready() => say("sheet-preparing"),
            Source::Positions => say("sheet-no-positions"),
            Source::Mistakes => say("sheet-no-mistakes"),
            Source::Lesson | Source::Puzzles => say("sheet-no-puzzles"),
        };
        return widgets::paragraph(ui, rest.shrink(12.0), &view.text(words));
    }
    let size =
        say("sheet-size").number("count", problems.len()).number("pages", problems.len().div_ceil(PER_PAGE));
    let (place, dim) = (cut_bottom(&mut rest, 22.0, 6.0), theme::of(ui).dim_text);
    widgets::label(ui, place, Align2::LEFT_CENTER, &view.text(size), theme::regular(15.0), dim);
    rows::list(ui, rest, egui::Id::new(source as u8), (problems.len(), cards::HEIGHT), |ui, rect, index| {
        let own = chosen.positions.get(index).filter(|_| source == Source::Positions);
        cards::show(ui, view, rect, (index, &problems[index]), own, sheet.choices.ask);
    });
}
