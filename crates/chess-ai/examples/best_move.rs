//! Asks the engine for a move: `cargo run --release -p chess-ai --example best_move [FEN]`.

use std::{env, error::Error, time::Duration};

use chess_ai::{Engine, Limits, Stop};
use chess_core::{Game, Position};

fn main() -> Result<(), Box<dyn Error>> {
    let position = env::args().nth(1).map_or(Ok(Position::new()), |fen| Position::from_fen(&fen))?;
    let limits = Limits::new().move_time(Duration::from_secs(1));

    let report = Engine::new().search(&Game::from_position(position), &limits, &Stop::new(), |progress| {
        println!("depth {:2}: {}", progress.depth(), progress.score());
    });
    match report.best_move() {
        Some(mv) => println!("Best move: {}", position.san(mv)),
        None => println!("There is no move to make."),
    }
    Ok(())
}
