//! `tura-cli position`.

use std::io::{self, Write};

use anyhow::{Context, bail};
use chess_core::{
    IllegalMove, Language, Move, MoveError, MoveReader, Notation, Piece, Position, Record, Setup, Square,
    Status,
};
use chess_text::Locale;
use serde_json::json;

use crate::options::{Start, languages};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// Start from a list of pieces, such as "White: Ke1, Qc5; pawns d4. Black: Ke8."
    #[arg(long, value_name = "TEXT", conflicts_with = "fen")]
    pieces: Option<String>,
    /// Print the FEN, the status and the legal moves as JSON
    #[arg(long)]
    json: bool,
    /// The language of the moves, which settles whether K is a king or a knight [default: detected]
    #[arg(long, value_parser = languages())]
    lang: Option<Locale>,
    /// Moves in any notation, one to an argument
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let mut position = start(args)?;
    let reader = move_reader(args);
    // A record, unlike a game, goes on after an automatic draw.
    let mut record = Record::from_position(position);
    let mut last = record.root().id();
    for (text, number) in args.moves.iter().zip(1..) {
        let mv = match reader.read(&position, text) {
            Ok(mv) => mv,
            Err(error) => {
                if let (MoveError::Illegal(illegal), true) = (&error, args.json) {
                    print_refusal(output, text, illegal)?;
                }
                bail!("move {number}, {}: {error}", text.escape_debug());
            }
        };
        last = record.add_move(last, mv)?;
        position = position.play_unchecked(mv);
    }

    let status = record.node(last).status();
    if args.json {
        let moves = sorted_moves(&position, |mv| position.uci(mv));
        writeln!(
            output,
            "{}",
            json!({"fen": position.fen(), "status": status.code(), "legal_moves": moves})
        )?;
    } else {
        print_board(output, &position, status, args.lang.map(Locale::letters).unwrap_or_default())?;
    }
    Ok(())
}

fn start(args: &Args) -> anyhow::Result<Position> {
    let Some(list) = &args.pieces else { return args.start.position() };
    let setup = Setup::from_piece_list(list).context("bad piece list")?;
    args.start.under_rules(setup).context("bad piece list")
}

fn move_reader(args: &Args) -> MoveReader {
    match args.lang {
        Some(lang) => MoveReader::new(lang.letters()),
        None => {
            // The pieces of a list are spelled as moves are, so they show the language too.
            let listed = args.pieces.iter().flat_map(|list| list.split([',', ';', ':', '.']));
            MoveReader::detect(args.moves.iter().map(String::as_str).chain(listed))
        }
    }
}

fn print_refusal(output: &mut impl Write, text: &str, illegal: &IllegalMove) -> io::Result<()> {
    let square = illegal.culprit().map(|square| square.to_string());
    writeln!(
        output,
        "{}",
        json!({"illegal": {"move": text, "reason": illegal.reason().code(), "square": square}})
    )
}

fn print_board(
    output: &mut impl Write,
    position: &Position,
    status: Status,
    language: Language,
) -> io::Result<()> {
    for rank in (0..8).rev() {
        write!(output, "{} ", rank + 1)?;
        for square in (0..8).filter_map(|file| Square::new(file, rank)) {
            write!(output, " {}", position.piece_at(square).map_or('.', Piece::to_char))?;
        }
        writeln!(output)?;
    }
    writeln!(output, "   a b c d e f g h\n\n{}\n", position.piece_list(language))?;
    writeln!(output, "FEN: {position}\nTo move: {}\nStatus: {}", position.turn(), status.code())?;
    let moves = sorted_moves(position, |mv| position.write_move(mv, Notation::short(language)));
    writeln!(output, "Legal moves: {}", if moves.is_empty() { "none".to_owned() } else { moves.join(" ") })
}

fn sorted_moves(position: &Position, write: impl Fn(Move) -> String) -> Vec<String> {
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(write).collect();
    moves.sort();
    moves
}
