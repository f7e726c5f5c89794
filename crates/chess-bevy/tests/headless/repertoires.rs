//! Building, importing and drilling repertoires, and their file.

use std::fs;

use chess_bevy::{
    base::{Notices, Screen, storage::Stored},
    board::BoardView,
    game::{BoardCommand, Seek},
    player::{
        diary::Diary,
        profiles::ProfileCommand,
        repertoires::{
            DrillBoard, DrillCommand, LineCommand, Phase, RepertoireCommand, RepertoireEditor, Repertoires,
            Transfers,
        },
        today,
    },
};
use chess_coach::{repertoire::Repertoire, review::write_line};
use chess_core::{Color, Language, Notation, Position, Record};
use chess_store::{games::Source, profiles::Profiles};

use crate::harness::TestApp;

const ITALIAN: &str = include_str!("../fixtures/app/repertoire.pgn");

fn all(app: &TestApp) -> &[Repertoire] {
    app.get::<Stored<Repertoires>>()
}

fn transfer(app: &mut TestApp, command: RepertoireCommand) {
    app.send(command);
    app.wait_until(|app| !app.get::<Transfers>().is_busy());
}

fn import(app: &mut TestApp, text: &str) {
    let file = app.write("lines.pgn", text);
    transfer(app, RepertoireCommand::Import(Source::File(file), None));
}

/// The line after which a move is asked for, and that move.
fn question(app: &mut TestApp) -> Option<(String, String)> {
    app.wait_until(|app| matches!(app.get::<DrillBoard>().phase, Phase::Asking | Phase::Done));
    let drill_board = app.get::<DrillBoard>();
    let asked = drill_board.drill.asked().filter(|_| drill_board.phase == Phase::Asking)?;
    assert_eq!(app.get::<BoardView>().board().position(), Some(asked.position()));
    let line = write_line(&Position::new(), &asked.line.moves, Notation::short(Language::English));
    Some((line, asked.position().san(asked.answers[0])))
}

#[test]
fn an_import_that_is_drilled_with_one_error_asks_for_it_first_on_the_next_day() {
    let (mut app, missed, day) = (TestApp::new(), "1. e4 c5 2. c3 Nf6", today());
    import(&mut app, ITALIAN);
    assert!(app.notice().contains("It is for White, and has 12 moves"), "{}", app.notice());
    app.send(DrillCommand::Due(None));
    assert_eq!(app.screen(), Screen::Drill);
    while let Some((line, answer)) = question(&mut app) {
        // An illegal move is no error of memory.
        app.type_moves("Ka5");
        if line == missed && app.get::<DrillBoard>().drill.results().iter().all(|&it| it) {
            app.click("d2 d3");
            assert_eq!(app.get::<BoardView>().shapes.len(), 2);
        }
        app.type_moves(&answer);
    }
    assert_eq!(app.get::<DrillBoard>().drill.results().iter().filter(|&&it| it).count(), 11);
    assert_eq!((all(&app)[0].due(day), app.get::<Stored<Diary>>().streak(day)), (0, 1));
    assert!(app.session().is_placeholder(), "no move goes to the game");

    // The file as it would be if all that had happened yesterday.
    app.settle();
    let text = fs::read_to_string(app.path("data/repertoires.ron")).unwrap();
    let earlier = |text: String, day: u32| text.replace(&format!(" {day},"), &format!(" {},", day - 1));
    app.write("data/repertoires.ron", &(day..day + 9).fold(text, earlier));
    let mut app = app.launch_again();
    app.send(DrillCommand::Due(None));
    assert_eq!(question(&mut app), Some((missed.into(), "e5".into())));
}

