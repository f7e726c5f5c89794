//! Constant tables of rays and leaps, and the attacks that follow from them.

use super::{Color, Piece, PieceKind, Square, SquareSet, piece::PIECE_CODES};

type Step = (i8, i8);

const KING_STEPS: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The squares met by repeating each step up to `length` times, stopping at a blocker.
const fn walk(from: usize, steps: &[Step], length: u8, blockers: u64) -> u64 {
    let mut found = 0;
    let mut index = 0;
    while index < steps.len() {
        let mut square = Square::wrapping(from as u8);
        let mut taken = 0;
        while taken < length {
            let Some(next) = square.offset(steps[index].0, steps[index].1) else { break };
            found |= 1 << next.index();
            if blockers >> next.index() & 1 != 0 {
                break;
            }
            square = next;
            taken += 1;
        }
        index += 1;
    }
    found
}

static REACH: [[u64; PIECE_CODES]; 64] = {
    let (straight, diagonal) = KING_STEPS.split_at(4);
    let mut table = [[0; PIECE_CODES]; 64];
    let mut index = 0;
    while index < 64 * 12 {
        let (from, color, kind) = (index / 12, Color::ALL[index % 2], PieceKind::ALL[index / 2 % 6]);
        table[from][Piece::code(Some(Piece::new(color, kind)))] = match (kind, color) {
            (PieceKind::Pawn, Color::White) => walk(from, &[(-1, 1), (1, 1)], 1, 0),
            (PieceKind::Pawn, Color::Black) => walk(from, &[(-1, -1), (1, -1)], 1, 0),
            (PieceKind::Knight, _) => walk(from, &KNIGHT_STEPS, 1, 0),
            (PieceKind::Bishop, _) => walk(from, diagonal, 7, 0),
            (PieceKind::Rook, _) => walk(from, straight, 7, 0),
            (PieceKind::Queen, _) => walk(from, &KING_STEPS, 7, 0),
            (PieceKind::King, _) => walk(from, &KING_STEPS, 1, 0),
        };
        index += 1;
    }
    table
};

static SIGHT: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = walk(index, &KING_STEPS, 7, 0) | walk(index, &KNIGHT_STEPS, 1, 0);
        index += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (from, (files, ranks)) = (index / 8, KING_STEPS[index % 8]);
        let mut square = Square::wrapping(from as u8);
        let mut passed = 0;
        while let Some(next) = square.offset(files, ranks) {
            table[from][next.index()] = passed;
            passed |= 1 << next.index();
            square = next;
        }
        index += 1;
    }
    table
};

/// The four lines through a square, without the square: rank, file and both diagonals.
static LINES: [[u64; 4]; 64] = {
    let mut table = [[0; 4]; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (files, ranks) = KING_STEPS[index % 4 * 2];
        table[index / 4][index % 4] = walk(index / 4, &[(files, ranks), (-files, -ranks)], 7, 0);
        index += 1;
    }
    table
};

const A_FILE: u64 = SquareSet::of_file(0).bits();

/// The files that a piece reaches along a rank or a diagonal, by its own file and by which of the
/// line's squares on the six inner files are taken.
static FILES_REACHED: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (file, inner) = (index / 64, index % 64);
        table[file][inner] = walk(file, &[(1, 0), (-1, 0)], 7, (inner as u64) << 1) * A_FILE;
        index += 1;
    }
    table
};

/// The same for ranks, along a file.
static RANKS_REACHED: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 * 8 {
        let (own, inner, rank) = (index / 512, index / 8 % 64, index % 8);
        table[own][inner] |= (FILES_REACHED[own][inner] >> rank & 1) * SquareSet::of_rank(rank as u8).bits();
        index += 1;
    }
    table
};

static PUSH_ORIGINS: [[u64; 2]; 64] = {
    let mut table = [[0; 2]; 64];
    let mut to = 0;
    while to < 64 {
        table[to] = [
            walk(to, &[(0, -1)], 1 + (to / 8 == 3) as u8, 0),
            walk(to, &[(0, 1)], 1 + (to / 8 == 4) as u8, 0),
        ];
        to += 1;
    }
    table
};

