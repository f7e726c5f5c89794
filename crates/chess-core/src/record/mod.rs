//! The annotated record of a game, which PGN and RON both read and write.

mod error;
mod live;
mod node;
mod tags;
mod text;
mod tree;
mod variations;
mod warning;

use std::collections::BTreeMap;

pub use error::RecordError;
pub use node::{Node, NodeId};
pub(crate) use tags::{KNOWN_TAGS, known_tag, variant_named};
pub(crate) use text::Text;
pub use warning::{ReadWarning, ReadWarningKind};

use crate::{
    game::{GameResult, Termination},
    position::Position,
};

pub(crate) type Extensions = BTreeMap<String, BTreeMap<String, String>>;

/// A game as it is written down: tags, a tree of moves with comments and marks, and a result.
///
/// Every move in it is legal, except that it admits [null moves](crate::Move::NULL) and moves
/// after an automatic draw, as real files have them.
///
/// ```
/// use chess_core::Record;
///
/// let mut record = Record::new();
/// record.set_tag("White", "Ada")?;
/// let (root, start) = (record.root().id(), *record.start());
/// let e4 = record.add_move(root, start.parse_move("e4")?)?;
/// record.add_move(root, start.parse_move("d4")?)?;
/// record.set_comment(e4, "Best by test");
/// assert!(record.to_pgn().ends_with("1. e4 { Best by test } (1. d4) *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    start: Position,
    tags: Vec<(Text, Text)>,
    /// The tree, flat so that no game is too long to drop. The root comes first.
    slots: Vec<node::Slot>,
    /// The last node added by `add_move` and its position, so that building a line is linear.
    tip: (NodeId, Position),
    result: Option<GameResult>,
    /// Why the game ended, where that is known. It agrees with the result and the main line.
    pub(crate) termination: Option<Termination>,
    pub(crate) extensions: Extensions,
    pub(crate) warnings: Vec<ReadWarning>,
}

impl Record {
    /// An empty record from the standard starting position.
    pub fn new() -> Record {
        Record::from_position(Position::new())
    }

    /// An empty record from any position.
    pub fn from_position(start: Position) -> Record {
        Record {
            start,
            tags: Vec::new(),
            slots: vec![node::Slot::root()],
            tip: (NodeId::ROOT, start),
            result: None,
            termination: None,
            extensions: Extensions::new(),
            warnings: Vec::new(),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The result, or `None` for an unfinished game.
    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// Sets the result, and forgets any reason recorded for the old one.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.result = result;
        self.termination = None;
    }

    /// What the [`Reader`](crate::Reader) repaired in this game or passed over beside it, in the
    /// order of lines. They tell of the input, so they are neither compared nor saved.
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.warnings
    }

    /// A value that a program keeps with the game. Saves carry these without understanding
    /// them; PGN does not.
    ///
    /// ```
    /// let mut record = chess_core::Record::new();
    /// record.set_extension("my-app", "board", Some("wood"));
    /// assert_eq!(record.extension("my-app", "board"), Some("wood"));
    /// ```
    pub fn extension(&self, section: &str, key: &str) -> Option<&str> {
        self.extensions.get(section)?.get(key).map(String::as_str)
    }

    /// Sets or removes an [extension](Record::extension) value.
    pub fn set_extension(&mut self, section: &str, key: &str, value: Option<&str>) {
        let values = self.extensions.entry(section.to_owned()).or_default();
        match value {
            Some(value) => values.insert(key.to_owned(), value.to_owned()),
            None => values.remove(key),
        };
        self.extensions.retain(|_, values| !values.is_empty());
    }

    /// Removes every [extension](Record::extension) value.
    pub fn clear_extensions(&mut self) {
        self.extensions.clear();
    }
}

impl Default for Record {
    fn default() -> Record {
        Record::new()
    }
}

/// Records are equal when they say the same, in whatever order their moves were added.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.start == other.start
            && self.tags == other.tags
            && (self.result, self.termination) == (other.result, other.termination)
            && self.extensions == other.extensions
            && self.root().same_tree(other.root())
    }
}

impl Eq for Record {}
