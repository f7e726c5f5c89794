//! How the next game begins. It is remembered, so it starts out as the last one did.

use chess_ai::Level;
use chess_core::{Color, FenError, Position, Variant};
use chess_net::Terms;
use chess_store::{
    Bounded,
    game_setup::{Names, Opponent, TimeControl},
};
use serde::{Deserialize, Serialize};

use crate::base::text::{Phrase, chess, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGameChoices {
    pub mode: Mode,
    /// The person's side against the computer.
    pub side: SideChoice,
    level: Bounded<1, 12>,
    /// The computer plays at the person's own rating, and not at the level.
    pub is_even_match: bool,
    /// The person's name against the computer.
    pub name: String,
    pub white_name: String,
    pub black_name: String,
    pub clock: Option<TimeControl>,
    pub start: StartChoice,
    /// `None` draws a new position for each game.
    pub chess960_number: Option<Bounded<0, 959>>,
    pub custom_start: CustomStart,
    pub opening: super::PracticeOpening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Computer,
    TwoPlayers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideChoice {
    White,
    Random,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StartChoice {
    Standard,
    Opening,
    Chess960,
    Custom,
}

/// The position last made in the editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenStart", into = "WrittenStart")]
pub struct CustomStart(pub Position);

/// A FEN alone does not always say which rules of castling hold.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStart {
    fen: String,
    chess960: bool,
}

impl SideChoice {
    pub const ALL: [SideChoice; 3] = [SideChoice::White, SideChoice::Random, SideChoice::Black];

    pub fn name(self) -> Phrase {
        match self {
            SideChoice::White => chess::side(Color::White),
            SideChoice::Random => say("side-random"),
            SideChoice::Black => chess::side(Color::Black),
        }
    }

    /// The side at the bottom of a picture of the next game.
    pub fn bottom(self) -> Color {
        if self == SideChoice::Black { Color::Black } else { Color::White }
    }
}

impl NewGameChoices {
    pub fn level(&self) -> Level {
        Level::new(self.level.get() as u8).unwrap_or(Level::MIN)
    }

    pub fn set_level(&mut self, level: Level) {
        self.level = Bounded::clamped(level.number().into());
        self.is_even_match = false;
    }

    /// The starting position, unless it is yet to be drawn.
    pub fn known_start(&self) -> Option<Position> {
        match self.start {
            StartChoice::Standard => Some(Position::new()),
            StartChoice::Chess960 => Position::chess960(self.chess960_number?.get()),
            StartChoice::Opening => Some(self.opening.position()),
            StartChoice::Custom => Some(self.custom_start.0),
        }
    }

    pub fn draw_opponents_side(&self) -> Color {
        match self.side {
            SideChoice::White => Color::Black,
            SideChoice::Black => Color::White,
            SideChoice::Random => Color::ALL[fastrand::usize(..2)],
        }
    }

    pub fn draw_start(&self) -> Position {
        self.known_start().or_else(|| Position::chess960(fastrand::u16(..960))).unwrap_or_default()
    }

    /// For a game that this player hosts.
    pub fn network_terms(&self) -> Terms {
        Terms {
            start: self.draw_start(),
            host_side: !self.draw_opponents_side(),
            clock: self.clock.map(|clock| (clock.seconds.get(), clock.increment.get())),
            names: [self.name.clone(), String::new()],
        }
    }

    pub fn names(&self, opponent: Opponent) -> Names {
        Names::new(match opponent.person_side() {
            None => [self.white_name.as_str(), self.black_name.as_str()],
            Some(Color::White) => [self.name.as_str(), ""],
            Some(Color::Black) => ["", self.name.as_str()],
        })
    }
}

impl Default for NewGameChoices {
    fn default() -> NewGameChoices {
        NewGameChoices {
            mode: Mode::Computer,
            side: SideChoice::White,
            level: Bounded::clamped(1),
            is_even_match: false,
            name: String::new(),
            white_name: String::new(),
            black_name: String::new(),
            clock: None,
            start: StartChoice::Standard,
            chess960_number: None,
            custom_start: CustomStart::default(),
            opening: Default::default(),
        }
    }
}

impl TryFrom<WrittenStart> for CustomStart {
    type Error = FenError;

    fn try_from(written: WrittenStart) -> Result<CustomStart, FenError> {
        let variant = if written.chess960 { Variant::Chess960 } else { Variant::Standard };
        Position::from_fen_in(&written.fen, variant).map(CustomStart)
    }
}

impl From<CustomStart> for WrittenStart {
    fn from(CustomStart(position): CustomStart) -> WrittenStart {
        WrittenStart { fen: position.fen(), chess960: position.variant() == Variant::Chess960 }
    }
}
