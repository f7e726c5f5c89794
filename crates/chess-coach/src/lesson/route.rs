//! A way to the squares that a drill has left to visit.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use chess_core::SquareSet;

use crate::{Board, Ply};

/// Enough for any drill with a few pieces.
const MOST_BOARDS: usize = 50_000;

pub(super) enum Route {
    BeginsWith(Ply),
    /// A pawn has gone past a target, say.
    None,
    Unknown,
}

/// Heads for the nearest target from which the rest can still be reached.
pub(super) fn find(board: &Board, targets: SquareSet) -> Route {
    let mut states = vec![(board.clone(), targets, None)];
    let mut queue = BinaryHeap::from([Reverse((targets.len(), 0, 0))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((_, depth, index))) = queue.pop() {
        let (board, targets, first) = states[index].clone();
        // Promoting and coming back is not what a pawn's drill teaches.
        for ply in board.plies().into_iter().filter(|ply| ply.promotion.is_none() || targets.contains(ply.to))
        {
            let (first, left) = (first.unwrap_or(ply), targets & !SquareSet::from(ply.to));
            if left.is_empty() {
                return Route::BeginsWith(first);
            }
            let Ok(next) = board.play(ply).map(|frame| frame.board) else { continue };
            if seen.insert((next.pieces().collect::<Vec<_>>(), left.bits())) {
                queue.push(Reverse((left.len(), depth + 1, states.len())));
                states.push((next, left, Some(first)));
            }
        }
        if states.len() > MOST_BOARDS {
            return Route::Unknown;
        }
    }
    Route::None
}

/// The fewest moves that visit every target, by trying everything.
pub(crate) fn shortest(board: &Board, targets: SquareSet) -> Option<usize> {
    let (mut front, mut seen, mut moves) = (vec![(board.clone(), targets)], HashSet::new(), 0);
    while !front.is_empty() {
        moves += 1;
        for (board, targets) in std::mem::take(&mut front) {
            for ply in board.plies() {
                let left = targets & !SquareSet::from(ply.to);
                if left.is_empty() {
                    return Some(moves);
                }
                let Ok(next) = board.play(ply).map(|frame| frame.board) else { continue };
                if seen.insert((next.pieces().collect::<Vec<_>>(), left.bits())) {
                    front.push((next, left));
                }
            }
        }
    }
    None
}
