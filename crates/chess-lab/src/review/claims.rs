//! Another engine's test of what the reasons say can be forced.
//!
//! The claimant's first move is made as the sentence gives it, and the other engine plays both
//! sides from there. It contradicts a mate if it finds none, or only a longer one than was stated.
//! It contradicts a gain if the claimant neither mates nor is ahead by a pawn's worth, against the
//! start, at any calm point of the next six moves.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use chess_ai::Stop;
use chess_coach::{
    Analyst, Opinion, PlayedLine, material,
    review::{Claim, Flaw, SearchCache, write_line},
    uci::{Client, Go},
};
use chess_core::{Game, Move, Notation};
use chess_text::Strings;

use super::{Games, share};
use crate::arena::uci;

/// The half-moves that are played out after the claimant's first.
const PLAYED_OUT: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// The engine that judges
    #[arg(long, default_value = "/usr/games/stockfish")]
    engine: PathBuf,
    /// Its nodes for each search
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    engine_nodes: u64,
    /// Stop after this many claims
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    claims: usize,
}

struct Judge {
    client: Client,
    nodes: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let client =
        uci::start(&args.engine, &[]).with_context(|| format!("cannot start {}", args.engine.display()))?;
    let mut judge = Judge { client, nodes: args.engine_nodes };
    let (mut tested, mut mates, mut contradicted) = (0, 0, 0);
    args.games.review_each(|_, review, cache| {
        for flaw in review.flaws() {
            let Some(claim) = flaw.reason.as_ref().and_then(|it| it.claim).filter(|_| tested < args.claims)
            else {
                continue;
            };
            tested += 1;
            mates += usize::from(matches!(claim, Claim::Mate(_)));
            if let Some(line) = judge.objection(flaw, claim, cache)? {
                contradicted += 1;
                let (text, ours) = (Strings::default().get(&flaw.explain(None)), flaw.evidence().line);
                let [ours, theirs] =
                    [ours, line].map(|line| write_line(&flaw.position, &line, Notation::SAN));
                writeln!(
                    std::io::stdout(),
                    "{}\n  {text}\n  ours   {ours}\n  theirs {theirs}",
                    flaw.position
                )?;
            }
        }
        Ok(())
    })?;
    Ok(writeln!(
        std::io::stdout(),
        "Claims contradicted: {}; {mates} of all were of mate",
        share(contradicted, tested)
    )?)
}

impl Judge {
    /// The other engine's line, if it contradicts the claim.
    fn objection(&mut self, flaw: &Flaw, claim: Claim, cache: &SearchCache) -> Result<Option<Vec<Move>>> {
        let given = if flaw.is_a_missed_chance() { 1 } else { 2 };
        let mut moves = flaw.evidence().line[..given].to_vec();
        let played = |moves: &[Move]| PlayedLine::along(&flaw.position, moves.to_vec());
        let opinion = self.opinion(&played(&moves).game_at(given), cache)?;
        let mate = opinion.mate_in().filter(|&moves| moves <= 0).map(|moves| moves.unsigned_abs() + 1);
        moves.extend(opinion.line);
        let holds = match claim {
            Claim::Mate(stated) => mate.is_some_and(|found| stated.is_none_or(|stated| found <= stated)),
            Claim::Material { .. } if mate.is_some() => true,
            Claim::Material { since } => loop {
                if shows_a_gain(&played(&moves), since, given) {
                    break true;
                }
                if moves.len() > given + PLAYED_OUT {
                    break false;
                }
                let more = self.opinion(&played(&moves).game_at(moves.len()), cache)?.line;
                if more.is_empty() {
                    break false;
                }
                moves.extend(more);
            },
        };
        Ok((!holds).then_some(moves))
    }

    fn opinion(&mut self, game: &Game, cache: &SearchCache) -> Result<Opinion> {
        if game.outcome().is_some() {
            return Ok(Analyst::default().opinion(game, 1));
        }
        cache.get_or(&format!("{:?} {} {}", self.client.name(), game.position(), self.nodes), || {
            let mut last = None;
            self.client.new_game()?;
            self.client.search(
                game,
                &Go { nodes: Some(self.nodes), ..Go::default() },
                &Stop::new(),
                |info| {
                    if !info.is_bound || last.is_none() {
                        last = Some(info.opinion);
                    }
                },
            )?;
            last.context("the engine gave no score")
        })
    }
}

/// A point is calm if the defender is to move and neither takes, promotes nor checks. Where it is
/// in check, the same must hold of its next move.
fn shows_a_gain(line: &PlayedLine, since: usize, given: usize) -> bool {
    let PlayedLine { positions, moves } = line;
    let claimant = positions[given - 1].turn();
    let is_quiet = |ply: usize| {
        moves.get(ply).is_some_and(|&mv| positions[ply].captured(mv).is_none() && mv.promotion().is_none())
            && !positions[ply + 1].is_check()
    };
    let is_calm = |&ply: &usize| is_quiet(ply) && (!positions[ply].is_check() || is_quiet(ply + 2));
    let mut calm = (given..moves.len().min(given + PLAYED_OUT + 1)).step_by(2).filter(is_calm);
    calm.any(|ply| material::lead(&positions[ply], claimant) > material::lead(&positions[since], claimant))
}
