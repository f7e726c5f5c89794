//! The engine's tab: its controls and its lines.

use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::{Opinion, Ply, review::write_line};
use chess_store::Bounded;
use egui_phosphor::regular as icon;

use super::Lines;
use crate::{
    base::text::say,
    game::analysis::EditCommand,
    ui::{
        View,
        kit::widgets::{self, Banner, Fill, cut_top},
        theme::{self, GAP},
    },
};

const ROW_HEIGHT: f32 = 26.0;
/// The room for a line that is shown whole. It is fixed, so that nothing jumps as the line changes.
const WHOLE_HEIGHT: f32 = 88.0;

/// Takes its place off the top of `rest`. `whole` is the rank of the line that is shown whole.
pub fn show(ui: &mut Ui, view: &mut View, lines: &Lines, whole: &mut Option<usize>, rest: &mut Rect) {
    let (count, colors) = (view.settings.analysis.lines.get(), theme::of(ui));
    let is_idle = lines.failure.is_some() || view.settings.analysis.is_paused && lines.found.is_empty();
    whole.take_if(|rank| *rank >= usize::from(count) || is_idle);
    let rows = if is_idle { 0.0 } else { ROW_HEIGHT * f32::from(count) };
    // Under a long notice, the last lines give way.
    let rows = rows.min(rest.height() - 56.0).max(0.0);
    let extra = whole.map_or(0.0, |_| WHOLE_HEIGHT.min(rest.height() - 56.0 - rows).max(0.0));
    let card = cut_top(rest, 56.0 + rows + extra, 6.0);
    widgets::card(ui, card);
    let mut inside = card.shrink(6.0);
    controls(ui, view, cut_top(&mut inside, 44.0, 0.0), lines);
    if let Some(cause) = &lines.failure {
        let banner =
            Banner::new(ui, &view.strings, cause, rest.width(), [colors.failure_panel, colors.failure]);
        let mut place = cut_top(rest, banner.height(), GAP);
        banner.show_at_bottom(ui, &mut place, "engine");
        return;
    }
    let opened = *whole;
    for (rank, line) in lines.found.iter().take((rows / ROW_HEIGHT) as usize).enumerate() {
        let (place, is_whole) = (cut_top(&mut inside, ROW_HEIGHT, 0.0), opened == Some(rank));
        let (words, buttons) = place.split_left_right_at_x(place.max.x - 56.0);
        let [add, unfold] = widgets::columns(buttons, 0.0);
        row(ui, view, words, rank, line);
        let button = |label, icon| view.button(label).id((icon, rank)).icon(icon).fill(Fill::Panel);
        let (label, caret) = match is_whole {
            true => (say("line-fold"), icon::CARET_UP),
            false => (say("line-unfold"), icon::CARET_DOWN),
        };
        let is_added = button(say("line-add"), icon::LIST_PLUS).show(ui, add).clicked();
        if button(label, caret).id(("unfold", rank)).show(ui, unfold).clicked() {
            *whole = (!is_whole).then_some(rank);
        }
        if is_added {
            add_line(view, line);
        }
        if is_whole && extra > ROW_HEIGHT {
            let text = write_line(view.analysis.cursor().position(), &line.line, view.notation());
            let place = cut_top(&mut inside, extra, 0.0).shrink2(vec2(6.0, 3.0));
            let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            area.show(&mut widgets::region(ui, "whole line", place), |ui| {
                ui.label(egui::RichText::new(text).font(theme::regular(15.0)));
            });
        }
    }
}

/// Its last move gets the score as a comment.
fn add_line(view: &mut View, line: &Opinion) {
    let position = *view.analysis.cursor().position();
    let comment = Opinion::write_score(line.for_white(position.turn()));
    view.send(EditCommand::AddLine { from: position.hash_key(), moves: line.line.clone(), comment });
}

fn controls(ui: &Ui, view: &mut View, mut rect: Rect, lines: &Lines) {
    let mut choices = view.settings.analysis.clone();
    let count = choices.lines.get();
    let mut button = |label, icon, is_enabled| {
        rect.max.x -= 36.0;
        let place = Rect::from_min_size(rect.right_top() + vec2(0.0, 4.0), vec2(36.0, 36.0));
        view.button(label)
            .id(place.min.x as i32)
            .icon(icon)
            .fill(Fill::Panel)
            .enabled(is_enabled)
            .show(ui, place)
            .clicked()
    };
    let (label, symbol) = if choices.is_paused {
        (say("analysis-resume"), icon::PLAY)
    } else {
        (say("analysis-pause"), icon::PAUSE)
    };
    choices.is_paused ^= button(label, symbol, true);
    let more = button(say("analysis-more-lines"), icon::PLUS, count < 5);
    let fewer = button(say("analysis-fewer-lines"), icon::MINUS, count > 1);
    choices.lines = Bounded::clamped(count + u16::from(more) - u16::from(fewer));

    let name =
        view.settings.analysis_engine().map_or_else(|| view.text(say("app-name")), |it| it.name.clone());
    let state = view.text(if choices.is_paused {
        say("analysis-paused")
    } else {
        say("analysis-depth").number("depth", lines.depth)
    });
    let (colors, place) = (theme::of(ui), rect.with_min_x(rect.min.x + 6.0));
    widgets::two_lines(ui, place, (&name, 15.0), &state, [colors.text, colors.dim_text]);
    widgets::describe(ui, place, &format!("{name}, {state}"));
    if choices != view.settings.analysis {
        view.settings.analysis = choices;
    }
}

/// A click plays the line's first move.
fn row(ui: &Ui, view: &mut View, rect: Rect, rank: usize, line: &Opinion) {
    let (position, colors) = (*view.analysis.cursor().position(), theme::of(ui));
    let (score_place, moves_place) = rect.shrink2(vec2(6.0, 0.0)).split_left_right_at_x(rect.min.x + 62.0);
    let written = |length| write_line(&position, &line.line[..length], view.notation());
    let fits = |text: &String| {
        ui.painter().layout_no_wrap(text.clone(), theme::regular(15.0), colors.text).size().x
            <= moves_place.width()
    };
    let moves = (1..=line.line.len()).map(written).take_while(fits).last().unwrap_or_default();
    let score = Opinion::write_score(line.for_white(position.turn()));

    let response = ui.interact(rect, ui.id().with(("line", rank)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{score} {moves}")));
    widgets::surface(ui, &response, colors.panel, 6.0);
    widgets::line(ui, score_place, Align2::LEFT_CENTER, &score, theme::bold(15.0), colors.text);
    widgets::line(ui, moves_place, Align2::LEFT_CENTER, &moves, theme::regular(15.0), colors.text);
    if let Some(mv) = line.best().filter(|_| response.clicked()) {
        view.send(EditCommand::Play(Ply::of(&position, mv)));
    }
}
