//! Writes games in one format as they come.

use std::io::{self, Write};

use chess_core::{Notation, Record, SaveListWriter};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// PGN's export format, in UTF-8
    Pgn,
    /// A save, or a list of saves
    Ron,
    /// A score sheet
    Text,
}

pub struct Exporter<W> {
    format: Format,
    notation: Notation,
    /// The output, until a list of saves takes it over.
    output: Option<W>,
    list: Option<SaveListWriter<W>>,
    has_written: bool,
}

impl<W: Write> Exporter<W> {
    pub fn new(format: Format, notation: Notation, output: W) -> Exporter<W> {
        Exporter { format, notation, output: Some(output), list: None, has_written: false }
    }

    /// A game too large to save is refused as [`io::ErrorKind::InvalidData`].
    pub fn write(&mut self, record: &Record, is_alone: bool) -> io::Result<()> {
        let text = match self.format {
            Format::Pgn => record.to_pgn() + "\n",
            Format::Text if self.has_written => format!("\n{}", record.to_score_sheet(self.notation)),
            Format::Text => record.to_score_sheet(self.notation),
            Format::Ron if is_alone => {
                record.to_ron().map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?
            }
            Format::Ron => return self.add_to_list(record),
        };
        self.has_written = true;
        self.output.as_mut().map_or(Ok(()), |output| output.write_all(text.as_bytes()))
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.list.take().map_or(Ok(()), |list| list.finish().map(drop))
    }

    fn add_to_list(&mut self, record: &Record) -> io::Result<()> {
        if let Some(output) = self.output.take() {
            self.list = Some(SaveListWriter::new(output)?);
        }
        self.list.as_mut().map_or(Ok(()), |list| list.write(record))
    }
}
