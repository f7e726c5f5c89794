//! Does one piece of the speed benchmark's work, and prints its count and its seconds.
//!
//! ```text
//! chess-peers shakmaty-perft|cozy-perft|gigachess-perft FEN DEPTH
//! chess-peers shakmaty-list|gigachess-list FEN_FILE PASSES
//! chess-peers shakmaty-read PGN_FILE PASSES
//! ```

use std::{env, error::Error, fs, hint::black_box, ops::ControlFlow, time::Instant};

use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [work, input, amount] = args.as_slice() else { return Err("expected WORK INPUT AMOUNT".into()) };
    let amount: u32 = amount.parse()?;
    match work.as_str() {
        "shakmaty-perft" => {
            let position = shakmaty_position(input.as_bytes())?;
            timed(|| Ok(shakmaty::perft(&position, amount)))
        }
        "cozy-perft" => {
            let board = input.parse().map_err(|error| format!("{error}"))?;
            timed(|| Ok(cozy_perft(&board, amount)))
        }
        "gigachess-perft" => {
            let board = gigachess_board(input)?;
            timed(|| Ok(board.perft(amount)))
        }
        "gigachess-list" => {
            let boards = fs::read_to_string(input)?.lines().map(gigachess_board).collect::<Result<Vec<_>>>()?;
            let list = |board: &gigachess::Board| black_box(&board.legal_moves()).len() as u64;
            timed(|| Ok((0..amount).map(|_| boards.iter().map(list).sum::<u64>()).sum()))
        }
        "shakmaty-list" => {
            let fens = fs::read_to_string(input)?;
            let positions =
                fens.lines().map(|fen| shakmaty_position(fen.as_bytes())).collect::<Result<Vec<_>>>()?;
            let list = |position: &Chess| black_box(&position.legal_moves()).len() as u64;
            timed(|| Ok((0..amount).map(|_| positions.iter().map(list).sum::<u64>()).sum()))
        }
        "shakmaty-read" => {
            let pgn = fs::read(input)?;
            timed(|| (0..amount).map(|_| count_valid_moves(&pgn)).sum())
        }
        _ => Err(format!("unknown work: {work}").into()),
    }
}

fn timed(work: impl FnOnce() -> Result<u64>) -> Result<()> {
    let start = Instant::now();
    let count = work()?;
    println!("{count} {}", start.elapsed().as_secs_f64());
    Ok(())
}

fn shakmaty_position(fen: &[u8]) -> Result<Chess> {
    Ok(Fen::from_ascii(fen)?.into_position(CastlingMode::Chess960)?)
}

/// It builds its tables on first use, which is done here so that it is not timed.
fn gigachess_board(fen: &str) -> Result<gigachess::Board> {
    let board = gigachess::fen::parse_fen(fen).map_err(|error| format!("{error:?}"))?;
    black_box(board.perft(1));
    Ok(board)
}

/// Counts the last half-move in bulk, without listing it.
fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut count = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                count += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    count
}

fn count_valid_moves(pgn: &[u8]) -> Result<u64> {
    let mut reader = Reader::new(pgn);
    let mut total = 0;
    while let Some(moves) = reader.read_game(&mut MainLine)? {
        total += moves?;
    }
    Ok(total)
}

/// Plays the main line, and keeps no tag, comment or variation.
struct MainLine;

impl Visitor for MainLine {
    type Tags = Chess;
    type Movetext = (Chess, u64);
    type Output = Result<u64>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<Self::Output> {
        if name == b"FEN" {
            *start = or_stop(shakmaty_position(value.as_bytes()))?;
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue((start, 0))
    }

    fn begin_variation(&mut self, _: &mut Self::Movetext) -> ControlFlow<Self::Output, Skip> {
        ControlFlow::Continue(Skip(true))
    }

    fn san(&mut self, (position, moves): &mut Self::Movetext, san: SanPlus) -> ControlFlow<Self::Output> {
        position.play_unchecked(or_stop(san.san.to_move(position))?);
        *moves += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, moves): Self::Movetext) -> Self::Output {
        Ok(moves)
    }
}

fn or_stop<T>(result: std::result::Result<T, impl Into<Box<dyn Error>>>) -> ControlFlow<Result<u64>, T> {
    result.map_or_else(|error| ControlFlow::Break(Err(error.into())), ControlFlow::Continue)
}
