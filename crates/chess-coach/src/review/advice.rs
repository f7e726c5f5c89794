//! What a good move does, as far as the board or two searches show it.

use chess_core::{Color, Move, PieceKind, Position};
use chess_text::{Phrase, say};

use super::{
    flaw::LastMove,
    lapse::SHORT_MATE,
    reason::{Gain, find_blow, shown_mate},
    words::{self, Sentence},
};
use crate::{
    Arrow, Opinion, facts,
    material::{self, value},
    motif::Play,
};

/// A good move, and what it does if that can be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub mv: Move,
    /// The move and the best play after it.
    pub line: Vec<Move>,
    action: Sentence,
    merit: Option<Sentence>,
}

impl Advice {
    /// `looks` are two searches' opinions, which both begin with the move.
    /// What `instead_of` does just as well is no merit.
    pub(super) fn new(
        position: &Position,
        previous: LastMove,
        looks: [&Opinion; 2],
        instead_of: Option<Move>,
    ) -> Advice {
        let mv = looks[0].line[0];
        let plays = looks.map(|look| Play::new(position, &look.line, position.turn()));
        let mut action = Sentence::new(|words| words.to_play(position, mv));
        let lost = previous.and_then(|(last, taken)| taken.filter(|_| last.to() == mv.to()));
        let takes_back = lost.is_some_and(|lost| position.captured(mv).map_or(0, value) <= value(lost));
        let blow = find_blow(Gain { plays: &plays, others: None, first: 0, owed: 0 });
        // A pawn that falls many moves later is not what the move is for.
        let blow = blow.filter(|blow| blow.is_named() && blow.is_direct() || blow.pawns > 1);
        let takes_the_same =
            instead_of.is_some_and(|it| it.to() == mv.to() && position.captured(it).is_some());
        let merit = if let Some(moves) = shown_mate(looks[0], &plays[0]).zip(shown_mate(looks[1], &plays[1]))
        {
            let moves = moves.0.max(moves.1);
            Some(Sentence::new(|_| {
                say("explain-mates").number("moves", if moves <= SHORT_MATE as u32 { moves } else { 0 })
            }))
        } else if takes_the_same {
            None
        } else if takes_back {
            Some(Sentence::new(|_| say("explain-takes-back")))
        } else if let Some(blow) = blow {
            action = Sentence::new(|words| blow.moves(words));
            Some(Sentence::new(|words| blow.effect(words)))
        } else {
            let is_shared =
                |merit: &Sentence| instead_of.and_then(|it| progress(position, it)).as_ref() == Some(merit);
            defence(position, &plays, instead_of)
                .or_else(|| progress(position, mv).filter(|merit| !is_shared(merit)))
        };
        Advice { mv, line: looks[0].line.clone(), action, merit }
    }

    /// `That saves your knight on c6.`
    pub fn merit(&self, reader: Option<Color>) -> Option<Phrase> {
        self.merit.as_ref().map(|merit| merit.to(reader))
    }

    /// After a worse move: `It was better to move the knight to a5. That saves …`
    pub fn as_better(&self, reader: Option<Color>) -> Phrase {
        self.with_merit(say("explain-better").nest("move", self.action.to(reader)), reader)
    }

    /// After the move itself: `It was right to move the knight to a5. That saves …`
    pub fn as_praise(&self, reader: Option<Color>) -> Phrase {
        self.with_merit(say("explain-right").nest("move", self.action.to(reader)), reader)
    }

    pub fn arrow(&self) -> Arrow {
        Arrow::of(self.mv)
    }

    fn with_merit(&self, opener: Phrase, reader: Option<Color>) -> Phrase {
        match self.merit(reader) {
            Some(merit) => words::then(opener, merit),
            None => opener,
        }
    }
}

