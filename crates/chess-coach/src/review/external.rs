//! Another engine, as the one that makes a review's searches.

use std::{
    fmt,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use chess_ai::Stop;
use chess_core::{Game, Move};

use super::NODES;
use crate::{
    Opinion,
    uci::{Error, Go, Launch, RunningEngine},
};

/// Its nodes for each of ours.
const GENEROSITY: u64 = 3;
/// For a search of the first pass. It binds an engine whose nodes are slow, or that does not count them.
const LONGEST_SEARCH: Duration = Duration::from_millis(500);

/// Its scores are taken to be on Lichess's scale, which is Stockfish's.
pub struct ExternalEngine {
    launch: Launch,
    stop: Stop,
    state: Mutex<Result<RunningEngine, Error>>,
}

impl ExternalEngine {
    /// It starts with the first search.
    pub fn new(launch: Launch, stop: Stop) -> ExternalEngine {
        ExternalEngine { launch, stop, state: Mutex::new(Ok(RunningEngine::default())) }
    }

    /// Closes it. After a fault, Tura's own engine made the rest of the searches.
    pub fn finish(self) -> Result<(), Error> {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }

    /// `None` if the game is over, if the engine has failed, or if it will not keep to `moves`.
    pub(super) fn opinion_among(&self, game: &Game, nodes: u64, moves: &[Move]) -> Option<Opinion> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = state.as_mut().ok().filter(|_| game.outcome().is_none())?;
        let effort = (nodes as f32 / NODES as f32).clamp(0.5, 100.0);
        let go = Go {
            nodes: Some(nodes.saturating_mul(GENEROSITY)),
            move_time: Some(LONGEST_SEARCH.mul_f32(effort)),
            ..Go::default()
        };
        let answer = engine.ask(&self.launch, &self.stop, |client| {
            let (mut exact, mut bound) = (None, None);
            client.search_among(game, moves, &go, &self.stop, |info| {
                if info.rank == 0 && info.opinion.best().is_some() {
                    *(if info.is_bound { &mut bound } else { &mut exact }) = Some(info.opinion);
                }
            })?;
            exact.or(bound).ok_or(Error::NoScore)
        });
        let opinion = answer.map_err(|error| *state = Err(error)).ok()?;
        (moves.is_empty() || moves.contains(&opinion.best()?)).then_some(opinion)
    }
}

impl fmt::Debug for ExternalEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.launch.fmt(f)
    }
}
