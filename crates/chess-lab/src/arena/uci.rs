//! Talking to an engine in another process.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use chess_core::{Game, Position, Variant};

use super::player::{Choice, MATE_SCORE, MoveLimits, Player};

/// Set wherever an engine has them, since several default to a book, pondering or all cores.
const FAIR_OPTIONS: [(&str, &str); 6] = [
    ("Threads", "1"),
    ("Hash", "16"),
    ("OwnBook", "false"),
    ("Ponder", "false"),
    ("MoveOverhead", "10"),
    ("Move Overhead", "10"),
];

/// How long past its due time an engine is given before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(20);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(600);

pub struct UciEngine {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    option_names: Vec<String>,
    variant: Variant,
}

impl UciEngine {
    pub fn start(path: &str, options: &[(String, String)]) -> Result<UciEngine> {
        let mut child =
            Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let mut engine =
            UciEngine { child, input, lines, option_names: Vec::new(), variant: Variant::Standard };

        let mut names = Vec::new();
        engine.ask("uci", "uciok", PATIENCE, |line| {
            names.extend(
                line.strip_prefix("option name ")
                    .and_then(|rest| Some(rest.split_once(" type ")?.0.to_lowercase())),
            );
        })?;
        engine.option_names = names;
        for (name, value) in FAIR_OPTIONS {
            engine.set_if_known(name, value)?;
        }
        for (name, value) in options {
            ensure!(engine.set_if_known(name, value)?, "it has no option {name}");
        }
        Ok(engine)
    }

    fn set_if_known(&mut self, name: &str, value: &str) -> Result<bool> {
        let is_known = self.option_names.contains(&name.to_lowercase());
        if is_known {
            self.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(is_known)
    }

    fn send(&mut self, command: &str) -> Result<()> {
        self.input.write_all(format!("{command}\n").as_bytes()).map_err(|_| anyhow!("crashed"))
    }

    /// Sends a command, and returns the line that begins with `answer`.
    fn ask(
        &mut self,
        command: &str,
        answer: &str,
        patience: Duration,
        mut on_other: impl FnMut(&str),
    ) -> Result<String> {
        self.send(command)?;
        let deadline = Instant::now() + patience;
        loop {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(
                |error| match error {
                    RecvTimeoutError::Timeout => anyhow!("hung without sending {answer}"),
                    RecvTimeoutError::Disconnected => anyhow!("crashed"),
                },
            )?;
            if line.split_whitespace().next() == Some(answer) {
                return Ok(line);
            }
            on_other(&line);
        }
    }
}

impl Player for UciEngine {
    fn new_game(&mut self, _: u64) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok", PATIENCE, |_| {}).map(drop)
    }

    fn choose(&mut self, game: &Game, limits: &MoveLimits) -> Result<Choice> {
        let position = game.position();
        if position.variant() != self.variant {
            self.variant = position.variant();
            let value = (self.variant == Variant::Chess960).to_string();
            ensure!(self.set_if_known("UCI_Chess960", &value)?, "cannot play Chess960");
        }
        let own_time = limits.clocks.map(|(clocks, _)| clocks[position.turn().index()]).or(limits.move_time);
        let patience = own_time.map_or(UNTIMED_PATIENCE, |time| time + PATIENCE);
        let mut score = None;
        let command = format!("{}\n{}", position_command(game), go_command(limits));
        let answer = self.ask(&command, "bestmove", patience, |line| score = score_in(line).or(score))?;
        let text = answer.split_whitespace().nth(1).unwrap_or_default();
        let mv = position.legal_moves().into_iter().find(|&mv| position.uci(mv) == text);
        Ok(Choice { mv: mv.with_context(|| format!("played the illegal move {text}"))?, score })
    }
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn position_command(game: &Game) -> String {
    let start = &game.positions()[0];
    let mut command = if *start == Position::new() {
        "position startpos".to_owned()
    } else {
        format!("position fen {start}")
    };
    for (index, (position, &mv)) in game.positions().iter().zip(game.moves()).enumerate() {
        command += if index == 0 { " moves " } else { " " };
        command += &position.uci(mv);
    }
    command
}

fn go_command(limits: &MoveLimits) -> String {
    let clocks = limits.clocks.map(|([white, black], increment)| {
        let [white, black, increment] = [white, black, increment].map(|time| time.as_millis());
        format!(" wtime {white} btime {black} winc {increment} binc {increment}")
    });
    let parts = [
        clocks,
        limits.nodes.map(|nodes| format!(" nodes {nodes}")),
        limits.depth.map(|depth| format!(" depth {depth}")),
        limits.move_time.map(|time| format!(" movetime {}", time.as_millis())),
    ];
    parts.into_iter().flatten().fold("go".to_owned(), |command, part| command + &part)
}

/// The score of the best line, if this is a report on it.
fn score_in(line: &str) -> Option<i32> {
    if line.contains(" multipv ") && !line.contains(" multipv 1 ") {
        return None;
    }
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    match (words.next()?, words.next()?.parse::<i32>().ok()?) {
        ("cp", centipawns) => Some(centipawns),
        ("mate", moves) => Some(if moves > 0 { MATE_SCORE } else { -MATE_SCORE }),
        _ => None,
    }
}
