//! Turns a language's words into terms, which all the forms and synonyms of a word share.

use std::collections::{BTreeMap, HashMap, HashSet};

use chess_text::Locale;
use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;

use crate::content;

/// Shorter stems would join words that have nothing in common.
const SHORTEST_STEM: usize = 3;

/// A language's `help/search.ron`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SearchWords {
    snowball: Option<Algorithm>,
    /// For a language that Snowball lacks. The longest ending of each list is cut off in turn.
    endings: Vec<String>,
    ignored: String,
    synonyms: Vec<String>,
    /// By a section's title: words that people ask for it by.
    pub topics: BTreeMap<String, String>,
}

impl SearchWords {
    /// Empty for a language that has none.
    pub fn of(locale: Locale) -> SearchWords {
        let file = locale.files("ron").into_iter().find(|(path, _)| path.ends_with("help/search.ron"));
        let read = |(_, text)| {
            content::from_ron(text).unwrap_or_else(|error| panic!("{}: search.ron: {error}", locale.code()))
        };
        file.map(read).unwrap_or_default()
    }

    /// Its words that the pages may lack.
    pub(super) fn texts(&self) -> impl Iterator<Item = &String> {
        self.synonyms.iter().chain(self.topics.values())
    }
}

pub(super) struct WordForms {
    snowball: Option<Stemmer>,
    endings: Vec<Vec<String>>,
    ignored: HashSet<String>,
    /// From a stem to the first stem of its group.
    synonyms: HashMap<String, String>,
}

impl WordForms {
    pub fn new(search_words: &SearchWords) -> WordForms {
        let mut forms = WordForms {
            snowball: search_words.snowball.map(Stemmer::create),
            endings: search_words.endings.iter().map(|list| words(list)).collect(),
            ignored: words(&search_words.ignored).into_iter().collect(),
            synonyms: HashMap::new(),
        };
        for group in &search_words.synonyms {
            let stems: Vec<_> = words(group).iter().map(|word| forms.stem(word)).collect();
            forms.synonyms.extend(stems.iter().map(|stem| (stem.clone(), stems[0].clone())));
        }
        forms
    }

    /// None for a word that says nothing of the subject, such as "how".
    pub fn term(&self, word: &str) -> Option<String> {
        let stem = (!self.ignored.contains(word)).then(|| self.stem(word))?;
        Some(self.synonyms.get(&stem).cloned().unwrap_or(stem))
    }

    pub fn terms(&self, text: &str) -> Vec<String> {
        words(text).iter().filter_map(|word| self.term(word)).collect()
    }

    fn stem(&self, word: &str) -> String {
        if let Some(snowball) = &self.snowball {
            return snowball.stem(word).into_owned();
        }
        let stem = self.endings.iter().fold(word, |word, endings| {
            let stems = endings.iter().filter_map(|ending| word.strip_suffix(ending.as_str()));
            stems
                .filter(|stem| stem.chars().count() >= SHORTEST_STEM)
                .min_by_key(|it| it.len())
                .unwrap_or(word)
        });
        stem.to_owned()
    }
}

/// Lower-case, and without the differences that people do not type.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’', 'ʼ', '`'], "").replace('ё', "е").replace('ґ', "г");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
