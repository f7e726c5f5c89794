//! A player's name, captures and clock.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use chess_core::{Color as Side, Piece, PieceKind};
use chess_store::{
    games::{GameDetails, player_name},
    terms::{Opponent, side_key},
};

use crate::{
    base::text::{chess, say},
    game::session::Clock,
    ui::{View, kit::widgets, theme, theme::GAP},
};

pub(super) fn show(ui: &Ui, view: &View, rect: Rect, side: Side) {
    let (session, colors, board) = (&view.session, theme::of(ui), view.board_colors());
    widgets::card(ui, rect);
    let inner = rect.shrink((rect.height() / 6.0).floor());
    let portrait = inner.with_max_x(inner.min.x + inner.height());
    match session.opponent() {
        Opponent::Computer { side: own, level } if own == side => widgets::face(ui, portrait, level),
        _ => {
            ui.painter().rect_filled(
                portrait,
                8.0,
                if side == Side::White { board.dark } else { board.light },
            );
            widgets::piece(ui, portrait.shrink(2.0), Piece::new(side, PieceKind::King));
        }
    }
    if session.ongoing().is_some() && session.shown().turn() == side {
        let bar = Rect::from_center_size(pos2(rect.min.x + 2.0, rect.center().y), vec2(4.0, inner.height()));
        ui.painter().rect_filled(bar, 2.0, colors.accent);
    }

    let mut text = inner.with_min_x(portrait.max.x + 12.0);
    if let Some(clock) = session.clock() {
        let dial = inner.with_min_x(inner.max.x - inner.height() * 1.2 - 48.0);
        show_clock(ui, view, dial, clock, side);
        text.max.x = dial.min.x - GAP;
    }
    let (name, detail) = name_and_detail(view, side);
    let taken = session.line().captures(side, session.viewed());
    let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
    let beside_name = session.clock().is_none();
    let room = if beside_name && !taken.is_empty() { upper.with_max_x(upper.max.x - 72.0) } else { upper };
    let name_end = widgets::label(ui, room, Align2::LEFT_CENTER, &name, theme::bold(17.0), colors.text).max.x;
    // Beside a clock, the captures take the place of the second line.
    if beside_name || taken.is_empty() {
        widgets::label(ui, lower, Align2::LEFT_CENTER, &detail, theme::regular(15.0), colors.dim_text);
    }
    if beside_name {
        captures(ui, view, upper.with_min_x(name_end + GAP), side, &taken, Align2::RIGHT_CENTER);
    } else if !taken.is_empty() {
        captures(ui, view, lower.translate(vec2(0.0, 3.0)), side, &taken, Align2::LEFT_CENTER);
    }
}

fn name_and_detail(view: &View, side: Side) -> (String, String) {
    let (record, colour) = (view.session.record(), view.text(chess::side(side)));
    match view.session.opponent() {
        Opponent::Computer { side: own, level } if own == side => {
            let strength = match GameDetails::of(record).rating {
                Some(rating) => say("even-match-brief").number("rating", rating),
                None => chess::with_level(say("opponent-strength"), level),
            };
            (view.text(chess::with_level(say("level-name"), level)), view.text(strength))
        }
        Opponent::Engine { side: own } | Opponent::Remote { side: own } if own == side => (
            GameDetails::of(record)
                .names
                .get(side)
                .map_or_else(|| view.text(say("player-opponent")), str::to_owned),
            colour,
        ),
        Opponent::Computer { .. } | Opponent::Engine { .. } | Opponent::Remote { .. } => (
            GameDetails::of(record)
                .names
                .get(side)
                .map_or_else(|| view.text(say("player-you")), str::to_owned),
            colour,
        ),
        Opponent::Friend => match player_name(record, side) {
            Some(name) => (name.to_owned(), colour),
            None => (colour, view.text(say("player-side").with("side", side_key(side)))),
        },
    }
}

fn show_clock(ui: &Ui, view: &View, rect: Rect, clock: &Clock, side: Side) {
    let colors = theme::of(ui);
    let (fill, ink) = match (clock.running == Some(side), clock.is_low(side)) {
        (true, true) => (theme::ALARM, Color32::WHITE),
        (true, false) => (colors.accent, colors.on_accent),
        (false, true) => (colors.failure_panel, colors.failure),
        (false, false) => (colors.raised, colors.dim_text),
    };
    ui.painter().rect_filled(rect, 8.0, fill);
    let digits = clock.digits(side);
    let size = rect.width() * if digits.len() > 5 { 0.22 } else { 0.27 };
    widgets::line(ui, rect.shrink(2.0), Align2::CENTER_CENTER, &digits, theme::bold(size.round()), ink);
    let spoken = say("clock-spoken").nest("side", chess::side(side)).with("time", digits);
    widgets::describe(ui, rect, &view.text(spoken));
}

/// The pieces that a side has taken, and then its lead in material.
fn captures(ui: &Ui, view: &View, rect: Rect, side: Side, taken: &[Piece], align: Align2) {
    const SIZE: f32 = 20.0;
    let (colors, lead) = (theme::of(ui), chess_coach::material::lead(view.session.shown(), side));
    let lead = if lead > 0 { view.text(say("material-lead").number("lead", lead)) } else { String::new() };
    let lead_width = lead.len() as f32 * 9.0 + if lead.is_empty() { 0.0 } else { 6.0 };
    // Pieces of one kind overlap, and all close up when there is no room.
    let steps: Vec<f32> = taken.windows(2).map(|pair| if pair[0] == pair[1] { 7.0 } else { 16.0 }).collect();
    let span: f32 = steps.iter().sum();
    let squeeze = ((rect.width() - lead_width - SIZE - 4.0) / span.max(1.0)).clamp(0.0, 1.0);
    let whole =
        align.align_size_within_rect(vec2(span * squeeze + SIZE + 4.0 + lead_width, SIZE + 2.0), rect);
    let (tray, number) = whole.split_left_right_at_x(whole.max.x - lead_width);
    if !lead.is_empty() {
        widgets::label(ui, number, Align2::RIGHT_CENTER, &lead, theme::regular(15.0), colors.dim_text);
    }
    if !taken.is_empty() {
        ui.painter().rect_filled(tray, 6.0, colors.tray);
    }
    let mut left = tray.min.x + 2.0;
    for (&piece, step) in taken.iter().zip(steps.iter().chain(&[0.0])) {
        widgets::piece(
            ui,
            Rect::from_min_size(pos2(left.round(), tray.min.y + 1.0), vec2(SIZE, SIZE)),
            piece,
        );
        left += step * squeeze;
    }
}
