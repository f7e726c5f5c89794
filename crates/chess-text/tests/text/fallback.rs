//! Languages that have only begun, and do not ship.

use chess_core::Language;
use chess_text::{Argument, Locale, Strings, say};
use include_dir::{Dir, include_dir};

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/locales");

fn strings(code: &str) -> Strings {
    Strings::new(Locale::all_in(&FIXTURES).into_iter().find(|locale| locale.code() == code).unwrap())
}

#[test]
fn a_folder_with_a_name_is_a_language() {
    let found: Vec<_> = Locale::all_in(&FIXTURES).into_iter().map(|it| (it.code(), it.own_name())).collect();
    assert_eq!(found, [("en", "English"), ("de", "Deutsch"), ("pt-BR", "Português")]);
    assert_eq!(strings("pt-BR").locale.letters(), Language::English);
}

#[test]
fn what_a_language_lacks_is_in_english() {
    let german = strings("de");
    assert_eq!(german.whole(&say("help-search")), "Hilfe durchsuchen Search");
    assert_eq!(german.get(&say("read-rule")), "Read the rule");
    assert!(german.has("read-rule"));
    assert_eq!(german.by_id("opening-amar-opening").unwrap(), "Amar Opening");
    assert_eq!(german.by_id("no-such-message"), None);
}

#[test]
fn a_message_that_refers_to_a_missing_one_is_in_english() {
    let pawn = say("explain-object").with("kind", "pawn").with("square", "e4");
    assert_eq!(strings("de").get(&pawn), "the pawn on e4");
}

#[test]
fn an_english_sentence_has_no_translated_parts() {
    let (german, price) = (strings("de"), say("explain-price").with("kind", "knight"));
    assert_eq!(german.get(&price), "eine Figur");
    let sentence = say("explain-exchange").with("how", "allows").with("line", "Nxa1").nest("second", price);
    assert_eq!(german.get(&sentence), "This loses the exchange: Nxa1 wins a rook for a knight.");
}

#[test]
fn english_keeps_its_own_plurals() {
    // Portuguese counts zero as singular.
    let length = |code| strings(code).by_id_with("open-length", &[("count", Argument::Number(0))]).unwrap();
    assert_eq!(length("pt-BR"), "0 moves");
    assert_eq!(length("de"), "0 Züge");
}
