//! The engine as a judge: limited by nodes and with no memory, so that it always says the same.

use chess_ai::{Engine, Level, Limits, Score, Stop};
use chess_core::{Color, Game, Move};

/// A mate on the board. Each move to wait for it takes one off.
const MATE: i32 = 10_000;
const LONGEST_MATE: i32 = 200;

/// What the engine thinks of a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// In centipawns, with mates beyond any other score.
    pub score: i32,
    /// The best play for both sides; empty if the game is over.
    pub line: Vec<Move>,
}

impl Opinion {
    pub fn new(score: Score, line: &[Move]) -> Opinion {
        match score.mate_in() {
            Some(moves) => Opinion::of_mate(moves, line.to_vec()),
            None => Opinion::of_centipawns(score.centipawns().unwrap_or(0), line.to_vec()),
        }
    }

    pub(crate) fn of_centipawns(centipawns: i32, line: Vec<Move>) -> Opinion {
        let limit = MATE - LONGEST_MATE - 1;
        Opinion { score: centipawns.clamp(-limit, limit), line }
    }

    pub(crate) fn of_mate(moves: i32, line: Vec<Move>) -> Opinion {
        let moves = moves.clamp(-LONGEST_MATE, LONGEST_MATE);
        Opinion { score: if moves > 0 { MATE - moves } else { -MATE - moves }, line }
    }

    /// The score for White, given whose turn it is.
    pub fn for_white(&self, turn: Color) -> i32 {
        if turn == Color::White { self.score } else { -self.score }
    }

    /// A score as players write it: `+0.35`, `#-3`.
    pub fn write_score(score: i32) -> String {
        match (Opinion { score, line: Vec::new() }).mate_in() {
            Some(0) => "#".to_owned(),
            Some(moves) => format!("#{moves}"),
            None if score == 0 => "0.00".to_owned(),
            None => format!("{:+.2}", f64::from(score) / 100.0),
        }
    }

    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The moves to mate: positive if the side to move gives it.
    pub fn mate_in(&self) -> Option<i32> {
        (self.score.abs() >= MATE - LONGEST_MATE).then(|| (MATE - self.score.abs()) * self.score.signum())
    }

    /// The same opinion for the side that has just played `mv`.
    pub(crate) fn before(&self, mv: Move) -> Opinion {
        let wait = i32::from(self.score <= LONGEST_MATE - MATE);
        Opinion { score: -self.score - wait, line: [&[mv], &self.line[..]].concat() }
    }
}

pub struct Analyst {
    engine: Engine,
    stop: Stop,
}

impl Analyst {
    /// Once `stop` is requested, its opinions come at once and mean nothing.
    pub fn new(stop: Stop) -> Analyst {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(4);
        Analyst { engine, stop }
    }

    pub fn opinion(&mut self, game: &Game, nodes: u64) -> Opinion {
        self.opinion_among(game, nodes, &[])
    }

    /// Considers only these first moves, or all if there are none.
    pub fn opinion_among(&mut self, game: &Game, nodes: u64, moves: &[Move]) -> Opinion {
        if let Some(outcome) = game.outcome() {
            return Opinion { score: if outcome.winner().is_some() { -MATE } else { 0 }, line: Vec::new() };
        }
        self.engine.new_game();
        let limits = Limits::new().nodes(nodes).root_moves(moves.iter().copied());
        let report = self.engine.search(game, &limits, &self.stop, |_| {});
        Opinion::new(report.score(), report.lines().first().map_or(&[], |line| line.moves()))
    }

    /// What a level would play.
    pub fn move_of(&self, level: Level, game: &Game) -> Option<Move> {
        const NODES_AT_FULL_STRENGTH: u64 = 500_000;
        let mut player = Engine::new();
        player.set_level(level);
        player.set_seed(game.position().hash_key());
        player.search(game, &Limits::new().nodes(NODES_AT_FULL_STRENGTH), &self.stop, |_| {}).best_move()
    }
}

impl Default for Analyst {
    fn default() -> Analyst {
        Analyst::new(Stop::new())
    }
}
