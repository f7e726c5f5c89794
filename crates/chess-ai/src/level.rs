use crate::human::style::Style;

/// A playing strength, from 1, which a child can beat, to 12, the engine's best.
///
/// Levels below 12 play like people of their rating. They choose among the moves that
/// [`move_chances`](crate::move_chances) finds likely, and check them with a search that is limited
/// by positions visited, so they play alike on any machine.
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

const NAMES: [&str; 12] = [
    "Newcomer",
    "Beginner",
    "Learner",
    "Casual",
    "Improver",
    "Club player",
    "Strong club player",
    "Tournament player",
    "Expert",
    "Candidate master",
    "Master",
    "Full strength",
];

/// A round lower bound, from games against other engines.
const FULL_STRENGTH_RATING: u16 = 3000;

/// Levels 1 to 11: rating, carelessness, noise, breadth, conviction, depth and nodes.
/// `chess-lab people levels` compares them with people, and `chess-lab ladder` with each other.
const STYLES: [Style; 11] = [
    Style::new([400, 95, 195, 0, 400, 1, 300]),
    Style::new([600, 61, 138, 0, 400, 1, 300]),
    Style::new([800, 28, 113, 20, 400, 1, 300]),
    Style::new([950, 8, 108, 40, 400, 1, 400]),
    Style::new([1100, 0, 105, 60, 400, 1, 500]),
    Style::new([1300, 0, 98, 110, 400, 2, 700]),
    Style::new([1500, 0, 90, 210, 320, 2, 1_000]),
    Style::new([1700, 0, 80, 320, 200, 3, 1_500]),
    Style::new([1900, 0, 66, 400, 105, 4, 2_800]),
    Style::new([2150, 0, 60, 500, 72, 6, 5_000]),
    Style::new([2400, 0, 55, 560, 50, 7, 8_000]),
];

/// The style between those of the two nearest levels.
pub(crate) fn style_for(rating: u16) -> Style {
    let rating = i32::from(rating).clamp(STYLES[0].rating, STYLES[STYLES.len() - 1].rating);
    let above = STYLES.partition_point(|style| style.rating < rating).max(1);
    let (lower, upper) = (STYLES[above - 1], STYLES[above]);
    lower.towards(upper, rating - lower.rating, upper.rating - lower.rating)
}

impl Level {
    /// Level 1.
    pub const MIN: Level = Level(1);
    /// Level 12: full strength.
    pub const MAX: Level = Level(NAMES.len() as u8);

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
        NAMES[usize::from(self.0) - 1]
    }

    /// The Lichess rapid rating of the people who give away as much a move as this level does.
    /// Those below 800 are extrapolated, and level 12's comes from games against engines. It may
    /// be revised.
    pub fn estimated_rating(self) -> u16 {
        self.style().map_or(FULL_STRENGTH_RATING, |style| style.rating as u16)
    }

    /// `None` at full strength.
    pub(crate) fn style(self) -> Option<Style> {
        STYLES.get(usize::from(self.0) - 1).copied()
    }
}
