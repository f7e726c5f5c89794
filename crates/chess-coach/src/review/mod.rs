//! The review of a game: winning chances, accuracy, and the moves that gave something away.

mod annotate;
mod flaw;
mod scale;
mod search;
mod stored;
mod wording;

use chess_ai::Stop;
use chess_core::{Color, Game, Move, Record};
pub use flaw::{Evidence, Flaw, Reason};
pub use scale::{Grade, accuracy, rescaled, win_percent};
pub use search::NODES;
pub use wording::write_line;

use crate::{Analyst, Course, Opinion};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    course: Course,
    /// One for each position, in Stockfish's centipawns.
    opinions: Vec<Opinion>,
    flaws: Vec<Flaw>,
}

impl Review {
    /// Reviews the main line on all cores, with the same result on any number of them. `None` if
    /// it was stopped. Progress runs from 0 to 1.
    pub fn run(
        record: &Record,
        nodes: u64,
        stop: &Stop,
        on_progress: &(dyn Fn(f32) + Sync),
    ) -> Option<Review> {
        search::run(Course::of(record), nodes, stop, on_progress)
    }

    fn new(course: Course, opinions: Vec<Opinion>) -> Review {
        let mut review = Review { course, opinions, flaws: Vec::new() };
        review.flaws = (0..review.course.moves.len()).filter_map(|ply| review.flaw(ply)).collect();
        review
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The score for White after this many half-moves.
    pub fn score(&self, plies: usize) -> i32 {
        self.opinions[plies].for_white(self.course.positions[plies].turn())
    }

    /// White's winning chances in each position, in percent.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = f32> {
        (0..self.opinions.len()).map(|plies| win_percent(self.score(plies)))
    }

    /// The mean accuracy of a side's moves, if it made any.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        let plies = (0..self.course.moves.len()).filter(|&ply| self.course.positions[ply].turn() == side);
        let accuracies: Vec<_> = plies.map(|ply| accuracy(self.drop(ply))).collect();
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f32>() / accuracies.len() as f32)
    }

    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn flaw_at(&self, ply: usize) -> Option<&Flaw> {
        self.flaws.iter().find(|flaw| flaw.ply == ply)
    }

    /// The points of winning chances that a move gave up. The engine's own choice gives up none.
    pub fn drop(&self, ply: usize) -> f32 {
        let mv = self.course.moves[ply];
        if mv.is_null() || self.opinions[ply].best().is_none_or(|best| best == mv) {
            0.0
        } else {
            self.swing(ply).max(0.0)
        }
    }

    fn swing(&self, ply: usize) -> f32 {
        win_percent(self.opinions[ply].score) - win_percent(-self.opinions[ply + 1].score)
    }

    fn flaw(&self, ply: usize) -> Option<Flaw> {
        Some(Flaw {
            ply,
            grade: Grade::of(self.drop(ply))?,
            position: self.course.positions[ply],
            better: self.opinions[ply].clone(),
            played: self.opinions[ply + 1].before(self.course.moves[ply]),
        })
    }
}

/// What is wrong with one legal move, if anything is. A good move takes a twentieth of a second.
pub fn check(game: &Game, mv: Move, analyst: &mut Analyst) -> Option<Flaw> {
    let mut next = game.clone();
    next.play(mv).ok()?;
    let mut judge = |nodes| {
        let opinions = [game, &next].map(|game| rescaled(analyst.opinion(game, nodes))).into();
        Review::new(Course::along(game.position(), vec![mv]), opinions).flaws.pop()
    };
    judge(NODES)?;
    judge(8 * NODES).map(|flaw| Flaw { ply: game.moves().len(), ..flaw })
}
