//! The time that each side has.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Bounded;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// Each side's time at the start.
    pub seconds: Bounded<1, 10_800>,
    /// The seconds added after each move.
    pub increment: Bounded<0, 180>,
}

impl TimeControl {
    pub const fn new(seconds: u16, increment: u16) -> TimeControl {
        TimeControl { seconds: Bounded::clamped(seconds), increment: Bounded::clamped(increment) }
    }

    /// Reads what [`TimeControl::to_tag`] writes.
    pub fn from_tag(text: &str) -> Option<TimeControl> {
        let (seconds, increment) = text.split_once('+')?;
        Some(TimeControl { seconds: Bounded::parse(seconds)?, increment: Bounded::parse(increment)? })
    }

    /// In seconds, as PGN has it: `180+2`.
    pub fn to_tag(self) -> String {
        format!("{}+{}", self.seconds.get(), self.increment.get())
    }

    /// Minutes and the increment, as players write them: `3+2`, `0.5+0`.
    pub fn brief(self) -> String {
        let minutes = (f32::from(self.seconds.get()) / 0.6).round() / 100.0;
        format!("{minutes}+{}", self.increment.get())
    }

    pub fn base(self) -> Duration {
        Duration::from_secs(self.seconds.get().into())
    }

    pub fn bonus(self) -> Duration {
        Duration::from_secs(self.increment.get().into())
    }
}
