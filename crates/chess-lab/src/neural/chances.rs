//! The two numbers by which `tura-uci` turns a score into chances.

use std::{collections::BTreeMap, fs::File, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use chess_core::{Color, GameResult, Reader};

/// Beyond this many centipawns a match's games are adjudicated, and so prove nothing.
const GREATEST_LEAD: i32 = 500;

#[derive(clap::Args)]
pub struct Args {
    /// Games that `match --pgn` wrote
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Take only the scores of the engine with this name
    #[arg(long)]
    name: Option<String>,
}

/// For each lead, the games that the leader won, drew and lost.
type Outcomes = BTreeMap<i32, [u32; 3]>;

pub fn run(args: Args) -> Result<()> {
    let outcomes = read(&args)?;
    ensure!(!outcomes.is_empty(), "no finished game has a score of that engine's");
    let grid = (1..300).flat_map(|even_odds| (5..200).map(move |spread| (even_odds, spread)));
    let fits = grid.map(|(even_odds, spread)| (surprise(&outcomes, even_odds, spread), even_odds, spread));
    let (_, even_odds, spread) = fits.min_by(|a, b| a.0.total_cmp(&b.0)).context("the grid has points")?;
    let scores: u32 = outcomes.values().flatten().sum();
    Ok(writeln!(std::io::stdout(), "{scores} scores: even odds {even_odds}, spread {spread}")?)
}

fn read(args: &Args) -> Result<Outcomes> {
    let mut outcomes = Outcomes::new();
    for path in &args.files {
        let context = || format!("cannot read {}", path.display());
        for record in Reader::new(File::open(path).with_context(context)?) {
            let record = record.with_context(context)?;
            let Some(result) = record.result() else { continue };
            let first = record.start().turn();
            for (node, mover) in record.main_line().zip([first, !first].into_iter().cycle()) {
                let name = record.tag(if mover == Color::White { "White" } else { "Black" });
                let pawns = node.command("eval").and_then(|text| text.parse::<f32>().ok());
                let Some(pawns) = pawns.filter(|_| args.name.is_none() || args.name.as_deref() == name)
                else {
                    continue;
                };
                let (leader, lead) = (
                    if pawns < 0.0 { Color::Black } else { Color::White },
                    (pawns.abs() * 100.0).round() as i32,
                );
                let outcome = match result {
                    GameResult::Win(winner) => 2 * usize::from(winner != leader),
                    GameResult::Draw => 1,
                };
                if lead <= GREATEST_LEAD {
                    outcomes.entry(lead).or_default()[outcome] += 1;
                }
            }
        }
    }
    Ok(outcomes)
}

/// The negative log-likelihood.
fn surprise(outcomes: &Outcomes, even_odds: i32, spread: i32) -> f64 {
    let wins = |lead: i32| 1.0 / (1.0 + (f64::from(even_odds - lead) / f64::from(spread)).exp());
    let of_lead = |(&lead, counts): (&i32, &[u32; 3])| {
        let chances = [wins(lead), 1.0 - wins(lead) - wins(-lead), wins(-lead)];
        counts
            .iter()
            .zip(chances)
            .map(|(&count, chance)| -f64::from(count) * chance.max(1e-9).ln())
            .sum::<f64>()
    };
    outcomes.iter().map(of_lead).sum()
}
