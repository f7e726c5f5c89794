//! The command line.

use std::path::PathBuf;

use bevy::prelude::World;
use chess_ai::Level;
use chess_core::{Color, Position, Record};
use clap::{Parser, ValueEnum};

use crate::{
    session::{GameCommand, Opened, Opponent},
    storage::{DataFolder, FileCommand, Source},
    text::{Locale, Phrase, causes, say},
};

/// Play chess against the computer or a friend. With no arguments, opens the main menu.
#[derive(Parser, Debug)]
#[command(name = "tura", version)]
pub struct Arguments {
    /// A RON save or a PGN file to open; if it holds several games, you pick one
    file: Option<PathBuf>,
    /// Start an untimed game at once, playing this side; `both` is two players
    #[arg(long, value_name = "SIDE")]
    play: Option<Sides>,
    /// The computer's level, from 1 (newcomer) to 12 (full strength)
    #[arg(long, value_name = "1..12", value_parser = parse_level)]
    pub(super) level: Option<Level>,
    /// Start a game from this position
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// The language of the interface, in place of the one in the settings
    #[arg(long, value_enum)]
    pub(super) lang: Option<Locale>,
    /// The folder for saved games and settings, in place of the user's data folder
    #[arg(long, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Sides {
    White,
    Black,
    Both,
}

fn parse_level(text: &str) -> Result<Level, String> {
    let range = || format!("the level is a number from {} to {}", Level::MIN.number(), Level::MAX.number());
    text.parse().ok().and_then(Level::new).ok_or_else(range)
}

/// What the command line asks the app to do first.
pub enum FirstCommand {
    ShowMenu,
    Game(GameCommand),
    File(FileCommand),
}

impl FirstCommand {
    pub fn send(self, world: &mut World) {
        match self {
            FirstCommand::ShowMenu => {}
            FirstCommand::Game(command) => {
                world.write_message(command);
            }
            FirstCommand::File(command) => {
                world.write_message(command);
            }
        }
    }
}

impl Arguments {
    /// Checks the file or the FEN, so that a bad one is reported before any window opens.
    pub fn first_command(&self, folder: &DataFolder) -> Result<FirstCommand, Phrase> {
        if let Some(path) = &self.file {
            return self
                .open(&Source::File(path.clone()), folder)
                .map_err(|cause| say("open-failed").with("file", path.display()).nest("cause", cause));
        }
        let start = match &self.fen {
            Some(fen) => Position::from_fen(fen)
                .map_err(|error| say("launch-bad-fen").nest("cause", causes::fen(&error)))?,
            None if self.play.is_some() => Position::new(),
            None => return Ok(FirstCommand::ShowMenu),
        };
        let opponent = self.opponent_for(&Record::from_position(start)).unwrap_or(Opponent::Friend);
        Ok(FirstCommand::Game(GameCommand::Start { start: Box::new(start), opponent, clock: None }))
    }

    fn open(&self, source: &Source, folder: &DataFolder) -> Result<FirstCommand, Phrase> {
        let mut games = source.games().peekable();
        let first = games.next().unwrap_or_else(|| Err(say("read-no-game")));
        if games.peek().is_none() {
            let record = first?;
            let (file, opponent) = (source.save_target(folder), self.opponent_for(&record));
            return Ok(FirstCommand::Game(GameCommand::Open(Box::new(Opened { record, file, opponent }))));
        }
        let good = first.or_else(|cause| games.find_map(Result::ok).ok_or(cause))?;
        Ok(FirstCommand::File(FileCommand::Open(source.clone(), self.opponent_for(&good))))
    }

    /// The opponent that `--play` and `--level` ask for, with the record filling in the rest.
    fn opponent_for(&self, record: &Record) -> Option<Opponent> {
        let saved = Opponent::of(record);
        let side = match self.play {
            Some(Sides::Both) => return Some(Opponent::Friend),
            Some(Sides::White) => Color::Black,
            Some(Sides::Black) => Color::White,
            None if self.level.is_none() => return None,
            None => saved.computer_side().unwrap_or(!record.end().position().turn()),
        };
        Some(Opponent::Computer { side, level: self.level.or(saved.level()).unwrap_or(Level::MIN) })
    }
}
