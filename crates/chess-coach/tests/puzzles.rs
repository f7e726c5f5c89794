//! The puzzles that ship, their judging, the player's history, and the import.

use std::{collections::HashSet, fs, path::Path};

use chess_ai::Stop;
use chess_coach::{
    Analyst, Ply,
    lesson::{Attempt, Verdict},
    puzzle::{Collection, Error, History, Imported, OWN, Puzzle, THEMES, csv},
};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const BACK_RANK: &str = "6k1/p4ppp/8/8/8/8/8/1R2R1K1 b - - 0 1,a7a6 e1e8";

fn back_rank() -> Puzzle {
    csv::read(&format!("PuzzleId,FEN,Moves,Rating,Themes\nmate,{BACK_RANK},600,mateIn1")).unwrap().remove(0)
}

fn verdict(puzzle: &Puzzle, text: &str) -> Verdict {
    let attempt = Attempt::new(&puzzle.exercise());
    let position = attempt.board().position().unwrap();
    attempt
        .play(Ply::of(position, position.parse_move(text).unwrap()), &mut Analyst::default())
        .unwrap()
        .verdict
}

fn import(folder: &Path, bytes: &[u8]) -> Result<Imported, Error> {
    fs::write(folder.join("table"), bytes).unwrap();
    Collection::new(folder.join("puzzles")).import(&folder.join("table"), &Stop::new(), &|_| {})
}

#[test]
fn a_thousand_different_puzzles_ship_with_every_theme_and_many_easy_ones() {
    let all = Collection::shipped();
    assert!(all.len() >= 1_000 && all.iter().map(|it| &it.id).collect::<HashSet<_>>().len() == all.len());
    assert!(all.iter().filter(|it| it.rating < 800).count() >= 200);
    for theme in THEMES {
        assert!(all.iter().filter(|it| it.has_theme(theme)).count() >= 10, "{theme}");
    }
    for puzzle in all {
        assert_eq!(
            *puzzle,
            Puzzle::new(puzzle.position, puzzle.moves.clone()),
            "run `chess-lab puzzles retheme`"
        );
    }
}

#[test]
fn every_shipped_puzzle_is_solved_by_its_hints() {
    let analyst = &mut Analyst::default();
    for puzzle in Collection::shipped() {
        let (mut verdict, mut moves) = (Verdict::GoOn(Box::new(Attempt::new(&puzzle.exercise()))), 0);
        while let Verdict::GoOn(attempt) = verdict {
            (verdict, moves) =
                (attempt.play(attempt.hint(analyst).unwrap(), analyst).unwrap().verdict, moves + 2);
        }
        assert!(matches!(verdict, Verdict::Solved) && moves == puzzle.moves.len(), "{}", puzzle.id);
    }
}

#[test]
fn any_mate_is_accepted_and_in_ones_own_puzzle_any_good_move() {
    assert!(matches!(verdict(&back_rank(), "Rb8#"), Verdict::Solved));
    assert!(matches!(verdict(&back_rank(), "Rb7"), Verdict::Wrong(_)));
    let start = chess_core::Position::new();
    let own = Puzzle::own(start, chess_coach::uci::read_whole_line(&start, "e2e4 e7e5").unwrap());
    assert!(matches!(verdict(&own, "c5"), Verdict::Solved));
    assert!(matches!(verdict(&own, "b5"), Verdict::Wrong(_)));
}

#[test]
fn a_failed_puzzle_returns_at_growing_gaps_and_is_rated_once() {
    let (mut history, puzzle) = (History::default(), back_rank());
    let collection = Collection::new("no such folder".into());
    history.record(&puzzle, false, 100);
    let rating = history.rating();
    assert!(rating < History::default().rating());
    for day in [101, 104, 111, 132] {
        assert_eq!((history.due(day - 1), history.due(day)), (0, 1));
        assert_eq!(collection.pick(&history, None, None, day, 1).unwrap().as_ref(), Some(&puzzle));
        assert_ne!(collection.pick(&history, None, Some("mate"), day, 1).unwrap().as_ref(), Some(&puzzle));
        history.record(&puzzle, true, day);
    }
    assert_eq!((history.due(9_999), history.rating(), history.tried()), (0, rating, 1));
}

#[test]
fn themes_are_chosen_and_the_weakest_comes_first() {
    let (mut history, collection) = (History::default(), Collection::new("no such folder".into()));
    assert_eq!(collection.pick(&history, Some(OWN), None, 0, 1).unwrap(), None);
    for (theme, is_solved) in [("mateIn1", true), ("fork", false)] {
        let puzzle = collection.pick(&history, Some(theme), None, 0, 1).unwrap().unwrap();
        assert!(puzzle.has_theme(theme));
        history.record(&Puzzle { themes: vec![theme.to_owned()], ..puzzle }, is_solved, 0);
    }
    assert_eq!(history.themes().iter().map(|it| it.theme).collect::<Vec<_>>(), ["fork", "mateIn1"]);
}

#[test]
fn a_table_is_imported_however_it_was_saved() {
    let plain = format!(
        "Rating,Extra,PuzzleId,FEN,Moves\n600,x,one,{BACK_RANK}\n600,x,bad,8/8,e2e4\n610,x,two,{BACK_RANK}\n"
    );
    let utf16: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (first, second) = plain.as_bytes().split_at(50);
    let frames = [first, second].map(|part| compress_to_vec(part, CompressionLevel::Fastest)).concat();
    let spreadsheet = format!("\u{feff}{}", plain.replace(',', ";").replace('\n', "\r\n"));
    for bytes in [plain.as_bytes(), &utf16, &frames, spreadsheet.as_bytes()] {
        let home = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            let imported = import(home.path(), bytes).unwrap();
            assert_eq!(imported, Imported { puzzles: 2, skipped: 1, first_skipped_line: Some(3) });
        }
        let collection = Collection::new(home.path().join("puzzles"));
        assert_eq!(collection.count(), Collection::shipped().len() as u64 + 2);
        let picked = collection.pick(&History::default(), None, None, 0, 1).unwrap().unwrap();
        assert!(["one", "two"].contains(&&*picked.id), "{}", picked.id);
    }
}

#[test]
fn a_failed_import_leaves_the_collection_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let table = format!("PuzzleId,FEN,Moves,Rating\none,{BACK_RANK},600\n");
    import(home.path(), table.as_bytes()).unwrap();
    let packed = compress_to_vec(table.replace("one", "two").as_bytes(), CompressionLevel::Fastest);
    assert!(matches!(import(home.path(), &packed[..packed.len() - 9]), Err(Error::Io(_))));
    assert!(matches!(import(home.path(), b"PuzzleId,Moves\n"), Err(Error::MissingColumn("FEN"))));
    assert!(matches!(import(home.path(), b""), Err(Error::NoPuzzles)));
    let (stop, collection) = (Stop::new(), Collection::new(home.path().join("puzzles")));
    stop.request();
    assert!(matches!(collection.import(&home.path().join("table"), &stop, &|_| {}), Err(Error::Cancelled)));
    assert_eq!(collection.count(), Collection::shipped().len() as u64 + 1);
}

#[test]
fn imported_puzzles_of_version_1_open() {
    let collection = Collection::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1").into());
    assert_eq!(collection.pick(&History::default(), Some("mateIn1"), None, 0, 1).unwrap(), Some(back_rank()));
}
