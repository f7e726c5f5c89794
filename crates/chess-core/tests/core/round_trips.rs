//! Random trees with hostile text, through every format and back.

use chess_core::{Color, GameResult, Move, Reader, Record};
use fastrand::Rng;

use crate::support::{main_line, notations, random_move, random_start};

const WORDS: &[&str] = &[
    "\"",
    "\\",
    "\\\"",
    "\"]",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    ";",
    "%",
    "*",
    "1-0",
    "1.",
    "2. Nf3",
    "3... e5",
    "e4",
    "$1",
    "[Event \"X\"]",
    "[%clk 0:01:02]",
    "[%cal",
    "(version: 1",
    "//",
    "/*",
    "'",
    "“",
    "”]",
    "б’є",
    "Ніч",
    "é",
    "♞",
    "😀",
    "White: Ke1",
    "белые: Крe1.",
    "8/8/8/8/8/8/8/8",
    "a-word-that-is-long-enough-to-need-a-line-almost-to-itself",
];
/// What RON keeps and PGN turns into a space.
const LAYOUT: &[&str] =
    &["\n", "\n\n1. e4", "\r\n", "\t", "  ", "\0", "\u{4}", "\u{1a}", "\u{85}", "\u{feff}", "\u{2028}"];

fn random_text(rng: &mut Rng, vocabulary: &[&str]) -> String {
    let mut text = String::new();
    for _ in 0..rng.usize(1..12) {
        text.extend([*rng.choice(vocabulary).unwrap(), if rng.bool() { " " } else { "" }]);
    }
    text.trim().to_owned()
}

fn random_record(rng: &mut Rng, vocabulary: &[&str]) -> Record {
    let mut record = Record::from_position(random_start(rng));
    for name in ["Event", "Site", "Date", "Round", "White", "Black", "Annotator"] {
        record.set_tag(name, &random_text(rng, vocabulary)).unwrap();
    }
    let mut nodes = vec![record.root().id()];
    if rng.bool() {
        record.set_comment(nodes[0], &random_text(rng, vocabulary));
    }
    for _ in 0..rng.usize(..120) {
        let parent = nodes[if rng.u8(..8) == 0 { rng.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let position = record.node(parent).position();
        let passes = rng.u8(..40) == 0 && !position.is_check();
        let Some(mv) = (if passes { Some(Move::NULL) } else { random_move(&position, rng) }) else {
            continue;
        };
        let opens_variation = record.node(parent).children().next().is_some();
        let id = record.add_move(parent, mv).unwrap();
        match rng.u8(..8) {
            0 | 1 => record.set_comment(id, &random_text(rng, vocabulary)),
            2 => record.set_marks(id, &[rng.u8(..), rng.u8(..7)]),
            3..6 if opens_variation => record.set_comment_before(id, &random_text(rng, vocabulary)),
            _ => {}
        }
        nodes.push(id);
    }
    let results = [
        None,
        Some(GameResult::Draw),
        Some(GameResult::Win(Color::White)),
        Some(GameResult::Win(Color::Black)),
    ];
    // PGN gives a mated game its result.
    let is_over = record.end().position().legal_moves().is_empty();
    record.set_result(rng.choice(&results[usize::from(is_over)..]).copied().unwrap());
    record
}

fn random_records(seed: u64, vocabulary: &[&str]) -> Vec<Record> {
    let mut rng = Rng::with_seed(seed);
    (0..1_000).map(|_| random_record(&mut rng, vocabulary)).collect()
}

fn read_all(file: &str, count: usize) -> Vec<Record> {
    let games: Vec<_> = Reader::new(file.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(games.len(), count);
    games
}

#[test]
fn pgn_loses_nothing() {
    let records = random_records(20, WORDS);
    let file: String = records.iter().map(|record| record.to_pgn() + "\n").collect();
    for (read, record) in read_all(&file, records.len()).iter().zip(&records) {
        assert_eq!(read.to_pgn(), record.to_pgn());
        assert!(read == record, "{}", record.to_pgn());
    }
}

#[test]
fn line_ends_and_control_characters_cannot_break_pgn() {
    for record in random_records(21, &[WORDS, LAYOUT].concat()) {
        let pgn = record.to_pgn();
        assert_eq!(Record::parse(&pgn).unwrap_or_else(|error| panic!("{error}\n{pgn}")).to_pgn(), pgn);
    }
}

#[cfg(feature = "ron")]
#[test]
fn ron_loses_nothing() {
    let mut records = random_records(22, &[WORDS, LAYOUT].concat());
    let mut list = chess_core::SaveListWriter::new(Vec::new()).unwrap();
    for record in &mut records {
        let text = record.tag("Event").unwrap().to_owned();
        record.set_extension(&text, &text, Some(&text));
        assert_eq!(&Record::parse(record.to_ron().unwrap()).unwrap(), record);
        list.write(record).unwrap();
    }
    assert!(read_all(&String::from_utf8(list.finish().unwrap()).unwrap(), records.len()) == records);
}

#[test]
fn score_sheets_keep_the_game_in_every_notation() {
    let mut records = random_records(23, &[WORDS, LAYOUT].concat());
    records.truncate(300);
    for (notation, _) in notations() {
        let sheets: Vec<_> = records.iter().map(|record| record.to_score_sheet(notation)).collect();
        let together = read_all(&sheets.join("\n"), records.len());
        for ((record, sheet), among_others) in records.iter().zip(&sheets).zip(together) {
            for read in
                [Record::parse(sheet).unwrap_or_else(|error| panic!("{error}\n{sheet}")), among_others]
            {
                assert_eq!(main_line(&read), main_line(record), "{sheet}");
                assert_eq!((read.start(), read.result()), (record.start(), record.result()), "{sheet}");
            }
        }
    }
}

#[test]
fn a_score_sheet_of_passes_reads_back() {
    let sheet =
        Record::parse("[Site \"Harbour\"] 1. Z0 Z0").unwrap().to_score_sheet(chess_core::Notation::SAN);
    assert_eq!(main_line(&Record::parse(sheet).unwrap()), "0000 0000");
}

#[test]
fn comments_that_meet_are_written_as_the_one_that_is_read() {
    let mut record = Record::parse("{Start} 1. e4 {After} e5").unwrap();
    for id in record.main_line().map(|node| node.id()).collect::<Vec<_>>() {
        record.set_comment_before(id, "before");
    }
    assert!(record.to_pgn().ends_with("{ Start before } 1. e4 { After before } 1... e5 *\n"));
}
