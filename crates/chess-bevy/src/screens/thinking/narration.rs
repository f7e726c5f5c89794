//! The sentence that explains each step of a search.

use chess_coach::thinking::{Cursor, Event, NodeId, ROOT, Score, Search, Tree};
use chess_text::side_key;

use super::figures;
use crate::{
    base::text::{Phrase, say},
    ui::View,
};

/// The move that leads to a node, or a word for the root.
pub fn name(view: &View, tree: &Tree, node: NodeId) -> String {
    match tree.parent(node).zip(tree.last_move(node)) {
        Some((parent, mv)) => figures::written(view, &tree.position(parent), mv),
        None => view.text(say("thinking-root")),
    }
}

pub fn sentence(view: &View, search: &Search, cursor: Cursor) -> Phrase {
    let (tree, node) = (search.tree(), cursor.node);
    let worded = |score: Score| figures::score(view, score);
    let (phrase, side) = match search.event(cursor) {
        Event::Enter => {
            let phrase = if node == ROOT { say("thinking-start") } else { say("thinking-enter") };
            (phrase.number("count", tree.children(node).len()), tree.turn(node))
        }
        Event::Leaf(score) => (leaf(view, search, cursor, score), !tree.turn(node)),
        Event::BackUp { best, score } => {
            let phrase = if node == ROOT { say("thinking-choice") } else { say("thinking-back-up") };
            (phrase.with("best", name(view, tree, best)).with("score", worded(score)), tree.turn(node))
        }
        Event::Cut { score, rival, skipped } => {
            let phrase = say("thinking-cut").with("score", worded(score)).with("rival", worded(rival));
            (phrase.number("count", skipped), tree.turn(node))
        }
        Event::Skipped => (say("thinking-skipped"), tree.turn(node)),
    };
    phrase.with("move", name(view, tree, node)).with("side", side_key(side))
}

fn leaf(view: &View, search: &Search, Cursor { step, node }: Cursor, score: Score) -> Phrase {
    let (tree, position) = (search.tree(), search.tree().position(node));
    let Some(parent) = tree.parent(node) else {
        return if position.is_check() { say("thinking-over-mate") } else { say("thinking-over-stalemate") };
    };
    if position.is_checkmate() {
        return say("thinking-leaf-mate");
    }
    if position.is_stalemate() || position.is_insufficient_material() {
        return say("thinking-leaf-draw");
    }
    let phrase = match search.best_child(parent, step) {
        _ if node == tree.children(parent).start => say("thinking-leaf-first"),
        Some((best, rival)) if best != node => {
            say("thinking-leaf-worse").with("rival", figures::score(view, rival))
        }
        _ => say("thinking-leaf-better"),
    };
    phrase.with("score", figures::score(view, score))
}
