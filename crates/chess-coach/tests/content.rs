//! Every lesson and help page that ships.

use std::collections::BTreeSet;

use chess_coach::{
    Analyst, Board, Ply,
    help::{self, Block},
    lesson::{self, Goal, Lesson, Role, Term, Vocabulary},
    proof,
    review::Kind,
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
    let faults = |title: &str| {
        let heading = format!(r#"(title: "{title}", summary: "course-rook", picture: "R")"#);
        proof::file(&heading, &mut Analyst::default())
    };
    assert!(faults("course-stage-pieces").is_empty());
    assert_eq!(faults("course-nothing"), ["the title is course-nothing, and English has no such message"]);
    assert!(faults("course-rook-text")[0].ends_with("characters in en, over 28"));
}

#[test]
fn pieces_move_at_once_and_each_stage_ends_with_a_game_against_the_next_opponent() {
    assert!(matches!(lesson::lessons().next().unwrap().exercises[0].exercise.goal, Goal::Collect(_)));
    let finals: Vec<_> = lesson::stages().iter().map(|stage| stage.lessons.last().unwrap()).collect();
    assert!(finals.iter().all(|last| last.role == Role::Final));
    let levels: Vec<_> = finals.iter().map(|last| last.whole_game().map(|level| level.number())).collect();
    assert_eq!(levels, [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(6)]);
    assert!(lesson::lessons().filter(|lesson| lesson.role == Role::MiniGame).count() >= 4);
}

#[test]
fn no_lesson_names_a_thing_before_it_is_taught() {
    assert_eq!(Vocabulary::at(0).untaught_in("Go to e4."), Some(Term::Squares));
    let mut early = Vec::new();
    for (index, lesson) in lesson::lessons().enumerate() {
        let tasks = lesson.exercises.iter().map(|task| &task.text);
        for text in [&lesson.title, &lesson.text].into_iter().chain(tasks) {
            let text = text.get(Locale::ENGLISH);
            early.extend(Vocabulary::at(index).untaught_in(&text).map(|term| (term, text)));
        }
    }
    assert!(early.is_empty(), "{early:#?}");
}

#[test]
fn every_kind_of_mistake_has_a_lesson() {
    for kind in Kind::all() {
        assert!(lesson::lessons().any(|lesson| lesson.id == kind.lesson()), "{kind:?}");
    }
}

/// Saved progress names exercises by id, so an id must never come to mean another exercise.
#[test]
fn ids_are_unique_and_those_of_the_first_release_name_the_same_exercises() {
    let tasks: Vec<_> = lesson::lessons().flat_map(|lesson| &lesson.exercises).collect();
    assert_eq!(tasks.iter().map(|task| task.id()).collect::<BTreeSet<_>>().len(), tasks.len());
    for row in include_str!("fixtures/version-1/exercises.tsv").lines() {
        let [lesson, number, fen, goal] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let task = tasks.iter().find(|task| task.id() == format!("{lesson}-{number}")).expect(row);
        assert_eq!(task.exercise.board, Board::from_fen(fen).unwrap(), "{row}");
        assert_eq!(task.exercise.goal, ron::from_str(goal).unwrap(), "{row}");
    }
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
