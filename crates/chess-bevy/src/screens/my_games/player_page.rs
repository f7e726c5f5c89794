//! A player's openings and scores with each colour, for preparing against them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::opening::family_name;
use chess_core::Color as Side;
use chess_store::collections::{PlayedOpening, PlayerPage, Tally};

use super::Sources;
use crate::{
    base::text::{
        collections::{figure, games},
        say,
    },
    game::analysis::EditCommand,
    player::{
        collections::CollectionCommand,
        search::{GameSet, GameTable, OpeningTree, ShowTree, TreeSource, Who},
    },
    ui::{
        View,
        kit::{
            long_list::{self, LongList},
            result_bar,
            widgets::{self, Button, Fill, cut_top},
        },
        player_chooser,
        theme::{self, GAP},
    },
};

const ROW_HEIGHT: f32 = 28.0;
/// How many of a family's variations are listed under it.
const MOST_LINES: usize = 3;

/// A family, or one of its variations by its whole English name.
struct Line<'a> {
    family: &'a str,
    variation: Option<&'a str>,
    tally: Tally,
}

pub fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    (table, tops): (&mut GameTable, &mut [f64; 2]),
    (sources, tree): (&Sources, &mut OpeningTree),
) {
    let page = match table.rows.page() {
        Some(Ok(page)) => page,
        Some(Err(failure)) => return widgets::paragraph(ui, rest, &view.strings.whole(failure)),
        None => return,
    };
    heading(ui, view, cut_top(&mut rest, 34.0, 6.0), (table, page), sources);
    let mut chosen = None;
    for (side, card) in Side::ALL.into_iter().zip(widgets::columns::<2>(rest, GAP)) {
        let mut inside = card.shrink(6.0);
        if inside.height() < 50.0 + ROW_HEIGHT {
            return;
        }
        widgets::card(ui, card);
        if total(ui, view, cut_top(&mut inside, 46.0, 4.0), side, page.tallies[side.index()]) {
            tree.choose(TreeSource::Games(table.set.clone()));
            tree.who = table.search.who.clone();
            tree.color = Some(side);
            view.send(ShowTree);
            view.send(EditCommand::New);
        }
        let lines: Vec<_> = page.openings[side.index()].iter().flat_map(lines).collect();
        let list = LongList { rect: inside, count: lines.len(), row_height: ROW_HEIGHT };
        let (top, mut focused) = (&mut tops[side.index()], None);
        list.show(ui, &format!("openings {side:?}"), top, |ui, rect, index| {
            let (line, family) = (&lines[index], family_name(lines[index].family, &view.strings));
            let name = line
                .variation
                .and_then(|it| it.split_once(": "))
                .map_or(&*family, |(_, variation)| variation);
            let response = row(ui, view, rect, (name, line), side);
            focused = focused.or(response.gained_focus().then_some(index));
            if response.clicked() {
                let whole = line.variation.is_none().then(|| line.family.to_owned());
                chosen = Some((side, line.variation.map_or(family, str::to_owned), whole));
            }
        });
        if let Some(index) = focused {
            // With its neighbours, so that they exist for Tab to reach.
            *top = list.top_that_shows(index.saturating_sub(1), list.top_that_shows(index + 1, *top));
            ui.ctx().request_repaint();
        }
    }
    if let Some((side, opening, family)) = chosen {
        table.search.color = Some(side);
        table.search.opening = opening;
        table.search.family = family;
        table.shows_page = false;
    }
}

fn lines(opening: &PlayedOpening) -> impl Iterator<Item = Line<'_>> {
    let family = &*opening.family;
    let repeated =
        opening.lines.iter().filter(|(_, english, tally)| english.contains(": ") && tally.games > 1);
    let variations =
        repeated.map(move |(_, english, tally)| Line { family, variation: Some(english), tally: *tally });
    [Line { family, variation: None, tally: opening.tally }].into_iter().chain(variations.take(MOST_LINES))
}

