//! The UCI options.

use std::{ops::RangeInclusive, time::Duration};

use anyhow::{Context, Result, bail};
use chess_ai::Level;

/// Below level 1's rating, as which it plays, since saved configurations may ask for it.
const LOWEST_ELO: i64 = 200;

#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    hash: i64,
    threads: i64,
    multi_pv: i64,
    move_overhead: i64,
    level: i64,
    elo: i64,
    seed: i64,
    pub ponder: bool,
    pub chess960: bool,
    pub show_wdl: bool,
    limit_strength: bool,
}

enum Field<'a> {
    Number(&'a mut i64, RangeInclusive<i64>),
    Flag(&'a mut bool),
}

impl Default for Options {
    fn default() -> Options {
        Options {
            hash: 16,
            threads: 1,
            multi_pv: 1,
            move_overhead: 20,
            level: Level::MAX.number().into(),
            elo: 1500,
            seed: 0,
            ponder: false,
            chess960: false,
            show_wdl: false,
            limit_strength: false,
        }
    }
}

impl Options {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 11] {
        let [weakest, strongest] = [Level::MIN, Level::MAX];
        [
            ("Hash", Field::Number(&mut self.hash, 1..=65_536)),
            ("Threads", Field::Number(&mut self.threads, 1..=256)),
            ("MultiPV", Field::Number(&mut self.multi_pv, 1..=256)),
            ("Ponder", Field::Flag(&mut self.ponder)),
            ("Move Overhead", Field::Number(&mut self.move_overhead, 0..=5_000)),
            ("UCI_Chess960", Field::Flag(&mut self.chess960)),
            ("UCI_ShowWDL", Field::Flag(&mut self.show_wdl)),
            ("Level", Field::Number(&mut self.level, weakest.number().into()..=strongest.number().into())),
            ("UCI_LimitStrength", Field::Flag(&mut self.limit_strength)),
            ("UCI_Elo", Field::Number(&mut self.elo, LOWEST_ELO..=strongest.estimated_rating().into())),
            ("Seed", Field::Number(&mut self.seed, 0..=i32::MAX.into())),
        ]
    }

    /// The lines that answer `uci`.
    pub fn declarations() -> [String; 11] {
        Options::default().fields().map(|(name, field)| match field {
            Field::Number(value, range) => format!(
                "option name {name} type spin default {value} min {} max {}",
                range.start(),
                range.end()
            ),
            Field::Flag(value) => format!("option name {name} type check default {value}"),
        })
    }

    /// Applies the words after `setoption`. A number out of range is brought into it, and reported.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        let value_at =
            words.iter().position(|word| word.eq_ignore_ascii_case("value")).unwrap_or(words.len());
        let name = words[..value_at]
            .iter()
            .skip_while(|word| word.eq_ignore_ascii_case("name"))
            .copied()
            .collect::<Vec<_>>()
            .join(" ");
        let value = words.get(value_at + 1..).unwrap_or_default().join(" ");
        let is_named = |known: &str| known.replace(' ', "").eq_ignore_ascii_case(&name.replace(' ', ""));
        let (name, field) = self
            .fields()
            .into_iter()
            .find(|(known, _)| is_named(known))
            .with_context(|| format!("unknown option: {name}"))?;
        match field {
            Field::Flag(flag) => {
                *flag = value
                    .to_lowercase()
                    .parse()
                    .ok()
                    .with_context(|| format!("{name} is true or false, not: {value}"))?;
            }
            Field::Number(number, range) => {
                let wanted: i64 =
                    value.parse().ok().with_context(|| format!("{name} is a whole number, not: {value}"))?;
                *number = wanted.clamp(*range.start(), *range.end());
                if *number != wanted {
                    bail!("{name} is from {} to {}, so it is set to {number}", range.start(), range.end());
                }
            }
        }
        Ok(())
    }

    pub fn hash_megabytes(&self) -> usize {
        self.hash as usize
    }

    pub fn threads(&self) -> usize {
        self.threads as usize
    }

    pub fn lines(&self) -> usize {
        self.multi_pv as usize
    }

    pub fn overhead(&self) -> Duration {
        Duration::from_millis(self.move_overhead as u64)
    }

    pub fn level(&self) -> Level {
        if self.limit_strength {
            Level::nearest_to_rating(self.elo as u16)
        } else {
            Level::new(self.level as u8).unwrap_or(Level::MAX)
        }
    }

    /// The rating to play at, unless it is nearest to full strength.
    pub fn rating(&self) -> Option<u16> {
        (self.limit_strength && self.level() < Level::MAX).then_some(self.elo as u16)
    }

    /// The seed that the user fixed.
    pub fn seed(&self) -> Option<u64> {
        (self.seed != 0).then_some(self.seed as u64)
    }
}
