//! The review of a game: a grade for each move, the reasons for the bad ones, and accuracy.

mod accuracy;
mod advice;
mod annotate;
mod book;
mod cache;
mod check;
mod examine;
mod external;
mod findings;
mod flaw;
mod grade;
mod great;
mod lapse;
mod moments;
mod options;
mod passes;
mod phase;
mod pool;
mod reason;
mod scale;
mod searcher;
mod stored;
mod summary;
mod words;

pub use accuracy::{START_SCORE, accuracy, accuracy_of_moves};
pub use advice::Advice;
pub use cache::SearchCache;
pub use check::{advise, check};
use chess_ai::Stop;
use chess_core::{Color, Position, Record};
pub use external::ExternalEngine;
use findings::Findings;
pub use flaw::Flaw;
pub use grade::Grade;
pub use moments::{Moment, Praise};
pub use options::{DEFAULT_RATING, Options};
pub use passes::NODES;
pub use phase::Phase;
use pool::Pool;
pub use reason::{Claim, Evidence, Kind, Practice, Reason};
pub use scale::{rescaled, win_percent};
pub use words::{reply_in_words, write_line};

use crate::{PlayedLine, opening::Opening};

/// Everything is worked out when it is made, so that a screen may ask in every frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    findings: Findings,
    grades: Vec<Grade>,
    flaws: Vec<Flaw>,
    praises: Vec<Praise>,
    /// For each side, the moves to walk through.
    key_plies: [Vec<usize>; 2],
    opening: Option<Opening>,
}

impl Review {
    /// Reviews the main line on all cores. `None` if it was stopped. Progress runs from 0 to 1.
    pub fn run(
        record: &Record,
        nodes: u64,
        stop: &Stop,
        on_progress: &(dyn Fn(f32) + Sync),
    ) -> Option<Review> {
        Review::run_with(record, &Options { nodes, ..Options::default() }, stop, on_progress)
    }

    pub fn run_with(
        record: &Record,
        options: &Options,
        stop: &Stop,
        on_progress: &(dyn Fn(f32) + Sync),
    ) -> Option<Review> {
        let pool = Pool { threads: options.threads, cache: options.cache, external: options.external, stop };
        passes::run(PlayedLine::of(record), options.ratings_in(record), options.nodes, &pool, on_progress)
            .map(Review::new)
    }

    fn new(findings: Findings) -> Review {
        let PlayedLine { positions, moves } = &findings.line;
        let flaw = |(&ply, looks): (&usize, _)| {
            Flaw::new(ply, positions[ply], flaw::last_move(positions, &moves[..ply]), looks)
        };
        let flaws: Vec<_> = findings.flaws.iter().filter_map(flaw).collect();
        let book = book::length(&positions[..=flaws.first().map_or(moves.len(), |flaw| flaw.ply)]);
        let grade = |ply: usize| match flaws.iter().find(|flaw| flaw.ply == ply) {
            Some(flaw) => flaw.grade,
            None if ply < book => Grade::Book,
            None if findings.great_moves.contains_key(&ply) => Grade::Great,
            None if findings.opinions[ply].best() == Some(moves[ply])
                || positions[ply + 1].is_checkmate() =>
            {
                Grade::Best
            }
            None => Grade::Good,
        };
        let grades: Vec<_> = findings.plies().map(grade).collect();
        let praises = moments::praises(&findings, &grades, &flaws);
        let key_plies = Color::ALL.map(|side| moments::key_plies(&findings, &flaws, &praises, side));
        let opening = Opening::reached_in(positions);
        Review { findings, grades, flaws, praises, key_plies, opening }
    }

    pub fn line(&self) -> &PlayedLine {
        &self.findings.line
    }

    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    /// The score for White after this many half-moves.
    pub fn score(&self, plies: usize) -> i32 {
        let position = &self.line().positions[plies];
        if plies == 0 && *position == Position::new() {
            return START_SCORE;
        }
        self.findings.opinions[plies].for_white(position.turn())
    }

    /// White's winning chances in each position, in percent.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = f32> {
        (0..self.findings.opinions.len()).map(|plies| win_percent(self.score(plies)))
    }

    /// One for each move.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }

    /// The indices of a side's moves.
    pub fn plies_of(&self, side: Color) -> impl Iterator<Item = usize> {
        self.findings.plies().filter(move |&ply| self.line().positions[ply].turn() == side)
    }

    /// The accuracy of a side's moves, if it made any.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        self.accuracy_of(self.plies_of(side))
    }

    /// The same over one phase, with the number of moves made in it.
    pub fn accuracy_in(&self, side: Color, phase: Phase) -> Option<(f32, usize)> {
        let phases = Phase::along(&self.line().positions);
        let plies: Vec<_> = self.plies_of(side).filter(|&ply| phases[ply] == phase).collect();
        Some((self.accuracy_of(plies.iter().copied())?, plies.len()))
    }

    fn accuracy_of(&self, plies: impl Iterator<Item = usize>) -> Option<f32> {
        accuracy_of_moves(&self.chances().collect::<Vec<_>>(), plies.map(|ply| (ply, self.drop(ply))))
    }

    /// The points of winning chances that a move gave up.
    pub fn drop(&self, ply: usize) -> f32 {
        let fall = win_percent(self.score(ply)) - win_percent(self.score(ply + 1));
        if self.line().positions[ply].turn() == Color::White { fall } else { -fall }.max(0.0)
    }

    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn flaw_at(&self, ply: usize) -> Option<&Flaw> {
        self.flaws.iter().find(|flaw| flaw.ply == ply)
    }
}
