//! The review in a save, and in a game's notes.

use chess_coach::{
    puzzle::Puzzle,
    review::{Grade, Review},
};
use chess_core::{Color, Record};
use chess_text::Locale;

use crate::{SCHOLAR, kind, reviewed};

#[test]
fn a_review_is_stored_with_its_game_only() {
    let mut record = Record::parse(SCHOLAR).unwrap();
    let review = reviewed(&record);
    assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
    assert_eq!(Color::ALL.map(|side| Puzzle::of_blunders(&review, side).count()), [0, 1]);

    review.store(&mut record);
    let mut read = Record::parse(record.to_ron().unwrap()).unwrap();
    assert_eq!(Review::stored(&read), Some(review));
    read.remove(read.end().id());
    assert_eq!(Review::stored(&read), None);
    for (key, damaged) in [
        ("version", "3"),
        ("lines", "e2e5"),
        ("ratings", "many"),
        ("flaws", "99:0 e2e4:0 d2d4:0 e2e4:0 d2d4"),
        ("flaws", "0:0 a2a3:0 d2d4:0 a2a3:0 d2d4"),
        ("flaws", "0:0 e2e4:0 :0 e2e4:0 "),
        ("great", "0:0 :0 "),
    ] {
        let mut record = record.clone();
        record.set_extension("review", key, Some(damaged));
        assert_eq!(Review::stored(&record), None, "{key}: {damaged}");
    }
}

#[test]
fn a_review_of_each_version_opens_and_is_graded_by_the_present_rules() {
    for (text, is_outdated) in [
        (include_str!("../fixtures/version-1/review.ron"), true),
        (include_str!("../fixtures/version-2/review.ron"), false),
    ] {
        let mut record = Record::parse(text).unwrap();
        assert_eq!(Review::is_outdated(&record), is_outdated);
        let review = Review::stored(&record).unwrap();
        // Version 1 left 9. Ba6 and 23. Qd8+ unmarked, and gave White 95%.
        for ply in [16, 44] {
            assert_eq!(
                review.flaw_at(ply).map(|flaw| (flaw.grade, kind(flaw))),
                Some((Grade::Blunder, "hanging-piece"))
            );
        }
        assert!(review.accuracy(Color::White).unwrap() < 90.0);
        review.store(&mut record);
        assert!(!Review::is_outdated(&record) && Review::stored(&record) == Some(review));
    }
}

#[test]
fn annotating_keeps_the_comments_and_adds_nothing_the_second_time() {
    let mut record = Record::parse(SCHOLAR).unwrap();
    let review = reviewed(&record);
    review.annotate(&mut record, Locale::ENGLISH).unwrap();
    let blunder = record.main_line().nth(5).unwrap();
    let expected = "[%eval #1] [%clk 0:01:00] Oops Now White can take the pawn on f7 with the queen, and that is checkmate.";
    assert!(blunder.comment().starts_with(expected), "{}", blunder.comment());
    assert_eq!((blunder.marks(), blunder.parent().unwrap().children().count()), (&[4][..], 2));
    let once = record.clone();
    review.annotate(&mut record, Locale::ENGLISH).unwrap();
    assert_eq!(record, once);
}
