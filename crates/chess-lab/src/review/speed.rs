//! How long a review takes.

use std::{fs, io::Write, time::Instant};

use anyhow::Result;
use chess_ai::Stop;
use chess_coach::review::Review;

use super::Games;

/// A game whose last move is the fortieth.
const PLIES: std::ops::RangeInclusive<usize> = 79..=80;

pub(super) fn run(games: &Games) -> Result<()> {
    let is_of_length = |record: &Result<_>| {
        record.as_ref().map_or(true, |it: &chess_core::Record| PLIES.contains(&it.main_line().count()))
    };
    for record in games.records()?.filter(is_of_length).take(games.games) {
        let (record, began, used) = (record?, Instant::now(), processor_seconds());
        Review::run(&record, games.nodes, &Stop::new(), &|_| {});
        let used = processor_seconds()
            .zip(used)
            .map(|(now, then)| format!(", {:.1} s of processor time", now - then));
        writeln!(std::io::stdout(), "{:.1} s{}", began.elapsed().as_secs_f32(), used.unwrap_or_default())?;
    }
    Ok(())
}

/// Of all threads, where the system is Linux. Other work on the machine does not add to it.
fn processor_seconds() -> Option<f32> {
    const TICKS_A_SECOND: f32 = 100.0;
    let status = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2).map(|it| it.parse::<f32>().ok());
    Some(ticks.sum::<Option<f32>>()? / TICKS_A_SECOND)
}
