//! Plays a game from moves typed in any notation, then prints it as PGN.
//!
//! ```text
//! printf 'f3\ne5\ng4\nQh4\n' | cargo run -p chess-core --example play
//! ```

use std::{error::Error, io};

use chess_core::{Game, Record};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new();
    println!("Type one move to a line, or \"undo\".");
    for line in io::stdin().lines() {
        let line = line?;
        if line.trim() == "undo" {
            game.undo();
        } else if let Err(refusal) = game.play_text(&line) {
            println!("{refusal}");
            continue;
        }
        println!("{} ({})", game.position(), game.status().code());
        if game.outcome().is_some() {
            break;
        }
    }
    print!("\n{}", Record::try_from(&game)?.to_pgn());
    Ok(())
}
