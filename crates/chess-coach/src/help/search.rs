//! Finds the sections that hold most words of a query, in any of their forms.

use std::cmp::Reverse;

use chess_text::Locale;

use super::{Block, Place, Section, sections};

/// Those with as many of the words as any has, if that is more than half. The best match comes first:
/// words in the title count most.
pub fn search(locale: Locale, query: &str) -> Vec<(Place, &'static Section)> {
    let stems: Vec<_> = words(query).iter().map(|word| stem(word)).collect();
    let mut found: Vec<_> =
        sections(locale).map(|(place, section)| (weight(section, &stems), place, section)).collect();
    let most = found.iter().map(|&((count, _), ..)| count).max().unwrap_or(0);
    found.retain(|&((count, _), ..)| count == most && 2 * count > stems.len());
    found.sort_by_key(|&(weight, ..)| Reverse(weight));
    found.into_iter().map(|(_, place, section)| (place, section)).collect()
}

/// How many of the stems it has, and how prominent they are.
fn weight(section: &Section, stems: &[String]) -> (usize, usize) {
    let title = words(section.title);
    let body = section.blocks.iter().flat_map(|block| match block {
        Block::Markdown(text) => words(text),
        Block::Diagram { caption, .. } => words(caption),
    });
    let body: Vec<_> = body.collect();
    let weigh = |stem: &String| {
        let count = |words: &[String]| words.iter().filter(|word| word.starts_with(stem)).count();
        Some(100 * count(&title) / title.len().max(1) + count(&body).min(9)).filter(|&weight| weight > 0)
    };
    stems.iter().filter_map(weigh).fold((0, 0), |(count, sum), weight| (count + 1, sum + weight))
}

/// Lower-case, and without the differences that people do not type.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace(['\'', '’', 'ʼ'], "").replace('ё', "е");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A word without the letters that its endings change.
fn stem(word: &str) -> String {
    let length = word.chars().count();
    let ending = match length {
        4 => usize::from(word.ends_with(['s', 'а', 'я', 'и', 'ы', 'і', 'у', 'ю', 'е', 'ь'])),
        5 | 6 => 1,
        7.. => 2,
        _ => 0,
    };
    word.chars().take(length - ending).collect()
}
