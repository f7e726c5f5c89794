//! What a player's reviewed games add up to.

mod digest;

use std::cmp::Reverse;

use chess_core::Color;
use chess_text::{Phrase, say};
pub use digest::{Digest, Mistake, PhaseFigures, Score};

use crate::review::{Kind, Phase, Practice};

/// With fewer games, nothing is said.
pub const LEAST_GAMES: usize = 5;
/// Older games say little about the player of today.
pub const RECENT_GAMES: usize = 50;
/// A trend compares two halves, each of games enough.
const LEAST_GAMES_FOR_A_TREND: usize = 2 * LEAST_GAMES;
/// A kind of mistake is a habit, and an opening is the player's, from this many games on.
const LEAST_REPEATS: usize = 2;
const LEAST_MOVES_OF_A_PHASE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct WeakSpots {
    /// How many were added up.
    pub games: usize,
    pub accuracy: f32,
    /// The commonest first.
    pub habits: Vec<Habit>,
    /// Those with moves enough, in the order of a game.
    pub phases: Vec<PhaseTotal>,
    /// The most played first.
    pub openings: Vec<OpeningTotal>,
}

/// A move in one of the games that were added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The index of its digest.
    pub game: usize,
    pub ply: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: Kind,
    /// `None` until there are games enough.
    pub trend: Option<Trend>,
    /// The latest first.
    pub places: Vec<Place>,
}

/// How often it happens for each move made, in the later half of the games against the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Rarer,
    Steady,
    Commoner,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PhaseTotal {
    pub phase: Phase,
    /// The mean of the games', weighted by their moves.
    pub accuracy: f32,
    /// The mistakes made in it, the latest first.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningTotal {
    /// In English, for [`crate::opening::family_name`].
    pub family: String,
    pub side: Color,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The indices of their digests, the latest first.
    pub games: Vec<usize>,
    /// The mistakes made in the opening of those games.
    pub places: Vec<Place>,
}

/// Digests with their indices, the latest first.
type Games<'a> = [(usize, &'a Digest)];

impl WeakSpots {
    /// Adds up the last [`RECENT_GAMES`] of these, which are the oldest first. `None` with fewer
    /// than [`LEAST_GAMES`].
    pub fn of(digests: &[Digest]) -> Option<WeakSpots> {
        let games: Vec<_> = digests.iter().enumerate().rev().take(RECENT_GAMES).collect();
        (games.len() >= LEAST_GAMES).then(|| WeakSpots {
            games: games.len(),
            accuracy: games.iter().map(|(_, game)| game.accuracy).sum::<f32>() / games.len() as f32,
            habits: habits(&games),
            phases: Phase::ALL.into_iter().filter_map(|phase| phase_total(&games, phase)).collect(),
            openings: openings(&games),
        })
    }
}

impl Trend {
    pub fn name(self) -> Phrase {
        let key = match self {
            Trend::Rarer => "rarer",
            Trend::Steady => "steady",
            Trend::Commoner => "commoner",
        };
        say("mistake-trend").with("trend", key)
    }
}

impl Habit {
    pub fn practice(&self) -> Vec<Practice> {
        self.kind.practice()
    }
}

impl PhaseTotal {
    pub fn practice(&self) -> Practice {
        match self.phase {
            Phase::Opening => Practice::Lesson("development"),
            Phase::Middlegame => Practice::Puzzles(crate::puzzle::OWN),
            Phase::Endgame => Practice::Puzzles("endgame"),
        }
    }
}

fn places(games: &Games, is_wanted: impl Fn(&Mistake) -> bool) -> Vec<Place> {
    let mut places = Vec::new();
    for &(game, digest) in games {
        places.extend(
            digest.mistakes.iter().rev().filter(|it| is_wanted(it)).map(|it| Place { game, ply: it.ply }),
        );
    }
    places
}

fn habits(games: &Games) -> Vec<Habit> {
    let habit = |kind| {
        let places = places(games, |mistake| mistake.kind == Some(kind));
        let is_habit = places.chunk_by(|a, b| a.game == b.game).count() >= LEAST_REPEATS;
        is_habit.then(|| Habit { kind, trend: trend(games, kind), places })
    };
    let mut habits: Vec<_> = Kind::all().filter_map(habit).collect();
    habits.sort_by_key(|habit| Reverse(habit.places.len()));
    habits
}

fn trend(games: &Games, kind: Kind) -> Option<Trend> {
    /// In standard deviations. A smaller change is as likely to be chance.
    const CLEAR: f32 = 1.5;
    if games.len() < LEAST_GAMES_FOR_A_TREND {
        return None;
    }
    let later = &games[..games.len() / 2];
    let count = |games: &Games| places(games, |mistake| mistake.kind == Some(kind)).len() as f32;
    let moves = |games: &Games| games.iter().map(|(_, game)| game.moves()).sum::<usize>().max(1) as f32;
    let (share, all) = (moves(later) / moves(games), count(games));
    let excess = (count(later) - all * share) / (all * share * (1.0 - share)).sqrt();
    Some(match excess {
        CLEAR.. => Trend::Commoner,
        _ if excess <= -CLEAR => Trend::Rarer,
        _ => Trend::Steady,
    })
}

fn phase_total(games: &Games, phase: Phase) -> Option<PhaseTotal> {
    let figures = || games.iter().flat_map(|(_, game)| &game.phases).filter(|it| it.phase == phase);
    let moves: usize = figures().map(|it| it.moves).sum();
    (moves >= LEAST_MOVES_OF_A_PHASE).then(|| PhaseTotal {
        phase,
        accuracy: figures().map(|it| it.accuracy * it.moves as f32).sum::<f32>() / moves as f32,
        places: places(games, |mistake| mistake.phase == phase),
    })
}

fn openings(games: &Games) -> Vec<OpeningTotal> {
    let mut totals: Vec<OpeningTotal> = Vec::new();
    for (_, digest) in games {
        let Some(family) = digest.opening.clone() else { continue };
        let is_same = |other: &Digest| other.opening == digest.opening && other.is_white == digest.is_white;
        let same: Vec<_> =
            games.iter().copied().filter(|(_, it)| is_same(it) && it.score.is_some()).collect();
        if same.len() < LEAST_REPEATS
            || totals.iter().any(|it| it.family == family && it.side == digest.side())
        {
            continue;
        }
        let count = |score| same.iter().filter(|(_, game)| game.score == Some(score)).count();
        totals.push(OpeningTotal {
            family,
            side: digest.side(),
            won: count(Score::Won),
            drawn: count(Score::Drawn),
            lost: count(Score::Lost),
            games: same.iter().map(|&(index, _)| index).collect(),
            places: places(&same, |mistake| mistake.phase == Phase::Opening),
        });
    }
    totals.sort_by_key(|total| Reverse(total.games.len()));
    totals
}
