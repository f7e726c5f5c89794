//! Piece entities, which follow the position shown by a pure diff.

use bevy::prelude::*;
use chess_coach::Board;
use chess_core::{Piece, PieceKind, Square};

use super::BoardView;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPiece {
    pub piece: Piece,
    pub square: Square,
}

#[derive(Debug, PartialEq, Eq)]
enum Change<Id> {
    Move(Id, BoardPiece),
    Remove(Id),
    Add(BoardPiece),
}

pub(super) fn follow_position(
    mut commands: Commands,
    board_view: Res<BoardView>,
    pieces: Query<(Entity, &BoardPiece)>,
) {
    for change in diff(pieces.iter().map(|(entity, piece)| (entity, *piece)).collect(), board_view.board()) {
        match change {
            Change::Move(entity, piece) => {
                commands.entity(entity).insert(piece);
            }
            Change::Remove(entity) => commands.entity(entity).despawn(),
            Change::Add(piece) => {
                commands.spawn(piece);
            }
        }
    }
}

/// The changes that turn the pieces `shown` into `board`, moving the nearest piece that fits.
fn diff<Id: Copy>(mut shown: Vec<(Id, BoardPiece)>, board: &Board) -> Vec<Change<Id>> {
    let mut wanted: Vec<_> = board.pieces().map(|(square, piece)| BoardPiece { piece, square }).collect();
    shown.retain(|(_, old)| {
        wanted.iter().position(|new| new == old).map(|index| wanted.swap_remove(index)).is_none()
    });
    let mut changes = Vec::new();
    let is_same_piece: fn(&BoardPiece, &BoardPiece) -> bool = |old, new| old.piece == new.piece;
    for fits in [is_same_piece, is_promotion] {
        wanted.retain(|new| {
            let nearest = (0..shown.len())
                .filter(|&index| fits(&shown[index].1, new))
                .min_by_key(|&index| distance_squared(shown[index].1.square, new.square));
            changes.extend(nearest.map(|index| Change::Move(shown.swap_remove(index).0, *new)));
            nearest.is_none()
        });
    }
    changes.extend(shown.into_iter().map(|(id, _)| Change::Remove(id)));
    changes.extend(wanted.into_iter().map(Change::Add));
    changes
}

/// Whether one becomes the other by a promotion, played or taken back.
fn is_promotion(old: &BoardPiece, new: &BoardPiece) -> bool {
    let promotes = |pawn: &BoardPiece, other: &BoardPiece| {
        pawn.piece.kind() == PieceKind::Pawn && matches!(other.square.rank(), 0 | 7)
    };
    old.piece.color() == new.piece.color()
        && distance_squared(old.square, new.square) <= 2
        && (promotes(old, new) || promotes(new, old))
}

fn distance_squared(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).pow(2) + a.rank().abs_diff(b.rank()).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The changes for a move, with each piece named by the square on which it stood.
    fn changes(fen: &str, text: &str) -> Vec<String> {
        let before = chess_core::Position::from_fen(fen).unwrap();
        let after = before.play(before.parse_move(text).unwrap()).unwrap();
        let shown = before.pieces().map(|(square, piece)| (square, BoardPiece { piece, square })).collect();
        let describe = |change| match change {
            Change::Move(from, new) => format!("{from}-{}{}", new.square, new.piece.to_char()),
            Change::Remove(square) => format!("x{square}"),
            Change::Add(new) => format!("+{}", new.square),
        };
        let mut changes: Vec<_> = diff(shown, &Board::Chess(after)).into_iter().map(describe).collect();
        changes.sort();
        changes
    }

    #[test]
    fn castling_moves_the_king_and_only_its_own_rook() {
        assert_eq!(changes("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O-O"), ["a1-d1R", "e1-c1K"]);
    }

    #[test]
    fn a_capturing_promotion_moves_the_pawn() {
        assert_eq!(changes("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "bxa8=N"), ["b7-a8N", "xa8"]);
    }
}
