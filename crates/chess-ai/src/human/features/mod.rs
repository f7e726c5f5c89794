//! A position and its moves, as the rows of weights that the network adds up.

mod moves;
mod pawns;
mod piece;
mod position;
mod tables;

use chess_core::{Color, Move, Position, Square};

pub use tables::ROWS;

use super::{
    survey::Survey,
    tactics::{self, Prospects},
};
use tables::Table;

/// With so few pieces the two wings are alike, so the board is mirrored to put our king on the right.
const ENDING_PIECES: usize = 16;

/// Whether the player looks at what attacks what.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Sees everything.
    Careful,
    /// Sees only where the pieces stand and what a move takes.
    Careless,
}

/// What a group of rows describes. A move's rows are added to those of the last piece before it,
/// and to the position's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The first group.
    Position,
    /// A piece that can move.
    Piece,
    /// One of its moves.
    Move,
}

/// The groups in what [`describe`] wrote. Each is a word with its subject and length, then its rows.
pub fn groups(mut words: &[u16]) -> impl Iterator<Item = (Subject, &[u16])> {
    std::iter::from_fn(move || {
        let (&header, rest) = words.split_first()?;
        let rows;
        (rows, words) = rest.split_at(usize::from(header >> 2));
        Some(([Subject::Position, Subject::Piece, Subject::Move][usize::from(header & 3)], rows))
    })
}

/// Appends the rows for the last of `positions`, to which `moves` led, and returns its legal moves
/// in the order of their groups.
pub fn describe(
    positions: &[Position],
    moves: &[Move],
    rating: u16,
    look: Look,
    words: &mut Vec<u16>,
) -> Vec<Move> {
    let scene = Scene::new(positions, moves);
    let position = &scene.now.position;
    let mut legal = position.legal_moves().to_vec();
    legal.sort_unstable_by_key(|mv| (mv.from(), mv.to_bits()));
    let outcomes: Vec<_> =
        legal.iter().map(|&mv| tactics::outcome(position, mv, &position.play_unchecked(mv))).collect();
    let best = outcomes.iter().copied().max().unwrap_or(0);

    let mut rows = Rows { words, end: if look == Look::Careful { ROWS } else { tables::FIRST_TACTICAL_ROW } };
    rows.group(Subject::Position, |rows| {
        rows.add(tables::LOOK, [look as usize, moves.len()]);
        position::add_rating(rating, rows);
        position::add(&scene, rows);
        let rivals = outcomes.iter().filter(|&&outcome| outcome == best).count();
        rows.add(tables::BEST_OUTCOME, [signed_size(best), rivals.max(1).ilog2() as usize]);
    });
    for (index, (&mv, &outcome)) in legal.iter().zip(&outcomes).enumerate() {
        if index == 0 || legal[index - 1].from() != mv.from() {
            rows.group(Subject::Piece, |rows| piece::add(&scene, mv.from(), rows));
        }
        rows.group(Subject::Move, |rows| {
            moves::add(&scene, mv, rows);
            rows.add(tables::OUTCOME, [signed_size(outcome), size(best - outcome)]);
        });
    }
    legal
}

struct Rows<'a> {
    words: &'a mut Vec<u16>,
    /// Rows from here on are left out.
    end: usize,
}

impl Rows<'_> {
    fn group(&mut self, subject: Subject, fill: impl FnOnce(&mut Self)) {
        let header = self.words.len();
        self.words.push(0);
        fill(self);
        self.words[header] = ((self.words.len() - header - 1) << 2) as u16 | subject as u16;
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, table: Table<N>, indices: [usize; N]) {
        let row = table.row(indices);
        if row < self.end {
            self.words.push(row as u16);
        }
    }
}

/// What all the moves of a position share.
struct Scene<'a> {
    positions: &'a [Position],
    moves: &'a [Move],
    us: Color,
    now: Survey,
    /// Before the opponent's last move.
    earlier: Option<Survey>,
    /// Ours, theirs.
    prospects: [Prospects; 2],
    /// Our material less theirs.
    lead: i32,
    is_ending: bool,
    /// Turns a square's index into the mover's view.
    flip: usize,
}

impl<'a> Scene<'a> {
    fn new(positions: &'a [Position], moves: &'a [Move]) -> Scene<'a> {
        let now = Survey::of(&positions[moves.len()]);
        let us = now.position.turn();
        let is_ending = now.position.occupied().len() <= ENDING_PIECES;
        let is_mirrored = is_ending && now.position.king(us).file() < 4;
        Scene {
            positions,
            moves,
            us,
            earlier: moves.len().checked_sub(1).map(|ply| Survey::of(&positions[ply])),
            prospects: [us, !us].map(|color| tactics::prospects(&now, color)),
            lead: now.side(us).material() - now.side(!us).material(),
            is_ending,
            flip: 56 * us.index() + 7 * usize::from(is_mirrored),
            now,
        }
    }

    fn view(&self, square: Square) -> usize {
        square.index() ^ self.flip
    }

    /// The move played this many half-moves ago, from 1, and the position that it was played in.
    fn past(&self, plies: usize) -> Option<(Move, &Position)> {
        self.moves.len().checked_sub(plies).map(|ply| (self.moves[ply], &self.positions[ply]))
    }

    /// Our side first.
    fn colors(&self) -> impl Iterator<Item = (usize, Color)> {
        [self.us, !self.us].into_iter().enumerate()
    }
}

/// Sorts an amount of pawns into nothing, one, two, a minor piece, a rook, a queen and mate.
fn size(pawns: i32) -> usize {
    match pawns {
        ..=0 => 0,
        1 => 1,
        2 => 2,
        3 => 3,
        4..=5 => 4,
        6..=24 => 5,
        _ => 6,
    }
}

fn signed_size(pawns: i32) -> usize {
    6 + size(pawns) - size(-pawns)
}

/// Sorts a loss into a pawn, the exchange, a piece and more.
fn loss_size(pawns: i32) -> usize {
    size(pawns).saturating_sub(1).min(3)
}

/// 0 for less, 1 for the same, 2 for more.
fn trend<T: Ord>(new: T, old: T) -> usize {
    (new.cmp(&old) as isize + 1) as usize
}
