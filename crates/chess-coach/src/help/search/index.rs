//! The terms of each section of one language, and the term that a typed word stands for.

use std::collections::{BTreeMap, HashMap, HashSet};

use chess_text::Locale;

use super::{
    sentences::sentences,
    words::{SearchWords, WordForms, words},
};
use crate::help::{Place, Section, contents::GLOSSARY, pages, sections};

pub(super) struct Entry {
    pub place: Place,
    pub section: &'static Section,
    pub is_in_glossary: bool,
    pub title: Vec<String>,
    pub page_title: Vec<String>,
    pub topics: Vec<String>,
    /// The text and the terms of each.
    pub sentences: Vec<(String, Vec<String>)>,
}

impl Entry {
    pub fn body(&self) -> impl Iterator<Item = &String> {
        self.sentences.iter().flat_map(|(_, terms)| terms)
    }
}

pub(super) struct Index {
    pub entries: Vec<Entry>,
    forms: WordForms,
    /// How many sections have each term.
    spread: HashMap<String, usize>,
    /// Each word that leads somewhere, as it is written, with its term.
    spellings: BTreeMap<String, String>,
}

impl Index {
    pub fn new(locale: Locale) -> Index {
        let (search_words, pages) = (SearchWords::of(locale), pages(locale));
        let forms = WordForms::new(&search_words);
        let entry = |(place, section): (Place, &'static Section)| {
            let page = &pages[place.page];
            let is_in_glossary = page.name == GLOSSARY;
            let topics = search_words.topics.get(section.title).filter(|_| !is_in_glossary);
            let with_terms = |text: String| (text.clone(), forms.terms(&text));
            Entry {
                place,
                section,
                is_in_glossary,
                title: forms.terms(section.title),
                page_title: forms.terms(page.title),
                topics: topics.map(|topics| forms.terms(topics)).unwrap_or_default(),
                sentences: sentences(section).into_iter().map(with_terms).collect(),
            }
        };
        let entries: Vec<_> = sections(locale).map(entry).collect();
        let mut spread = HashMap::new();
        let mut written: Vec<_> = search_words.texts().flat_map(|text| words(text)).collect();
        for entry in &entries {
            for term in entry.body().chain(&entry.title).chain(&entry.topics).collect::<HashSet<_>>() {
                *spread.entry(term.clone()).or_default() += 1;
            }
            written.extend(words(entry.section.title));
            written.extend(entry.sentences.iter().flat_map(|(text, _)| words(text)));
        }
        let spellings = written.into_iter().filter_map(|word| Some((word.clone(), forms.term(&word)?)));
        let spellings = spellings.filter(|(_, term)| spread.contains_key(term)).collect();
        Index { entries, forms, spread, spellings }
    }

    /// A term for each word that is not ignored, or None where the help has nothing like it.
    pub fn read(&self, query: &str) -> Vec<Option<&str>> {
        let words = words(query);
        let read = |(number, word): (usize, &String)| {
            let known = self.spread.get_key_value(&self.forms.term(word)?).map(|(term, _)| term.as_str());
            let is_being_typed = number + 1 == words.len();
            let completed = || self.completion(word).filter(|_| is_being_typed);
            Some(known.or_else(completed).or_else(|| self.correction(word)))
        };
        words.iter().enumerate().filter_map(read).collect()
    }

    /// BM25's inverse document frequency.
    pub fn rarity(&self, term: &str) -> f32 {
        let (all, with) = (self.entries.len() as f32, self.spread[term] as f32);
        (1.0 + (all - with + 0.5) / (with + 0.5)).ln()
    }

    fn completion(&self, start: &str) -> Option<&str> {
        let longer = self.spellings.iter().filter(|(word, _)| word.starts_with(start));
        longer.map(|(_, term)| term.as_str()).max_by_key(|&term| self.spread[term])
    }

    fn correction(&self, typed: &str) -> Option<&str> {
        // One letter away from a short word is usually another word.
        let allowed = match typed.chars().count() {
            0..4 => return None,
            4..9 => 1,
            _ => 2,
        };
        let near = self.spellings.iter().map(|(word, term)| (strsim::osa_distance(word, typed), term));
        let near = near.filter(|&(distance, _)| distance <= allowed);
        near.min_by_key(|&(distance, term)| (distance, std::cmp::Reverse(self.spread[term])))
            .map(|(_, term)| term.as_str())
    }
}
