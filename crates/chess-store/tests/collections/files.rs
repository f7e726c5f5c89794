//! The file: old ones, bad ones, and one that two programs share.

use std::{fs, path::Path, thread};

use chess_core::Position;
use chess_store::collections::{Collection, CollectionError, Filter, position_key};
use rusqlite::Connection;

use crate::{FIXTURE_PGN, after, all, exported, filled, found, import, numbered, reaching, records};

const VERSION_1: &[u8] = include_bytes!("../fixtures/collection-1.turadb");

fn file_with(bytes: &[u8]) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn version_1_opens_whole() {
    let path = file_with(VERSION_1);
    let collection = Collection::open(&path).unwrap();
    assert_eq!(exported(&collection), FIXTURE_PGN);
    for (id, record) in (0..).zip(records(FIXTURE_PGN)) {
        for node in [record.root()].into_iter().chain(record.main_line()) {
            assert!(found(&collection, &reaching(node.position())).contains(&id));
        }
    }
    assert_eq!(found(&collection, &Filter { text: Some("ада sicilian".into()), ..Filter::default() }), [0]);
    assert_eq!(import(&collection, FIXTURE_PGN).duplicates, 4);
    assert!(fs::read(&path).unwrap() == VERSION_1);
}

/// A change that fails this would lose games from the searches in every file that people have.
#[test]
fn position_keys_never_change() {
    assert_eq!(
        [Position::new(), after("1. e4")].map(|position| position_key(&position)),
        [0x582aad9cf27f7262, 0x35d09320d4dd35cf]
    );
    let (old, new) = (file_with(VERSION_1), file_with(b""));
    filled(Collection::open_or_create(&new).unwrap(), FIXTURE_PGN);
    for table in ["probes", "prints", "lines"] {
        let row = |path: &Path| {
            let db = Connection::open(path).unwrap();
            db.query_row(&format!("SELECT data FROM {table}"), [], |row| row.get::<_, Vec<u8>>(0)).unwrap()
        };
        assert_eq!(row(&old), row(&new), "{table}");
    }
}

#[test]
fn a_file_that_is_no_collection_or_a_newer_one_is_left_alone() {
    let changed = |bytes: &[u8], statement| {
        let path = file_with(bytes);
        Connection::open(&path).unwrap().execute_batch(statement).unwrap();
        fs::read(path).unwrap()
    };
    let refusal = |bytes: &[u8]| {
        let path = file_with(bytes);
        let error = Collection::open_or_create(&path).unwrap_err();
        assert!(fs::read(&path).unwrap() == bytes);
        error
    };
    for bytes in [FIXTURE_PGN.as_bytes(), b"\n", b"1. e4", &changed(b"", "CREATE TABLE other (a)")] {
        assert!(matches!(refusal(bytes), CollectionError::NotACollection), "{:?}", &bytes[..1]);
    }
    assert!(matches!(refusal(&changed(VERSION_1, "PRAGMA user_version = 7")), CollectionError::Newer(7)));
    assert!(matches!(refusal(&VERSION_1[..VERSION_1.len() / 2]), CollectionError::Damaged(_)));
    assert!(matches!(
        Collection::open(&file_with(b"").with_extension("none")),
        Err(CollectionError::Missing)
    ));
}

#[test]
fn a_changed_byte_never_gives_a_wrong_game() {
    let path = file_with(b"");
    let read = || {
        let (collection, mut pgn) = (Collection::open(&path)?, Vec::new());
        collection.tree(&after("1. e4"), &Filter::default())?;
        collection.export(
            collection.list(&Filter::default(), Default::default())?.ids(),
            &mut pgn,
            |_| true,
        )?;
        Ok::<_, CollectionError>(String::from_utf8(pgn).unwrap())
    };
    let mut refused = 0;
    for at in (0..VERSION_1.len()).filter(|&at| VERSION_1[at] != 0).step_by(3) {
        let mut bytes = VERSION_1.to_vec();
        bytes[at] ^= 0x14;
        fs::write(&path, bytes).unwrap();
        match read() {
            Ok(pgn) => assert!(pgn == FIXTURE_PGN, "byte {at}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_cache_that_cannot_be_opened_is_made_anew() {
    let path = file_with(&VERSION_1[..5_000]);
    assert_eq!(filled(Collection::open_cache(&path).unwrap(), &numbered(0..2)).count().unwrap(), 2);
    assert_eq!(Collection::open_cache(&path).unwrap().count().unwrap(), 2);
}

#[test]
fn two_copies_that_write_at_once_see_each_others_games() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file:shared?mode=memory");
    let path = if cfg!(windows) { folder.path().join("shared") } else { path };
    let copies = thread::scope(|scope| {
        let work = |first: usize| {
            let mut copy = Collection::open_or_create(&path).unwrap();
            for start in (first..first + 500).step_by(100) {
                copy = filled(copy, &numbered(start..start + 100));
                assert!(found(&copy, &reaching(after("1. e4"))).len() > start - first);
            }
            copy
        };
        [0, 250].map(|first| scope.spawn(move || work(first))).map(|thread| thread.join().unwrap())
    });
    for copy in &copies {
        assert_eq!((all(copy).len(), copy.players("player", 999).unwrap().len()), (750, 750));
    }
    copies[0].delete(&all(&copies[0])[1..]).unwrap();
    assert_eq!(copies[1].count().unwrap(), 1);
}

#[test]
fn an_export_replaces_a_file_whole_or_not_at_all() {
    let (path, out) = (file_with(VERSION_1), file_with(b"old"));
    let collection = Collection::open(&path).unwrap();
    assert!(matches!(
        collection.export_file(&all(&collection), &out, |_| false),
        Err(CollectionError::Cancelled)
    ));
    assert_eq!(fs::read_to_string(&out).unwrap(), "old");
    assert!(collection.export_file(&all(&collection), &path, |_| true).is_err());
    assert_eq!(collection.export_file(&all(&collection), &out, |_| true).unwrap(), 4);
    assert_eq!(fs::read_to_string(&out).unwrap(), FIXTURE_PGN);
}
