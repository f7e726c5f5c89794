//! Nothing that a player has made is lost: not to a key, a second copy of Tura, or another program.

use std::{fs, path::PathBuf};

use chess_bevy::{
    base::{
        Go, Reply, Screen,
        settings::{Program, Settings},
        storage::Stored,
    },
    board::position_editor::{PositionEditor, SetupCommand},
    game::{
        BoardCommand, Seek,
        analysis::EditCommand,
        files::{FileCommand, Listing},
        session::GameCommand,
    },
    player::games::MyGamesCommand,
};
use chess_core::{Color, Record};
use chess_store::{
    Bounded,
    game_setup::{Opponent, TimeControl},
    games::{Aids, Format, GameDetails},
    results::Results,
};

use crate::harness::{START, TestApp, computer_as, moves_in};

const ANNOTATED: &str = include_str!("../fixtures/app/annotated.pgn");
const HAND_EDITED: &str = include_str!("../fixtures/app/hand-edited.ron");

impl TestApp {
    /// Every file of My games, with its record as PGN.
    fn kept_pgn(&mut self) -> Vec<(PathBuf, String)> {
        self.settle();
        let files = fs::read_dir(self.path("data/games")).unwrap().map(|file| file.unwrap().path());
        files
            .map(|file| {
                (file.clone(), Record::parse(fs::read(file).unwrap()).unwrap().to_pgn().replace('\n', " "))
            })
            .collect()
    }

    fn count_kept_with(&mut self, text: &str) -> usize {
        self.kept_pgn().iter().filter(|(_, pgn)| pgn.contains(text)).count()
    }

    fn seek(&mut self, seeks: &[Seek]) {
        seeks.iter().for_each(|&seek| self.send(BoardCommand::Seek(seek)));
    }
}

#[test]
fn every_edit_is_undone_and_redone_also_in_the_file() {
    let mut app = TestApp::studying("");
    app.send(EditCommand::New);
    let edits: [fn(&mut TestApp); 6] = [
        |app| app.type_moves("e4"),
        |app| app.type_moves("e5"),
        |app| {
            app.seek(&[Seek::Back]);
            app.type_moves("c5");
        },
        |app| app.comment("sharp"),
        |app| app.send(EditCommand::Promote),
        |app| {
            app.seek(&[Seek::Start, Seek::Forward]);
            app.send(EditCommand::Delete);
        },
    ];
    let mut states = vec![app.movetext()];
    for edit in edits {
        edit(&mut app);
        states.push(app.movetext());
    }
    assert_eq!(states[5..], ["1. e4 c5 { sharp } (1... e5) *", "*"]);
    app.send(BoardCommand::Undo);
    assert_eq!(app.count_kept_with(&states[5]), 1);
    for state in states[..5].iter().rev() {
        app.send(BoardCommand::Undo);
        assert_eq!(app.movetext(), *state);
    }
    for state in &states[1..] {
        app.send(BoardCommand::Redo);
        assert_eq!(app.movetext(), *state);
    }
}

#[test]
fn a_pasted_game_is_kept_when_its_moves_are_changed_and_undo_returns_to_it() {
    let mut app = TestApp::new();
    app.paste(include_str!("../fixtures/app/pasted-finished.pgn"));
    app.send(EditCommand::OpenGame);
    app.seek(&[Seek::Start, Seek::Forward, Seek::Forward]);
    app.send(EditCommand::Delete);
    assert!(app.notice().ends_with("The game itself is unchanged, in My games."));
    assert_eq!(
        (app.kept_games(), app.count_kept_with("pasted note")),
        (vec!["e4".into(), "e4 e5 Nf3 Nc6".into()], 1)
    );
    app.send(EditCommand::Undo);
    assert_eq!((app.kept_games(), app.analysis().is_of_the_game()), (vec!["e4 e5 Nf3 Nc6".into()], true));
    app.send(EditCommand::Redo);
    assert_eq!(app.kept_games(), ["e4", "e4 e5 Nf3 Nc6"]);
}

#[test]
fn taking_back_annotated_moves_keeps_their_notes_and_redo_puts_them_back() {
    let mut app = TestApp::new();
    app.open(&app.write("annotated.pgn", ANNOTATED));
    for _ in 0..2 {
        app.send(GameCommand::Undo);
        app.settle();
    }
    assert_eq!(app.kept_games(), ["e4", "e4 e5 Nf3"]);
    assert_eq!((app.count_kept_with("{ sic }"), app.count_kept_with("{ last }")), (1, 1));
    app.send(GameCommand::Redo);
    app.send(GameCommand::Redo);
    assert_eq!(app.session().record().to_pgn(), Record::parse(ANNOTATED).unwrap().to_pgn());
    assert_eq!(app.kept_games(), ["e4 e5 Nf3"]);
}

