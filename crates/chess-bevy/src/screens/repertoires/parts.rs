//! What the repertoires' screens share.

use bevy_egui::egui::{self, Align2, Rect, Response, Ui};
use chess_ai::Level;
use chess_coach::{PlayedLine, review::write_line};
use chess_core::{Color as Side, Move, Position};
use chess_store::{game_setup::Opponent, games::Source};

use crate::{
    base::{
        opening::OpeningName,
        text::{chess, say},
    },
    game::session::{GameCommand, NewGame},
    player::repertoires::{RepertoireCommand, Transfers},
    ui::{
        FileKind, FilePrompt, View,
        kit::{
            controls,
            paragraphs::Paragraphs,
            widgets::{self, cut_bottom, cut_top},
        },
        more_menu, theme,
    },
};

/// Back and a title, off the top of a side panel. Returns the place of a button at its end.
pub fn header(ui: &Ui, view: &mut View, rest: &mut Rect, title: &str) -> Rect {
    let row = cut_top(rest, controls::HEIGHT, theme::GAP);
    view.back_arrow(ui, row.with_max_x(row.min.x + 42.0));
    let middle = row.shrink2(egui::vec2(52.0, 0.0));
    let size = if widgets::width_of(ui, title, theme::bold(19.0)) <= middle.width() { 19.0 } else { 16.0 };
    widgets::label(ui, middle, Align2::LEFT_CENTER, title, theme::bold(size), theme::of(ui).text);
    row.with_min_x(row.max.x - 42.0)
}

/// The last half-moves, at most so many, of those that a line has up to `end`.
pub fn tail(view: &View, line: &PlayedLine, end: usize, most: usize) -> String {
    let first = end.saturating_sub(most).next_multiple_of(2).min(end);
    let written = write_line(&line.positions[first], &line.moves[first..end], view.notation());
    format!("{}{}", if first > 0 { "… " } else { "" }, written.replace(". ", ".\u{a0}"))
}

/// The opening's name and the moves that are on the board.
pub fn line_card(ui: &Ui, view: &View, width: f32, line: &PlayedLine, plies: usize) -> Paragraphs {
    let (colors, mut words) = (theme::of(ui), Paragraphs::new(width));
    let name = OpeningName::reached_in(&line.positions[..=plies]).map(|it| it.family(&view.strings));
    let unnamed = if plies == 0 { say("repertoire-start") } else { say("repertoire-unnamed") };
    words.add(ui, name.unwrap_or_else(|| view.text(unnamed)), theme::bold(16.0), colors.text);
    if plies > 0 {
        words.add(ui, tail(view, line, plies, 12), theme::regular(15.0), colors.dim_text);
    }
    words
}

/// The beginning of a comment, if it is longer than this.
pub fn shortened(words: &str, most: usize) -> String {
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    words.char_indices().nth(most).map_or_else(|| words.clone(), |(end, _)| format!("{}…", &words[..end]))
}

pub fn percent(share: f32) -> String {
    if share < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", share * 100.0) }
}

pub fn can_play_on(position: &Position) -> bool {
    !position.legal_moves().is_empty()
}

/// The opponents, any of whom takes the other side of a game that begins with these moves.
pub fn opponents_menu(view: &mut View, button: &Response, moves: &[Move], side: Side) {
    more_menu::popup(button, egui::RectAlign::TOP_END, |ui| {
        for level in Level::all() {
            let strength = view.text(chess::with_level(say("opponent-strength-brief"), level));
            if more_menu::entry(ui, view, chess::with_level(say("level-name"), level), &strength) {
                let opponent = Opponent::Computer { side: !side, level };
                let clock = view.settings.new_game.clock;
                let game = NewGame { opening: moves.to_vec(), opponent, clock, ..NewGame::default() };
                view.send(GameCommand::Start(game));
            }
        }
    });
}

pub fn ask_to_import(prompt: &mut FilePrompt, view: &View, id: Option<u32>) {
    prompt.ask_to_open(say("repertoire-import-title"), FileKind::Games, &view.strings, move |path| {
        RepertoireCommand::Import(Source::File(path), id)
    });
}

/// While an import runs, its progress takes a place off the bottom of `rest`.
pub fn import_progress(ui: &Ui, view: &mut View, rest: &mut Rect, transfers: &Transfers) {
    let Some(share) = transfers.import_progress() else { return };
    let (place, label) = (cut_bottom(rest, 52.0, theme::GAP), view.text(say("file-reading")));
    if widgets::progress(ui, place, &label, share, view.button(say("cancel")).id("stop import")) {
        view.send(RepertoireCommand::CancelImport);
    }
}
