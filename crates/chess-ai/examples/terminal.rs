//! Plays a person in the terminal, and keeps the game in a PGN file after every move. Given a file
//! that holds an unfinished game, it goes on with it.
//!
//! ```text
//! cargo run --release -p chess-ai --example terminal -- game.pgn [LEVEL]
//! ```

use std::{env, error::Error, fs, io, time::Duration};

use chess_ai::{Engine, Level, Limits, Stop};
use chess_core::{Color, Game, Piece, Position, Record, Square};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: terminal FILE [LEVEL]")?;
    let level = env::args().nth(2).map_or(Ok(3), |text| text.parse()).ok().and_then(Level::new);
    let mut engine = Engine::new();
    engine.set_level(level.ok_or("a level is 1 to 12")?);
    let mut game = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Game::new(),
        bytes => own_game(&bytes?)?,
    };

    println!("You are White. Type a move, such as e4 or Nf3, or \"resign\", or \"quit\".");
    let mut lines = io::stdin().lines();
    while game.outcome().is_none() {
        let position = *game.position();
        if position.turn() == Color::White {
            draw(&position);
            match lines.next().transpose()?.as_deref().map(str::trim) {
                None | Some("quit") => return Ok(()),
                Some("resign") => drop(game.resign(Color::White)?),
                Some(text) => drop(game.play_text(text).inspect_err(|refusal| println!("{refusal}"))),
            }
        } else {
            let limits = Limits::new().move_time(Duration::from_secs(1));
            let reply = engine.search(&game, &limits, &Stop::new(), |_| {}).best_move().ok_or("no move")?;
            println!("The computer plays {}.", position.san(reply));
            game.play(reply)?;
        }
        fs::write(&path, Record::try_from(&game)?.to_pgn())?;
    }
    draw(game.position());
    print!("{}", Record::try_from(&game)?.to_pgn());
    Ok(())
}

/// Saving would drop the names, comments and variations of a file from elsewhere.
fn own_game(bytes: &[u8]) -> Result<Game, Box<dyn Error>> {
    let game = Record::parse(bytes)?.to_game()?;
    let is_own = Record::try_from(&game)?.to_pgn().as_bytes() == bytes;
    if is_own { Ok(game) } else { Err("this file was not written by this program; name another".into()) }
}

fn draw(position: &Position) {
    let squares: Vec<_> = Square::all().map(|at| position.piece_at(at).map_or('.', Piece::to_char)).collect();
    for (index, rank) in squares.chunks(8).enumerate().rev() {
        println!("{}  {}", index + 1, rank.iter().flat_map(|&sign| [sign, ' ']).collect::<String>());
    }
    println!("   a b c d e f g h");
}
