//! The player's repertoires, and the ways to begin one.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{self, Align2, Rect, Ui, Vec2, vec2};
use chess_coach::{after, repertoire::Repertoire};
use chess_core::{Color as Side, Position};
use chess_text::side_key;
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::text::{Phrase, say},
    player::{
        repertoires::{DrillCommand, LineCommand, RepertoireCommand, Repertoires, Transfers},
        today,
    },
    ui::{
        FilePrompt, View,
        kit::{
            diagram::Diagram,
            paragraphs::Paragraphs,
            rows,
            tile::{Picture, Tile},
            widgets::{self, Fill, columns, cut_top},
        },
        theme::{self, GAP, Tint},
    },
};

const CARD_HEIGHT: f32 = 136.0;
const BUTTONS_WIDTH: f32 = 220.0;
/// The picture on a card is of the main line after this many half-moves.
const PICTURED: usize = 6;

pub(super) fn show(mut view: View, transfers: Res<Transfers>, mut prompt: ResMut<FilePrompt>) {
    let ui = &mut view.root("repertoires");
    let mut rest = view.page_header(ui, &view.text(say("repertoires")), 0.0);
    let [white, black, import] = columns(cut_top(&mut rest, 68.0, 16.0), GAP);
    for (side, rect) in [(Side::White, white), (Side::Black, black)] {
        if way_to_begin(
            ui,
            &view,
            rect,
            icon::PLUS_CIRCLE,
            say("repertoire-new").with("side", side_key(side)),
        ) {
            view.send(RepertoireCommand::New(side));
        }
    }
    if way_to_begin(ui, &view, import, icon::FOLDER_OPEN, say("repertoire-import")) {
        parts::ask_to_import(&mut prompt, &view, None);
    }
    parts::import_progress(ui, &mut view, &mut rest, &transfers);
    view.notices(ui, &mut rest);
    if view.repertoires.is_empty() {
        return introduction(ui, &view, rest);
    }
    let all = Res::clone(&view.repertoires);
    let all: &Repertoires = &all;
    rows::list(ui, rest, egui::Id::new("repertoires"), (all.len(), CARD_HEIGHT), |ui, rect, index| {
        card(ui, &mut view, rect, &all[index]);
    });
}

fn way_to_begin(ui: &Ui, view: &View, rect: Rect, icon: &'static str, phrase: Phrase) -> bool {
    let (picture, detail) = (Picture::Icon(icon, Some(Tint::Violet)), view.strings.detail(&phrase));
    Tile { picture, title: view.text(phrase), detail: detail.unwrap_or_default() }.show(ui, rect).clicked()
}

fn introduction(ui: &Ui, view: &View, mut rest: Rect) {
    let colors = theme::of(ui);
    let mut words = Paragraphs::new(rest.width());
    let phrase = say("repertoires-empty");
    words.add(ui, view.strings.get(&phrase), theme::bold(19.0), colors.text);
    words.add(ui, view.strings.detail(&phrase).unwrap_or_default(), theme::regular(16.0), colors.dim_text);
    let place = cut_top(&mut rest, words.height(), 0.0);
    words.show(ui, place, colors.background, "introduction");
}

fn card(ui: &Ui, view: &mut View, rect: Rect, repertoire: &Repertoire) {
    let (colors, id, name, today) = (theme::of(ui), repertoire.id, repertoire.name(), today());
    widgets::card(ui, rect);
    let board = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(CARD_HEIGHT - 16.0), rect.shrink(8.0));
    let main_move = |position: Position, _| {
        repertoire.branches(&position).first().map_or(position, |branch| after(&position, branch.mv))
    };
    let position = (0..PICTURED).fold(Position::new(), main_move);
    Diagram { rect: board, bottom: repertoire.side(), colors: view.board_colors() }
        .show(ui, |square| position.piece_at(square));

    let inside = rect.shrink2(vec2(16.0, 18.0)).with_min_x(board.max.x + 18.0);
    let (words, mut buttons) = inside.split_left_right_at_x(inside.max.x - BUTTONS_WIDTH);
    let mut words = words.with_max_x(words.max.x - 24.0);
    widgets::label(
        ui,
        cut_top(&mut words, 28.0, 2.0),
        Align2::LEFT_CENTER,
        name,
        theme::bold(20.0),
        colors.text,
    );
    let (size, learnt, due) = (repertoire.size(), repertoire.learnt(), repertoire.due(today));
    let counts = say("repertoire-counts").with("side", side_key(repertoire.side()));
    let counts = view.text(counts.number("count", size).number("learnt", learnt));
    let mut line = |text: &str, ink| {
        let place = cut_top(&mut words, 22.0, 2.0);
        widgets::label(ui, place, Align2::LEFT_CENTER, text, theme::regular(15.0), ink);
    };
    line(&counts, colors.dim_text);
    match repertoire.days_to_wait(today) {
        None => line(&view.text(say("repertoire-blank")), colors.dim_text),
        Some(0) if learnt == 0 => {
            line(&view.text(say("repertoire-to-learn").number("count", due)), colors.accent_text);
        }
        Some(0) => line(&view.text(say("repertoire-due").number("count", due)), colors.accent_text),
        Some(days) => line(&view.text(say("drill-next").number("days", days)), colors.dim_text),
    }
    let track = words.with_min_y(words.max.y - 8.0);
    widgets::meter(ui, track, learnt as f32 / size.max(1) as f32, 4.0, colors.raised);

    let named = |label: Phrase| {
        let spoken = format!("{}: {name}", view.strings.get(&label));
        view.button(label).named(spoken)
    };
    let drill = match due {
        0 => named(say("drill-all")).enabled(size > 0),
        _ if learnt == 0 => named(say("drill-learn")).fill(Fill::Accent),
        _ => named(say("drill-begin")).fill(Fill::Accent),
    };
    let edit = named(say("repertoire-edit")).id(("edit", id));
    if drill.id(("drill", id)).show(ui, cut_top(&mut buttons, 46.0, 8.0)).clicked() {
        view.send(if due > 0 { DrillCommand::Due(Some(id)) } else { DrillCommand::From(id, Box::default()) });
    }
    if edit.show(ui, buttons).clicked() {
        view.send(LineCommand::Open(id, Vec::new()));
    }
}
