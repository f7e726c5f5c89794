//! Every lesson and help page that ships.

use std::collections::BTreeSet;

use chess_coach::{
    Analyst, Board, Ply,
    help::{self, Block},
    lesson::{self, Lesson},
    proof,
};
use chess_core::Square;
use chess_text::Locale;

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
fn the_help_shows_each_diagram_once() {
    let name = |block: &Block| if let Block::Diagram { name, .. } = block { Some(*name) } else { None };
    let blocks = help::sections(Locale::ENGLISH).flat_map(|(_, section)| &section.blocks);
    let mut shown: Vec<_> = blocks.filter_map(name).collect();
    shown.sort_unstable();
    assert_eq!(shown, help::examples().keys().collect::<Vec<_>>());
}

#[test]
fn the_proof_names_a_text_that_is_missing_or_too_long() {
    let faults = |title| proof::file(title, &mut Analyst::default());
    assert!(faults("\"course-chapter-pieces\"").is_empty());
    assert_eq!(
        faults("\"course-nothing\""),
        ["the title is course-nothing, and English has no such message"]
    );
    assert!(faults("\"course-rook-text\"")[0].ends_with("characters in en, over 28"));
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
    for (code, query, diagram) in [
        ("en", "FORKS", "fork"),
        ("en", "en passant", "en-passant"),
        ("en", "explain en passant", "en-passant"),
        ("uk", "на проході", "en-passant"),
        ("uk", "цугцвангу", "zugzwang"),
        ("ru", "вилку", "fork"),
        ("ru", "пат", "stalemate"),
    ] {
        let first = help::search(code.parse().unwrap(), query).first().map(|hit| hit.place);
        assert_eq!(first, help::place_of(diagram), "{query}");
    }
    assert!(help::search(Locale::ENGLISH, "fork xylophone zeppelin").is_empty());
    assert!(help::search(Locale::ENGLISH, " ?").is_empty());
}
