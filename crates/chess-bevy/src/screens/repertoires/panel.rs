//! The panel beside the repertoire on the board.

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use chess_coach::{PlayedLine, repertoire::Repertoire};
use egui_phosphor::regular as icon;

use super::{details, gaps, moves, parts};
use crate::{
    base::text::say,
    game::BoardCommand,
    player::repertoires::{DrillCommand, RepertoireEditor, Transfers},
    ui::{
        FilePrompt, MoveBox, View,
        kit::{
            controls,
            widgets::{self, cut_bottom, cut_top},
        },
        more_menu, move_controls,
        theme::GAP,
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Moves,
    Gaps,
    Details,
}

#[derive(Default)]
pub(super) struct Page {
    /// The repertoire for which the tab was chosen.
    id: u32,
    tab: Tab,
    name: String,
}

pub(super) fn show(
    mut view: View,
    (editor, transfers): (Res<RepertoireEditor>, Res<Transfers>),
    (mut move_box, mut prompt): (ResMut<MoveBox>, ResMut<FilePrompt>),
    mut page: Local<Page>,
) {
    let all = Res::clone(&view.repertoires);
    let Some(repertoire) = all.with_id(editor.id()) else { return };
    if page.id != repertoire.id {
        *page = Page { id: repertoire.id, ..Page::default() };
    }
    let (ui, mut rest, line) = (&mut view.root("repertoire"), view.layout.panel, editor.line());
    let corner = parts::header(ui, &mut view, &mut rest, repertoire.name());
    let undo = view.button(say("analysis-undo").with("modifier", more_menu::MODIFIER));
    if undo.icon(icon::ARROW_U_UP_LEFT).enabled(editor.can_undo()).show(ui, corner).clicked() {
        view.send(BoardCommand::Undo);
    }
    let tabs = [
        (Tab::Moves, say("repertoire-moves")),
        (Tab::Gaps, say("repertoire-gaps")),
        (Tab::Details, say("more")),
    ];
    let tabs = tabs.map(|(tab, label)| (tab, view.text(label)));
    controls::choice(ui, cut_top(&mut rest, controls::HEIGHT, GAP), "tab", &tabs, &mut page.tab);

    let ways = (!line.moves.is_empty(), editor.next_move(repertoire).is_some());
    move_controls::navigation_and_typing(
        ui,
        &mut view,
        cut_bottom(&mut rest, 36.0, 6.0),
        ways,
        &mut move_box,
    );
    move_controls::wheel(ui, &mut view);
    if move_box.is_open {
        move_controls::field(ui, cut_bottom(&mut rest, controls::HEIGHT, GAP), &view, &mut move_box);
    } else if page.tab == Tab::Moves {
        ways_on(ui, &mut view, cut_bottom(&mut rest, controls::HEIGHT, GAP), repertoire, &line);
    }
    parts::import_progress(ui, &mut view, &mut rest, &transfers);
    view.notices(ui, &mut rest);
    match page.tab {
        Tab::Moves => moves::show(ui, &mut view, rest, repertoire, &editor),
        Tab::Gaps if gaps::show(ui, &mut view, rest, repertoire, editor.coverage()) => page.tab = Tab::Moves,
        Tab::Gaps => {}
        Tab::Details => details::show(ui, &mut view, rest, repertoire, &mut page.name, &mut prompt),
    }
}

/// A drill, or a game, from the position shown.
fn ways_on(ui: &Ui, view: &mut View, rect: Rect, repertoire: &Repertoire, line: &PlayedLine) {
    let position = line.positions[line.moves.len()];
    let buttons = vec![
        view.button(say("drill-from-here")).enabled(!repertoire.branches(&position).is_empty()),
        view.button(say("repertoire-play-on")).enabled(parts::can_play_on(&position)),
    ];
    let row = widgets::button_row(ui, rect, controls::GAP, buttons);
    if row[0].clicked() {
        view.send(DrillCommand::From(repertoire.id, Box::new(position)));
    }
    parts::opponents_menu(view, &row[1], &line.moves, repertoire.side());
}
