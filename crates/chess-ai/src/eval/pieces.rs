//! Knights, bishops, rooks and queens: their freedom and their posts.

use chess_core::{
    Color,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Square, Wing,
};

use super::{
    Tally,
    army::{Army, Attacks},
    masks::*,
    terms::*,
};

const CENTRE: u64 = 0x18_1800_0000;
/// The fourth to sixth ranks.
const OUTPOST_RANKS: u64 = 0xffff_ff00_0000;
/// The second to fourth ranks of the four middle files.
const OWN_CENTRE: u64 = 0x3c3c_3c00;
const SECOND_RANK: u64 = 0xff00;

/// One side's pieces being counted.
struct Side<'a> {
    army: &'a Army,
    us: Color,
    attacks: Attacks,
    /// The squares that count towards mobility.
    useful: u64,
    blocked_pawns: u64,
    outposts: u64,
    enemy_ring: u64,
    castling_rights: i32,
}

/// A knight, bishop, rook or queen.
#[derive(Clone, Copy)]
pub(super) struct Officer {
    pub(super) color: Color,
    pub(super) kind: PieceKind,
    pub(super) square: Square,
    pub(super) reach: u64,
}

/// Counts one side's pieces, each also by `count_more`, and returns what they attack.
#[inline(always)]
pub(super) fn count<T: Tally>(
    position: &Position,
    army: &Army,
    us: Color,
    tally: &mut T,
    count_more: impl Fn(&Army, Officer, &mut T) + Copy,
) -> Attacks {
    let (them, pawns) = (!us, army.pawns(us));
    let enemy_pawn_attacks = pawn_attacks(them, army.pawns(them));
    let blocked_pawns = pawns & forward(them, army.occupied());
    let mut side = Side {
        army,
        us,
        attacks: Attacks::default(),
        useful: !(enemy_pawn_attacks
            | blocked_pawns
            | (pawns & relative(us, SECOND_RANK))
            | army.of(us, King)),
        blocked_pawns,
        outposts: relative(us, OUTPOST_RANKS) & !beside(front_span(them, army.pawns(them))),
        enemy_ring: army.king_ring(them),
        castling_rights: Wing::ALL
            .iter()
            .map(|&wing| i32::from(position.castling_rook(us, wing).is_some()))
            .sum(),
    };
    side.attacks.add(King, attacks(King, army.king(us), 0));
    side.attacks.add(Pawn, left(forward(us, pawns)));
    side.attacks.add(Pawn, right(forward(us, pawns)));

    // Sliders see through the pieces that they back up or bear down on.
    side.count_kind(Knight, KNIGHT_MOBILITY, 0, tally, count_more);
    side.count_kind(Bishop, BISHOP_MOBILITY, army.both(Queen), tally, count_more);
    side.count_kind(Rook, ROOK_MOBILITY, army.both(Queen) | army.of(us, Rook), tally, count_more);
    side.count_kind(Queen, QUEEN_MOBILITY, 0, tally, count_more);

    let bishops = army.of(us, Bishop);
    tally.add(us, BISHOP_PAIR.at(0), any(bishops & LIGHT_SQUARES) & any(bishops & !LIGHT_SQUARES));
    tally.add(us, CASTLING_RIGHTS.at(0), side.castling_rights);
    if army.force(us) > 20 {
        let room = relative(us, OWN_CENTRE) & !pawns & !enemy_pawn_attacks;
        tally.add(
            us,
            SPACE.at(0),
            (size(room) + size(room & front_span(them, pawns))) * (army.force(us) - 20) / 8,
        );
    }
    side.attacks
}

