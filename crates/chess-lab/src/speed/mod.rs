//! `chess-lab speed`: chess-core beside other libraries, on the same work in the same run.

mod peers;
mod race;

use std::{
    fs,
    hint::black_box,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use chess_core::{Position, Reader};

use peers::Peers;
use race::{Lap, Race, Rival};

const PERFTS: [(&str, &str, u32); 3] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5),
];

/// The work is repeated up to about these sizes, so that a lap is long enough to time.
const POSITIONS_PER_LAP: usize = 1_000_000;
const PGN_BYTES_PER_LAP: usize = 20_000_000;
const MAX_POSITIONS: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// Real games in UTF-8 PGN, to read and to take positions from
    pgn: PathBuf,
    /// How often each library does each piece of work; its best time counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// A Python that has python-chess
    #[arg(long, default_value = "python3")]
    python: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    ensure!(!cfg!(debug_assertions), "this build is not optimised: run it with --release");
    let pgn = fs::read(&args.pgn).with_context(|| format!("cannot read {}", args.pgn.display()))?;
    let positions = positions_of(&pgn)?;
    let mut fens = tempfile::NamedTempFile::new()?;
    fens.write_all(positions.iter().map(|position| position.fen() + "\n").collect::<String>().as_bytes())?;
    let peers = Peers::build(args.python)?;

    let mut races: Vec<_> = PERFTS.into_iter().map(|case| perft(case, &peers)).collect();
    races.push(listing(&positions, fens.path(), &peers));
    races.push(validating(&pgn, &args.pgn, &peers));
    races.push(reading(&pgn, &args.pgn, &peers));
    race::run_all(&races, args.rounds)
}

fn positions_of(pgn: &[u8]) -> anyhow::Result<Vec<Position>> {
    let mut positions = Vec::new();
    for record in Reader::new(pgn) {
        positions.extend_from_slice(record?.to_game()?.positions());
        if positions.len() >= MAX_POSITIONS {
            break;
        }
    }
    ensure!(!positions.is_empty(), "the PGN file holds no game");
    Ok(positions)
}

fn perft<'a>((name, fen, depth): (&str, &'a str, u32), peers: &'a Peers) -> Race<'a> {
    Race {
        work: format!("perft {depth}, {name}"),
        ours: Box::new(move || Lap::of(|| Ok(Position::from_fen(fen)?.perft(depth)))),
        rivals: vec![
            Rival::new("shakmaty", Some(1.25), move || peers.rust("shakmaty-perft", fen, depth as usize)),
            Rival::new("cozy-chess", Some(1.5), move || peers.rust("cozy-perft", fen, depth as usize)),
            Rival::new("gigachess", None, move || peers.rust("gigachess-perft", fen, depth as usize)),
        ],
    }
}

fn listing<'a>(positions: &'a [Position], fens: &'a Path, peers: &'a Peers) -> Race<'a> {
    let passes = POSITIONS_PER_LAP.div_ceil(positions.len());
    let list = |position: &Position| black_box(&position.legal_moves()).len() as u64;
    let pass = move |_| positions.iter().map(list).sum::<u64>();
    Race {
        work: format!("listing the moves of {} positions", positions.len()),
        ours: Box::new(move || Lap::of(|| Ok((0..passes).map(pass).sum()))),
        rivals: vec![
            Rival::new("shakmaty", Some(1.4), move || peers.rust("shakmaty-list", fens, passes)),
            Rival::new("gigachess", None, move || peers.rust("gigachess-list", fens, passes)),
        ],
    }
}

/// The peer keeps nothing of a game, so main lines are the like work.
fn validating<'a>(pgn: &'a [u8], path: &'a Path, peers: &'a Peers) -> Race<'a> {
    let passes = PGN_BYTES_PER_LAP.div_ceil(pgn.len());
    let pass = move |_| Reader::new(pgn).main_lines().map(|game| Ok(game?.moves().len() as u64));
    Race {
        work: "reading and validating PGN".to_owned(),
        ours: Box::new(move || Lap::of(|| (0..passes).flat_map(pass).sum())),
        rivals: vec![Rival::new("pgn-reader", Some(1.0), move || peers.rust("shakmaty-read", path, passes))],
    }
}

fn reading<'a>(pgn: &'a [u8], path: &'a Path, peers: &'a Peers) -> Race<'a> {
    let passes = PGN_BYTES_PER_LAP.div_ceil(pgn.len());
    let pass = move |_| Reader::new(pgn).map(|record| Ok(record?.main_line().count() as u64));
    Race {
        work: "reading PGN into whole records".to_owned(),
        ours: Box::new(move || Lap::of(|| (0..passes).flat_map(pass).sum())),
        rivals: vec![
            Rival::new("pgn-reader", Some(0.5), move || peers.rust("shakmaty-read", path, passes)),
            Rival::new("python-chess", Some(20.0), move || Ok(peers.python(path)?.times(passes))),
        ],
    }
}
