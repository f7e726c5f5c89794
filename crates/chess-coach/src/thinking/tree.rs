//! Every line of play to a fixed depth, in the order in which a search will try the moves.

use std::{cmp::Reverse, iter::successors, ops::Range};

use chess_core::{Color, Move, PieceKind, Position};

use crate::{facts, material};

/// A node's place in its tree. Siblings have consecutive places.
pub type NodeId = usize;

/// The position that is searched.
pub const ROOT: NodeId = 0;

struct Node {
    mv: Option<Move>,
    parent: NodeId,
    children: Range<NodeId>,
}

/// The game tree, without scores.
pub struct Tree {
    start: Position,
    nodes: Vec<Node>,
}

impl Tree {
    pub(super) fn grow(start: &Position, depth: usize, is_ordered: bool) -> Tree {
        let mut tree = Tree { start: *start, nodes: vec![Node { mv: None, parent: ROOT, children: 0..0 }] };
        tree.branch(ROOT, start, depth, is_ordered);
        tree
    }

    fn branch(&mut self, parent: NodeId, position: &Position, depth: usize, is_ordered: bool) {
        let mut moves = position.legal_moves().to_vec();
        // The generator promises no order, and the picture should not change with it.
        moves.sort_by_key(|mv| (mv.from(), mv.to(), mv.promotion()));
        if is_ordered {
            moves.sort_by_cached_key(|&mv| Reverse(promise(position, mv)));
        }
        let children = self.nodes.len()..self.nodes.len() + moves.len();
        self.nodes[parent].children = children.clone();
        self.nodes.extend(moves.iter().map(|&mv| Node { mv: Some(mv), parent, children: 0..0 }));
        if depth > 1 {
            for (child, mv) in children.zip(moves) {
                self.branch(child, &position.play_unchecked(mv), depth - 1, is_ordered);
            }
        }
    }

    /// All the nodes, the root first.
    pub fn nodes(&self) -> Range<NodeId> {
        ROOT..self.nodes.len()
    }

    /// Empty at a leaf.
    pub fn children(&self, node: NodeId) -> Range<NodeId> {
        self.nodes[node].children.clone()
    }

    /// `None` at the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != ROOT).then_some(self.nodes[node].parent)
    }

    /// The move that leads to a node; `None` at the root.
    pub fn last_move(&self, node: NodeId) -> Option<Move> {
        self.nodes[node].mv
    }

    /// The nodes from the root to this one, both included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The position at a node.
    pub fn position(&self, node: NodeId) -> Position {
        let moves = self.path(node).into_iter().filter_map(|node| self.last_move(node));
        moves.fold(self.start, |position, mv| position.play_unchecked(mv))
    }

    /// The side that chooses among a node's children.
    pub fn turn(&self, node: NodeId) -> Color {
        self.parent(node).map_or(self.start.turn(), |parent| !self.turn(parent))
    }
}

/// A guess at a move's worth that looks at no position after it: what it wins, then how small a
/// piece takes, then how much nearer the centre it goes.
fn promise(position: &Position, mv: Move) -> (i32, Reverse<Option<PieceKind>>, i32) {
    let off_centre = |square| i32::from(facts::distance_from_centre(square));
    let victim = position.captured(mv);
    let gain = victim.into_iter().chain(mv.promotion()).map(material::value).sum();
    let taker = victim.and(position.piece_at(mv.from())).map(|piece| piece.kind());
    (gain, Reverse(taker), off_centre(mv.from()) - off_centre(mv.to()))
}
