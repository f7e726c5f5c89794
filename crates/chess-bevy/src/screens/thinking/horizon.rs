//! The tab with the horizon effect: one position, searched with and without quiescence.

use bevy_egui::egui::{Align2, Color32, Rect, Shape, Ui, Vec2, pos2, vec2};
use chess_coach::thinking::{Horizon, Line};
use chess_core::{Color as Side, Position};

use super::figures;
use crate::{
    base::text::{Phrase, say},
    ui::{
        View,
        kit::widgets::{self, cut_top},
        theme::{self, GAP},
    },
};

/// Between the two boards of a card, where the horizon runs.
const BOARD_GAP: f32 = 18.0;
const CAPTION_HEIGHT: f32 = 42.0;

/// A board at the end of a line, with a remark under it.
struct LineEnd<'a> {
    line: &'a Line,
    remark: Phrase,
    ink: Color32,
}

pub fn show(ui: &Ui, rect: Rect, view: &View, horizon: &Horizon) {
    let (colors, Horizon { start, hasty, refuted, careful }) = (theme::of(ui), horizon);
    let side = (rect.width() * 0.28 / 8.0).floor() * 8.0;
    let mut left = rect.with_max_x(rect.min.x + side);
    figures::board(ui, cut_top(&mut left, side, GAP), view, start, None, Side::White);
    figures::paragraph(ui, &mut left, &view.text(say("thinking-horizon-intro")), colors.dim_text);

    let (grab, answer) = (moves(view, start, hasty).join(" "), moves(view, start, refuted).pop());
    let with_moves = |phrase: Phrase| {
        let phrase = phrase.with("grab", &grab).with("answer", answer.as_deref().unwrap_or_default());
        phrase.with("quiet", moves(view, start, careful).join(" "))
    };
    let mut lower = rect.with_min_x(left.max.x + GAP);
    let upper = cut_top(&mut lower, (rect.height() - GAP) / 2.0, GAP);
    let line_ends = [
        LineEnd { line: hasty, remark: say("thinking-horizon-chosen"), ink: colors.refusal },
        LineEnd { line: refuted, remark: say("thinking-horizon-unseen"), ink: colors.failure },
    ];
    let between = card(ui, upper, view, start, &with_moves(say("thinking-horizon-without")), line_ends);
    let ends = [pos2(between, upper.min.y + 6.0), pos2(between, upper.max.y - 6.0)];
    ui.painter().extend(Shape::dashed_line(&ends, (2.0, colors.failure), 7.0, 5.0));
    let line_ends = [
        LineEnd { line: refuted, remark: say("thinking-horizon-rejected"), ink: colors.failure },
        LineEnd { line: careful, remark: say("thinking-horizon-chosen"), ink: colors.accent_text },
    ];
    card(ui, lower, view, start, &with_moves(say("thinking-horizon-with")), line_ends);
}

/// One search's story and its two boards. Returns the x between them.
fn card(ui: &Ui, rect: Rect, view: &View, start: &Position, story: &Phrase, line_ends: [LineEnd; 2]) -> f32 {
    let colors = theme::of(ui);
    widgets::card(ui, rect);
    let inner = rect.shrink(14.0);
    let side = ((inner.width() * 0.28).min(inner.height() - CAPTION_HEIGHT) / 8.0).floor() * 8.0;
    let boards = inner.with_min_x(inner.max.x - 2.0 * side - BOARD_GAP);
    let mut text = inner.with_max_x(boards.min.x - 14.0);
    let (heading, title) = (cut_top(&mut text, 24.0, 4.0), view.strings.get(story));
    widgets::label(ui, heading, Align2::LEFT_CENTER, &title, theme::bold(17.0), colors.text);
    figures::paragraph(ui, &mut text, &view.strings.detail(story).unwrap_or_default(), colors.text);

    let boards = Rect::from_center_size(boards.center(), vec2(boards.width(), side + 4.0 + CAPTION_HEIGHT));
    for (LineEnd { line, remark, ink }, mut rest) in
        line_ends.into_iter().zip(widgets::columns::<2>(boards, BOARD_GAP))
    {
        let end = line.moves.iter().fold(*start, |position, &mv| position.play_unchecked(mv));
        let board = Rect::from_min_size(cut_top(&mut rest, side, 4.0).min, Vec2::splat(side));
        figures::board(ui, board, view, &end, line.moves.last().copied(), Side::White);
        let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
        let played = moves(view, start, line).join(" ");
        widgets::label(ui, upper, Align2::CENTER_CENTER, &played, theme::bold(15.0), colors.text);
        let remark = format!("{} · {}", figures::score(view, line.score), view.text(remark));
        widgets::label(ui, lower, Align2::CENTER_CENTER, &remark, theme::regular(15.0), ink);
    }
    boards.center().x
}

fn moves(view: &View, start: &Position, line: &Line) -> Vec<String> {
    let (mut position, mut written) = (*start, Vec::new());
    for &mv in &line.moves {
        written.push(figures::written(view, &position, mv));
        position = position.play_unchecked(mv);
    }
    written
}
