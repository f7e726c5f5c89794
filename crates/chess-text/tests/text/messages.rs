//! Each language's messages against those of English.

use chess_text::{Locale, Strings, say};

use crate::outline::{Entries, Names};

/// The languages that may lack nothing. Lessons are messages too.
const COMPLETE: [&str; 3] = ["en", "uk", "ru"];

#[test]
fn the_complete_languages_have_the_messages_details_and_arguments_of_english() {
    let outline = |entries: &Entries| {
        let describe = |id: &String| {
            let has_detail = entries.0[id].contains(".detail =");
            format!("{id}, detail: {has_detail}, arguments: {:?}", entries.arguments(id))
        };
        entries.ids().map(describe).collect::<Names>()
    };
    let english = outline(&Entries::of(Locale::ENGLISH));
    for code in COMPLETE {
        let entries = Entries::of(code.parse().unwrap());
        let own = outline(&entries);
        let differences: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differences.is_empty(), "{code} and English differ in {differences:#?}");
        let broken: Vec<_> =
            entries.references().into_iter().filter(|id| !entries.0.contains_key(id)).collect();
        assert!(broken.is_empty(), "{code} refers to {broken:?}, which it lacks");
    }
}

#[test]
fn every_language_loads_and_names_only_messages_and_arguments_that_english_has() {
    let english = Entries::of(Locale::ENGLISH);
    for locale in Locale::all() {
        assert!(!Strings::new(locale).has("no-such-message"));
        let own = Entries::of(locale);
        for id in own.ids() {
            assert!(english.0.contains_key(id), "{locale:?} has {id}, and English does not");
            let extra = &own.arguments(id) - &english.arguments(id);
            assert!(extra.is_empty(), "{id} in {locale:?} is never given {extra:?}");
        }
    }
}

#[test]
fn plurals_follow_each_languages_rules() {
    for (code, expected) in [
        ("en", "1 move, 2 moves, 11 moves, 21 moves"),
        ("uk", "1 хід, 2 ходи, 11 ходів, 21 хід"),
        ("ru", "1 ход, 2 хода, 11 ходов, 21 ход"),
    ] {
        let strings = Strings::new(code.parse().unwrap());
        let length = |count| strings.get(&say("open-length").number("count", count));
        assert_eq!([1, 2, 11, 21].map(length).join(", "), expected);
    }
}
