//! Another engine's verdict on moves, kept from run to run.

use std::{collections::HashMap, fs, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::Stop;
use chess_coach::{
    review::win_percent,
    uci::{Client, Go},
};
use chess_core::{Game, Move, Position};

use crate::arena::uci;

/// Lichess counts any greater score, and a mate, as this.
const GREATEST_SCORE: i32 = 1_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The judge: Stockfish 15.1, or another program with its scale of scores
    #[arg(long, default_value = "/usr/games/stockfish")]
    engine: PathBuf,
    /// Its nodes for each position
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// A file that keeps its scores for the next run
    #[arg(long)]
    cache: Option<PathBuf>,
}

pub struct Judge {
    client: Client,
    nodes: u64,
    /// The score and the best move, by the nodes and the position.
    known: HashMap<String, (i32, String)>,
    cache: Option<fs::File>,
}

impl Judge {
    pub fn start(args: &Args) -> Result<Judge> {
        let client = uci::start(&args.engine, &[])
            .with_context(|| format!("cannot start {}", args.engine.display()))?;
        let open = |path: &PathBuf| {
            let file = fs::File::options().create(true).append(true).open(path);
            file.with_context(|| format!("cannot open {}", path.display()))
        };
        let cache = args.cache.as_ref().map(open).transpose()?;
        let text = args.cache.as_ref().map(fs::read_to_string).transpose()?.unwrap_or_default();
        let entry = |line: &str| {
            let [key, score, best] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            Some((key.to_owned(), (score.parse().ok()?, best.to_owned())))
        };
        Ok(Judge { client, nodes: args.nodes, known: text.lines().filter_map(entry).collect(), cache })
    }

    /// The points of winning chances that a move gives away.
    pub fn loss(&mut self, position: &Position, mv: Move) -> Result<f32> {
        let (before, best) = self.verdict(position)?;
        if position.uci(mv) == best {
            return Ok(0.0);
        }
        let (after, _) = self.verdict(&position.play(mv)?)?;
        Ok((win_percent(before) - win_percent(-after)).max(0.0))
    }

    fn verdict(&mut self, position: &Position) -> Result<(i32, String)> {
        let (game, key) = (Game::from_position(*position), format!("{} {position}", self.nodes));
        if let Some(outcome) = game.outcome() {
            return Ok((outcome.winner().map_or(0, |_| -GREATEST_SCORE), String::new()));
        }
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let mut score = 0;
        let go = Go { nodes: Some(self.nodes), ..Go::default() };
        let best = self.client.search(&game, &go, &Stop::new(), |info| {
            if !info.is_bound {
                score = info.opinion.score.clamp(-GREATEST_SCORE, GREATEST_SCORE);
            }
        })?;
        let best = position.uci(best);
        if let Some(cache) = &mut self.cache {
            cache.write_all(format!("{key}\t{score}\t{best}\n").as_bytes())?;
        }
        self.known.insert(key, (score, best.clone()));
        Ok((score, best))
    }
}
