//! How often the model's first choice is the move played.

use std::{collections::BTreeMap, io::Write, ops::RangeInclusive};

use anyhow::Result;
use chess_core::Game;

use super::games::{Part, Source};

const RATINGS: RangeInclusive<u16> = 800..=2400;
const BAND: u16 = 400;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The games to measure on
    #[arg(long, default_value = "test")]
    part: Part,
    /// Take only every Nth move
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
}

pub fn run(args: &Args) -> Result<()> {
    // Hits and moves, by the lowest rating of the band.
    let mut bands = BTreeMap::<u16, [u32; 2]>::new();
    let mut is_taken = (0..args.every.get()).cycle().map(|turn| turn == 0);
    for rated in args.source.read(&[args.part])? {
        let rated = rated?;
        let mut game = Game::from_position(rated.game.positions()[0]);
        for (ply, &played) in rated.game.moves().iter().enumerate() {
            let rating = rated.rating_at(ply);
            if rated.plies().contains(&ply) && RATINGS.contains(&rating) && is_taken.next() == Some(true) {
                let [hits, moves] = bands.entry(rating.min(RATINGS.end() - 1) / BAND * BAND).or_default();
                *hits += u32::from(chess_ai::move_chances(&game, rating)[0].0 == played);
                *moves += 1;
            }
            game.play(played)?;
        }
    }
    let share = |[hits, moves]: [u32; 2]| {
        format!("{:.1}% of {moves}", 100.0 * f64::from(hits) / f64::from(moves.max(1)))
    };
    let mut out = std::io::stdout();
    for (rating, &counts) in &bands {
        writeln!(out, "From {rating}: {}", share(counts))?;
    }
    Ok(writeln!(out, "All: {}", share([0, 1].map(|at| bands.values().map(|counts| counts[at]).sum())))?)
}
