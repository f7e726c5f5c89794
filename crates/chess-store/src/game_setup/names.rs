//! The names that the people at this computer gave themselves.

use chess_core::Color;

/// By side. Unlike the `White` and `Black` tags, these never hold a stand-in such as "Player", or
/// the name of someone whose game was only imported.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names([Option<String>; 2]);

impl Names {
    pub const MAX_CHARS: usize = 40;

    /// White's and Black's as typed. A blank one is no name.
    pub fn new(typed: [&str; 2]) -> Names {
        Names(typed.map(|name| Some(Names::tidy(name)).filter(|name| !name.is_empty())))
    }

    /// One name as it is kept: on one line, with single spaces, and not too long.
    pub fn tidy(typed: &str) -> String {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        name.chars().filter(|c| !c.is_control()).take(Names::MAX_CHARS).collect()
    }

    pub fn get(&self, side: Color) -> Option<&str> {
        self.0[side.index()].as_deref()
    }
}
