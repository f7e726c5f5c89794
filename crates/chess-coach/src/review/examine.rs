//! A close look at one move that seems flawed.

use chess_core::{Game, Move};

use super::{
    Grade,
    findings::{Choice, Looks},
    lapse,
    searcher::Searcher,
    win_percent,
};
use crate::{Opinion, material};

/// For a mistake, the searches here get this many times the nodes of the first pass.
const EFFORT: u64 = 3;
/// A plain capture replaces the engine's move if it does this share of the same harm.
const NEARLY: f32 = 0.6;

/// Settles on a refutation and a better move, and searches both again a move deeper. `None` if
/// that does not bear the flaw out.
pub(super) fn examine(searcher: &mut Searcher, game: &Game, mut first: Choice, nodes: u64) -> Option<Looks> {
    let effort = if first.drop() >= Grade::Mistake.least_drop() { EFFORT } else { 1 };
    let mut examiner = Examiner { searcher, game, nodes, effort };
    examiner.prefer_plain_captures(&mut first);
    first.played = examiner.extended(first.played);
    first.better = examiner.extended(first.better);
    first.grade(game.position())?;

    // In both, the side that is said to suffer gets the next word.
    let played = examiner.look_after(&first.played.line[..first.played.line.len().min(2)]);
    let mut second = Choice { played, better: examiner.look_after(&first.better.line[..1]) };
    if effort == EFFORT && second.drop() < first.drop() / 2.0 && second.better.score < first.better.score {
        examiner.try_another_move(&mut first, &mut second);
    }
    let looks = Looks([first, second]);
    looks.grade(game.position()).map(|_| looks)
}

struct Examiner<'a, 'b> {
    searcher: &'a mut Searcher<'b>,
    game: &'a Game,
    nodes: u64,
    effort: u64,
}

impl Examiner<'_, '_> {
    fn extended(&mut self, mut opinion: Opinion) -> Opinion {
        self.searcher.extend(self.game, &mut opinion, self.nodes);
        opinion
    }

    fn look_after(&mut self, moves: &[Move]) -> Opinion {
        let opinion = self.searcher.opinion_after(self.game, moves, self.nodes.saturating_mul(self.effort));
        self.extended(opinion)
    }

    /// An engine often leaves a doomed piece for later, where a person would simply take it.
    fn prefer_plain_captures(&mut self, first: &mut Choice) {
        let (position, mv) = (self.game.position(), first.played.line[0]);
        let is_short_mate = |it: &Opinion| it.mate_in().is_some_and(|moves| moves.abs() <= lapse::SHORT_MATE);
        let goes_elsewhere = |line: &[Move], ply: usize, capture: Move| {
            line.get(ply).is_some_and(|it| it.to() != capture.to())
        };
        if let Some(reply) = lapse::material_left_to_take(position, mv, 2)
            && goes_elsewhere(&first.played.line, 1, reply)
            && !is_short_mate(&first.played)
        {
            // The other search's nodes differ, so that the second look is not this one again.
            let played = self.searcher.opinion_after(self.game, &[mv, reply], self.nodes.saturating_mul(2));
            if win_percent(first.better.score) - win_percent(played.score) >= NEARLY * first.drop() {
                first.played = Opinion { score: first.played.score.max(played.score), line: played.line };
            }
        }
        if let Some(&(capture, 2..)) = material::winning_captures(position).first()
            && goes_elsewhere(&first.better.line, 0, capture)
            && capture.to() != mv.to()
            && first.better.mate_in().is_none()
        {
            let better = self.searcher.opinion_after(self.game, &[capture], self.nodes.saturating_mul(2));
            let is_as_good = win_percent(first.better.score) - win_percent(better.score)
                < Grade::Inaccuracy.least_drop() / 2.0;
            if is_as_good && better.score > first.played.score {
                first.better = better;
            }
        }
    }

    /// The better move has not stood a deeper look, but a third one may.
    fn try_another_move(&mut self, first: &mut Choice, second: &mut Choice) {
        let tried = [first.played.line[0], first.better.line[0]];
        let Some(rival) = self.searcher.best_other_than(self.game, &tried, self.nodes.saturating_mul(EFFORT))
        else {
            return;
        };
        let Some(mv) = rival.best().filter(|_| rival.score > second.better.score) else { return };
        let deeper = self.look_after(&[mv]);
        if deeper.score > second.better.score {
            first.better = self.extended(rival);
            second.better = deeper;
        }
    }
}

/// Two searches of what follows a move, the deeper first.
pub(super) fn look_twice(searcher: &mut Searcher, game: &Game, mv: Move, nodes: u64) -> [Opinion; 2] {
    [EFFORT, 1].map(|effort| Examiner { searcher, game, nodes, effort }.look_after(&[mv]))
}
