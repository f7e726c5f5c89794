//! Finding games, in My games and in any collection alike: the table, a player's page and the opening tree.

mod actions;
mod criteria;
mod own;
mod reader;
mod table;
mod tree;

pub use actions::TableCommand;
use bevy::prelude::*;
pub use criteria::{GameSet, Search, Who};
pub use reader::{Found, Preview};
pub use table::{GameTable, Tables, Ticks};
pub use tree::{OpeningTree, ShowTree, TreeMoves, TreeSource};

use crate::base::{
    Revision, Screen, Step,
    jobs::Latest,
    storage::{ProfileChanged, forget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tables>()
        .init_resource::<OpeningTree>()
        .init_resource::<PlayerNames>()
        .add_message::<TableCommand>()
        .add_message::<ShowTree>()
        .add_systems(ProfileChanged, (forget::<Tables>, forget::<OpeningTree>, forget::<PlayerNames>))
        .add_systems(OnEnter(Screen::Analysis), tree::list_again)
        .add_systems(Update, actions::run_commands.in_set(Step::Apply))
        .add_systems(Update, (table::follow_screen, tree::follow_cursor, follow_names).in_set(Step::Follow));
}

/// The names to offer while a player is being chosen.
#[derive(Resource, Default)]
pub struct PlayerNames {
    /// Where to look, and what has been typed.
    pub wanted: Option<(GameSet, String)>,
    found: Latest<(GameSet, String, Revision), Vec<(String, usize)>>,
}

impl PlayerNames {
    pub const MOST: usize = 10;

    /// Each with its number of games.
    pub fn of(&self, set: &GameSet) -> Option<&[(String, usize)]> {
        self.found.answered().filter(|((own, ..), _)| own == set).map(|(_, names)| &names[..])
    }

    pub fn is_current(&self) -> bool {
        self.found.is_current()
    }
}

fn follow_names(mut names: ResMut<PlayerNames>, searcher: reader::Searcher) {
    let Some((set, text)) = names.wanted.clone() else { return };
    let revision = searcher.revision(&set);
    names.found.follow((set, text, revision), |(set, text, _)| {
        // The table and the tree tell of a collection that cannot be read.
        searcher.ask(&set, move |reader| reader.players(&text, PlayerNames::MOST).unwrap_or_default())
    });
}
