//! The command line.

use std::{
    net::{SocketAddr, TcpListener, ToSocketAddrs},
    path::PathBuf,
};

use bevy::prelude::World;
use chess_ai::Level;
use chess_core::{Color, Position, Record};
use chess_net::{Code, Role, Saved, Terms};
use chess_store::{
    DataFolder, Unreadable, Versioned,
    game_setup::Opponent,
    games::{GameDetails, Source},
};
use clap::{
    CommandFactory, Parser, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};

use crate::{
    base::{
        Go, Screen,
        settings::Settings,
        text::{Locale, Phrase, causes, say},
    },
    game::{
        NetworkCommand, OpenRecord, Opened,
        files::{FileCommand, is_packed},
        session::{GameCommand, NewGame},
    },
    screens::network::Lobby,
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
    #[arg(long, value_parser = languages())]
    pub(super) lang: Option<Locale>,
    /// The folder for saved games and settings, in place of the user's data folder
    #[arg(long, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    /// Wait for a guest at this address, such as 0.0.0.0:47474, or resume a saved network game there
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = parse_address, group = "network", conflicts_with = "level")]
    host: Option<SocketAddr>,
    /// Join the game at this address, or resume a saved network game there
    #[arg(long, value_name = "ADDRESS:PORT", group = "network", conflicts_with_all = ["play", "level", "fen"])]
    join: Option<String>,
    /// The six digits that let the guest in; a host with none is given one
    #[arg(long, requires = "network")]
    code: Option<Code>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Sides {
    White,
    Black,
    Both,
}

fn languages() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::all().map(Locale::code)).try_map(|code| code.parse::<Locale>())
}

fn parse_level(text: &str) -> Result<Level, String> {
    let range = || format!("the level is a number from {} to {}", Level::MIN.number(), Level::MAX.number());
    text.parse().ok().and_then(Level::new).ok_or_else(range)
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    address.ok_or("give an address of this computer and a port, as in 0.0.0.0:47474")
}

/// What the command line asks the app to do first.
pub enum FirstCommand {
    ShowMenu,
    Game(GameCommand),
    Open(Box<Opened>),
    File(FileCommand),
    /// Resumes this network game at this address.
    Resume(Box<Opened>, String),
    /// Joins at this address, or asks for the code.
    Join(String, Option<Code>),
}

impl FirstCommand {
    pub fn send(self, world: &mut World) {
        match self {
            FirstCommand::ShowMenu => {}
            FirstCommand::Game(command) => {
                world.write_message(command);
            }
            FirstCommand::Open(opened) => {
                world.write_message(OpenRecord(opened));
            }
            FirstCommand::Resume(opened, address) => {
                world.write_message(GameCommand::Open(opened));
                world.write_message(GameCommand::Network(NetworkCommand::Reconnect(Some(address))));
            }
            FirstCommand::Join(address, code) => {
                world.write_message_batch(
                    code.map(|code| GameCommand::Network(NetworkCommand::Join(address.clone(), code))),
                );
                world.write_message(Go::To(Screen::Network));
                let mut lobby = world.resource_mut::<Lobby>();
                (lobby.is_joining, lobby.address) = (true, address);
            }
            FirstCommand::File(command) => {
                world.write_message(command);
            }
        }
    }
}

impl Arguments {
    /// Flags that contradict each other are a wrong call like any other.
    pub(super) fn checked(self) -> Result<Arguments, clap::Error> {
        if self.host.is_some() && matches!(self.play, Some(Sides::Both)) {
            let message = "a host plays white or black, not both";
            return Err(Arguments::command().error(ErrorKind::ArgumentConflict, message));
        }
        Ok(self)
    }

    /// Checks the file, the FEN and the address, so that a bad one is reported before any window opens.
    pub fn first_command(&self, folder: &DataFolder) -> Result<FirstCommand, Phrase> {
        let open = |path: &PathBuf| {
            let opened = self.open(&Source::File(path.clone()), folder);
            opened.map_err(|cause| {
                say("open-failed").with("file", path.display()).nest("cause", causes::unreadable(&cause))
            })
        };
        let opened = self.file.as_ref().map(open).transpose()?;
        let start = self.fen.as_deref().map(Position::from_fen).transpose();
        let start = start.map_err(|error| say("launch-bad-fen").nest("cause", causes::fen(&error)))?;
        if let Some(address) = self.host.map(|address| address.to_string()).or(self.join.clone()) {
            return self.connect(address, opened, start.unwrap_or_default(), folder);
        }
        let Some(start) = start.or(self.play.map(|_| Position::new())).filter(|_| opened.is_none()) else {
            return Ok(opened.unwrap_or(FirstCommand::ShowMenu));
        };
        let opponent = self.opponent_for(&Record::from_position(start)).unwrap_or(Opponent::Friend);
        Ok(FirstCommand::Game(GameCommand::Start(NewGame {
            start: Box::new(start),
            opponent,
            clock: None,
            ..Default::default()
        })))
    }

    fn connect(
        &self,
        address: String,
        opened: Option<FirstCommand>,
        start: Position,
        folder: &DataFolder,
    ) -> Result<FirstCommand, Phrase> {
        self.host.map(TcpListener::bind).transpose().map_err(|error| causes::hosting(&address, &error))?;
        let saved = |record: &Record| {
            Saved::read(record).filter(|saved| (saved.role == Role::Host) == self.host.is_some())
        };
        match opened {
            Some(FirstCommand::Open(mut opened)) if saved(&opened.record).is_some() => {
                opened.opponent = None;
                return Ok(FirstCommand::Resume(opened, address));
            }
            Some(_) => return Err(say("network-cannot-resume")),
            None => {}
        }
        // The same command again, after a crash, goes on with the game that it began.
        let is_same = |saved: Saved| saved.address == address && self.code == Some(saved.code);
        let is_interrupted =
            |record: &Record| record.outcome().is_none() && saved(record).is_some_and(is_same);
        if let Some(record) = folder.read_autosave().ok().flatten().filter(is_interrupted) {
            return Ok(FirstCommand::Resume(
                Box::new(Opened { record, file: None, opponent: None }),
                address,
            ));
        }
        let Some(address) = self.host else { return Ok(FirstCommand::Join(address, self.code)) };
        let name = Settings::read(folder).unwrap_or_default().new_game.name;
        let host_side = if matches!(self.play, Some(Sides::Black)) { Color::Black } else { Color::White };
        let terms = Box::new(Terms { start, host_side, clock: None, names: [name, String::new()] });
        Ok(FirstCommand::Game(GameCommand::Network(NetworkCommand::Host(
            address,
            self.code.unwrap_or_else(Code::random),
            terms,
        ))))
    }

    fn open(&self, source: &Source, folder: &DataFolder) -> Result<FirstCommand, Unreadable> {
        if is_packed(source) {
            return Ok(FirstCommand::File(FileCommand::Open(source.clone(), None)));
        }
        let mut games = source.games().peekable();
        let first = games.next().unwrap_or(Err(Unreadable::NoGame));
        if games.peek().is_none() {
            let record = first?;
            let (file, opponent) = (source.save_target(&record, folder), self.opponent_for(&record));
            return Ok(FirstCommand::Open(Box::new(Opened { record, file, opponent })));
        }
        let good = first.or_else(|cause| games.find_map(Result::ok).ok_or(cause))?;
        Ok(FirstCommand::File(FileCommand::Open(source.clone(), self.opponent_for(&good))))
    }

    /// The opponent that `--play` and `--level` ask for, with the record filling in the rest.
    fn opponent_for(&self, record: &Record) -> Option<Opponent> {
        let saved = GameDetails::of(record).opponent;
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
