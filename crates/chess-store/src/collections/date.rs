//! The day of a game, as far as it is known.

use std::fmt;

/// A month or a day that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// Reads `2024`, `2024-03`, `2024.03.??`, `2024/3/9`, `9.3.2024` and `03.2024`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = [""; 3];
        let mut count = 0;
        for part in text.trim().trim_end_matches('.').split(['.', '-', '/']) {
            *parts.get_mut(count)? = part.trim();
            count += 1;
        }
        if parts[0].len() != 4 {
            parts[..count].reverse();
        }
        let number = |part: &str, most: u8| match part.bytes().all(|byte| byte == b'?') {
            true => Some(0),
            false => part.parse().ok().filter(|&number| number <= most),
        };
        let year = parts[0].parse().ok().filter(|&year| year > 0 && parts[0].len() == 4)?;
        let (month, day) = (number(parts[1], 12)?, number(parts[2], 31)?);
        Some(Date { year, month, day: if month == 0 { 0 } else { day } })
    }

    /// 23 bits that sort as the date does. No date has 0.
    pub(super) fn to_bits(self) -> u32 {
        u32::from(self.year.min(9999)) << 9 | u32::from(self.month & 15) << 5 | u32::from(self.day & 31)
    }

    pub(super) fn from_bits(bits: u32) -> Option<Date> {
        (bits != 0).then_some(Date {
            year: (bits >> 9) as u16,
            month: (bits >> 5 & 15) as u8,
            day: (bits & 31) as u8,
        })
    }

    /// The bits of the last day that this may stand for.
    pub(super) fn latest(bits: u32) -> u32 {
        match (bits >> 5 & 15, bits & 31) {
            (0, _) => bits | 511,
            (_, 0) => bits | 31,
            _ => bits,
        }
    }
}

/// As `2026-12-25`, or as much of that as is known.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day]
            .iter()
            .take_while(|&&part| part > 0)
            .try_for_each(|part| write!(f, "-{part:02}"))
    }
}
