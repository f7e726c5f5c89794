//! What the reviews of one player's latest games add up to.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use bevy::prelude::*;
use chess_coach::{
    review::Review,
    weak_spots::{Digest, RECENT_GAMES, WeakSpots},
};
use chess_core::{Color, Record};
use chess_store::{
    DataFolder,
    games::{Source, Summary},
};

use super::review;
use crate::{
    base::{
        Revision, Step,
        jobs::{Job, Jobs},
        storage::{Folder, Stored},
        text::say,
    },
    player::{games::MyGames, review::Accuracies},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Diagnosis>().add_systems(Update, follow_games.in_set(Step::Show));
}

#[derive(Resource, Default)]
pub struct Diagnosis {
    /// Whose games to add up, while a screen shows them.
    pub player: Option<String>,
    made_for: Option<(String, Revision)>,
    job: Job<Findings>,
    findings: Option<Findings>,
}

pub struct Findings {
    player: String,
    /// The oldest first, as the places in `spots` count them.
    pub games: Vec<ReviewedGame>,
    /// The files of those that have no review yet.
    pub unreviewed: Vec<PathBuf>,
    /// `None` until there are games enough.
    pub spots: Option<WeakSpots>,
}

#[derive(Clone)]
pub struct ReviewedGame {
    pub record: Arc<Record>,
    pub review: Arc<Review>,
    pub summary: Summary,
    pub side: Color,
}

impl Diagnosis {
    /// `None` while the player's games are first being read.
    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|findings| Some(&findings.player) == self.player.as_ref())
    }
}

/// The side that this player had. Someone who gave no name is known only against the computer.
fn side_of(summary: &Summary, player: &str) -> Option<Color> {
    let is_named = |side: Color| {
        summary.names[side.index()].as_deref().unwrap_or_default().to_lowercase() == player.to_lowercase()
    };
    match summary.opponent.person_side() {
        Some(side) => is_named(side).then_some(side),
        None => Color::ALL.into_iter().find(|&side| !player.is_empty() && is_named(side)),
    }
}

fn follow_games(
    mut diagnosis: ResMut<Diagnosis>,
    (my_games, accuracies): (Res<MyGames>, Res<Stored<Accuracies>>),
    (jobs, folder): (Res<Jobs>, Res<Folder>),
) {
    if let Some(findings) = diagnosis.job.poll() {
        diagnosis.findings = Some(findings);
    }
    if accuracies.is_changed() {
        diagnosis.made_for = None;
    }
    let Some(player) = diagnosis.player.clone() else { return };
    let wanted = Some((player.clone(), my_games.revision));
    if my_games.is_listing() || diagnosis.job.is_running() || diagnosis.made_for == wanted {
        return;
    }
    let mut seen = HashSet::new();
    let own = my_games.games.iter().filter(|game| game.facts.is_reviewable()).filter_map(|game| {
        let side = side_of(&game.facts.summary, &player)?;
        seen.insert(game.facts.fingerprint).then(|| (game.file.clone(), side))
    });
    let (latest, folder) = (own.take(RECENT_GAMES).collect(), folder.0.clone());
    diagnosis.job = jobs.compute(say("job-review"), move |_| add_up(player, latest, &folder));
    diagnosis.made_for = wanted;
}

fn add_up(player: String, latest_first: Vec<(PathBuf, Color)>, folder: &DataFolder) -> Findings {
    let (mut games, mut digests, mut unreviewed) = (Vec::new(), Vec::new(), Vec::new());
    for (file, side) in latest_first.into_iter().rev() {
        // My games tells of a file that cannot be read.
        let Some(Ok(mut record)) = Source::File(file.clone()).games().next() else { continue };
        let Some(review) = review::find(&record, folder) else {
            unreviewed.insert(0, file);
            continue;
        };
        if let Some(digest) = Digest::of(&review, side, record.result()) {
            review.store(&mut record);
            digests.push(digest);
            let summary = Summary::of(&record);
            games.push(ReviewedGame { record: Arc::new(record), review: Arc::new(review), summary, side });
        }
    }
    Findings { player, games, unreviewed, spots: WeakSpots::of(&digests) }
}
