//! A data folder that release 0.1.0 filled opens whole. `tests/fixtures/release-0.1.0.md` lists it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use chess_ai::Level;
use chess_bevy::{
    base::{
        Notices,
        settings::{BoardTheme, Interface, NotationStyle, Settings},
        storage::Stored,
        text::Strings,
    },
    game::analysis::EditCommand,
    player::{
        course::Progress,
        games::{MyGames, MyGamesCommand},
        puzzles::{PuzzleCommand, PuzzleHistory, Puzzles},
        review::Reviewer,
    },
};
use chess_core::{Color, Record, Variant};
use chess_store::{
    game_setup::Opponent,
    games::{Aids, GameDetails},
    results::Results,
};

use crate::harness::{TestApp, files_under, locale};

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/release-0.1.0")
}

pub fn launched() -> TestApp {
    let mut app = TestApp::with_data(&fixture());
    app.settle();
    let notices = app.get::<Notices>();
    assert!(notices.current.is_none() && notices.set_aside.is_empty(), "{}", app.notice());
    app
}

/// Opens the game of My games whose file's name holds this.
fn opened(name: &str) -> TestApp {
    let mut app = launched();
    let files = files_under(&app.path("data/games"));
    app.open(files.iter().find(|file| chess_store::file_name(file).contains(name)).unwrap());
    app
}

#[test]
fn the_settings_and_the_timed_game_come_back() {
    let app = launched();
    let settings = app.get::<Settings>();
    assert_eq!(app.get::<Strings>().locale, locale("uk"));
    assert_eq!(
        (settings.notation, settings.interface, settings.board, settings.coach),
        (NotationStyle::Long, Interface::Light, BoardTheme::Blue, true)
    );
    assert_eq!((settings.new_game.black_name.as_str(), settings.new_game.level().number()), ("Богдан", 4));
    assert_eq!(settings.engine("Stockfish 15.1").unwrap().path, Path::new("/usr/games/stockfish"));
    assert_eq!((app.moves().as_str(), app.clocks().as_str()), ("e4 h6 Nf3 d5", "14:44 15:20"));
    assert_eq!(
        app.session().opponent(),
        Opponent::Computer { side: Color::Black, level: Level::new(4).unwrap() }
    );
}

#[test]
fn results_lessons_and_puzzles_come_back() {
    let mut app = launched();
    let results = app.get::<Stored<Results>>();
    assert_eq!((results.players(), results.entries.len()), (vec!["Ada", "Богдан"], 4));
    assert_eq!((results.totals("Ada").rating(), results.totals("Богдан").tally(None).losses), (334, 1));

    let progress = app.get::<Stored<Progress>>();
    let solved: Vec<_> =
        chess_coach::lesson::lessons().map(|it| (it.id.as_str(), progress.solved_in(it))).collect();
    assert_eq!(solved.into_iter().filter(|it| it.1 > 0).collect::<Vec<_>>(), [("rook", 1), ("board", 3)]);

    let history = app.get::<Stored<PuzzleHistory>>();
    assert_eq!((history.rating(), history.solved(), history.tried(), history.own()), (640, 1, 2, 1));
    assert_eq!((history.due(20_812), history.due(20_813), history.has_seen("fix04")), (1, 2, true));
    let count = |app: &mut TestApp| {
        app.send(PuzzleCommand::Count);
        app.wait_until(|app| app.get::<Puzzles>().counts.is_some());
        app.get::<Puzzles>().counts.as_ref().unwrap().all
    };
    assert_eq!(count(&mut app), count(&mut TestApp::new()) + 5);
}

#[test]
fn every_game_is_listed_and_opens_and_looking_changes_no_file() {
    let mut app = launched();
    app.my_games(MyGamesCommand::List);
    assert_eq!((app.get::<MyGames>().games.len(), app.get::<MyGames>().damaged.len()), (9, 0));
    for file in files_under(&fixture().join("games")) {
        let (bytes, name) = (fs::read(&file).unwrap(), chess_store::file_name(&file));
        let (app, saved) = (opened(&name), Record::parse(&bytes).unwrap());
        let shown = if GameDetails::of(&saved).is_analysis {
            app.analysis().record()
        } else {
            app.session().record()
        };
        assert_eq!(shown.to_pgn(), saved.to_pgn(), "{name}");
        assert_eq!(fs::read(app.path("data/games").join(&name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn each_kind_of_game_keeps_what_is_particular_to_it() {
    let mut reviewed = opened("51dae934");
    reviewed.send(EditCommand::OpenGame);
    reviewed.settle();
    assert_eq!(reviewed.get::<Reviewer>().mistakes().iter().map(|flaw| flaw.ply).collect::<Vec<_>>(), [5]);

    let chess960 = opened("303722be");
    assert_eq!(chess960.session().shown().variant(), Variant::Chess960);
    assert_eq!(GameDetails::of(chess960.session().record()).aids, Aids { hints: 1, undos: 1 });

    assert_eq!(opened("ac07aeb2").session().opponent(), Opponent::Engine { side: Color::Black });
    assert_eq!(opened("e91f880a").session().opponent(), Opponent::Remote { side: Color::Black });
    assert!(opened("d0de44bd").analysis().record().to_pgn().contains("The Slav keeps the bishop free."));
    assert_eq!(opened("imported").session().record().tag("Event"), Some("Opera game"));
}