fn heading(
    ui: &Ui,
    view: &mut View,
    mut rect: Rect,
    (table, page): (&GameTable, &PlayerPage),
    sources: &Sources,
) {
    if let (GameSet::Collection(collection), Who::Named(name)) = (&table.set, &table.search.who) {
        let owner = sources.collections.get(collection).and_then(|entry| entry.owner.as_ref());
        let is_own = owner.is_some_and(|it| {
            it.profile == view.in_use.profile().id && it.player.to_lowercase() == name.to_lowercase()
        });
        let (label, place) = (say("player-is-me"), rect.with_min_x(rect.max.x - 160.0));
        let button = Button::new(view.strings.get(&label)).spoken(view.strings.whole(&label));
        if button.selected(is_own).show(ui, place).clicked() {
            view.send(CollectionCommand::Claim(collection.clone(), (!is_own).then(|| name.clone())));
        }
        rect.max.x = place.min.x - GAP;
    }
    let (name, colors) = (player_chooser::name(view, &table.search.who), theme::of(ui));
    let placed = widgets::label(
        ui,
        rect.shrink2(vec2(4.0, 0.0)),
        Align2::LEFT_CENTER,
        &name,
        theme::bold(19.0),
        colors.text,
    );
    let dates = page
        .dates
        .map(|(first, last)| if first == last { first.to_string() } else { format!("{first} – {last}") });
    let facts: Vec<_> = page.rating.map(|it| it.to_string()).into_iter().chain(dates).collect();
    let place = rect.with_min_x(placed.max.x + 14.0);
    widgets::label(ui, place, Align2::LEFT_CENTER, &facts.join(" · "), theme::regular(15.0), colors.dim_text);
}

/// Returns whether the tree was asked for.
fn total(ui: &Ui, view: &View, rect: Rect, side: Side, tally: Tally) -> bool {
    let title = view.text(if side == Side::White { say("search-as-white") } else { say("search-as-black") });
    let score = tally.score(side).map(|score| say("player-score").with("score", result_bar::percent(score)));
    let parts: Vec<_> =
        [games(tally.games, &view.strings)].into_iter().chain(score).map(|it| view.text(it)).collect();
    let (words, button) = rect.split_left_right_at_x(rect.max.x - 100.0 - long_list::BAR);
    let (words, colors, detail) = (words.shrink2(vec2(8.0, 0.0)), theme::of(ui), parts.join(" · "));
    widgets::two_lines(ui, words, (&title, 16.0), &detail, [colors.text, colors.dim_text]);
    widgets::describe(ui, words, &format!("{title}: {detail}"));
    let tree = view.button(say("analysis-tree")).id(("tree", side)).enabled(tally.games > 0);
    let tree = tree.spoken(format!("{}: {title}", view.text(say("tree-source"))));
    tree.show(ui, button.with_max_x(button.max.x - long_list::BAR).shrink2(vec2(0.0, 6.0))).clicked()
}

fn row(
    ui: &Ui,
    view: &View,
    rect: Rect,
    (name, line): (&str, &Line),
    side: Side,
) -> bevy_egui::egui::Response {
    let (colors, tally) = (theme::of(ui), line.tally);
    let [count, results] =
        [games(tally.games, &view.strings), result_bar::spoken(tally, Some(side))].map(|it| view.text(it));
    let button = Button::blank().id((line.family, line.variation)).fill(Fill::Panel);
    let response = button.spoken(format!("{name}: {count}. {results}")).show(ui, rect);
    let (words, bar) = rect.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(rect.max.x - rect.width() * 0.3);
    result_bar::show(ui, bar.with_min_x(bar.min.x + 10.0).shrink2(vec2(0.0, 5.0)), tally, Some(side));
    let count = figure(tally.games, &view.strings);
    let placed =
        widgets::line(ui, words, Align2::RIGHT_CENTER, &count, theme::regular(15.0), colors.dim_text);
    let (indent, ink) = if line.variation.is_some() { (16.0, colors.dim_text) } else { (0.0, colors.text) };
    let place = words.with_min_x(words.min.x + indent).with_max_x(placed.min.x - 6.0);
    widgets::line(ui, place, Align2::LEFT_CENTER, name, theme::regular(15.0), ink);
    response
}
