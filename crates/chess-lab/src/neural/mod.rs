//! The evaluation's network: its data, and its training.

mod adam;
mod chances;
mod generate;
mod net;
mod own_games;
mod samples;
mod train;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Let the engine play on from people's positions, and keep its scores. It resumes where it stopped
    Generate(generate::Args),
    /// Fit the network to Lichess's scores and to the engine's own
    Train(train::Args),
    /// Fit the chances of a win, a draw and a loss to an engine's scores in the games of matches
    Chances(chances::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Generate(args) => generate::run(args),
        Command::Train(args) => train::run(args),
        Command::Chances(args) => chances::run(args),
    }
}
