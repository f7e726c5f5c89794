//! How the lower levels err: they look less far, overlook moves, and have whims.

use chess_core::{Move, PieceKind, Position, Square};

use super::value::Value;

/// Until this move a seeded engine has whims even at full strength, so that openings vary.
const OPENING_MOVES: u32 = 4;
const OPENING_WHIM: Value = 20;

#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) nodes: u64,
    pub(crate) depth: u32,
    /// The most, in centipawns, by which a first move is liked less than it deserves. This picks
    /// a plausible second-best move, and can never pick one that is seen to be much worse.
    pub(crate) whim: Value,
    /// The chance, in percent, of not thinking of a move: one's own, the reply, and any later one.
    pub(crate) overlooks: [u8; 3],
}

impl Handicap {
    pub(crate) const NONE: Handicap =
        Handicap { nodes: u64::MAX, depth: u32::MAX, whim: 0, overlooks: [0; 3] };
}

/// A handicap's accidents for one move of one game. They follow from the seed, and stay the same
/// all through the search, as a person's blind spot does.
pub(super) struct Sight {
    salt: u64,
    whim: Value,
    overlooks: [u8; 3],
}

impl Sight {
    pub(super) fn new(handicap: Handicap, seed: Option<u64>, root: &Position) -> Sight {
        let is_opening = seed.is_some() && root.move_number() <= OPENING_MOVES && root.occupied().len() >= 30;
        let is_mating = root.occupied_by(!root.turn()).len() == 1;
        let whim = match handicap.whim {
            whim if is_opening => whim.max(OPENING_WHIM),
            // Mating a bare king takes small steps, which whims would drown.
            whim if is_mating => whim / 4,
            whim => whim,
        };
        let salt = scramble(seed.unwrap_or(0)) ^ root.hash_key() ^ u64::from(root.move_number());
        Sight { salt, whim, overlooks: handicap.overlooks }
    }

    /// What a first move's score is lowered by.
    pub(super) fn dislike(&self, mv: Move) -> Value {
        (scramble(!self.salt ^ u64::from(mv.to_bits())) % (self.whim as u64 + 1)) as Value
    }

    #[inline]
    pub(super) fn overlooks(
        &self,
        position: &Position,
        mv: Move,
        ply: usize,
        last_target: Option<Square>,
    ) -> bool {
        let chance = self.overlooks[ply.min(2)];
        chance > 0
            && !position.is_check()
            && self.roll(mv, ply) < difficulty(chance, position, mv, last_target)
    }

    fn roll(&self, mv: Move, ply: usize) -> f64 {
        (scramble(self.salt ^ u64::from(mv.to_bits()) ^ (ply as u64 % 2) << 16) % 1000) as f64 / 1000.0
    }
}

/// The chance of missing this move. People see a piece that has just landed in front of them, and
/// miss long moves and retreats.
fn difficulty(percent: u8, position: &Position, mv: Move, last_target: Option<Square>) -> f64 {
    let chance = f64::from(percent) / 100.0;
    let (from, to) = (mv.from(), mv.to());
    let is_long = from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank())) >= 4;
    let is_retreat = (to.rank() < from.rank()) == (position.turn().index() == 0) && to.rank() != from.rank();
    if last_target == Some(to) || mv.promotion() == Some(PieceKind::Queen) {
        chance * chance
    } else if mv.promotion().is_some() {
        1.0
    } else if is_long || is_retreat {
        chance * (1.5 - chance / 2.0)
    } else {
        chance
    }
}

/// SplitMix64's mixing function.
fn scramble(seed: u64) -> u64 {
    let mut x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
