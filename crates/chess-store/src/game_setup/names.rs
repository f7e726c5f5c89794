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
        let name: String = name.chars().filter(|c| !c.is_control()).take(Names::MAX_CHARS).collect();
        name.trim().to_owned()
    }

    pub fn get(&self, side: Color) -> Option<&str> {
        self.0[side.index()].as_deref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_is_cut_at_a_space_does_not_end_in_it() {
        let first_name = "a".repeat(Names::MAX_CHARS - 1);
        assert_eq!(Names::tidy(&format!("{first_name} b")), first_name);
    }
}
