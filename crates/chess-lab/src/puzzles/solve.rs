//! The line that punishes a blunder, if each of its moves is the only good one.

use chess_ai::{Engine, Limits, Report, Stop};
use chess_coach::{material, puzzle::mating_line};
use chess_core::{Game, Move, Position};

use super::chances;

const LONGEST_MATE: u8 = 3;
const LONGEST_GAIN: usize = 4;
/// In points of winning chances. A puzzle needs 20, and the rest allows for our engine's errors.
const GAP: f32 = 32.0;
const WINNING: f32 = 72.0;
/// A deeper search often turns a good second move into a winning one, or into a slower mate.
const BEST_RIVAL: f32 = 60.0;
const BEST_RIVAL_OF_MATE: f32 = 78.0;
/// In pawns: what a puzzle that does not mate must win.
const GAIN: i32 = 2;

pub struct Solver {
    engine: Engine,
    nodes: u64,
}

impl Solver {
    /// It searches two lines with this many nodes at each of the solver's moves.
    pub fn new(nodes: u64) -> Solver {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(1 + nodes as usize / 50_000);
        engine.set_lines(2);
        Solver { engine, nodes }
    }

    /// The blunder and then the solution.
    pub fn solve(&mut self, position: &Position, blunder: Move) -> Option<Vec<Move>> {
        self.engine.new_game();
        let mut game = Game::from_position(*position);
        game.play(blunder).ok()?;
        if let Some(mate) = mating_line(game.position(), 1) {
            return Some(vec![blunder, mate[0]]);
        }
        let report = self.search(&game);
        if report.lines().len() < 2 {
            return None;
        }
        match report.score().mate_in() {
            Some(moves) if (1..=LONGEST_MATE.into()).contains(&moves) => self.mate(game, report),
            Some(_) => None,
            None => self.gain(game, report),
        }
    }

    /// The mate is proved exactly, and the search shows that nothing else wins.
    fn mate(&mut self, mut game: Game, mut report: Report) -> Option<Vec<Move>> {
        if rival(&report) > BEST_RIVAL_OF_MATE {
            return None;
        }
        let line = mating_line(game.position(), LONGEST_MATE)?;
        for (index, &mv) in line.iter().enumerate() {
            if index % 2 == 0 && index + 1 < line.len() {
                if index > 0 {
                    report = self.search(&game);
                }
                if report.best_move() != Some(mv) || rival(&report) > BEST_RIVAL_OF_MATE {
                    return None;
                }
            }
            game.play(mv).ok()?;
        }
        Some(game.moves().to_vec())
    }

    /// Ends where the solver has won material for good, so that the point is plain to see.
    fn gain(&mut self, mut game: Game, mut report: Report) -> Option<Vec<Move>> {
        let solver = game.position().turn();
        // From before the blunder, so that a mere recapture wins nothing.
        let first_lead = material::lead(&game.positions()[0], solver);
        let mut solution = None;
        for step in 1..=LONGEST_GAIN {
            let (best, rival) = (chances(report.score()), rival(&report));
            let is_clear = best >= WINNING && rival <= BEST_RIVAL && best - rival >= GAP;
            let line = report.lines().first()?.moves().to_vec();
            if !is_clear || report.score().mate_in().is_some() || line.len() < 2 {
                break;
            }
            let gain_after = |length: usize| {
                let end = line.iter().take(length).fold(*game.position(), |now, &mv| now.play_unchecked(mv));
                material::lead(&end, solver) - first_lead
            };
            let (now, soon) = (gain_after(2), gain_after(4));
            game.play(line[0]).ok()?;
            if now.min(soon) >= GAIN {
                solution = Some(game.moves().to_vec());
                if soon < now + GAIN {
                    break;
                }
            }
            if step < LONGEST_GAIN {
                game.play(line[1]).ok()?;
                report = self.search(&game);
            }
        }
        solution
    }

    fn search(&mut self, game: &Game) -> Report {
        self.engine.search(game, &Limits::new().nodes(self.nodes), &Stop::new(), |_| {})
    }
}

/// The chances after the second best move.
fn rival(report: &Report) -> f32 {
    report.lines().get(1).map_or(0.0, |line| chances(line.score()))
}
