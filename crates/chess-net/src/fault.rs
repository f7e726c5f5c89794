use serde::{Deserialize, Serialize};

/// Why a link was refused or ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// Nothing answered at the address.
    Unreachable,
    NotTura,
    /// The other side speaks this version of the protocol.
    Version(u16),
    WrongCode,
    TooManyCodes,
    /// The host is playing someone else.
    Busy,
    /// The host is not playing the game that the guest would resume.
    UnknownGame,
    /// The two sides have different moves for the same game.
    Diverged,
    IllegalMove,
    OutOfTurn,
    /// An offer, a claim or a clock time that the rules do not allow.
    NotAllowed,
    Oversized,
    Garbled,
    Flood,
}
