//! Tura's engine behind the Universal Chess Interface.

mod bench;
mod go;
mod input;
mod options;
mod output;
mod position;
mod server;
mod thinker;
mod wdl;

use std::io;

use clap::{Parser, Subcommand};

/// Tura's chess engine. With no command it speaks UCI on standard input and output.
#[derive(Parser)]
#[command(name = "tura-uci", version)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Search fixed positions, and print the node count, which identifies the search, and the speed
    Bench {
        /// Half-moves to search
        #[arg(default_value_t = bench::DEFAULT_DEPTH, value_parser = clap::value_parser!(u32).range(1..=100))]
        depth: u32,
    },
}

fn main() {
    match Args::parse().command {
        Some(Command::Bench { depth }) => bench::run(depth),
        None => server::serve(input::lines(io::stdin().lock())),
    }
}
