//! The questions that are timed. Each side prints a line for each: what it is, milliseconds, and a count.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, ensure};
use chess_core::Position;
use chess_store::collections::{Collection, Column, Filter, GameId, Order};
use fastrand::Rng;

use super::{numbers, peak_megabytes, row};

const EARLY: &str = "Tree within ten moves";
const LATE: &str = "Tree of any position";
const EARLY_PLIES: usize = 20;
/// Games from which a position is taken at each of the early half-moves.
const EARLY_GAMES: usize = 5;
const LATE_POSITIONS: usize = 60;

const COLUMNS: [Column; 9] = {
    use Column::*;
    [White, WhiteRating, Black, BlackRating, Result, Date, Event, Opening, Length]
};

/// Lines of a measure and a FEN. Every fourth late position is a game's last, where most must be replayed.
pub fn write_positions(collection: &Collection, path: &Path) -> anyhow::Result<()> {
    let (count, mut random) = (collection.count()? as u32, Rng::with_seed(1));
    let mut lines = String::new();
    for index in 0..EARLY_GAMES * (EARLY_PLIES + 1) + LATE_POSITIONS {
        let game = collection.game(GameId(random.u32(..count)))?;
        let nodes: Vec<_> = [game.root()].into_iter().chain(game.main_line()).collect();
        let (measure, ply) = match index.checked_sub(LATE_POSITIONS) {
            Some(early) => (EARLY, early % (EARLY_PLIES + 1)),
            None if index.is_multiple_of(4) => (LATE, nodes.len()),
            None => (LATE, random.usize(..nodes.len())),
        };
        lines.push_str(&format!("{measure}\t{}\n", nodes[ply.min(nodes.len() - 1)].position().fen()));
    }
    Ok(fs::write(path, lines)?)
}

fn timed<T>(measure: &str, work: impl FnOnce() -> anyhow::Result<(T, usize)>) -> anyhow::Result<T> {
    let start = Instant::now();
    let (outcome, count) = work()?;
    println!("{measure}\t{} {count}", start.elapsed().as_secs_f64() * 1e3);
    Ok(outcome)
}

/// As the game would, with the table kept open. The deleted games are restored.
pub fn ask(path: &Path, positions: &Path) -> anyhow::Result<()> {
    let all = Filter::default();
    let (collection, mut table) = timed("Opening the table", || {
        let collection = Collection::open(path)?;
        let table = collection.list(&all, Order::default())?;
        Ok(((collection, table.clone()), table.len()))
    })?;
    let tree =
        |position: &Position, filter: &Filter| Ok(((), collection.tree(position, filter)?.total.games));
    timed("The first tree, which reads the probes", || tree(&Position::new(), &all))?;
    for line in fs::read_to_string(positions)?.lines() {
        let (measure, fen) = line.split_once('\t').context("a line has no FEN")?;
        let position = fen.parse()?;
        timed(measure, || tree(&position, &all))?;
    }
    let list =
        |filter: &Filter, order| Ok(collection.list(filter, order).map(|it| (it.clone(), it.len()))?);
    for column in COLUMNS {
        table = timed("Sorting", || list(&all, Order { column, is_descending: true }))?;
    }
    for (name, _) in collection.players("", 5)? {
        let theirs = Filter { player: Some(name.clone()), ..Filter::default() };
        timed("A player's games", || list(&theirs, Order { column: Column::Date, is_descending: true }))?;
        timed("A player's tree", || tree(&Position::new(), &theirs))?;
        timed("A player's openings", || Ok(((), collection.player(&name, &all)?.openings[0].len())))?;
        timed("Completing a name", || {
            Ok(((), collection.players(&name[..name.floor_char_boundary(3)], 10)?.len()))
        })?;
    }
    for (games, count) in [("one game", 1), ("half of the games", table.len() / 2)] {
        let deleted = timed(&format!("Deleting {games}, and listing"), || {
            Ok((collection.delete(&table.ids()[..count])?, list(&all, Order::default())?.1))
        })?;
        timed("Undoing that", || Ok((collection.restore(&deleted)?, 0)))?;
    }
    println!("memory\t{} 0", peak_megabytes());
    Ok(())
}

/// A measure's name, and its times and counts.
type Measure<'a> = (&'a str, Vec<[f64; 2]>);

/// In the order of their first lines.
fn measures(output: &str) -> anyhow::Result<Vec<Measure<'_>>> {
    let mut measures: Vec<Measure> = Vec::new();
    for (measure, rest) in output.lines().filter_map(|line| line.split_once('\t')) {
        match measures.iter_mut().find(|(known, _)| *known == measure) {
            Some((_, laps)) => laps.push(numbers(rest)?),
            None => measures.push((measure, vec![numbers(rest)?])),
        }
    }
    Ok(measures)
}

pub fn compare(ours: &str, theirs: &str) -> anyhow::Result<()> {
    let times = |laps: &[[f64; 2]]| {
        let mut times: Vec<_> = laps.iter().map(|lap| lap[0]).collect();
        times.sort_by(f64::total_cmp);
        match times[..] {
            [] => String::new(),
            [only] => format!("{only:.1}"),
            [.., worst] => format!("{:.1}, {worst:.1}", times[times.len() / 2]),
        }
    };
    let (theirs, mut agreed, mut compared) = (measures(theirs)?, 0, 0);
    println!("Milliseconds: the median, and the worst");
    for (measure, laps) in measures(ours)? {
        let other = theirs.iter().find(|(other, _)| *other == measure).map_or(&[][..], |(_, laps)| laps);
        match measure {
            "memory" => row("Peak memory over all of these, MB", laps[0][0], other.first().map(|lap| lap[0])),
            _ => println!("  {measure:46}{:>20}{:>20}", times(&laps), times(other)),
        }
        if [EARLY, LATE].contains(&measure) {
            ensure!(laps.iter().all(|lap| lap[1] > 0.0), "a position was not found in its own game");
            agreed += laps.iter().zip(other).filter(|(ours, theirs)| ours[1] == theirs[1]).count();
            compared += laps.len();
        }
    }
    println!(
        "Scid finds as many games in {agreed} of {compared} positions; it ignores castling and en passant rights"
    );
    Ok(())
}
