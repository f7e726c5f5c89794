//! People's games, and which of them are kept out of training.

use std::{ops::Range, path::PathBuf};

use anyhow::{Context, Result};
use chess_core::{Color, Game, Record};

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
    pub const ALL: [Part; 3] = [Part::Test, Part::Validation, Part::Training];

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

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Centipawns(i32),
    MateIn(i32),
}

impl Score {
    fn read(text: &str) -> Option<Score> {
        match text.strip_prefix('#') {
            Some(moves) => moves.parse().ok().map(Score::MateIn),
            None => text.parse::<f32>().ok().map(|pawns| Score::Centipawns((pawns * 100.0).round() as i32)),
        }
    }
}

pub struct RatedGame {
    pub part: Part,
    pub game: Game,
    ratings: [u16; 2],
    /// The `[%eval]` after each move, for White.
    scores: Vec<Option<Score>>,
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
        let scores = record.main_line().map(|node| Score::read(node.command("eval")?)).collect();
        Some(RatedGame { part, game, ratings, scores })
    }

    /// The half-moves that measures count.
    pub fn plies(&self) -> Range<usize> {
        OPENING_PLIES..self.game.moves().len()
    }

    /// The game before this half-move.
    pub fn before(&self, ply: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        game
    }

    /// What the file says of the position before this half-move, for the side to move.
    pub fn score_at(&self, ply: usize) -> Option<Score> {
        let sign = if self.game.positions()[ply].turn() == Color::White { 1 } else { -1 };
        Some(match self.scores[ply.checked_sub(1)?]? {
            Score::Centipawns(score) => Score::Centipawns(sign * score),
            Score::MateIn(moves) => Score::MateIn(sign * moves),
        })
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
        let records = crate::pgn_file::reader(&self.file)?.take(self.games.unwrap_or(usize::MAX)).enumerate();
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
