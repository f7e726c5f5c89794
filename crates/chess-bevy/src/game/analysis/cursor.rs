//! The analysis board's place in its record.

use chess_coach::PlayedLine;
use chess_core::{Move, Node, NodeId, Position, Record};

use crate::game::Seek;

#[derive(Clone, Debug)]
pub struct Cursor {
    pub node: NodeId,
    /// A line from that node which is not in the record, and how many of its moves are made.
    pub preview: Option<(Vec<Move>, usize)>,
    /// The way from the start to the position shown.
    pub path: PlayedLine,
    /// The node's half-moves from the start, if it is in the main line.
    pub main_plies: Option<usize>,
    /// Which of the moves from the node a step forward makes.
    pub branch: usize,
}

impl Cursor {
    pub(super) fn new(record: &Record, node: NodeId, preview: Option<(Vec<Move>, usize)>) -> Cursor {
        let mut moves: Vec<_> = ancestry(record.node(node)).map(Node::mv).collect();
        let main_plies = branching(record.node(node)).is_none().then_some(moves.len());
        moves.reverse();
        moves.extend(preview.iter().flat_map(|(line, shown)| &line[..*shown]));
        Cursor { node, preview, path: PlayedLine::along(record.start(), moves), main_plies, branch: 0 }
    }

    pub(super) fn at_ply(record: &Record, plies: usize) -> Cursor {
        Cursor::new(record, record.main_line().take(plies).last().unwrap_or(record.root()).id(), None)
    }

    pub fn position(&self) -> &Position {
        &self.path.positions[self.path.moves.len()]
    }

    /// The index of the main line's move that is shown, or in place of which a line is previewed.
    pub fn main_move(&self) -> Option<usize> {
        self.main_plies?.checked_sub(usize::from(self.preview.is_none()))
    }

    pub(super) fn after(&self, seek: Seek, record: &Record) -> Cursor {
        let node = record.node(self.node);
        let within =
            |line: &[Move], shown: usize| Cursor::new(record, self.node, Some((line.to_vec(), shown)));
        let target = match (seek, &self.preview) {
            (Seek::Back, Some((line, shown))) if *shown > 1 => return within(line, shown - 1),
            (Seek::Forward, Some((line, shown))) => return within(line, line.len().min(shown + 1)),
            (Seek::End, Some((line, _))) => return within(line, line.len()),
            (Seek::Ply(plies), _) => return Cursor::at_ply(record, plies),
            (Seek::Back, Some(_)) => Some(node),
            (Seek::Back, None) => node.parent(),
            (Seek::Forward, None) => node.children().nth(self.branch),
            (Seek::End, None) => node.continuation().last(),
            (Seek::Start, _) => Some(record.root()),
        };
        Cursor::new(record, target.unwrap_or(node).id(), None)
    }
}

/// A node and those before it, without the root.
pub(super) fn ancestry(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), |node| node.parent()).filter(|node| node.parent().is_some())
}

/// The first move of the innermost variation that holds a node.
pub(super) fn branching(node: Node) -> Option<Node> {
    ancestry(node)
        .find(|node| node.parent().and_then(|it| it.children().next()).map(Node::id) != Some(node.id()))
}
