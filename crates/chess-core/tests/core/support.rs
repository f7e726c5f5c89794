//! Case tables, random games and short ways to look at a record.

use std::{collections::HashMap, fs, ops::Index, path::PathBuf};

use chess_core::{Language, Move, Notation, Position, Reader, Record, Variant};
use fastrand::Rng;

pub const LANGUAGES: [Language; 3] = [Language::English, Language::Ukrainian, Language::Russian];

pub fn notations() -> impl Iterator<Item = (Notation, Language)> {
    LANGUAGES
        .into_iter()
        .flat_map(|language| [(Notation::short(language), language), (Notation::long(language), language)])
        .chain([(Notation::FIGURINE, Language::English)])
}

pub fn test_file(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

/// A row of a table in `cases/`, indexed by column name.
pub struct Row(HashMap<String, String>);

impl Row {
    /// Rows named `960-*` are Chess960.
    pub fn position(&self) -> Position {
        let variant = if self["name"].starts_with("960-") { Variant::Chess960 } else { Variant::Standard };
        Position::from_fen_in(&self["fen"], variant).unwrap()
    }
}

impl Index<&str> for Row {
    type Output = str;

    fn index(&self, column: &str) -> &str {
        &self.0[column]
    }
}

pub fn table(name: &str) -> Vec<Row> {
    let text = fs::read_to_string(test_file("cases").join(name)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    let rows: Vec<_> = lines.map(|fields| Row(header.clone().zip(fields).collect())).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// The standard start or, half of the time, a Chess960 one.
pub fn random_start(rng: &mut Rng) -> Position {
    if rng.bool() { Position::new() } else { Position::chess960(rng.u16(..960)).unwrap() }
}

/// A legal move, with the special ones made far likelier than chance would have them.
pub fn random_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    // Sorted, so that a seed gives the same game whatever order the generator has.
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|mv| mv.to_bits());
    let special = moves.iter().find(|mv| mv.is_castling() || mv.is_en_passant()).filter(|_| rng.bool());
    special.or_else(|| rng.choice(&moves)).copied()
}

/// Every position of some random games.
pub fn random_positions(seed: u64, games: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let mut positions = Vec::new();
    for _ in 0..games {
        let start = random_start(&mut rng);
        let step = |position: &Position| Some(position.play(random_move(position, &mut rng)?).unwrap());
        positions.extend(std::iter::successors(Some(start), step).take(200));
    }
    positions
}

/// Moves in UCI, with spaces between them.
pub fn uci_line(mut position: Position, moves: impl IntoIterator<Item = Move>) -> String {
    let mut words = Vec::new();
    for mv in moves {
        words.push(position.uci(mv));
        position = if mv.is_null() { position.pass().unwrap() } else { position.play(mv).unwrap() };
    }
    words.join(" ")
}

pub fn main_line(record: &Record) -> String {
    uci_line(*record.start(), record.main_line().map(|node| node.mv()))
}

/// Each game's movetext as it is exported, on one line, or `error: ` and the message.
pub fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<Record, _>| match game {
        Ok(record) => record.to_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " "),
        Err(error) => format!("error: {error}"),
    };
    Reader::new(input.as_ref()).map(describe).collect()
}

/// The fast way through an input must give the games and errors that the full one does.
#[track_caller]
pub fn assert_main_lines_agree(input: &[u8]) {
    let mut lines = Reader::new(input).main_lines();
    for record in Reader::new(input) {
        match (record, lines.next().unwrap()) {
            (Ok(record), Ok(line)) => {
                assert!(record.main_line().map(|node| node.mv()).eq(line.moves().iter().copied()));
                assert!(record.tags().eq(line.tags()));
                assert_eq!((record.start(), record.result()), (line.start(), line.result()));
                assert_eq!([record.end().position(), line.positions().last().unwrap()], [*line.end(); 2]);
            }
            (record, line) => assert_eq!(record.unwrap_err().to_string(), line.unwrap_err().to_string()),
        }
    }
    assert!(lines.next().is_none());
}

/// Checks every game of the input. An expected `error: ` is followed by part of the message.
#[track_caller]
pub fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) {
    let found = outcomes(&input);
    assert_main_lines_agree(input.as_ref());
    let agrees = |(found, expected): (&String, &&str)| match expected.strip_prefix("error: ") {
        Some(cause) => found.starts_with("error: ") && found.contains(cause),
        None => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agrees),
        "{:.300}\n gave {:.600}\n not {expected:?}",
        String::from_utf8_lossy(input.as_ref()),
        format!("{found:?}"),
    );
}

pub fn warnings(input: &str) -> Vec<String> {
    let games = Reader::new(input.as_bytes()).flatten();
    games.flat_map(|game| game.warnings().iter().map(ToString::to_string).collect::<Vec<_>>()).collect()
}

/// `warning` is part of the only warning, or empty if there must be none.
#[track_caller]
pub fn assert_repaired(input: &str, games: &[&str], warning: &str) {
    assert_reads(input, games);
    let found = warnings(input);
    let agrees =
        if warning.is_empty() { found.is_empty() } else { found.len() == 1 && found[0].contains(warning) };
    assert!(agrees, "{input}\n warned {found:?}\n not {warning:?}");
}

pub fn starts(input: &str) -> Vec<String> {
    Reader::new(input.as_bytes()).map(|game| game.unwrap().start().fen()).collect()
}
