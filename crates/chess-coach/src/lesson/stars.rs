//! One to three stars for a solved exercise, and the reasons for fewer.

use chess_core::{Move, PieceKind, Position};

use super::Goal;
use crate::facts;

pub const MOST_STARS: u8 = 3;

/// How an exercise has gone since it was begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub moves: usize,
    /// Wrong moves and answers, and in a game the moves taken back.
    pub errors: usize,
    /// The turns on which a hint was asked for.
    pub hints: usize,
    pub blemish: Option<Blemish>,
}

/// What a teacher would say of a move that does meet the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blemish {
    KnightOnEdge,
    /// A piece has stopped in front of a centre pawn that has not moved.
    BlocksPawn,
    /// A queen would have done.
    Underpromotion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Moves { made: usize, par: usize },
    Blemish(Blemish),
    Errors(usize),
    Hints(usize),
}

impl Tally {
    /// `par` is the number of moves that is enough, where moves count.
    pub fn shortfalls(self, par: Option<usize>) -> impl Iterator<Item = Shortfall> {
        [
            par.filter(|&par| self.moves > par).map(|par| Shortfall::Moves { made: self.moves, par }),
            self.blemish.map(Shortfall::Blemish),
            (self.errors > 0).then_some(Shortfall::Errors(self.errors)),
            (self.hints > 0).then_some(Shortfall::Hints(self.hints)),
        ]
        .into_iter()
        .flatten()
    }

    /// Three with no slip, two with one or two. Over twice the moves needed is three slips.
    pub fn stars(self, par: Option<usize>) -> u8 {
        let slips = |shortfall| match shortfall {
            Shortfall::Moves { made, par } if made > 2 * par => 3,
            Shortfall::Moves { .. } | Shortfall::Blemish(_) => 1,
            Shortfall::Errors(count) | Shortfall::Hints(count) => count,
        };
        match self.shortfalls(par).map(slips).sum::<usize>() {
            0 => MOST_STARS,
            1 | 2 => 2,
            _ => 1,
        }
    }
}

impl Blemish {
    pub(super) fn of(goal: &Goal, position: &Position, mv: Move) -> Option<Blemish> {
        let (side, to) = (position.turn(), mv.to());
        match goal {
            Goal::Develop
                if facts::kind_on(position, mv.from()) == Some(PieceKind::Knight) && to.file() % 7 == 0 =>
            {
                Some(Blemish::KnightOnEdge)
            }
            Goal::Develop if (3..=4).contains(&to.file()) && facts::rank_for(side, to) == 2 => {
                let mut pawns = facts::pawns_on_file(position, side, to.file()).into_iter();
                pawns.any(|pawn| facts::rank_for(side, pawn) == 1).then_some(Blemish::BlocksPawn)
            }
            Goal::Promote | Goal::Queen | Goal::QueenBy(_)
                if mv.promotion().is_some_and(|kind| kind != PieceKind::Queen) =>
            {
                let queening = position.find_move(mv.from(), to, Some(PieceKind::Queen)).ok()?;
                let has_a_point = position.play_unchecked(queening).is_stalemate()
                    || position.play_unchecked(mv).is_checkmate();
                (!has_a_point).then_some(Blemish::Underpromotion)
            }
            _ => None,
        }
    }
}