impl Side<'_> {
    #[inline(always)]
    fn count_kind<T: Tally>(
        &mut self,
        kind: PieceKind,
        mobility: Group,
        transparent: u64,
        tally: &mut T,
        count_more: impl Fn(&Army, Officer, &mut T),
    ) {
        let (army, us, officer) = (self.army, self.us, kind.index() - 1);
        tally.add(us, PIECE_WITH_PAWNS.at(officer), army.count(us, kind) * (army.count(us, Pawn) - 5));
        for from in squares(army.of(us, kind)) {
            let reach = attacks(kind, from, army.occupied() & !transparent);
            let freedom = size(reach & self.useful);
            self.attacks.add(kind, reach);
            tally.add(us, mobility.at(freedom as usize), 1);
            count_more(army, Officer { color: us, kind, square: from, reach }, tally);
            if reach & self.enemy_ring != 0 {
                tally.endanger(!us, DANGER_ATTACKER.at(officer), 1);
                tally.endanger(!us, DANGER_RING_ATTACK.at(0), size(reach & self.enemy_ring));
            }
            match kind {
                Knight => self.count_minor(from, officer, tally),
                Bishop => {
                    self.count_minor(from, officer, tally);
                    self.count_bishop(from, tally);
                }
                Rook => self.count_rook(from, freedom, tally),
                _ => {}
            }
        }
    }

    #[inline(always)]
    fn count_minor(&self, from: Square, officer: usize, tally: &mut impl Tally) {
        let is_supported = self.attacks.by(Pawn) & bit(from) != 0;
        tally.add(self.us, OUTPOST.cell(usize::from(is_supported), officer), any(self.outposts & bit(from)));
        tally.add(
            self.us,
            MINOR_BEHIND_PAWN.at(officer),
            any(forward(self.us, bit(from)) & self.army.both(Pawn)),
        );
    }

    #[inline(always)]
    fn count_bishop(&self, from: Square, tally: &mut impl Tally) {
        let shade = if from.is_light() { LIGHT_SQUARES } else { !LIGHT_SQUARES };
        tally.add(self.us, BISHOP_HEMMED.at(0), size(self.army.pawns(self.us) & shade) - 2);
        tally.add(self.us, BISHOP_HEMMED.at(1), size(self.blocked_pawns & shade));
        if edge_distance(from.file()) == edge_distance(from.rank()) {
            let seen = attacks(Bishop, from, self.army.both(Pawn)) & CENTRE;
            tally.add(self.us, BISHOP_LONG_DIAGONAL.at(0), any(seen & seen.wrapping_sub(1)));
        }
    }

    #[inline(always)]
    fn count_rook(&self, from: Square, freedom: i32, tally: &mut impl Tally) {
        let (army, us, file) = (self.army, self.us, file_of(from));
        if army.pawns(us) & file == 0 {
            tally.add(us, ROOK_FILE.at(usize::from(army.pawns(!us) & file == 0)), 1);
            return;
        }
        tally.add(us, ROOK_FILE.at(2), any(self.blocked_pawns & file));
        let king = army.king(us);
        let is_outside_king = (king.file() < 4) == (from.file() < king.file());
        let is_trapped = freedom <= 3 && is_outside_king && relative_rank(us, king) == 0;
        tally.add(us, ROOK_TRAPPED.at(usize::from(self.castling_rights == 0)), i32::from(is_trapped));
    }
}

#[inline(always)]
pub(super) fn count_king_distances(army: &Army, officer: Officer, tally: &mut impl Tally) {
    let Officer { color: us, kind, square, .. } = officer;
    tally.add(us, KING_DISTANCE.cell(0, kind.index() - 1), distance(square, army.king(us)) - 3);
    tally.add(us, KING_DISTANCE.cell(1, kind.index() - 1), distance(square, army.king(!us)) - 5);
}

#[inline(always)]
pub(super) fn count_pins(army: &Army, us: Color, tally: &mut impl Tally) {
    count_shields(army, us, army.king(us), 0, tally);
    if army.count(us, Queen) == 1 {
        squares(army.of(us, Queen)).for_each(|queen| count_shields(army, us, queen, 1, tally));
    }
}

/// Our pieces that shield `target` from an enemy slider worth less than it.
#[inline(always)]
fn count_shields(army: &Army, us: Color, target: Square, row: usize, tally: &mut impl Tally) {
    let queens = if row == 0 { army.of(!us, Queen) } else { 0 };
    for kind in [Bishop, Rook] {
        for slider in squares((army.of(!us, kind) | queens) & attacks(kind, target, 0)) {
            let shield = attacks(kind, target, army.occupied())
                & attacks(kind, slider, army.occupied())
                & army.side(us);
            tally.add(us, PINNED.cell(row, usize::from(shield & army.pawns(us) == 0)), any(shield));
        }
    }
}
