//! From people's blunders to a varied set of puzzles, spending deep searches only on likely ones.

use std::{
    collections::{HashMap, HashSet},
    io::Write,
    path::PathBuf,
};

use anyhow::Result;
use chess_coach::{material, puzzle::Puzzle};
use chess_core::Move;

use super::{
    blunders::{self, Blunder},
    solve::Solver,
};
use crate::people::games::{Part, Source};

const FILTER_NODES: u64 = 2_500;
/// Famous traps are fallen into again and again.
const MOST_WITH_ONE_SOLUTION: usize = 3;
const GAMES_BETWEEN_SAVES: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    /// By the number of the solver's moves.
    Mate(usize),
    Gain(usize),
    /// A gain in two moves or more that the player overlooked in the game.
    Missed,
}

impl Kind {
    fn of(puzzle: &Puzzle, is_missed: bool) -> Kind {
        match puzzle.length() {
            moves if puzzle.has_theme("mate") => Kind::mate(moves),
            2 if is_missed => Kind::Missed,
            moves => Kind::Gain(moves.min(3)),
        }
    }

    fn mate(moves: usize) -> Kind {
        Kind::Mate(moves.min(3))
    }

    /// The percentage of a run that it may fill. Without limits, loose pieces would fill most of
    /// it. The shares add up to more than the whole, so that no run waits for a rare kind.
    fn share(self) -> usize {
        match self {
            Kind::Mate(1) | Kind::Gain(1) => 9,
            Kind::Mate(2) => 14,
            Kind::Mate(_) => 10,
            Kind::Gain(2) => 18,
            Kind::Missed => 24,
            Kind::Gain(_) => 30,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The table to add to. It is made if need be
    table: PathBuf,
    /// How many puzzles to add
    #[arg(long, default_value_t = 5_400)]
    count: usize,
    /// Nodes for the search that verifies each move
    #[arg(long, default_value_t = 40_000)]
    nodes: u64,
    /// Pass over this many games, to go on from an earlier run
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Add only puzzles of this rating or more
    #[arg(long)]
    from_rating: Option<u16>,
}

/// On one thread, as what is still wanted depends on all that was found before.
pub fn run(args: Args) -> Result<()> {
    let puzzles = if args.table.exists() { super::read(&args.table)? } else { Vec::new() };
    let mut miner = Miner::new(&args, puzzles);
    let bar = indicatif::ProgressBar::new(args.count as u64);
    let mut games = args.skip;
    for game in args.source.read(&Part::ALL)?.skip(args.skip) {
        miner.sift(blunders::of(&game?));
        games += 1;
        bar.set_position(miner.added() as u64);
        if miner.added() >= args.count {
            break;
        }
        // An interrupted run keeps what it has found.
        if games.is_multiple_of(GAMES_BETWEEN_SAVES) {
            super::write(&args.table, &miner.puzzles)?;
            bar.suspend(|| eprintln!("{} added; go on with --skip {games}", miner.added()));
        }
    }
    bar.finish_and_clear();
    super::write(&args.table, &miner.puzzles)?;
    writeln!(std::io::stdout(), "Added {} from the games up to {games}", miner.added())?;
    super::summarise(&miner.puzzles)
}

struct Miner<'a> {
    args: &'a Args,
    filter: Solver,
    verifier: Solver,
    puzzles: Vec<Puzzle>,
    ids: HashSet<String>,
    solutions: HashMap<Vec<Move>, usize>,
    added: HashMap<Kind, usize>,
}

impl<'a> Miner<'a> {
    fn new(args: &'a Args, puzzles: Vec<Puzzle>) -> Miner<'a> {
        let mut miner = Miner {
            args,
            filter: Solver::lenient(super::knob("FN",FILTER_NODES as f32) as u64),
            verifier: Solver::new(args.nodes),
            puzzles: Vec::new(),
            ids: HashSet::new(),
            solutions: HashMap::new(),
            added: HashMap::new(),
        };
        puzzles.into_iter().for_each(|puzzle| miner.keep(puzzle));
        miner
    }

    fn added(&self) -> usize {
        self.added.values().sum()
    }

    /// Takes the blunders of one game.
    fn sift(&mut self, blunders: impl Iterator<Item = Blunder>) {
        // A threat that is overlooked move after move makes one puzzle.
        let mut answers = HashSet::new();
        for blunder in blunders {
            if !self.is_promising(&blunder) {
                continue;
            }
            let Blunder { position, mv, is_missed, .. } = blunder;
            let Some(line) = self.filter.solve(&position, mv) else { continue };
            let draft = Puzzle::unrated(position, line);
            if !self.wants(&draft, &blunder) || !answers.insert(draft.moves[1].to()) {
                continue;
            }
            let verified = self.verifier.solve(&position, mv).map(|line| Puzzle::unrated(position, line));
            if let Some(puzzle) = verified.filter(|it| self.wants(it, &blunder) && blunder.mate_in.is_none_or(|moves| moves as usize == it.length())) {
                *self.added.entry(Kind::of(&puzzle, is_missed)).or_default() += 1;
                self.keep(Puzzle::new(position, puzzle.moves));
            }
        }
    }

    /// What can be told with no search.
    fn is_promising(&self, blunder: &Blunder) -> bool {
        let start = blunder.position.play_unchecked(blunder.mv);
        match blunder.mate_in {
            Some(1) => blunder.is_turning && self.has_room(Kind::Mate(1)),
            // Far ahead, any move wins.
            Some(moves) => self.has_room(Kind::mate(moves as usize)) && material::lead(&start, start.turn()) <= 2,
            None => blunder.is_missed || self.has_room(Kind::Gain(1)) || (material::best_capture(&start) as f32) < super::knob("CAP", 3.0),
        }
    }

    fn has_room(&self, kind: Kind) -> bool {
        if super::knob("NOEASY",0.0) > 0.0 && matches!(kind, Kind::Gain(1) | Kind::Mate(1)) { return false; }
        let added = self.added.get(&kind).copied().unwrap_or(0);
        added * 100 < kind.share() * self.args.count
    }

    fn wants(&self, puzzle: &Puzzle, blunder: &Blunder) -> bool {
        let rating = || Puzzle::new(puzzle.position, puzzle.moves.clone()).rating;
        // The game's score comes from a deeper search than ours, and must tell the same story.
        blunder.mate_in.is_some() == puzzle.has_theme("mate")
            && self.has_room(Kind::of(puzzle, blunder.is_missed))
            && !self.ids.contains(&puzzle.id)
            && self.solutions.get(&puzzle.moves[1..]).is_none_or(|&it| it < MOST_WITH_ONE_SOLUTION)
            && self.args.from_rating.is_none_or(|least| rating() >= least)
    }

    fn keep(&mut self, puzzle: Puzzle) {
        self.ids.insert(puzzle.id.clone());
        *self.solutions.entry(puzzle.moves[1..].to_vec()).or_default() += 1;
        self.puzzles.push(puzzle);
    }
}
