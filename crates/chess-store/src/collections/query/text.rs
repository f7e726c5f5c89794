//! Comparing names as people do.

use crate::collections::stored::names::{NameId, NameTable};

/// In lower case, with single spaces and none after a comma: `Tal,Mikhail` is `tal, mikhail` too.
pub fn fold_into(folded: &mut String, text: &str) {
    folded.clear();
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        folded.push_str(text);
        return folded.make_ascii_lowercase();
    }
    for word in text.split_whitespace() {
        if !folded.is_empty() && !folded.ends_with(',') {
            folded.push(' ');
        }
        folded.extend(word.chars().flat_map(char::to_lowercase));
    }
}

pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    fold_into(&mut folded, text);
    folded
}

/// Some of a collection's names.
pub struct NameSet(Vec<bool>);

impl NameSet {
    pub fn matching(names: &NameTable, is_wanted: impl FnMut(&str) -> bool) -> NameSet {
        let mut set = Vec::with_capacity(names.count() + 1);
        set.push(false);
        set.extend(names.iter().map(is_wanted));
        NameSet(set)
    }

    pub fn matching_folded(names: &NameTable, is_wanted: impl Fn(&str) -> bool) -> NameSet {
        let mut folded = String::new();
        NameSet::matching(names, |name| {
            fold_into(&mut folded, name);
            is_wanted(&folded)
        })
    }

    pub fn spellings_of(names: &NameTable, name: &str) -> NameSet {
        let (wanted, mut folded) = (folded(name), String::new());
        // Nearly every name is ruled out by its last letter.
        let differs = |last: u8| last.is_ascii() && wanted.bytes().last() != Some(last.to_ascii_lowercase());
        NameSet::matching(names, |name| {
            !name.bytes().last().is_some_and(differs) && {
                fold_into(&mut folded, name);
                folded == wanted
            }
        })
    }

    #[inline]
    pub fn has(&self, name: NameId) -> bool {
        self.0.get(name as usize).is_some_and(|&has| has)
    }
}

/// Ukrainian and Russian in one. Unicode's order would put `і` after `я`.
const CYRILLIC: &str = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя";
/// Each sorts as its first letter.
const ACCENTED: [&str; 15] = [
    "aàáâãäåāăąæ",
    "cçćč",
    "dďđð",
    "eèéêëēėęě",
    "gğģ",
    "iìíîïīı",
    "lĺľļł",
    "nñńņň",
    "oòóôõöøő",
    "rŕř",
    "sśşšșß",
    "tţťț",
    "uùúûüūůű",
    "yýÿ",
    "zźżž",
];

/// Bytes that sort as the name does in a list.
pub fn sort_key(name: &str) -> impl Iterator<Item = u8> {
    name.chars().flat_map(|c| {
        let c = if c.is_ascii() { c.to_ascii_lowercase() } else { c.to_lowercase().next().unwrap_or(c) };
        let accented =
            || ACCENTED.iter().find(|letters| letters.contains(c)).map(|letters| letters.as_bytes()[0]);
        let cyrillic = || CYRILLIC.chars().position(|letter| letter == c).map(|place| 0x80 + place as u8);
        let (bytes, length) = match c.is_ascii().then_some(c as u8).or_else(cyrillic).or_else(accented) {
            Some(byte) => ([byte; 4], 1),
            None => ((0xff00_0000 | u32::from(c)).to_be_bytes(), 4),
        };
        bytes.into_iter().take(length)
    })
}
