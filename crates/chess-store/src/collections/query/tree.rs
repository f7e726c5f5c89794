//! The opening tree: what was played from a position.

use std::cmp::Reverse;

use chess_core::{Move, Position};

use super::{Tally, selection::Selection};
use crate::collections::{Collection, Filter, Result, stored::line::MoveCode};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    /// Every game that reaches the position, those that end there too. `list` gives them.
    pub total: Tally,
    /// The commonest first.
    pub moves: Vec<Branch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub mv: Move,
    pub tally: Tally,
    /// The mean rating of those who played it.
    pub rating: Option<u16>,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    tally: Tally,
    ratings: u64,
    rated: u64,
}

impl Collection {
    /// What was played from `position` in the games that pass the filter, whose own position is ignored.
    /// A game counts once, at its first visit.
    pub fn tree(&self, position: &Position, filter: &Filter) -> Result<Tree> {
        // Each legal move has its sums. The first are for the games that end here, or pass.
        let legal = position.legal_moves();
        let (mut places, mut sums) = (vec![0_u16; 1 << 16], vec![Sums::default(); legal.len() + 1]);
        legal.iter().zip(1..).for_each(|(&mv, place)| places[usize::from(MoveCode::of(mv).0)] = place);
        self.read(|db, cache| {
            Selection::by_heads(db, cache, filter)?.search(db, cache, position, |_, head, next| {
                let sums = &mut sums[usize::from(places[usize::from(next.0)])];
                let rating = head.numbers.rating(position.turn());
                sums.tally += Tally::of(head);
                sums.ratings += u64::from(rating.unwrap_or(0));
                sums.rated += u64::from(rating.is_some());
            })
        })?;

        let mut tree = Tree::default();
        sums.iter().for_each(|sums| tree.total += sums.tally);
        for (&mv, &Sums { tally, ratings, rated }) in
            legal.iter().zip(&sums[1..]).filter(|(_, it)| it.tally.games > 0)
        {
            let rating = (ratings + rated / 2).checked_div(rated).map(|mean| mean as u16);
            tree.moves.push(Branch { mv, tally, rating });
        }
        tree.moves.sort_by_cached_key(|branch| (Reverse(branch.tally.games), position.uci(branch.mv)));
        Ok(tree)
    }
}
