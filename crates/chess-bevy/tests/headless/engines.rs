//! The player's own UCI engines, sound and faulty.

use std::fs;

use chess_bevy::{
    analysis::Lines,
    engines::{AddEngine, Probe},
    session::{GameCommand, Interruption, Study},
    settings::Settings,
    text::Strings,
};

use crate::table::Table;

/// The app with the engine "Faulty" added, after 1. e4 against it.
fn playing(fault: &str) -> Table {
    let mut table = Table::new();
    table.use_real_computer();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/faulty-engine");
    std::os::unix::fs::symlink(script, table.path(fault)).unwrap();
    add(&mut table, fault);
    assert_eq!(table.notice(), "Faulty was added.");
    table.send(GameCommand::Challenge("Faulty".into()));
    table.type_moves("e4");
    table
}

fn add(table: &mut Table, name: &str) {
    table.send(AddEngine(table.path(name)));
    table.wait_until(|table| !table.get::<Probe>().is_running());
}

fn fault(table: &mut Table) -> String {
    table.wait_until(|table| table.session().interruption().is_some());
    let Some(Interruption::EngineFault(cause)) = table.session().interruption() else { panic!("a warning") };
    table.get::<Strings>().whole(cause)
}

#[test]
fn an_engine_plays_and_analyses_and_its_path_is_in_no_save() {
    let mut table = playing("sound");
    table.wait_until(|table| table.moves() == "e4 e5");
    table.settle();
    let save = fs::read_to_string(table.path("data/autosave.ron")).unwrap();
    assert!(save.contains("Faulty") && !save.contains("sound"), "{save}");
    table.set(|settings| settings.analysis.engine = Some("Faulty".into()));
    table.send(GameCommand::Seek(chess_bevy::session::Seek::Back));
    table.study(Study::Open);
    table.wait_until(|table| table.get::<Lines>().found.first().is_some_and(|line| line.score == 31));
}

#[test]
fn a_fault_gives_a_message_and_tura_can_play_on() {
    for (name, message) in
        [("crashes", "Faulty has crashed."), ("cheats", "Faulty made an illegal move. “e1e8”")]
    {
        let mut table = playing(name);
        assert!(fault(&mut table).starts_with(message));
        table.send(GameCommand::Proceed);
        assert!(fault(&mut table).starts_with(message));
        assert_eq!(table.kept_games(), ["e4"]);
        table.send(GameCommand::DropOpponent);
        table.wait_until(|table| table.session().line().moves.len() == 2);
        assert_eq!(table.kept_games().len(), 1);
    }
}

#[test]
fn a_missing_engine_is_named_in_a_game_and_on_the_analysis_board() {
    let mut table = playing("crashes");
    fault(&mut table);
    fs::remove_file(table.path("crashes")).unwrap();
    table.send(GameCommand::Proceed);
    assert!(fault(&mut table).starts_with("Faulty could not be started."));
    table.set(|settings| settings.analysis.engine = Some("Faulty".into()));
    table.study(Study::Open);
    table.wait_until(|table| table.get::<Lines>().failure.is_some());

    table.show(chess_bevy::Screen::Game);
    table.set(|settings| settings.engines.clear());
    table.send(GameCommand::Proceed);
    assert!(fault(&mut table).starts_with("Faulty is not among your engines."));
}

#[test]
fn what_is_no_engine_is_not_added() {
    let mut table = Table::new();
    table.write("notes.txt", "1. e4");
    for name in ["notes.txt", "missing"] {
        add(&mut table, name);
        assert!(table.notice().starts_with(&format!("{name} could not be started.")), "{}", table.notice());
    }
    assert!(table.get::<Settings>().engines.is_empty());
}
