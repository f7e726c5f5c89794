//! The panel beside the board.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use chess_core::{Color as Side, Piece, PieceKind};

use super::{
    Action, MoveBox, View, more_menu,
    move_list::{self, Followed},
    theme::{self, GAP},
    widgets::{self, Banner, columns, cut_bottom, cut_top},
};
use crate::{
    session::{GameCommand, Opponent, material_lead},
    storage::player_name,
    text::{chess, say},
};

pub(super) fn show(mut view: View, mut move_box: ResMut<MoveBox>, mut followed: Local<Followed>) -> Result {
    let ui = &mut view.root("game")?;
    let mut rest = view.layout.panel;
    let (card_height, button_height) = if rest.height() >= 680.0 { (84.0, 48.0) } else { (60.0, 38.0) };
    let bottom = view.session.bottom();
    player(ui, &view, cut_top(&mut rest, card_height, GAP), !bottom);
    player(ui, &view, cut_bottom(&mut rest, card_height, GAP), bottom);
    buttons(ui, &mut view, cut_bottom(&mut rest, button_height, GAP));
    view.notices(ui, &mut rest);
    result_or_offer(ui, &mut view, &mut rest, button_height);
    move_list::show(ui, &mut view, rest, &mut move_box, &mut followed);
    Ok(())
}

fn player(ui: &Ui, view: &View, rect: Rect, side: Side) {
    let session = &view.session;
    widgets::card(ui, rect);
    let inner = rect.shrink((rect.height() / 6.0).floor());
    let portrait = inner.with_max_x(inner.min.x + inner.height());
    let ground = if side == Side::White { theme::DARK_SQUARE } else { theme::LIGHT_SQUARE };
    ui.painter().rect_filled(portrait, 8.0, ground);
    widgets::piece(ui, portrait.shrink(2.0), Piece::new(side, PieceKind::King));
    if session.ongoing().is_some() && session.shown().turn() == side {
        let bar = Rect::from_center_size(pos2(rect.min.x + 2.0, rect.center().y), vec2(4.0, inner.height()));
        ui.painter().rect_filled(bar, 2.0, theme::ACCENT);
    }

    let colour = view.text(chess::side(side));
    let (name, detail) = match session.opponent() {
        Opponent::Computer { side: own, level } if own == side => {
            (view.text(say("player-computer")), view.text(chess::with_level(say("level-titled"), level)))
        }
        Opponent::Computer { .. } => (view.text(say("player-you")), colour),
        Opponent::Friend => match player_name(session.record(), side).filter(|name| *name != colour) {
            Some(name) => (name.to_owned(), colour),
            None => (colour, view.text(say("player-side").with("side", chess::side_key(side)))),
        },
    };
    let text = inner.with_min_x(portrait.max.x + 12.0);
    let (upper, lower) = text.split_top_bottom_at_fraction(0.5);
    let name_end = widgets::line(
        ui,
        upper.with_max_x(upper.max.x - 72.0),
        Align2::LEFT_CENTER,
        &name,
        theme::bold(17.0),
        theme::TEXT,
    )
    .max
    .x;
    widgets::line(ui, lower, Align2::LEFT_CENTER, &detail, theme::regular(15.0), theme::DIM_TEXT);
    captures(ui, view, upper.with_min_x(name_end + GAP), side);
}

/// The pieces that a side has taken, and its lead in material.
fn captures(ui: &Ui, view: &View, mut rect: Rect, side: Side) {
    const SIZE: f32 = 22.0;
    let lead = material_lead(view.session.shown(), side);
    if lead > 0 {
        let text = view.text(say("material-lead").number("lead", lead));
        rect.max.x =
            widgets::line(ui, rect, Align2::RIGHT_CENTER, &text, theme::regular(15.0), theme::DIM_TEXT).min.x
                - 6.0;
    }
    let taken = view.session.line().captures(side, view.session.viewed());
    if taken.is_empty() {
        return;
    }
    // Pieces of one kind overlap, and all close up when there is no room.
    let steps: Vec<f32> = taken.windows(2).map(|pair| if pair[0] == pair[1] { 7.0 } else { 17.0 }).collect();
    let span: f32 = steps.iter().sum();
    let squeeze = ((rect.width() - SIZE - 4.0) / span.max(1.0)).clamp(0.0, 1.0);
    let mut left = rect.max.x - 2.0 - SIZE - span * squeeze;
    let tray =
        Rect::from_x_y_ranges(left - 2.0..=rect.max.x, rect.center().y - 12.0..=rect.center().y + 12.0);
    // Black pieces would be lost on the panel.
    ui.painter().rect_filled(tray, 6.0, theme::DIM_TEXT);
    for (&piece, step) in taken.iter().zip(steps.iter().chain(&[0.0])) {
        widgets::piece(
            ui,
            Rect::from_min_size(pos2(left.round(), tray.min.y + 1.0), vec2(SIZE, SIZE)),
            piece,
        );
        left += step * squeeze;
    }
}

fn buttons(ui: &Ui, view: &mut View, rect: Rect) {
    let [undo, flip, menu, more] = columns(rect, 8.0);
    if view.button(say("undo")).enabled(view.session.can_undo()).show(ui, undo).clicked() {
        view.send(GameCommand::Undo);
    }
    if view.button(say("flip")).show(ui, flip).clicked() {
        view.send(GameCommand::Flip);
    }
    if view.button(say("menu")).show(ui, menu).clicked() {
        view.act(Action::Menu);
    }
    let more = view.button(say("more")).show(ui, more);
    more_menu::show(view, &more);
}

fn result_or_offer(ui: &Ui, view: &mut View, rest: &mut Rect, button_height: f32) {
    let opponent = view.session.opponent();
    let phrase = if let Some(outcome) = view.session.line().outcome {
        // When there is little room, a notice needs it more; Restart is also under More.
        let has_room = rest.height() > 290.0 && !view.session.is_view_only();
        if has_room
            && view
                .button(say("play-again"))
                .fill(theme::ACCENT)
                .show(ui, cut_bottom(rest, button_height, GAP))
                .clicked()
        {
            view.send(GameCommand::Restart);
        }
        chess::outcome(outcome, opponent.person_side())
    } else if let (Some(side), Opponent::Friend) = (view.session.draw_offer(), opponent) {
        let [decline, accept] = columns(cut_bottom(rest, button_height, GAP), 8.0);
        for (label, rect, accepts) in
            [(say("draw-decline"), decline, false), (say("draw-accept"), accept, true)]
        {
            if view
                .button(label)
                .fill(if accepts { theme::ACCENT } else { theme::RAISED })
                .show(ui, rect)
                .clicked()
            {
                view.send(GameCommand::AnswerDraw { revision: view.session.revision(), accepts });
            }
        }
        say("draw-offered").with("side", chess::side_key(side))
    } else {
        return;
    };
    let colors = [theme::ACCENT_PANEL, theme::ACCENT.lerp_to_gamma(theme::TEXT, 0.4)];
    Banner::new(ui, &view.strings, &phrase, rest.width(), colors).show_at_bottom(ui, rest);
}
