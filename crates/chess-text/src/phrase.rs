//! A message and its arguments, in no language yet.

use chess_core::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// Can select a plural.
    Number(u64),
    /// Another message: its detail if it has one, or else its value.
    Phrase(Phrase),
}

/// The message with this id. Pass a literal: a test finds every call and checks its message.
pub fn say(id: &'static str) -> Phrase {
    Phrase { id, arguments: Vec::new() }
}

/// A side as a selector in messages.
pub fn side_key(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

impl Phrase {
    pub fn with(mut self, name: &'static str, text: impl ToString) -> Phrase {
        self.arguments.push((name, Argument::Text(text.to_string())));
        self
    }

    /// Adds an argument that can select a plural.
    pub fn number(mut self, name: &'static str, number: impl TryInto<u64>) -> Phrase {
        self.arguments.push((name, Argument::Number(number.try_into().unwrap_or(u64::MAX))));
        self
    }

    /// Adds another message as an argument: its detail if it has one, or else its value.
    pub fn nest(mut self, name: &'static str, phrase: Phrase) -> Phrase {
        self.arguments.push((name, Argument::Phrase(phrase)));
        self
    }
}
