//! Home, the main menu.

mod header;
mod places;
mod play;
mod resume;
mod today;
mod welcome;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use chess_coach::weak_spots::LEAST_GAMES;

use crate::{
    base::{
        Screen,
        storage::{ProfileChanged, Stored, forget},
    },
    player::{
        games::MyGamesCommand,
        plan::Planner,
        review::Accuracies,
        weak_spots::{Diagnosis, Player},
    },
    ui::{
        AddView, View,
        kit::widgets::{cut_bottom, cut_top},
    },
};

/// In a taller window the page stands in the middle.
const TALLEST: f32 = 740.0;
const SHORTEST: f32 = 568.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Menu, (look_for_weak_spots, show).chain())
        .init_resource::<Visit>()
        .add_systems(ProfileChanged, forget::<Visit>)
        .add_systems(
            OnExit(Screen::Menu),
            (forget::<Visit>, |mut diagnosis: ResMut<Diagnosis>| diagnosis.player = None),
        );
}

#[derive(Resource, Default)]
struct Visit {
    has_listed_games: bool,
}

fn look_for_weak_spots(
    (mut visit, mut diagnosis): (ResMut<Visit>, ResMut<Diagnosis>),
    accuracies: Res<Stored<Accuracies>>,
    mut commands: MessageWriter<MyGamesCommand>,
) {
    if visit.has_listed_games {
        diagnosis.player = Some(Player::Own);
    } else if accuracies.games() >= LEAST_GAMES {
        commands.write(MyGamesCommand::List);
        visit.has_listed_games = true;
    }
}

fn show(mut view: View, planner: Planner) {
    let (ui, panel) = (&mut view.root("menu"), view.layout.panel);
    let mut rest = Rect::from_center_size(panel.center(), vec2(panel.width(), panel.height().min(TALLEST)));
    let roominess = ((rest.height() - SHORTEST) / (TALLEST - SHORTEST)).clamp(0.0, 1.0);
    let size = |least: f32, most: f32| (least + (most - least) * roominess).round();
    let (gap, tile_height) = (size(8.0, 12.0), size(58.0, 80.0));

    let header = cut_top(&mut rest, size(44.0, 56.0), size(10.0, 18.0));
    let places = cut_bottom(&mut rest, 2.0 * tile_height + gap, gap);
    let side = (rest.height() - resume::FOOTER_HEIGHT + resume::PADDING).min(rest.width() * 0.39);
    let (mut left, mut right) = rest.split_left_right_at_x(rest.max.x - side);
    left.max.x -= gap;

    if view.in_use.profile().is_new {
        let friends = cut_bottom(&mut left, tile_height, gap);
        welcome::show(ui, &mut view, left, gap);
        play::with_a_friend(ui, &mut view, friends, gap);
    } else if planner.is_learning_the_rules() {
        let friends = cut_bottom(&mut left, tile_height, gap);
        let computer = cut_bottom(&mut left, size(72.0, 92.0), gap);
        today::show(ui, &mut view, left, &planner);
        play::the_computer(ui, &mut view, computer, false);
        play::with_a_friend(ui, &mut view, friends, gap);
    } else {
        play::the_computer(ui, &mut view, cut_top(&mut left, size(92.0, 124.0), gap), true);
        play::with_a_friend(ui, &mut view, cut_top(&mut left, tile_height, gap), gap);
        today::show(ui, &mut view, left, &planner);
    }
    view.notices(ui, &mut right);
    resume::show(ui, &mut view, right);
    places::show(ui, &mut view, places, gap, &planner);
    header::show(ui, &mut view, header);
}
