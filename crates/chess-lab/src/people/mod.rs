//! The model of how people play: its training, and how near it and the levels come to people.

mod foresight;
pub mod games;
mod habits;
mod judge;
mod levels;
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
    /// Count how often the model’s first choice is the move played
    Foresight(foresight::Args),
    /// Compare what each level gives away with what people of its rating do
    Levels(levels::Args),
    /// Measure each level’s openings, speed, and eye for mates
    Habits(habits::Args),
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Train(args) => train::run(&args),
        Command::Foresight(args) => foresight::run(&args),
        Command::Levels(args) => levels::run(&args),
        Command::Habits(args) => habits::run(&args),
    }
}
