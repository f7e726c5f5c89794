//! The network's inputs. Each table has a row of weights for each combination of its indices.
//! Any change here needs new weights.

#[derive(Clone, Copy)]
pub(super) struct Table<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Table<N> {
    /// An index that is too large counts as the largest.
    #[inline(always)]
    pub(super) fn row(&self, indices: [usize; N]) -> usize {
        self.start
            + (0..N).fold(0, |row, axis| row * self.sizes[axis] + indices[axis].min(self.sizes[axis] - 1))
    }
}

macro_rules! tables {
    ($start:expr;) => {
        /// The rows of all tables.
        pub const ROWS: usize = $start;
    };
    ($start:expr; $(#[$doc:meta])* $name:ident [$($size:expr),+], $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: Table<{ [$($size),+].len() }> = Table { start: $start, sizes: [$($size),+] };
        tables!($name.start + 1 $(* $size)+; $($rest)*);
    };
}

/// From this row on, the tables tell of attack and defence, which a careless look leaves out.
pub(super) const FIRST_TACTICAL_ROW: usize = DANGERS.start;

tables! { 0;
    // The position.
    /// Whether the look is careless, and whether the last move is known.
    LOOK [2, 2],
    /// Above or below 1500, and each hundred points of the way.
    RATING [2, 10],
    /// Side, kind, square.
    PIECES [2, 6, 64],
    /// Whose last move, kind, target.
    LAST_TARGET [2, 6, 64],
    LAST_ORIGIN [64],
    /// What the opponent's last move took, and what ours did.
    LAST_CAPTURES [6, 6],
    LEAD [19],
    /// Side, and a third of its force.
    FORCE [2, 11],
    /// Ours, theirs.
    CASTLING_RIGHTS [4, 4],
    QUIET_MOVES [8],
    /// The checker's kind.
    IN_CHECK [6],

    // The piece that moves. The first index is its kind.
    ORIGIN [6, 64],
    /// How many turns ago it last moved, and its distance from the opponent's last move.
    RECENCY [6, 5, 6],
    /// Distance from the enemy king, and from its own.
    ORIGIN_KINGS [6, 7, 4],
    ORIGIN_PAWNS [6, 64],
    ORIGIN_MOBILITY [6, 10],

    // The move. The first index is mostly the kind that moves.
    TARGET [6, 64],
    /// Left or right, back or forward, and how far.
    STEP [6, 3, 3, 6],
    /// Victim, and whether it has just moved, or just captured.
    CAPTURE [6, 5, 3],
    /// Promotions, castling, en passant.
    SPECIAL [8],
    /// Whether the moved piece gives the check itself.
    CHECK [6, 2],
    /// Files and ranks from the enemy king.
    ENEMY_KING [6, 6, 7],
    /// Distance from its own king, and whether it nears the enemy's.
    OWN_KING [6, 6, 3],
    TARGET_PAWNS [6, 64],
    /// How the target stands to the opponent's last move.
    ANSWER [6, 6, 3],
    /// How it stands to our own last move, and whether it could have been played then.
    SEQUEL [6, 5, 4],
    /// Times that the position has stood before, and who leads.
    REPETITION [2, 3],
    /// In endings: which pawns, the distance to the nearest, and whether it shrinks.
    NEAR_PAWNS [2, 3, 5, 3],

    // Attack and defence in the position.
    /// Side, kind, loss, and whether the danger is new.
    DANGERS [2, 5, 4, 2],
    /// Side, safe checks, mate, fork.
    PROSPECTS [2, 3, 2, 3],
    /// What the best move wins, and how many do as well.
    BEST_OUTCOME [13, 5],

    // Of the piece that moves.
    /// The cheapest attacker, attackers beyond one, defenders.
    ORIGIN_CONTROL [6, 7, 2, 3],
    /// Loss, and whether the last move attacked it or it was left in danger before.
    ORIGIN_DANGER [6, 5, 4],
    /// What it attacks, and whether that is in danger.
    ORIGIN_ATTACKS [6, 6, 2],
    /// What it shields, and from which slider.
    ORIGIN_SHIELDS [6, 6, 3],
    /// The slider; the side and kind in front; the kind behind.
    ORIGIN_LINES [3, 2, 6, 6],

    // Of the move.
    TARGET_CONTROL [6, 7, 2, 3],
    TARGET_MOBILITY [6, 10],
    /// What the exchange on the target wins.
    EXCHANGE [6, 13],
    /// What it wins once all captures are played out, and how far that is from the best.
    OUTCOME [13, 7],
    /// Legal answers to the check; the last is stalemate.
    ANSWERS [6],
    /// What it attacks: safe, in danger or newly so; and whether it has just moved.
    ATTACKS [6, 6, 3, 2],
    /// Another piece's new threat: victim, loss.
    DISCOVERS [5, 4],
    /// The greatest and second greatest threats, and whether the mover is safe.
    THREATS [5, 5, 2],
    /// What it newly defends, whether that is attacked, and whether it had no defender.
    DEFENDS [6, 5, 2, 2],
    /// What loses its last defender.
    ABANDONS [5],
    /// What is no longer in danger, and whether it is still attacked.
    RESCUES [5, 4, 2],
    /// What else is in danger: kind, loss, whether it was already.
    LEAVES [5, 4, 2],
    /// The capture that would punish it: kind, distance, whether backwards, whether of the mover.
    PUNISHMENT [6, 4, 2, 2],
    TARGET_SHIELDS [6, 6, 3],
    TARGET_LINES [3, 2, 6, 6],
    /// Squares by the enemy king that it attacks, and that all our pieces attack twice.
    KING_ATTACK [6, 4, 4],
    /// Side, free squares by the king, and their change.
    FLIGHTS [2, 5, 3],
    /// Side, and the change in the squares that it attacks.
    SPACE [2, 9],
    /// Side, safe checks, mate, fork; where they change.
    NEW_PROSPECTS [2, 3, 2, 5],
}
