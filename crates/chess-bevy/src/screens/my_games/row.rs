//! One row of My games.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_core::Color as Side;
use egui_phosphor::regular as icon;

use super::ending_label;
use crate::{
    base::text::{Phrase, chess, say},
    player::games::{Ending, ListedGame, MyGamesCommand, Problem},
    ui::{
        View,
        kit::{diagram::Diagram, rows, widgets},
        theme,
    },
};

pub const HEIGHT: f32 = 96.0;
const BUTTON: f32 = 40.0;

pub enum Request {
    Resume(PathBuf),
    Import,
    Export(Vec<PathBuf>),
    MyGames(MyGamesCommand),
}

pub fn game(ui: &Ui, rect: Rect, view: &View, listed: &ListedGame) -> Option<Request> {
    let (colors, facts, summary) = (theme::of(ui), &listed.facts, &listed.facts.summary);
    let title = view.text(chess::players(summary));
    let opening = facts.opening().map(|opening| opening.title(&view.strings));
    let detail = [
        listed.date.clone(),
        Some(view.text(say("open-length").number("count", summary.moves))),
        facts.is_aided.then(|| view.text(say("mark-aided"))),
        summary.event.clone().filter(|_| facts.is_imported),
    ];
    let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let own_result = [Ending::Won, Ending::Lost].into_iter().find(|ending| ending.admits(facts));
    let (result, color) = match (summary.result, own_result) {
        (None, _) => (view.text(say("open-unfinished")), colors.accent_text),
        (Some(result), Some(own)) => (format!("{} {result}", view.text(ending_label(own))), colors.text),
        (Some(result), None) => (result.to_string(), colors.text),
    };
    let spoken = || format!("{title}, {result}, {detail}. {}", opening.as_deref().unwrap_or_default());
    let response = rows::game(ui, rect, Id::new(&listed.file), spoken);

    let board = Rect::from_min_size(rect.min + vec2(8.0, 4.0), vec2(88.0, 88.0));
    let bottom = summary.opponent.person_side().unwrap_or(Side::White);
    Diagram { rect: board, bottom, colors: view.board_colors() }.show(ui, |at| facts.position.piece_at(at));
    let text = Rect::from_x_y_ranges(board.max.x + 16.0..=rect.max.x - 2.0 * BUTTON - 36.0, rect.y_range());
    let line =
        |index: f32| Rect::from_min_size(text.min + vec2(0.0, 12.0 + 24.0 * index), vec2(text.width(), 24.0));
    let (players, state) = line(0.0).split_left_right_at_x(text.max.x - 150.0);
    widgets::line(ui, players, Align2::LEFT_CENTER, &title, theme::bold(17.0), colors.text);
    rows::result(ui, state, (&result, color));
    let lines = opening.iter().map(|name| (name, colors.text)).chain([(&detail, colors.dim_text)]);
    for (index, (words, color)) in lines.enumerate() {
        widgets::line(ui, line(index as f32 + 1.0), Align2::LEFT_CENTER, words, theme::regular(15.0), color);
    }

    let place = |from_right| button_place(rect, from_right);
    let export = button(ui, place(1.0), view, (say("export-pgn"), icon::EXPORT), &listed.file);
    let delete = delete_button(ui, rect, view, &listed.file);
    (response.clicked().then(|| Request::Resume(listed.file.clone())))
        .or(export.then(|| Request::Export(vec![listed.file.clone()])))
        .or(delete)
}

pub fn problem(ui: &Ui, rect: Rect, view: &View, problem: &Problem) -> Option<Request> {
    let (title, cause) = (view.strings.get(&problem.title), view.strings.whole(&problem.cause));
    rows::problem(ui, rect, rect.width() - BUTTON - 44.0, &title, &cause);
    delete_button(ui, rect, view, problem.file.as_ref()?)
}

fn delete_button(ui: &Ui, row: Rect, view: &View, file: &Path) -> Option<Request> {
    button(ui, button_place(row, 0.0), view, (say("library-delete"), icon::TRASH), file)
        .then(|| Request::MyGames(MyGamesCommand::Delete(file.to_owned())))
}

fn button_place(row: Rect, from_right: f32) -> Rect {
    let centre = row.right_center() - vec2(12.0 + BUTTON / 2.0 + (BUTTON + 6.0) * from_right, 0.0);
    Rect::from_center_size(centre, vec2(BUTTON, BUTTON))
}

fn button(ui: &Ui, rect: Rect, view: &View, (label, icon): (Phrase, &'static str), file: &Path) -> bool {
    view.button(label).id((icon, file)).icon(icon).show(ui, rect).clicked()
}
