//! The analysis board and the review.

use chess_bevy::{
    Screen,
    analysis::{Lines, ReviewCommand, Reviewer},
    board::Stage,
    desk::{DeskCommand, Standing},
    records::Records,
    session::{Aids, GameCommand, Seek, Study},
    storage::{FileCommand, Format},
    terms::Within,
    training::Training,
};
use chess_core::Record;

use crate::table::Table;

const SCHOLAR: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

impl Table {
    pub fn study(&mut self, command: Study) {
        self.send(GameCommand::Study(command));
    }

    fn movetext(&self) -> String {
        self.session().record().to_pgn().split("\n\n").last().unwrap().trim().replace('\n', " ")
    }

    fn studying(moves: &str) -> Table {
        let mut table = Table::after(moves);
        table.set(|settings| settings.analysis.is_paused = true);
        table.study(Study::Open);
        table
    }
}

#[test]
fn variations_and_comments_are_added_promoted_deleted_and_saved_in_both_formats() {
    let mut table = Table::studying("");
    table.send(GameCommand::StartAnalysis);
    table.click("e2 e4 e7 e5");
    table.send(GameCommand::Seek(Seek::Back));
    table.type_moves("c5 Nf3");
    table.study(Study::Comment("Відкрита".into()));
    assert_eq!(table.movetext(), "1. e4 e5 (1... c5 2. Nf3 { Відкрита }) *");
    table.study(Study::Promote);
    assert_eq!(table.movetext(), "1. e4 c5 (1... e5) 2. Nf3 { Відкрита } *");
    for (name, format) in [("a.ron", Format::Save), ("a.pgn", Format::Pgn)] {
        table.file(FileCommand::Write(table.path(name), format));
        assert_eq!(
            Record::parse(std::fs::read(table.path(name)).unwrap()).unwrap().to_pgn(),
            table.session().record().to_pgn()
        );
    }
    table.send(GameCommand::Seek(Seek::Back));
    table.study(Study::Delete);
    assert_eq!(table.movetext(), "1. e4 e5 *");
    table.click("e7 e5");
    assert_eq!(table.movetext(), "1. e4 e5 *", "a known move is followed");
    let again = table.launch_again();
    assert_eq!((again.session().screen(), again.movetext()), (Screen::Analysis, table.movetext()));
}

#[test]
fn a_games_own_moves_are_changed_only_in_a_copy() {
    let mut table = Table::studying(SCHOLAR);
    table.send(GameCommand::Seek(Seek::Ply(5)));
    table.type_moves("g6");
    assert_eq!(table.kept_games(), [SCHOLAR]);
    table.study(Study::Promote);
    assert!(table.notice().starts_with("This is now a copy"));
    assert_eq!(table.kept_games(), [SCHOLAR, "e4 e5 Bc4 Nc6 Qh5 g6"]);
    assert!(table.get::<Records>().results.is_empty() && table.session().record().result().is_none());
}

#[test]
fn analysing_an_unfinished_game_counts_as_a_hint() {
    assert_eq!(Aids::of(Table::studying("e4").session().record()).hints, 1);
    assert_eq!(Aids::of(Table::studying(SCHOLAR).session().record()).hints, 0);
}

#[test]
fn the_engine_shows_its_lines_stays_paused_and_stops_when_the_screen_is_left() {
    let mut table = Table::studying("e4");
    table.type_moves("e5");
    table.show(Screen::Help);
    table.show(Screen::Analysis);
    assert!(!table.get::<Lines>().is_running());
    table
        .set(|settings| (settings.analysis.is_paused, settings.analysis.lines) = (false, Within::clamped(5)));
    table.wait_until(|table| table.get::<Lines>().found.len() == 5);
    assert_eq!(table.get::<Stage>().shapes.len(), 5);
    table.show(Screen::Menu);
    assert!(!table.get::<Lines>().is_running());
}

#[test]
fn a_review_is_kept_explained_tried_again_and_turned_into_puzzles() {
    let mut table = Table::after(SCHOLAR);
    table.send(ReviewCommand::Show);
    table.send(ReviewCommand::Cancel);
    assert_eq!(table.get::<Reviewer>().progress(), None);
    table.send(ReviewCommand::Show);
    table.wait_until(|table| table.get::<Reviewer>().review().is_some());
    table.send(GameCommand::Seek(Seek::Back));
    assert_eq!(table.get::<Stage>().shapes.len(), 2, "the mate and the better move");

    let line = table.get::<Reviewer>().mistakes()[0].better.line.clone();
    table.study(Study::Preview {
        revision: table.session().revision(),
        from: 5,
        line: line.clone(),
        shown: 1,
    });
    table.send(GameCommand::Seek(Seek::Forward));
    assert_eq!(table.session().cursor().course.moves[5..], line[..2]);
    assert_eq!(table.movetext(), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");

    table.send(ReviewCommand::Retry(0));
    for (squares, is_good) in [("g8 f6", false), ("a7 a6", false), ("g7 g6", true), ("d8 e7", true)] {
        table.send(DeskCommand::Restart);
        table.click(squares);
        assert_eq!(*table.wait_for_desk().standing() == Standing::Solved, is_good, "{squares}");
    }
    table.send(ReviewCommand::Retry(1));
    assert_eq!(*table.get::<Screen>(), Screen::Analysis);
    let again = table.launch_again();
    assert_eq!((again.get::<Reviewer>().mistakes().len(), again.get::<Training>().history.own()), (1, 1));
}

#[test]
fn a_review_of_version_1_opens() {
    let mut table = Table::new();
    table.open(&table.write("reviewed.ron", include_str!("../fixtures/review-version-1.ron")));
    assert_eq!(table.get::<Reviewer>().mistakes().len(), 2);
}
