//! The changes to the tree. Each works on a copy, and returns the node at which to stand afterwards.

use chess_coach::comment;
use chess_core::{Move, Node, NodeId, Record, RecordError};

use super::cursor::branching;

/// Follows the moves that the record has, and adds the rest.
pub(super) fn add_moves(record: &mut Record, from: NodeId, moves: &[Move]) -> Result<NodeId, RecordError> {
    moves.iter().try_fold(from, |node, &mv| {
        let known = record.node(node).children().find(|child| child.mv() == mv).map(Node::id);
        known.map_or_else(|| record.add_move(node, mv), Ok)
    })
}

pub(super) fn promote(record: &mut Record, node: NodeId) -> Result<NodeId, RecordError> {
    if let Some(first) = branching(record.node(node)).map(Node::id) {
        record.promote(first)?;
    }
    Ok(node)
}

pub(super) fn delete(record: &mut Record, node: NodeId) -> NodeId {
    let parent = record.node(node).parent().map_or(node, Node::id);
    record.remove(node);
    parent
}

/// Commands such as `[%clk]` stay.
pub(super) fn set_words(record: &mut Record, node: NodeId, words: &str) -> NodeId {
    let text = comment::join(comment::commands(record.node(node).comment()), words);
    record.set_comment(node, &text);
    node
}

pub(super) fn has_same_main_line(first: &Record, second: &Record) -> bool {
    first.main_line().map(Node::mv).eq(second.main_line().map(Node::mv))
}