/// The squares from which a pawn steps to `to` on an empty board.
#[inline]
pub(crate) fn push_origins(to: Square, color: Color) -> SquareSet {
    SquareSet::from_bits(PUSH_ORIGINS[to.index()][color.index()])
}

/// What the content of a square would attack on an empty board.
#[inline]
pub(crate) fn reach(piece: Option<Piece>, from: Square) -> SquareSet {
    SquareSet::from_bits(REACH[from.index()][Piece::code(piece)])
}

/// Every square from which some piece could attack `target`.
#[inline]
pub(crate) fn in_sight_of(target: Square) -> SquareSet {
    SquareSet::from_bits(SIGHT[target.index()])
}

/// The squares strictly between two on one line; empty if they share none.
#[inline]
pub(crate) fn between(a: Square, b: Square) -> SquareSet {
    SquareSet::from_bits(BETWEEN[a.index()][b.index()])
}

/// The whole line through `a` and `b`, without `a`; empty if they share none.
#[inline]
pub(crate) fn line_through(a: Square, b: Square) -> SquareSet {
    let lines = LINES[a.index()].map(SquareSet::from_bits);
    lines.into_iter().find(|line| line.contains(b)).unwrap_or_default()
}

/// Slides both ways along a line that has one square on each file.
#[inline(always)]
fn slide(from: Square, line: u64, occupied: SquareSet) -> u64 {
    // The product drops every square of the line onto the top rank.
    let inner = (occupied.bits() & line).wrapping_mul(A_FILE << 1) >> 58;
    FILES_REACHED[usize::from(from.file())][inner as usize] & line
}

#[inline]
pub(crate) fn diagonal_attacks(from: Square, occupied: SquareSet) -> SquareSet {
    let [_, _, rising, falling] = LINES[from.index()];
    SquareSet::from_bits(slide(from, rising, occupied) | slide(from, falling, occupied))
}

#[inline]
pub(crate) fn straight_attacks(from: Square, occupied: SquareSet) -> SquareSet {
    /// Turns the inner squares of the a-file into the top six bits.
    const TURN: u64 = 1 << 50 | 1 << 43 | 1 << 36 | 1 << 29 | 1 << 22 | 1 << 15;
    let [rank, file, ..] = LINES[from.index()];
    let inner = ((occupied.bits() >> from.file()) & (A_FILE << 16 >> 8)).wrapping_mul(TURN) >> 58;
    let along_file = RANKS_REACHED[usize::from(from.rank())][inner as usize] & file;
    SquareSet::from_bits(along_file | slide(from, rank, occupied))
}

/// What the content of a square attacks, found with no branch on its kind.
#[inline(always)]
pub(crate) fn attacks(piece: Option<Piece>, from: Square, occupied: SquareSet) -> SquareSet {
    let leaps = reach(Some(Piece::new(Color::White, PieceKind::Knight)), from);
    reach(piece, from) & (leaps | straight_attacks(from, occupied) | diagonal_attacks(from, occupied))
}

/// The squares one rank ahead, as `color`'s pawns see it.
#[inline]
pub(crate) fn ahead(squares: SquareSet, color: Color) -> SquareSet {
    SquareSet::from_bits(match color {
        Color::White => squares.bits() << 8,
        Color::Black => squares.bits() >> 8,
    })
}

/// The squares one file towards the a-file, and those one file towards the h-file.
#[inline]
pub(crate) fn beside(squares: SquareSet) -> (SquareSet, SquareSet) {
    let without_file = |file| (squares & !SquareSet::of_file(file)).bits();
    (SquareSet::from_bits(without_file(0) >> 1), SquareSet::from_bits(without_file(7) << 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slides_agree_with_walking_square_by_square() {
        let (straight, diagonal) = KING_STEPS.split_at(4);
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let occupied = SquareSet::from_bits(rng.u64(..) & rng.u64(..));
            for from in Square::all() {
                let walked = |steps| walk(from.index(), steps, 7, occupied.bits());
                assert_eq!(straight_attacks(from, occupied).bits(), walked(straight));
                assert_eq!(diagonal_attacks(from, occupied).bits(), walked(diagonal));
            }
        }
    }
}
