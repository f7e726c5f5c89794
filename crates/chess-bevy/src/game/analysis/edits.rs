//! The changes to the tree. Each works on a copy, and returns the node at which to stand afterwards.

use chess_coach::comment;
use chess_core::{GameResult, Move, Node, NodeId, Record, RecordError};

use super::{cursor::branching, marks};
use crate::base::shapes::{self, Shape};

/// Follows the moves that the record has, and adds the rest.
pub(super) fn add_moves(record: &mut Record, from: NodeId, moves: &[Move]) -> Result<NodeId, RecordError> {
    moves.iter().try_fold(from, |node, &mv| {
        let known = record.node(node).children().find(|child| child.mv() == mv).map(Node::id);
        known.map_or_else(|| record.add_move(node, mv), Ok)
    })
}

/// Adds another record's moves, notes and result, as if it began at `from`.
pub(super) fn graft(record: &mut Record, from: NodeId, other: &Record) -> Result<NodeId, RecordError> {
    let (mut pending, last, mut end) = (vec![(other.root(), from)], other.end().id(), from);
    while let Some((source, node)) = pending.pop() {
        let own = record.node(node);
        let comment = [own.comment(), source.comment()].join(" ");
        let marks = source.marks().iter().fold(own.marks().to_vec(), |all, &it| marks::with(&all, it));
        if !source.comment().is_empty() {
            record.set_comment(node, comment.trim());
        }
        if !source.comment_before().is_empty() {
            record.set_comment_before(node, source.comment_before());
        }
        record.set_marks(node, &marks);
        if source.id() == last {
            end = node;
        }
        for child in source.children() {
            pending.push((child, add_moves(record, node, &[child.mv()])?));
        }
    }
    if other.result().is_some_and(|result| Some(result) != record.result()) {
        record.set_result(other.result());
    }
    Ok(end)
}

pub(super) fn make_main(record: &mut Record, node: NodeId) -> Result<NodeId, RecordError> {
    while let Some(first) = branching(record.node(node)).map(Node::id) {
        record.promote(first)?;
    }
    Ok(node)
}

pub(super) fn toggle_mark(record: &mut Record, node: NodeId, mark: u8) -> NodeId {
    let marks = marks::toggled(record.node(node).marks(), mark);
    record.set_marks(node, &marks);
    node
}

pub(super) fn set_shapes(record: &mut Record, node: NodeId, drawn: &[Shape]) -> NodeId {
    let text = shapes::into_comment(record.node(node).comment(), drawn);
    record.set_comment(node, &text);
    node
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
    let kept = comment::commands(record.node(node).comment()).filter(|command| !words.contains(command));
    let text = comment::join(kept, words);
    record.set_comment(node, &text);
    node
}

pub(super) fn has_same_main_line(first: &Record, second: &Record) -> bool {
    first.main_line().map(Node::mv).eq(second.main_line().map(Node::mv))
}

/// Whether the main line ends in a mate or a stalemate that rules this result out.
pub(super) fn contradicts(record: &Record, result: GameResult) -> bool {
    let end = record.end().position();
    end.is_checkmate() && result != GameResult::Win(!end.turn())
        || end.is_stalemate() && result != GameResult::Draw
}
