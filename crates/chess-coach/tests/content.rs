//! Every lesson and help page that ships.

use std::collections::BTreeSet;

use chess_coach::{
    Analyst, Board, Ply,
    help::{self, Block},
    lesson::{self, Lesson},
    proof,
};
use chess_core::{Language, Square};

const LANGUAGES: [Language; 3] = [Language::English, Language::Ukrainian, Language::Russian];

fn prove(lessons: impl Iterator<Item = &'static Lesson>) {
    let mut analyst = Analyst::default();
    let named = |lesson| (lesson, proof::lesson(lesson, &mut analyst));
    let faulty = lessons.map(named).filter(|(_, faults)| !faults.is_empty());
    let faults: Vec<_> = faulty.map(|(lesson, faults)| (&lesson.id, faults)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

// Two halves, so that two cores share the work.
#[test]
fn the_odd_lessons_can_be_finished() {
    prove(lesson::lessons().step_by(2));
}

#[test]
fn the_even_lessons_can_be_finished() {
    prove(lesson::lessons().skip(1).step_by(2));
}

#[test]
fn every_diagram_shows_what_it_claims() {
    let faults = proof::examples(help::examples(), &mut Analyst::default());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_course_has_forty_lessons_with_ids_of_their_own_and_links_that_lead_somewhere() {
    let ids: BTreeSet<_> = lesson::lessons().map(|lesson| &lesson.id).collect();
    assert!(ids.len() >= 40 && ids.len() == lesson::lessons().count());
    for name in lesson::lessons().filter_map(|lesson| lesson.help.as_ref()) {
        assert!(help::place_of(name).is_some(), "no page shows {name}");
    }
}

#[test]
fn every_language_shows_each_diagram_once_and_in_the_same_place() {
    let outline = |language| {
        let diagrams = |section: &help::Section| {
            let name =
                |block: &Block| if let Block::Diagram { name, .. } = block { Some(*name) } else { None };
            section.blocks.iter().filter_map(name).collect::<Vec<_>>()
        };
        help::sections(language).map(|(place, section)| (place, diagrams(section))).collect::<Vec<_>>()
    };
    let english = outline(Language::English);
    for language in LANGUAGES {
        assert_eq!(outline(language), english, "{language:?}");
    }
    let mut shown: Vec<_> = english.into_iter().flat_map(|(_, names)| names).collect();
    shown.sort_unstable();
    assert_eq!(shown, help::examples().keys().collect::<Vec<_>>());
}

#[test]
fn every_refusal_links_to_a_rule() {
    let mut rules = BTreeSet::new();
    let promoting = Board::from_fen("4k3/P7/8/8/8/8/8/4K3 w").unwrap();
    let boards = help::examples().values().flat_map(|example| &example.frames).map(|frame| &frame.board);
    for board in boards.chain([&promoting]) {
        let plies =
            Square::all().flat_map(|from| Square::all().map(move |to| Ply { from, to, promotion: None }));
        rules.extend(plies.filter_map(|ply| board.play(ply).err()).map(|refusal| help::rule_of(&refusal)));
    }
    assert_eq!(rules.len(), 17, "{rules:?}");
    assert!(rules.iter().all(|rule| help::place_of(rule).is_some()), "{rules:?}");
}

#[test]
fn search_finds_a_rule_by_any_form_of_its_name() {
    for (language, query, diagram) in [
        (Language::English, "FORKS", "fork"),
        (Language::English, "en passant", "en-passant"),
        (Language::English, "explain en passant", "en-passant"),
        (Language::Ukrainian, "на проході", "en-passant"),
        (Language::Ukrainian, "цугцвангу", "zugzwang"),
        (Language::Russian, "вилку", "fork"),
        (Language::Russian, "пат", "stalemate"),
    ] {
        let first = help::search(language, query).first().map(|&(place, _)| place);
        assert_eq!(first, help::place_of(diagram), "{query}");
    }
    assert!(help::search(Language::English, "fork xylophone").is_empty());
    assert!(help::search(Language::English, " ?").is_empty());
}
