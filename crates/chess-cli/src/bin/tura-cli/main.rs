//! `tura-cli`: count moves, look at positions, and convert, review and collect games.

mod convert;
mod db;
mod diagram;
mod export;
mod input;
mod options;
mod out_file;
mod perft;
mod position;
mod predict;
mod progress;
mod review;
mod worksheet;

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;

/// Count moves, look at positions, and convert, review and collect games.
#[derive(Parser)]
#[command(name = "tura-cli", version)]
enum Command {
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Play moves, then show the board, its status and the legal moves
    Position(position::Args),
    /// Give each legal move the chance that a person of some rating plays it
    Predict(predict::Args),
    /// Convert between PGN, score sheets and RON saves
    Convert(convert::Args),
    /// Print games as PGN with scores, marked mistakes, explanations and better lines
    Review(review::Args),
    /// Draw a position as SVG or PNG
    Diagram(diagram::Args),
    /// Make a PDF to print, with a diagram for each game and a page of solutions
    Worksheet(worksheet::Args),
    /// Import, search, export and fetch the games of a collection
    #[command(subcommand)]
    Db(db::Command),
}

fn main() -> ExitCode {
    let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let outcome = match Command::parse() {
        Command::Perft(args) => perft::run(&args, &mut output),
        Command::Position(args) => position::run(&args, &mut output),
        Command::Predict(args) => predict::run(&args, &mut output),
        Command::Convert(args) => convert::run(&args, &mut output),
        Command::Review(args) => review::run(&args, &mut output),
        Command::Diagram(args) => diagram::run(&args),
        Command::Worksheet(args) => worksheet::run(&args),
        Command::Db(command) => db::run(&command, &mut output),
    };
    let flushed = output.flush();
    match outcome.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever reads the output has seen enough, as `head` does.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
/// A file's name or content may hold escape codes, which must not reach the terminal as such.
fn report(message: impl Display) {
    let mut line = String::from("tura-cli: ");
    for c in message.to_string().chars() {
        if c.is_control() { line.extend(c.escape_default()) } else { line.push(c) }
    }
    line.push('\n');
    io::stderr().write_all(line.as_bytes()).ok();
}
