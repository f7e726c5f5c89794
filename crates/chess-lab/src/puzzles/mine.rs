//! From people's blunders to a varied set of puzzles, spending deep searches only on likely ones.

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    path::PathBuf,
};

use anyhow::Result;
use chess_coach::{material, puzzle::Puzzle};
use chess_core::{Game, Move, Square};

use super::{
    blunders::{self, Blunder},
    solve::{FirstLook, Solver},
};
use crate::people::games::{Part, Source};

const FILTER_NODES: u64 = 2_500;
/// Famous traps are fallen into again and again.
const MOST_WITH_ONE_SOLUTION: usize = 3;
const GAMES_BETWEEN_SAVES: usize = 500;

/// Beginners need many puzzles below this rating, and few come by themselves.
const EASY: u16 = 850;
/// In pawns: what a capture wins that needs no thought.
const PLAIN_GAIN: i32 = 3;
/// With more pieces than these, a gain in one move is seldom easy enough to be wanted.
const FEW_PIECES: usize = 16;

/// Puzzles of one move, which would fill most of the table without a limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Short {
    EasyMate,
    EasyGain,
    Mate,
    Gain,
}

impl Short {
    fn of(puzzle: &Puzzle) -> Option<Short> {
        (puzzle.length() == 1).then(|| match (puzzle.has_theme("mate"), puzzle.rating < EASY) {
            (true, true) => Short::EasyMate,
            (false, true) => Short::EasyGain,
            (true, false) => Short::Mate,
            (false, false) => Short::Gain,
        })
    }

