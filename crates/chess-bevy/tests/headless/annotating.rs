//! Marks, arrows, details and typed score sheets on the analysis board.

use chess_bevy::{
    base::Screen,
    board::{Ink, Shape, Sketch, Stroke},
    game::{
        Seek,
        analysis::{Details, EditCommand, Field, LineRefused},
    },
};
use chess_core::{Color, GameResult, Record, Square};

use crate::harness::TestApp;

const STUDY: &str = include_str!("../fixtures/app/study.pgn");

impl TestApp {
    fn blank_analysis() -> TestApp {
        let mut app = TestApp::studying("");
        app.send(EditCommand::New);
        app
    }

    fn type_line(&mut self, text: &str) {
        self.send(EditCommand::Typed(text.to_owned()));
    }

    fn draw(&mut self, from: Square, to: Square, ink: Ink) {
        self.send(Stroke::Begin(from, ink));
        self.send(Stroke::End(Some(to)));
        self.frame();
    }

    fn set_details(&mut self, texts: &[(Field, &str)], result: Option<GameResult>) {
        let mut details = Details::of(self.analysis().record());
        for &(field, text) in texts {
            *details.text_mut(field) = text.to_owned();
        }
        details.result = result;
        self.send(EditCommand::Details(Box::new(details.tidied(self.analysis().record()).unwrap())));
    }
}

#[test]
fn a_score_sheet_is_typed_a_move_or_a_stretch_at_a_time() {
    let mut app = TestApp::blank_analysis();
    for text in
        ["{Start}", "1. e4 e5", "Кf3!", "d6?! 3. d4", "+=", "(3. Bc4 Be7) Bg4 {Pin}", "?", "??", "1-0"]
    {
        app.type_line(text);
        assert_eq!(app.notice(), "", "{text}");
    }
    assert_eq!(
        app.movetext(),
        "{ Start } 1. e4 e5 2. Nf3 $1 d6 $6 3. d4 $14 (3. Bc4 Be7) 3... Bg4 $4 { Pin } 1-0"
    );
    assert_eq!(app.analysis().cursor().main_plies, Some(6));
}

#[test]
fn a_line_with_a_slip_adds_nothing_and_names_it() {
    let mut app = TestApp::blank_analysis();
    app.type_line("e4");
    for (text, named) in [
        ("e5 Nf3 Nc5 Bb5", "Nc5"),
        ("e5 hello Nf3", "hello"),
        ("hello", "hello"),
        ("e5 {open", "never closes"),
        ("e5 (c5", "never closes"),
        ("e9", "e9"),
        ("e5 (c4) Nf3", "c4"),
    ] {
        app.type_line(text);
        assert!(app.notice().contains(named), "{text}: {}", app.notice());
        assert_eq!(app.movetext(), "1. e4 *", "{text}");
    }
}

#[test]
fn a_lines_first_number_says_where_it_begins() {
    let mut app = TestApp::blank_analysis();
    for text in ["1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.c3", "3...Nf6", "4. Ng5", "4. d5", "2… d6 3. d4", "3. Bc4"]
    {
        app.type_line(text);
        assert_eq!(app.notice(), "", "{text}");
    }
    let typed = "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4 (3. Bc4)) 3. Bc4 Bc5 (3... Nf6 4. Ng5 d5) 4. c3 *";
    assert_eq!(app.movetext(), typed);
    for (text, named) in [("5. Nf6", "“5.”"), ("4... Nf6 Ng5", "“4...”"), ("2. Nf3 Nc5", "Nc5")] {
        app.type_line(text);
        assert!(app.notice().contains(named), "{text}: {}", app.notice());
        assert_eq!((&*app.movetext(), app.analysis().cursor().path.moves.len()), (typed, 5));
    }
}

#[test]
fn a_refused_line_points_at_its_slip() {
    let mut app = TestApp::blank_analysis();
    for (text, slip) in [("Кf3 Кf6 Кf3 e5", 8..11), ("Qb4!", 0..4), ("1… Qb4", 0..1), ("1. Qb4", 3..6)] {
        app.type_line(text);
        let mut refusals = app.bevy.world_mut().resource_mut::<bevy::prelude::Messages<LineRefused>>();
        assert_eq!(refusals.drain().last().map(|it| it.slip), Some(slip), "{text}");
    }
}

#[test]
fn a_mate_typed_in_a_variation_is_not_the_games_result() {
    let mut app = TestApp::studying("f3 e5 Kf2 d5");
    app.send(EditCommand::Seek(Seek::Ply(2)));
    app.type_line("g4 Qh4#");
    assert_eq!(app.movetext(), "1. f3 e5 2. Kf2 (2. g4 Qh4#) 2... d5 *");
    assert!(app.analysis().is_of_the_game());
}

#[test]
fn a_study_opens_on_the_analysis_board_and_its_arrows_are_drawn_changed_and_saved() {
    let mut app = TestApp::new();
    app.set(|settings| settings.analysis.is_paused = true);
    app.open(&app.write("study.pgn", STUDY));
    app.frame();
    assert_eq!(app.screen(), Screen::Analysis);
    app.send(EditCommand::Seek(Seek::Ply(6)));
    app.click("a5");
    let shape = |from, to, ink| Shape { from, to, ink };
    assert_eq!(
        app.get::<Sketch>().shapes,
        [
            shape(Square::G4, Square::G4, Ink::Red),
            shape(Square::D4, Square::E5, Ink::Green),
            shape(Square::G4, Square::F3, Ink::Red)
        ]
    );
    app.draw(Square::D4, Square::E5, Ink::Green);
    app.draw(Square::D1, Square::D1, Ink::Yellow);
    app.comment("Pinned?");
    assert!(app.movetext().contains("{ [%csl Rg4,Yd1] [%cal Rg4f3] Pinned? }"), "{}", app.movetext());
    app.send(EditCommand::Erase);
    assert!(app.movetext().contains("$6 { Pinned? }") && app.get::<Sketch>().shapes.is_empty());
    (0..4).for_each(|_| app.send(EditCommand::Undo));
    assert_eq!(app.analysis().record().to_pgn(), Record::parse(STUDY).unwrap().to_pgn());
}

