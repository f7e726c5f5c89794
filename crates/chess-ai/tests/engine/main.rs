//! The engine through its public API, with node limits and fixed seeds.

mod chances;
mod levels;
mod limits;
mod play;

use chess_ai::{Engine, Limits, Report, Stop};
use chess_core::{Game, Position};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(Position::from_fen(fen).unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn search(engine: &mut Engine, game: &Game, limits: Limits) -> Report {
    engine.search(game, &limits, &Stop::new(), |_| {})
}

fn think(game: &Game, nodes: u64) -> Report {
    search(&mut Engine::new(), game, Limits::new().nodes(nodes))
}

fn best_san(game: &Game, report: &Report) -> String {
    game.position().san(report.best_move().unwrap())
}

/// Plays on until the game ends or a draw can be claimed.
fn play_out(mut game: Game, engines: &mut [Engine; 2], nodes: u64) -> Game {
    while game.outcome().is_none() && game.claim_draw().is_err() {
        let report = search(&mut engines[game.position().turn().index()], &game, Limits::new().nodes(nodes));
        game.play(report.best_move().unwrap()).unwrap();
    }
    game
}
