//! What the host has chosen, and who plays.

use std::{ops::Not, time::Duration};

use chess_core::{Color, Position, Variant};
use serde::{Deserialize, Serialize};

use crate::plain_name;

const LONGEST_TIME: u16 = 10_800;
const LONGEST_INCREMENT: u16 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Host,
    Guest,
}

impl Not for Role {
    type Output = Role;

    fn not(self) -> Role {
        if self == Role::Host { Role::Guest } else { Role::Host }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Terms {
    pub start: Position,
    /// In the first game. Each rematch swaps the sides.
    pub host_side: Color,
    /// Each side's seconds, and those added after each move.
    pub clock: Option<(u16, u16)>,
    /// The host's and the guest's. Either may be empty.
    pub names: [String; 2],
}

impl Terms {
    pub(super) fn base_and_increment(&self) -> (Duration, Duration) {
        let (base, increment) = self.clock.unwrap_or_default();
        (Duration::from_secs(base.into()), Duration::from_secs(increment.into()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    fen: String,
    chess960: bool,
    host_is_white: bool,
    clock: Option<(u16, u16)>,
    names: [String; 2],
}

impl From<Terms> for Written {
    fn from(Terms { start, host_side, clock, names }: Terms) -> Written {
        Written {
            fen: start.fen(),
            chess960: start.variant() == Variant::Chess960,
            host_is_white: host_side == Color::White,
            clock,
            names,
        }
    }
}

impl TryFrom<Written> for Terms {
    type Error = String;

    fn try_from(Written { fen, chess960, host_is_white, clock, names }: Written) -> Result<Terms, String> {
        if clock.is_some_and(|(base, increment)| {
            !(1..=LONGEST_TIME).contains(&base) || increment > LONGEST_INCREMENT
        }) {
            return Err("the clock is out of range".to_owned());
        }
        let variant = if chess960 { Variant::Chess960 } else { Variant::Standard };
        Ok(Terms {
            start: Position::from_fen_in(&fen, variant).map_err(|error| error.to_string())?,
            host_side: if host_is_white { Color::White } else { Color::Black },
            clock,
            names: names.map(|name| plain_name(&name)),
        })
    }
}
