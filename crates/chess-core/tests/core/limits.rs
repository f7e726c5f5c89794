//! At each limit a game works, on a small stack too; past it the refusal is clear.

use std::{
    io::{self, Read},
    thread,
};

use chess_core::{Reader, Record, limits::*};

use crate::support::assert_reads;

const NEXT: &str = "\n\n[Event \"Next\"]\n1. d4 *";

/// Reads, copies, compares, writes and drops a game with an eighth of a thread's usual stack.
fn survives_a_small_stack(pgn: String) -> usize {
    let work = move || {
        let record = Record::parse(pgn).unwrap();
        assert!(Record::parse(record.clone().to_pgn()).unwrap().to_pgn() == record.to_pgn());
        #[cfg(feature = "ron")]
        assert!(Record::parse(record.to_ron().unwrap()).unwrap() == record);
        record.main_line().count()
    };
    thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap()
}

fn assert_refused(game: &str, cause: &str) {
    assert_reads(format!("{game}{NEXT}"), &[&format!("error: {cause}"), "1. d4 *"]);
}

#[test]
fn half_moves() {
    let longest = "Nf3 Nf6 Ng1 Ng8\n".repeat(MAX_MOVES / 4);
    assert_refused(&format!("{longest} e4"), "limit of 100000 half-moves");
    assert_eq!(survives_a_small_stack(longest), MAX_MOVES);
}

#[test]
fn variations_side_by_side() {
    assert_eq!(survives_a_small_stack(format!("1. e4 {}", "(1. d4 {x}) ".repeat(MAX_MOVES - 1))), 1);
}

#[test]
fn variation_depth() {
    let nested = |depth| format!("1. e4 {}{}", "(-- -- ".repeat(depth), ")".repeat(depth));
    assert_eq!(survives_a_small_stack(nested(MAX_VARIATION_DEPTH)), 1);
    assert_refused(&nested(MAX_VARIATION_DEPTH + 1), "deeper than the limit");
    assert_refused(&nested(200_000), "deeper than the limit");
}

#[test]
fn tags() {
    let tagged = |count| (0..count).map(|index| format!("[T{index} \"\"]\n")).collect::<String>() + "1. e4 *";
    assert_eq!(survives_a_small_stack(tagged(MAX_TAGS)), 1);
    assert_refused(&tagged(MAX_TAGS + 1), "limit of 1000 tags");
    assert_refused(&tagged(100_000), "limit of 1000 tags");
}

#[test]
fn game_size() {
    let commented = |bytes| format!("1. e4 {{{}}} *", "x".repeat(bytes));
    assert_eq!(survives_a_small_stack(commented(MAX_GAME_BYTES - 1_000)), 1);
    assert_refused(&commented(MAX_GAME_BYTES), "size limit of 8 MiB");
    assert_refused(&commented(MAX_GAME_BYTES * 2), "size limit of 8 MiB");
    assert_refused(&format!("[Event \"{}\"]\n1. e4 *", "x".repeat(20 << 20)), "size limit of 8 MiB");
}

#[test]
fn notes() {
    let marked = |count| format!("1. e4 {}*", "$1 ".repeat(count));
    assert_eq!(survives_a_small_stack(marked(MAX_NOTES)), 1);
    assert_refused(&marked(MAX_NOTES + 1), "limit of 800000 comments, marks and brackets");
}

#[test]
fn warnings() {
    let record = Record::parse(format!("1. e4 {} e5", ") ".repeat(10_000))).unwrap();
    assert_eq!((record.main_line().count(), record.warnings().len()), (2, 100));
}

#[test]
fn endless_input_with_no_game_is_given_up() {
    for (opening, byte, limit) in [("", b'x', 8), ("", 0, 8), ("", b'\n', 8), ("1. e4 {", b'x', 64)] {
        let error = Reader::new(opening.as_bytes().chain(io::repeat(byte))).last().unwrap().unwrap_err();
        assert!(error.to_string().contains(&format!("limit of {limit} MiB")), "{error}");
    }
}

#[cfg(feature = "ron")]
#[test]
fn save_size_and_nesting() {
    let mut record = Record::parse("1. d4").unwrap();
    let good = record.to_ron().unwrap();
    let huge = "x".repeat(MAX_SAVE_BYTES);
    record.set_tag("Event", &huge).unwrap();
    assert!(record.to_ron().is_err());
    assert_reads(
        format!("[\n(version: 1, start: \"{huge}\"),\n{good}]"),
        &["error: limit of 32 MiB", "1. d4 *"],
    );
    assert_reads(format!("(version: 1, notes: {}", "[(".repeat(200_000)), &["error: damaged"]);
}

/// No clock is read here, but a reader that was quadratic on one of these would never finish.
#[test]
fn a_flood_of_any_sign_does_not_hide_the_next_game() {
    for flood in [
        "{",
        "{\n",
        "}",
        "(",
        ")",
        "[",
        "]",
        "1",
        "1 ",
        "1.",
        "\"",
        "$",
        "-",
        "+",
        " ",
        "x",
        "\0",
        "[a \"b\n ",
    ] {
        for opening in ["", "[Event \"A\"]\n1. e4 "] {
            let file = format!("{opening}{}{NEXT}", flood.repeat(300_000));
            let last = Reader::new(file.as_bytes()).last().unwrap();
            assert_eq!(
                last.ok().as_ref().and_then(|game| game.tag("Event")),
                Some("Next"),
                "{opening}{flood}"
            );
        }
    }
}
