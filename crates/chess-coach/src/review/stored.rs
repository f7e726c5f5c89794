//! A review in a save's extension section. `docs/stored-files.md` gives the keys.
//!
//! Only the searches are stored. Grades and reasons are worked out anew, by the rules of the day.

use std::collections::BTreeMap;

use chess_ai::Stop;
use chess_core::{Position, Record};

use super::{
    NODES, Options, Review,
    findings::{Choice, Findings, Looks},
    passes,
    pool::Pool,
    rescaled,
};
use crate::{Opinion, PlayedLine, stable_hash, uci};

const SECTION: &str = "review";
const VERSION: &str = "2";
/// Version 1 kept the engine's centipawns times this.
const FIRST_SCALE_PERCENT: i32 = 106;

impl Review {
    pub fn store(&self, record: &mut Record) {
        let Findings { line, opinions, flaws, great_moves, ratings } = &self.findings;
        let moves = |ply: usize, opinion: &Opinion| uci::write_line(&line.positions[ply], &opinion.line);
        let entry = |ply: usize, opinions: &[&Opinion]| {
            format!(
                "{ply}:{}",
                join(":", opinions.iter().map(|it| format!("{} {}", it.score, moves(ply, it))))
            )
        };
        let flaw = |(&ply, Looks([first, second])): (&usize, &Looks)| {
            entry(ply, &[&first.played, &first.better, &second.played, &second.better])
        };
        let values = [
            ("version", VERSION.to_owned()),
            ("game", signature(line)),
            ("ratings", join(" ", ratings.iter().map(u16::to_string))),
            ("scores", join(" ", opinions.iter().map(|opinion| opinion.score.to_string()))),
            ("lines", join(",", opinions.iter().enumerate().map(|(ply, opinion)| moves(ply, opinion)))),
            ("flaws", join(",", flaws.iter().map(flaw))),
            ("great", join(",", great_moves.iter().map(|(&ply, looks)| entry(ply, &looks.each_ref())))),
        ];
        for (key, value) in values {
            record.set_extension(SECTION, key, Some(&value));
        }
    }

    /// The review that a record holds, unless it is of other moves or cannot be read. One that
    /// [is outdated](Review::is_outdated) takes a few tenths of a second, for the second looks it lacks.
    pub fn stored(record: &Record) -> Option<Review> {
        let value = |key| record.extension(SECTION, key);
        let version = value("version").filter(|&version| version == VERSION || version == "1")?;
        let line = PlayedLine::of(record);
        value("game").filter(|&game| game == signature(&line))?;
        let parts = value("scores")?.split(' ').zip(value("lines")?.split(',')).zip(&line.positions);
        let opinions: Vec<_> =
            parts.map(|((score, moves), start)| read_opinion(start, score, moves)).collect::<Option<_>>()?;
        if opinions.len() != line.positions.len() {
            return None;
        }
        if version != VERSION {
            return upgraded(Findings::new(line, opinions, Options::default().ratings_in(record)));
        }
        let (white, black) = value("ratings")?.split_once(' ')?;
        let mut findings = Findings::new(line, opinions, [white.parse().ok()?, black.parse().ok()?]);
        for (ply, [played, better, played_again, better_again]) in
            read_entries(&findings.line, value("flaws").unwrap_or_default())?
        {
            let looks =
                Looks([Choice { played, better }, Choice { played: played_again, better: better_again }]);
            if !looks.are_of(findings.line.moves[ply]) {
                return None;
            }
            findings.flaws.insert(ply, looks);
        }
        for (ply, looks) in read_entries::<2>(&findings.line, value("great").unwrap_or_default())? {
            if looks.iter().any(|look| look.best() != Some(findings.line.moves[ply])) {
                return None;
            }
            findings.great_moves.insert(ply, looks);
        }
        Some(Review::new(findings))
    }

    /// Whether the record has a review's section. It may yet prove to be of other moves.
    pub fn is_in(record: &Record) -> bool {
        record.extension(SECTION, "version").is_some()
    }

    /// Whether the record holds a review in an earlier form, which is worth storing again.
    pub fn is_outdated(record: &Record) -> bool {
        record.extension(SECTION, "version") == Some("1")
    }
}

fn upgraded(mut findings: Findings) -> Option<Review> {
    for opinion in findings.opinions.iter_mut().filter(|opinion| opinion.mate_in().is_none()) {
        *opinion = rescaled(Opinion {
            score: opinion.score * 100 / FIRST_SCALE_PERCENT,
            line: opinion.line.clone(),
        });
    }
    findings.apply_hindsight();
    let pool = Pool { threads: Options::default().threads, cache: None, external: None, stop: &Stop::new() };
    passes::confirm(findings, NODES / 5, &pool, &|_| {}).map(Review::new)
}

fn join(separator: &str, parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn read_opinion(start: &Position, score: &str, moves: &str) -> Option<Opinion> {
    Some(Opinion { score: score.parse::<i16>().ok()?.into(), line: uci::read_whole_line(start, moves)? })
}

fn read_entries<const N: usize>(line: &PlayedLine, text: &str) -> Option<BTreeMap<usize, [Opinion; N]>> {
    let entry = |text: &str| {
        let (ply, rest) = text.split_once(':')?;
        let ply = ply.parse().ok().filter(|&ply| ply < line.moves.len())?;
        let opinion = |text: &str| {
            let (score, moves) = text.split_once(' ')?;
            read_opinion(&line.positions[ply], score, moves)
        };
        Some((ply, rest.split(':').map(opinion).collect::<Option<Vec<_>>>()?.try_into().ok()?))
    };
    text.split_terminator(',').map(entry).collect()
}

fn signature(line: &PlayedLine) -> String {
    let start = &line.positions[0];
    format!("{:016x}", stable_hash(format!("{start} {}", uci::write_line(start, &line.moves)).as_bytes()))
}
