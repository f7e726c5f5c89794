//! People's games, and which of them are kept out of training.

use std::{fs::File, io::Read, path::PathBuf};

use anyhow::{Context, Result};
use chess_core::{Game, Reader, Record};

/// Measures begin after move 5, as is usual, since the first moves are known by heart.
pub const OPENING_PLIES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// The games whose index in the file, from 0, is divisible by 20. Nothing is tuned on them
    Test,
    /// Those whose index leaves 1. The trainer's settings and the levels are tuned on them
    Validation,
    /// All the others
    Training,
}

impl Part {
    fn of(index: usize) -> Part {
        match index % 20 {
            0 => Part::Test,
            1 => Part::Validation,
            _ => Part::Training,
        }
    }
}

#[derive(clap::Args)]
pub struct Source {
    /// Rated games in PGN, plain or as one frame of .zst
    file: PathBuf,
    /// Read only this many games
    #[arg(long)]
    games: Option<usize>,
}

pub struct RatedGame {
    pub part: Part,
    pub game: Game,
    ratings: [u16; 2],
}

impl RatedGame {
    fn new(part: Part, record: &Record) -> Option<RatedGame> {
        let rating = |tag| record.tag(tag)?.parse().ok();
        let ratings = [rating("WhiteElo")?, rating("BlackElo")?];
        let mut game = Game::from_position(*record.start());
        for node in record.main_line() {
            if game.play(node.mv()).is_err() {
                break;
            }
        }
        Some(RatedGame { part, game, ratings })
    }

    /// The rating of whoever played this half-move.
    pub fn rating_at(&self, ply: usize) -> u16 {
        self.ratings[self.game.positions()[ply].turn().index()]
    }
}

impl Source {
    /// The games of these parts that have both ratings.
    pub fn read(&self, parts: &[Part]) -> Result<impl Iterator<Item = Result<RatedGame>>> {
        let context = || format!("cannot read {}", self.file.display());
        let file = File::open(&self.file).with_context(context)?;
        let input: Box<dyn Read> = match self.file.extension() {
            Some(extension) if extension == "zst" => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(file).with_context(context)?)
            }
            _ => Box::new(file),
        };
        let records = Reader::new(input).take(self.games.unwrap_or(usize::MAX)).enumerate();
        Ok(records.filter(|&(index, _)| parts.contains(&Part::of(index))).filter_map(
            move |(index, record)| {
                record
                    .with_context(context)
                    .map(|record| RatedGame::new(Part::of(index), &record))
                    .transpose()
            },
        ))
    }
}
