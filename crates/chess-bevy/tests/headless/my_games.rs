//! My games: listing, searching, resuming, deleting, importing and exporting.

use std::{fs, path::PathBuf};

use chess_bevy::{
    base::{Screen, storage::Writer, text::Strings},
    game::session::GameCommand,
    player::{
        games::{Kind, MyGames, MyGamesCommand},
        search::{Search, Who},
    },
};
use chess_core::{Color, Reader};
use chess_store::{
    collections::Outcome,
    game_setup::{Opponent, TimeControl},
    games::Source,
};

use crate::harness::{START, TestApp, computer_as, locale, moves_in};

const GAMES: &str = r#"[White "Іванчук, Василь"] [Black "../../Éric?*"] [Event "Linares"] [Date "1991.02.23"]
1. e4 {Best by test} c5 (1... e5) 2. Nf3 1-0

[White "Ada"]
1. e4 e5 2. Ke3 *

[White "Ada"] [Black "Bo"] [Date "05.03.2001"]
1. d4 d5 2. c4 1/2-1/2
"#;

fn listed(app: &mut TestApp) -> &MyGames {
    app.show(Screen::Menu);
    app.show(Screen::MyGames);
    app.settle();
    app.get()
}

fn files(app: &mut TestApp) -> Vec<PathBuf> {
    listed(app).games.iter().map(|kept| kept.file.clone()).collect()
}

fn import(app: &mut TestApp, text: &str) {
    let file = app.write("games.pgn", text);
    app.my_games(MyGamesCommand::Import(Source::File(file)));
}

#[test]
fn an_import_lists_what_it_repaired() {
    let mut app = TestApp::new();
    import(&mut app, "1. d4 *\n\n[Result \"1-0\"]\n1. e4 e5 0-1");
    assert!(
        app.notice().ends_with("Added: 2. Already here: 0. Unreadable: 0. With repairs: 1."),
        "{}",
        app.notice()
    );
    let ([repair], strings) = (&app.get::<MyGames>().repairs[..], app.get::<Strings>()) else {
        panic!("one repair")
    };
    assert_eq!(strings.get(&repair.title), "Game 2 was added with a repair.");
    assert_eq!(
        strings.get(&repair.cause),
        "Line 4, at “0-1”: The record gives two different results. 1-0 was kept."
    );
}

#[test]
fn an_import_adds_each_game_once_and_lists_those_that_failed() {
    let mut app = TestApp::new();
    import(&mut app, &[GAMES, GAMES].join("\n"));
    assert_eq!(app.notice(), "The import is finished. Added: 2. Already here: 2. Unreadable: 2.");
    let (library, strings) = (app.get::<MyGames>(), app.get::<Strings>());
    let failures: Vec<_> = library.failed.iter().map(|it| strings.whole(&it.cause)).collect();
    assert!(failures[0].contains("line 5, at “Ke3”"), "{failures:?}");
    let dates: Vec<_> = library.games.iter().filter_map(|kept| kept.date.as_deref()).collect();
    assert_eq!(dates, ["2001-03-05", "1991-02-23"]);

    import(&mut app, &GAMES.replace("{Best by test}", "").replace('\n', "\r\n").replace("Linares", "Wijk"));
    assert_eq!(app.notice(), "The import is finished. Added: 1. Already here: 1. Unreadable: 1.");
    app.my_games(MyGamesCommand::Import(Source::File(app.path("absent.pgn"))));
    assert!(app.notice().starts_with("“absent.pgn” could not be opened."), "{}", app.notice());
}

#[test]
fn an_export_holds_the_comments_and_imports_as_duplicates() {
    let mut app = TestApp::after("f3 e5 g4 Qh4");
    import(&mut app, GAMES);
    let (all, target) = (files(&mut app), app.path("all.pgn"));
    app.my_games(MyGamesCommand::Export(all, target.clone()));
    assert!(app.notice().starts_with("Exported 3 games."));
    let text = fs::read_to_string(target).unwrap();
    assert_eq!(Reader::new(text.as_bytes()).map(Result::unwrap).count(), 3);
    assert!(text.contains("Best by test") && text.contains("1... e5") && text.contains("Іванчук"), "{text}");
    import(&mut app, &text);
    assert_eq!(app.notice(), "The import is finished. Added: 0. Already here: 3. Unreadable: 0.");
}

#[test]
fn a_transfer_cancelled_at_once_changes_nothing() {
    let mut app = TestApp::new();
    import(&mut app, GAMES);
    let (all, target) = (files(&mut app), app.write("all.pgn", "earlier"));
    let more = Source::Pasted("1. a3 *".into());
    for command in [MyGamesCommand::Export(all, target.clone()), MyGamesCommand::Import(more)] {
        // A transfer waits for the writer, so holding that makes the cancel come first.
        let (release, held) = std::sync::mpsc::channel::<()>();
        app.get::<Writer>().run(move |_| held.recv().unwrap_or(()));
        app.send(command);
        app.send(MyGamesCommand::CancelTransfer);
        drop(release);
        app.settle();
        assert!(app.notice().contains("was cancelled"), "{}", app.notice());
    }
    assert_eq!(fs::read_to_string(target).unwrap(), "earlier");
    assert_eq!(app.kept_games(), ["d4 d5 c4", "e4 c5 Nf3"]);
}

