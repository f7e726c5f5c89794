//! Which first moves a search chooses among, and how it leans.

use chess_core::{Move, Position};

use super::value::Value;

/// A seeded engine has whims in the opening even at full strength, so that its games vary.
const OPENING_WHIM: u64 = 20;

pub(crate) struct Plan {
    /// Each first move, with the centipawns that are taken off its score when choosing.
    pub(crate) moves: Vec<(Move, Value)>,
    pub(crate) nodes: u64,
    pub(crate) depth: u32,
}

impl Plan {
    pub(crate) fn full_strength(position: &Position, allowed: &[Move], seed: Option<u64>) -> Plan {
        let dice = seed.filter(|_| is_opening(position)).map(|seed| Dice::new(seed, position));
        let whim = |mv| dice.as_ref().map_or(0, |dice| dice.roll(mv) % (OPENING_WHIM + 1)) as Value;
        Plan { moves: allowed.iter().map(|&mv| (mv, whim(mv))).collect(), nodes: u64::MAX, depth: u32::MAX }
    }
}

/// The first few moves, in which people play what they know rather than what they work out.
pub(crate) fn is_opening(position: &Position) -> bool {
    position.move_number() <= 4 && position.occupied().len() >= 30
}

/// Random bits for each move, which follow from the seed and the position alone.
pub(crate) struct Dice(u64);

impl Dice {
    pub(crate) fn new(seed: u64, position: &Position) -> Dice {
        Dice(scramble(scramble(seed) ^ position.hash_key() ^ u64::from(position.move_number())))
    }

    pub(crate) fn roll(&self, mv: Move) -> u64 {
        scramble(self.0 ^ u64::from(mv.to_bits()))
    }
}

/// SplitMix64's mixing function.
fn scramble(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
