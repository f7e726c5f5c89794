//! The screen "How the computer thinks".

mod arrangement;
mod counts;
mod figures;
mod horizon;
mod narration;
mod nodes;
mod parts;
mod playback;
mod search;
#[cfg(test)]
mod tests;
mod worker;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use chess_coach::thinking::Horizon;
use chess_core::{Color as Side, Position};

use crate::{
    base::{Navigation, Screen, jobs::Jobs, text::say},
    game::{AidGate, AidVerdict},
    ui::{AddView, View, kit::controls, theme::GAP},
};

const TABS_WIDTH: f32 = 390.0;
/// In a tall window the pictures would only drift apart.
const TALLEST_PAGE: f32 = 700.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Thinking, show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Search,
    Parts,
    Horizon,
}

/// What the screen remembers between frames and between visits.
#[derive(Default)]
struct Page {
    tab: Tab,
    subject: Subject,
    search: search::SearchTab,
    parts: parts::PartsTab,
    horizon: Option<Horizon>,
}

fn show(
    mut view: View,
    (jobs, navigation, mut gate): (Res<Jobs>, Res<Navigation>, AidGate),
    mut page: Local<Page>,
) {
    let ui = &mut view.root("thinking");
    let mut rest = view.page_header(ui, &view.text(say("thinking")), TABS_WIDTH + GAP);
    view.urgent_notices(ui, &mut rest);
    let rest = rest.with_max_y(rest.max.y.min(rest.min.y + TALLEST_PAGE));
    let page = &mut *page;
    page.subject.follow(&view, navigation.previous() == Screen::Game);

    let tabs = [
        (Tab::Search, view.text(say("thinking-tab-search"))),
        (Tab::Parts, view.text(say("thinking-tab-parts"))),
        (Tab::Horizon, view.text(say("thinking-tab-horizon"))),
    ];
    let place = view.header_corner(TABS_WIDTH);
    controls::choice(ui, place, "tab", &tabs, &mut page.tab);
    match page.tab {
        Tab::Search => page.search.show(ui, rest, &view, &mut page.subject, &jobs),
        Tab::Parts => page.parts.show(ui, rest, &view, &mut page.subject),
        Tab::Horizon => horizon::show(ui, rest, &view, page.horizon.get_or_insert_with(Horizon::example)),
    }
    if !page.subject.is_example && page.tab != Tab::Horizon {
        page.subject.is_example = gate.ask(None).is_err();
    }
}

/// Whether the position on the board is studied, or a prepared one.
#[derive(Default)]
struct Subject {
    is_example: bool,
    /// The board's position when that was decided, if there was a game, and whether the player came from it.
    decided_for: Option<(Option<Position>, bool)>,
}

impl Subject {
    /// The board's position is shown at once, unless that would spoil a game that the player has
    /// not come from. With no game, the example teaches more.
    fn follow(&mut self, view: &View, is_from_game: bool) {
        let board = (!view.session.is_placeholder()).then(|| *view.session.shown());
        let is_example = match view.session.aid_verdict(None) {
            AidVerdict::Free => board.is_none(),
            AidVerdict::Counted => !is_from_game,
            AidVerdict::Refused => true,
        };
        if self.decided_for != Some((board, is_from_game)) {
            *self = Subject { is_example, decided_for: Some((board, is_from_game)) };
        }
    }

    /// Shows the choice, and returns the position and the side at the bottom of its board.
    fn choose(&mut self, ui: &Ui, rect: Rect, view: &View, example: fn() -> Position) -> (Position, Side) {
        let options = [(false, view.text(say("thinking-board"))), (true, view.text(say("thinking-example")))];
        let is_refused = view.session.aid_verdict(None) == AidVerdict::Refused;
        self.is_example |= is_refused;
        controls::choice(ui, rect, "subject", &options[usize::from(is_refused)..], &mut self.is_example);
        if self.is_example {
            (example(), Side::White)
        } else {
            (*view.session.shown(), view.session.bottom())
        }
    }
}
