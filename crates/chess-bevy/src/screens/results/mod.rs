//! The Records screen.

mod graph;
mod table;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_store::results::{Against, Entry, Mark, Results, Score, Totals};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Screen,
        settings::Mode,
        storage::Stored,
        text::{Phrase, chess, say},
    },
    ui::{
        Action, AddView, View,
        kit::widgets::{self, Fill, columns, cut_bottom, cut_top},
        theme::{self, GAP},
    },
};

const CHOOSER_WIDTH: f32 = 420.0;
const TABLE_WIDTH: f32 = 400.0;
const LINE_HEIGHT: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Results, show);
}

/// `chosen` is a place among the players, and the count of results when it was chosen: after
/// another game, whoever played it is shown.
fn show(mut view: View, results: Res<Stored<Results>>, mut chosen: Local<(usize, usize)>) {
    let ui = &mut view.root("records");
    let rest = view.page_header(ui, &view.text(say("records")), CHOOSER_WIDTH + GAP);
    let players = results.players();
    if chosen.1 != results.entries.len() || chosen.0 >= players.len() {
        *chosen = (0, results.entries.len());
    }
    chooser(ui, &view, &players, &mut chosen.0);
    let totals = results.totals(players.get(chosen.0).unwrap_or(&""));

    let (left, right) = rest.split_left_right_at_x(rest.min.x + TABLE_WIDTH);
    table::show(ui, left, &view, &totals);
    let mut rest = right.with_min_x(right.min.x + GAP);
    let graph_height = (rest.height() * 0.3).min(240.0);
    graph::show(ui, cut_top(&mut rest, graph_height, GAP), &view, &totals.ratings());
    for pair in bests(&view, &totals).chunks(2) {
        for ((name, value), rect) in pair.iter().zip(columns::<2>(cut_top(&mut rest, 58.0, GAP), GAP)) {
            tile(ui, rect, &view.strings.get(name), value);
        }
    }
    let (level, place) = (totals.next_level(), cut_bottom(&mut rest, 60.0, GAP));
    latest(ui, rest, &view, &totals);
    if view.button(chess::with_level(say("records-next"), level)).fill(Fill::Accent).show(ui, place).clicked()
    {
        view.settings.new_game.set_level(level);
        if let Some(name) = players.get(chosen.0) {
            view.settings.new_game.name = (*name).to_owned();
        }
        view.send(Action::NewGame(Some(Mode::Computer)));
    }
}

fn chooser(ui: &Ui, view: &View, players: &[&str], chosen: &mut usize) {
    let corner = view.layout.panel.right_top();
    let rect = Rect::from_two_pos(corner, corner + vec2(-CHOOSER_WIDTH, 44.0));
    let middle = rect.shrink2(vec2(52.0, 0.0));
    widgets::card(ui, rect);
    if players.len() > 1 {
        for (label, icon, place, step) in [
            (
                say("records-previous"),
                icon::CARET_LEFT,
                rect.with_max_x(middle.min.x - 4.0),
                players.len() - 1,
            ),
            (say("records-following"), icon::CARET_RIGHT, rect.with_min_x(middle.max.x + 4.0), 1),
        ] {
            if view.button(label).icon(icon).show(ui, place).clicked() {
                *chosen = (*chosen + step) % players.len();
            }
        }
    }
    let name = players.get(*chosen).filter(|name| !name.is_empty());
    let name = name.map_or_else(|| view.text(say("player-you")), |name| (*name).to_owned());
    widgets::line(ui, middle, Align2::CENTER_CENTER, &name, theme::bold(18.0), theme::of(ui).text);
    widgets::announce(ui, middle, "player", &name);
}

fn bests(view: &View, totals: &Totals) -> [(Phrase, String); 4] {
    let worded = |phrase: Option<Phrase>| phrase.map_or("–".to_owned(), |phrase| view.text(phrase));
    let best = totals.best_level_beaten().map(|level| say("level-short").number("level", level.number()));
    let fastest = totals.fastest_win().and_then(|entry| {
        Some(
            say("records-fastest-value")
                .number("count", entry.moves)
                .number("level", entry.level()?.number()),
        )
    });
    let (streak, longest) = totals.streaks();
    [
        (say("records-best"), worded(best)),
        (say("records-fastest"), worded(fastest)),
        (say("records-streak"), streak.to_string()),
        (say("records-longest"), longest.to_string()),
    ]
}

fn tile(ui: &Ui, rect: Rect, name: &str, value: &str) {
    let colors = theme::of(ui);
    widgets::card(ui, rect);
    widgets::two_lines(
        ui,
        rect.shrink2(vec2(14.0, 0.0)),
        (value, 18.0),
        name,
        [colors.text, colors.dim_text],
    );
    widgets::describe(ui, rect, &format!("{name}: {value}"));
}

/// As many of the latest games as there is room for.
fn latest(ui: &Ui, rect: Rect, view: &View, totals: &Totals) {
    let colors = theme::of(ui);
    widgets::card(ui, rect);
    let mut rest = rect.shrink2(vec2(14.0, 8.0));
    if totals.0.is_empty() {
        return widgets::paragraph(ui, rest, &view.text(say("records-empty")));
    }
    for entry in totals.0.iter().rev().take((rest.height() / LINE_HEIGHT) as usize) {
        let line = cut_top(&mut rest, LINE_HEIGHT, 0.0);
        let note = match entry.mark {
            Some(Mark::Aided) => view.text(say("mark-aided")),
            Some(Mark::SetUp) => view.text(say("mark-set-up")),
            None => entry.date.clone(),
        };
        let note =
            widgets::label(ui, line, Align2::RIGHT_CENTER, &note, theme::regular(15.0), colors.dim_text);
        let line = line.with_max_x(note.min.x - GAP);
        widgets::label(
            ui,
            line,
            Align2::LEFT_CENTER,
            &headline(view, entry),
            theme::regular(15.0),
            colors.text,
        );
    }
}

fn headline(view: &View, entry: &Entry) -> String {
    let score = view.text(match entry.score {
        Score::Win => say("score-win"),
        Score::Draw => say("score-draw"),
        Score::Loss => say("score-loss"),
    });
    match &entry.against {
        Against::Computer { level, .. } => {
            format!("{score} · {}", view.text(say("level-short").number("level", *level)))
        }
        Against::Person { name } if name.is_empty() => score,
        Against::Person { name } => format!("{score} · {name}"),
    }
}
