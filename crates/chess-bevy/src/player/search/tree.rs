//! The opening tree: what is played from the position on the analysis board.

use bevy::prelude::*;
use chess_coach::PlayedLine;
use chess_core::{Color, Move, Position};
use chess_store::{collections::Tree, results::Results};

use super::{GameSet, Search, Who, reader::Searcher};
use crate::{
    base::{
        Revision,
        jobs::Latest,
        profiles::InUse,
        storage::Stored,
        text::{Phrase, say},
    },
    game::{Activity, AidGate, analysis::Analysis},
    player::{
        collections::CollectionCommand,
        games::{Kind, MyGamesCommand},
    },
};

/// Asks for the analysis board's tab with the tree.
#[derive(Message, Clone, Copy, Debug)]
pub struct ShowTree;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeSource {
    Hidden,
    /// The model of how people play.
    Model,
    Games(GameSet),
}

pub enum TreeMoves {
    Played(Tree),
    /// Each move's chance, the likeliest first.
    Likely(Vec<(Move, f32)>),
}

#[derive(Clone, PartialEq)]
struct TreeQuery {
    path: PlayedLine,
    source: TreeSource,
    search: Search,
    rating: u16,
    revision: Revision,
}

#[derive(Resource, Default)]
pub struct OpeningTree {
    /// Whether its tab is the one chosen.
    pub is_wanted: bool,
    pub who: Who,
    pub color: Option<Color>,
    /// The model's. It begins near the player's own.
    pub rating: Option<u16>,
    /// Until the player chooses, it is where their last game came from, the largest collection, or else the model.
    source: Option<TreeSource>,
    is_chosen: bool,
    has_listed_collections: bool,
    has_listed_games: bool,
    refusal: Option<Phrase>,
    moves: Latest<TreeQuery, Result<TreeMoves, Phrase>>,
}

impl OpeningTree {
    pub const RATINGS: [u16; 9] = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

    pub fn source(&self) -> &TreeSource {
        self.source.as_ref().unwrap_or(&TreeSource::Model)
    }

    pub fn choose(&mut self, source: TreeSource) {
        self.turn_to(source);
        self.is_chosen = true;
    }

    pub(super) fn suggest(&mut self, set: &GameSet) {
        if !self.is_chosen {
            self.turn_to(TreeSource::Games(set.clone()));
        }
    }

    fn turn_to(&mut self, source: TreeSource) {
        if self.source.replace(source.clone()) != Some(source) {
            (self.who, self.color, self.moves) = default();
        }
    }

    /// The games that it counts, wherever they go.
    pub fn search(&self) -> Search {
        let is_own = *self.source() == TreeSource::Games(GameSet::MyGames);
        // The analysis on the board is in My games too, and must not count itself.
        let kind = if is_own { Kind::NoAnalyses } else { Kind::Any };
        Search { who: self.who.clone(), color: self.color, kind, ..default() }
    }

    /// The moves and their position, which for a moment may be the one before.
    pub fn moves(&self) -> Option<Result<(&Position, &TreeMoves), &Phrase>> {
        if let Some(refusal) = &self.refusal {
            return Some(Err(refusal));
        }
        let (question, answer) = self.moves.answered()?;
        Some(answer.as_ref().map(|moves| (&question.path.positions[question.path.moves.len()], moves)))
    }

    pub fn is_current(&self) -> bool {
        self.moves.is_current()
    }
}

pub(super) fn list_again(mut tree: ResMut<OpeningTree>) {
    tree.has_listed_collections = false;
    tree.has_listed_games = false;
}

pub(super) fn follow_cursor(
    (mut tree, mut gate, searcher): (ResMut<OpeningTree>, AidGate, Searcher),
    (analysis, activity): (Res<Analysis>, Res<Activity>),
    (results, in_use): (Res<Stored<Results>>, InUse),
    (mut collections, mut my_games): (MessageWriter<CollectionCommand>, MessageWriter<MyGamesCommand>),
) {
    if !tree.is_wanted || *activity != Activity::Analysing {
        return;
    }
    if !std::mem::replace(&mut tree.has_listed_collections, true) {
        collections.write(CollectionCommand::List);
    }
    let is_gone = match tree.source() {
        TreeSource::Games(GameSet::Collection(name)) => searcher.collections.get(name).is_none(),
        _ => false,
    };
    if searcher.collections.is_listed()
        && (is_gone || (!tree.is_chosen && *tree.source() == TreeSource::Model))
    {
        let sizes =
            searcher.collections.all().iter().filter_map(|it| Some((*it.games.as_ref().ok()?, &it.name)));
        let largest = sizes.filter(|(count, _)| *count > 0).max().map(|(_, name)| name.clone());
        tree.turn_to(largest.map_or(TreeSource::Model, |name| TreeSource::Games(GameSet::Collection(name))));
    }
    let source = tree.source().clone();
    let revision = match &source {
        TreeSource::Hidden => return,
        TreeSource::Model => Revision::default(),
        TreeSource::Games(set) => searcher.revision(set),
    };
    if source == TreeSource::Games(GameSet::MyGames) && !std::mem::replace(&mut tree.has_listed_games, true) {
        my_games.write(MyGamesCommand::List);
    }
    let position = *analysis.cursor().position();
    tree.refusal = gate.ask(Some(&position)).err();
    if tree.refusal.is_some() {
        return;
    }
    let rating = *tree.rating.get_or_insert_with(|| {
        let own = results.totals_of(in_use.profile()).rating();
        OpeningTree::RATINGS.into_iter().min_by_key(|rating| rating.abs_diff(own)).unwrap_or(own)
    });
    let wanted =
        TreeQuery { path: analysis.cursor().path.clone(), source, search: tree.search(), rating, revision };
    tree.moves.follow(wanted, |TreeQuery { path, source, search, .. }| match source {
        TreeSource::Games(set) => {
            searcher.ask(&set, move |it| it.tree(&position, &search).map(TreeMoves::Played))
        }
        _ => searcher.jobs.compute(say("job-search"), move |_| {
            Ok(TreeMoves::Likely(chess_ai::move_chances(&path.game_at(path.moves.len()), rating)))
        }),
    });
}
