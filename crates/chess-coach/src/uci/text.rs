//! What is said to an engine, and what it says back.

use std::time::Duration;

use chess_core::{Game, Move, Piece, Position};

use crate::{Opinion, PlayedLine};

/// The limits of a search. With none, it goes on until it is stopped.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Go {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub move_time: Option<Duration>,
    /// White's and Black's time left, and the increment.
    pub clocks: Option<([Duration; 2], Duration)>,
}

impl Go {
    pub(super) fn command(&self) -> String {
        let clocks = self.clocks.map(|([white, black], increment)| {
            let [white, black, increment] = [white, black, increment].map(|time| time.as_millis());
            format!(" wtime {white} btime {black} winc {increment} binc {increment}")
        });
        let parts = [
            clocks,
            self.nodes.map(|nodes| format!(" nodes {nodes}")),
            self.depth.map(|depth| format!(" depth {depth}")),
            self.move_time.map(|time| format!(" movetime {}", time.as_millis())),
            (*self == Go::default()).then(|| " infinite".to_owned()),
        ];
        parts.into_iter().flatten().fold("go".to_owned(), |command, part| command + &part)
    }
}

/// A report on one line of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    /// From 0, the best.
    pub rank: usize,
    pub depth: u32,
    /// The score is only a bound.
    pub is_bound: bool,
    pub opinion: Opinion,
}

impl Info {
    /// The line ends before its first illegal move.
    pub(super) fn read(text: &str, position: &Position) -> Option<Info> {
        let text = text.strip_prefix("info ")?.split("string").next()?;
        let number =
            |name| text.split_whitespace().skip_while(|&word| word != name).nth(1)?.parse::<i32>().ok();
        let line = read_line(position, text.split_once(" pv ").map_or("", |(_, moves)| moves));
        let opinion = match number("mate") {
            Some(moves) => Opinion::of_mate(moves, line),
            None => Opinion::of_centipawns(number("cp")?, line),
        };
        let rank = usize::try_from(number("multipv").unwrap_or(1)).ok()?.saturating_sub(1);
        Some(Info {
            rank,
            depth: number("depth").unwrap_or(0).unsigned_abs(),
            is_bound: text.contains("bound"),
            opinion,
        })
    }
}

pub(super) fn position_command(game: &Game) -> String {
    let start = &game.positions()[0];
    let place = if *start == Position::new() { "startpos".to_owned() } else { format!("fen {start}") };
    match game.moves() {
        [] => format!("position {place}"),
        moves => format!("position {place} moves {}", write_line(start, moves)),
    }
}

pub fn write_line(start: &Position, moves: &[Move]) -> String {
    let line = PlayedLine::along(start, moves.to_vec());
    line.positions.iter().zip(moves).map(|(position, &mv)| position.uci(mv)).collect::<Vec<_>>().join(" ")
}

/// The moves up to the first word that is not a legal one.
pub(super) fn read_line(start: &Position, text: &str) -> Vec<Move> {
    let play = |now: &mut Position, word| read_move(now, word).inspect(|&mv| *now = now.play_unchecked(mv));
    text.split_whitespace().scan(*start, play).collect()
}

/// The moves, if every word is a legal one.
pub fn read_whole_line(start: &Position, text: &str) -> Option<Vec<Move>> {
    Some(read_line(start, text)).filter(|line| line.len() == text.split_whitespace().count())
}

/// `Position::parse_move` tries every notation, which an import of millions has no time for.
fn read_move(position: &Position, word: &str) -> Option<Move> {
    let promotion = match word.get(4..)? {
        "" => None,
        letter => Some(Piece::from_char(letter.parse().ok()?)?.kind()),
    };
    position.find_move(word.get(..2)?.parse().ok()?, word.get(2..4)?.parse().ok()?, promotion).ok()
}
