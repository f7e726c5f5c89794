//! The analysis board: the record with its notes, its review, and the engine's lines.

mod badge;
mod bar;
mod board;
mod branches;
mod columns;
mod comment;
mod details_dialog;
mod graph;
mod guide;
mod heading;
mod lines;
mod lines_tab;
mod moment;
mod move_menu;
mod opening_tree;
mod panel;
mod play_dialog;
mod retry;
mod review_tab;
mod signs;
mod summary;
mod tree;

use bevy::prelude::*;
pub use lines::Lines;

use crate::{
    base::{Screen, Step},
    game::Activity,
    player::{
        review::ReviewCommand,
        search::{OpeningTree, ShowTree},
    },
    ui::AddView,
};

pub(super) fn plugin(app: &mut App) {
    Activity::Analysing.follow(app, Screen::Analysis);
    app.init_resource::<Tab>()
        .init_resource::<Lines>()
        .init_resource::<guide::Guide>()
        .add_message::<Ask>()
        .add_view(Screen::Analysis, panel::show)
        .add_view(Screen::Retry, retry::show)
        .add_systems(Update, (follow_review, guide::follow_commands).in_set(Step::Command))
        .add_systems(Update, follow_tree.in_set(Step::Show))
        .add_systems(OnExit(Screen::Analysis), |mut lines: ResMut<Lines>| *lines = Lines::default())
        .add_systems(
            Update,
            (lines::follow_cursor, board::show).chain().run_if(in_state(Screen::Analysis)).in_set(Step::Show),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    Review,
    #[default]
    Engine,
    /// The moves, variations and comments, over the opening tree.
    Tree,
}

/// What a key or a menu asks the panel to open.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Details,
    Comment,
    Opponent,
}

fn follow_tree(mut requests: MessageReader<ShowTree>, mut tab: ResMut<Tab>, mut tree: ResMut<OpeningTree>) {
    if requests.read().count() > 0 {
        *tab = Tab::Tree;
    }
    tree.is_wanted = *tab == Tab::Tree;
}

fn follow_review(mut commands: MessageReader<ReviewCommand>, mut tab: ResMut<Tab>) {
    if commands.read().any(|command| matches!(command, ReviewCommand::Show | ReviewCommand::Visit(..))) {
        *tab = Tab::Review;
    }
}
