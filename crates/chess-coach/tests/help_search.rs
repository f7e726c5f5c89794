//! The help's contents, and its search as a beginner uses it.

use chess_coach::help::{self, Group, SearchWords};
use chess_text::Locale;

const LANGUAGES: [&str; 3] = ["en", "uk", "ru"];

fn locale(code: &str) -> Locale {
    Locale::from_code(code).unwrap()
}

/// How many questions of a language put a right page first, and how many there are. Prints the others.
fn measure(questions: &str, code: &str) -> (usize, usize) {
    let rows = questions.lines().map(|line| line.split(" | ").collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0] == code).collect();
    let is_right = |row: &&Vec<&str>| {
        let hits = help::search(locale(code), row[2]);
        let first =
            hits.first().map(|hit| (help::pages(locale(code))[hit.place.page].name, hit.section.title));
        let is_right = first.is_some_and(|(name, _)| row[1].split(' ').any(|page| page == name));
        if !is_right {
            println!("{}: {first:?}", row[2]);
        }
        is_right
    };
    let right = rows.iter().filter(is_right).count();
    println!("{code}: {right} of {}", rows.len());
    (right, rows.len())
}

#[test]
fn nine_questions_in_ten_put_the_right_page_first() {
    let results = LANGUAGES.map(|code| measure(include_str!("fixtures/help-questions/tuned.txt"), code));
    assert!(results.iter().all(|&(right, all)| all >= 40 && 10 * right >= 9 * all), "{results:?}");
}

#[test]
fn a_question_leads_to_the_section_and_the_sentence_that_answer_it() {
    let mut wrong = Vec::new();
    for (code, query, title, words) in [
        ("uk", "що таке мат", "Мат", "це мат."),
        ("uk", "що таке шах", "Шах", "Напад на короля називають шахом."),
        ("uk", "як виграти", "Перемога", "мат"),
        ("uk", "як ходити конем", "Кінь", "два поля"),
        ("uk", "дошка", "Шахівниця", ""),
        ("uk", "ракіровка", "Рокіровка", "Рокіровка"),
        ("uk", "пішка", "Пішак", "Пішак"),
        ("uk", "відмінити хід", "Під час партії", "скасовує хід"),
        ("uk", "звук", "Звук", "Звук"),
        ("uk", "що таке спринт", "Задачі", ""),
        ("uk", "як отримати три зірки", "Навчання", "зірок"),
        ("ru", "цугцв", "Цугцванг", ""),
        ("en", "stalemtae", "Stalemate", "it is stalemate."),
        ("en", "ctrl q", "Keys", "Ctrl+Q: Quit"),
        ("en", "Sicilian answers", "Sicilian Defence", "Black answers 1. e4 with 1… c5 and"),
        ("en", "what is a tempo", "Tempo", "move"),
    ] {
        let first = help::search(locale(code), query).first().map(|hit| (hit.section.title, hit.sentence));
        if !first.is_some_and(|(found, sentence)| found == title && sentence.contains(words)) {
            wrong.push((query, first));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn asking_how_a_piece_moves_leads_to_that_piece() {
    for (code, question, pieces) in [
        ("en", "how does the _ move", "king queen rook bishop knight pawn"),
        ("uk", "як ходить _", "король ферзь тура слон кінь пішак"),
        ("ru", "как ходит _", "король ферзь ладья слон конь пешка"),
    ] {
        for piece in pieces.split(' ') {
            let title = help::search(locale(code), &question.replace('_', piece))[0].section.title;
            assert_eq!(title.to_lowercase().trim_start_matches("the "), piece);
        }
    }
}

#[test]
fn every_topic_belongs_to_a_section() {
    for locale in Locale::all() {
        for title in SearchWords::of(locale).topics.keys() {
            let exists = help::sections(locale).any(|(_, section)| section.title == title);
            assert!(exists, "{}/help/search.ron: no section is called {title}", locale.code());
        }
    }
}

#[test]
fn the_contents_begin_with_how_to_play_and_keep_each_group_together() {
    let pages = help::pages(Locale::ENGLISH);
    assert_eq!(pages[0].title, "How to play");
    let mut groups: Vec<_> = pages.iter().map(|page| page.group).collect();
    groups.dedup();
    assert_eq!(groups, [Group::FirstSteps, Group::Program, Group::Skill, Group::Reference]);
}

/// A measurement: nothing may be tuned on these.
#[test]
#[ignore = "prints a figure for docs/measurements.md"]
fn unseen_questions() {
    for code in LANGUAGES {
        assert_eq!(measure(include_str!("fixtures/help-questions/unseen.txt"), code).1, 40);
    }
}
