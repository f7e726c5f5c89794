//! Help and lessons in the languages that ship, and in one that has only begun.

use chess_coach::{help, lesson};
use chess_text::Locale;
use include_dir::{Dir, include_dir};

fn german() -> Locale {
    static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../chess-text/tests/fixtures/locales");
    Locale::all_in(&FIXTURES).into_iter().find(|locale| locale.code() == "de").unwrap()
}

fn titles(locale: Locale) -> Vec<&'static str> {
    help::pages(locale).iter().map(|page| page.title).collect()
}

/// The titles in a language's own files.
fn written_titles(locale: Locale) -> Vec<&'static str> {
    let pages = locale.files("md").into_iter().filter(|(path, _)| path.starts_with("help"));
    pages.map(|(_, text)| text.lines().next().unwrap().trim_start_matches("# ")).collect()
}

#[test]
fn english_ukrainian_and_russian_show_every_page_in_their_own_words() {
    for locale in ["en", "uk", "ru"].map(|code| Locale::from_code(code).unwrap()) {
        let (mut shown, mut written) = (titles(locale), written_titles(locale));
        shown.sort_unstable();
        written.sort_unstable();
        assert_eq!(shown, written, "a page is missing, or differs from English");
    }
}

#[test]
fn a_page_that_is_missing_or_out_of_date_is_shown_in_english() {
    let german = german();
    assert_eq!(written_titles(german), ["Das Brett", "Spielerstatistik"]);
    let (shown, english) = (titles(german), titles(Locale::ENGLISH));
    let translated: Vec<_> = shown.into_iter().filter(|title| !english.contains(title)).collect();
    assert_eq!(translated, ["Spielerstatistik"]);

    let places = |locale| help::sections(locale).map(|(place, _)| place).collect::<Vec<_>>();
    assert_eq!(places(german), places(Locale::ENGLISH));
    assert_eq!(help::search(german, "Wertung").len(), 1);
    assert_eq!(help::search(german, "fork").first().map(|hit| hit.place), help::place_of("fork"));
}

#[test]
fn a_lesson_has_english_for_each_text_that_is_not_translated() {
    let german = german();
    let rook = lesson::lessons().find(|lesson| lesson.id == "rook").unwrap();
    assert_eq!(rook.title.get(german), "Der Turm");
    assert_eq!(rook.exercises[1].text.get(german), "Sammle die Sterne ein.");
    for text in [&rook.text, &rook.exercises[0].text] {
        assert_eq!(text.get(german), text.get(Locale::ENGLISH));
        assert!(text.get(german).ends_with('.'));
    }
}