#[test]
fn redo_restores_a_win_as_it_was_until_another_move_is_played() {
    let mut app = TestApp::timed(START, computer_as(Color::Black), TimeControl::new(60, 0));
    for (own, reply) in [("e4", "f6"), ("d4", "g5")] {
        app.type_moves(own);
        app.computer_plays(reply);
    }
    app.wait(5.0);
    app.type_moves("Qh5");
    app.send(GameCommand::Undo);
    app.send(GameCommand::Redo);
    assert_eq!((app.moves(), app.clocks()), ("e4 f6 d4 g5 Qh5#".into(), "0:55 1:00".into()));
    assert!(matches!(&app.get::<Stored<Results>>().entries[..], [win] if win.is_rated()));
    app.send(GameCommand::Undo);
    app.type_moves("a3");
    app.send(GameCommand::Redo);
    assert_eq!(app.notice(), "There is nothing to put back.");
}

#[test]
fn a_repertoire_reopens_on_the_analysis_board() {
    let mut app = TestApp::new();
    app.paste(include_str!("../fixtures/app/repertoire.pgn"));
    app.send(EditCommand::OpenGame);
    let whole = app.movetext();
    let mut again = app.launch_again();
    let [(file, _)] = &again.kept_pgn()[..] else { panic!("one file") };
    again.open(file);
    assert_eq!((again.screen(), again.movetext()), (Screen::Analysis, whole));
    assert!(again.movetext().contains("2... Nf6") && again.session().is_placeholder());
}

#[test]
fn a_game_that_is_opened_and_analysed_again_and_again_is_kept_once() {
    for text in [ANNOTATED, "1. e4 e5 *"] {
        let mut app = TestApp::new();
        for _ in 0..3 {
            app.open(&app.write("game.pgn", text));
            app.send(EditCommand::OpenGame);
        }
        assert_eq!(app.kept_games().len(), 1, "{text}");
    }
}

#[test]
fn a_game_waits_while_an_analysis_is_open_also_over_a_relaunch() {
    let mut app = TestApp::timed(START, Opponent::Friend, TimeControl::new(60, 0));
    app.type_moves("e4");
    app.send(EditCommand::New);
    app.type_moves("d4 d5");
    app.wait(100.0);
    let mut again = app.launch_again();
    for app in [&mut app, &mut again] {
        assert_eq!(
            (app.moves(), app.clocks(), app.movetext()),
            ("e4".into(), "1:00 1:00".into(), "1. d4 d5 *".into())
        );
        assert_eq!(GameDetails::of(app.session().record()).aids, Aids::default());
    }
    again.show(Screen::Game);
    again.type_moves("e5");
    again.send(EditCommand::Resume);
    again.type_moves("c4");
    assert_eq!(again.kept_games(), ["d4 d5 c4", "e4 e5"]);
}

#[test]
fn the_engines_lines_for_a_waiting_games_position_count_as_an_aid() {
    let mut app = TestApp::after("e4");
    app.send(EditCommand::New);
    for (text, hints) in [("d4", 0), ("e4", 1)] {
        app.seek(&[Seek::Start]);
        app.type_moves(text);
        app.frame();
        assert_eq!(GameDetails::of(app.session().record()).aids.hints, hints);
    }
}

#[test]
fn save_asks_before_it_replaces_a_changed_file_or_typed_remarks() {
    let mut app = TestApp::new();
    let path = app.write("mine.ron", HAND_EDITED);
    let save = |app: &mut TestApp| {
        app.file(FileCommand::Write(path.clone(), Format::Save));
        app.question()
    };
    app.open(&path);
    app.type_moves("Nc6");
    assert_eq!(save(&mut app), "The file has remarks");
    app.send(Reply::Cancel);
    assert_eq!(fs::read_to_string(&path).unwrap(), HAND_EDITED);

    app.write("mine.ron", "another program's");
    assert_eq!(save(&mut app), "The file has changed");
    app.send(Reply::Choice(0));
    app.type_moves("Bb5");
    assert_eq!((save(&mut app), moves_in(&path)), (String::new(), "e4 e5 Nf3 Nc6 Bb5".into()));
    app.write("mine.ron", "changed again");
    assert_eq!(save(&mut app), "The file has changed");
}

#[test]
fn remarks_typed_into_a_file_of_my_games_are_not_overwritten() {
    let mut app = TestApp::after("e4");
    let (file, _) = app.kept_pgn().remove(0);
    let edited = format!("// ask the coach\n{}", fs::read_to_string(&file).unwrap());
    fs::write(&file, &edited).unwrap();
    app.type_moves("e5");
    assert_eq!(
        (app.kept_games(), fs::read_to_string(file).unwrap()),
        (vec!["e4".into(), "e4 e5".into()], edited)
    );
}

