//! The model of how people play: its training, and how near it and the levels come to people.

mod games;
mod net;
mod train;

use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Train the model on rated games, and write its weights
    Train(train::Args),
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Train(args) => train::run(&args),
    }
}
