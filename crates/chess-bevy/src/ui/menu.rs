//! The main menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_core::{Color as Side, Piece, PieceKind, Square};
use egui_phosphor::regular as icon;

use super::{
    Action, View,
    theme::{self, GAP},
    widgets::{self, Button, columns, cut_bottom, cut_top},
};
use crate::{
    session::{GameCommand, Opponent, Session},
    storage::Summary,
    text::{Phrase, chess, say},
};

const LOGO_HEIGHT: f32 = 102.0;
const ENTRY_HEIGHT: f32 = 76.0;
const OPTIONS_HEIGHT: f32 = 108.0;
const SMALL_ENTRY_HEIGHT: f32 = 58.0;
/// All but Continue.
const ENTRIES_HEIGHT: f32 = 2.0 * (ENTRY_HEIGHT + GAP) + OPTIONS_HEIGHT + SMALL_ENTRY_HEIGHT;

/// How the next game against the computer begins. It starts out as the last one did.
#[derive(Resource)]
pub(crate) struct NewGameChoices {
    /// The person's side, or `None` to draw lots.
    pub side: Option<Side>,
    pub level: Level,
}

impl FromWorld for NewGameChoices {
    fn from_world(world: &mut World) -> NewGameChoices {
        let last = world.resource::<Session>().opponent();
        NewGameChoices {
            side: last.person_side().or(Some(Side::White)),
            level: last.level().unwrap_or(Level::MIN),
        }
    }
}

pub(super) fn show(mut view: View, mut choices: ResMut<NewGameChoices>) -> Result {
    let ui = &mut view.root("menu")?;
    let has_game = !view.session.is_placeholder();
    let height = LOGO_HEIGHT + ENTRIES_HEIGHT + if has_game { ENTRY_HEIGHT + GAP } else { 0.0 };
    let mut rest =
        Rect::from_center_size(view.layout.panel.center(), vec2(view.layout.panel.width(), height));
    let logo = cut_top(&mut rest, 72.0, LOGO_HEIGHT - 72.0);
    widgets::piece(
        ui,
        Rect::from_min_size(logo.min - vec2(8.0, 8.0), vec2(78.0, 78.0)),
        Piece::new(Side::White, PieceKind::Rook),
    );
    let name = view.text(say("app-name"));
    widgets::line(
        ui,
        logo.translate(vec2(80.0, -4.0)),
        Align2::LEFT_CENTER,
        &name,
        theme::bold(60.0),
        theme::TEXT,
    );

    let is_unfinished = has_game && view.session.ongoing().is_some();
    let fill = |is_accented| if is_accented { theme::ACCENT } else { theme::PANEL };
    if has_game {
        let entry = view.button(continue_label(&view.session)).fill(fill(is_unfinished));
        if entry.show(ui, cut_top(&mut rest, ENTRY_HEIGHT, GAP)).clicked() {
            view.act(Action::Continue);
        }
    }

    let mut computer = cut_top(&mut rest, ENTRY_HEIGHT + OPTIONS_HEIGHT, GAP);
    ui.painter().rect_filled(computer, 12.0, theme::PANEL);
    let side = choices.side.map_or("random", chess::side_key);
    let label = chess::with_level(say("menu-computer"), choices.level).with("side", side);
    if view
        .button(label)
        .fill(fill(!is_unfinished))
        .show(ui, cut_top(&mut computer, ENTRY_HEIGHT, 0.0))
        .clicked()
    {
        let person = choices.side.unwrap_or_else(|| if fastrand::bool() { Side::White } else { Side::Black });
        view.send(GameCommand::new_game(Opponent::Computer { side: !person, level: choices.level }));
    }
    let mut options = computer.shrink(12.0);
    side_chooser(ui, &view, cut_top(&mut options, 38.0, 8.0), &mut choices.side);
    level_chooser(ui, &view, options, &mut choices.level);

    if view
        .button(say("menu-friend"))
        .fill(theme::PANEL)
        .show(ui, cut_top(&mut rest, ENTRY_HEIGHT, GAP))
        .clicked()
    {
        view.send(GameCommand::new_game(Opponent::Friend));
    }
    let [open, help, quit] = columns(cut_top(&mut rest, SMALL_ENTRY_HEIGHT, GAP), GAP);
    for (label, rect, action) in [(say("open"), open, Action::Open), (say("help"), help, Action::Help)] {
        if view.button(label).fill(theme::PANEL).show(ui, rect).clicked() {
            view.act(action);
        }
    }
    if view.button(say("quit")).fill(theme::PANEL).show(ui, quit).clicked() {
        view.send(GameCommand::Quit);
    }

    // The menu fills its column, so notices lie over the board, which is only a picture here.
    let mut board =
        view.layout.rect_of(Square::A1).union(view.layout.rect_of(Square::H8)).shrink2(vec2(16.0, 0.0));
    cut_bottom(&mut board, 16.0, 0.0);
    view.notices(ui, &mut board);
    Ok(())
}

fn continue_label(session: &Session) -> Phrase {
    let label = match session.line().outcome {
        Some(outcome) => say("menu-last-game").with("result", outcome.result()),
        None => say("menu-continue").number("move", session.line().end().move_number()),
    };
    label.nest("players", Summary::of(session.record()).players())
}

fn side_chooser(ui: &Ui, view: &View, rect: Rect, chosen: &mut Option<Side>) {
    for (side, rect) in [Some(Side::White), None, Some(Side::Black)].into_iter().zip(columns::<3>(rect, 8.0))
    {
        let label = side.map_or(say("side-random"), chess::side);
        if view.button(label).selected(side == *chosen).show(ui, rect).clicked() {
            *chosen = side;
        }
    }
}

fn level_chooser(ui: &Ui, view: &View, rect: Rect, chosen: &mut Level) {
    let (down, rest) = rect.split_left_right_at_x(rect.min.x + 44.0);
    let (middle, up) = rest.split_left_right_at_x(rect.max.x - 44.0);
    let number = chosen.number();
    let steps =
        [(say("level-down"), icon::MINUS, down, number - 1), (say("level-up"), icon::PLUS, up, number + 1)];
    for (label, icon, rect, number) in steps {
        let next = Level::new(number);
        if view.button(label).icon(icon).enabled(next.is_some()).show(ui, rect).clicked() {
            *chosen = next.unwrap_or(*chosen);
        }
    }
    let label =
        format!("{}  {}", view.text(chess::with_level(say("level-titled"), *chosen)), icon::CARET_DOWN);
    let button = Button::new(label).show(ui, middle.shrink2(vec2(8.0, 0.0)));
    egui::Popup::menu(&button).show(|ui| {
        ui.set_min_width(rect.width() - 60.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding = vec2(10.0, 2.0);
        for level in Level::all() {
            let row = egui::Button::selectable(
                level == *chosen,
                view.text(chess::with_level(say("level-titled"), level)),
            );
            let rating = egui::RichText::new(view.text(chess::with_level(say("level-rating"), level))).weak();
            if ui.add(row.right_text(rating)).clicked() {
                *chosen = level;
            }
        }
    });
}
