//! Talking to a UCI engine in another process, which may be missing, hang, crash or cheat.

mod options;
mod process;
mod running;
mod text;

use std::{
    fmt, io,
    path::Path,
    sync::mpsc::RecvTimeoutError,
    time::{Duration, Instant},
};

use chess_ai::Stop;
use chess_core::{Game, Move, Variant};
pub use options::{Declared, OptionKind};
use process::Process;
pub use process::close_all;
pub use running::{Launch, RunningEngine, split_arguments};
pub use text::{Go, Info, read_whole_line, write_line};

/// How long past its due time an engine is given before it counts as hung.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// For a search that is limited, but not by time.
const UNTIMED_PATIENCE: Duration = Duration::from_secs(600);
const MOST_OPTIONS: usize = 1_000;
/// How soon a request to stop is noticed.
const POLL: Duration = Duration::from_millis(20);

/// After any of these but `Stopped`, the engine is of no more use.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Start(io::Error),
    #[error("crashed")]
    Crashed,
    #[error("hung")]
    Hung,
    #[error("played the illegal move {0}")]
    Illegal(String),
    #[error("cannot play Chess960")]
    NoChess960,
    /// It gave a move with no score, where one was needed.
    #[error("gave no score")]
    NoScore,
    #[error("was stopped")]
    Stopped,
}

/// Dropping it ends the engine.
pub struct Client {
    process: Process,
    name: Option<String>,
    options: Vec<Declared>,
    variant: Variant,
    patience: Duration,
    /// A search was given up on, and its answer is still to come.
    is_searching: bool,
}

impl Client {
    pub fn start(path: &Path, patience: Duration, stop: &Stop) -> Result<Client, Error> {
        let mut client = Client::spawn(path, &[], patience)?;
        client.greet(patience, stop)?;
        Ok(client)
    }

    fn spawn(path: &Path, arguments: &[String], patience: Duration) -> Result<Client, Error> {
        let process = Process::start(path, arguments).map_err(Error::Start)?;
        process.send("uci");
        Ok(Client {
            process,
            name: None,
            options: Vec::new(),
            variant: Variant::Standard,
            patience,
            is_searching: false,
        })
    }

    /// Takes the answer to `uci`, or what is left of it after a stop.
    fn greet(&mut self, time: Duration, stop: &Stop) -> Result<(), Error> {
        let (mut name, mut options) = (self.name.take(), std::mem::take(&mut self.options));
        let answer = self.wait_for("uciok", time, stop, |line| {
            if let Some(given) = line.strip_prefix("id name ") {
                name = Some(given.to_owned());
            }
            options.extend(Declared::read(line).filter(|_| options.len() < MOST_OPTIONS));
        });
        self.name = name;
        self.options = options;
        answer.map(drop)
    }

    pub fn options(&self) -> &[Declared] {
        &self.options
    }

    /// What it calls itself.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Returns whether the engine has this option.
    pub fn set(&mut self, name: &str, value: impl fmt::Display) -> bool {
        let is_known = self.options.iter().any(|option| option.name.eq_ignore_ascii_case(name));
        if is_known {
            // A line break would begin another command.
            let value = value.to_string().replace(char::is_control, " ");
            let value = if value.is_empty() { options::EMPTY } else { &value };
            self.process.send(&format!("setoption name {name} value {value}"));
        }
        is_known
    }

    pub fn new_game(&mut self) -> Result<(), Error> {
        self.finish_search()?;
        self.process.send("ucinewgame\nisready");
        self.wait_for("readyok", self.patience, &Stop::new(), |_| {}).map(drop)
    }

    /// The best move in a game that is not over.
    pub fn search(
        &mut self,
        game: &Game,
        go: &Go,
        stop: &Stop,
        on_info: impl FnMut(Info),
    ) -> Result<Move, Error> {
        self.search_among(game, &[], go, stop, on_info)
    }

    /// Asks it to consider only these first moves, or all if there are none. Not every engine obeys.
    pub fn search_among(
        &mut self,
        game: &Game,
        moves: &[Move],
        go: &Go,
        stop: &Stop,
        mut on_info: impl FnMut(Info),
    ) -> Result<Move, Error> {
        self.finish_search()?;
        let position = game.position();
        if position.variant() != self.variant {
            self.variant = position.variant();
            if !self.set("UCI_Chess960", self.variant == Variant::Chess960) {
                return Err(Error::NoChess960);
            }
        }
        let mut command = format!("{}\n{}", text::position_command(game), go.command());
        if !moves.is_empty() {
            let names: Vec<_> = moves.iter().map(|&mv| position.uci(mv)).collect();
            command += &format!(" searchmoves {}", names.join(" "));
        }
        self.process.send(&command);
        self.is_searching = true;
        let on_line = |line: &str| {
            if let Some(info) = Info::read(line, position) {
                on_info(info);
            }
        };
        let own_clock = go.clocks.map(|(clocks, _)| clocks[position.turn().index()]);
        let time_limit = [own_clock, go.move_time].into_iter().flatten().min();
        let answer = match time_limit {
            Some(time) => self.wait_for("bestmove", time + self.patience, stop, on_line),
            None if *go == Go::default() => self.watch(stop, on_line),
            None => self.wait_for("bestmove", UNTIMED_PATIENCE, stop, on_line),
        };
        self.is_searching = answer.is_err();
        let answer = answer.inspect_err(|_| self.process.send("stop"))?;
        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        text::read_line(position, word).pop().ok_or_else(|| Error::Illegal(word.chars().take(12).collect()))
    }

    /// Waits out a search that was stopped.
    pub fn finish_search(&mut self) -> Result<(), Error> {
        if std::mem::take(&mut self.is_searching) {
            self.wait_for("bestmove", self.patience, &Stop::new(), |_| {})?;
        }
        Ok(())
    }

    /// Follows an endless search. A deep one is silent for long, so the engine is asked for signs of life.
    fn watch(&self, stop: &Stop, mut on_line: impl FnMut(&str)) -> Result<String, Error> {
        loop {
            let mut is_alive = false;
            self.process.send("isready");
            let answer = self.wait_for("bestmove", self.patience, stop, |line| {
                is_alive = true;
                on_line(line);
            });
            if !(is_alive && matches!(answer, Err(Error::Hung))) {
                return answer;
            }
        }
    }

    /// The line that begins with `answer`.
    fn wait_for(
        &self,
        answer: &str,
        time: Duration,
        stop: &Stop,
        mut on_other: impl FnMut(&str),
    ) -> Result<String, Error> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline {
            match self.process.lines.recv_timeout(POLL) {
                Ok(line) if line.split_whitespace().next() == Some(answer) => return Ok(line),
                Ok(line) => on_other(&line),
                Err(RecvTimeoutError::Disconnected) => return Err(Error::Crashed),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if stop.is_requested() {
                return Err(Error::Stopped);
            }
        }
        Err(Error::Hung)
    }
}
