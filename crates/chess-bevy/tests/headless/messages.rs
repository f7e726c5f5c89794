//! The source and every language's Fluent files name the same messages and arguments.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use chess_bevy::text::{Locale, Strings, say};

type Words = BTreeSet<String>;

/// The text of every source file.
fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![fs::read_to_string(path).unwrap()] })
        .collect()
}

/// The name that follows each `opener` in a text.
fn names_after(opener: &str, text: &str) -> Words {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
    text.split(opener).skip(1).map(name).filter(|name: &String| !name.is_empty()).collect()
}

/// Each message's text by its id, attributes included. Terms and comments are left out.
fn messages(locale: Locale) -> BTreeMap<String, String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in locale.messages().concat().lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" ="), entries.last_mut()) {
            (Some((id, text)), _) if !line.starts_with([' ', '}']) => entries.push((id.into(), text.into())),
            (_, Some((_, text))) => *text += line,
            (_, None) => {}
        }
    }
    entries.into_iter().filter(|(id, _)| !id.starts_with('-')).collect()
}

/// A message's arguments, with those of the messages that it refers to.
fn arguments(id: &str, messages: &BTreeMap<String, String>) -> Words {
    let referred = names_after("{ ", &messages[id]).into_iter().filter(|name| !name.starts_with('-'));
    names_after("$", &messages[id])
        .into_iter()
        .chain(referred.flat_map(|id| arguments(&id, messages)))
        .collect()
}

#[test]
fn every_language_has_the_messages_details_and_arguments_of_english() {
    let outline = |locale| {
        let all = messages(locale);
        let describe = |(id, text): (&String, &String)| {
            format!("{id}, detail: {}, arguments: {:?}", text.contains(".detail ="), arguments(id, &all))
        };
        all.iter().map(describe).collect::<Words>()
    };
    let english = outline(Locale::English);
    for locale in Locale::ALL {
        let own = outline(locale);
        let differences: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{locale:?} and English differ in {differences:#?}");
    }
}

#[test]
fn every_message_in_use_exists_with_its_arguments_and_every_message_is_in_use() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Locale::English);
    let mut used: Words = english.values().flat_map(|text| names_after("{ ", text)).collect();
    for source in &sources {
        for id in names_after("say(\"", source) {
            assert!(english.contains_key(&id), "there is no message {id}");
            let is_given = |name: &String| {
                let by_helper =
                    source.contains("with_level(") && ["level", "name", "rating"].contains(&&**name);
                by_helper || source.contains(&format!("(\"{name}\","))
            };
            let missing: Vec<_> =
                arguments(&id, &english).into_iter().filter(|name| !is_given(name)).collect();
            assert!(missing.is_empty(), "the file that says {id} never gives {missing:?}");
            used.insert(id);
        }
    }
    let unused: Vec<_> =
        english.keys().filter(|id| !used.contains(*id) && !id.starts_with("opening-")).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn plurals_follow_each_languages_rules() {
    for (locale, expected) in [
        (Locale::English, "1 move, 2 moves, 11 moves, 21 moves"),
        (Locale::Ukrainian, "1 хід, 2 ходи, 11 ходів, 21 хід"),
        (Locale::Russian, "1 ход, 2 хода, 11 ходов, 21 ход"),
    ] {
        let strings = Strings::new(locale);
        assert_eq!(
            [1, 2, 11, 21].map(|count| strings.get(&say("open-length").number("count", count))).join(", "),
            expected
        );
    }
}
