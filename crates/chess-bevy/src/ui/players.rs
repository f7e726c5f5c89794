//! How profiles, and the two players of a game, are named and pictured.

use bevy_egui::egui::{Rect, Ui};
use chess_core::{Color as Side, Piece, PieceKind, Record};
use chess_store::{
    game_setup::Opponent,
    games::{GameDetails, player_name},
    profiles::Profile,
};
use chess_text::side_key;

use super::View;
use crate::{
    base::text::{chess, say},
    ui::kit::widgets,
};

pub fn profile_name(view: &View, profile: &Profile) -> String {
    if profile.name.is_empty() { view.text(say("profile-unnamed")) } else { profile.name.clone() }
}

pub fn portrait(ui: &Ui, view: &View, rect: Rect, opponent: Opponent, side: Side) {
    match opponent {
        Opponent::Computer { side: own, level } if own == side => widgets::face(ui, rect, level),
        _ if opponent.person_side() == Some(side) => widgets::face(ui, rect, view.in_use.profile().face()),
        _ => {
            let board = view.board_colors();
            ui.painter().rect_filled(rect, 8.0, if side == Side::White { board.dark } else { board.light });
            widgets::piece(ui, rect.shrink(2.0), Piece::new(side, PieceKind::King));
        }
    }
}

pub fn name_and_detail(view: &View, record: &Record, opponent: Opponent, side: Side) -> (String, String) {
    let colour = view.text(chess::side(side));
    match opponent {
        Opponent::Computer { side: own, level } if own == side => {
            let strength = match GameDetails::of(record).rating {
                Some(rating) => say("even-match-brief").number("rating", rating),
                None if view.is_novice() => chess::with_level(say("opponent-level"), level),
                None => chess::with_level(say("opponent-strength"), level),
            };
            (view.text(chess::with_level(say("level-name"), level)), view.text(strength))
        }
        Opponent::Engine { side: own } | Opponent::Remote { side: own } if own == side => (
            GameDetails::of(record)
                .names
                .get(side)
                .map_or_else(|| view.text(say("player-opponent")), str::to_owned),
            colour,
        ),
        Opponent::Computer { .. } | Opponent::Engine { .. } | Opponent::Remote { .. } => (
            GameDetails::of(record)
                .names
                .get(side)
                .map_or_else(|| view.text(say("player-you")), str::to_owned),
            colour,
        ),
        Opponent::Friend => match player_name(record, side) {
            Some(name) => (name.to_owned(), colour),
            None => (colour, view.text(say("player-side").with("side", side_key(side)))),
        },
    }
}
