//! Games between the levels, as a source of blunders.

use chess_ai::{Engine, Level, Limits, Report, Stop};
use chess_core::{Game, Move, Position};
use fastrand::Rng;

use super::chances;

/// The low levels blunder often and move almost for free.
const LEVELS: std::ops::RangeInclusive<u8> = 2..=6;
const SCAN_NODES: u64 = 500;
/// A blunder gives the opponent this many points of winning chances, and leaves it this many.
const SWING: f32 = 20.0;
const WINNING: f32 = 70.0;
/// With such a lead any move wins, so there are no more puzzles.
const DECIDED: f32 = 90.0;
/// Half-moves with no capture or pawn move.
const STALLED: u32 = 24;

pub struct Blunder {
    pub position: Position,
    pub mv: Move,
    /// What a glance suggests as the answer, and the play after it.
    pub refutation: Vec<Move>,
}

pub struct Table {
    player: Engine,
    scanner: Engine,
}

impl Table {
    pub fn new() -> Table {
        let [player, scanner] = [(); 2].map(|()| {
            let mut engine = Engine::new();
            engine.set_hash_megabytes(1);
            engine
        });
        Table { player, scanner }
    }

    /// Plays a game in which each blunder is taken back and a better move made. That keeps the
    /// game level, so that it yields many blunders and reaches an endgame.
    pub fn blunders(&mut self, rng: &mut Rng) -> Vec<Blunder> {
        self.player.set_level(Level::new(rng.u8(LEVELS)).unwrap_or(Level::MIN));
        self.player.set_seed(rng.u64(..));
        self.player.new_game();
        self.scanner.new_game();
        let (mut game, mut blunders) = (Game::new(), Vec::new());
        let mut before = self.scan(&game);
        while game.position().halfmove_clock() < STALLED {
            let position = *game.position();
            let choice = self.player.search(&game, &Limits::new(), &Stop::new(), |_| {}).best_move();
            let Some((mv, best)) = choice.zip(before.best_move()) else { break };
            if game.play(mv).is_err() {
                break;
            }
            let mut after = self.scan(&game);
            let (had, has) = (100.0 - chances(before.score()), chances(after.score()));
            if has >= WINNING && has - had >= SWING {
                let refutation = after.lines().first().map_or(Vec::new(), |line| line.moves().to_vec());
                blunders.push(Blunder { position, mv, refutation });
                game.undo();
                game.play(best).ok();
                after = self.scan(&game);
            } else if had.min(has) >= DECIDED {
                break;
            }
            before = after;
        }
        blunders
    }

    fn scan(&mut self, game: &Game) -> Report {
        self.scanner.search(game, &Limits::new().nodes(SCAN_NODES), &Stop::new(), |_| {})
    }
}
