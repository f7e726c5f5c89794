//! `tura-cli review`.

use std::{
    io::{self, Write},
    num::NonZeroU64,
};

use chess_ai::Stop;
use chess_coach::{
    review::{self, Flaw, Review},
    uci,
};
use chess_core::Color;
use chess_text::{Locale, Strings};
use serde::Serialize;

use crate::{
    input::{self, Input},
    options::languages,
    progress::Progress,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Nodes for each position; those around a suspect move get up to twelve times as many
    #[arg(long, value_name = "N", default_value_t = NonZeroU64::new(review::NODES).unwrap_or(NonZeroU64::MIN))]
    nodes: NonZeroU64,
    /// The language of the explanations
    #[arg(long, default_value = "en", value_parser = languages())]
    lang: Locale,
    /// Print a line of JSON for each game, with every move's grade and reason
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, output: &mut impl Write) -> anyhow::Result<()> {
    let (input, length) = args.input.open()?;
    let progress = Progress::new(length);
    let counts = input::write_each(args.input.reader(input), &progress, |mut record, number, _| {
        let review = Review::run(&record, args.nodes.get(), &Stop::new(), &|_| {})
            .ok_or(io::ErrorKind::Interrupted)?;
        if args.json {
            writeln!(
                output,
                "{}",
                serde_json::to_string(&GameReport::of(&review, Strings::new(args.lang)))?
            )?;
            return output.flush();
        }
        review
            .annotate(&mut record, args.lang)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
        let [white, black] =
            Color::ALL.map(|side| review.accuracy(side).map_or("-".to_owned(), |it| format!("{it:.0}%")));
        progress.report(&format!("reviewed game {number}: White's accuracy {white}, Black's {black}"));
        writeln!(output, "{}", record.to_pgn())?;
        output.flush()
    })?;
    counts.check("reviewed")
}

#[derive(Serialize)]
struct GameReport {
    accuracy: Accuracy,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct Accuracy {
    white: Option<f64>,
    black: Option<f64>,
}

#[derive(Serialize)]
struct MoveReport {
    r#move: String,
    grade: &'static str,
    reason: Option<ReasonReport>,
}

#[derive(Serialize)]
struct ReasonReport {
    kind: &'static str,
    text: String,
    line: Vec<String>,
}

impl GameReport {
    fn of(review: &Review, strings: Strings) -> GameReport {
        let to_a_tenth = |accuracy: f32| (f64::from(accuracy) * 10.0).round() / 10.0;
        let [white, black] = Color::ALL.map(|side| review.accuracy(side).map(to_a_tenth));
        let line = review.line();
        let moves = review.grades().iter().enumerate().map(|(ply, grade)| MoveReport {
            r#move: line.positions[ply].uci(line.moves[ply]),
            grade: grade.id(),
            reason: review.flaw_at(ply).and_then(|flaw| ReasonReport::of(flaw, strings)),
        });
        GameReport { accuracy: Accuracy { white, black }, moves: moves.collect() }
    }
}

impl ReasonReport {
    fn of(flaw: &Flaw, strings: Strings) -> Option<ReasonReport> {
        let reason = flaw.reason.as_ref()?;
        let line = uci::write_line(&flaw.position, &reason.evidence.line);
        Some(ReasonReport {
            kind: reason.kind.id(),
            text: strings.get(&flaw.explain(None)),
            line: line.split(' ').map(str::to_owned).collect(),
        })
    }
}
