//! The static evaluation: a sum of weighted terms, tapered from middlegame to endgame.
//!
//! Each file counts its terms into a [`Tally`]. Play adds up their weights; the tuner keeps the
//! counts, so both run the same code. The network in [`neural`] takes most of them as inputs.

mod army;
mod endings;
mod king;
mod masks;
pub(crate) mod neural;
mod passed;
mod pawns;
mod pieces;
pub(crate) mod terms;
mod threats;
mod weights;

use chess_core::{Color, Position};

use army::{Army, Attacks};
use pieces::count_king_distances;

/// The phase of a full set of pieces; bare kings and pawns are 0.
pub(crate) const FULL_PHASE: i32 = 24;
/// The scale of an advantage that is as good as it looks.
pub(crate) const FULL_SCALE: i32 = 64;
/// Danger costs its square over this in the middlegame, and itself over the next in the endgame.
pub(crate) const DANGER_DIVISORS: (i32, i32) = (512, 8);
/// Keeps any evaluation, even of a composed position, well short of a mate score.
const MAX_EVALUATION: i32 = 20_000;

pub(crate) trait Tally {
    /// Counts a term in `color`'s favour.
    fn add(&mut self, color: Color, term: usize, count: i32);
    /// Counts a term towards the danger to `color`'s king.
    fn endanger(&mut self, color: Color, term: usize, count: i32);
}

/// Either evaluation. Levels below the last were calibrated on the terms, and keep them.
pub(crate) enum Judge {
    Terms(Evaluator),
    Network(Box<neural::Evaluator>),
}

impl Judge {
    pub(crate) fn by_terms() -> Judge {
        Judge::Terms(Evaluator::new())
    }

    pub(crate) fn by_network() -> Judge {
        Judge::Network(Box::new(neural::Evaluator::new()))
    }

    /// Centipawns for the side to move.
    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        match self {
            Judge::Terms(terms) => terms.evaluate(position),
            Judge::Network(network) => network.evaluate(position),
        }
    }
}

/// A middlegame value in the low half and an endgame value in the high, added in one step.
type Pair = i64;

fn split(pair: Pair) -> (i32, i32) {
    (pair as i32, ((pair + (1 << 31)) >> 32) as i32)
}

/// White's lead.
struct Sum<'a> {
    weights: &'a [Pair; terms::COUNT],
    total: Pair,
    danger: [i32; 2],
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, color: Color, term: usize, count: i32) {
        let value = self.weights[term] * Pair::from(count);
        self.total += if color == Color::White { value } else { -value };
    }

    #[inline(always)]
    fn endanger(&mut self, color: Color, term: usize, count: i32) {
        self.danger[color.index()] += self.weights[term] as i32 * count;
    }
}

/// What depends on the pawns and kings alone. It changes seldom, so it is cached.
#[derive(Clone, Copy, Default)]
struct Structure {
    key: [u64; 2],
    total: Pair,
    passed: u64,
}

const STRUCTURES: usize = 1 << 14;

pub(crate) struct Evaluator {
    weights: Box<[Pair; terms::COUNT]>,
    structures: Vec<Structure>,
}

impl Evaluator {
    pub(crate) fn new() -> Evaluator {
        Evaluator::with_weights(&weights::TUNED)
    }

    pub(crate) fn with_weights(weights: &[(i16, i16); terms::COUNT]) -> Evaluator {
        Evaluator {
            weights: Box::new(weights.map(|(middle, end)| Pair::from(middle) + (Pair::from(end) << 32))),
            structures: vec![Structure::default(); STRUCTURES],
        }
    }

    /// Centipawns for the side to move.
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        let mut sum = Sum { weights: &self.weights, total: 0, danger: [0; 2] };
        let army = Army::survey(position, &mut sum);
        let for_white = endings::against_bare_king(&army).unwrap_or_else(|| {
            let (key, slot) = army.structure_key(STRUCTURES);
            let structure = &mut self.structures[slot];
            if structure.key != key {
                let mut part = Sum { total: 0, ..sum };
                *structure = Structure { key, passed: count_structure(&army, &mut part), total: part.total };
            }
            sum.total += structure.total;
            count_activity(position, &army, structure.passed, &mut sum);
            blend(&sum, &army)
        });
        let for_white = for_white.clamp(-MAX_EVALUATION, MAX_EVALUATION);
        if position.turn() == Color::White { for_white } else { -for_white }
    }
}

/// Returns the passed pawns of both sides.
#[inline(always)]
fn count_structure(army: &Army, tally: &mut impl Tally) -> u64 {
    king::count_shelter(army, Color::White, tally);
    king::count_shelter(army, Color::Black, tally);
    pawns::count(army, Color::White, tally) | pawns::count(army, Color::Black, tally)
}

