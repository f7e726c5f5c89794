//! The message in the side panel.

use bevy::prelude::*;
use chess_coach::{Refusal, help};
use chess_core::{MoveError, Position, Record, Square};

use crate::base::text::{Phrase, chess, repairs, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    /// A move or a command was refused.
    Refusal,
    /// A file could not be read or written.
    Failure,
}

/// A heading and, in the message's `.detail`, a sentence under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub tone: Tone,
    pub phrase: Phrase,
    /// The square of the piece to blame, which the board marks.
    pub blame: Option<Square>,
    /// The help's diagram to which it links.
    pub rule: Option<&'static str>,
}

impl Notice {
    pub fn info(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Info, phrase, blame: None, rule: None }
    }

    pub fn refusal(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Refusal, phrase, blame: None, rule: None }
    }

    pub fn illegal(refusal: &Refusal) -> Notice {
        Notice {
            blame: refusal.blame,
            rule: Some(help::rule_of(refusal)),
            ..Notice::refusal(chess::refusal(refusal))
        }
    }

    /// Why a typed or attempted move is not one.
    pub fn not_a_move(error: &MoveError, text: &str, position: &Position) -> Notice {
        match error {
            MoveError::Illegal(illegal) => Notice::illegal(&Refusal::of(illegal, Some(position))),
            _ => Notice::refusal(chess::move_error(error, text, Some(position))),
        }
    }

    pub fn failure(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Failure, phrase, blame: None, rule: None }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    pub current: Option<Notice>,
    /// Why a game as it stands is not on disk. It stays until a save succeeds.
    pub unsaved: Option<Notice>,
    /// The unreadable files that were renamed. These stay until they are closed or a move is made.
    pub set_aside: Vec<Notice>,
    /// What was repaired in the game that has just been opened, the one on show first.
    pub repairs: Vec<Notice>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.current = Some(notice);
    }

    pub fn show_repairs_of(&mut self, record: &Record) {
        let heading = say("repaired").number("count", record.warnings().len());
        let notice = |(warning, number): (_, usize)| {
            Notice::refusal(heading.clone().number("number", number).nest("repair", repairs::repair(warning)))
        };
        self.repairs = record.warnings().iter().zip(1..).map(notice).collect();
    }

    /// A refusal is about one position, and goes when that does.
    pub fn clear_refusal(&mut self) {
        self.current.take_if(|notice| notice.tone == Tone::Refusal);
    }

    pub fn blame(&self) -> Option<Square> {
        self.current.as_ref()?.blame
    }
}
