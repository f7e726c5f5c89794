use std::{fs, io::ErrorKind, path::Path};

use chess_ai::Stop;
use chess_coach::puzzle::{Error, Imported};

use super::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn import(folder: &Path, bytes: &[u8]) -> Result<Imported, Error> {
    fs::write(folder.join("table"), bytes).unwrap();
    Collection::new(folder.join("puzzles")).import(&folder.join("table"), &Stop::new(), &|_| {})
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

/// How many of the imported puzzles have this theme.
fn imported_with(collection: &Collection, theme: &str) -> u64 {
    let count = |it: &Collection| it.count().by_theme.get(theme).copied().unwrap_or(0);
    count(collection) - count(&shipped_only())
}

#[test]
fn a_table_is_imported_however_it_was_saved() {
    let plain = format!(
        "Rating,Extra,PuzzleId,FEN,Moves\n600,x,one,{BACK_RANK}\n600,x,bad,8/8,e2e4\n610,x,two,{BACK_RANK}\n"
    );
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (first, second) = plain.as_bytes().split_at(50);
    let frames = [first, second].map(compressed).concat();
    let spreadsheet = format!("\u{feff}{}", plain.replace(',', ";").replace('\n', "\r\n"));
    for bytes in [plain.as_bytes(), &utf16, &frames, spreadsheet.as_bytes()] {
        let home = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            let imported = import(home.path(), bytes).unwrap();
            assert_eq!(imported, Imported { puzzles: 2, skipped: 1, first_skipped_line: Some(3) });
        }
        let collection = Collection::new(home.path().join("puzzles"));
        assert_eq!(collection.count().all, Collection::shipped().len() as u64 + 2);
        let picked = collection.pick(Wish::of(&History::default()), 1).unwrap().unwrap();
        assert!(["one", "two"].contains(&&*picked.id), "{}", picked.id);
    }
}

#[test]
fn a_failed_import_leaves_the_collection_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let table = format!("PuzzleId,FEN,Moves,Rating\none,{BACK_RANK},600\n");
    import(home.path(), table.as_bytes()).unwrap();
    let packed = compressed(table.replace("one", "two").as_bytes());
    let cut_short = import(home.path(), &packed[..packed.len() - 9]);
    assert!(matches!(cut_short, Err(Error::Io(error)) if error.kind() == ErrorKind::InvalidData));
    assert!(matches!(import(home.path(), b"PuzzleId,Moves\n"), Err(Error::MissingColumn("FEN"))));
    assert!(matches!(import(home.path(), b""), Err(Error::NoPuzzles)));
    let (stop, collection) = (Stop::new(), Collection::new(home.path().join("puzzles")));
    stop.request();
    assert!(matches!(collection.import(&home.path().join("table"), &stop, &|_| {}), Err(Error::Cancelled)));
    assert_eq!(collection.count().all, Collection::shipped().len() as u64 + 1);
}

#[test]
fn imported_puzzles_bring_their_themes_and_those_with_none_are_given_ours() {
    let home = tempfile::tempdir().unwrap();
    let header = "PuzzleId,FEN,Moves,Rating,Themes";
    let many: String = (0..200).map(|it| format!("many{it},{BACK_RANK},900,theme{it} short\n")).collect();
    let first = format!("{header}\na,{BACK_RANK},2600,zugzwang Урок_3\nb,{BACK_RANK},600,\n");
    import(home.path(), first.as_bytes()).unwrap();
    import(home.path(), format!("{header}\nc,{BACK_RANK},700,zugzwang\n").as_bytes()).unwrap();
    let collection = Collection::new(home.path().join("puzzles"));
    assert_eq!(["zugzwang", "Урок_3", "backRankMate"].map(|it| imported_with(&collection, it)), [2, 1, 1]);
    assert_eq!(["zugzwang", "Урок_3"].map(|it| pick(&collection, it).unwrap().id), ["c", "a"]);

    import(home.path(), format!("{header}\n{many}").as_bytes()).unwrap();
    assert_eq!(["short", "theme126", "theme127"].map(|it| imported_with(&collection, it)), [200, 1, 0]);
}

#[test]
fn imported_puzzles_of_every_version_open() {
    for version in ["version-1", "version-2"] {
        let collection = Collection::new(Path::new(FIXTURES).join(version));
        let picked = pick(&collection, "mateIn1").unwrap();
        assert_eq!((picked.id, picked.moves), (back_rank().id, back_rank().moves), "{version}");
    }
    assert_eq!(imported_with(&Collection::new(Path::new(FIXTURES).join("version-2")), "quietMove"), 1);
}

#[test]
fn version_1_gains_the_themes_that_its_rows_name_and_a_cancelled_upgrade_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut old = fs::read(Path::new(FIXTURES).join("version-1/imported.puzzles")).unwrap();
    let place = old.windows(7).position(|it| it == b"mateIn1").unwrap();
    old[place..place + 7].copy_from_slice(b"opening");
    let file = home.path().join("imported.puzzles");
    fs::write(&file, &old).unwrap();
    let (collection, stop) = (Collection::new(home.path().into()), Stop::new());
    stop.request();
    assert!(collection.upgrade(&stop).is_err() && fs::read(&file).unwrap() == old);
    collection.upgrade(&Stop::new()).unwrap();
    assert_eq!(
        (imported_with(&collection, "opening"), pick(&collection, "opening").unwrap().rating),
        (1, 600)
    );
}

#[test]
fn a_store_that_is_cut_short_anywhere_is_reported() {
    let home = tempfile::tempdir().unwrap();
    let whole = fs::read(Path::new(FIXTURES).join("version-2/imported.puzzles")).unwrap();
    for length in 0..whole.len() {
        fs::write(home.path().join("imported.puzzles"), &whole[..length]).unwrap();
        assert!(Collection::new(home.path().into()).check().is_err(), "{length}");
    }
}
