//! Ranks the sections for a question in a beginner's own words.

mod index;
mod sentences;
mod words;

use std::{collections::BTreeMap, sync::Mutex};

use chess_text::Locale;
use index::{Entry, Index};
pub use words::SearchWords;

use super::{Place, Section};

const MOST_HITS: usize = 12;
/// A hit scores at least this share of the best one.
const WEAKEST_HIT: f32 = 0.35;
/// A page with a diagram answers better than a definition does.
const GLOSSARY_SHARE: f32 = 0.6;
/// The rarity of a term that a third of the sections have, such as "move".
const COMMONPLACE: f32 = 1.1;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub place: Place,
    pub section: &'static Section,
    /// The sentence that matches best, as plain text. Empty if the section has no text.
    pub sentence: &'static str,
}

/// The best match comes first. There is none if the help lacks two words in three.
pub fn search(locale: Locale, query: &str) -> Vec<Hit> {
    let index = index_of(locale);
    let asked = index.read(query);
    let mut terms: Vec<_> = asked.iter().flatten().map(|&term| (term, index.rarity(term))).collect();
    if terms.is_empty() || 3 * terms.len() <= asked.len() {
        return Vec::new();
    }
    terms.sort_by_key(|&(term, _)| term);
    terms.dedup();
    let mut scored: Vec<_> = index.entries.iter().map(|entry| (score(entry, &terms), entry)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored[0].0 * WEAKEST_HIT;
    let hit = |(_, entry): (f32, &'static Entry)| Hit {
        place: entry.place,
        section: entry.section,
        sentence: best_sentence(entry, &terms),
    };
    scored.into_iter().take_while(|&(score, _)| score > least).take(MOST_HITS).map(hit).collect()
}

fn index_of(locale: Locale) -> &'static Index {
    static BUILT: Mutex<BTreeMap<&str, &Index>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().expect("a language's search.ron is valid");
    built.entry(locale.code()).or_insert_with(|| Box::leak(Box::new(Index::new(locale))))
}

/// `terms` come with their rarity.
fn score(entry: &Entry, terms: &[(&str, f32)]) -> f32 {
    let is_asked = |term: &&String| terms.iter().any(|&(asked, _)| asked == *term);
    // "Mate" is a better title for the question "mate" than "Boden's mate" is.
    let title_share = entry.title.iter().filter(is_asked).count() as f32 / entry.title.len().max(1) as f32;
    let (mut sum, mut matched) = (0.0, 0.0);
    for &(term, rarity) in terms {
        let within = |list: &[String]| f32::from(list.iter().any(|it| it == term));
        let count = entry.body().filter(|&it| it == term).count() as f32;
        let named =
            (within(&entry.title) * (0.6 + 1.4 * title_share.powi(2))).max(1.5 * within(&entry.topics));
        let weight = named + count / (count + 0.6) + 0.25 * within(&entry.page_title);
        sum += rarity * weight;
        matched += f32::from(weight > 0.0);
    }
    sum * matched / terms.len() as f32 * if entry.is_in_glossary { GLOSSARY_SHARE } else { 1.0 }
}

/// The first of those that match best. What the title already says need not be in it.
fn best_sentence(entry: &'static Entry, terms: &[(&str, f32)]) -> &'static str {
    let worth = |sentence: &[String]| -> f32 {
        let has = |list: &[String], term| list.iter().any(|it| it == term);
        let own = terms.iter().filter(|&&(term, _)| has(sentence, term) && !has(&entry.title, term));
        own.map(|&(_, rarity)| rarity).filter(|&rarity| rarity > COMMONPLACE).sum()
    };
    let best = entry.sentences.iter().rev().max_by(|a, b| worth(&a.1).total_cmp(&worth(&b.1)));
    best.map_or("", |(text, _)| text)
}
