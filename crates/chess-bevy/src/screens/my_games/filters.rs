//! The rows of controls over the table.

use bevy_egui::egui::{Rect, Ui};
use chess_store::collections::Outcome;

use crate::{
    base::text::{Phrase, say},
    player::{
        games::Kind,
        search::{GameSet, GameTable, PlayerNames, Search, Who},
    },
    ui::{
        View,
        kit::{
            controls, drop_down,
            widgets::{Button, cut_top},
        },
        player_chooser::{self, PlayerChooser},
        theme::GAP,
    },
};

#[derive(Default)]
pub struct Filters {
    /// Whether the second row is shown.
    is_unfolded: bool,
    chooser: Option<PlayerChooser>,
}

/// A field that takes the room which controls of these widths leave, and then the controls. One of
/// no width takes no gap either.
fn places<const N: usize>(rest: &mut Rect, widths: [f32; N]) -> (Rect, [Rect; N]) {
    let row = cut_top(rest, controls::HEIGHT, controls::GAP);
    let step = |width: f32| if width > 0.0 { width + controls::GAP } else { 0.0 };
    let mut right = row.max.x - widths.into_iter().map(step).sum::<f32>();
    let field = row.with_max_x(right);
    let controls = widths.map(|width| {
        right += step(width);
        row.with_min_x(right - width).with_max_x(right)
    });
    (field, controls)
}

impl Filters {
    /// Takes its place off the top of `rest`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut View,
        rest: &mut Rect,
        table: &mut GameTable,
        names: &mut PlayerNames,
    ) {
        let (has_player, search) = (table.search.who != Who::Anyone, &mut table.search);
        let (words, [player, openings, outcome, more]) =
            places(rest, [190.0, if has_player { 110.0 } else { 0.0 }, 190.0, 110.0]);
        controls::field(ui, words, &view.strings, &say("library-search"), &mut search.words, 100);
        let label = match has_player {
            true => player_chooser::label(view, &search.who, search.color),
            false => view.text(say("search-any-player")),
        };
        let spoken = format!("{}: {label}", view.text(say("search-player")));
        if Button::new(label).id("player").named(spoken).show(ui, player).clicked() {
            self.chooser = Some(PlayerChooser::new(table.set.clone(), (search.who.clone(), search.color)));
        }
        if has_player {
            let button = view.button(say("player-openings")).selected(table.shows_page);
            if button.show(ui, openings).clicked() {
                table.shows_page ^= true;
                if table.shows_page {
                    // The page has both colours and every opening.
                    (search.color, search.opening, search.family) = Default::default();
                }
            }
        }
        choose(ui, view, outcome, say("search-result"), &outcomes(has_player), &mut search.outcome);

        self.is_unfolded |= search.has_rarer_filters();
        if view.button(say("search-filters")).selected(self.is_unfolded).show(ui, more).clicked() {
            // A filter that could not be seen would be a puzzle, so folding them away clears them.
            let Search { words, who, color, outcome, .. } = std::mem::take(search);
            *search = Search { words, who, color, outcome, ..Search::default() };
            self.is_unfolded ^= true;
        }
        if self.is_unfolded {
            rarer_filters(ui, view, rest, search, table.set == GameSet::MyGames);
        }
        rest.min.y += GAP - controls::GAP;
        if let Some(choice) = PlayerChooser::show(&mut self.chooser, view, names) {
            (search.who, search.color) = choice;
        }
    }
}

fn rarer_filters(ui: &mut Ui, view: &View, rest: &mut Rect, search: &mut Search, has_kinds: bool) {
    let (opening, [least, most, first, last, position, kind]) =
        places(rest, [92.0, 80.0, 108.0, 108.0, 100.0, if has_kinds { 180.0 } else { 0.0 }]);
    let mut field =
        |place, name, text: &mut String, limit| controls::field(ui, place, &view.strings, &name, text, limit);
    if field(opening, say("search-opening"), &mut search.opening, 100).changed() || search.opening.is_empty()
    {
        search.family = None;
    }
    field(least, say("search-least-rating"), &mut search.ratings[0], 5);
    field(most, say("search-most-rating"), &mut search.ratings[1], 5);
    field(first, say("search-first-date"), &mut search.dates[0], 12);
    field(last, say("search-last-date"), &mut search.dates[1], 12);

    let name = say("search-position");
    let button = Button::new(view.strings.get(&name)).spoken(view.strings.detail(&name).unwrap_or_default());
    if button.selected(search.position.is_some()).show(ui, position).clicked() {
        let is_analysed = view.analysis.own_id().is_some() || view.analysis.is_of_the_game();
        let shown = if is_analysed { view.analysis.cursor().position() } else { view.session.shown() };
        search.position = search.position.is_none().then_some(*shown);
    }
    let kinds = [
        (Kind::Any, say("library-kind-any")),
        (Kind::Computer, say("library-kind-computer")),
        (Kind::TwoPlayers, say("library-kind-two")),
        (Kind::Imported, say("library-kind-imported")),
        (Kind::NoAnalyses, say("library-kind-no-analyses")),
    ];
    if has_kinds {
        choose(ui, view, kind, say("search-kind"), &kinds, &mut search.kind);
    }
}

fn outcomes(has_player: bool) -> [(Option<Outcome>, Phrase); 5] {
    [
        (None, say("library-ending-any")),
        (Some(Outcome::Win), if has_player { say("score-win") } else { say("library-white-won") }),
        (Some(Outcome::Draw), say("score-draw")),
        (Some(Outcome::Loss), if has_player { say("score-loss") } else { say("library-black-won") }),
        (Some(Outcome::Unfinished), say("open-unfinished")),
    ]
}

fn choose<T: Copy + PartialEq>(
    ui: &Ui,
    view: &View,
    rect: Rect,
    name: Phrase,
    options: &[(T, Phrase)],
    value: &mut T,
) {
    let labels: Vec<_> = options.iter().map(|(_, label)| view.strings.get(label)).collect();
    let chosen = options.iter().position(|(option, _)| option == value).unwrap_or(0);
    if let Some(index) = drop_down::show(ui, rect, &view.text(name), &labels[chosen], &labels) {
        *value = options[index].0;
    }
}
