//! A move that gave something away, and as much of the reason as the engine's lines prove.

use chess_core::{Move, PieceKind, Position};

use super::Grade;
use crate::{
    Arrow, Opinion,
    motif::{self, Motif, Play, Tactic},
};

/// A tactic that begins deeper in a line than this says little about its first move.
const DEEPEST_TACTIC: usize = 4;
/// A promotion is slow to come, and easy to follow.
const DEEPEST_PROMOTION: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The move's index in the game.
    pub ply: usize,
    pub grade: Grade,
    /// The position before the move.
    pub position: Position,
    /// The best line from there. It is never empty.
    pub better: Opinion,
    /// The move and the best play after it.
    pub played: Opinion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Stalemate,
    /// In this many moves.
    AllowsMate(u32),
    MissesMate(u32),
    /// A tactic in the line played.
    Allows(Tactic),
    /// A tactic in the better line.
    Misses(Tactic),
    /// The lines show nothing that can be named.
    Unnamed,
}

/// What bears a reason out on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// From the position before the flaw. It begins with the move played, or with the better one.
    pub line: Vec<Move>,
    /// The pattern, as it stands after `focus` half-moves of the line.
    pub arrows: Vec<Arrow>,
    pub focus: usize,
}

impl Flaw {
    pub fn evidence(&self) -> Evidence {
        /// The half-moves shown of a line that ends in nothing definite.
        const PLAIN_LENGTH: usize = 6;
        let (played, better) = (&self.played.line, &self.better.line);
        let of_tactic = |line, Tactic { motif, ply, length }| (line, length + 1, motif.arrows(), ply + 1);
        let (line, length, arrows, focus) = match self.reason() {
            Reason::Stalemate => {
                (played, 1, vec![Arrow::circle(self.position.king(!self.position.turn()))], 1)
            }
            Reason::AllowsMate(_) => (played, usize::MAX, Vec::new(), 2),
            Reason::MissesMate(_) => (better, usize::MAX, Vec::new(), 1),
            Reason::Allows(tactic) => of_tactic(played, tactic),
            Reason::Misses(tactic) => of_tactic(better, tactic),
            Reason::Unnamed => (better, PLAIN_LENGTH, Vec::new(), 1),
        };
        Evidence { line: line.iter().copied().take(length).collect(), arrows, focus }
    }

    pub fn mv(&self) -> Move {
        self.played.line[0]
    }

    /// The reply that punishes it, if the reason lies there.
    pub fn threat(&self) -> Option<Move> {
        self.played
            .line
            .get(1)
            .copied()
            .filter(|_| matches!(self.reason(), Reason::Allows(_) | Reason::AllowsMate(_)))
    }

    pub fn reason(&self) -> Reason {
        let side = self.position.turn();
        let punishment = Play::new(&self.position, &self.played.line, !side);
        let chance = Play::new(&self.position, &self.better.line, side);
        if punishment.positions[1].is_stalemate() {
            return Reason::Stalemate;
        }
        if let Some(moves) = mate(&self.played, &punishment) {
            return Reason::AllowsMate(moves);
        }
        if let Some(moves) = mate(&self.better, &chance) {
            return Reason::MissesMate(moves);
        }
        // With a mate in sight, material is beside the point.
        if self.played.mate_in().or(self.better.mate_in()).is_some() {
            return Reason::Unnamed;
        }
        let allowed =
            deciding_tactic(&punishment, &chance).map(|(tactic, gain)| (Reason::Allows(tactic), gain));
        let missed =
            deciding_tactic(&chance, &punishment).map(|(tactic, gain)| (Reason::Misses(tactic), gain));
        let reason = missed.into_iter().chain(allowed).max_by_key(|&(_, gain)| gain);
        // A pawn does not explain the loss of much more.
        let is_enough = |&(_, gain): &(Reason, i32)| gain > 1 || self.better.score - self.played.score < 250;
        reason.filter(is_enough).map_or(Reason::Unnamed, |(reason, _)| reason)
    }
}

/// The moves in which the play's side mates, if the score says so and the line bears it out.
fn mate(opinion: &Opinion, play: &Play) -> Option<u32> {
    let is_shown = play.end().is_checkmate() && play.end().turn() != play.side;
    opinion.mate_in().filter(|_| is_shown).map(|_| play.own_plies().count() as u32)
}

/// A tactic in `play` that wins material which `other`, the line of the other choice, does not
/// give up; and its gain. The two plays count for opposite sides.
fn deciding_tactic(play: &Play, other: &Play) -> Option<(Tactic, i32)> {
    let first = play.own_plies().next()?;
    let follows = |tactic: &Tactic| match tactic.motif {
        Motif::Promotion => tactic.ply <= first + DEEPEST_PROMOTION,
        _ => {
            tactic.ply <= first + DEEPEST_TACTIC
                && (first..tactic.ply).step_by(2).all(|ply| play.is_forcing(ply))
        }
    };
    let gain = |tactic: &Tactic| play.gains(tactic.length).0;
    let makes_the_difference =
        |tactic: &Tactic| gain(tactic) + other.gains(tactic.length).0 >= tactic.motif.least_gain();
    let is_pawn = |tactic: &Tactic| matches!(tactic.motif, Motif::Capture { lost: PieceKind::Pawn, .. });
    let tactics = motif::tactics(play).into_iter().filter(follows).filter(makes_the_difference);
    // A pawn is often won back, or is the least of what follows.
    let is_the_point = |tactic: &Tactic| {
        (tactic.length..=play.moves.len())
            .map(|plies| play.gains(plies))
            .all(|(least, most)| least >= 1 && most <= 2)
    };
    let tactic = tactics.min_by_key(is_pawn).filter(|tactic| !is_pawn(tactic) || is_the_point(tactic))?;
    Some((tactic, if is_pawn(&tactic) { 1 } else { gain(&tactic) }))
}
