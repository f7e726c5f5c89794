//! Collections: making and deleting them, importing, editing a game, and fetching from a stand-in.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
    thread,
};

use chess_bevy::{
    base::{Reply, Screen, storage::OpenCollections, text::Strings},
    game::{Seek, analysis::EditCommand},
    player::{
        collections::{CollectionCommand, Collections, GamesServer},
        games::{MOST_IMPORTED, MyGames, MyGamesCommand},
        review::{BacklogCommand, Reviewer},
        search::{Search, TableCommand},
        weak_spots::{Diagnosis, Player},
    },
};
use chess_core::{Color, Reader};
use chess_net::fetch::{Account, Site};
use chess_store::games::Source;

use crate::{harness::TestApp, tables::CLUB};

fn listed(app: &TestApp) -> String {
    let entries = app.get::<Collections>().all().iter();
    entries.map(|it| format!("{} {}", it.name, it.games.as_ref().unwrap())).collect::<Vec<_>>().join(", ")
}

fn exported(app: &mut TestApp, name: &str) -> String {
    app.collections(CollectionCommand::Export(name.into(), None, app.path("out.pgn")));
    fs::read_to_string(app.path("out.pgn")).unwrap()
}

/// Opens the latest game, and comments on its start.
fn comment(app: &mut TestApp, words: &str) {
    if app.screen() != Screen::Analysis {
        app.on_table(TableCommand::Open(0));
        app.wait_until(|app| app.screen() == Screen::Analysis);
    }
    app.send(EditCommand::Comment(app.analysis().cursor().node, words.into()));
    app.settle();
}

#[test]
fn a_collection_is_made_filled_renamed_exported_deleted_and_brought_back() {
    let mut app = TestApp::new();
    app.collections(CollectionCommand::Create("Клуб".into()));
    let games = format!("{CLUB}\n1. e4 e5 2. Ke3 *\n\n[Result \"1-0\"]\n1. d4 0-1\n\n{CLUB}");
    app.collections(CollectionCommand::Import(Source::Pasted(games.into()), Some("Клуб".into())));
    assert_eq!(
        app.notice(),
        "The import is finished. Added: 4. Already here: 3. Unreadable: 1. With repairs: 1."
    );
    let problems = app.get::<Collections>().problems_of("Клуб").iter();
    let titles: Vec<_> = problems.map(|it| Strings::default().get(&it.title)).collect();
    assert_eq!(titles, ["Game 4 could not be read.", "Game 5 was added with a repair."]);

    app.collections(CollectionCommand::Rename("Клуб".into(), "Club".into()));
    assert_eq!(Reader::new(exported(&mut app, "Club").as_bytes()).flatten().count(), 4);
    app.collections(CollectionCommand::Create("Club".into()));
    assert!(app.notice().ends_with("That name is taken."), "{}", app.notice());
    app.collections(CollectionCommand::Delete("Club".into()));
    assert_eq!(listed(&app), "");
    app.collections(CollectionCommand::Restore);
    assert_eq!(listed(&app), "Club 4");
}

#[test]
fn many_games_go_to_a_collection_and_a_file_with_none_leaves_none() {
    let mut app = TestApp::new();
    let games: String =
        (0..=MOST_IMPORTED).map(|round| format!("[Round \"{round}\"]\n1. e4 *\n\n")).collect();
    app.my_games(MyGamesCommand::Import(Source::File(app.write("Open 2024.pgn", &games))));
    app.wait_until(|app| app.screen() == Screen::Collection);
    assert_eq!((app.found().len(), app.get::<MyGames>().games.len()), (MOST_IMPORTED + 1, 0));

    app.open(&app.write("broken.pgn.zst", "\0\0 this is not packed"));
    assert_eq!(app.question(), "This file has many games");
    app.send(Reply::Choice(0));
    app.collections(CollectionCommand::List);
    assert!(app.notice().starts_with("“broken.pgn.zst” could not be opened."), "{}", app.notice());
    assert_eq!(listed(&app), "Open 2024 201");
}

#[test]
fn edits_go_back_to_the_collection_even_after_a_rename_and_not_to_my_games() {
    let mut app = TestApp::with_collection("Club", CLUB);
    comment(&mut app, "first");
    assert_eq!(app.notice(), "Your changes are saved in “Club”.");
    app.collections(CollectionCommand::Rename("Club".into(), "Ours".into()));
    app.send(EditCommand::Flip);
    comment(&mut app, "second");
    assert!(exported(&mut app, "Ours").contains("second"));
    app.send(EditCommand::Undo);
    assert!(exported(&mut app, "Ours").contains("first"));
    assert_eq!((listed(&app), app.kept_games()), ("Ours 3".into(), vec![]));
}

