//! The line that punishes a blunder, if each of its moves is the only good one.

use chess_ai::{Engine, Limits, Report, Stop};
use chess_coach::material;
use chess_core::{Game, Move, Position};

use super::chances;

pub const LONGEST_MATE: i32 = 5;
const LONGEST_GAIN: usize = 5;
/// In pawns: what a puzzle that does not mate must win.
const GAIN: i32 = 2;
/// In points of winning chances: what a line must reach if it ends before any gain shows.
const WINNING: f32 = 72.0;

/// What makes a move the only good one, in points of winning chances.
#[derive(Clone, Copy)]
struct Margins {
    /// A puzzle needs 20, and the rest allows for our engine's errors.
    gap: f32,
    /// The move must at least save the game.
    least: f32,
    /// A deeper search often turns a good second move into a winning one, or into a slower mate.
    best_rival: f32,
    best_rival_of_mate: f32,
}

impl Margins {
    fn is_clear(&self, report: &Report) -> bool {
        let (best, rival) = (chances(report.score()), rival(report));
        best >= self.least && rival <= self.best_rival && best - rival >= self.gap
    }
}

/// What a solver made of the first move.
#[derive(Clone, Copy)]
pub struct FirstLook {
    pub best: Move,
    pub chances: f32,
    /// The chances after the second best move.
    pub rival: f32,
    pub is_clear: bool,
}

pub struct Solver {
    engine: Engine,
    nodes: u64,
    margins: Margins,
    /// Of the last blunder tried.
    pub first_look: Option<FirstLook>,
}

impl Solver {
    /// It searches two lines with this many nodes at each of the solver's moves.
    pub fn new(nodes: u64) -> Solver {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(1 + nodes as usize / 50_000);
        engine.set_lines(2);
        let margins = Margins { gap: 26.0, least: 47.0, best_rival: 65.0, best_rival_of_mate: 77.0 };
        Solver { engine, nodes, margins, first_look: None }
    }

    /// One that lets through whatever a deeper search may accept.
    pub fn lenient(nodes: u64) -> Solver {
        let margins = Margins { gap: 16.0, least: 40.0, best_rival: 70.0, best_rival_of_mate: 80.0 };
        Solver { margins, ..Solver::new(nodes) }
    }

    /// The blunder and then the solution.
    pub fn solve(&mut self, position: &Position, blunder: Move) -> Option<Vec<Move>> {
        self.engine.new_game();
        self.first_look = None;
        let mut game = Game::from_position(*position);
        game.play(blunder).ok()?;
        if let Some(mate) = mate_in_one(game.position()) {
            return Some(vec![blunder, mate]);
        }
        let report = self.search(&game);
        if report.lines().len() < 2 {
            return None;
        }
        self.first_look = Some(FirstLook {
            best: *report.lines().first()?.moves().first()?,
            chances: chances(report.score()),
            rival: rival(&report),
            is_clear: self.margins.is_clear(&report),
        });
        match report.score().mate_in() {
            Some(moves) if (1..=LONGEST_MATE).contains(&moves) => self.mate(game, report),
            Some(_) => None,
            None => self.gain(game, report),
        }
    }

    /// Nothing else may win, except on the last move, where any mate will do.
    fn mate(&mut self, mut game: Game, mut report: Report) -> Option<Vec<Move>> {
        let mut to_go = report.score().mate_in()?;
        loop {
            let &[mv, reply, ..] = report.lines().first()?.moves() else { return None };
            if report.score().mate_in() != Some(to_go) || rival(&report) > self.margins.best_rival_of_mate {
                return None;
            }
            game.play(mv).ok()?;
            game.play(reply).ok()?;
            to_go -= 1;
            if let Some(mate) = mate_in_one(game.position()) {
                return (to_go == 1).then(|| [game.moves(), &[mate]].concat());
            }
            report = self.search(&game);
        }
    }

    /// Goes on while there is only one good move, and ends on one that has won material for good.
    /// Failing that, a line of several moves may end where there is more than one way to take the gain,
    /// or else in a won position.
    fn gain(&mut self, mut game: Game, mut report: Report) -> Option<Vec<Move>> {
        let solver = game.position().turn();
        // From before the blunder, so that a mere recapture wins nothing.
        let first_lead = material::lead(&game.positions()[0], solver);
        let (mut solution, mut open, mut won) = (None, None, None);
        for step in 1..=LONGEST_GAIN {
            let line = report.lines().first()?.moves().to_vec();
            if !self.margins.is_clear(&report) || report.score().mate_in().is_some() || line.len() < 2 {
                break;
            }
            let here = *game.position();
            let gain_after = |length: usize| {
                let end = line.iter().take(length).fold(here, |now, &mv| now.play_unchecked(mv));
                material::lead(&end, solver) - first_lead
            };
            let (now, soon) = (gain_after(2), gain_after(4));
            let takes = game.position().captured(line[0]).is_some() || line[0].promotion().is_some();
            game.play(line[0]).ok()?;
            if takes && now.min(soon) >= GAIN {
                solution = Some(game.moves().to_vec());
                if soon < now + GAIN && is_calm(game.position(), line[1]) {
                    break;
                }
            } else if step > 1 && solution.is_none() && soon.min(gain_after(6)) >= GAIN {
                open = Some(game.moves().to_vec());
            } else if step > 1 && chances(report.score()) >= WINNING && (takes || !here.is_check()) {
                won = Some(game.moves().to_vec());
            }
            if step < LONGEST_GAIN {
                game.play(line[1]).ok()?;
                report = self.search(&game);
            }
        }
        solution.or(open).or(won)
    }

    fn search(&mut self, game: &Game) -> Report {
        self.engine.search(game, &Limits::new().nodes(self.nodes), &Stop::new(), |_| {})
    }
}

/// The chances after the second best move.
fn rival(report: &Report) -> f32 {
    report.lines().get(1).map_or(0.0, |line| chances(line.score()))
}

fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play_unchecked(mv).is_checkmate())
}

/// Whether a reply neither takes nor checks.
fn is_calm(position: &Position, reply: Move) -> bool {
    position.captured(reply).is_none() && !position.play_unchecked(reply).is_check()
}
