//! A number whose range is checked when a file is read.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    /// The nearest number in the range.
    pub const fn clamped(number: u16) -> Self {
        Bounded(match number {
            _ if number < MIN => MIN,
            _ if number > MAX => MAX,
            _ => number,
        })
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.trim().parse::<i64>().ok()?.try_into().ok()
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let fitting = u16::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        fitting.map(Bounded).ok_or_else(|| format!("{number} is not from {MIN} to {MAX}"))
    }
}

impl<const MIN: u16, const MAX: u16> From<Bounded<MIN, MAX>> for i64 {
    fn from(number: Bounded<MIN, MAX>) -> i64 {
        number.0.into()
    }
}
