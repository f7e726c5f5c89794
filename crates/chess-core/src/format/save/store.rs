//! From a record to RON.

use std::{
    collections::VecDeque,
    error::Error,
    fmt,
    io::{self, Write},
    iter,
};

use ron::ser::PrettyConfig;

use super::schema::{CHESS960, Note, Save, Tags, VERSION, Variation};
use crate::{
    board::Color,
    format::{ReadErrorKind, pgn::push_move_number},
    game::GameResult,
    limits::MAX_SAVE_BYTES,
    notation::Notation,
    position::{Position, Variant},
    record::{Node, Record},
};

impl Record {
    /// The record as a save, which [`Record::parse`] reads back unchanged in this release and
    /// every later one.
    ///
    /// ```
    /// use chess_core::Record;
    ///
    /// let record = Record::parse("1. e4 {Open} e5 (1... c5) 1-0")?;
    /// assert_eq!(Record::parse(record.to_ron()?)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_ron(&self) -> Result<String, SaveTooLarge> {
        // One note or variation to a line, and the same line ends on every system.
        let style = PrettyConfig::new().depth_limit(2).new_line("\n");
        let text =
            ron::ser::to_string_pretty(&save_of(self), style).expect("a save holds only text and numbers");
        if text.len() > MAX_SAVE_BYTES { Err(SaveTooLarge) } else { Ok(text + "\n") }
    }
}

fn save_of(record: &Record) -> Save {
    let mut save = Save {
        version: VERSION,
        tags: Tags(record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()),
        variant: if record.start().variant() == Variant::Chess960 { CHESS960 } else { "" }.to_owned(),
        start: record.start().fen(),
        moves: Vec::new(),
        result: record.result().map_or("*", GameResult::as_str).to_owned(),
        ending: record.termination.map_or("", |termination| termination.code()).to_owned(),
        variations: Vec::new(),
        notes: note_of(record.root(), 0, 0).into_iter().collect(),
        extensions: record.extensions.clone(),
    };
    let mut waiting = VecDeque::new();
    if let Some(first) = record.root().main_child() {
        save.moves = write_line(first, *record.start(), 0, &mut save.notes, &mut waiting);
    }
    while let Some(Branch { line, ply, first, position }) = waiting.pop_front() {
        let rows = write_line(first, position, save.variations.len() + 1, &mut save.notes, &mut waiting);
        save.variations.push(Variation { line, ply, moves: rows.join(" ") });
    }
    save
}

/// A variation that has been seen and not yet written.
struct Branch<'a> {
    line: usize,
    ply: usize,
    first: Node<'a>,
    position: Position,
}

fn write_line<'a>(
    first: Node<'a>,
    mut position: Position,
    line: usize,
    notes: &mut Vec<Note>,
    waiting: &mut VecDeque<Branch<'a>>,
) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for (node, ply) in iter::once(first).chain(first.continuation()).zip(1..) {
        // The siblings of a variation's first move belong to the line that it branches from.
        if let Some(parent) = node.parent().filter(|_| line == 0 || ply > 1) {
            waiting.extend(parent.children().skip(1).map(|first| Branch { line, ply, first, position }));
        }
        notes.extend(note_of(node, line, ply));
        let mut row = rows.pop_if(|_| position.turn() == Color::Black).map_or(String::new(), |row| row + " ");
        if row.is_empty() {
            push_move_number(&mut row, &position);
        }
        position = position.push_move(&mut row, node.mv(), Notation::SAN);
        rows.push(row);
    }
    rows
}

fn note_of(node: Node, line: usize, ply: usize) -> Option<Note> {
    let (before, marks, comment) = (node.comment_before(), node.marks(), node.comment());
    (!before.is_empty() || !marks.is_empty() || !comment.is_empty()).then(|| Note {
        line,
        ply,
        before: before.to_owned(),
        marks: marks.to_vec(),
        comment: comment.to_owned(),
    })
}

/// Writes several saves as one RON list, one at a time.
///
/// ```
/// use chess_core::{Reader, Record, SaveListWriter};
///
/// let mut list = SaveListWriter::new(Vec::new())?;
/// list.write(&Record::parse("1. e4 1-0")?)?;
/// list.write(&Record::parse("1. d4 0-1")?)?;
/// let file = list.finish()?;
/// assert_eq!(Reader::new(file.as_slice()).flatten().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveListWriter<W> {
    output: W,
}

impl<W: Write> SaveListWriter<W> {
    /// Opens the list.
    pub fn new(mut output: W) -> io::Result<SaveListWriter<W>> {
        output.write_all(b"[\n")?;
        Ok(SaveListWriter { output })
    }

    /// Adds a save. One that is [too large](SaveTooLarge) is refused as
    /// [`io::ErrorKind::InvalidData`], and the list stays usable.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let save = record.to_ron().map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        writeln!(self.output, "{},", save.trim_end())
    }

    /// Closes the list, without which it reads as cut short, and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.output.write_all(b"]\n")?;
        Ok(self.output)
    }
}

/// The save would be over [`MAX_SAVE_BYTES`], and so could not be read back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveTooLarge;

impl fmt::Display for SaveTooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ReadErrorKind::SaveTooLarge.fmt(f)
    }
}

impl Error for SaveTooLarge {}
