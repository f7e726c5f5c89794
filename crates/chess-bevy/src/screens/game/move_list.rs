//! The card with the state of the game, the moves, the move box and the buttons that walk the game.

use bevy_egui::{
    egui,
    egui::{Align2, Rect, Ui, vec2},
};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use super::{opening_line, opening_line::OpeningLine};
use crate::{
    base::text::{Phrase, chess, say},
    board::Selection,
    game::{Seek, session::GameCommand},
    ui::{
        MoveBox, View,
        kit::{
            widgets,
            widgets::{Fill, cut_bottom, cut_top},
        },
        move_columns::{ListedMoves, MoveColumns},
        move_controls, theme,
    },
};

const ROW_HEIGHT: f32 = 32.0;

/// Shows the card and its first line, and returns the space under that.
pub(super) fn header(
    ui: &mut Ui,
    view: &mut View,
    mut rect: Rect,
    selection: Selection,
    move_box: &mut MoveBox,
) -> Option<Rect> {
    if rect.height() < 44.0 {
        return None;
    }
    widgets::card(ui, rect);
    let header = cut_top(&mut rect, 44.0, 0.0);
    let mut label = header.shrink2(vec2(8.0, 6.0));
    let mut next_button = || {
        label.max.x -= 36.0;
        Rect::from_min_size(label.right_top(), vec2(36.0, label.height()))
    };
    let keyboard = view.button(say("move-box-toggle")).icon(icon::KEYBOARD).fill(Fill::Panel);
    move_box.is_open ^= keyboard.selected(move_box.is_open).show(ui, next_button()).clicked();
    if view.session.can_pause() {
        let pause = view.button(say("pause")).icon(icon::PAUSE).fill(Fill::Panel);
        if pause.selected(view.session.is_paused()).show(ui, next_button()).clicked() {
            view.send(GameCommand::Pause);
        }
    }
    // Where an ending or a question leaves no room under this line, the box has the status's place.
    if move_box.is_open && rect.height() < 56.0 {
        move_controls::field(ui, label.expand2(vec2(0.0, 2.0)), view, move_box);
        return None;
    }
    let status = view.text(super::remote::status(view).unwrap_or_else(|| status(view, selection)));
    let colors = theme::of(ui);
    let label = label.with_min_x(label.min.x + 10.0);
    widgets::line(ui, label, Align2::LEFT_CENTER, &status, theme::regular(15.0), colors.dim_text);
    let last_move = view.session.viewed().checked_sub(1).map(|index| spoken_move(view, index) + ". ");
    widgets::announce(ui, label, "status", &(last_move.unwrap_or_default() + &status));
    if rect.height() > 8.0 {
        ui.painter().hline(header.x_range(), header.max.y, egui::Stroke::new(1.0, colors.raised));
    }
    Some(rect)
}

pub(super) fn body(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    opening: &OpeningLine,
    move_box: &mut MoveBox,
    followed: &mut MoveColumns,
) {
    let mut rest = rect.shrink2(vec2(12.0, 8.0));
    rest.max.y -= 4.0;
    if rest.height() > 110.0 || (!move_box.is_open && rest.height() > 70.0) {
        let ways = (view.session.viewed() > 0, !view.session.is_at_end());
        move_controls::navigation(ui, view, cut_bottom(&mut rest, 36.0, 8.0), ways);
    }
    if move_box.is_open {
        move_controls::field(ui, cut_bottom(&mut rest, 36.0, 8.0), view, move_box);
    }
    let is_named = *opening != OpeningLine::Nameless && !view.is_novice();
    if is_named && rest.height() > opening_line::HEIGHT + ROW_HEIGHT + 4.0 {
        let line = cut_top(&mut rest, opening_line::HEIGHT, 4.0);
        opening_line::show(ui, view, line.shrink2(vec2(6.0, 0.0)), opening);
    }
    if view.session.line().moves.is_empty() && view.session.ongoing().is_some() {
        let clock = view.session.clock().map(|_| say("clock-waits"));
        let advice: Vec<_> = [say("no-moves-yet")].into_iter().chain(clock).map(|it| view.text(it)).collect();
        widgets::paragraph(ui, rest.shrink(6.0), &advice.join("\n\n"));
    } else if rest.height() >= ROW_HEIGHT {
        let (session, line) = (&view.session, view.session.line());
        let (viewed, revision) = (session.viewed(), session.revision());
        let listed =
            ListedMoves { positions: &line.positions, moves: &line.moves, grades: &[], viewed, revision };
        if let Some(plies) = followed.show(ui, view, (rest, ROW_HEIGHT), &listed) {
            view.send(GameCommand::Seek(Seek::Ply(plies)));
        }
    }
}

fn status(view: &View, selection: Selection) -> Phrase {
    let session = &view.session;
    let position = session.shown();
    if session.is_view_only() {
        say("status-view-only")
    } else if !session.is_at_end() {
        say("status-earlier")
    } else if let Some(outcome) = session.line().outcome {
        if view.is_novice() {
            say("status-over-plain")
        } else {
            say("status-over").with("result", chess::result_sign(outcome.result()))
        }
    } else if session.is_paused() {
        say("status-paused")
    } else if let Selection::Premoved { from, to } = selection {
        say("status-premove").with("from", from).with("to", to)
    } else if session.interruption().is_some() {
        say("status-paused")
    } else if session.is_computers_turn()
        || session.draw_offer().and(session.opponent().computer_side()).is_some()
    {
        say("status-thinking")
    } else if session.is_opponents_turn() {
        say("network-status-turn")
    } else if session.hint().is_some_and(|hint| hint.mv.is_none()) {
        say("status-hint")
    } else {
        let who = session.opponent().person_side().map_or(side_key(position.turn()), |_| "person");
        if position.is_check() { say("status-check") } else { say("status-turn") }.with("who", who)
    }
}

fn spoken_move(view: &View, index: usize) -> String {
    let line = view.session.line();
    view.text(chess::spoken(&line.positions[index], line.moves[index]))
}
