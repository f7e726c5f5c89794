//! The basic mates against a bare king.

use std::io::Write;

use anyhow::{Result, ensure};
use chess_core::{Color, Piece, Position, Setup, Square};
use fastrand::Rng;

use crate::{
    arena::{
        player::{ENTRANT_HELP, Entrant, Seat},
        referee::{self, Rules},
    },
    parallel,
};

const ENDINGS: [(&str, &str); 4] =
    [("Queen", "Q"), ("Rook", "R"), ("Two bishops", "BB"), ("Bishop and knight", "BN")];

#[derive(clap::Args)]
#[command(after_help = ENTRANT_HELP)]
pub struct Args {
    /// The engine that has the pieces, as in tura-uci,movetime=100
    attacker: Entrant,
    /// The engine that has the bare king
    defender: Entrant,
    /// Random starts for each ending
    #[arg(long, default_value_t = 20)]
    starts: usize,
    /// Games played at a time
    #[arg(long, default_value_t = 2)]
    concurrency: usize,
    /// Chooses the starts
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    args.attacker.ensure_limited(false)?;
    args.defender.ensure_limited(false)?;
    let mut rng = Rng::with_seed(args.seed);
    let mut out = std::io::stdout();
    let mut failures = 0;
    for (name, letters) in ENDINGS {
        let starts: Vec<_> =
            std::iter::repeat_with(|| random_start(letters, &mut rng)).flatten().take(args.starts).collect();
        let seat = || Ok([args.attacker.seat()?, args.defender.seat()?]);
        let play = |seats: &mut [Seat; 2], index: usize| {
            referee::play(seats.each_mut(), starts[index], Rules::default(), 0)
        };
        let games = parallel::map(starts.len(), args.concurrency, name, seat, play)?;

        // The referee claims the fifty-move draw, so every mate came in time.
        let (mates, others): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| game.record.end().position().is_checkmate());
        let longest = mates.iter().map(|game| game.record.main_line().count().div_ceil(2)).max().unwrap_or(0);
        writeln!(out, "{name}: {} of {} mated, in at most {longest} moves", mates.len(), games.len())?;
        for game in &others {
            writeln!(out, "  not mated from {}", game.record.start())?;
        }
        failures += others.len();
    }
    ensure!(failures == 0, "{failures} games did not end in mate");
    Ok(())
}

/// White to move with no piece under attack, and any two bishops on different shades.
fn random_start(letters: &str, rng: &mut Rng) -> Option<Position> {
    let mut squares: Vec<_> = Square::all().collect();
    rng.shuffle(&mut squares);
    let mut setup = Setup::empty();
    for (letter, &square) in letters.chars().chain(['K', 'k']).zip(&squares) {
        setup.set_piece(square, Piece::from_char(letter));
    }
    let position = setup.to_position().ok()?;
    let bare_king = position.king(Color::Black);
    let is_attacked = |square| position.attackers(square, position.occupied()).contains(bare_king);
    let is_safe = !position.occupied_by(Color::White).into_iter().any(is_attacked);
    (is_safe && !position.is_insufficient_material()).then_some(position)
}
