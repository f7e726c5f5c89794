//! Lichess's table of puzzles.
//!
//! A row is one line, whatever its quotes say: a general CSV reader would let one stray quote
//! swallow the rows after it.

use std::{fs::File, io::Read, path::Path};

use super::{
    Error, Puzzle,
    error::damaged,
    row::{self, Row},
    source,
};

pub const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// What Lichess gives a puzzle that nobody has tried.
const UNTRIED_DEVIATION: u16 = 500;

/// A line to go under [`HEADER`].
pub fn write(puzzle: &Puzzle) -> String {
    let Puzzle { id, position, rating, .. } = puzzle;
    let (moves, themes) = (row::write_moves(puzzle), puzzle.themes.join(" "));
    format!("{id},{position},{moves},{rating},{UNTRIED_DEVIATION},0,0,{themes},,")
}

/// Reads a small table, in which every row must be good.
pub fn read(text: &str) -> Result<Vec<Puzzle>, Error> {
    let mut lines = text.lines().zip(1..);
    let columns = Columns::new(lines.next().ok_or(Error::NoPuzzles)?.0)?;
    let puzzle = |(line, number): (&str, u64)| {
        let puzzle = columns.row(line).and_then(|row| row.to_puzzle());
        puzzle.ok_or_else(|| damaged(format!("line {number} is no puzzle")).into())
    };
    lines.map(puzzle).collect()
}

/// [`read`]s a file, which may be compressed.
pub fn read_file(path: &Path) -> Result<Vec<Puzzle>, Error> {
    let mut text = String::new();
    source::text(File::open(path)?)?.read_to_string(&mut text)?;
    read(&text)
}

pub(super) struct Columns {
    separator: char,
    id: usize,
    fen: usize,
    moves: usize,
    rating: usize,
    themes: Option<usize>,
}

impl Columns {
    pub fn new(header: &str) -> Result<Columns, Error> {
        // Spreadsheets save with semicolons where the comma is the decimal sign.
        let separator = header.chars().find(|c| [',', ';', '\t'].contains(c)).unwrap_or(',');
        let names = fields(header, separator);
        let find = |name: &'static str| {
            names.iter().position(|it| it.eq_ignore_ascii_case(name)).ok_or(Error::MissingColumn(name))
        };
        Ok(Columns {
            separator,
            id: find("PuzzleId")?,
            fen: find("FEN")?,
            moves: find("Moves")?,
            rating: find("Rating")?,
            themes: find("Themes").ok(),
        })
    }

    /// No field of it holds a tab or a line end.
    pub fn row<'a>(&self, line: &'a str) -> Option<Row<'a>> {
        let fields = fields(line, self.separator);
        let field = |index: usize| fields.get(index).copied().filter(|it| !it.contains('\t'));
        Some(Row {
            id: field(self.id).filter(|id| !id.is_empty())?,
            fen: field(self.fen)?,
            moves: field(self.moves)?,
            rating: field(self.rating)?.parse().ok()?,
            themes: self.themes.map_or(Some(""), field)?,
        })
    }
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_field = |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends_field).map(|field| field.trim_matches([' ', '"', '\u{feff}'])).collect()
}
