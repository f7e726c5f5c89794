//! What the reviews of one player's latest games add up to.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use chess_coach::{
    review::Review,
    weak_spots::{Digest, RECENT_GAMES, WeakSpots},
};
use chess_core::{Color, Record};
use chess_store::{
    DataFolder,
    games::{Summary, fingerprint},
    profiles::Profile,
};

use super::review;
use crate::{
    base::{
        Revision, Step,
        jobs::{Job, Jobs},
        profiles::InUse,
        storage::{Folder, OpenCollections, ProfileChanged, Stored, forget},
        text::say,
    },
    player::{
        collections::{Collections, GameAddress, own_games},
        games::MyGames,
        review::Accuracies,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Diagnosis>()
        .add_systems(ProfileChanged, forget::<Diagnosis>)
        .add_systems(Update, follow_games.in_set(Step::Show));
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// The profile in use.
    #[default]
    Own,
    /// Somebody with no profile: a guest at this board, or a name in imported games.
    Named(String),
}

#[derive(Resource, Default)]
pub struct Diagnosis {
    /// Whose games to add up, while a screen shows them.
    pub player: Option<Player>,
    made_for: Option<(Player, [Revision; 2])>,
    job: Job<Findings>,
    findings: Option<Findings>,
}

pub struct Findings {
    player: Player,
    /// The oldest first, as the places in `spots` count them.
    pub games: Vec<ReviewedGame>,
    /// Those that have no review yet.
    pub unreviewed: Vec<GameAddress>,
    /// `None` until there are games enough.
    pub spots: Option<WeakSpots>,
}

#[derive(Clone)]
pub struct ReviewedGame {
    pub record: Arc<Record>,
    pub review: Arc<Review>,
    pub summary: Summary,
    pub side: Color,
    fingerprint: u64,
}

impl Diagnosis {
    /// `None` while the player's games are first being read.
    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|findings| Some(&findings.player) == self.player.as_ref())
    }
}

impl Player {
    fn side_in(&self, summary: &Summary, profile: &Profile) -> Option<Color> {
        let is_named = |&side: &Color| match (self, &summary.names[side.index()]) {
            (Player::Own, Some(name)) => profile.answers_to(name),
            (Player::Named(own), Some(name)) => own.to_lowercase() == name.to_lowercase(),
            (_, None) => false,
        };
        match summary.opponent.person_side() {
            Some(side) => (*self == Player::Own || is_named(&side)).then_some(side),
            None => Color::ALL.into_iter().find(is_named),
        }
    }
}

fn follow_games(
    mut diagnosis: ResMut<Diagnosis>,
    (my_games, accuracies): (Res<MyGames>, Res<Stored<Accuracies>>),
    (collections, open): (Res<Collections>, Res<OpenCollections>),
    (jobs, folder, in_use): (Res<Jobs>, Res<Folder>, InUse),
) {
    if let Some(findings) = diagnosis.job.poll() {
        diagnosis.findings = Some(findings);
    }
    if accuracies.is_changed() {
        diagnosis.made_for = None;
    }
    let Some(player) = diagnosis.player.clone() else { return };
    let wanted = Some((player.clone(), [my_games.revision, collections.revision]));
    if my_games.is_listing() || diagnosis.job.is_running() || diagnosis.made_for == wanted {
        return;
    }
    let mut seen = HashSet::new();
    let own = my_games.games.iter().filter(|game| game.facts.is_reviewable()).filter_map(|game| {
        let side = player.side_in(&game.facts.summary, in_use.profile())?;
        seen.insert(game.facts.fingerprint).then(|| Candidate {
            address: GameAddress::File(game.file.clone()),
            date: game.date.clone(),
            fingerprint: game.facts.fingerprint,
            side,
        })
    });
    let mut latest: Vec<_> = own.take(RECENT_GAMES).collect();
    let (folder, open) = (folder.0.clone(), open.clone());
    let known = diagnosis.findings.as_ref().map(|it| it.games.clone()).unwrap_or_default();
    diagnosis.job = jobs.compute(say("job-review"), move |_| {
        if player == Player::Own {
            add_from_collections(&mut latest, &open, &folder);
        }
        add_up(player, latest, &known, (&folder, &open))
    });
    diagnosis.made_for = wanted;
}

struct Candidate {
    address: GameAddress,
    date: Option<String>,
    fingerprint: u64,
    side: Color,
}

/// Mixes in the games of collections that count as the profile's own, such as those played online.
fn add_from_collections(latest: &mut Vec<Candidate>, open: &OpenCollections, folder: &DataFolder) {
    for (address, record) in own_games(open, folder.profile(), RECENT_GAMES) {
        let (Summary { opponent, date, .. }, fingerprint) = (Summary::of(&record), fingerprint(&record));
        let is_new = latest.iter().all(|game| game.fingerprint != fingerprint);
        let side = opponent.person_side().filter(|_| is_new);
        latest.extend(side.map(|side| Candidate { address, date, fingerprint, side }));
    }
    latest.sort_by(|a, b| b.date.cmp(&a.date));
    latest.truncate(RECENT_GAMES);
}

/// A game that is `known` is not read again.
fn add_up(
    player: Player,
    latest_first: Vec<Candidate>,
    known: &[ReviewedGame],
    (folder, open): (&DataFolder, &OpenCollections),
) -> Findings {
    let (mut games, mut digests, mut unreviewed) = (Vec::new(), Vec::new(), Vec::new());
    for Candidate { address, fingerprint, side, .. } in latest_first.into_iter().rev() {
        let read = || {
            // My games tells of a file that cannot be read.
            let mut record = address.read(open, folder.profile())?;
            let Some(review) = review::find(&record, folder) else {
                unreviewed.insert(0, address);
                return None;
            };
            review.store(&mut record);
            let summary = Summary::of(&record);
            Some(ReviewedGame {
                record: Arc::new(record),
                review: Arc::new(review),
                summary,
                side,
                fingerprint,
            })
        };
        let earlier = known.iter().find(|game| (game.fingerprint, game.side) == (fingerprint, side));
        if let Some(game) = earlier.cloned().or_else(read)
            && let Some(digest) = Digest::of(&game.review, side, game.record.result())
        {
            digests.push(digest);
            games.push(game);
        }
    }
    Findings { player, games, unreviewed, spots: WeakSpots::of(&digests) }
}
