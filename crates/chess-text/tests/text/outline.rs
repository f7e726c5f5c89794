//! Reads Fluent files as text, for the names in them.

use std::collections::{BTreeMap, BTreeSet};

use chess_text::Locale;

pub type Names = BTreeSet<String>;

/// The name that follows each `opener` in a text.
pub fn names_after(opener: &str, text: &str) -> Names {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
    text.split(opener).skip(1).map(name).filter(|name: &String| !name.is_empty()).collect()
}

/// The text of each message and term that a language has of its own, attributes included, by id.
pub struct Entries(pub BTreeMap<String, String>);

impl Entries {
    pub fn of(locale: Locale) -> Entries {
        let mut entries: Vec<(String, String)> = Vec::new();
        let lines = locale.files("ftl").into_iter().flat_map(|(_, text)| text.lines());
        for line in lines.filter(|line| !line.starts_with('#')) {
            match (line.split_once(" ="), entries.last_mut()) {
                (Some((id, text)), _) if !line.starts_with([' ', '}']) => {
                    entries.push((id.into(), text.into()));
                }
                (_, Some((_, text))) => *text += line,
                (_, None) => {}
            }
        }
        Entries(entries.into_iter().collect())
    }

    /// The ids of the messages, without those of the terms.
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys().filter(|id| !id.starts_with('-'))
    }

    /// The messages and terms that any entry refers to.
    pub fn references(&self) -> Names {
        self.0.values().flat_map(|text| names_after("{ ", text)).collect()
    }

    /// A message's arguments, with those of the messages that it refers to.
    pub fn arguments(&self, id: &str) -> Names {
        let Some(text) = self.0.get(id) else { return Names::new() };
        let referred = names_after("{ ", text).into_iter().filter(|name| !name.starts_with('-'));
        names_after("$", text).into_iter().chain(referred.flat_map(|id| self.arguments(&id))).collect()
    }
}
