//! The few moves of a game that are worth a player's time.

use chess_core::{Color, Move, Notation, Position};
use chess_text::{Phrase, say};

use super::{
    Advice, Flaw, Grade, Review,
    findings::Findings,
    flaw::last_move,
    great::chance_of,
    win_percent,
    words::{self, write_line},
};
use crate::Opinion;

const MOST_FLAWS: usize = 4;
const MOST_PRAISES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment<'a> {
    Flaw(&'a Flaw),
    Praise(&'a Praise),
}

/// A great move, a mate, or the best answer to the opponent's mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Praise {
    pub ply: usize,
    /// `Great` or `Best`.
    pub grade: Grade,
    /// The position before the move.
    pub position: Position,
    /// The move, and what it does.
    pub advice: Advice,
}

impl Moment<'_> {
    pub fn ply(self) -> usize {
        match self {
            Moment::Flaw(flaw) => flaw.ply,
            Moment::Praise(praise) => praise.ply,
        }
    }

    pub fn title(self, notation: Notation) -> Phrase {
        match self {
            Moment::Flaw(flaw) => flaw.title(notation),
            Moment::Praise(Praise { position, advice, grade, .. }) => say("moment-title")
                .with("move", write_line(position, &[advice.mv], notation))
                .nest("name", grade.name()),
        }
    }

    pub fn explain(self, reader: Option<Color>) -> Phrase {
        match self {
            Moment::Flaw(flaw) => flaw.explain(reader),
            Moment::Praise(Praise { grade: Grade::Great, advice, .. }) => {
                words::then(advice.as_praise(reader), say("moment-great"))
            }
            Moment::Praise(praise) => praise.advice.as_praise(reader),
        }
    }

    /// The id of the lesson that it calls for.
    pub fn lesson(self) -> Option<&'static str> {
        match self {
            Moment::Flaw(flaw) => Some(flaw.reason.as_ref()?.kind.lesson()),
            Moment::Praise(_) => None,
        }
    }
}

impl Review {
    /// What there is to say about a move, if anything.
    pub fn moment_at(&self, ply: usize) -> Option<Moment<'_>> {
        let praise = || self.praises.iter().find(|praise| praise.ply == ply).map(Moment::Praise);
        self.flaw_at(ply).map(Moment::Flaw).or_else(praise)
    }

    /// A side's key moments: first the mistakes, beginning with those that a player of its
    /// rating can best be expected to avoid, and then the good moves.
    pub fn key_moments(&self, side: Color) -> Vec<Moment<'_>> {
        self.key_plies[side.index()].iter().filter_map(|&ply| self.moment_at(ply)).collect()
    }
}

pub(super) fn praises(findings: &Findings, grades: &[Grade], flaws: &[Flaw]) -> Vec<Praise> {
    let (positions, moves) = (&findings.line.positions, &findings.line.moves);
    let praise = |ply: usize| {
        let (position, mv, grade) = (positions[ply], moves[ply], grades[ply]);
        let looks = match grade {
            Grade::Great => findings.great_moves.get(&ply)?.clone(),
            Grade::Best if positions[ply + 1].is_checkmate() => {
                [(); 2].map(|()| findings.opinions[ply + 1].before(mv))
            }
            Grade::Best => {
                let flaw = flaws.iter().find(|flaw| flaw.ply + 1 == ply && flaw.grade >= Grade::Mistake)?;
                flaw.reason.as_ref()?.claim.filter(|_| !flaw.is_a_missed_chance())?;
                let [first, second] = &findings.flaws.get(&flaw.ply)?.0;
                [after_its_first(&first.played, mv)?, after_its_first(&second.played, mv)?]
            }
            _ => return None,
        };
        let advice = Advice::new(&position, last_move(positions, &moves[..ply]), looks.each_ref(), None);
        Some(Praise { ply, grade, position, advice })
    };
    findings.plies().filter_map(praise).collect()
}

/// The opinion of the side that answers a line's first move, if it answers with `reply`.
fn after_its_first(opinion: &Opinion, reply: Move) -> Option<Opinion> {
    (opinion.line.get(1) == Some(&reply))
        .then(|| Opinion { score: -opinion.score, line: opinion.line[1..].to_vec() })
}

pub(super) fn key_plies(findings: &Findings, flaws: &[Flaw], praises: &[Praise], side: Color) -> Vec<usize> {
    let own: Vec<_> = flaws.iter().filter(|flaw| flaw.position.turn() == side).collect();
    // Inaccuracies are worth a look only in a game with nothing worse.
    let least =
        if own.iter().any(|flaw| flaw.grade >= Grade::Mistake) { Grade::Mistake } else { Grade::Inaccuracy };
    let mut ranked: Vec<_> = own
        .into_iter()
        .filter(|flaw| flaw.grade >= least)
        .map(|flaw| (worth(findings, flaw), flaw))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut chosen: Vec<&Flaw> = Vec::new();
    for (_, flaw) in ranked {
        // The same thing overlooked on the next move is one lesson.
        let repeats = |other: &&Flaw| other.ply.abs_diff(flaw.ply) <= 4 && other.advice.mv == flaw.advice.mv;
        if chosen.len() < MOST_FLAWS && !chosen.iter().any(repeats) {
            chosen.push(flaw);
        }
    }
    let mut good: Vec<_> = praises.iter().filter(|praise| praise.position.turn() == side).collect();
    let rarity = |praise: &Praise| {
        chance_of(&findings.line.game_at(praise.ply), findings.rating_at(praise.ply), praise.advice.mv)
    };
    good.sort_by_cached_key(|praise| (praise.grade, (rarity(praise) * 1_000.0) as u32));
    chosen
        .into_iter()
        .map(|flaw| flaw.ply)
        .chain(good.into_iter().take(MOST_PRAISES).map(|praise| praise.ply))
        .collect()
}

/// What there is to learn from a flaw: its size, times how likely such a player is to prefer the
/// better move to it. One with no reason teaches little.
fn worth(findings: &Findings, flaw: &Flaw) -> f32 {
    /// Beyond this, one disaster is as instructive as another.
    const LARGEST_DROP: f32 = 30.0;
    /// The chance at which a move is one that such a player would think of.
    const LIKELY: f32 = 0.05;
    let game = findings.line.game_at(flaw.ply);
    let [played, better] =
        [flaw.mv(), flaw.advice.mv].map(|mv| chance_of(&game, findings.rating_at(flaw.ply), mv));
    // Any other move avoids a punishment, while only the better one takes a chance.
    let avoided = if flaw.is_a_missed_chance() {
        better / (better + played + LIKELY)
    } else {
        (better + LIKELY) / (better + played + LIKELY)
    };
    let drop = win_percent(flaw.better.score) - win_percent(flaw.played.score);
    avoided
        * drop.clamp(flaw.grade.least_drop(), LARGEST_DROP)
        * if flaw.reason.is_some() { 1.0 } else { 0.25 }
}
