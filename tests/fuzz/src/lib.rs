//! What must hold for every game that a reader accepts.

use chess_core::{GameResult, Language, Move, Notation, Reader, Record};

/// Reads every game, and writes and reads back each good one in every format.
pub fn check_games(input: &[u8]) {
    let mut lines = Reader::new(input).main_lines();
    for game in Reader::new(input) {
        match (game, lines.next().unwrap()) {
            (Ok(record), Ok(line)) => {
                assert_eq!((&*moves(&record), record.result()), (line.moves(), line.result()));
                assert!(record.warnings().iter().all(|it| it.line() >= 1 && !it.to_string().is_empty()));
                check_record(&record);
            }
            (game, line) => assert_eq!(game.unwrap_err().to_string(), line.unwrap_err().to_string()),
        }
    }
    assert!(lines.next().is_none());
}

fn check_record(record: &Record) {
    assert_eq!(&Record::parse(record.to_ron().unwrap()).unwrap(), record);

    // A mate or stalemate with no result is given one when it is written.
    let end = record.end().position();
    let on_board = if end.is_check() { GameResult::Win(!end.turn()) } else { GameResult::Draw };
    let result = record.result().or(end.legal_moves().is_empty().then_some(on_board));

    // PGN adds the missing standard tags and evens out spaces, so it settles after one trip.
    let pgn = record.to_pgn();
    let read = Record::parse(&pgn).unwrap_or_else(|error| panic!("{error}\n{pgn}"));
    assert_eq!(read.to_pgn(), pgn);
    assert_eq!((read.start(), moves(&read), read.result()), (record.start(), moves(record), result));

    let sheet = record.to_score_sheet(Notation::short(Language::Ukrainian));
    let read = Record::parse(&sheet).unwrap_or_else(|error| panic!("{error}\n{sheet}"));
    assert_eq!((moves(&read), read.result()), (moves(record), result), "{sheet}");
}

fn moves(record: &Record) -> Vec<Move> {
    record.main_line().map(|node| node.mv()).collect()
}
