//! The main menu.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_core::{Color as Side, Piece, PieceKind};
use chess_store::games::Summary;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        settings::{Mode, SideChoice, StartChoice},
        storage::Stored,
        text::{Locale, Phrase, chess, say},
    },
    game::{Quit, analysis::EditCommand, session::even_match},
    player::course::Progress,
    ui::{
        Action, AddView, View,
        kit::{
            widgets,
            widgets::{Button, Fill, columns, cut_bottom, cut_top},
        },
        theme,
        theme::GAP,
    },
};

const LOGO_HEIGHT: f32 = 84.0;
const ENTRY_HEIGHT: f32 = 64.0;
const SMALL_ENTRY_HEIGHT: f32 = 42.0;
const LANGUAGES_HEIGHT: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Menu, show);
}

type Sending = fn(&mut View);

/// Three to a row. The smallest window has room for nine.
fn small_entries() -> Vec<(Phrase, Sending)> {
    vec![
        (say("puzzles"), |view| view.send(Go::To(Screen::Puzzles))),
        (say("analysis"), |view| view.send(EditCommand::Resume)),
        (say("network"), |view| view.send(Go::To(Screen::Network))),
        (say("library"), |view| view.send(Go::To(Screen::MyGames))),
        (say("records"), |view| view.send(Go::To(Screen::Results))),
        (say("open"), |view| view.send(Action::Open)),
        (say("settings"), |view| view.send(Go::To(Screen::Settings))),
        (say("help"), |view| view.send(Go::To(Screen::Help))),
        (say("quit"), |view| view.send(Quit::IfSafe)),
    ]
}

fn show(mut view: View, progress: Res<Stored<Progress>>) {
    let ui = &mut view.root("menu");
    let (has_game, small_entries) =
        (!view.session.is_placeholder() || view.analysis.own_id().is_some(), small_entries());
    let height = LOGO_HEIGHT
        + (ENTRY_HEIGHT + GAP) * if has_game { 4.0 } else { 3.0 }
        + (SMALL_ENTRY_HEIGHT + GAP) * small_entries.len().div_ceil(3) as f32
        + LANGUAGES_HEIGHT;
    let mut rest =
        Rect::from_center_size(view.layout.panel.center(), vec2(view.layout.panel.width(), height));
    logo(ui, &view, cut_top(&mut rest, 72.0, LOGO_HEIGHT - 72.0));

    let is_unfinished = has_game && view.session.ongoing().is_some();
    let fill = |is_accented| if is_accented { Fill::Accent } else { Fill::Panel };
    if has_game {
        let entry = view.button(continue_label(&view)).fill(fill(is_unfinished));
        if entry.show(ui, cut_top(&mut rest, ENTRY_HEIGHT, GAP)).clicked() {
            if view.session.is_placeholder() {
                view.send(EditCommand::Resume);
            } else {
                view.send(Go::To(Screen::Game));
            }
        }
    }
    new_game(ui, &mut view, cut_top(&mut rest, ENTRY_HEIGHT, GAP), Mode::Computer, fill(!is_unfinished));
    new_game(ui, &mut view, cut_top(&mut rest, ENTRY_HEIGHT, GAP), Mode::TwoPlayers, Fill::Panel);
    let learn = say("menu-learn")
        .number("done", progress.lessons_done())
        .number("count", chess_coach::lesson::lessons().count());
    if view.button(learn).fill(Fill::Panel).show(ui, cut_top(&mut rest, ENTRY_HEIGHT, GAP)).clicked() {
        view.send(Go::To(Screen::Learn));
    }
    for row in small_entries.chunks(3) {
        for ((label, action), rect) in
            row.iter().zip(columns::<3>(cut_top(&mut rest, SMALL_ENTRY_HEIGHT, GAP), 6.0))
        {
            if view.button(label.clone()).fill(Fill::Panel).show(ui, rect).clicked() {
                action(&mut view);
            }
        }
    }
    let language = |locale: Locale| {
        Button::new(locale.own_name().to_owned()).fill(Fill::Quiet).selected(locale == view.strings.locale)
    };
    let row = widgets::button_row(ui, rest, GAP, Locale::all().map(language).collect());
    if let Some((locale, _)) = Locale::all().zip(row).find(|(_, button)| button.clicked()) {
        view.send(Action::SetLanguage(Some(locale)));
    }

    // The menu fills its column, so notices lie over the board, which is only a picture here.
    let mut board = view.layout.board().shrink2(vec2(16.0, 0.0));
    cut_bottom(&mut board, 16.0, 0.0);
    view.notices(ui, &mut board);
}

