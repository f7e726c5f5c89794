//! What can be read off the board with no search.

use chess_core::{Color, Move, Piece, PieceKind, Position, Square, SquareSet, Wing};

use crate::material::{self, value};

pub fn kind_on(position: &Position, square: Square) -> Option<PieceKind> {
    position.piece_at(square).map(Piece::kind)
}

pub fn value_on(position: &Position, square: Square) -> i32 {
    kind_on(position, square).map_or(0, value)
}

pub fn squares_of(position: &Position, side: Color, kind: PieceKind) -> SquareSet {
    position
        .pieces()
        .filter(|&(_, piece)| piece == Piece::new(side, kind))
        .map(|(square, _)| square)
        .collect()
}

pub fn attackers(position: &Position, square: Square, side: Color) -> SquareSet {
    position.attackers(square, position.occupied()) & position.occupied_by(side)
}

/// The squares that the piece on `square` attacks or guards.
pub fn reach(position: &Position, square: Square) -> SquareSet {
    position.piece_at(square).map_or(SquareSet::EMPTY, |piece| piece.attacks(square, position.occupied()))
}

/// How many of the squares that a side's piece attacks are free of that side's other pieces.
pub fn mobility(position: &Position, side: Color, square: Square) -> usize {
    (reach(position, square) & !position.occupied_by(side)).len()
}

/// From 0, the side's own back rank.
pub fn rank_for(side: Color, square: Square) -> u8 {
    if side == Color::White { square.rank() } else { 7 - square.rank() }
}

/// In king's steps.
pub fn distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}

/// In rook's steps of one square, from the nearest of the four middle squares.
pub fn distance_from_centre(square: Square) -> u8 {
    let along = |line: u8| if line < 4 { 3 - line } else { line - 4 };
    along(square.file()) + along(square.rank())
}

pub fn mate_in_one(position: &Position) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| position.play_unchecked(mv).is_checkmate())
}

/// The mate that the side not to move would give, if it could move again.
pub fn mate_threat(position: &Position) -> Option<Move> {
    mate_in_one(&position.pass()?)
}

/// What the side not to move would win, if it could move again: one capture for each piece, the
/// richest first.
pub fn threats(position: &Position) -> Vec<(Move, i32)> {
    let mut threats: Vec<(Move, i32)> = Vec::new();
    for (mv, gain) in position.pass().iter().flat_map(material::winning_captures) {
        if !mv.is_en_passant() && threats.iter().all(|(known, _)| known.to() != mv.to()) {
            threats.push((mv, gain));
        }
    }
    threats
}

/// The threats that a move makes, by a new attack on a piece that could not be won before.
pub fn new_threats(position: &Position, mv: Move) -> Vec<(Move, i32)> {
    let old = material::winning_captures(position);
    let after = position.play_unchecked(mv);
    let side = position.turn();
    let is_new = |target: Square| {
        let origin = |square| if square == mv.to() { mv.from() } else { square };
        let before = attackers(position, target, side);
        attackers(&after, target, side).into_iter().any(|attacker| !before.contains(origin(attacker)))
            && old.iter().all(|(known, _)| known.to() != target)
    };
    threats(&after).into_iter().filter(|(threat, _)| is_new(threat.to())).collect()
}

/// Whether the move leaves nothing to be won on its square, beyond what it took.
pub fn is_safe(position: &Position, mv: Move) -> bool {
    material::yield_of(position, mv) >= 0
}

/// Where the piece on `square` stands after each move of a line, until it is taken.
pub fn path<'a>(mut square: Square, line: &'a [Move]) -> impl Iterator<Item = Square> + 'a {
    line.iter().map_while(move |mv| {
        if mv.from() == square {
            square = mv.to();
        } else if mv.to() == square {
            return None;
        }
        Some(square)
    })
}

/// Whether a pawn stands there that no enemy pawn can block or take on its way.
pub fn is_passed_pawn(position: &Position, square: Square) -> bool {
    let Some(pawn) = position.piece_at(square).filter(|it| it.kind() == PieceKind::Pawn) else {
        return false;
    };
    let side = pawn.color();
    let stops =
        |it: Square| it.file().abs_diff(square.file()) <= 1 && rank_for(side, it) > rank_for(side, square);
    !squares_of(position, !side, PieceKind::Pawn).into_iter().any(stops)
}

pub fn pawns_on_file(position: &Position, side: Color, file: u8) -> SquareSet {
    squares_of(position, side, PieceKind::Pawn).into_iter().filter(|it| it.file() == file).collect()
}

/// Whether neither side has a pawn on it.
pub fn is_open_file(position: &Position, file: u8) -> bool {
    Color::ALL.into_iter().all(|side| pawns_on_file(position, side, file).is_empty())
}

/// Whether the square is in the other side's half, and no enemy pawn can ever attack it.
pub fn is_outpost(position: &Position, side: Color, square: Square) -> bool {
    let rank = rank_for(side, square);
    let can_attack = |pawn: Square| pawn.file().abs_diff(square.file()) == 1 && rank_for(side, pawn) > rank;
    rank >= 4 && !squares_of(position, !side, PieceKind::Pawn).into_iter().any(can_attack)
}

/// The pawns close in front of a king that has gone to a wing.
pub fn shelter(position: &Position, side: Color) -> SquareSet {
    let king = position.king(side);
    let is_castled = rank_for(side, king) <= 1 && !(3..=4).contains(&king.file());
    let covers =
        |&pawn: &Square| is_castled && pawn.file().abs_diff(king.file()) <= 1 && rank_for(side, pawn) <= 2;
    squares_of(position, side, PieceKind::Pawn).into_iter().filter(covers).collect()
}

pub fn may_castle(position: &Position, side: Color) -> bool {
    Wing::ALL.into_iter().any(|wing| position.castling_rook(side, wing).is_some())
}

/// The knights and bishops that are still on their back rank.
pub fn undeveloped(position: &Position, side: Color) -> SquareSet {
    let minors =
        squares_of(position, side, PieceKind::Knight) | squares_of(position, side, PieceKind::Bishop);
    minors.into_iter().filter(|&square| rank_for(side, square) == 0).collect()
}

pub fn develops(position: &Position, mv: Move) -> bool {
    undeveloped(position, position.turn()).contains(mv.from()) && position.move_number() <= 20
}

/// Whether a pawn steps onto one of the four middle squares.
pub fn takes_the_centre(position: &Position, mv: Move) -> bool {
    kind_on(position, mv.from()) == Some(PieceKind::Pawn)
        && position.captured(mv).is_none()
        && distance_from_centre(mv.to()) == 0
}

/// The queens, rooks, bishops and knights of both sides.
pub fn officers(position: &Position) -> usize {
    position.pieces().filter(|(_, it)| !matches!(it.kind(), PieceKind::Pawn | PieceKind::King)).count()
}

pub fn is_endgame(position: &Position) -> bool {
    const MOST_OFFICERS: usize = 6;
    officers(position) <= MOST_OFFICERS
}

pub fn has_queen(position: &Position, side: Color) -> bool {
    !squares_of(position, side, PieceKind::Queen).is_empty()
}
