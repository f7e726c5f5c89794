//! A review in a save's extension section. `docs/formats.md` gives the keys.

use chess_core::{Position, Record};

use super::Review;
use crate::{Course, Opinion, stable_hash, uci};

const SECTION: &str = "review";
const VERSION: &str = "1";

impl Review {
    pub fn store(&self, record: &mut Record) {
        let scores: Vec<_> = self.opinions.iter().map(|opinion| opinion.score.to_string()).collect();
        let line = |(ply, opinion): (usize, &Opinion)| {
            // Away from a flaw, the best move alone is needed.
            let is_needed = self.flaws.iter().any(|flaw| (flaw.ply..=flaw.ply + 1).contains(&ply));
            let moves =
                if is_needed { &opinion.line[..] } else { &opinion.line[..opinion.line.len().min(1)] };
            uci::write_line(&self.course.positions[ply], moves)
        };
        let lines: Vec<_> = self.opinions.iter().enumerate().map(line).collect();
        let values = [
            ("version", VERSION.to_owned()),
            ("game", signature(&self.course)),
            ("scores", scores.join(" ")),
            ("lines", lines.join(",")),
        ];
        for (key, value) in values {
            record.set_extension(SECTION, key, Some(&value));
        }
    }

    /// The review that a record holds, unless it is of other moves or cannot be read.
    pub fn stored(record: &Record) -> Option<Review> {
        let value = |key| record.extension(SECTION, key);
        let course = value("version").filter(|&version| version == VERSION).map(|_| Course::of(record))?;
        value("game").filter(|&game| game == signature(&course))?;
        let read = |((score, line), position): ((&str, &str), &Position)| {
            Some(Opinion {
                score: score.parse::<i16>().ok()?.into(),
                line: uci::read_whole_line(position, line)?,
            })
        };
        let parts = value("scores")?.split(' ').zip(value("lines")?.split(',')).zip(&course.positions);
        let opinions: Vec<_> = parts.map(read).collect::<Option<_>>()?;
        (opinions.len() == course.positions.len()).then(|| Review::new(course, opinions))
    }
}

fn signature(course: &Course) -> String {
    let start = &course.positions[0];
    format!("{:016x}", stable_hash(format!("{start} {}", uci::write_line(start, &course.moves)).bytes()))
}
