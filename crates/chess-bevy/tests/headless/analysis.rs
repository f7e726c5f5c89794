//! The analysis board and the review.

use chess_bevy::{
    base::{Screen, storage::Stored},
    board::{
        BoardView,
        exercise::{ExerciseCommand, ExerciseState},
    },
    game::{Seek, analysis::EditCommand, files::FileCommand},
    player::{
        puzzles::PuzzleHistory,
        review::{ReviewCommand, Reviewer},
    },
    screens::analysis::Lines,
};
use chess_core::Record;
use chess_store::{
    Bounded,
    games::{Format, GameDetails},
    results::Results,
};

use crate::harness::TestApp;

const SCHOLAR: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

impl TestApp {
    /// Sets the comment on the move that the analysis board shows.
    pub fn comment(&mut self, words: &str) {
        self.send(EditCommand::Comment(self.analysis().cursor().node, words.to_owned()));
    }

    pub fn movetext(&self) -> String {
        self.analysis().record().to_pgn().split("\n\n").last().unwrap().trim().replace('\n', " ")
    }

    pub fn studying(moves: &str) -> TestApp {
        let mut app = TestApp::after(moves);
        app.set(|settings| settings.analysis.is_paused = true);
        app.send(EditCommand::OpenGame);
        app
    }
}

#[test]
fn variations_and_comments_are_added_promoted_deleted_and_saved_in_both_formats() {
    let mut app = TestApp::studying("");
    app.send(EditCommand::New);
    app.click("e2 e4 e7 e5");
    app.send(EditCommand::Seek(Seek::Back));
    app.type_moves("c5 Nf3");
    app.comment("Відкрита");
    assert_eq!(app.movetext(), "1. e4 e5 (1... c5 2. Nf3 { Відкрита }) *");
    app.send(EditCommand::Promote);
    assert_eq!(app.movetext(), "1. e4 c5 (1... e5) 2. Nf3 { Відкрита } *");
    for (name, format) in [("a.ron", Format::Save), ("a.pgn", Format::Pgn)] {
        app.file(FileCommand::Write(app.path(name), format));
        assert_eq!(
            Record::parse(std::fs::read(app.path(name)).unwrap()).unwrap().to_pgn(),
            app.analysis().record().to_pgn()
        );
    }
    app.send(EditCommand::Seek(Seek::Back));
    app.send(EditCommand::Delete);
    assert_eq!(app.movetext(), "1. e4 e5 *");
    app.click("e7 e5");
    assert_eq!(app.movetext(), "1. e4 e5 *", "a known move is followed");
    let again = app.launch_again();
    assert_eq!((again.analysis().own_id().is_some(), again.movetext()), (true, app.movetext()));
}

#[test]
fn a_games_own_moves_are_changed_only_in_a_copy() {
    let mut app = TestApp::studying(SCHOLAR);
    app.send(EditCommand::Seek(Seek::Ply(5)));
    app.type_moves("g6");
    assert_eq!(app.kept_games(), [SCHOLAR]);
    app.send(EditCommand::Promote);
    assert!(app.notice().starts_with("This is now a copy"));
    assert_eq!(app.kept_games(), [SCHOLAR, "e4 e5 Bc4 Nc6 Qh5 g6"]);
    assert!(app.get::<Stored<Results>>().entries.is_empty() && app.analysis().record().result().is_none());
}

#[test]
fn analysing_an_unfinished_game_counts_as_a_hint() {
    assert_eq!(GameDetails::of(TestApp::studying("e4").session().record()).aids.hints, 1);
    assert_eq!(GameDetails::of(TestApp::studying(SCHOLAR).session().record()).aids.hints, 0);
}

#[test]
fn the_engine_shows_its_lines_stays_paused_and_stops_when_the_screen_is_left() {
    let mut app = TestApp::studying("e4");
    app.type_moves("e5");
    app.show(Screen::Help);
    app.show(Screen::Analysis);
    assert!(!app.get::<Lines>().is_running());
    app.set(|settings| (settings.analysis.is_paused, settings.analysis.lines) = (false, Bounded::clamped(5)));
    app.wait_until(|app| app.get::<Lines>().found.len() == 5);
    assert_eq!(app.get::<BoardView>().shapes.len(), 5);
    app.show(Screen::Menu);
    assert!(!app.get::<Lines>().is_running());
}

#[test]
fn a_review_is_kept_explained_tried_again_and_turned_into_puzzles() {
    let mut app = TestApp::after(SCHOLAR);
    app.send(ReviewCommand::Show);
    app.send(ReviewCommand::Cancel);
    assert_eq!(app.get::<Reviewer>().progress(), None);
    app.send(ReviewCommand::Show);
    app.wait_until(|app| app.get::<Reviewer>().review().is_some());
    app.send(EditCommand::Seek(Seek::Back));
    assert_eq!(app.get::<BoardView>().shapes.len(), 3, "the mate, its square and the better move");

    let line = app.get::<Reviewer>().mistakes()[0].better.line.clone();
    app.send(EditCommand::Preview {
        main_line: app.analysis().main_line_revision(),
        from: 5,
        line: line.clone(),
        shown: 1,
    });
    app.send(EditCommand::Seek(Seek::Forward));
    assert_eq!(app.analysis().cursor().path.moves[5..], line[..2]);
    assert_eq!(app.movetext(), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");

    app.send(ReviewCommand::Retry(0));
    for (squares, is_good) in [("g8 f6", false), ("a7 a6", false), ("g7 g6", true), ("d8 e7", true)] {
        app.send(ExerciseCommand::Restart);
        app.click(squares);
        assert_eq!(*app.wait_for_exercise().state() == ExerciseState::Solved, is_good, "{squares}");
    }
    app.send(ReviewCommand::Retry(1));
    assert_eq!(app.screen(), Screen::Analysis);
    let mut again = app.launch_again();
    again.send(EditCommand::OpenGame);
    again.settle();
    assert_eq!(
        (again.get::<Reviewer>().mistakes().len(), again.get::<Stored<PuzzleHistory>>().own()),
        (1, 1)
    );
}

#[test]
fn a_review_of_version_1_opens() {
    let mut app = TestApp::new();
    app.open(&app.write("reviewed.ron", include_str!("../fixtures/review-version-1.ron")));
    app.send(EditCommand::OpenGame);
    app.settle();
    assert_eq!(app.get::<Reviewer>().mistakes().len(), 2);
}
