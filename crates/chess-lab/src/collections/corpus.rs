//! The benchmark's games: real ones without their comments, and many more made from them.

use std::{
    collections::HashSet,
    fs,
    hash::{BuildHasher, RandomState},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use chess_core::{MainLine, Move, Position, Record};
use fastrand::Rng;

use crate::pgn_file::reader;

/// A made game leaves its real one after this many half-moves or more.
const SHARED_PLIES: usize = 8;
/// So many copies of the real games have the same players.
const COPIES_A_CAST: usize = 3;

pub struct Corpus {
    pub real: PathBuf,
    pub made: PathBuf,
}

/// Files that are there already are kept.
pub fn make(pgn: &Path, folder: &Path, count: usize) -> anyhow::Result<Corpus> {
    let name = pgn.file_prefix().unwrap_or_default().display();
    let corpus = Corpus {
        real: folder.join(format!("{name}-bare.pgn")),
        made: folder.join(format!("{name}-{count}.pgn")),
    };
    if corpus.real.exists() && corpus.made.exists() {
        return Ok(corpus);
    }
    fs::create_dir_all(folder)?;
    let real = reader(pgn)?.main_lines().collect::<Result<Vec<_>, _>>()?;
    ensure!(
        real.iter().any(|game| game.moves().len() > SHARED_PLIES),
        "{} holds no long game",
        pgn.display()
    );
    write_all(&corpus.real, real.iter().map(|game| record_of(game, game.moves(), 0)))?;

    let (mut random, mut seen, hasher) = (Rng::with_seed(1), HashSet::new(), RandomState::new());
    let made = (0..).flat_map(|copy| real.iter().map(move |game| (copy, game))).filter_map(|(copy, game)| {
        let moves = if copy == 0 { game.moves().to_vec() } else { branched(game, &mut random) };
        seen.insert(hasher.hash_one(&moves)).then(|| record_of(game, &moves, copy / COPIES_A_CAST))
    });
    write_all(&corpus.made, made.take(count))?;
    Ok(corpus)
}

/// One move is replaced by a random one. After it, each real move is played if it is still legal, and
/// otherwise a random one; a capture, if the real move was one and there is any.
fn branched(game: &MainLine, random: &mut Rng) -> Vec<Move> {
    let branch = random.usize(SHARED_PLIES..game.moves().len().max(SHARED_PLIES + 1));
    let (mut position, mut moves) = (*game.start(), Vec::new());
    for (ply, (&real, before)) in game.moves().iter().zip(game.positions()).enumerate() {
        let is_capture = before.captured(real).is_some();
        let other = |position: &Position, random: &mut Rng| {
            let capture = is_capture.then(|| random.choice(position.tactical_moves())).flatten();
            capture.or_else(|| random.choice(position.legal_moves()))
        };
        let Some(mv) =
            (ply != branch && position.is_legal(real)).then_some(real).or_else(|| other(&position, random))
        else {
            break;
        };
        position = position.play_unchecked(mv);
        moves.push(mv);
    }
    // The result is the real game's, which a new mate could contradict.
    if position.is_checkmate() && moves != game.moves() {
        moves.pop();
    }
    moves
}

fn record_of(game: &MainLine, moves: &[Move], cast: usize) -> anyhow::Result<Record> {
    let mut record = Record::from_position(*game.start());
    for (name, value) in game.tags() {
        match name {
            "White" | "Black" if cast > 0 => record.set_tag(name, &format!("{value}-{cast}"))?,
            _ => record.set_tag(name, value)?,
        }
    }
    moves.iter().try_fold(record.root().id(), |last, &mv| record.add_move(last, mv))?;
    record.set_result(game.result());
    Ok(record)
}

fn write_all(path: &Path, records: impl Iterator<Item = anyhow::Result<Record>>) -> anyhow::Result<()> {
    eprintln!("making {}", path.display());
    let mut file = chess_store::replacement_for(path)?;
    let mut out = BufWriter::with_capacity(1 << 20, &mut file);
    for record in records {
        writeln!(out, "{}", record?.to_pgn())?;
    }
    out.flush()?;
    drop(out);
    Ok(file.commit()?)
}
