//! How far the review's labels agree with another engine's scores.

use std::{collections::HashMap, fs, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::Stop;
use chess_coach::{
    Analyst, Course,
    review::{self, Grade, Review, win_percent},
    uci::{Client, Go},
};
use chess_core::{Game, Reader};

use crate::arena::uci;

#[derive(clap::Args)]
pub struct Args {
    /// The games
    file: PathBuf,
    /// Stockfish 15.1, or another program with its scale of scores
    #[arg(long, default_value = "/usr/games/stockfish")]
    engine: PathBuf,
    /// That engine's nodes for each position
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// Take only every Nth game
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Pass over this many games first
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// A file that keeps that engine's scores for the next run
    #[arg(long)]
    cache: Option<PathBuf>,
}

/// One move.
struct Sample {
    grade: Option<Grade>,
    their_drop: f32,
    /// Ours and theirs, before the move.
    scores: [i32; 2],
}

pub fn run(args: Args) -> Result<()> {
    let file = fs::File::open(&args.file).with_context(|| format!("cannot open {}", args.file.display()))?;
    let mut judge =
        uci::start(&args.engine, &[]).with_context(|| format!("cannot start {}", args.engine.display()))?;
    let cached = args.cache.iter().filter_map(|path| fs::read_to_string(path).ok()).collect::<String>();
    let cached: HashMap<_, _> = cached.lines().filter_map(|line| line.split_once('\t')).collect();
    let (mut samples, mut games) = (Vec::new(), 0);
    for record in Reader::new(file).skip(args.skip).step_by(args.every.get()) {
        let record = record?;
        let course = Course::of(&record);
        let key = format!("{} {}", args.nodes, chess_coach::uci::write_line(record.start(), &course.moves));
        let theirs: Vec<i32> = match cached.get(&*key) {
            Some(scores) => scores.split(' ').map(str::parse).collect::<Result<_, _>>()?,
            None => scores(&mut judge, &course, args.nodes)?,
        };
        if let Some(path) = args.cache.as_ref().filter(|_| !cached.contains_key(&*key)) {
            let words: Vec<_> = theirs.iter().map(i32::to_string).collect();
            writeln!(
                fs::File::options().create(true).append(true).open(path)?,
                "{key}\t{}",
                words.join(" ")
            )?;
        }
        let ours = Review::run(&record, review::NODES, &Stop::new(), &|_| {}).context("stopped")?;
        samples.extend(theirs.windows(2).enumerate().map(|(ply, pair)| Sample {
            grade: ours.flaw_at(ply).map(|flaw| flaw.grade),
            their_drop: win_percent(pair[0]) - win_percent(-pair[1]),
            scores: [
                ours.score(ply),
                if course.positions[ply].turn() == chess_core::Color::White { pair[0] } else { -pair[0] },
            ],
        }));
        games += 1;
    }
    report(games, &samples)
}

/// For the side to move in each position.
fn scores(judge: &mut Client, course: &Course, nodes: u64) -> Result<Vec<i32>> {
    judge.new_game()?;
    let mut score = |game: Game| {
        if game.outcome().is_some() {
            return Ok(Analyst::default().opinion(&game, 1).score);
        }
        let mut last = 0;
        judge.search(&game, &Go { nodes: Some(nodes), ..Go::default() }, &Stop::new(), |info| {
            last = if info.is_bound { last } else { info.opinion.score };
        })?;
        Ok(last)
    };
    // Backwards, so that the hash table carries what came of each position to the one before.
    let mut scores = (0..course.positions.len())
        .rev()
        .map(|plies| score(course.game_at(plies)))
        .collect::<Result<Vec<_>>>()?;
    scores.reverse();
    Ok(scores)
}

fn report(games: usize, samples: &[Sample]) -> Result<()> {
    let share = |among: fn(&Sample) -> bool, that: fn(&Sample) -> bool| {
        let whole = samples.iter().filter(|it| among(it)).count();
        let part = samples.iter().filter(|it| among(it) && that(it)).count();
        format!("{part} of {whole} ({:.1}%)", 100.0 * part as f64 / whole.max(1) as f64)
    };
    let error = |percent: i32| {
        let gap = |&Sample { scores: [ours, theirs], .. }: &Sample| {
            win_percent(ours * percent / 100) - win_percent(theirs)
        };
        (samples.iter().map(|sample| gap(sample).abs()).sum::<f32>() * 100.0) as u64
    };
    let mut out = std::io::stdout();
    writeln!(out, "{games} games, {} moves", samples.len())?;
    writeln!(
        out,
        "Drops of 20 that we mark a mistake or a blunder: {}",
        share(|it| it.their_drop >= 20.0, |it| it.grade >= Some(Grade::Mistake))
    )?;
    writeln!(
        out,
        "Our blunders that drop 10: {}",
        share(|it| it.grade == Some(Grade::Blunder), |it| it.their_drop >= 10.0)
    )?;
    Ok(writeln!(
        out,
        "Our scores fit best at {}% of their size",
        (50..=200).min_by_key(|&percent| error(percent)).unwrap_or(100)
    )?)
}
