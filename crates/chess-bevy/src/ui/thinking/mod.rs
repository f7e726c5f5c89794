//! The screen "How the computer thinks".

mod arrangement;
mod counts;
mod figures;
mod horizon;
mod narration;
mod nodes;
mod parts;
mod player;
mod search;
#[cfg(test)]
mod tests;
mod worker;

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Rect, Ui, vec2};
use chess_coach::thinking::Horizon;
use chess_core::{Color as Side, Position};

use super::{View, kit::controls};
use crate::{Waker, look::theme::GAP, text::say};

const TABS_WIDTH: f32 = 390.0;
/// In a tall window the pictures would only drift apart.
const TALLEST_PAGE: f32 = 700.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Search,
    Parts,
    Horizon,
}

/// What the screen remembers between frames and between visits.
#[derive(Default)]
pub(super) struct Page {
    tab: Tab,
    subject: Subject,
    search: search::SearchTab,
    parts: parts::PartsTab,
    horizon: Option<Horizon>,
}

pub(super) fn show(mut view: View, waker: Res<Waker>, mut page: Local<Page>) {
    let ui = &mut view.root("thinking");
    let rest = view.page_header(ui, &view.text(say("thinking")), TABS_WIDTH + GAP);
    let rest = rest.with_max_y(rest.max.y.min(rest.min.y + TALLEST_PAGE));
    let page = &mut *page;
    page.subject.follow(&view);

    let tabs = [
        (Tab::Search, view.text(say("thinking-tab-search"))),
        (Tab::Parts, view.text(say("thinking-tab-parts"))),
        (Tab::Horizon, view.text(say("thinking-tab-horizon"))),
    ];
    let corner = view.layout.panel.right_top();
    let place = Rect::from_two_pos(corner, corner + vec2(-TABS_WIDTH, 44.0));
    controls::choice(ui, place, "tab", &tabs, &mut page.tab);
    match page.tab {
        Tab::Search => page.search.show(ui, rest, &view, &mut page.subject, &waker),
        Tab::Parts => page.parts.show(ui, rest, &view, &mut page.subject),
        Tab::Horizon => horizon::show(ui, rest, &view, page.horizon.get_or_insert_with(Horizon::example)),
    }
}

/// Whether the position on the board is studied, or a prepared one.
#[derive(Default)]
struct Subject {
    is_example: bool,
    /// The board's position when that was decided, if there was a game.
    decided_for: Option<Option<Position>>,
}

impl Subject {
    /// A new position on the board is shown at once. With no game, the example teaches more.
    fn follow(&mut self, view: &View) {
        let board = (!view.session.is_placeholder()).then(|| *view.session.shown());
        if self.decided_for != Some(board) {
            *self = Subject { is_example: board.is_none(), decided_for: Some(board) };
        }
    }

    /// Shows the choice, and returns the position and the side at the bottom of its board.
    fn choose(&mut self, ui: &Ui, rect: Rect, view: &View, example: fn() -> Position) -> (Position, Side) {
        let options = [(false, view.text(say("thinking-board"))), (true, view.text(say("thinking-example")))];
        // The search would be a hint in a network game.
        self.is_example |= view.session.is_unaided();
        controls::choice(
            ui,
            rect,
            "subject",
            &options[usize::from(view.session.is_unaided())..],
            &mut self.is_example,
        );
        if self.is_example {
            (example(), Side::White)
        } else {
            (*view.session.shown(), view.session.bottom())
        }
    }
}
