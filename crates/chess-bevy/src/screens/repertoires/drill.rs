//! The panel beside a drill.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Rect, Ui};
use chess_coach::{
    repertoire::{Asked, Drill},
    review::write_line,
};
use chess_core::Move;
use chess_text::side_key;
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::{
        Go,
        text::{Phrase, say},
    },
    player::{
        repertoires::{DrillBoard, DrillCommand, LineCommand, Phase},
        today,
    },
    ui::{
        MoveBox, View,
        kit::{
            controls,
            widgets::{self, Banner, Fill, cut_bottom, cut_top},
        },
        move_controls,
        theme::{self, GAP},
    },
};

pub(super) fn show(mut view: View, drill_board: Res<DrillBoard>, mut move_box: ResMut<MoveBox>) {
    let Some(asked) = drill_board.drill.asked() else { return };
    let (ui, mut rest) = (&mut view.root("drill"), view.layout.panel);
    let name = view.repertoires.with_id(asked.repertoire).map(|it| it.name().to_owned()).unwrap_or_default();
    let corner = parts::header(ui, &mut view, &mut rest, &name);
    // Until the first try is over, the repertoire would give the move away.
    let edit =
        view.button(say("repertoire-edit")).icon(icon::TREE_STRUCTURE).enabled(asked.first_try.is_some());
    if edit.show(ui, corner).clicked() {
        view.send(LineCommand::Open(asked.repertoire, asked.line.moves.clone()));
    }
    progress(ui, &view, cut_top(&mut rest, 36.0, GAP), &drill_board.drill);
    buttons(ui, &mut view, cut_bottom(&mut rest, 42.0, GAP), &drill_board, asked);
    if move_box.is_open {
        move_controls::field(ui, cut_bottom(&mut rest, controls::HEIGHT, GAP), &view, &mut move_box);
    }
    view.notices(ui, &mut rest);

    let (phrase, tones) = remark(ui, &view, &drill_board, asked);
    let banner = Banner::new(ui, &view.strings, &phrase, rest.width(), tones);
    if banner.height() <= rest.height() {
        let mut place = cut_top(&mut rest, banner.height(), GAP);
        banner.show_at_bottom(ui, &mut place, "remark");
    }
    let card = parts::line_card(ui, &view, rest.width(), &asked.line, drill_board.plies());
    if card.height() <= rest.height() {
        let place = cut_top(&mut rest, card.height(), GAP);
        card.show(ui, place, theme::of(ui).panel, "line");
    }
}

/// A band that fills with the first tries, green or red.
fn progress(ui: &Ui, view: &View, mut rect: Rect, drill: &Drill) {
    let (colors, track) = (theme::of(ui), cut_bottom(&mut rect, 8.0, 2.0));
    let count = say("drill-progress").number("done", drill.results().len()).number("count", drill.total());
    widgets::label(ui, rect, Align2::LEFT_CENTER, &view.text(count), theme::regular(15.0), colors.dim_text);
    let gap = if drill.total() <= 40 { 2.0 } else { 0.0 };
    for (index, cell) in widgets::split(track, drill.total(), gap).enumerate() {
        let ink =
            drill.results().get(index).map(|&is_right| if is_right { colors.accent } else { colors.failure });
        ui.painter().rect_filled(cell, gap, ink.unwrap_or(colors.raised));
    }
}

fn remark(ui: &Ui, view: &View, drill_board: &DrillBoard, asked: &Asked) -> (Phrase, [Color32; 2]) {
    let colors = theme::of(ui);
    let (good, bad) = ([colors.accent_panel, colors.accent_text], [colors.refusal_panel, colors.refusal]);
    let write = |mv: Move| write_line(asked.position(), &[mv], view.notation()).replace(' ', "\u{a0}");
    let answer = write(asked.answers[0]);
    match (drill_board.phase, asked.first_try, drill_board.wrong) {
        (Phase::Done, ..) => {
            let days = view.repertoires.iter().filter_map(|it| it.days_to_wait(today())).min().unwrap_or(0);
            let results = drill_board.drill.results();
            let right = results.iter().filter(|&&is_right| is_right).count();
            let phrase = say("drill-done").number("right", right).number("count", results.len());
            (phrase.nest("next", say("drill-next").number("days", days)), good)
        }
        (Phase::Answered, ..) if drill_board.comment.is_empty() => (say("drill-right"), good),
        (Phase::Answered, ..) => {
            (say("drill-comment").with("text", parts::shortened(&drill_board.comment, 400)), good)
        }
        (_, Some(_), Some(wrong)) => {
            (say("drill-wrong").with("played", write(wrong)).with("move", answer), bad)
        }
        (_, Some(_), None) => (say("drill-shown").with("move", answer), bad),
        _ if asked.is_repeat => (say("drill-again"), [colors.panel, colors.text]),
        _ => (say("drill-ask").with("side", side_key(asked.position().turn())), [colors.panel, colors.text]),
    }
}

fn buttons(ui: &Ui, view: &mut View, rect: Rect, drill_board: &DrillBoard, asked: &Asked) {
    let shown = &asked.line.positions[drill_board.plies()];
    let can_play_on = drill_board.phase != Phase::Replying && parts::can_play_on(shown);
    let (main, command) = match drill_board.phase {
        Phase::Done => (view.button(say("drill-finish")).fill(Fill::Accent), None),
        Phase::Answered if !drill_board.comment.is_empty() => {
            (view.button(say("drill-go-on")).fill(Fill::Accent), Some(DrillCommand::Next))
        }
        phase => {
            let can_reveal = phase == Phase::Asking && asked.first_try.is_none();
            (view.button(say("drill-reveal")).enabled(can_reveal), Some(DrillCommand::Reveal))
        }
    };
    let buttons = vec![view.button(say("repertoire-play-on")).enabled(can_play_on), main.id("onward")];
    let row = widgets::button_row(ui, rect, controls::GAP, buttons);
    parts::opponents_menu(view, &row[0], &asked.line.moves[..drill_board.plies()], asked.position().turn());
    match command {
        Some(command) if row[1].clicked() => view.send(command),
        None if row[1].clicked() => view.send(Go::Back),
        _ => {}
    }
}