#[test]
fn one_is_built_on_the_board_undone_exported_and_deleted() {
    let mut app = TestApp::new();
    app.send(RepertoireCommand::New(Color::Black));
    app.type_moves("e4 c5 Nf3");
    app.click("d7 d6");
    app.send(BoardCommand::Seek(Seek::Start));
    app.type_moves("d4 d5");
    assert_eq!((app.screen(), all(&app)[0].size()), (Screen::Repertoire, 3));
    app.send(LineCommand::Remove(Position::new().parse_move("e4").unwrap()));
    assert_eq!(all(&app)[0].size(), 3, "that move is not of the position shown");
    app.send(BoardCommand::Seek(Seek::Start));
    app.type_moves("e4");
    app.send(LineCommand::RemoveLast);
    assert_eq!(all(&app)[0].size(), 1);
    app.send(BoardCommand::Undo);
    app.wait_until(|app| app.get::<RepertoireEditor>().coverage().is_some_and(|it| !it.gaps.is_empty()));

    let (id, file) = (all(&app)[0].id, app.path("out.pgn"));
    transfer(&mut app, RepertoireCommand::Export(id, file.clone()));
    let exported = Record::parse(fs::read(file).unwrap()).unwrap().to_pgn();
    assert!(exported.ends_with("1. e4 (1. d4 d5) 1... c5 2. Nf3 d6 *\n"), "{exported}");
    assert_eq!(all(&app.launch_again()), all(&app));

    app.send(RepertoireCommand::AskToDelete(id));
    assert_eq!((app.question().contains("My openings as Black"), all(&app).len()), (true, 1));
    app.confirm(RepertoireCommand::AskToDelete(id));
    assert_eq!((app.screen(), all(&app.launch_again()).len()), (Screen::Menu, 0));
}

#[test]
fn a_bad_chapter_is_named_and_a_second_import_adds_to_the_first() {
    let mut app = TestApp::new();
    for bad in ["", "a shopping list", "1. e5 *", "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n\n1. e4 *"] {
        import(&mut app, bad);
        assert!(app.notice().contains("could not be opened") && all(&app).is_empty(), "{}", app.notice());
    }
    import(&mut app, &format!("{ITALIAN}\n[Event \"b\"]\n\n1. e4 Ke7 *"));
    assert!(
        ["1 game or chapter", "Ke7", "12 moves"].iter().all(|it| app.notice().contains(it)),
        "{}",
        app.notice()
    );
    import(&mut app, &format!("{ITALIAN}\n[Event \"b\"]\n\n1. e4 d5 ) 2. exd5 *"));
    assert_eq!(app.get::<Notices>().repairs.len(), 1);
    assert_eq!((all(&app).len(), all(&app)[0].size()), (1, 13));
}

#[test]
fn version_1_opens_whole_and_belongs_to_one_profile() {
    let mut app = TestApp::new();
    app.write("data/repertoires.ron", include_str!("../fixtures/repertoires-version-1.ron"));
    let mut app = app.launch_again();
    let it = &all(&app)[0];
    assert_eq!(
        (it.name(), it.side(), it.aim.rating, it.size(), it.learnt()),
        ("Каро-Канн", Color::Black, 1600, 3, 1)
    );
    assert_eq!([20_000, 20_001, 20_003].map(|day| it.due(day)), [1, 2, 3]);
    app.send(DrillCommand::Due(Some(7)));
    assert_eq!(question(&mut app).unwrap().0, "1. e4 c6 2. d4");
    app.type_moves("d5");
    assert_eq!(question(&mut app).unwrap().0, "1. e4");
    app.type_moves("c6");
    app.wait(5.0);
    assert_eq!(
        (app.get::<DrillBoard>().phase, &*app.get::<DrillBoard>().comment),
        (Phase::Answered, "Solid.")
    );
    app.send(DrillCommand::Next);
    assert_eq!(question(&mut app).unwrap().0, "1. e4 c6 2. Nf3");

    app.show(Screen::Menu);
    app.send(ProfileCommand::Add(app.get::<Stored<Profiles>>().draft("Bo")));
    app.settle();
    assert!(all(&app).is_empty() && app.get::<DrillBoard>().drill.asked().is_none());
}
