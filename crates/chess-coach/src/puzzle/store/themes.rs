//! The themes of the imported puzzles. An entry of the index has room for one number, so it names
//! one of the sets of themes that occur.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use crate::puzzle::THEMES;

/// Lichess has about 75. Any after these are shown with their puzzles, but cannot be chosen.
const MOST_NAMES: usize = u128::BITS as usize;
const LONGEST_NAME: usize = 60;
const SET_SIZE: usize = 24;

#[derive(Default)]
pub(in crate::puzzle) struct Themes {
    names: Vec<String>,
    /// A bit for each name, and how many puzzles have just those.
    sets: Vec<(u128, u64)>,
}

impl Themes {
    /// In version 1 a set's number is its bits, and nothing is counted.
    pub(super) fn of_version_1() -> Themes {
        let names = THEMES.iter().map(|&name| name.to_owned()).collect();
        Themes { names, sets: (0..1 << THEMES.len()).map(|bits| (bits, 0)).collect() }
    }

    /// `None` unless the sets hold just so many puzzles.
    pub(super) fn read(bytes: &[u8], puzzles: u64) -> Option<Themes> {
        let (names, sets) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let names: Vec<_> = str::from_utf8(names).ok()?.split_whitespace().map(str::to_owned).collect();
        let (sets, rest) = sets.as_chunks::<SET_SIZE>();
        let read = |set: &[u8; SET_SIZE]| {
            Some((u128::from_le_bytes(*set.first_chunk()?), u64::from_le_bytes(*set.last_chunk()?)))
        };
        let sets: Vec<_> = sets.iter().map(read).collect::<Option<_>>()?;
        let total = sets.iter().try_fold(0, |total: u64, set| total.checked_add(set.1))?;
        (rest.is_empty() && names.len() <= MOST_NAMES && total == puzzles).then_some(Themes { names, sets })
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.names.join(" "))?;
        self.sets.iter().try_for_each(|(bits, count)| {
            out.write_all(&bits.to_le_bytes())?;
            out.write_all(&count.to_le_bytes())
        })
    }

    pub fn counts(&self) -> impl Iterator<Item = (&str, u64)> {
        let count = |bit: usize| self.sets.iter().filter(|set| set.0 >> bit & 1 == 1).map(|set| set.1).sum();
        self.names
            .iter()
            .enumerate()
            .map(move |(bit, name)| (name.as_str(), count(bit)))
            .filter(|it| it.1 > 0)
    }

    /// For each set, whether it has the theme; `None` if no puzzle does.
    pub(super) fn sets_with(&self, theme: &str) -> Option<Vec<bool>> {
        let bit = self.names.iter().position(|name| name == theme)?;
        Some(self.sets.iter().map(|set| set.0 >> bit & 1 == 1).collect())
    }
}

#[derive(Default)]
pub(super) struct ThemeCounter {
    pub themes: Themes,
    bits: HashMap<String, usize>,
    numbers: HashMap<u128, u32>,
}

impl ThemeCounter {
    /// Counts a puzzle's themes, and returns the number of their set.
    pub fn add(&mut self, names: &str) -> u32 {
        let bits =
            names.split_whitespace().filter_map(|name| self.bit(name)).fold(0, |all, bit| all | 1 << bit);
        let sets = &mut self.themes.sets;
        let number = *self.numbers.entry(bits).or_insert_with(|| {
            sets.push((bits, 0));
            sets.len() as u32 - 1
        });
        sets[number as usize].1 += 1;
        number
    }

    fn bit(&mut self, name: &str) -> Option<usize> {
        let names = &mut self.themes.names;
        if !self.bits.contains_key(name) && names.len() < MOST_NAMES && name.chars().count() <= LONGEST_NAME {
            self.bits.insert(name.to_owned(), names.len());
            names.push(name.to_owned());
        }
        self.bits.get(name).copied()
    }
}
