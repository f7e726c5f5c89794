//! The board with the game to continue, or set up for the next.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_core::{Color as Side, Move, Position};
use chess_store::games::Summary;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Screen,
        opening::OpeningName,
        settings::Mode,
        text::{chess, say},
    },
    board::Mark,
    game::analysis::EditCommand,
    ui::{
        View,
        kit::{
            diagram::Diagram,
            tile::{Picture, Tile},
            widgets::{self, cut_bottom},
        },
        theme::{self, Tint},
    },
};

pub(super) const FOOTER_HEIGHT: f32 = 62.0;
pub(super) const PADDING: f32 = 14.0;
const ARROW_WIDTH: f32 = 26.0;
/// Under a long notice there may be no more room than this.
const SMALLEST_BOARD: f32 = 96.0;

struct Preview {
    tile: Tile,
    position: Position,
    last_move: Option<Move>,
    bottom: Side,
    begin: fn(&mut View),
}

pub(super) fn show(ui: &Ui, view: &mut View, rect: Rect) {
    if rect.height() < FOOTER_HEIGHT {
        return;
    }
    let mut rest = rect.shrink2(vec2(PADDING, 0.0)).with_min_y(rect.min.y + PADDING);
    let footer = cut_bottom(&mut rest, FOOTER_HEIGHT, 0.0).shrink2(vec2(0.0, 3.0));
    let (words, arrow) = footer.split_left_right_at_x(footer.max.x - ARROW_WIDTH);
    let fits = |text: &str| widgets::width_of(ui, text, theme::regular(15.0)) < words.width() - 54.0;
    let Preview { tile, position, last_move, bottom, begin } = match view.session.is_placeholder() {
        false => game(view, fits),
        true if view.analysis.own_id().is_some() => analysis(view),
        true => next_game(view),
    };
    if tile.button().id("board").show(ui, rect).clicked() {
        begin(view);
    }
    let (colors, side) = (theme::of(ui), rest.size().min_elem());
    tile.paint(ui, words, 16.0, [colors.text, colors.dim_text]);
    widgets::line(ui, arrow, Align2::RIGHT_CENTER, icon::PLAY, theme::regular(22.0), colors.accent_text);
    if side >= SMALLEST_BOARD {
        let marks: Vec<_> =
            last_move.iter().flat_map(|mv| [mv.from(), mv.to()]).map(|at| (at, Mark::LastMove)).collect();
        let rect = Rect::from_center_size(rest.center(), vec2(side, side));
        let diagram = Diagram { rect, bottom, colors: view.board_colors() };
        diagram.show_marked(ui, |square| position.piece_at(square), &marks, &[]);
    }
}

fn game(view: &View, fits: impl Fn(&str) -> bool) -> Preview {
    let (session, level) = (&view.session, view.session.opponent().level());
    let line = session.line();
    let title = match (line.outcome, level) {
        (Some(_), _) => say("home-last-game"),
        (None, Some(level)) => say("home-continue-against").number("level", level.number()),
        (None, None) => say("home-continue"),
    };
    let state = match line.outcome {
        Some(outcome) => chess::result_sign(outcome.result()),
        None => view.text(say("home-move").number("move", line.end().move_number())),
    };
    let context = match (line.outcome, level) {
        (None, Some(_)) => OpeningName::reached_in(&line.positions).map(|it| it.family(&view.strings)),
        (Some(_), Some(level)) => Some(view.text(chess::with_level(say("level-name"), level))),
        (_, None) => Some(view.text(chess::players(&Summary::of(session.record())))),
    };
    let detail = context.map(|it| format!("{it} · {state}")).filter(|it| fits(it)).unwrap_or(state);
    let picture = level.map_or(Picture::Icon(icon::USERS, Some(Tint::Blue)), Picture::Face);
    Preview {
        tile: Tile { picture, title: view.text(title), detail },
        position: *line.end(),
        last_move: line.moves.last().copied().filter(|mv| !mv.is_null()),
        bottom: session.bottom(),
        begin: |view| view.send(Go::To(Screen::Game)),
    }
}

fn analysis(view: &View) -> Preview {
    let position = *view.analysis.cursor().position();
    Preview {
        tile: Tile {
            picture: Picture::Icon(icon::MAGNIFYING_GLASS, Some(Tint::Blue)),
            title: view.text(say("home-continue-analysis")),
            detail: view.text(say("home-move").number("move", position.move_number())),
        },
        position,
        last_move: None,
        bottom: view.analysis.bottom(),
        begin: |view| view.send(EditCommand::Resume),
    }
}

fn next_game(view: &View) -> Preview {
    let (choices, level) = (&view.settings.new_game, view.chosen_level());
    Preview {
        tile: Tile {
            picture: Picture::Face(level),
            title: view.text(say("home-board-is-set")),
            detail: view.text(say("home-play").number("level", level.number())),
        },
        position: choices.known_start().unwrap_or_default(),
        last_move: None,
        bottom: choices.side.bottom(),
        begin: |view| view.start_chosen(Mode::Computer),
    }
}
