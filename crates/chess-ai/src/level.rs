use crate::search::Handicap;

/// A playing strength, from 1, which a child can beat, to 12, the engine's best.
///
/// Levels below 12 are limited by positions visited, so they play alike on any machine.
///
/// ```
/// use chess_ai::Level;
///
/// assert_eq!(Level::new(1), Some(Level::MIN));
/// assert_eq!(Level::new(13), None);
/// assert_eq!(Level::MAX.name(), "Full strength");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

struct Profile {
    name: &'static str,
    rating: u16,
    handicap: Handicap,
}

const fn profile(
    name: &'static str,
    rating: u16,
    nodes: u64,
    depth: u32,
    whim: i32,
    overlooks: [u8; 3],
) -> Profile {
    Profile { name, rating, handicap: Handicap { nodes, depth, whim, overlooks } }
}

/// Name, rating, nodes, depth, whim, and the chances of overlooking a move: see [`Handicap`].
/// `chess-lab ladder` measures the steps and the ratings.
const PROFILES: [Profile; 12] = [
    profile("Newcomer", 200, 300, 1, 170, [84, 97, 97]),
    profile("Beginner", 450, 300, 1, 155, [74, 92, 93]),
    profile("Learner", 650, 300, 1, 140, [62, 84, 89]),
    profile("Casual", 900, 400, 1, 120, [49, 69, 79]),
    profile("Improver", 1100, 500, 2, 105, [32, 45, 61]),
    profile("Club player", 1300, 700, 2, 85, [19, 27, 45]),
    profile("Strong club player", 1550, 1_200, 3, 58, [5, 8, 24]),
    profile("Tournament player", 1700, 1_800, 5, 44, [2, 4, 16]),
    profile("Expert", 1950, 2_600, 6, 33, [0, 2, 10]),
    profile("Candidate master", 2200, 3_500, 8, 27, [0, 1, 6]),
    profile("Master", 2450, 6_000, 10, 20, [0, 0, 3]),
    Profile { name: "Full strength", rating: 3000, handicap: Handicap::NONE },
];

impl Level {
    /// Level 1.
    pub const MIN: Level = Level(1);
    /// Level 12: full strength.
    pub const MAX: Level = Level(PROFILES.len() as u8);

    /// The level with this number, from 1 to 12.
    pub fn new(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator {
        (Level::MIN.0..=Level::MAX.0).map(Level)
    }

    /// The level whose [estimated rating](Level::estimated_rating) is nearest.
    pub fn nearest_to_rating(rating: u16) -> Level {
        Level::all().min_by_key(|level| level.estimated_rating().abs_diff(rating)).unwrap_or(Level::MAX)
    }

    /// From 1 to 12.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The English name.
    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// An Elo rating estimated from games between engines. It is not a human rating, and may be
    /// revised.
    pub fn estimated_rating(self) -> u16 {
        self.profile().rating
    }

    pub(crate) fn handicap(self) -> Handicap {
        self.profile().handicap
    }

    fn profile(self) -> &'static Profile {
        &PROFILES[usize::from(self.0) - 1]
    }
}
