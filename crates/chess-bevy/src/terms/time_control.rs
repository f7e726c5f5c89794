//! The time that each side has.

use std::time::Duration;

use chess_core::Record;
use serde::{Deserialize, Serialize};

use super::{SECTION, Within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// Each side's time at the start.
    pub seconds: Within<1, 10_800>,
    /// The seconds added after each move.
    pub increment: Within<0, 180>,
}

impl TimeControl {
    pub const fn new(seconds: u16, increment: u16) -> TimeControl {
        TimeControl { seconds: Within::clamped(seconds), increment: Within::clamped(increment) }
    }

    /// The control under which Tura plays this record. A `TimeControl` tag alone starts no clock.
    pub fn of(record: &Record) -> Option<TimeControl> {
        let (seconds, increment) = record.extension(SECTION, "time-control")?.split_once('+')?;
        Some(TimeControl { seconds: Within::parse(seconds)?, increment: Within::parse(increment)? })
    }

    pub(crate) fn write_to(self, record: &mut Record) {
        let text = format!("{}+{}", self.seconds.get(), self.increment.get());
        record.set_tag("TimeControl", &text).expect("a standard tag");
        record.set_extension(SECTION, "time-control", Some(&text));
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
