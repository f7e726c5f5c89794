//! The openings that a player means to play, as positions and the moves that leave them. Lines that
//! transpose meet in one position, which is learnt once.

mod departure;
mod drill;
mod gaps;
mod pgn;
mod recall;
mod written;

use std::collections::{HashMap, HashSet};

use chess_core::{Color, Move, Position};
pub use departure::{Departure, departure};
pub use drill::{Asked, Drill};
pub use gaps::{Aim, Coverage, Gap, likely_replies};
pub use pgn::Import;
pub use recall::NEW_A_DAY;
use serde::{Deserialize, Serialize};

use crate::PlayedLine;

/// The whole file is written after each answer.
pub const MOST_POSITIONS: usize = 20_000;
pub const LONGEST_NAME: usize = 60;

/// A position's hash, which is never stored.
type Key = u64;
/// The position before, and the move from it.
type WayIn = Option<(Key, Move)>;

/// It would have more than [`MOST_POSITIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "written::Written", into = "written::Written")]
pub struct Repertoire {
    pub id: u32,
    name: String,
    side: Color,
    pub aim: Aim,
    /// The last day on which it was drilled, and how many new moves were asked then.
    drilled: (u32, usize),
    /// Every position that its moves reach from the start.
    places: HashMap<Key, Place>,
    /// Those in which the player has a move to know, line by line.
    questions: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq)]
struct Place {
    position: Position,
    /// The main one first.
    branches: Vec<Branch>,
    way_in: WayIn,
    recall: Option<recall::Recall>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub mv: Move,
    pub comment: String,
    pub marks: Vec<u8>,
}

impl Branch {
    fn plain(mv: Move) -> Branch {
        Branch { mv, comment: String::new(), marks: Vec::new() }
    }

    /// Marked `?` or `??`. A study shows such moves as a warning.
    pub fn is_mistake(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, 2 | 4))
    }
}

impl Repertoire {
    pub fn new(id: u32, name: &str, side: Color, aim: Aim) -> Repertoire {
        let (places, questions) = (HashMap::new(), Vec::new());
        let mut new = Repertoire { id, name: String::new(), side, aim, drilled: (0, 0), places, questions };
        new.rename(name);
        new.place(&Position::new());
        new
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A blank name leaves the old one.
    pub fn rename(&mut self, name: &str) {
        let words = name.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty());
        let name: String = words.collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
        if !name.is_empty() {
            self.name = name.trim_end().to_owned();
        }
    }

    pub fn side(&self) -> Color {
        self.side
    }

    pub fn set_side(&mut self, side: Color) {
        self.side = side;
        self.survey();
    }

    /// The number of positions in which the player has a move to know.
    pub fn size(&self) -> usize {
        self.questions.len()
    }

    pub fn contains(&self, position: &Position) -> bool {
        self.places.contains_key(&position.hash_key())
    }

    pub fn branches(&self, position: &Position) -> &[Branch] {
        self.places.get(&position.hash_key()).map_or(&[], |place| &place.branches)
    }

    pub fn branch(&self, position: &Position, mv: Move) -> Option<&Branch> {
        self.branches(position).iter().find(|branch| branch.mv == mv)
    }

    /// The player's moves in a position, the main one first. The other side has none.
    pub fn answers(&self, position: &Position) -> Vec<Move> {
        let is_own = position.turn() == self.side;
        self.branches(position).iter().filter(|it| is_own && !it.is_mistake()).map(|it| it.mv).collect()
    }

    /// The first line that reaches a position of the repertoire.
    pub fn line_to(&self, position: &Position) -> Vec<Move> {
        self.line_to_key(position.hash_key())
    }

    /// The main moves from a position, until they end or repeat.
    pub fn main_line(&self, from: &Position) -> Vec<Move> {
        let (mut line, mut position, mut seen) = (Vec::new(), *from, HashSet::new());
        while let Some(branch) = self.branches(&position).first()
            && seen.insert(position.hash_key())
        {
            line.push(branch.mv);
            position = position.play_unchecked(branch.mv);
        }
        line
    }

    pub fn has_line(&self, line: &PlayedLine) -> bool {
        line.positions.iter().zip(&line.moves).all(|(position, &mv)| self.branch(position, mv).is_some())
    }

    /// Adds a line of legal moves from the start.
    pub fn add(&mut self, line: &PlayedLine) -> Result<(), TooLarge> {
        self.check_room(line.positions.iter().map(Position::hash_key))?;
        for (position, &mv) in line.positions.iter().zip(&line.moves) {
            self.link(position, &Branch::plain(mv));
        }
        self.survey();
        Ok(())
    }

