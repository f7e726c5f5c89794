//! Tura's developer tool: matches, tuning and benchmarks.

mod arena;
mod collections;
mod ladder;
mod mates;
mod neural;
mod openings;
mod parallel;
mod people;
mod pgn_file;
mod prove;
mod puzzles;
mod review;
mod speed;
mod suite;
mod tune;

use std::process::ExitCode;

use clap::Parser;

/// Matches, tuning and benchmarks for Tura's developers.
#[derive(Parser)]
#[command(name = "chess-lab", version)]
enum Command {
    /// Play two engines against each other, and estimate the difference in Elo
    Match(arena::Args),
    /// Play each level against the one below
    Ladder(ladder::Args),
    /// Count the positions of an EPD test suite that an engine solves
    Suite(suite::Args),
    /// Check that an engine mates a bare king from random starts
    Mates(mates::Args),
    /// Measure chess-core beside other libraries
    Speed(speed::Args),
    /// Tune the evaluation on the engine's own games
    Tune(tune::Args),
    /// Make games for the evaluation’s network, and train it
    #[command(subcommand)]
    Neural(neural::Command),
    /// Train the model of how people play, and measure it and the levels against people
    People(people::Args),
    /// Check that lessons can be finished and that help diagrams are true
    Prove(prove::Args),
    /// Mine puzzles, and check them and their themes
    Puzzles(puzzles::Args),
    /// Measure the review’s grades, reasons and speed
    Review(review::Args),
    /// Measure collections beside Scid, and check that they keep games whole
    Collections(collections::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(args) => arena::run(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Suite(args) => suite::run(args),
        Command::Mates(args) => mates::run(args),
        Command::Speed(args) => speed::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Neural(command) => neural::run(command),
        Command::People(args) => people::run(args),
        Command::Prove(args) => prove::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Review(args) => review::run(args),
        Command::Collections(args) => collections::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("chess-lab: {error:#}");
            ExitCode::FAILURE
        }
    }
}
