//! A puzzle that a history keeps whole, to be repeated.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::repetition::Schedule;

/// The days that version 1 waited after a failure, and after each success in a row.
const FIXED_GAPS: [u32; 4] = [1, 3, 7, 21];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "OfAnyVersion")]
pub(super) struct ScheduledPuzzle {
    /// `None` for one of the player's own that is learnt.
    pub schedule: Option<Schedule>,
    pub puzzle: Puzzle,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OfAnyVersion {
    #[serde(default)]
    schedule: Option<Schedule>,
    /// This and `successes` are of version 1.
    #[serde(default)]
    due: Option<u32>,
    #[serde(default)]
    successes: u8,
    puzzle: Puzzle,
}

impl From<OfAnyVersion> for ScheduledPuzzle {
    fn from(OfAnyVersion { schedule, due, successes, puzzle }: OfAnyVersion) -> ScheduledPuzzle {
        let gap = FIXED_GAPS[usize::from(successes).min(FIXED_GAPS.len() - 1)];
        ScheduledPuzzle { schedule: schedule.or(due.map(|due| Schedule::adopted(due, gap))), puzzle }
    }
}

impl ScheduledPuzzle {
    pub fn is_due(&self, today: u32) -> bool {
        self.schedule.is_some_and(|schedule| schedule.is_due(today))
    }
}
