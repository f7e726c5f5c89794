//! What a player does, and how the log has it.

use chess_core::{Move, Position};
use serde::{Deserialize, Serialize};

use super::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    /// To take back the asker's last move, and any reply to it.
    Takeback,
    Rematch,
}

/// As text it is a word, or a move in UCI.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Action {
    Move(String),
    /// Makes an offer, or accepts the other side's.
    Offer(Offer),
    Decline,
    Resign,
    ClaimDraw,
    /// The side to move is out of time. Only the host says so.
    Flag,
}

const WORDS: [(&str, Action); 7] = [
    ("draw", Action::Offer(Offer::Draw)),
    ("takeback", Action::Offer(Offer::Takeback)),
    ("rematch", Action::Offer(Offer::Rematch)),
    ("decline", Action::Decline),
    ("resign", Action::Resign),
    ("claim", Action::ClaimDraw),
    ("flag", Action::Flag),
];

impl Action {
    pub fn play(position: &Position, mv: Move) -> Action {
        Action::Move(position.uci(mv))
    }
}

impl From<String> for Action {
    fn from(text: String) -> Action {
        WORDS.into_iter().find(|(word, _)| *word == text).map_or(Action::Move(text), |(_, action)| action)
    }
}

impl From<Action> for String {
    fn from(action: Action) -> String {
        match action {
            Action::Move(text) => text,
            other => WORDS.into_iter().find(|(_, it)| *it == other).map_or("", |(word, _)| word).to_owned(),
        }
    }
}

/// Who did what, and White's and Black's milliseconds after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event(pub Role, pub Action, pub [u32; 2]);
