//! The network's inputs beyond the [terms](crate::eval::terms). Each names a row of weights, and
//! belongs to one side, from whose end of the board it is seen.

use crate::eval::terms::{self, Group, groups};

groups! {
    from terms::COUNT;
    /// By whether the kings share a wing, and by kind; then by square, mirrored so that the
    /// piece's own king is on the right.
    PLACED: 12 x 64,
    /// By kind, then by the offset from a king.
    FROM_OWN_KING: 5 x 66,
    FROM_ENEMY_KING: 6 x 66,
    /// The same for a passed pawn, by its rank.
    PASSED_FROM_OWN_KING: 6 x 66,
    PASSED_FROM_ENEMY_KING: 6 x 66,
    /// By a pawn's place, then by the side, file and rank of another within a file of it.
    PAWN_PAIR: 24 x 36,
    /// By the officer, and the side and kind of a piece that it attacks or guards; then by that
    /// piece's place.
    CONTACT: 48 x 32,
    /// By the slider and the rook, queen or king that it aims at; then by the side and kind of the
    /// one piece between them.
    SCREENED: 9 x 12,
    /// A piece that is attacked, or an unguarded officer. By kind and its cheapest attacker; then
    /// by its guards, a second attacker, and whose turn it is.
    EXPOSED: 35 x 16,
    /// Which of the squares round the king are attacked, which are free to step on, and which have
    /// no other guard.
    KING_RING: 3 x 256,
    /// By the lead in queens and in rooks, then in minor pieces and in pawns.
    IMBALANCE: 15 x 49,
    /// By queens and rooks, then by bishops and knights.
    OFFICERS: 6 x 9,
    /// By each side's number of pawns.
    PAWNS: 9 x 9,
    /// By the shades of the enemy's bishops, then by the enemy's pawns on this one's shade.
    SOLE_BISHOP: 4 x 9,
}
