//! The screen on which an opening to practise is chosen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui};
use chess_coach::review::write_line;
use chess_core::Position;

use crate::{
    base::{
        Go, Screen,
        settings::{PracticeOpening, StartChoice},
        text::say,
    },
    ui::{
        AddView, View,
        kit::{
            diagram::Diagram,
            rows,
            widgets::{self, Button, Fill},
        },
        theme,
    },
};

const CARD_HEIGHT: f32 = 144.0;
const NARROWEST_CARD: f32 = 330.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Openings, show);
}

fn show(mut view: View) {
    let ui = &mut view.root("openings");
    let mut rest = view.page_header(ui, &view.text(say("openings-title")), 0.0);
    view.notices(ui, &mut rest);
    let (openings, mut chosen) = (PracticeOpening::all().collect::<Vec<_>>(), None);
    let rows: Vec<_> = openings.chunks((rest.width() / NARROWEST_CARD) as usize).collect();
    rows::list(ui, rest, egui::Id::new("openings"), (rows.len(), CARD_HEIGHT), |ui, row, index| {
        for (&opening, rect) in rows[index].iter().zip(widgets::split(row, rows[0].len(), 6.0)) {
            chosen = chosen.or(card(ui, &view, rect, opening).then_some(opening));
        }
    });
    if let Some(opening) = chosen {
        view.settings.new_game.opening = opening;
        view.settings.new_game.start = StartChoice::Opening;
        view.send(Go::Back);
    }
}

/// Returns whether it was clicked.
fn card(ui: &Ui, view: &View, rect: Rect, opening: PracticeOpening) -> bool {
    let (choices, colors, name) = (&view.settings.new_game, theme::of(ui), opening.name(&view.strings));
    let moves = write_line(&Position::new(), &opening.moves(), view.notation());
    let is_chosen = choices.start == StartChoice::Opening && choices.opening == opening;
    let button = Button::blank().id(&name).named(format!("{name}, {moves}")).fill(Fill::Panel);
    let response = button.selected(is_chosen).show(ui, rect);
    rows::follow_focus(ui, &response);
    let board =
        Align2::LEFT_CENTER.align_size_within_rect(egui::Vec2::splat(CARD_HEIGHT - 16.0), rect.shrink(8.0));
    let (bottom, position) = (choices.side.bottom(), opening.position());
    Diagram { rect: board, bottom, colors: view.board_colors() }.show(ui, |square| position.piece_at(square));
    let mut rest = rect.shrink(10.0).with_min_x(board.max.x + 12.0);
    widgets::wrapped(ui, &mut rest, &name, theme::bold(17.0), colors.text);
    widgets::wrapped(ui, &mut rest, &moves.replace(". ", ".\u{a0}"), theme::regular(15.0), colors.dim_text);
    response.clicked()
}
