//! The names and places of the evaluation's weights.

/// A run of weights with one meaning.
#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub(crate) start: usize,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Group {
    /// The index of a weight in the first row, or in the rows laid end to end.
    #[inline(always)]
    pub(super) const fn at(self, column: usize) -> usize {
        self.start + column
    }

    #[inline(always)]
    pub(super) const fn cell(self, row: usize, column: usize) -> usize {
        self.start + row * self.columns + column
    }
}

macro_rules! groups {
    (from $start:expr; $($(#[$doc:meta])* $name:ident: $rows:literal x $columns:literal,)*) => {
        groups!(@define $start; $($(#[$doc])* $name $rows $columns)*);
    };
    (listed in $list:ident; $($(#[$doc:meta])* $name:ident: $rows:literal x $columns:literal,)*) => {
        groups!(@define 0; $($(#[$doc])* $name $rows $columns)*);
        #[cfg(feature = "internals")]
        pub(crate) const $list: &[(&str, Group)] = &[$((stringify!($name), $name)),*];
    };
    (@define $start:expr; $(#[$doc:meta])* $name:ident $rows:literal $columns:literal $($rest:tt)*) => {
        $(#[$doc])*
        pub(in crate::eval) const $name: Group = Group { start: $start, rows: $rows, columns: $columns };
        groups!(@define $name.start + $name.rows * $name.columns; $($rest)*);
    };
    (@define $start:expr;) => {
        pub(crate) const COUNT: usize = $start;
    };
}
pub(super) use groups;

// Ranks count from the owner's side. Pieces are in the order pawn, knight, bishop, rook, queen.
groups! {
    listed in GROUPS;
    MATERIAL: 1 x 5,
    /// Squares are by rank and by distance from the nearer edge.
    PAWN_SQUARES: 8 x 4,
    KNIGHT_SQUARES: 8 x 4,
    BISHOP_SQUARES: 8 x 4,
    ROOK_SQUARES: 8 x 4,
    QUEEN_SQUARES: 8 x 4,
    KING_SQUARES: 8 x 4,
    /// Mobility is by the number of useful squares attacked.
    KNIGHT_MOBILITY: 1 x 9,
    BISHOP_MOBILITY: 1 x 14,
    ROOK_MOBILITY: 1 x 15,
    QUEEN_MOBILITY: 1 x 28,
    TEMPO: 1 x 1,
    BISHOP_PAIR: 1 x 1,
    /// Knight, bishop, rook and queen, for each of their own pawns more or fewer than five.
    PIECE_WITH_PAWNS: 1 x 4,
    /// For each own pawn on the bishop's shade, and more for each of them that is blocked.
    BISHOP_HEMMED: 1 x 2,
    BISHOP_LONG_DIAGONAL: 1 x 1,
    /// Knight and bishop where no pawn can attack them: without and with a pawn's support.
    OUTPOST: 2 x 2,
    MINOR_BEHIND_PAWN: 1 x 2,
    /// Knight, bishop, rook and queen, for each step from their own king and from the other.
    KING_DISTANCE: 2 x 4,
    /// A half-open file, an open one, and one closed by the rook's own blocked pawn.
    ROOK_FILE: 1 x 3,
    /// A rook shut in by its own king: with and without the right to castle.
    ROOK_TRAPPED: 1 x 2,
    /// A pawn or a piece that alone stands between its king, or its queen, and an enemy slider.
    PINNED: 2 x 2,
    /// For each safe central square in one's own half, times the pieces to use it.
    SPACE: 1 x 1,
    DOUBLED: 1 x 2,
    /// On a closed file and on an open one.
    ISOLATED: 1 x 2,
    BACKWARD: 1 x 2,
    /// These are by rank.
    PHALANX: 1 x 8,
    SUPPORTED: 1 x 8,
    CANDIDATE: 1 x 8,
    PASSED: 1 x 8,
    PASSED_BLOCKED: 1 x 8,
    PASSED_SAFE_STEP: 1 x 8,
    PASSED_FREE_RUN: 1 x 8,
    PASSED_OWN_KING_DISTANCE: 1 x 8,
    PASSED_ENEMY_KING_DISTANCE: 1 x 8,
    PASSED_EDGE_DISTANCE: 1 x 4,
    PASSED_SUPPORTED: 1 x 1,
    /// A rook behind the pawn: its own, and the enemy's.
    PASSED_ROOK_BEHIND: 1 x 2,
    /// The enemy has only king and pawns, and the king is outside the pawn's square.
    PASSED_UNSTOPPABLE: 1 x 1,
    /// The nearest pawn on each of the king's three files, by the file's distance from the edge
    /// and the pawn's rank; rank 0 means none.
    SHELTER: 4 x 7,
    STORM: 4 x 7,
    STORM_BLOCKED: 1 x 7,
    KING_PAWN_DISTANCE: 1 x 1,
    CASTLING_RIGHTS: 1 x 1,
    /// Threats are by victim: first when the victim's side is to move, then when the attacker is.
    THREAT_BY_PAWN: 2 x 5,
    THREAT_BY_MINOR: 2 x 5,
    THREAT_BY_ROOK: 2 x 5,
    THREAT_HANGING: 2 x 5,
    THREAT_BY_KING: 1 x 1,
    THREAT_BY_PAWN_PUSH: 1 x 1,
    /// Safe squares from which a knight, or a bishop or rook, would attack the queen.
    THREAT_ON_QUEEN: 1 x 2,
    RESTRICTED: 1 x 1,
    /// From here on the weights add up to a king's danger, which counts by its square. Only their
    /// middlegame halves are used.
    DANGER_BASE: 1 x 1,
    DANGER_ATTACKER: 1 x 4,
    DANGER_SAFE_CHECK: 1 x 4,
    DANGER_UNSAFE_CHECK: 1 x 1,
    DANGER_RING_ATTACK: 1 x 1,
    DANGER_WEAK_SQUARE: 1 x 1,
    DANGER_NO_QUEEN: 1 x 1,
    DANGER_OPEN_FILE: 1 x 1,
    DANGER_OPEN_LINES: 1 x 1,
    DANGER_FLANK: 1 x 2,
    DANGER_KNIGHT_GUARD: 1 x 1,
}
