//! The Progress screen: the results of games, and what their reviews add up to.

mod graph;
mod positions;
mod remedy;
mod table;
mod weak_spots;
mod whose;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_store::results::{Against, Entry, Mark, Results, Score, Totals};
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        settings::Mode,
        storage::{ProfileChanged, Stored, forget},
        text::{Phrase, chess, say},
    },
    player::{
        games::{MyGames, MyGamesCommand},
        review::Backlog,
        weak_spots::{Diagnosis, Player},
    },
    ui::{
        Action, AddView, View,
        kit::{
            controls, widgets,
            widgets::{Fill, columns, cut_bottom, cut_top},
        },
        theme,
        theme::GAP,
    },
};

const CHOOSER_WIDTH: f32 = 420.0;
const TABLE_WIDTH: f32 = 400.0;
const LINE_HEIGHT: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Results, show)
        .add_view(Screen::Positions, positions::show)
        .init_resource::<ProgressTab>()
        .init_resource::<whose::Whose>()
        .add_systems(ProfileChanged, forget::<whose::Whose>)
        .init_resource::<positions::Positions>()
        .add_systems(OnEnter(Screen::Results), |mut commands: MessageWriter<MyGamesCommand>| {
            commands.write(MyGamesCommand::List);
        })
        .add_systems(OnExit(Screen::Results), |mut diagnosis: ResMut<Diagnosis>| diagnosis.player = None);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ProgressTab {
    #[default]
    Results,
    WeakSpots,
}

fn show(
    mut view: View,
    (results, backlog, my_games): (Res<Stored<Results>>, Res<Backlog>, Res<MyGames>),
    (mut tab, mut diagnosis, mut positions): (
        ResMut<ProgressTab>,
        ResMut<Diagnosis>,
        ResMut<positions::Positions>,
    ),
    mut whose: ResMut<whose::Whose>,
) {
    let ui = &mut view.root("records");
    let mut rest = view.page_header(ui, &view.text(say("records")), CHOOSER_WIDTH + GAP);
    let players = whose.follow(&view, &my_games);
    let mut chosen = players.iter().position(|it| *it == whose.player).unwrap_or(0);
    chooser(ui, &view, &players, &mut chosen);
    let player = &players[chosen];
    whose.player.clone_from(player);
    let tabs = [
        (ProgressTab::Results, say("progress-results")),
        (ProgressTab::WeakSpots, say("progress-weak-spots")),
    ];
    let tabs = tabs.map(|(tab, label)| (tab, view.text(label)));
    let row = cut_top(&mut rest, controls::HEIGHT, GAP);
    controls::choice(ui, row.with_max_x(row.min.x + TABLE_WIDTH), "tab", &tabs, &mut *tab);
    view.notices(ui, &mut rest);
    if *tab == ProgressTab::Results {
        let totals = match player {
            Player::Own => results.totals_of(view.in_use.profile()),
            Player::Named(name) => results.totals(name),
        };
        return show_results(ui, &mut view, rest, player, &totals);
    }
    diagnosis.player = Some(player.clone());
    if diagnosis.findings().is_some_and(|it| it.spots.is_none() && it.unreviewed.is_empty()) {
        let others = whose.regulars().map(str::to_owned);
        let others: Vec<_> = others.filter(|name| *player != Player::Named(name.clone())).collect();
        let buttons = others.iter().map(|name| view.button(say("progress-other-player").with("name", name)));
        if !others.is_empty() {
            let row = widgets::button_row(ui, cut_bottom(&mut rest, 44.0, GAP), GAP, buttons.collect());
            if let Some(index) = row.iter().position(|it| it.clicked()) {
                whose.player = Player::Named(others[index].clone());
            }
        }
    }
    let beside_tabs = row.with_min_x(row.min.x + TABLE_WIDTH + GAP);
    if let Some(chosen) = weak_spots::show(ui, &mut view, [beside_tabs, rest], diagnosis.findings(), &backlog)
    {
        *positions = chosen;
        view.send(Go::To(Screen::Positions));
    }
}

fn show_results(ui: &Ui, view: &mut View, rest: Rect, player: &Player, totals: &Totals) {
    let (left, right) = rest.split_left_right_at_x(rest.min.x + TABLE_WIDTH);
    table::show(ui, left, view, totals);
    let mut rest = right.with_min_x(right.min.x + GAP);
    let graph_height = (rest.height() * 0.3).min(240.0);
    graph::show(ui, cut_top(&mut rest, graph_height, GAP), view, &totals.ratings());
    for pair in bests(view, totals).chunks(2) {
        for ((name, value), rect) in pair.iter().zip(columns::<2>(cut_top(&mut rest, 58.0, GAP), GAP)) {
            tile(ui, rect, &view.strings.get(name), value);
        }
    }
    if *player != Player::Own {
        return latest(ui, rest, view, totals);
    }
    let (level, place) = (totals.next_level(), cut_bottom(&mut rest, 60.0, GAP));
    latest(ui, rest, view, totals);
    if view.button(chess::with_level(say("records-next"), level)).fill(Fill::Accent).show(ui, place).clicked()
    {
        view.settings.new_game.set_level(level);
        view.send(Action::NewGame(Some(Mode::Computer)));
    }
}

fn chooser(ui: &Ui, view: &View, players: &[Player], chosen: &mut usize) {
    let rect = view.header_corner(CHOOSER_WIDTH);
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
    let name = match &players[*chosen] {
        Player::Own if view.in_use.profile().name.is_empty() => view.text(say("player-you")),
        Player::Own => view.in_use.profile().name.clone(),
        Player::Named(name) => name.clone(),
    };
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
            format!("{score} · {}", view.text(say("level-name").number("level", *level)))
        }
        Against::Person { name } if name.is_empty() => score,
        Against::Person { name } => format!("{score} · {name}"),
    }
}
