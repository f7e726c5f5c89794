//! Naming a game's opening, from the Lichess catalogue (CC0) that `esca` carries.

use std::sync::LazyLock;

use chess_core::{Position, Variant};
use fnv::FnvHashMap;

use super::{
    search::{Board, scramble},
    stored::{
        line::{Line, MoveCode},
        names::{NameId, Register, UNKNOWN},
    },
};

/// The catalogue's longest line is shorter than this.
const NAMED_PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningName<'a> {
    pub eco: &'a str,
    /// As `Family: Variation`.
    pub english: &'a str,
}

impl<'a> OpeningName<'a> {
    pub(super) fn stored_as(name: &'a str) -> Option<OpeningName<'a>> {
        name.split_once(' ').map(|(eco, english)| OpeningName { eco, english })
    }

    pub fn family(self) -> &'a str {
        self.english.split(':').next().unwrap_or_default()
    }
}

/// Asking `esca` about every position would take longer than the rest of an import, and it cannot list
/// them. So the high halves of their keys are listed here, by `examples/named_positions.rs`.
struct NamedKeys {
    sorted: Vec<u32>,
    /// A bit for each value of a key's first 16 bits.
    beginnings: [u64; 1024],
}

static NAMED: LazyLock<NamedKeys> = LazyLock::new(|| {
    let words = include_str!("named_positions.txt").split_ascii_whitespace();
    let sorted: Vec<_> = words.filter_map(|word| u32::from_str_radix(word, 16).ok()).collect();
    let mut beginnings = [0; 1024];
    sorted.iter().for_each(|&key| beginnings[key as usize >> 22] |= 1 << (key >> 16 & 63));
    NamedKeys { sorted, beginnings }
});

impl NamedKeys {
    fn may_have(&self, key: u64) -> bool {
        self.beginnings[(key >> 54) as usize] >> (key >> 48 & 63) & 1 != 0
    }

    fn has(&self, key: u64) -> bool {
        self.sorted.binary_search(&((key >> 32) as u32)).is_ok()
    }
}

#[derive(Default)]
pub(super) struct Namer {
    /// What `esca` has said of a position, with its rights.
    known: FnvHashMap<u64, NameId>,
    candidates: Vec<(usize, u64, u64)>,
}

impl Namer {
    /// The last named position, by whatever order of moves it arose.
    pub(super) fn opening(&mut self, line: &Line, register: &mut Register) -> NameId {
        if line.start.is_some_and(|start| start.variant() != Variant::Standard) {
            return UNKNOWN;
        }
        let (named, mut board, mut codes) = (&*NAMED, Board::starting(line.start.as_ref()), line.codes());
        self.candidates.clear();
        for ply in 0..NAMED_PLIES {
            if named.may_have(board.key) {
                self.candidates.push((ply, board.key, board.castlers | board.double_stepped_pawn()));
            }
            let Some(code) = codes.next() else { break };
            board.play(code);
        }
        let likely = self.candidates.iter().rev().filter(|&&(_, key, _)| named.has(key));
        let mut names = likely.map(|&(ply, key, rights)| {
            let look_up = || name_after(line, ply).map_or(UNKNOWN, |name| register.id(&name));
            *self.known.entry(key ^ scramble(rights)).or_insert_with(look_up)
        });
        names.find(|&name| name != UNKNOWN).unwrap_or(UNKNOWN)
    }
}

fn name_after(line: &Line, plies: usize) -> Option<String> {
    let play = |position: Position, code: MoveCode| match code.to_move(|| position)? {
        mv if mv.is_null() => position.pass(),
        mv => position.play(mv).ok(),
    };
    let position = line.codes().take(plies).try_fold(line.start.unwrap_or_default(), play)?;
    let found = esca::openings::lookup(&esca::Position::from_fen(&position.fen()).ok()?)?;
    Some(format!("{} {}", found.eco, found.name))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_position_of_the_catalogue_is_listed() {
        assert_eq!(super::NAMED.sorted.len(), esca::openings::count());
        assert!(super::NAMED.sorted.is_sorted());
    }
}
