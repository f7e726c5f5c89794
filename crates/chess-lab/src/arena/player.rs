//! Who plays, as named on the command line.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use chess_ai::{Level, internals::Style};
use chess_coach::uci::Go;
use chess_core::{Game, Move};

use super::{builtin, uci};

pub const ENTRANT_HELP: &str = "\
An engine is the path of a UCI program, `level:N` for one of Tura's levels, or `greedy` for a
player that takes a mate in one or a free piece and otherwise moves at random. Settings follow
after commas: `name=`, a limit for each move (`nodes=`, `depth=`, `movetime=` in milliseconds),
or any UCI option, as in `stockfish,nodes=5000,Hash=64`. Unless told otherwise, a program gets
one thread, 16 MB of hash, a move overhead of 10 ms, no book and no pondering.
`style:A/B/C/D/E/F/G` tries out a row for the table in chess-ai's level.rs.";

pub struct Choice {
    pub mv: Move,
    /// Centipawns for the mover, with a mate as a very large number.
    pub score: Option<i32>,
}

pub const MATE_SCORE: i32 = 100_000;

/// A score as one number, in which any mate counts as `mate`.
pub fn centipawns(score: chess_ai::Score, mate: i32) -> i32 {
    score.centipawns().unwrap_or(score.mate_in().unwrap_or(0).signum() * mate)
}

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    /// An error forfeits the game.
    fn choose(&mut self, game: &Game, limits: &Go) -> Result<Choice>;
}

#[derive(Clone)]
enum Kind {
    Program(String),
    Level(Level),
    Style(Style),
    Greedy,
}

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
    options: Vec<(String, String)>,
    limits: Go,
}

impl Entrant {
    /// Starts the player.
    pub fn seat(&self) -> Result<Seat<'_>> {
        let player: Box<dyn Player> = match &self.kind {
            Kind::Program(path) => Box::new(
                uci::start(path.as_ref(), &self.options).with_context(|| format!("cannot start {path}"))?,
            ),
            Kind::Level(level) => Box::new(builtin::AtLevel::new(*level)),
            Kind::Style(style) => Box::new(builtin::AtLevel::in_style(*style)),
            Kind::Greedy => Box::new(builtin::Greedy::default()),
        };
        Ok(Seat { entrant: self, player, has_failed: false })
    }

    /// Refuses a player that would think for ever.
    pub fn ensure_limited(&self, has_clock: bool) -> Result<()> {
        let Go { nodes, depth, move_time, .. } = self.limits;
        let stops_itself = !matches!(self.kind, Kind::Program(_) | Kind::Level(Level::MAX));
        let is_limited =
            has_clock || stops_itself || nodes.is_some() || depth.is_some() || move_time.is_some();
        ensure!(
            is_limited,
            "{} has no limit: add `,nodes=N`, `,depth=N` or `,movetime=MS` to it, or give a clock",
            self.name
        );
        Ok(())
    }
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let mut parts = text.split(',');
        let head = parts.next().unwrap_or_default();
        let kind = match head.split_once(':') {
            Some(("level", number)) => {
                Kind::Level(number.parse().ok().and_then(Level::new).context("a level is 1 to 12")?)
            }
            Some(("style", numbers)) => Kind::Style(parse_style(numbers)?),
            _ if head == "greedy" => Kind::Greedy,
            _ => Kind::Program(head.to_owned()),
        };
        let name = text.strip_prefix(head.trim_end_matches(|c| c != '/')).unwrap_or(text).to_owned();
        let mut entrant = Entrant { name, kind, options: Vec::new(), limits: Go::default() };
        for part in parts {
            let (key, value) = part.split_once('=').with_context(|| format!("`{part}` is not name=value"))?;
            let number = || value.parse::<u32>().with_context(|| format!("`{part}` needs a whole number"));
            match key {
                "name" => entrant.name = value.to_owned(),
                "nodes" => entrant.limits.nodes = Some(number()?.into()),
                "depth" => entrant.limits.depth = Some(number()?),
                "movetime" => entrant.limits.move_time = Some(Duration::from_millis(number()?.into())),
                _ if matches!(entrant.kind, Kind::Program(_)) => {
                    entrant.options.push((key.to_owned(), value.to_owned()));
                }
                _ => bail!("{head} has no option {key}"),
            }
        }
        Ok(entrant)
    }
}

pub fn parse_style(text: &str) -> Result<Style> {
    let numbers: Option<Vec<u16>> = text.split('/').map(|number| number.parse().ok()).collect();
    let numbers: Option<[u16; 7]> = numbers.and_then(|numbers| numbers.try_into().ok());
    Ok(Style::new(numbers.context("a style is seven numbers with slashes between")?.map(i32::from)))
}

/// A running player, which is started afresh after a failure.
pub struct Seat<'a> {
    pub entrant: &'a Entrant,
    player: Box<dyn Player>,
    has_failed: bool,
}

impl Seat<'_> {
    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        if self.has_failed {
            *self = self.entrant.seat()?;
        }
        self.player.new_game(seed).with_context(|| format!("{} cannot start a game", self.entrant.name))
    }

    pub fn choose(&mut self, game: &Game, clocks: Option<([Duration; 2], Duration)>) -> Result<Choice> {
        let choice = self.player.choose(game, &Go { clocks, ..self.entrant.limits });
        self.has_failed |= choice.is_err();
        choice
    }
}
