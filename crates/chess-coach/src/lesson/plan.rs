//! Kinds of quiet move that a lesson can ask for. The board alone tells whether a move is one.

use chess_core::{Color, Move, PieceKind, Position, Square};
use serde::Deserialize;

use crate::{facts, material::value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Plan {
    /// Take a piece with one of the same worth.
    Trade,
    /// Take nothing, and leave no such trade to the opponent.
    KeepPieces,
    /// Attack a piece that is worth more than the attacker.
    Chase,
    /// Take a piece, leaving the pawns in front of the king where they are.
    Shelter,
    /// Take a piece, leaving no two of one's own pawns on a file.
    SoundPawns,
    /// Capture where only a pawn can take back, and so be doubled.
    DoublePawns,
    /// Give a knight, a bishop or a rook far more squares.
    Activate,
    /// Bring a rook to a file with no pawns.
    OpenFile,
    /// Bring a rook to the rank where the enemy pawns began.
    SeventhRank,
    /// Bring another piece to attack an isolated pawn.
    Besiege,
    /// Bring a knight into the other half, where no pawn can ever attack it.
    Outpost,
    /// Push a pawn so that it attacks a blocked one.
    Break,
    /// Bring the king nearer to the middle.
    KingUp,
    /// Put a rook behind a passed pawn of either side.
    RookBehind,
}

/// The squares that a piece must gain to count as brought to life.
const MORE_SQUARES: usize = 4;

impl Plan {
    pub fn id(self) -> &'static str {
        match self {
            Plan::Trade => "trade",
            Plan::KeepPieces => "keep-pieces",
            Plan::Chase => "chase",
            Plan::Shelter => "shelter",
            Plan::SoundPawns => "sound-pawns",
            Plan::DoublePawns => "double-pawns",
            Plan::Activate => "activate",
            Plan::OpenFile => "open-file",
            Plan::SeventhRank => "seventh-rank",
            Plan::Besiege => "besiege",
            Plan::Outpost => "outpost",
            Plan::Break => "break",
            Plan::KingUp => "king-up",
            Plan::RookBehind => "rook-behind",
        }
    }

    pub(super) fn is_met(self, position: &Position, mv: Move) -> bool {
        let (side, after, to) = (position.turn(), position.play_unchecked(mv), mv.to());
        let (takes, mover) = (position.captured(mv).is_some(), facts::kind_on(position, mv.from()));
        let takes_piece = position.captured(mv).is_some_and(|kind| kind != PieceKind::Pawn);
        let is = |kind| mover == Some(kind);
        let attacked = facts::reach(&after, to) & after.occupied_by(!side);
        match self {
            Plan::Trade => is_trade(position, mv),
            Plan::KeepPieces => !takes && !after.legal_moves().into_iter().any(|it| is_trade(&after, it)),
            Plan::Chase => {
                let own = mover.map_or(0, value);
                own > 0 && attacked.into_iter().any(|square| facts::value_on(&after, square) > own)
            }
            Plan::Shelter => takes_piece && !facts::shelter(position, side).contains(mv.from()),
            Plan::SoundPawns => takes_piece && doubled(&after, side) == 0,
            Plan::DoublePawns => {
                let answers: Vec<_> = after.legal_moves().into_iter().filter(|it| it.to() == to).collect();
                let doubles = |&it: &Move| doubled(&after.play_unchecked(it), !side) > doubled(&after, !side);
                takes && !answers.is_empty() && answers.iter().all(doubles)
            }
            Plan::Activate => {
                [PieceKind::Knight, PieceKind::Bishop, PieceKind::Rook].into_iter().any(is)
                    && facts::mobility(&after, side, to)
                        >= facts::mobility(position, side, mv.from()) + MORE_SQUARES
            }
            Plan::OpenFile => {
                is(PieceKind::Rook) && to.file() != mv.from().file() && facts::is_open_file(&after, to.file())
            }
            Plan::SeventhRank => is(PieceKind::Rook) && facts::rank_for(side, to) == 6,
            Plan::Besiege => {
                let pawns = facts::squares_of(&after, !side, PieceKind::Pawn);
                let is_isolated =
                    |pawn: Square| pawns.into_iter().all(|it| it.file().abs_diff(pawn.file()) != 1);
                (attacked & pawns & !facts::reach(position, mv.from())).into_iter().any(is_isolated)
            }
            Plan::Outpost => is(PieceKind::Knight) && facts::is_outpost(&after, side, to),
            Plan::Break => {
                let step = if side == Color::White { -1 } else { 1 };
                let is_blocked = |pawn: Square| {
                    pawn.offset(0, step).is_some_and(|it| facts::kind_on(&after, it) == Some(PieceKind::Pawn))
                };
                let pawns = attacked & facts::squares_of(&after, !side, PieceKind::Pawn);
                is(PieceKind::Pawn) && !takes && pawns.into_iter().any(is_blocked)
            }
            Plan::KingUp => {
                is(PieceKind::King)
                    && facts::distance_from_centre(to) < facts::distance_from_centre(mv.from())
            }
            Plan::RookBehind => {
                let is_ahead = |pawn: Square| {
                    let owner = if after.occupied_by(side).contains(pawn) { side } else { !side };
                    pawn.file() == to.file()
                        && facts::is_passed_pawn(&after, pawn)
                        && facts::rank_for(owner, pawn) > facts::rank_for(owner, to)
                };
                is(PieceKind::Rook) && facts::reach(&after, to).into_iter().any(is_ahead)
            }
        }
    }
}

fn is_trade(position: &Position, mv: Move) -> bool {
    let taken = position.captured(mv).map_or(0, value);
    taken > 1 && taken == facts::value_on(position, mv.from())
}

/// The number of files on which a side has more than one pawn.
fn doubled(position: &Position, side: Color) -> usize {
    (0..8).filter(|&file| facts::pawns_on_file(position, side, file).len() > 1).count()
}
