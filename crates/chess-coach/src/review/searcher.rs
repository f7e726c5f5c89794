//! The review's searches. Each starts afresh, so its result is the same on any thread.

use chess_core::{Game, Move};

use super::{ExternalEngine, SearchCache, rescaled};
use crate::{Analyst, Opinion, played_line::play_on};

/// The half-moves that it takes to see whether a gain lasts.
const SHORTEST_LINE: usize = 12;
/// A mate further off is not played out.
const LONGEST_LINE: usize = 24;

/// An analyst whose scores are on Lichess's scale.
pub(super) struct Searcher<'a> {
    pub analyst: &'a mut Analyst,
    pub cache: Option<&'a SearchCache>,
    pub external: Option<&'a ExternalEngine>,
}

impl Searcher<'_> {
    pub fn opinion(&mut self, game: &Game, nodes: u64) -> Opinion {
        self.opinion_among(game, nodes, &[])
    }

    /// `None` if there is no other move.
    pub fn best_other_than(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Option<Opinion> {
        let others: Vec<_> =
            game.position().legal_moves().into_iter().filter(|it| !moves.contains(it)).collect();
        (!others.is_empty()).then(|| self.opinion_among(game, nodes, &others))
    }

    fn opinion_among(&mut self, game: &Game, nodes: u64, moves: &[Move]) -> Opinion {
        if let Some(opinion) = self.external.and_then(|external| external.opinion_among(game, nodes, moves)) {
            return opinion;
        }
        let Some(cache) = self.cache else { return rescaled(self.analyst.opinion_among(game, nodes, moves)) };
        let search = format!("{} {:?} {nodes} {moves:?}", game.positions()[0], game.moves());
        let run = || Ok::<_, std::convert::Infallible>(self.analyst.opinion_among(game, nodes, moves));
        let Ok(opinion) = cache.get_or(&search, run);
        rescaled(opinion)
    }

    /// Searches the position after `moves`. The opinion is for the side that makes the first of them.
    pub fn opinion_after(&mut self, game: &Game, moves: &[Move], nodes: u64) -> Opinion {
        let opinion = self.opinion(&continued(game, moves), nodes);
        moves.iter().rfold(opinion, |opinion, &mv| opinion.before(mv))
    }

    /// Plays a line on until it is long enough to judge, or ends in the mate that its score
    /// promises. A search that runs out of nodes often leaves a short one. Each further search gets a
    /// fifth of `nodes`.
    pub fn extend(&mut self, game: &Game, opinion: &mut Opinion, nodes: u64) {
        /// The end of a short search's line is too shallow to trust.
        const TRUSTED: usize = 3;
        let nodes = nodes / 5 + 1;
        let wanted = if opinion.mate_in().is_some() { LONGEST_LINE } else { SHORTEST_LINE };
        while opinion.line.len() < wanted {
            let more = self.opinion(&continued(game, &opinion.line), nodes).line;
            if more.is_empty() {
                break;
            }
            opinion.line.extend(more.into_iter().take(TRUSTED));
        }
        opinion.line.truncate(LONGEST_LINE);
    }
}

/// The game after more moves, even where the rules would have ended it on the way.
fn continued(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &mv in moves {
        play_on(&mut game, mv);
    }
    game
}
