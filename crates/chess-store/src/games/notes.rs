//! What people add to a game beside its moves: comments, marks and variations.

use std::{
    collections::HashSet,
    hash::{BuildHasher, Hash},
};

use chess_core::{Node, Record};

use super::{GameDetails, title_of};

/// A key for each note, made from what it says and the moves that lead to it.
pub(super) fn notes(record: &Record) -> HashSet<u64> {
    let mut found = HashSet::new();
    let mut pending = vec![(record.root(), 0, false)];
    while let Some((node, place, is_variation)) = pending.pop() {
        found.extend(is_variation.then_some(place));
        found.extend(
            is_annotated(node).then(|| key((place, node.comment_before(), node.comment(), node.marks()))),
        );
        for (index, child) in node.children().enumerate() {
            pending.push((child, key((place, child.mv())), is_variation || index > 0));
        }
    }
    found
}

fn key(value: impl Hash) -> u64 {
    fnv::FnvBuildHasher::default().hash_one(value)
}

/// The time that a clock notes on each move is nobody's work.
fn is_annotated(node: Node) -> bool {
    let comment = node.comment().trim();
    let is_clock = comment.starts_with("[%clk") && comment.find(']') == Some(comment.len() - 1);
    !(comment.is_empty() || is_clock) || !node.comment_before().is_empty() || !node.marks().is_empty()
}

pub fn has_variations(record: &Record) -> bool {
    [record.root()].into_iter().chain(record.main_line()).any(|node| node.children().nth(1).is_some())
}

/// Whether a person has put anything into it: a move, a note or a name.
pub fn is_worth_keeping(record: &Record) -> bool {
    let GameDetails { opponent, given_plies, .. } = GameDetails::of(record);
    let first_mover = if given_plies % 2 == 0 { record.start().turn() } else { !record.start().turn() };
    let computer_begins = opponent.computer_side() == Some(first_mover);
    record.main_line().skip(given_plies).nth(usize::from(computer_begins)).is_some()
        || title_of(record).is_some()
        || !notes(record).is_empty()
}
