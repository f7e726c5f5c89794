//! What a player's games add up to.

use chess_ai::Level;
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, glicko},
};

use super::{Against, Entry, Mark, Score};

/// Most who begin here are new to chess, and the wide deviation soon lifts those who are not.
const FIRST_RATING: GlickoRating = GlickoRating { rating: 600.0, deviation: 350.0 };
const LOWEST_RATING: f64 = 100.0;
/// A new rating is so uncertain that one loss would otherwise take most of it.
const LARGEST_FALL: f64 = 40.0;
const LEVEL_DEVIATION: f64 = 60.0;
/// Doubt added with each game, so that a rating keeps up with someone who is improving.
const DRIFT: GlickoConfig = GlickoConfig { c: 20.0 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// How many of them all are marked.
    pub marked: usize,
}

/// One player's games, the earliest first. Only rated ones set records.
pub struct Totals<'a>(pub Vec<&'a Entry>);

impl<'a> Totals<'a> {
    /// The games against a level, or with `None` against people.
    pub fn tally(&self, level: Option<Level>) -> Tally {
        let count = |counts: &dyn Fn(&Entry) -> bool| {
            self.0.iter().filter(|entry| entry.level() == level && counts(entry)).count()
        };
        let [wins, draws, losses] =
            [Score::Win, Score::Draw, Score::Loss].map(|score| count(&|it| it.score == score));
        Tally { wins, draws, losses, marked: count(&|entry| entry.mark.is_some()) }
    }

    pub fn best_level_beaten(&self) -> Option<Level> {
        self.wins().filter_map(Entry::level).max()
    }

    /// Of equally fast wins, that against the higher level.
    pub fn fastest_win(&self) -> Option<&'a Entry> {
        self.wins().min_by_key(|entry| (entry.moves, std::cmp::Reverse(entry.level())))
    }

    /// The wins in a row now, and the most ever.
    pub fn streaks(&self) -> (usize, usize) {
        self.rated().fold((0, 0), |(now, longest), entry| {
            let now = if entry.score == Score::Win { now + 1 } else { 0 };
            (now, longest.max(now))
        })
    }

    /// The Glicko rating before the first rated game and after each, or nothing if there is none.
    pub fn ratings(&self) -> Vec<u16> {
        let mut own = FIRST_RATING;
        let mut ratings = vec![own.rating as u16];
        for entry in self.rated() {
            let Against::Computer { rating, .. } = entry.against else { continue };
            let outcome = match entry.score {
                Score::Win => Outcomes::WIN,
                Score::Draw => Outcomes::DRAW,
                Score::Loss => Outcomes::LOSS,
            };
            let level = GlickoRating { rating: rating.into(), deviation: LEVEL_DEVIATION };
            let floor = if entry.is_cushioned { own.rating - LARGEST_FALL } else { 0.0 };
            own = glicko(&own, &level, &outcome, &DRIFT).0;
            own.rating = own.rating.max(floor).max(LOWEST_RATING);
            ratings.push(own.rating.round() as u16);
        }
        if ratings.len() == 1 { Vec::new() } else { ratings }
    }

    pub fn rating(&self) -> u16 {
        self.ratings().last().copied().unwrap_or(FIRST_RATING.rating as u16)
    }

    /// The rating before a rated game and after it.
    pub fn rating_around(&self, game: &str) -> Option<(u16, u16)> {
        let (place, ratings) = (self.rated().position(|entry| entry.game == game)?, self.ratings());
        Some((ratings[place], ratings[place + 1]))
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.wins().any(|entry| entry.level() == Some(level))
    }

    /// Whether it is the first rated win against its level.
    pub fn is_first_win(&self, entry: &Entry) -> bool {
        self.wins().find(|win| win.level() == entry.level()) == Some(entry)
    }

    /// One up after a rated win, down after two losses in a row unless the first was to a higher level, and otherwise the same again.
    pub fn next_level(&self) -> Level {
        let whole_games = self.0.iter().rev().filter(|entry| entry.mark != Some(Mark::SetUp));
        let mut latest = whole_games.filter_map(|entry| Some((entry.level()?, *entry)));
        let Some((level, last)) = latest.next() else { return Level::MIN };
        let lost_before = latest.next().filter(|(at, entry)| *at <= level && entry.score == Score::Loss);
        let number = match (last.score, lost_before) {
            (Score::Win, _) if last.is_rated() => level.number() + 1,
            (Score::Loss, Some((earlier, _))) => earlier.number().min(level.number() - 1),
            _ => level.number(),
        };
        Level::new(number).unwrap_or(level)
    }

    fn rated(&self) -> impl Iterator<Item = &'a Entry> {
        self.0.iter().copied().filter(|entry| entry.is_rated())
    }

    fn wins(&self) -> impl Iterator<Item = &'a Entry> {
        self.rated().filter(|entry| entry.score == Score::Win)
    }
}
