//! Before and after a rush: its rules, the score, and the puzzles that were tried.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};
use chess_coach::puzzle::rush::Rush;
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::{
        storage::Stored,
        text::{Phrase, say},
    },
    player::puzzles::{LastRush, PuzzleCommand, PuzzleHistory, Puzzles},
    ui::{
        View,
        kit::{
            diagram::Diagram,
            widgets::{self, Fill, columns, cut_top},
        },
        theme::{self, GAP},
    },
};

const COLUMNS: usize = 6;

pub(super) fn show(mut view: View, (puzzles, history): (Res<Puzzles>, Res<Stored<PuzzleHistory>>)) {
    let ui = &mut view.root("rush");
    let mut rest = view.page_header(ui, &view.text(say("rush")), 0.0);
    let last = puzzles.last_rush.as_ref().filter(|it| it.rush.tried().len() > 0);
    let [left, right] = columns(cut_top(&mut rest, 124.0, GAP), GAP);
    let start = if last.is_some() { say("rush-again") } else { say("rush-start") };
    let detail = view.strings.detail(&start).unwrap_or_default();
    let picture = |square| parts::symbol(ui, square, icon::LIGHTNING, theme::of(ui).on_accent);
    if parts::main_action(ui, left, &view.text(start), &detail, picture) {
        view.send(PuzzleCommand::Rush);
    }
    let score = match last {
        Some(LastRush { rush, best_before, .. }) if rush.score() > *best_before => {
            say("rush-record").number("score", rush.score())
        }
        Some(LastRush { rush, .. }) => say("rush-score").number("score", rush.score()),
        None => say("rush-best"),
    };
    fact(ui, &view, right, icon::TROPHY, &score.number("best", history.best_rush()), 26.0);
    view.notices(ui, &mut rest);
    match last {
        Some(last) => tried(ui, &mut view, rest, &last.rush),
        None => {
            let rules = [
                (icon::TIMER, say("rush-rule-time")),
                (icon::HEART, say("rush-rule-lives")),
                (icon::TREND_UP, say("rush-rule-rise")),
            ];
            for (symbol, rule) in rules {
                fact(ui, &view, cut_top(&mut rest, 84.0, GAP), symbol, &rule, 18.0);
            }
        }
    }
}

fn fact(ui: &Ui, view: &View, rect: Rect, symbol: &str, phrase: &Phrase, size: f32) {
    let (mut inside, colors) = (rect.shrink2(vec2(20.0, 0.0)), theme::of(ui));
    let (title, detail) = (view.strings.get(phrase), view.strings.detail(phrase).unwrap_or_default());
    widgets::card(ui, rect);
    parts::symbol(ui, widgets::cut_square(&mut inside, size * 2.4, 18.0), symbol, colors.refusal);
    let texts =
        [(&*title, theme::bold(size), colors.text), (&*detail, theme::regular(15.0), colors.dim_text)];
    parts::stack(ui, inside, &texts);
    widgets::describe(ui, rect, &view.strings.whole(phrase));
}

fn tried(ui: &mut Ui, view: &mut View, mut rest: Rect, rush: &Rush) {
    parts::heading(ui, &mut rest, &view.text(say("rush-tried")));
    let height = ((rest.width() + GAP) / COLUMNS as f32 - GAP).floor() + 26.0;
    widgets::page(ui, rest, parts::grid_height(rush.tried().len(), COLUMNS, height), |ui, rect| {
        for (index, ((puzzle, is_solved), cell)) in
            rush.tried().zip(parts::grid(rect, COLUMNS, height)).enumerate()
        {
            let result = if is_solved { say("rush-solved") } else { say("rush-missed") };
            let result = view.text(result.number("number", index + 1));
            if parts::card_button(index, &[&result], Fill::Panel).show(ui, cell).clicked() {
                view.send(PuzzleCommand::LookAgain(index));
            }
            if !ui.clip_rect().intersects(cell) {
                continue;
            }
            let (mut inside, start) = (cell.shrink(8.0), puzzle.start());
            let side = inside.width();
            let rect = cut_top(&mut inside, side, 4.0);
            Diagram { rect, bottom: puzzle.solver(), colors: view.board_colors() }
                .show(ui, |it| start.piece_at(it));
            let mark = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(22.0), inside);
            parts::mark(ui, mark, Some(is_solved));
            let number = (index + 1).to_string();
            widgets::line(
                ui,
                inside,
                Align2::LEFT_CENTER,
                &number,
                theme::bold(15.0),
                theme::of(ui).dim_text,
            );
        }
    });
}