    fn most(self) -> usize {
        match self {
            Short::EasyMate | Short::Mate => 400,
            Short::EasyGain => 200,
            Short::Gain => 450,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The table to add to. It is made if need be
    table: PathBuf,
    /// Nodes for the search that verifies each move
    #[arg(long, default_value_t = 25_000)]
    nodes: u64,
    /// Pass over this many games, to go on from an earlier run
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Keep only puzzles of several moves with at least this rating, which spares most of the searches
    #[arg(long)]
    least: Option<u16>,
}

/// On one thread, as what is still wanted depends on all that was found before.
pub fn run(args: Args) -> Result<()> {
    let puzzles = if args.table.exists() { super::read(&args.table)? } else { Vec::new() };
    let mut miner = Miner::new(args.nodes, args.least, puzzles);
    let mut games = args.skip;
    for game in args.source.read(&Part::ALL)?.skip(args.skip) {
        miner.sift(blunders::of(&game?));
        games += 1;
        // An interrupted run keeps what it has found.
        if games.is_multiple_of(GAMES_BETWEEN_SAVES) {
            super::write(&args.table, &miner.puzzles)?;
            writeln!(std::io::stderr(), "{} puzzles; go on with --skip {games}", miner.puzzles.len())?;
        }
    }
    super::write(&args.table, &miner.puzzles)?;
    super::summarise(&miner.puzzles)
}

struct Miner {
    filter: Solver,
    verifier: Solver,
    least: Option<u16>,
    puzzles: Vec<Puzzle>,
    /// By the position before each, so that going over a game again costs little.
    known: HashMap<String, usize>,
    ids: HashSet<String>,
    solutions: HashMap<Vec<Move>, usize>,
    short: HashMap<Short, usize>,
}

impl Miner {
    fn new(nodes: u64, least: Option<u16>, puzzles: Vec<Puzzle>) -> Miner {
        let mut miner = Miner {
            filter: Solver::lenient(FILTER_NODES),
            verifier: Solver::new(nodes),
            least,
            puzzles: Vec::new(),
            known: HashMap::new(),
            ids: HashSet::new(),
            solutions: HashMap::new(),
            short: HashMap::new(),
        };
        puzzles.into_iter().for_each(|puzzle| miner.keep(puzzle));
        miner
    }

    /// Takes the blunders of one game.
    fn sift(&mut self, blunders: impl Iterator<Item = Blunder>) {
        // A threat that is overlooked move after move makes one puzzle, and so does a line and its tail.
        let mut targets = HashSet::new();
        for blunder in blunders.filter(is_promising) {
            let index = self.known.get(&blunder.position.fen()).copied().or_else(|| {
                let puzzle = self.find(&blunder, &targets)?;
                self.keep(puzzle);
                Some(self.puzzles.len() - 1)
            });
            let line = index.map_or(&[][..], |index| &self.puzzles[index].moves);
            targets.extend(line.iter().skip(1).step_by(2).map(|mv| mv.to()));
        }
    }

    fn find(&mut self, blunder: &Blunder, targets: &HashSet<Square>) -> Option<Puzzle> {
        let is_new = |mv: Move| !targets.contains(&mv.to());
        if !blunder.good_answer().is_none_or(is_new) {
            return None;
        }
        let is_worth_verifying = match self.filter.solve(&blunder.position, blunder.mv) {
            // A rating takes longer than the filter, and is asked for only where it decides.
            Some(line) if line.len() == 2 || self.least.is_some() => {
                is_new(line[1]) && self.wanted(blunder, line).is_some()
            }
            Some(line) => is_new(line[1]) && !blunder.contradicts(&line),
            None => self.filter.first_look.is_some_and(|look| may_lie_deep(blunder, look)),
        };
        let line = is_worth_verifying.then(|| self.verifier.solve(&blunder.position, blunder.mv))??;
        self.wanted(blunder, line).filter(|puzzle| is_new(puzzle.moves[1]))
    }

    fn wanted(&self, blunder: &Blunder, line: Vec<Move>) -> Option<Puzzle> {
        let is_long_enough = self.least.is_none() || line.len() > 2;
        let puzzle =
            (is_long_enough && !blunder.contradicts(&line)).then(|| Puzzle::new(blunder.position, line))?;
        let is_wanted = Short::of(&puzzle)
            .is_none_or(|kind| self.short.get(&kind).is_none_or(|&it| it < kind.most()))
            && self.least.is_none_or(|least| puzzle.rating >= least)
            && !self.ids.contains(&puzzle.id)
            && self.solutions.get(&puzzle.moves[1..]).is_none_or(|&it| it < MOST_WITH_ONE_SOLUTION);
        is_wanted.then_some(puzzle)
    }

    fn keep(&mut self, puzzle: Puzzle) {
        self.known.insert(puzzle.position.fen(), self.puzzles.len());
        self.ids.insert(puzzle.id.clone());
        *self.solutions.entry(puzzle.moves[1..].to_vec()).or_default() += 1;
        if let Some(kind) = Short::of(&puzzle) {
            *self.short.entry(kind).or_default() += 1;
        }
        self.puzzles.push(puzzle);
    }
}

/// What can be told with no search. For one who is ahead already, several moves win.
fn is_promising(blunder: &Blunder) -> bool {
    let start = blunder.start();
    let lead = material::lead(&start, start.turn());
    let is_plain = |mv: Move| {
        let after = start.play_unchecked(mv);
        material::lead(&after, start.turn()) - material::best_capture(&after) - lead >= PLAIN_GAIN
    };
    match blunder.mate_in {
        Some(1) => blunder.is_turning,
        Some(2 | 3) => blunder.is_turning || lead <= 4,
        Some(_) => blunder.is_turning,
        None if start.occupied().len() > FEW_PIECES && blunder.good_answer().is_some_and(is_plain) => false,
        None => lead <= 2,
    }
}

/// Whether a deeper search may find a line where the filter found none. The hardest puzzles are
/// among these: the filter saw nothing of what the game's score promises, or it saw a first move
/// that few people would play.
fn may_lie_deep(blunder: &Blunder, look: FirstLook) -> bool {
    const UNSEEN: f32 = 22.0;
    const UNLIKELY: f32 = 0.25;
    /// A second move that looks this good already seldom gets worse.
    const BEST_RIVAL: f32 = 60.0;
    let is_unlikely = || {
        let chances = chess_ai::move_chances(&Game::from_position(blunder.start()), 1_500);
        chances.iter().any(|&(mv, chance)| mv == look.best && chance < UNLIKELY)
    };
    look.rival < BEST_RIVAL
        && (blunder.chances() - look.chances >= UNSEEN || (look.is_clear && is_unlikely()))
}
