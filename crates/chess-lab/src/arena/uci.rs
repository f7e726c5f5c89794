//! An engine in another process, as a player.

use std::path::Path;

use anyhow::{Result, ensure};
use chess_ai::Stop;
use chess_coach::uci::{self, Client, Go};
use chess_core::Game;

use super::player::{Choice, MATE_SCORE, Player};

/// Set wherever an engine has them, since several default to a book, pondering or all cores.
const FAIR_OPTIONS: [(&str, &str); 6] = [
    ("Threads", "1"),
    ("Hash", "16"),
    ("OwnBook", "false"),
    ("Ponder", "false"),
    ("MoveOverhead", "10"),
    ("Move Overhead", "10"),
];

pub fn start(path: &Path, options: &[(String, String)]) -> Result<Client> {
    let mut client = Client::start(path, 2 * uci::PATIENCE, &Stop::new())?;
    for (name, value) in FAIR_OPTIONS {
        client.set(name, value);
    }
    for (name, value) in options {
        ensure!(client.set(name, value), "it has no option {name}");
    }
    Ok(client)
}

impl Player for Client {
    fn new_game(&mut self, _: u64) -> Result<()> {
        Ok(Client::new_game(self)?)
    }

    fn choose(&mut self, game: &Game, limits: &Go) -> Result<Choice> {
        let mut best = None;
        let mv = self.search(game, limits, &Stop::new(), |info| {
            if info.rank == 0 {
                best = Some(info.opinion);
            }
        })?;
        Ok(Choice {
            mv,
            score: best.map(|it| it.mate_in().map_or(it.score, |_| it.score.signum() * MATE_SCORE)),
        })
    }
}
