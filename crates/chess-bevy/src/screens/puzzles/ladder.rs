//! The beginners' ladder: its steps, and the stars won on them.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, Ui, Vec2, pos2, text::LayoutJob};
use chess_coach::puzzle::ladder::{STEP_LENGTH, STEPS};
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::{
        storage::Stored,
        text::{Phrase, say},
    },
    player::puzzles::{PuzzleCommand, PuzzleHistory},
    ui::{
        View,
        kit::{
            stars,
            widgets::{self, Fill, cut_bottom, cut_top},
        },
        theme::{self, GAP},
    },
};

const COLUMNS: usize = 5;
const PICTURES: [&str; STEPS.len()] = [
    ".n./.../.R.",
    ".k./.Q./.K.",
    "k.R/.../K..",
    "..r/.../.N.",
    "kr./ppN/...",
    "r.k/.../.N.",
    "..q/.k./B..",
    "n.k/.P./...",
    ".Q./.../.P.",
    "k../.../.KR",
];

pub fn step_name(step: usize) -> Phrase {
    say("ladder-step").with("step", STEPS[step].name)
}

pub(super) fn show(mut view: View, history: Res<Stored<PuzzleHistory>>) {
    let ui = &mut view.root("ladder");
    let mut rest = view.page_header(ui, &view.text(say("ladder")), 0.0);
    let height = if rest.height() > 600.0 { 140.0 } else { 104.0 };
    let (top, next) = (cut_top(&mut rest, height, GAP), history.next_on_ladder().map(|it| it / STEP_LENGTH));
    if let Some(step) = next {
        let picture = |square| parts::scene(ui, &view, square, PICTURES[step]);
        let detail = view.text(say("ladder-next").number("number", step + 1).number("count", STEPS.len()));
        if parts::main_action(ui, top, &view.text(step_name(step)), &detail, picture) {
            view.send(PuzzleCommand::Ladder);
        }
    } else {
        let phrase = say("ladder-climbed");
        let detail = view.strings.detail(&phrase).unwrap_or_default();
        let picture = |square| parts::symbol(ui, square, icon::TROPHY, theme::of(ui).on_accent);
        if parts::main_action(ui, top, &view.text(phrase), &detail, picture) {
            view.send(PuzzleCommand::Choose(None));
        }
    }
    view.notices(ui, &mut rest);
    let height = ((rest.height() - GAP) / 2.0).floor().clamp(170.0, 240.0);
    widgets::page(ui, rest, parts::grid_height(STEPS.len(), COLUMNS, height), |ui, rect| {
        for (step, cell) in (0..STEPS.len()).zip(parts::grid(rect, COLUMNS, height)) {
            if step_card(ui, &view, cell, &history, step, next == Some(step)) {
                view.send(PuzzleCommand::Climb(step));
            }
        }
    });
}

fn step_card(ui: &Ui, view: &View, cell: Rect, history: &PuzzleHistory, step: usize, is_next: bool) -> bool {
    let (name, stars, colors) = (view.text(step_name(step)), history.step_stars(step), theme::of(ui));
    let solved = history.step_results(step).flatten().count();
    let state = view.text(match stars {
        0 => say("ladder-solved").number("solved", solved).number("count", STEP_LENGTH),
        _ => say("ladder-stars").number("count", stars),
    });
    let response = parts::card_button(step, &[&name, &state], Fill::Panel).selected(is_next).show(ui, cell);

    let mut inside = cell.shrink(12.0);
    widgets::line(ui, inside, Align2::LEFT_TOP, &(step + 1).to_string(), theme::bold(15.0), colors.dim_text);
    let (foot, title) = (cut_bottom(&mut inside, 26.0, 0.0), cut_bottom(&mut inside, 46.0, 4.0));
    let side = inside.height().min(inside.width() - 48.0);
    parts::scene(ui, view, Rect::from_center_size(inside.center(), Vec2::splat(side)), PICTURES[step]);
    let mut job = LayoutJob::simple(name, theme::bold(16.0), colors.text, title.width());
    job.halign = Align::Center;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        pos2(title.center().x, title.center().y - galley.size().y / 2.0),
        galley,
        colors.text,
    );
    if stars > 0 {
        stars::row(ui, foot, stars);
    } else {
        widgets::line(ui, foot, Align2::CENTER_CENTER, &state, theme::regular(15.0), colors.dim_text);
    }
    response.clicked()
}
