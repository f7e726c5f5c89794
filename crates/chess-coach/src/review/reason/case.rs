//! A flawed move, with all that is known about it.

use chess_core::{Color, Move, PieceKind, Position};
use chess_text::{Phrase, say};

use super::{Evidence, Kind, Reason};
use crate::{
    Arrow, facts,
    motif::Play,
    review::{
        findings::Choice,
        flaw::{LastMove, PLAIN_LENGTH},
        words::{self, Sentence, Words},
    },
};

pub(in crate::review) struct Case<'a> {
    /// Before the move.
    pub position: &'a Position,
    /// After it.
    pub after: Position,
    pub side: Color,
    pub mv: Move,
    pub better: Move,
    /// The move that led here, and what it took.
    pub previous: LastMove,
    /// What the first pair of searches and the second make of it.
    pub(super) looks: [&'a Choice; 2],
    /// The two lines that begin with the move played, counting the opponent's gains.
    pub(super) punishments: [Play<'a>; 2],
    /// The two that begin with the better move, counting the mover's.
    pub(super) chances: [Play<'a>; 2],
}

impl<'a> Case<'a> {
    pub fn new(position: &'a Position, previous: LastMove, looks: [&'a Choice; 2]) -> Case<'a> {
        let (side, mv) = (position.turn(), looks[0].played.line[0]);
        Case {
            position,
            after: position.play_unchecked(mv),
            side,
            mv,
            better: looks[0].better.line[0],
            previous,
            looks,
            punishments: looks.map(|look| Play::new(position, &look.played.line, !side)),
            chances: looks.map(|look| Play::new(position, &look.better.line, side)),
        }
    }

    /// In centipawns.
    pub(super) fn cost(&self) -> i32 {
        self.looks[0].better.score - self.looks[0].played.score
    }

    /// The opponent's best answer, unless the move ends the game.
    pub(super) fn reply(&self) -> Option<Move> {
        self.punishments[0].moves.get(1).copied()
    }

    pub(super) fn after_reply(&self) -> Option<&Position> {
        self.punishments[0].positions.get(2)
    }

    pub(super) fn after_better(&self) -> &Position {
        &self.chances[0].positions[1]
    }

    pub(super) fn moved(&self) -> Option<PieceKind> {
        facts::kind_on(self.position, self.mv.from())
    }

    /// Whether both searches show this after the move played, and neither after the better one.
    pub(super) fn only_if_played(&self, shows: impl Fn(&Play) -> bool) -> bool {
        self.punishments.iter().all(&shows) && !self.chances.iter().any(&shows)
    }

    pub(super) fn only_if_better(&self, shows: impl Fn(&Play) -> bool) -> bool {
        self.chances.iter().all(&shows) && !self.punishments.iter().any(&shows)
    }

    /// A fault that shows once the move is made.
    pub(super) fn fault(&self, kind: Kind, arrows: Vec<Arrow>, word: impl Fn(Words) -> Phrase) -> Reason {
        plain(kind, self.punishments[0].moves, arrows, 1, Sentence::new(word))
    }

    /// One that the reply shows. The sentence follows `Now White can …`.
    pub(super) fn allowed(
        &self,
        kind: Kind,
        arrows: Vec<Arrow>,
        word: impl Fn(Words) -> Phrase,
    ) -> Option<Reason> {
        let reply = self.reply()?;
        let sentence = Sentence::new(|words| {
            let opener = say("explain-now").nest("side", words::side(!self.side));
            words::then(opener.nest("move", words.to_play(&self.after, reply)), word(words))
        });
        Some(plain(kind, self.punishments[0].moves, arrows, 2, sentence))
    }

    /// Something that only the better move does. The sentence follows `There was a chance to …`.
    pub(super) fn missed(&self, kind: Kind, arrows: Vec<Arrow>, word: impl Fn(Words) -> Phrase) -> Reason {
        let sentence = Sentence::new(|words| {
            words::then(
                say("explain-chance").nest("move", words.to_play(self.position, self.better)),
                word(words),
            )
        });
        plain(kind, self.chances[0].moves, arrows, 1, sentence)
    }
}

fn plain(kind: Kind, line: &[Move], arrows: Vec<Arrow>, focus: usize, sentence: Sentence) -> Reason {
    let line = line.iter().copied().take(PLAIN_LENGTH).collect();
    Reason { kind, evidence: Evidence { line, arrows, focus }, claim: None, sentence }
}

/// The indices of a side's first few moves in a line, whoever's gains the line counts.
pub(super) fn first_moves(play: &Play, side: Color, count: usize) -> impl Iterator<Item = usize> + use<> {
    (usize::from(play.positions[0].turn() != side)..play.moves.len()).step_by(2).take(count)
}