    /// Removes a move, and whatever only it leads to.
    pub fn remove(&mut self, position: &Position, mv: Move) {
        self.place(position).branches.retain(|branch| branch.mv != mv);
        self.survey();
    }

    /// Makes a move the main one of its position.
    pub fn prefer(&mut self, position: &Position, mv: Move) {
        self.place(position).branches.sort_by_key(|branch| branch.mv != mv);
        self.survey();
    }

    /// Adds the moves and comments of another.
    pub fn merge(&mut self, other: &Repertoire) -> Result<(), TooLarge> {
        self.check_room(other.places.keys().copied())?;
        for place in other.places.values() {
            place.branches.iter().for_each(|branch| self.link(&place.position, branch));
        }
        self.survey();
        Ok(())
    }

    /// Goes back to the moves of an earlier state. What has been learnt since then stays learnt.
    pub fn restore(&mut self, earlier: &Repertoire) {
        let later = std::mem::replace(&mut self.places, earlier.places.clone());
        for (key, place) in &mut self.places {
            place.recall = later.get(key).and_then(|it| it.recall).or(place.recall);
        }
        self.survey();
    }

    fn check_room(&self, keys: impl Iterator<Item = Key>) -> Result<(), TooLarge> {
        let new: HashSet<_> = keys.filter(|key| !self.places.contains_key(key)).collect();
        if self.places.len() + new.len() > MOST_POSITIONS { Err(TooLarge) } else { Ok(()) }
    }

    fn place(&mut self, position: &Position) -> &mut Place {
        let new = || Place { position: *position, branches: Vec::new(), way_in: None, recall: None };
        self.places.entry(position.hash_key()).or_insert_with(new)
    }

    /// Adds a move, or its notes to the same move. [`survey`](Self::survey) must follow.
    fn link(&mut self, position: &Position, branch: &Branch) {
        self.place(&position.play_unchecked(branch.mv));
        let branches = &mut self.place(position).branches;
        let Some(known) = branches.iter_mut().find(|known| known.mv == branch.mv) else {
            return branches.push(branch.clone());
        };
        if branch.comment.contains(&known.comment) {
            known.comment.clone_from(&branch.comment);
        } else if !known.comment.contains(&branch.comment) {
            known.comment = format!("{} {}", known.comment, branch.comment);
        }
        if known.marks.is_empty() {
            known.marks.clone_from(&branch.marks);
        }
    }

    /// Drops what the start no longer leads to, and lists the questions anew.
    fn survey(&mut self) {
        let start = Position::new().hash_key();
        let (all, sound) = (self.walk(start, |_, _| true), self.walk_soundly(start));
        let reached: HashSet<_> = all.iter().map(|&(key, _)| key).collect();
        self.places.retain(|key, _| reached.contains(key));
        // A way with no mistake of the player's comes last, and so is the one that stays.
        for &(key, way_in) in all.iter().chain(&sound) {
            self.places.entry(key).and_modify(|place| place.way_in = way_in);
        }
        self.questions = sound.into_iter().map(|(key, _)| key).filter(|&key| self.asks(key)).collect();
    }

    fn asks(&self, key: Key) -> bool {
        self.places.get(&key).is_some_and(|place| !self.answers(&place.position).is_empty())
    }

    /// Leaves out the player's own mistakes, and what follows them.
    fn walk_soundly(&self, from: Key) -> Vec<(Key, WayIn)> {
        self.walk(from, |position, branch| position.turn() != self.side || !branch.is_mistake())
    }

    /// Each position once, line by line with the main one first.
    fn walk(&self, from: Key, follows: impl Fn(&Position, &Branch) -> bool) -> Vec<(Key, WayIn)> {
        let (mut found, mut seen, mut pending) = (Vec::new(), HashSet::new(), vec![(from, None)]);
        while let Some((key, way_in)) = pending.pop() {
            let Some(Place { position, branches, .. }) = self.places.get(&key).filter(|_| seen.insert(key))
            else {
                continue;
            };
            found.push((key, way_in));
            let onward = branches.iter().rev().filter(|branch| follows(position, branch));
            pending.extend(onward.map(|it| (position.play_unchecked(it.mv).hash_key(), Some((key, it.mv)))));
        }
        found
    }

    fn line_to_key(&self, key: Key) -> Vec<Move> {
        let way_in = |key: Key| self.places.get(&key)?.way_in;
        let steps = std::iter::successors(way_in(key), |&(before, _)| way_in(before));
        let mut line: Vec<_> = steps.map(|(_, mv)| mv).collect();
        line.reverse();
        line
    }
}
