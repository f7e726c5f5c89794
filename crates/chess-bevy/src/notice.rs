//! The message in the side panel.

use bevy::prelude::*;
use chess_core::Square;

use crate::text::Phrase;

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
}

impl Notice {
    pub fn info(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Info, phrase, blame: None }
    }

    pub fn refusal(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Refusal, phrase, blame: None }
    }

    pub fn failure(phrase: Phrase) -> Notice {
        Notice { tone: Tone::Failure, phrase, blame: None }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    pub current: Option<Notice>,
    /// Why the game as it stands is not on disk. It stays until a save succeeds.
    pub unsaved: Option<Notice>,
    /// The unreadable files that were renamed. These stay until they are closed or a move is made.
    pub set_aside: Vec<Notice>,
}

impl Notices {
    pub fn show(&mut self, notice: Notice) {
        self.current = Some(notice);
    }

    /// A refusal is about one position, and goes when that does.
    pub fn clear_refusal(&mut self) {
        self.current.take_if(|notice| notice.tone == Tone::Refusal);
    }

    pub fn blame(&self) -> Option<Square> {
        self.current.as_ref()?.blame
    }
}