fn logo(ui: &Ui, view: &View, rect: Rect) {
    let rook = Rect::from_min_size(rect.min - vec2(8.0, 8.0), vec2(78.0, 78.0));
    widgets::piece(ui, rook, Piece::new(Side::White, PieceKind::Rook));
    let (place, name) = (rect.translate(vec2(80.0, -4.0)), view.text(say("app-name")));
    widgets::label(ui, place, Align2::LEFT_CENTER, &name, theme::bold(60.0), theme::of(ui).text);
}

fn continue_label(view: &View) -> Phrase {
    let session = &view.session;
    if session.is_placeholder() {
        return say("menu-analysis").number("move", view.analysis.record().end().position().move_number());
    }
    let label = match session.line().outcome {
        Some(outcome) => say("menu-last-game").with("result", outcome.result()),
        None => say("menu-continue").number("move", session.line().end().move_number()),
    };
    label.nest("players", chess::players(&Summary::of(session.record())))
}

/// An entry that starts a game at once, as last chosen, and beside it the way to choose otherwise.
fn new_game(ui: &Ui, view: &mut View, rect: Rect, mode: Mode, fill: Fill) {
    let (entry, options) = rect.split_left_right_at_x(rect.max.x - 56.0);
    let (title, options_label) = match mode {
        Mode::Computer => (say("menu-computer"), say("menu-computer-options")),
        Mode::TwoPlayers => (say("menu-friend"), say("menu-friend-options")),
    };
    let button = Button::new(view.text(title)).detail(Some(choices_in_brief(view, mode))).fill(fill);
    if button.show(ui, entry.with_max_x(entry.max.x - 4.0)).clicked() {
        view.start_chosen(mode);
    }
    let picture = if mode == Mode::Computer { "" } else { icon::SLIDERS_HORIZONTAL };
    let is_clicked = view.button(options_label).icon(picture).fill(Fill::Panel).show(ui, options).clicked();
    if mode == Mode::Computer {
        widgets::face(ui, Rect::from_center_size(options.center(), vec2(46.0, 46.0)), view.chosen_level());
    }
    if is_clicked {
        view.send(Action::NewGame(Some(mode)));
    }
}

fn choices_in_brief(view: &View, mode: Mode) -> String {
    let choices = &view.settings.new_game;
    let mut parts = Vec::new();
    if mode == Mode::Computer {
        parts.push(view.text(match choices.is_even_match {
            true => say("even-match-brief").number("rating", even_match(view.own_totals().rating()).1),
            false => chess::with_level(say("level-name"), view.chosen_level()),
        }));
        parts.push(view.text(match choices.side {
            SideChoice::White => chess::side(Side::White),
            SideChoice::Random => say("side-random"),
            SideChoice::Black => chess::side(Side::Black),
        }));
    }
    parts.extend(match choices.start {
        StartChoice::Standard => None,
        StartChoice::Opening => Some(view.text(say("start-opening"))),
        StartChoice::Chess960 => Some("960".to_owned()),
        StartChoice::Custom if mode == Mode::Computer && choices.clock.is_some() => {
            Some(view.text(say("start-custom")))
        }
        StartChoice::Custom => Some(view.text(say("start-custom-brief"))),
    });
    parts.push(match choices.clock {
        Some(control) if parts.len() > 2 => control.brief(),
        Some(control) => view.text(chess::time_control(control)),
        None if parts.len() > 2 => return parts.join(" · "),
        None => view.text(say("clock-none")),
    });
    parts.join(" · ")
}
