//! What must hold for every game that a reader accepts.

use chess_core::{Language, Move, Notation, Reader, Record};

/// Reads every game, and writes and reads back each good one in every format.
pub fn check_games(input: &[u8]) {
    for game in Reader::new(input) {
        match game {
            Ok(record) => check_record(&record),
            Err(error) => assert!(error.game() >= 1 && error.line() >= 1 && !error.to_string().is_empty()),
        }
    }
}

fn check_record(record: &Record) {
    assert_eq!(&Record::parse(record.to_ron().unwrap()).unwrap(), record);

    // PGN adds the missing standard tags and evens out spaces, so it settles after one trip.
    let pgn = record.to_pgn();
    let read = Record::parse(&pgn).unwrap_or_else(|error| panic!("{error}\n{pgn}"));
    assert_eq!(read.to_pgn(), pgn);
    assert_eq!((read.start(), moves(&read), read.result()), (record.start(), moves(record), record.result()));

    let sheet = record.to_score_sheet(Notation::short(Language::Ukrainian));
    let read = Record::parse(&sheet).unwrap_or_else(|error| panic!("{error}\n{sheet}"));
    assert_eq!((moves(&read), read.result()), (moves(record), record.result()), "{sheet}");
}

fn moves(record: &Record) -> Vec<Move> {
    record.main_line().map(|node| node.mv()).collect()
}