#[inline(always)]
fn count_activity(position: &Position, army: &Army, passed: u64, tally: &mut impl Tally) {
    tally.add(position.turn(), terms::TEMPO.at(0), 1);
    // Each side is spelled out so that the compiler specialises the code for it.
    let white = pieces::count(position, army, Color::White, tally, count_king_distances);
    let black = pieces::count(position, army, Color::Black, tally, count_king_distances);
    count_contact(position, army, Color::White, [&white, &black], passed, tally);
    count_contact(position, army, Color::Black, [&black, &white], passed, tally);
}

#[inline(always)]
fn count_contact(
    position: &Position,
    army: &Army,
    us: Color,
    attacks: [&Attacks; 2],
    passed: u64,
    tally: &mut impl Tally,
) {
    pieces::count_pins(army, us, tally);
    threats::count_victims(army, us, position.turn(), attacks, tally);
    count_shared_contact(position, army, us, attacks, passed, tally);
}

/// The part of the contact between the armies that is also an input of the network.
#[inline(always)]
fn count_shared_contact(
    position: &Position,
    army: &Army,
    us: Color,
    attacks: [&Attacks; 2],
    passed: u64,
    tally: &mut impl Tally,
) {
    king::count_danger(army, us, attacks, tally);
    threats::count_pressure(army, us, attacks, tally);
    passed::count(army, us, position.turn(), passed, attacks, tally);
}

fn blend(sum: &Sum, army: &Army) -> i32 {
    let (mut middle, mut end) = split(sum.total);
    let [white, black] = sum.danger.map(|danger| danger.clamp(0, 4_000));
    middle += (black * black - white * white) / DANGER_DIVISORS.0;
    end += (black - white) / DANGER_DIVISORS.1;
    let phase = army.phase();
    let lead = (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    lead * endings::scale(army, if lead > 0 { Color::White } else { Color::Black }) / FULL_SCALE
}

/// Counts every term, and returns the phase and each side's scale; `None` where a rule for a bare
/// king replaces the terms.
#[cfg(feature = "internals")]
pub(crate) fn count_all(position: &Position, tally: &mut impl Tally) -> Option<(i32, [i32; 2])> {
    let army = Army::survey(position, tally);
    let passed = count_structure(&army, tally);
    count_activity(position, &army, passed, tally);
    let scales = Color::ALL.map(|color| endings::scale(&army, color));
    endings::against_bare_king(&army).is_none().then_some((army.phase(), scales))
}

#[cfg(test)]
mod tests {
    use chess_core::{Piece, Setup, Square, SquareSet};

    use super::*;

    pub(super) fn with_colours_swapped(position: &Position) -> Position {
        let mirror = |square: Square| Square::new(square.file(), 7 - square.rank()).unwrap();
        let mut setup = Setup::empty();
        for (square, piece) in position.pieces() {
            setup.set_piece(mirror(square), Some(Piece::new(!piece.color(), piece.kind())));
        }
        setup.set_variant(position.variant());
        setup.set_turn(!position.turn());
        setup.set_castling_rooks(
            Setup::from(position).castling_rooks().into_iter().map(mirror).collect::<SquareSet>(),
        );
        setup.to_position().unwrap()
    }

    #[test]
    fn neither_colour_is_favoured() {
        let (mut rng, mut evaluator) = (fastrand::Rng::with_seed(7), Evaluator::new());
        for _ in 0..100 {
            let mut position = Position::new();
            for _ in 0..300 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position = position.play_unchecked(mv);
                assert_eq!(
                    evaluator.evaluate(&position),
                    evaluator.evaluate(&with_colours_swapped(&position)),
                    "{position}"
                );
            }
        }
    }

    #[test]
    fn drawn_endings_score_near_zero_and_won_ones_do_not() {
        let evaluate = |fen| Evaluator::new().evaluate(&Position::from_fen(fen).unwrap());
        for fen in [
            "4k3/8/8/8/8/8/8/1N2K1N1 w",
            "4k3/4b3/8/8/8/8/8/R3K3 w",
            "7k/8/8/7P/8/8/8/4KB2 w",
            "k7/8/8/P7/8/8/8/4K3 w",
            "r3k3/8/8/8/8/8/8/R3KN2 w",
        ] {
            assert!(evaluate(fen).abs() < 120, "{fen}: {}", evaluate(fen));
        }
        for fen in ["7k/8/8/7P/8/8/8/2B1K3 w", "4k3/8/8/8/8/8/8/1N2KB2 w", "r3k3/8/8/8/8/8/8/1Q2K3 w"] {
            assert!(evaluate(fen) > 250, "{fen}: {}", evaluate(fen));
        }
    }
}
