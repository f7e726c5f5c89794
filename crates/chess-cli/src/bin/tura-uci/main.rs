//! Tura's engine behind the Universal Chess Interface.

mod bench;
mod go;
mod options;
mod output;
mod position;
mod server;
mod thinker;

use std::io::{self, BufRead};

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
        None => {
            let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            server::serve(lines.map(|line| String::from_utf8_lossy(&line).into_owned()));
        }
    }
}
