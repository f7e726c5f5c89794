//! The worksheet's sources, and the positions that are kept for it.

use std::fs;

use chess_bevy::{
    base::{Screen, storage::Stored},
    game::{Seek, analysis::EditCommand},
    player::worksheet::{ChosenPositions, Sheet, SheetCommand, Source},
};
use chess_print::Problem;

use crate::harness::TestApp;

fn problems(app: &mut TestApp, source: Source) -> Vec<Problem> {
    app.send(SheetCommand::Open(source));
    app.frame();
    app.wait_until(|app| app.get::<Sheet>().is_ready());
    assert_eq!(app.screen(), Screen::Worksheet);
    app.get::<Sheet>().problems().to_vec()
}

#[test]
fn a_chosen_position_has_the_moves_that_follow_as_its_answer_and_is_kept() {
    let mut app = TestApp::after("e4 e5 Nf3");
    app.send(EditCommand::OpenGame);
    app.send(EditCommand::Seek(Seek::Ply(1)));
    app.send(SheetCommand::AddShown);
    app.send(SheetCommand::AddShown);
    let mut chosen = app.get::<Stored<ChosenPositions>>().positions[0].clone();
    chosen.caption = "The open game".into();
    app.send(SheetCommand::Replace(0, Some(Box::new(chosen))));

    let mut later = app.launch_again();
    let [problem] = &problems(&mut later, Source::Positions)[..] else { panic!("one position") };
    assert_eq!(
        (&*problem.caption, &*problem.solution.replace('\u{a0}', " ")),
        ("The open game", "1... e5 2. Nf3")
    );
    later.send(SheetCommand::Write(later.path("sheet.pdf")));
    later.wait_until(|app| app.notice().starts_with("sheet.pdf is saved."));
    assert!(fs::read(later.path("sheet.pdf")).unwrap().starts_with(b"%PDF"));
    later.send(SheetCommand::Write(later.path("no-folder/sheet.pdf")));
    later.wait_until(|app| app.notice().starts_with("“sheet.pdf” was not saved."));
}

#[test]
fn version_1_of_the_chosen_positions_opens() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("worksheet.ron"), include_str!("../fixtures/worksheet-version-1.ron"))
        .unwrap();
    let problem = problems(&mut TestApp::with_data(folder.path()), Source::Positions).remove(0);
    assert_eq!((&*problem.caption, problem.diagram.shapes.len()), ("Мат у один хід", 2));
    assert!(problem.solution.ends_with("Rd8#"));
}

#[test]
fn a_theme_gives_six_different_puzzles_and_a_new_player_has_no_mistakes() {
    let mut app = TestApp::new();
    let puzzles = problems(&mut app, Source::Puzzles);
    assert_eq!(puzzles.len(), 6);
    for (index, problem) in puzzles.iter().enumerate() {
        assert!(problem.solution.ends_with('#') && !puzzles[..index].contains(problem), "{problem:?}");
    }
    assert!(problems(&mut app, Source::Mistakes).is_empty());
}
