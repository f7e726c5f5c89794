//! The puzzles that ship, their judging, the choice of the next, the player's history, and the import.

mod choosing;
mod history;
mod importing;
mod shipped;

use chess_coach::puzzle::{Collection, History, Puzzle, Wish, csv};

const BACK_RANK: &str = "6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a7a6 e1e8";

fn back_rank() -> Puzzle {
    csv::read(&format!("PuzzleId,FEN,Moves,Rating,Themes\nmate,{BACK_RANK},600,mateIn1")).unwrap().remove(0)
}

fn shipped_only() -> Collection {
    Collection::new("no such folder".into())
}

/// What a new player gets for a theme.
fn pick(collection: &Collection, theme: &str) -> Option<Puzzle> {
    collection.pick(Wish { theme: Some(theme), ..Wish::of(&History::default()) }, 1).unwrap()
}
