//! One pass over the board, sorting the pieces for the terms that follow.

use chess_core::{Color, PieceKind, Position, Square};

use super::{FULL_PHASE, Tally, masks::*, terms};

pub(super) struct Army {
    by_color: [u64; 2],
    by_kind: [u64; 6],
    counts: [[i32; 6]; 2],
    kings: [Square; 2],
}

/// What one side attacks.
#[derive(Default)]
pub(super) struct Attacks {
    pub(super) by_kind: [u64; 6],
    pub(super) all: u64,
    pub(super) twice: u64,
}

impl Attacks {
    #[inline(always)]
    pub(super) fn add(&mut self, kind: PieceKind, squares: u64) {
        self.by_kind[kind.index()] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }

    #[inline(always)]
    pub(super) fn by(&self, kind: PieceKind) -> u64 {
        self.by_kind[kind.index()]
    }
}

impl Army {
    /// For pieces that are sorted by kind already.
    #[inline(always)]
    pub(super) fn sorted(position: &Position, by_kind: [u64; 6]) -> Army {
        let by_color = Color::ALL.map(|color| position.occupied_by(color).bits());
        let mut counts = [[0; 6]; 2];
        for (kind, pieces) in by_kind.into_iter().enumerate() {
            counts[0][kind] = size(pieces & by_color[0]);
            counts[1][kind] = size(pieces & by_color[1]);
        }
        Army { by_color, by_kind, counts, kings: Color::ALL.map(|color| position.king(color)) }
    }

    /// Sorts the pieces, and counts material and squares on the way.
    #[inline(always)]
    pub(super) fn survey(position: &Position, tally: &mut impl Tally) -> Army {
        let mut army = Army {
            by_color: Color::ALL.map(|color| position.occupied_by(color).bits()),
            by_kind: [0; 6],
            counts: [[0; 6]; 2],
            kings: Color::ALL.map(|color| position.king(color)),
        };
        army.survey_side(position, Color::White, tally);
        army.survey_side(position, Color::Black, tally);
        army
    }

    #[inline(always)]
    fn survey_side(&mut self, position: &Position, color: Color, tally: &mut impl Tally) {
        for square in position.occupied_by(color) {
            let kind = position.piece_at(square).map_or(0, |piece| piece.kind().index());
            self.by_kind[kind] |= bit(square);
            self.counts[color.index()][kind] += 1;
            tally.add(color, square_term(color, kind, square), 1);
        }
        self.count_material(color, tally);
    }

    #[inline(always)]
    pub(super) fn count_material(&self, color: Color, tally: &mut impl Tally) {
        for kind in 0..5 {
            tally.add(color, terms::MATERIAL.at(kind), self.counts[color.index()][kind]);
        }
    }

    /// Each side's pawns, with its king's square in the unused first rank, and their place in a
    /// cache whose size is a power of two.
    #[inline(always)]
    pub(super) fn structure_key(&self, slots: usize) -> ([u64; 2], usize) {
        let key = Color::ALL.map(|color| self.pawns(color) | self.king(color).index() as u64);
        let hash = (key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ key[1].rotate_left(29))
            .wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (key, (hash >> (64 - slots.ilog2())) as usize)
    }

    #[inline(always)]
    pub(super) fn of(&self, color: Color, kind: PieceKind) -> u64 {
        self.by_color[color.index()] & self.by_kind[kind.index()]
    }

    #[inline(always)]
    pub(super) fn both(&self, kind: PieceKind) -> u64 {
        self.by_kind[kind.index()]
    }

    #[inline(always)]
    pub(super) fn pawns(&self, color: Color) -> u64 {
        self.of(color, PieceKind::Pawn)
    }

    #[inline(always)]
    pub(super) fn side(&self, color: Color) -> u64 {
        self.by_color[color.index()]
    }

    /// The pieces other than pawns and the king.
    #[inline(always)]
    pub(super) fn officers(&self, color: Color) -> u64 {
        self.side(color) & !self.both(PieceKind::Pawn) & !self.both(PieceKind::King)
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> u64 {
        self.by_color[0] | self.by_color[1]
    }

    #[inline(always)]
    pub(super) fn king(&self, color: Color) -> Square {
        self.kings[color.index()]
    }

    #[inline(always)]
    pub(super) fn count(&self, color: Color, kind: PieceKind) -> i32 {
        self.counts[color.index()][kind.index()]
    }

    /// The officers' worth in pawns, by the textbook values.
    #[inline(always)]
    pub(super) fn force(&self, color: Color) -> i32 {
        let [_, knights, bishops, rooks, queens, _] = self.counts[color.index()];
        3 * (knights + bishops) + 5 * rooks + 9 * queens
    }

    #[inline(always)]
    pub(super) fn phase(&self) -> i32 {
        let of_side =
            |[_, knights, bishops, rooks, queens, _]: [i32; 6]| knights + bishops + 2 * rooks + 4 * queens;
        (of_side(self.counts[0]) + of_side(self.counts[1])).min(FULL_PHASE)
    }

    /// The squares round a king, as if it stood one step in from any edge.
    #[inline(always)]
    pub(super) fn king_ring(&self, color: Color) -> u64 {
        let king = self.king(color);
        0x07_0707 << ((king.rank().clamp(1, 6) - 1) * 8 + king.file().clamp(1, 6) - 1)
    }
}

/// The six tables of squares lie end to end, in the order of the kinds.
#[inline(always)]
pub(super) fn square_term(color: Color, kind: usize, square: Square) -> usize {
    terms::PAWN_SQUARES.at(kind * 32 + half_board(color, square))
}
