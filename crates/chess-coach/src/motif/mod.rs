//! Tactical motifs. One is named only if a line shows both its pattern and its gain.

mod guards;
mod patterns;
mod play;
mod threats;

use chess_core::{Move, PieceKind, Position, Square};
pub(crate) use patterns::{is_back_rank_mate, lined_up};
pub(crate) use play::Play;

use crate::{Arrow, facts, material};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// A piece is taken, for nothing or for a lesser one. A loose one had no defender.
    Capture {
        square: Square,
        lost: PieceKind,
        given: Option<PieceKind>,
        is_loose: bool,
    },
    Fork {
        attacker: Square,
        targets: [Square; 2],
    },
    Pin {
        attacker: Square,
        front: Square,
        behind: Square,
    },
    Skewer {
        attacker: Square,
        front: Square,
        behind: Square,
    },
    Discovery {
        attacker: Square,
        target: Square,
    },
    Promotion,
    /// Two threats that are no fork. Each is a capture that would win something.
    DoubleAttack {
        threats: [Arrow; 2],
    },
    /// A threat of mate, and perhaps one on a piece beside it.
    MateThreat {
        mate: Arrow,
        capture: Option<Arrow>,
    },
    /// A pin that begins as soon as one of the pinning side's own pieces steps aside.
    MaskedPin {
        attacker: Square,
        mask: Square,
        front: Square,
        behind: Square,
    },
    Trapped {
        attacker: Square,
        piece: Square,
    },
    /// The guard is taken where it stood, or else it is attacked and must leave.
    GuardRemoved {
        guard: Square,
        target: Square,
        is_taken: bool,
    },
    /// The guard takes on `bait`, and so leaves its other post.
    Overload {
        guard: Square,
        bait: Square,
        target: Square,
    },
}

impl Motif {
    pub fn is_exchange(self) -> bool {
        use PieceKind::{Bishop, Knight, Rook};
        matches!(self, Motif::Capture { lost: Rook, given: Some(Knight | Bishop), .. })
    }

    pub fn arrows(self) -> Vec<Arrow> {
        let rays = |from, targets: &[Square]| targets.iter().map(|&to| Arrow { from, to }).collect();
        match self {
            Motif::Capture { square, .. } => vec![Arrow::circle(square)],
            Motif::Fork { attacker, targets } => rays(attacker, &targets),
            Motif::Pin { attacker, front, behind } | Motif::Skewer { attacker, front, behind } => {
                vec![Arrow { from: attacker, to: behind }, Arrow::circle(front)]
            }
            Motif::Discovery { attacker, target } => rays(attacker, &[target]),
            Motif::MaskedPin { attacker, mask, front, behind } => {
                vec![Arrow { from: attacker, to: behind }, Arrow::circle(mask), Arrow::circle(front)]
            }
            Motif::Promotion => Vec::new(),
            Motif::DoubleAttack { threats } => threats.to_vec(),
            Motif::MateThreat { mate, capture } => [mate].into_iter().chain(capture).collect(),
            Motif::Trapped { attacker, piece } => {
                vec![Arrow { from: attacker, to: piece }, Arrow::circle(piece)]
            }
            Motif::GuardRemoved { guard, target, .. } => vec![Arrow::circle(guard), Arrow::circle(target)],
            Motif::Overload { guard, bait, target } => rays(guard, &[bait, target]),
        }
    }

    /// The gain, in pawns, without which it is not named.
    pub(crate) fn least_gain(self) -> i32 {
        match self {
            Motif::Capture { lost: PieceKind::Pawn, .. } => 1,
            Motif::Capture { lost, given, .. } => (worth(lost) - given.map_or(0, worth) - 2).max(2),
            Motif::Promotion => 3,
            _ => 2,
        }
    }
}

/// A motif's place in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    /// The index of the move that makes the pattern. The motif's squares are those after it.
    pub ply: usize,
    /// The number of half-moves after which the material is won.
    pub length: usize,
}

/// What a piece is worth as a target.
fn worth(kind: PieceKind) -> i32 {
    if kind == PieceKind::King { 100 } else { material::value(kind) }
}

/// The tactics by which a side wins material in a line, the earliest first.
pub(crate) fn tactics(play: &Play) -> Vec<Tactic> {
    let at = |ply| {
        let found = patterns::ALL.into_iter().filter_map(move |pattern| pattern(play, ply));
        // A pattern that only trades pieces is not why the line gains.
        let pays = |&(motif, end): &(Motif, usize)| {
            matches!(motif, Motif::Capture { .. } | Motif::Promotion) || play.wins_by(end)
        };
        found.filter(pays).map(move |(motif, end)| Tactic { motif, ply, length: end + 1 })
    };
    play.own_plies().flat_map(at).filter(|it| play.gains(it.length).0 >= it.motif.least_gain()).collect()
}

/// The patterns that a move makes and the line goes on to use, the easiest to see first. Whether
/// the gain lasts is for the caller to judge.
pub(crate) fn patterns_at(play: &Play, ply: usize) -> impl Iterator<Item = Tactic> {
    let all = [
        patterns::fork,
        patterns::skewer,
        patterns::discovery,
        threats::mate_and_capture,
        patterns::pin,
        threats::trapped,
        threats::slow_fork,
        guards::removed,
        guards::overloaded,
        threats::double_attack,
        guards::driven_off,
        threats::mate,
        threats::masked_pin,
    ];
    let found = all.into_iter().filter_map(move |pattern| pattern(play, ply));
    // A trapped piece often sells itself for a pawn, and a mate is often stopped by a gift.
    let pays = |&(motif, end): &(Motif, usize)| {
        matches!(motif, Motif::Trapped { .. } | Motif::MateThreat { .. } | Motif::MaskedPin { .. })
            || play.wins_by(end)
    };
    found.filter(pays).map(move |(motif, end)| Tactic { motif, ply, length: end + 1 })
}

/// A puzzle's themes, by their Lichess names. The first move is the opponent's.
pub fn themes(position: &Position, moves: &[Move]) -> Vec<&'static str> {
    const MATES: [&str; 5] = ["mateIn1", "mateIn2", "mateIn3", "mateIn4", "mateIn5"];
    let play = Play::new(position, moves, !position.turn());
    let mut themes = Vec::new();
    if play.end().is_checkmate() {
        themes.extend(["mate", MATES[(moves.len() / 2).clamp(1, MATES.len()) - 1]]);
        themes.extend(patterns::is_back_rank_mate(play.end()).then_some("backRankMate"));
    } else {
        themes.extend(tactics(&play).into_iter().filter_map(|tactic| match tactic.motif {
            Motif::Capture { lost, given: None, is_loose: true, .. } if lost != PieceKind::Pawn => {
                Some("hangingPiece")
            }
            Motif::Fork { .. } => Some("fork"),
            Motif::Pin { .. } => Some("pin"),
            Motif::Skewer { .. } => Some("skewer"),
            Motif::Discovery { .. } => Some("discoveredAttack"),
            _ => None,
        }));
    }
    themes.extend(play.own_plies().any(|ply| moves[ply].promotion().is_some()).then_some("promotion"));
    themes.extend(facts::is_endgame(position).then_some("endgame"));
    themes.sort_unstable();
    themes.dedup();
    themes
}
