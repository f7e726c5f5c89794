//! Finding a language.

use chess_core::Language;
use chess_text::Locale;

#[test]
fn the_folders_give_each_language_its_place_name_and_letters() {
    let first = Locale::all().take(3).map(|it| (it.code(), it.own_name(), it.letters()));
    assert_eq!(
        first.collect::<Vec<_>>(),
        [
            ("en", "English", Language::English),
            ("uk", "Українська", Language::Ukrainian),
            ("ru", "Русский", Language::Russian),
        ]
    );
    assert_eq!(Locale::from_code("en"), Some(Locale::ENGLISH));
    assert_eq!(Locale::default(), Locale::ENGLISH);
}

#[test]
fn an_unknown_code_is_answered_with_the_known_ones() {
    let error = "xx".parse::<Locale>().unwrap_err().to_string();
    assert!(error.starts_with("there is no language `xx`; the languages are en, uk, ru"), "{error}");
}

#[test]
fn the_first_known_tag_of_the_system_wins() {
    assert_eq!(Locale::first_known(["xx-DE", "uk_UA.UTF-8", "ru"]).code(), "uk");
    assert_eq!(Locale::first_known(["RU@euro"]).code(), "ru");
    assert_eq!(Locale::first_known(["rup", "C", ""]), Locale::ENGLISH);
}
