//! Puzzles: those that ship, those imported, and a player's history with them.

mod aim;
mod choice;
mod collection;
pub mod csv;
pub mod difficulty;
mod error;
mod history;
mod import;
pub mod ladder;
mod lines;
mod progress;
mod row;
pub mod rush;
mod scheduled;
mod source;
mod store;
mod written;

use chess_core::{Color, Move, PieceKind, Position};
use serde::{Deserialize, Serialize};

pub use aim::Aim;
pub use choice::{Difficulty, RECENT, Wish};
pub use collection::{Collection, Counts};
pub use error::Error;
pub use history::{History, ThemeScore};
pub use import::Imported;

use crate::{
    Board,
    lesson::{Exercise, Goal},
    motif,
    played_line::after_line,
    review::{Grade, Review},
    stable_hash,
};

/// The themes that Tura itself can tell, by their Lichess names. Version 1 of the imported puzzles
/// has a bit for each, in this order.
pub const THEMES: &[&str] = &[
    "mateIn1",
    "mateIn2",
    "mateIn3",
    "backRankMate",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "hangingPiece",
    "promotion",
    "endgame",
];

/// In place of a theme: only the puzzles made from the player's own games.
pub const OWN: &str = "own";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "written::Written", try_from = "written::Written")]
pub struct Puzzle {
    pub id: String,
    pub position: Position,
    /// As at Lichess, the first is the opponent's and the last is the solver's.
    pub moves: Vec<Move>,
    pub rating: u16,
    pub themes: Vec<String>,
    pub is_own: bool,
}

impl Puzzle {
    /// Works out an id, themes and a rating, which takes some milliseconds. The line is cut after the
    /// solver's last legal move.
    pub fn new(position: Position, moves: Vec<Move>) -> Puzzle {
        let puzzle = Puzzle::unrated(position, moves);
        Puzzle { rating: difficulty::estimate(&position, &puzzle.moves), ..puzzle }
    }

    /// The same with a rating of 0.
    pub fn unrated(position: Position, mut moves: Vec<Move>) -> Puzzle {
        moves.truncate(playable_length(&position, &moves));
        let start = after_line(&position, &moves[..moves.len().min(1)]);
        let themes = motif::themes(&position, &moves).into_iter().map(str::to_owned).collect();
        Puzzle { id: id_of(&start), position, moves, rating: 0, themes, is_own: false }
    }

    /// One made from the player's blunder: the opponent's move, then the better line.
    pub fn own(position: Position, moves: Vec<Move>) -> Puzzle {
        let puzzle = Puzzle::unrated(position, moves);
        Puzzle { id: format!("{OWN}-{}", puzzle.id), is_own: true, ..puzzle }
    }

    /// One for each of a side's blunders that followed a move of the opponent.
    pub fn of_blunders(review: &Review, side: Color) -> impl Iterator<Item = Puzzle> {
        let line = review.line();
        let blunders =
            review.flaws().iter().filter(move |it| it.grade == Grade::Blunder && it.position.turn() == side);
        blunders.filter_map(|flaw| {
            let ply = flaw.ply.checked_sub(1).filter(|&ply| !line.moves[ply].is_null())?;
            Some(Puzzle::own(line.positions[ply], vec![line.moves[ply], flaw.better.best()?]))
        })
    }

    pub fn exercise(&self) -> Exercise {
        // A game's best move need not be the only good one.
        let goal = match self.moves[1..] {
            [better] if self.is_own => Goal::Improve { better, played: None },
            // This goal tells why a wrong move is no mate.
            [_] if self.aim() == Aim::Mate(1) => Goal::Mate(1),
            ref solution => Goal::Line(solution.to_vec()),
        };
        Exercise {
            board: Board::Chess(self.position),
            lead_in: Some(self.moves[0]),
            goal,
            arrows: Vec::new(),
        }
    }

    /// Where the solver begins, after the opponent's move.
    pub fn start(&self) -> Position {
        self.position.play_unchecked(self.moves[0])
    }

    pub fn solver(&self) -> Color {
        !self.position.turn()
    }

    /// The number of the solver's moves.
    pub fn length(&self) -> usize {
        self.moves.len() / 2
    }

    /// What makes the solver's first move.
    pub fn first_mover(&self) -> PieceKind {
        self.start().piece_at(self.moves[1].from()).map_or(PieceKind::King, |piece| piece.kind())
    }

    /// Also true of [`OWN`] for one of the player's own.
    pub fn has_theme(&self, theme: &str) -> bool {
        if theme == OWN { self.is_own } else { self.themes.iter().any(|it| it == theme) }
    }

    fn is_playable(&self) -> bool {
        !self.moves.is_empty() && playable_length(&self.position, &self.moves) == self.moves.len()
    }
}

fn playable_length(position: &Position, moves: &[Move]) -> usize {
    let legal = moves.iter().scan(*position, |now, &mv| now.play(mv).ok().map(|next| *now = next));
    legal.count() / 2 * 2
}

/// The move counters are left out: the same position reached later is the same puzzle.
fn id_of(position: &Position) -> String {
    let fields: String = position.fen().split(' ').take(4).collect();
    let hash = stable_hash(fields.as_bytes());
    format!("{:010x}", (hash ^ hash >> 40) & 0xff_ffff_ffff)
}
