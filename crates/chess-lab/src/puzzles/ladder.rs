//! The beginners' ladder, from the endings of people's games.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chess_coach::puzzle::{
    Puzzle,
    ladder::{STEP_LENGTH, STEPS},
};

use super::{
    blunders::{self, Blunder},
    solve::Solver,
};
use crate::people::games::{Part, Source};

const FILTER_NODES: u64 = 1_500;
const NODES: u64 = 100_000;
/// In points of winning chances.
const WINNING: f32 = 78.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The table to write
    table: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let (mut filter, mut verifier) = (Solver::new(FILTER_NODES), Solver::new(NODES));
    let mut steps: [Vec<Puzzle>; STEPS.len()] = Default::default();
    for game in args.source.read(&Part::ALL)? {
        let open = STEPS.iter().zip(&steps).filter(|(_, found)| found.len() < STEP_LENGTH);
        let Some(most_pieces) = open.map(|(step, _)| step.most_pieces).max() else { break };
        for blunder in blunders::of(&game?).filter(|it| it.chances() >= WINNING) {
            let Blunder { position, mv, mate_in, is_turning, .. } = blunder;
            if position.play_unchecked(mv).occupied().len() > most_pieces
                || !(is_turning || mate_in <= Some(2))
            {
                continue;
            }
            let Some(line) = filter.solve(&position, mv) else { continue };
            let draft = Puzzle::unrated(position, line);
            let Some(step) = (0..STEPS.len()).find(|&it| STEPS[it].suits(&draft) && adds(&steps[it], &draft))
            else {
                continue;
            };
            if verifier.solve(&position, mv).is_some_and(|line| line == draft.moves) {
                steps[step].push(Puzzle::new(position, draft.moves));
                break;
            }
        }
    }
    for found in &mut steps {
        found.sort_by_key(|puzzle| (puzzle.start().occupied().len(), puzzle.rating));
    }
    super::write(&args.table, &steps.concat())?;
    for (step, found) in STEPS.iter().zip(&steps) {
        ensure!(
            found.len() == STEP_LENGTH,
            "the games have only {} puzzles for “{}”",
            found.len(),
            step.name
        );
    }
    Ok(())
}

/// Whether a step has room for it, and for its side, and nothing that ends on the same square.
fn adds(found: &[Puzzle], puzzle: &Puzzle) -> bool {
    let target = |it: &Puzzle| it.moves.last().map(|mv| mv.to());
    let of_its_side = found.iter().filter(|it| it.position.turn() == puzzle.position.turn()).count();
    found.len() < STEP_LENGTH
        && of_its_side < STEP_LENGTH * 2 / 3
        && found.iter().all(|it| target(it) != target(puzzle))
}
