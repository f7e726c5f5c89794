//! Grades, reasons, and the review as it is stored, summed up and added up.

mod faults;
mod grades;
mod guide;
mod reasons;
mod storing;
mod weak_spots;

use chess_ai::Stop;
use chess_coach::{
    Analyst, PlayedLine,
    review::{self, Flaw, Review},
    stable_hash, uci,
};
use chess_core::{Game, Move, Position, Record};
use chess_text::{Phrase, Strings};

const SCHOLAR: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[%clk 0:01:00] Oops} 4. Qxf7#";
const RANDOM_MOVER: &str = include_str!("../fixtures/random-mover.pgn");

fn reviewed(record: &Record) -> Review {
    Review::run(record, 4_000, &Stop::new(), &|_| {}).unwrap()
}

fn english(phrase: &Phrase) -> String {
    Strings::default().get(phrase)
}

fn kind(flaw: &Flaw) -> &'static str {
    flaw.reason.as_ref().map_or("none", |reason| reason.kind.id())
}

fn game(fen: &str) -> Game {
    Game::from_position(Position::from_fen(fen).unwrap())
}

/// What the coach makes of one move.
fn checked(fen: &str, mv: &str) -> Option<Flaw> {
    let game = game(fen);
    review::check(&game, game.position().parse_move(mv).unwrap(), &mut Analyst::default())
}

fn line(fen: &str, text: &str) -> Vec<Move> {
    let mut game = game(fen);
    text.split(' ')
        .map(|word| game.play_text(word).unwrap_or_else(|error| panic!("{word}: {error}")))
        .collect()
}

/// A flaw with given lines, so that reasons are tested apart from the engine.
fn given(fen: &str, played: &str, better: &str) -> Flaw {
    given_twice(fen, [played; 2], [(better, 100); 2]).unwrap()
}

/// The same with the lines of both looks, and the better move's score in each. The move played
/// scores -100, and a line that ends in `#` scores as a mate. It goes through the stored form,
/// which holds just these.
fn given_twice(fen: &str, played: [&str; 2], better: [(&str, i32); 2]) -> Option<Flaw> {
    let (start, mv) = (Position::from_fen(fen).unwrap(), line(fen, played[0])[0]);
    let opinion = |text: &str, score: i32| {
        let moves = line(fen, text);
        let mate = 10_000 - moves.len().div_ceil(2) as i32;
        let score = if text.ends_with('#') { mate * score.signum() } else { score };
        format!("{score} {}", uci::write_line(&start, &moves))
    };
    let looks =
        [0, 1].map(|it| format!("{}:{}", opinion(played[it], -100), opinion(better[it].0, better[it].1)));
    let mut record = Record::from_position(start);
    record.add_move(record.root().id(), mv).unwrap();
    assert_eq!(PlayedLine::of(&record).moves, [mv]);
    for (key, value) in [
        ("version", "2".to_owned()),
        ("game", format!("{:016x}", stable_hash(format!("{start} {}", start.uci(mv)).as_bytes()))),
        ("ratings", "1200 1200".to_owned()),
        ("scores", "100 100".to_owned()),
        ("lines", ",".to_owned()),
        ("flaws", format!("0:{}", looks.join(":"))),
    ] {
        record.set_extension("review", key, Some(&value));
    }
    Review::stored(&record).unwrap().flaws().first().cloned()
}
