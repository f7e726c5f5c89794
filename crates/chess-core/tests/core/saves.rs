//! RON saves: the released format, and every way in which a file goes bad.

use chess_core::{Color, Game, Reader, Record, Termination, Variant};

use crate::support::{assert_reads, outcomes};

/// Never edit this file: it stands for the saves that people already have.
const VERSION_1: &str = include_str!("../fixtures/version-1.ron");
const MOVETEXT: &str = "{ Two lines of text } 1. O-O-O $1 $14 { [%clk 0:04:59] } 1... O-O \
                        ({ Or } 1... e5 2. -- (2. d4) 2... e4) 2. e4 1-0";

fn list_of(saves: &[&str]) -> String {
    format!("[\n{}]\n", saves.iter().map(|save| format!("{},\n", save.trim_end())).collect::<String>())
}

#[test]
fn a_version_1_save_opens() {
    assert_reads(VERSION_1, &[MOVETEXT]);
    let record = Record::parse(VERSION_1).unwrap();
    assert_eq!(record.tag("Event"), Some("Клуб \"Тура\""));
    assert_eq!(record.start().variant(), Variant::Chess960);
    assert_eq!(record.root().comment(), "Two lines\nof text");
    assert_eq!(record.outcome().unwrap().termination(), Termination::Resignation);
    assert_eq!(record.extension("tura", "level"), Some("4"));
}

#[test]
fn a_save_survives_a_text_editor() {
    let utf16 = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edits = [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r"),
        VERSION_1.replace('\n', " "),
        VERSION_1.replace('\n', " \n\n").replace("    ", "\t"),
        VERSION_1.replace("    ", "\u{a0}\u{a0}"),
        format!("\u{feff}\n// Round 3 (adjourned\n{VERSION_1}/* the end */\n\u{1a}"),
    ];
    for bytes in edits.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Record::parse(bytes).unwrap(), Record::parse(VERSION_1).unwrap());
    }
}

#[test]
fn a_game_keeps_its_ending_through_a_save() {
    let endings: [fn(&mut Game) -> _; 4] = [
        |game| game.resign(Color::Black),
        |game| game.flag_fall(Color::White),
        Game::agree_draw,
        Game::claim_draw,
    ];
    for end in endings {
        let mut game = Record::parse("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").unwrap().to_game().unwrap();
        end(&mut game).unwrap();
        let save = Record::try_from(&game).unwrap().to_ron().unwrap();
        assert_eq!(Record::parse(save).unwrap().to_game().unwrap(), game);
    }
}

#[test]
fn resigning_to_a_bare_king_draws_and_an_old_loss_still_opens() {
    let mut game = Game::from_position("4k3/8/8/8/8/8/8/R3K3 w".parse().unwrap());
    assert_eq!(game.clone().resign(Color::Black).unwrap().winner(), Some(Color::White));
    let outcome = game.resign(Color::White).unwrap();
    assert_eq!((outcome.winner(), outcome.termination()), (None, Termination::Resignation));

    let save = Record::try_from(&game).unwrap().to_ron().unwrap();
    assert_eq!(Record::parse(&save).unwrap().to_game().unwrap(), game);
    let old = Record::parse(save.replace("1/2-1/2", "0-1")).unwrap().to_game().unwrap();
    assert_eq!(old.outcome().unwrap().winner(), Some(Color::Black));
    assert_reads(VERSION_1.replace("1-0", "1/2-1/2"), &["error: contradicts"]);
}

#[test]
fn a_damaged_save_names_the_cause_and_costs_no_other() {
    for (good, bad, cause) in [
        ("2. e4\"", "2. e5\"", "at 2. e5: illegal move"),
        ("2. e4\"", "2. foo\"", "at 2. foo: not a move"),
        ("2. e4\"", "2. e4", "damaged"),
        ("version: 1", "version: 2, novelty: (1, [2])", "format version 2"),
        ("version: 1", "version: 0", "no format version 0"),
        ("version: 1,", "", "version"),
        ("notes:", "nots:", "nots"),
        ("moves: [", "moves: ", "damaged"),
        ("moves: [", "moves: [[", "damaged"),
        ("    result", "/*  result", "damaged"),
        ("rk5r", "rk4r", "rank 8 has 7 squares"),
        ("chess960", "atomic", "unsupported variant"),
        ("\"1-0\"", "\"2-0\"", "the result is not"),
        ("resignation", "checkmate", "contradicts"),
        ("line: 1, ply: 2", "line: 7, ply: 2", "not there"),
        ("(ply: 1,", "(ply: 9,", "no such move"),
        ("(ply: 1,", "(ply: 0,", "given twice"),
    ] {
        let (damaged, error) = (VERSION_1.replacen(good, bad, 1), format!("error: {cause}"));
        assert_reads(&damaged, &[&error]);
        assert_reads(list_of(&[VERSION_1, &damaged, VERSION_1]), &[MOVETEXT, &error, MOVETEXT]);
    }
}

#[test]
fn an_illegal_move_is_placed_on_its_line() {
    assert_eq!(Record::parse(VERSION_1.replacen("2. e4", "2. e5", 1)).unwrap_err().line(), 11);
}

#[test]
fn a_file_cut_short_anywhere_is_never_taken_for_whole() {
    for file in [VERSION_1.to_owned(), list_of(&[VERSION_1, VERSION_1])] {
        for length in 1..file.trim_end().len() {
            let found = outcomes(&file.as_bytes()[..length]);
            let (last, earlier) = found.split_last().unwrap();
            assert!(
                last.contains("damaged") && earlier.iter().all(|game| game == MOVETEXT),
                "{length}: {found:?}"
            );
        }
    }
}

#[test]
fn a_save_with_any_one_byte_lost_is_never_taken_for_pgn() {
    let is_save =
        |record: Record| record.extension("tura", "level").is_some() || record.tag("White").is_some();
    for lost in 0..VERSION_1.len() {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        bytes.remove(lost);
        let games: Vec<_> = Reader::new(bytes.as_slice()).collect();
        assert!(!games.is_empty() && games.into_iter().flatten().all(is_save), "{lost}");
    }
}

#[test]
fn a_repeated_tag_keeps_its_values_and_cannot_split_the_exported_game() {
    let save = VERSION_1.replace("\"White\":", r#""event": "B", "White": "Ada", "White":"#);
    let record = Record::parse(Record::parse(save).unwrap().to_pgn()).unwrap();
    assert_eq!([record.tag("Event"), record.tag("Event_2")], [Some("Клуб \"Тура\""), Some("B")]);
}