/// The move meets a threat, and neither search finds a way to win anything after it.
fn defence(position: &Position, plays: &[Play; 2], instead_of: Option<Move>) -> Option<Sentence> {
    let leaves = |mv, mate| position.play_unchecked(mv).play(mate).is_ok_and(|end| end.is_checkmate());
    let (mv, after) = (plays[0].moves[0], &plays[0].positions[1]);
    if let Some(mate) = facts::mate_threat(position).filter(|&mate| {
        facts::mate_in_one(after).is_none() && instead_of.is_none_or(|other| leaves(other, mate))
    }) {
        return Some(Sentence::new(|_| say("explain-stops-mate").with("square", mate.to())));
    }
    let (threat, _) = *facts::threats(position).first()?;
    let (piece, is_moved) = (threat.to(), threat.to() == mv.from());
    let is_safe = if is_moved { facts::is_safe(position, mv) } else { material::exchange(after, piece) == 0 };
    if !is_safe || after.is_check() && !is_moved || plays.iter().any(|play| play.gains(2).0 < 0) {
        return None;
    }
    let is_saved_anyway = |other: Move| {
        if other.from() == piece {
            return facts::is_safe(position, other);
        }
        let after = position.play_unchecked(other);
        !after.is_check() && material::exchange(&after, piece) == 0
    };
    if instead_of.is_some_and(is_saved_anyway) {
        return None;
    }
    if is_moved && material::exchange(after, mv.to()) > 0 {
        return Some(Sentence::new(|words| {
            say("explain-trades-off").nest("piece", words.object(position, piece))
        }));
    }
    let threats = facts::new_threats(position, mv);
    let target = threats.first().map(|(threat, _)| threat.to()).filter(|_| position.captured(mv).is_none());
    Some(Sentence::new(|words| {
        let saves = match target {
            Some(target) => say("explain-saves-and-attacks").nest("target", words.object(after, target)),
            None => say("explain-saves"),
        };
        saves.nest("piece", words.object(position, piece))
    }))
}

/// What can be seen at once.
fn progress(position: &Position, mv: Move) -> Option<Sentence> {
    let side = position.turn();
    let after = position.play_unchecked(mv);
    let moved = facts::kind_on(position, mv.from())?;
    let plain = |phrase: Phrase| Some(Sentence::new(|_| phrase.clone()));

    if mv.is_castling() {
        return plain(say("explain-castles"));
    }
    if position.is_check() || !facts::is_safe(position, mv) {
        return None;
    }
    if let Some(taken) = position.captured(mv) {
        let is_trade =
            value(taken) > 1 && material::yield_of(position, mv) == 0 && value(taken) == value(moved);
        let is_ahead = is_trade && material::lead(position, side) >= 2;
        return plain(say("explain-trade-ahead").nest("side", words::side(side))).filter(|_| is_ahead);
    }
    if let Some(mate) = facts::mate_threat(&after) {
        return plain(say("explain-mate-threat").with("square", mate.to()));
    }
    if let Some((threat, _)) = facts::new_threats(position, mv).first() {
        return Some(Sentence::new(|words| {
            say("explain-attacks").nest("target", words.object(&after, threat.to()))
        }));
    }
    let is_ending = facts::is_endgame(position);
    let opens_a_door = facts::shelter(position, side).contains(mv.from())
        && facts::rank_for(side, position.king(side)) == 0
        && (facts::reach(position, position.king(side)) & !position.occupied_by(side))
            .into_iter()
            .all(|it| facts::rank_for(side, it) == 0);
    let is_open = |file| facts::is_open_file(&after, file);
    match moved {
        _ if facts::develops(position, mv) => Some(Sentence::new(|words| {
            say("explain-develops").nest("target", words.object(position, mv.from()))
        })),
        PieceKind::Pawn if facts::is_passed_pawn(&after, mv.to()) => plain(say("explain-pushes-pawn")),
        PieceKind::Pawn if facts::takes_the_centre(position, mv) && !is_ending => {
            plain(say("explain-takes-centre"))
        }
        PieceKind::Pawn if opens_a_door && is_ending => plain(say("explain-makes-room")),
        PieceKind::Rook if is_open(mv.to().file()) && !is_open(mv.from().file()) => {
            plain(say("explain-takes-file"))
        }
        PieceKind::King
            if is_ending && facts::distance_from_centre(mv.to()) < facts::distance_from_centre(mv.from()) =>
        {
            plain(say("explain-centres-king"))
        }
        _ => None,
    }
}