#[test]
fn games_are_found_by_words_in_any_case_and_language_by_kind_and_by_result() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.type_moves("e4");
    app.confirm(GameCommand::Resign);
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4 e6 d4 d5");
    import(&mut app, GAMES);
    app.set(|settings| settings.language = Some(locale("uk")));
    listed(&mut app);
    let mut found = |search| {
        app.change_table(|table| table.search = search);
        let mut codes: Vec<_> = app.found().own_games().map(|it| it.facts.opening().unwrap().eco).collect();
        codes.sort_unstable();
        codes.join(" ")
    };
    for (words, expected) in [
        ("", "B00 B27 C00 D06"),
        ("ІВАНЧУК linares", "B27"),
        ("éric сицилій", "B27"),
        ("queen’s gambit 2001.03", "D06"),
        ("french", "C00"),
        ("рівня", "B00"),
        ("ada linares", ""),
    ] {
        assert_eq!(found(Search { words: words.into(), ..Search::default() }), expected, "{words}");
    }
    for (kind, who, outcome, expected) in [
        (Kind::Computer, Who::Anyone, None, "B00"),
        (Kind::TwoPlayers, Who::Anyone, None, "C00"),
        (Kind::Imported, Who::Anyone, Some(Outcome::Win), "B27"),
        (Kind::Any, Who::Anyone, Some(Outcome::Unfinished), "C00"),
        (Kind::Any, Who::Own, Some(Outcome::Win), ""),
        (Kind::Any, Who::Anyone, Some(Outcome::Draw), "D06"),
        (Kind::Any, Who::Own, Some(Outcome::Loss), "B00"),
    ] {
        assert_eq!(
            found(Search { kind, who, outcome, ..Search::default() }),
            expected,
            "{kind:?} {outcome:?}"
        );
    }
}

#[test]
fn a_resumed_game_has_its_opponent_and_clocks_and_stays_one_game() {
    let mut app = TestApp::timed(START, computer_as(Color::Black), TimeControl::new(180, 0));
    app.type_moves("e4");
    app.wait(7.0);
    app.computer_plays("e5");
    app.wait(20.0);
    app.send(GameCommand::new_game(Opponent::Friend));
    let mut app = app.launch_again();
    let file = files(&mut app).remove(0);
    app.open(&file);
    assert_eq!((app.session().opponent(), &*app.clocks()), (computer_as(Color::Black), "2:40 2:53"));
    app.send(GameCommand::Pause);
    app.type_moves("Nf3");
    assert_eq!(app.kept_games(), ["e4 e5 Nf3"]);
    assert_eq!(listed(&mut app).games[0].facts.summary.moves, 2);
}

#[test]
fn deleting_the_game_on_the_board_is_final_until_it_is_undone() {
    let mut app = TestApp::after("d4");
    app.confirm(GameCommand::Restart);
    app.type_moves("e4 e5");
    let mut all = files(&mut app);
    all.sort_by_key(|file| moves_in(file));
    app.my_games(MyGamesCommand::Delete(all[0].clone()));
    assert_eq!(app.moves(), "e4 e5");
    app.my_games(MyGamesCommand::Delete(all[1].clone()));
    assert!(app.session().is_placeholder() && app.launch_again().session().is_placeholder());

    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("c4");
    assert_eq!(app.kept_games(), ["c4"]);
    app.my_games(MyGamesCommand::Restore);
    assert_eq!(app.kept_games(), ["c4", "e4 e5"]);
    app.my_games(MyGamesCommand::Restore);
    assert_eq!((app.get::<MyGames>().games.len(), app.get::<MyGames>().can_restore()), (3, false));
}

#[test]
fn undo_in_an_imported_or_a_finished_game_changes_a_copy() {
    let mut app = TestApp::after("f3 e5 g4 Qh4");
    import(&mut app, "1. d4 d5 2. c4 *");
    for file in files(&mut app) {
        app.open(&file);
        app.send(GameCommand::Undo);
        app.send(GameCommand::Undo);
    }
    assert_eq!(app.kept_games(), ["d4", "d4 d5 c4", "f3 e5", "f3 e5 g4 Qh4#"]);
    let games = &listed(&mut app).games;
    let imported: Vec<_> = games.iter().map(|kept| kept.facts.is_imported).collect();
    // With no date of its own, the import comes last.
    assert_eq!((imported, &games[3].date), (vec![false, false, false, true], &None));
}

#[test]
fn only_games_deleted_long_ago_are_forgotten() {
    let mut app = TestApp::after("e4");
    let old = app.write("data/deleted/2001-01-01-120000-00000000.ron", "");
    let file = files(&mut app).remove(0);
    app.my_games(MyGamesCommand::Delete(file));
    assert_eq!((old.exists(), fs::read_dir(old.parent().unwrap()).unwrap().count()), (false, 1));
}

#[test]
fn a_damaged_file_or_index_hides_no_game() {
    let mut app = TestApp::new();
    import(&mut app, GAMES);
    let spoilt = files(&mut app).remove(0);
    fs::write(&spoilt, "(version: 99)").unwrap();
    fs::copy(files(&mut app).remove(0), app.path("data/games/моя партія.RON")).unwrap();
    app.write("data/index.ron", "(version: 1, content: (");
    let library = listed(&mut app);
    assert_eq!((library.games.len(), library.damaged.len()), (2, 1));
    let problem = &library.damaged[0];
    assert!(Strings::default().whole(&problem.cause).contains("newer"));
    assert_eq!(
        (problem.file.as_ref(), &*fs::read_to_string(&spoilt).unwrap()),
        (Some(&spoilt), "(version: 99)")
    );
}

#[test]
fn an_unchanged_file_is_listed_from_the_index() {
    let mut app = TestApp::new();
    import(&mut app, GAMES);
    let index = fs::read_to_string(app.path("data/index.ron")).unwrap();
    app.write("data/index.ron", &index.replace("Linares", "Indexed"));
    assert_eq!(listed(&mut app).games[1].facts.summary.event.as_deref(), Some("Indexed"));
}
