//! The engine's evaluation of a position, split into parts that a player can name.

use chess_ai::internals::{self, DANGER_DIVISORS, TUNED, Trace};
use chess_core::Position;

use super::{Score, score::Scorer};

/// The evaluation counts no more danger to a king than this.
const MOST_DANGER: i32 = 4_000;

/// A group of the evaluation's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Which pieces there are.
    Material,
    /// Where they stand.
    Placement,
    /// Where they can go.
    Mobility,
    /// Weak, linked and passed pawns.
    Pawns,
    /// Shelter, and pieces aimed at a king.
    KingSafety,
    /// Attacked and pinned pieces.
    Threats,
    /// Having the move.
    Turn,
    /// The discount on a lead that is hard to win with, or the whole score against a bare king.
    Ending,
}

impl Part {
    /// In the order in which they are shown.
    pub const ALL: [Part; 8] = [
        Part::Material,
        Part::Placement,
        Part::Mobility,
        Part::Pawns,
        Part::KingSafety,
        Part::Threats,
        Part::Turn,
        Part::Ending,
    ];

    /// The part that a table of weights belongs to, by its name in the engine.
    pub(super) fn of_group(name: &str) -> Option<Part> {
        let words: [(Part, &[&str]); 7] = [
            (
                Part::Pawns,
                &["DOUBLED", "ISOLATED", "BACKWARD", "PHALANX", "SUPPORTED", "CANDIDATE", "PASSED"],
            ),
            (Part::Material, &["MATERIAL", "BISHOP_PAIR", "PIECE_WITH_PAWNS"]),
            (Part::Mobility, &["MOBILITY", "SPACE", "HEMMED", "TRAPPED", "RESTRICTED"]),
            (Part::KingSafety, &["SHELTER", "STORM", "KING_PAWN_DISTANCE", "CASTLING", "DANGER"]),
            (Part::Threats, &["THREAT", "PINNED"]),
            (
                Part::Placement,
                &["SQUARES", "DIAGONAL", "OUTPOST", "BEHIND_PAWN", "KING_DISTANCE", "ROOK_FILE"],
            ),
            (Part::Turn, &["TEMPO"]),
        ];
        words.iter().find(|(_, words)| words.iter().any(|word| name.contains(*word))).map(|(part, _)| *part)
    }
}

/// A position's static evaluation, and the parts that add up to it exactly.
#[derive(Clone, Copy, Debug)]
pub struct Breakdown {
    /// What the engine's evaluation gives.
    pub total: Score,
    /// In the order of [`Part::ALL`].
    pub parts: [(Part, Score); 8],
}

impl Breakdown {
    /// Evaluates a position, whether or not the game is over there.
    pub fn of(position: &Position) -> Breakdown {
        let total = Scorer::default().evaluate(position);
        let mut parts = Part::ALL.map(|part| (part, Score(0)));
        match internals::trace(position) {
            Some(trace) => {
                for ((_, score), exact) in parts.iter_mut().zip(unrounded_parts(&trace)) {
                    *score = Score(exact.round() as i32);
                }
            }
            None => parts[Part::Ending as usize].1 = total,
        }
        // The engine rounds at other places. The difference shows least in the largest part.
        let rounding = total.0 - parts.iter().map(|(_, score)| score.0).sum::<i32>();
        if let Some((_, largest)) = parts.iter_mut().max_by_key(|(_, score)| score.0.abs()) {
            largest.0 += rounding;
        }
        Breakdown { total, parts }
    }
}

/// The engine's blend of middlegame and endgame, done for each part on its own.
pub(super) fn unrounded_parts(trace: &Trace) -> [f32; 8] {
    let blend = |middle: i32, end: i32| middle as f32 * trace.phase + end as f32 * (1.0 - trace.phase);
    let weighed = |&(term, count): &(u16, i16)| {
        let (middle, end) = TUNED[usize::from(term)];
        (i32::from(middle) * i32::from(count), i32::from(end) * i32::from(count))
    };
    let mut parts = [0.0_f32; 8];
    for counted in &trace.terms {
        let group = internals::groups().take_while(|group| group.start <= usize::from(counted.0)).last();
        let part = group.and_then(|group| Part::of_group(group.name)).unwrap_or(Part::Placement);
        let (middle, end) = weighed(counted);
        parts[part as usize] += blend(middle, end);
    }
    let [white, black] = trace
        .danger
        .each_ref()
        .map(|terms| terms.iter().map(|counted| weighed(counted).0).sum::<i32>().clamp(0, MOST_DANGER));
    parts[Part::KingSafety as usize] +=
        blend((black * black - white * white) / DANGER_DIVISORS.0, (black - white) / DANGER_DIVISORS.1);
    let lead: f32 = parts.iter().sum();
    parts[Part::Ending as usize] = lead * (trace.scales[usize::from(lead <= 0.0)] - 1.0);
    parts
}