#[test]
fn walking_the_tree_changes_no_game_until_a_note_is_made() {
    let mut app = TestApp::with_collection("Club", CLUB);
    let before = exported(&mut app, "Club");
    app.on_table(TableCommand::Open(0));
    app.wait_until(|app| app.screen() == Screen::Analysis);
    app.send(EditCommand::Seek(Seek::Start));
    let position = *app.analysis().cursor().position();
    app.send(EditCommand::Explore(chess_coach::Ply::of(&position, position.parse_move("a3").unwrap())));
    app.settle();
    assert!(app.movetext().contains("(1. a3)"), "{}", app.movetext());
    assert_eq!(exported(&mut app, "Club"), before);
    comment(&mut app, "odd");
    assert!(exported(&mut app, "Club").contains("a3"));
}

#[test]
fn an_edit_that_the_collection_cannot_take_is_kept_in_my_games() {
    let mut app = TestApp::with_collection("Club", CLUB);
    let id = app.found().id(0).unwrap();
    comment(&mut app, "first");
    app.get::<OpenCollections>().get("Club").unwrap().delete(&[id]).unwrap();
    comment(&mut app, "second");
    assert!(app.notice().ends_with("Your version goes to My games."), "{}", app.notice());
    assert_eq!(app.kept_games(), ["e4 c5 Nf3"]);
}

/// A stand-in for Lichess that knows only Ada. It hands over the first line of each request.
fn lichess(app: &mut TestApp) -> Receiver<String> {
    const GAME: &str = "[Event \"blitz\"]\n[Site \"https://lichess.org/aaaaaaaa\"]\n[White \"Bo\"]\n[Black \"Ada99\"]\n\
        [UTCDate \"2024.01.02\"]\n[UTCTime \"03:04:05\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    app.bevy.insert_resource(GamesServer(Some(format!("http://{}", listener.local_addr().unwrap()))));
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            let request = head.collect::<Vec<_>>().swap_remove(0).to_lowercase();
            let (status, body) =
                if request.contains("/ada99") { ("200 OK", GAME) } else { ("404 Not Found", "") };
            sender.send(request).ok();
            write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )
            .ok();
        }
    });
    requests
}

#[test]
fn online_games_are_fetched_only_when_asked_then_only_the_new_and_count_as_ones_own() {
    let mut app = TestApp::new();
    let requests = lichess(&mut app);
    let fetch =
        |name| CollectionCommand::Fetch { account: Account::new(Site::Lichess, name).unwrap(), is_own: true };
    app.show(Screen::Collections);
    app.settle();
    assert_eq!(requests.try_iter().count(), 0);
    app.collections(fetch("nobody"));
    assert_eq!(app.notice(), "The games of nobody could not be fetched. Lichess has no such player.");

    app.collections(fetch("ada99"));
    assert_eq!((app.events(Search::default()), listed(&app)), ("blitz".into(), "ada99 (Lichess) 1".into()));
    app.collections(fetch("ADA99"));
    assert_eq!((app.notice(), listed(&app)), ("ADA99 has no new games.".into(), "ada99 (Lichess) 1".into()));
    assert!(requests.try_iter().last().unwrap().contains("since="));

    app.bevy.world_mut().resource_mut::<Diagnosis>().player = Some(Player::Own);
    app.wait_until(|app| app.get::<Diagnosis>().findings().is_some());
    app.send(BacklogCommand::Add(app.get::<Diagnosis>().findings().unwrap().unreviewed.clone()));
    app.wait_until(|app| app.get::<Diagnosis>().findings().unwrap().unreviewed.is_empty());
    let sides: Vec<_> = app.get::<Diagnosis>().findings().unwrap().games.iter().map(|it| it.side).collect();
    assert_eq!(sides, [Color::Black]);
    app.on_table(TableCommand::Open(0));
    app.wait_until(|app| app.get::<Reviewer>().review().is_some());
    assert_eq!((app.get::<Reviewer>().reader(), app.analysis().bottom()), (Some(Color::Black), Color::Black));
}
