//! The `go` command.

use std::time::Duration;

use chess_ai::Limits;
use chess_core::{Color, Move, Position};

use crate::output::complain;

/// Taken when only the opponent's clock is given, and that is longer.
const GUESSED_CLOCK: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Go {
    pub is_ponder: bool,
    is_infinite: bool,
    clocks: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    move_time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    mate: Option<u32>,
    search_moves: Vec<Move>,
}

impl Go {
    /// Reads the words after `go`, and complains of those that it must skip.
    pub fn parse(words: &[&str], position: &Position) -> Go {
        let mut go = Go::default();
        let mut words = words.iter().map(|word| word.to_lowercase()).peekable();
        while let Some(word) = words.next() {
            // A negative number, such as the time of a player who has overstepped, counts as 0.
            let mut number = || {
                let number = words
                    .next_if(|value| value.parse::<f64>().is_ok())
                    .and_then(|value| value.parse::<f64>().ok());
                if number.is_none() {
                    complain(&format!("go: {word} needs a number"));
                }
                number.map(|number| number as u64)
            };
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word.as_str() {
                "ponder" => go.is_ponder = true,
                "infinite" => go.is_infinite = true,
                "wtime" => go.clocks[0] = number().map(Duration::from_millis),
                "btime" => go.clocks[1] = number().map(Duration::from_millis),
                "winc" => go.increments[0] = Duration::from_millis(number().unwrap_or(0)),
                "binc" => go.increments[1] = Duration::from_millis(number().unwrap_or(0)),
                "movestogo" => go.moves_to_go = number().map(small).filter(|&moves| moves > 0),
                "movetime" => go.move_time = number().map(Duration::from_millis),
                "depth" => go.depth = number().map(small),
                "nodes" => go.nodes = number(),
                "mate" => go.mate = number().map(small),
                "searchmoves" => {
                    while let Some(text) = words.next_if(|word| word.contains(|c: char| c.is_ascii_digit())) {
                        match position.parse_move(&text) {
                            Ok(mv) => go.search_moves.push(mv),
                            Err(error) => complain(&format!("go: {text}: {error}")),
                        }
                    }
                }
                _ => complain(&format!("go: unknown word: {word}")),
            }
        }
        go
    }

    /// Whether the answer must wait for `stop`.
    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    /// Whether the search, once any pondering is over, ends by itself.
    pub fn has_limit(&self) -> bool {
        !self.is_infinite
            && (self.has_fixed_limit() || self.mate.is_some() || self.clocks.iter().any(Option::is_some))
    }

    fn has_fixed_limit(&self) -> bool {
        self.move_time.is_some() || self.depth.is_some() || self.nodes.is_some()
    }

    /// The limits while pondering.
    pub fn open_limits(&self) -> Limits {
        Limits::new().root_moves(self.search_moves.iter().copied())
    }

    pub fn limits(&self, turn: Color, overhead: Duration) -> Limits {
        let mut limits = self.open_limits().overhead(overhead);
        if let Some(depth) = self.depth {
            limits = limits.depth(depth);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes);
        }
        if let Some(mate) = self.mate {
            limits = limits.mate(mate);
        }
        if self.is_infinite {
            return limits;
        }
        if let Some(move_time) = self.move_time {
            limits = limits.move_time(move_time);
        }
        if let Some(moves_to_go) = self.moves_to_go {
            limits = limits.moves_to_go(moves_to_go);
        }
        let guess = self.clocks[(!turn).index()]
            .filter(|_| !self.has_fixed_limit())
            .map(|theirs| theirs.min(GUESSED_CLOCK));
        match self.clocks[turn.index()].or(guess) {
            Some(time_left) => limits.clock(time_left, self.increments[turn.index()]),
            None => limits,
        }
    }
}
