//! Timing the libraries in turn, and the table of results.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::ensure;
use indicatif::ProgressBar;

/// One go at a piece of work. The count of moves shows that every library did the same.
pub struct Lap {
    pub moves: u64,
    pub seconds: f64,
}

impl Lap {
    pub fn of(work: impl FnOnce() -> anyhow::Result<u64>) -> anyhow::Result<Lap> {
        let start = Instant::now();
        Ok(Lap { moves: work()?, seconds: start.elapsed().as_secs_f64() })
    }

    /// The same speed over more passes, for a library too slow to make them all.
    pub fn times(self, passes: usize) -> Lap {
        Lap { moves: self.moves * passes as u64, seconds: self.seconds * passes as f64 }
    }

    fn millions_per_second(&self) -> f64 {
        self.moves as f64 / self.seconds / 1e6
    }
}

type Runner<'a> = Box<dyn Fn() -> anyhow::Result<Lap> + 'a>;

pub struct Rival<'a> {
    name: &'static str,
    /// The least ratio of our speed to this library's that the project accepts.
    target: Option<f64>,
    run: Runner<'a>,
}

impl<'a> Rival<'a> {
    pub fn new(
        name: &'static str,
        target: Option<f64>,
        run: impl Fn() -> anyhow::Result<Lap> + 'a,
    ) -> Rival<'a> {
        Rival { name, target, run: Box::new(run) }
    }
}

pub struct Race<'a> {
    pub work: String,
    pub ours: Runner<'a>,
    pub rivals: Vec<Rival<'a>>,
}

impl Race<'_> {
    /// A table row for each rival. The libraries take turns, so that a busy spell hits them alike.
    fn run(&self, rounds: u32, progress: &ProgressBar) -> anyhow::Result<Vec<String>> {
        let mut ours = 0.0_f64;
        let mut theirs = vec![0.0_f64; self.rivals.len()];
        for _ in 0..rounds {
            let our_lap = (self.ours)()?;
            ours = ours.max(our_lap.millions_per_second());
            for (rival, best) in self.rivals.iter().zip(&mut theirs) {
                let lap = (rival.run)()?;
                let (work, name) = (&self.work, rival.name);
                ensure!(
                    lap.moves == our_lap.moves,
                    "{work}: {name} counts {}, not {}",
                    lap.moves,
                    our_lap.moves
                );
                *best = best.max(lap.millions_per_second());
            }
            progress.inc(1);
        }
        let row = |(Rival { name, target, .. }, theirs): (&Rival, f64)| {
            let ratio = ours / theirs;
            let verdict = target.map_or(String::new(), |target| {
                format!("{target}× {}", if ratio >= target { "met" } else { "MISSED" })
            });
            format!("| {} | {ours:.1} | {name} | {theirs:.2} | {ratio:.2}× | {verdict} |", self.work)
        };
        Ok(self.rivals.iter().zip(theirs).map(row).collect())
    }
}

pub fn run_all(races: &[Race], rounds: u32) -> anyhow::Result<()> {
    let progress = ProgressBar::new(races.len() as u64 * u64::from(rounds));
    let mut output = io::stdout();
    writeln!(
        output,
        "| Work | Ours, million moves/s | Peer | Theirs | Ratio | Target |\n|---|--:|---|--:|--:|---|"
    )?;
    for race in races {
        let rows = race.run(rounds, &progress)?;
        progress.suspend(|| writeln!(output, "{}", rows.join("\n")))?;
    }
    progress.finish_and_clear();
    Ok(())
}