#[test]
fn a_move_has_one_mark_of_each_kind() {
    let mut app = TestApp::blank_analysis();
    app.send(EditCommand::Mark(1));
    assert!(!app.analysis().can_undo(), "the start is no move");
    app.type_line("e4");
    [16, 1, 36, 5, 14, 146, 36].into_iter().for_each(|mark| app.send(EditCommand::Mark(mark)));
    assert_eq!(app.movetext(), "1. e4 $5 $14 $146 *");
}

#[test]
fn a_branch_is_chosen_copied_and_made_the_main_line() {
    let mut app = TestApp::blank_analysis();
    app.type_line("e4 e5 (c5 Nf3 (c3! {Alapin} d5)) (e6)");
    app.send(EditCommand::Seek(Seek::Ply(1)));
    for is_next in [false, false] {
        app.send(EditCommand::Branch { is_next });
    }
    app.send(EditCommand::Seek(Seek::Forward));
    app.send(EditCommand::Branch { is_next: true });
    app.send(EditCommand::Seek(Seek::Forward));
    assert!(app.analysis().line_shown().to_pgn().ends_with("1. e4 c5 2. c3 $1 { Alapin } 2... d5 *\n"));
    app.send(EditCommand::MakeMain);
    assert_eq!(app.movetext(), "1. e4 c5 (1... e5) (1... e6) 2. c3 $1 { Alapin } (2. Nf3) 2... d5 *");
}

#[test]
fn an_engines_line_is_added_only_to_its_own_position() {
    let mut app = TestApp::blank_analysis();
    app.type_line("e4");
    let start = *app.analysis().record().start();
    let moves = Record::parse("1. d4 d5").unwrap().main_line().map(|node| node.mv()).collect();
    let add = EditCommand::AddLine { from: start.hash_key(), moves, comment: "+0.2".into() };
    app.send(add.clone());
    assert_eq!(app.movetext(), "1. e4 *");
    app.send(EditCommand::Seek(Seek::Start));
    app.send(add);
    assert_eq!(app.movetext(), "1. e4 (1. d4 d5 { +0.2 }) *");
}

#[test]
fn details_entered_first_outlast_the_moves_unless_a_mate_denies_the_result() {
    let mut app = TestApp::blank_analysis();
    let texts = [(Field::Title, "Why?"), (Field::White, " Ада "), (Field::Date, "4.3.2026")];
    app.set_details(&texts, Some(GameResult::Win(Color::White)));
    assert_eq!(app.kept_games(), [""], "a name is worth keeping");
    app.type_line("f3 e5 g4");
    let record = app.launch_again().analysis().record().clone();
    assert_eq!(
        ["ChapterName", "White", "Date"].map(|tag| record.tag(tag).unwrap()),
        ["Why?", "Ада", "2026.03.04"]
    );
    assert_eq!(record.result(), Some(GameResult::Win(Color::White)));
    app.type_line("Qh4#");
    assert_eq!(app.analysis().record().result(), None);
}

#[test]
fn dates_and_ratings_are_read_as_people_write_them() {
    let record = Record::parse("[Date \"spring\"]\n\n1. e4 *").unwrap();
    let tidied = |field, text: &str| {
        let mut details = Details::of(&record);
        *details.text_mut(field) = text.to_owned();
        details.tidied(&record).ok().map(|mut it| it.text_mut(field).clone())
    };
    for (text, written) in [
        ("2026-11-14", "2026.11.14"),
        ("14/11/2026", "2026.11.14"),
        ("11.2026", "2026.11.??"),
        ("1851.??.??", "1851.??.??"),
        ("spring", "spring"),
    ] {
        assert_eq!(tidied(Field::Date, text).as_deref(), Some(written));
    }
    for text in ["30.02.2026", "14.11.26", "11/14/2026", "autumn", "2026.1.1.1", "."] {
        assert_eq!(tidied(Field::Date, text), None, "{text}");
    }
    assert_eq!(
        ["1700", "17000", "0", "strong"].map(|it| tidied(Field::BlackRating, it).is_some()),
        [true, false, false, false]
    );
}

#[test]
fn a_pasted_game_is_kept_on_request_and_only_a_new_result_makes_a_copy() {
    let mut app = TestApp::new();
    app.set(|settings| settings.analysis.is_paused = true);
    app.paste("1. e4 e5 1-0");
    app.send(EditCommand::OpenGame);
    app.send(EditCommand::Keep);
    assert_eq!(app.kept_games(), ["e4 e5"]);
    app.set_details(&[(Field::Black, "Bo")], Some(GameResult::Win(Color::White)));
    assert_eq!((app.kept_games().len(), app.session().record().tag("Black")), (1, Some("Bo")));
    app.set_details(&[], Some(GameResult::Draw));
    assert_eq!((app.kept_games().len(), app.analysis().is_of_the_game()), (2, false));
}
