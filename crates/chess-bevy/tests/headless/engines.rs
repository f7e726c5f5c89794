//! The player's own UCI engines, sound and faulty.

use std::fs;

use chess_bevy::{
    base::{
        Screen,
        settings::{MoveLimit, Settings},
        text::Strings,
    },
    game::{
        Seek,
        analysis::EditCommand,
        session::{GameCommand, Interruption},
    },
    player::review::{ReviewCommand, Reviewer},
    screens::{
        analysis::Lines,
        engines::{AddEngine, EditEngine, Probe, SetOption, Tuning},
    },
};

use crate::harness::TestApp;

/// The app with the engine "Faulty" added, after 1. e4 against it.
fn playing(fault: &str) -> TestApp {
    let mut app = TestApp::new();
    app.use_real_computer();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/faulty-engine");
    std::os::unix::fs::symlink(script, app.path(fault)).unwrap();
    add(&mut app, fault);
    assert_eq!(app.notice(), "Faulty was added.");
    app.send(GameCommand::Challenge("Faulty".into()));
    app.type_moves("e4");
    app
}

fn add(app: &mut TestApp, name: &str) {
    app.send(AddEngine { path: app.path(name), arguments: format!("\"{}\"", app.path("heard").display()) });
    app.wait_until(|app| !app.get::<Probe>().is_running());
}

fn fault(app: &mut TestApp) -> String {
    app.wait_until(|app| app.session().interruption().is_some());
    let Some(Interruption::EngineFault(cause)) = app.session().interruption() else { panic!("a warning") };
    app.get::<Strings>().whole(cause)
}

#[test]
fn an_engine_plays_and_analyses_and_its_path_is_in_no_save() {
    let mut app = playing("sound");
    app.wait_until(|app| app.moves() == "e4 e5");
    app.settle();
    let save = fs::read_to_string(app.path("data/autosave.ron")).unwrap();
    assert!(save.contains("Faulty") && !save.contains("sound"), "{save}");
    app.set(|settings| settings.analysis.engine = Some("Faulty".into()));
    app.send(GameCommand::Seek(Seek::Back));
    app.send(EditCommand::OpenGame);
    app.wait_until(|app| app.get::<Lines>().found.first().is_some_and(|line| line.score == 31));
}

#[test]
fn a_fault_gives_a_message_and_tura_can_play_on() {
    for (name, message) in
        [("crashes", "Faulty has crashed."), ("cheats", "Faulty made an illegal move. “e1e8”")]
    {
        let mut app = playing(name);
        assert!(fault(&mut app).starts_with(message));
        app.send(GameCommand::Proceed);
        assert!(fault(&mut app).starts_with(message));
        assert_eq!(app.kept_games(), ["e4"]);
        app.confirm(GameCommand::DropOpponent);
        app.wait_until(|app| app.session().line().moves.len() == 2);
        assert_eq!(app.kept_games().len(), 1);
    }
}

#[test]
fn a_missing_engine_is_named_in_a_game_and_on_the_analysis_board() {
    let mut app = playing("crashes");
    fault(&mut app);
    fs::remove_file(app.path("crashes")).unwrap();
    app.send(GameCommand::Proceed);
    assert!(fault(&mut app).starts_with("Faulty could not be started."));
    app.set(|settings| settings.analysis.engine = Some("Faulty".into()));
    app.send(EditCommand::OpenGame);
    app.wait_until(|app| app.get::<Lines>().failure.is_some());

    app.show(Screen::Game);
    app.set(|settings| settings.engines.clear());
    app.send(GameCommand::Proceed);
    assert!(fault(&mut app).starts_with("Faulty is not among your engines."));
}

#[test]
fn what_is_no_engine_is_not_added() {
    let mut app = TestApp::new();
    app.write("notes.txt", "1. e4");
    for name in ["notes.txt", "missing"] {
        add(&mut app, name);
        assert!(app.notice().starts_with(&format!("{name} could not be started.")), "{}", app.notice());
    }
    assert!(app.get::<Settings>().engines.is_empty());
}

#[test]
fn options_and_the_limit_are_kept_and_reach_the_engine() {
    let mut app = playing("sound");
    app.wait_until(|app| app.moves() == "e4 e5");
    app.send(EditEngine("Faulty".into()));
    app.wait_until(|app| app.get::<Tuning>().declared.is_some());
    assert_eq!(app.screen(), Screen::EngineOptions);
    for (name, value) in [("Threads", "2"), ("Threads", "99"), ("Style", "wild"), ("Style", "Very solid")] {
        app.send(SetOption { name: name.into(), value: value.into() });
    }
    app.set(|settings| settings.engines[0].limit = std::num::NonZeroU32::new(300).map(MoveLimit::Nodes));

    let kept = app.launch_again().get::<Settings>().engines.clone();
    assert_eq!(kept, app.get::<Settings>().engines);
    assert_eq!(kept[0].options, [("Threads".into(), "2".into())].into());
    app.show(Screen::Game);
    app.type_moves("Nf3");
    // It has only the one move to play.
    fault(&mut app);
    let heard = fs::read_to_string(app.path("heard")).unwrap();
    assert!(
        heard.contains("setoption name Threads value 2\n") && heard.contains("go nodes 300\n"),
        "{heard}"
    );
}

#[test]
fn tura_makes_the_review_that_the_chosen_engine_cannot() {
    let mut app = playing("crashes");
    fault(&mut app);
    app.set(|settings| settings.analysis.reviewer = Some("Faulty".into()));
    app.send(ReviewCommand::Show);
    app.wait_until(|app| app.get::<Reviewer>().review().is_some());
    app.frame();
    assert!(app.notice().starts_with("Faulty could not make the review"), "{}", app.notice());

    let first = app.get::<Reviewer>().review().cloned().unwrap();
    app.send(ReviewCommand::Again);
    app.wait_until(|app| {
        app.get::<Reviewer>().review().is_some_and(|it| !std::sync::Arc::ptr_eq(it, &first))
    });
}