#[test]
fn a_comment_on_a_set_position_outlives_the_next_game() {
    let mut app = TestApp::playing("4k3/8/8/8/8/8/4P3/4K3 w", Opponent::Friend);
    app.send(EditCommand::OpenGame);
    app.comment("the opposition");
    app.send(GameCommand::new_game(Opponent::Friend));
    assert_eq!(app.count_kept_with("the opposition"), 1);
}

#[test]
fn two_copies_each_keep_their_change_to_the_settings() {
    let engine = |name: &str| Program { name: name.into(), path: name.into(), ..Program::default() };
    let mut first = TestApp::new();
    first.set(|settings| settings.engines = vec![engine("old")]);
    let mut second = first.launch_again();
    first.set(|settings| settings.engines = vec![engine("one")]);
    first.settle();
    second.set(|settings| settings.volume_percent = Bounded::clamped(20));
    second.set(|settings| settings.engines.push(engine("two")));
    let settings = second.launch_again().get::<Settings>().clone();
    assert_eq!((settings.engines, settings.volume_percent.get()), (vec![engine("one"), engine("two")], 20));
}

#[test]
fn restart_asks_only_once_a_person_has_moved_and_leaves_no_game_before_that() {
    let mut app = TestApp::playing(START, computer_as(Color::White));
    app.computer_plays("e4");
    app.send(GameCommand::Restart);
    assert_eq!((app.question(), app.moves(), app.kept_games()), (String::new(), String::new(), vec![]));
    app.computer_plays("d4");
    app.type_moves("d5");
    app.send(GameCommand::Restart);
    assert_eq!((app.question(), app.moves()), ("Start this game again?".into(), "d4 d5".into()));
    app.send(Reply::Choice(0));
    assert_eq!((app.moves(), app.kept_games()), (String::new(), vec!["d4 d5".into()]));
}

#[test]
fn deleting_an_analysis_closes_it_and_not_its_twin() {
    let mut app = TestApp::studying("");
    app.send(EditCommand::New);
    app.type_moves("e4");
    let (first, _) = app.kept_pgn().remove(0);
    app.send(EditCommand::New);
    app.type_moves("e4");
    app.my_games(MyGamesCommand::Delete(first));
    assert_eq!(app.movetext(), "1. e4 *");
    let (second, _) = app.kept_pgn().remove(0);
    app.my_games(MyGamesCommand::Delete(second));
    assert_eq!((app.analysis().own_id(), app.screen()), (None, Screen::Game));
}

#[test]
fn a_files_list_is_still_there_after_help_and_gone_once_it_is_left() {
    let mut app = TestApp::new();
    app.paste("1. e4 *\n\n1. d4 *");
    app.show(Screen::Help);
    app.send(Go::Back);
    assert_eq!((app.screen(), app.get::<Listing>().entries.len()), (Screen::Open, 2));
    app.send(Go::Back);
    assert_eq!((app.screen(), app.get::<Listing>().entries.len()), (Screen::Menu, 0));
}

#[test]
fn a_paste_stays_on_the_analysis_board_and_a_save_on_one_line_is_no_fen() {
    let mut app = TestApp::studying("c4");
    app.paste("1. e4 {open} e5 1-0");
    assert_eq!(
        (app.screen(), app.movetext(), app.moves()),
        (Screen::Analysis, "1. e4 { open } 1... e5 1-0".into(), "c4".into())
    );
    app.show(Screen::Menu);
    app.paste(include_str!("../fixtures/app/one-line-save.ron"));
    assert_eq!((app.screen(), app.clocks()), (Screen::Game, "0:15 0:15".into()));
}

#[test]
fn a_file_that_is_not_text_is_refused_unread_and_utf16_is_text() {
    let mut app = TestApp::new();
    let (zeros, noise, wide) = (app.path("zeros.pgn"), app.path("noise.pgn"), app.path("wide.pgn"));
    fs::File::create(&zeros).unwrap().set_len(1 << 30).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    fs::write(&noise, (0..300_000).map(|_| rng.u8(..)).collect::<Vec<_>>()).unwrap();
    for file in [zeros, noise] {
        app.open(&file);
        assert!(
            app.notice().contains("It is not a text file") && app.screen() == Screen::Menu,
            "{}",
            app.notice()
        );
    }
    fs::write(&wide, "\u{feff}1. e4 e5 *".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    app.open(&wide);
    assert_eq!(app.moves(), "e4 e5");
}

#[test]
fn clearing_the_position_editor_is_undone() {
    let mut app = TestApp::new();
    let fen = |app: &TestApp| app.get::<PositionEditor>().verdict().map(|it| it.fen()).unwrap_or_default();
    app.send(SetupCommand::Open(Box::default()));
    app.drag("e2", "e4");
    let built = fen(&app);
    app.send(SetupCommand::Clear);
    for (command, expected) in
        [(SetupCommand::Undo, &*built), (SetupCommand::Undo, START), (SetupCommand::Redo, &*built)]
    {
        app.send(command);
        assert_eq!(fen(&app), expected);
    }
}
