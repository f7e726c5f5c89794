use std::fs;

use chess_core::{Reader, Record};
use chess_store::{
    Unreadable,
    collections::{Collection, GameId, ImportStop, Problem},
};

use crate::{FIXTURE_PGN, all, exported, holding, import, numbered, records};

#[test]
fn games_come_back_whole() {
    let collection = holding(FIXTURE_PGN);
    let games: Vec<_> = all(&collection).into_iter().map(|id| collection.game(id).unwrap()).collect();
    assert_eq!(games, records(FIXTURE_PGN));
    assert_eq!(exported(&collection), FIXTURE_PGN);
}

#[test]
fn every_odd_file_of_the_reader_comes_back_as_it_was_read_and_its_export_is_no_new_game() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../chess-core/tests/cases/pgn")).unwrap() {
        let path = file.unwrap().path();
        let collection = Collection::in_memory().unwrap();
        let report = collection.import_file(&path, |_| true);
        let games: Vec<_> = all(&collection).into_iter().map(|id| collection.game(id).unwrap()).collect();
        let mut expected: Vec<_> = Reader::new(&fs::read(&path).unwrap()[..]).flatten().collect();
        assert_eq!(report.added + report.duplicates, expected.len(), "{path:?}");
        expected.dedup();
        assert_eq!(games, expected, "{path:?}");
        assert_eq!(import(&collection, &exported(&collection)).added, 0, "{path:?}");
    }
}

#[test]
fn a_copy_is_skipped_unless_anything_in_it_differs() {
    let game = "[White \"Ada\"] [Round \"1\"] 1. e4 e5 1-0\n";
    let collection = holding(&game.repeat(2));
    assert_eq!(
        import(&collection, "[Round \"1\"]\r\n[Site \"?\"]\r\n[White \"Ada\"]\r\n\r\n1.e2-e4 e5 1-0")
            .duplicates,
        1
    );
    let changes = [
        ("e5", "e5 {So}"),
        ("e5", "e5!"),
        ("e5", "e5 (1... c5)"),
        ("e5", "e6"),
        ("1-0", "*"),
        ("\"1\"", "\"2\""),
        ("White", "Black"),
    ];
    for (old, new) in changes {
        assert_eq!(import(&collection, &game.replace(old, new)).added, 1, "{new}");
    }
    collection.delete(&[GameId(0)]).unwrap();
    assert_eq!(import(&collection, game).added, 1, "a deleted game is no longer there to be copied");
}

#[test]
fn failed_and_repaired_games_are_listed_with_game_and_line() {
    let report = import(&Collection::in_memory().unwrap(), "1. e4 e5 *\n\n1. e4 Ke7 *\n\n1. d4 ) d5 *");
    assert_eq!((report.added, report.failed, report.repaired), (2, 1, 1));
    let [Problem::Failed(error), Problem::Repaired(warning)] = &report.problems[..] else {
        panic!("{report:?}")
    };
    assert_eq!([(error.game(), error.line()), (warning.game(), warning.line())], [(2, 3), (3, 5)]);
}

#[test]
fn input_with_no_games_says_why() {
    let collection = Collection::in_memory().unwrap();
    let stop = |bytes: &[u8]| match collection.import(bytes, None, |_| true).stop {
        Some(ImportStop::Input(cause)) => cause,
        other => panic!("{other:?}"),
    };
    assert!(matches!(stop(b""), Unreadable::NoGame));
    assert!(matches!(stop(b"Dear club, see you on Monday."), Unreadable::Game(_)));
    assert!(matches!(stop(b"PK\x03\x04\0\0\x08\0"), Unreadable::NotText));
    assert_eq!(collection.revision().unwrap(), 0);
}

#[test]
fn zstandard_is_read_across_frames_and_a_cut_file_gives_whole_games() {
    let pgn = numbered(0..3_000);
    let (first, second) = pgn.split_at(pgn.len() / 2);
    let skipped = b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec();
    let packed = [
        skipped,
        zstd::encode_all(first.as_bytes(), 1).unwrap(),
        zstd::encode_all(second.as_bytes(), 1).unwrap(),
    ]
    .concat();
    let collection = Collection::in_memory().unwrap();
    let cut = collection.import(&packed[..packed.len() - 20], None, |_| true);
    assert!(matches!(cut.stop, Some(ImportStop::Input(_))) && cut.added > 0, "{cut:?}");
    assert!(exported(&collection) == numbered(0..cut.added));
    let whole = collection.import(&packed[..], None, |_| true);
    assert!(whole.stop.is_none() && whole.duplicates == cut.added && exported(&collection) == pgn);
}

#[test]
fn a_cancelled_import_keeps_what_it_reports() {
    let (pgn, collection, mut shares) = (numbered(0..3_000), Collection::in_memory().unwrap(), Vec::new());
    let report = collection.import(pgn.as_bytes(), Some(pgn.len() as u64), |progress| {
        shares.push(progress.share.unwrap());
        progress.games < 1_500
    });
    assert!(matches!(report.stop, Some(ImportStop::Cancelled)) && (1_500..2_000).contains(&report.added));
    assert!(shares.is_sorted() && shares[0] < shares[shares.len() - 1]);
    assert!(exported(&collection) == numbered(0..report.added));
}

#[test]
fn a_save_keeps_its_fallen_flag() {
    let mut game = chess_core::Game::new();
    game.flag_fall(chess_core::Color::White).unwrap();
    let (record, collection) = (Record::try_from(&game).unwrap(), Collection::in_memory().unwrap());
    collection.add(&record).unwrap();
    assert_eq!(exported(&collection), record.to_pgn() + "\n");
    assert_eq!(collection.add(&record).unwrap(), None);
}
