//! Choosing among the games by words and by kind.

use std::collections::HashMap;

use super::{GameFacts, ListedGame};
use crate::base::text::{Strings, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Any,
    Computer,
    TwoPlayers,
    Imported,
    NoAnalyses,
}

impl Kind {
    pub fn admits(self, facts: &GameFacts) -> bool {
        match self {
            Kind::Any => true,
            Kind::Computer => facts.summary.opponent.computer_side().is_some(),
            Kind::TwoPlayers => facts.summary.opponent.computer_side().is_none() && !facts.is_imported,
            Kind::Imported => facts.is_imported,
            Kind::NoAnalyses => !facts.summary.is_analysis || facts.summary.result.is_some(),
        }
    }
}

/// A test that each word occurs in the players, the event, the date or the opening, in any case.
/// Openings and levels match in the current language too.
pub fn with_words<'a>(words: &str, strings: &'a Strings) -> impl FnMut(&ListedGame) -> bool + use<'a> {
    let words = folded(words);
    // Wording these for each of many thousand games would be slow.
    let mut translations = HashMap::new();
    move |listed| {
        let (opening, level) = (listed.facts.opening(), listed.facts.summary.opponent.level());
        words.split_whitespace().filter(|word| !listed.words.contains(word)).all(|word| {
            let family = opening.map(|opening| opening.english_family().to_owned());
            let translation = translations.entry((family, level)).or_insert_with(|| {
                let level =
                    level.map(|it| strings.get(&say("players-computer").number("level", it.number())));
                let family = opening.map(|opening| opening.family(strings));
                folded(&[family, level].map(Option::unwrap_or_default).join(" "))
            });
            translation.contains(word)
        })
    }
}

/// Text without the differences that people do not type: case, the kind of apostrophe, the dots
/// of ё, and what separates the parts of a date.
pub fn folded(text: &str) -> String {
    let fold = |letter| match letter {
        '’' | 'ʼ' => '\'',
        'ё' => 'е',
        '.' | '/' => '-',
        other => other,
    };
    text.chars().flat_map(char::to_lowercase).map(fold).collect()
}
