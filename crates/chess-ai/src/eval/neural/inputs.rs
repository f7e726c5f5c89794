//! Which rows a position picks. They come in three parts, by how often they change.

use std::hint::black_box;

use chess_core::{
    Color,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Square,
};

use super::rows::*;
use crate::eval::{
    self, Tally,
    army::{Army, Attacks, square_term},
    masks::*,
    pieces::{self, Officer},
};

/// For each king, what to XOR a square with to bring that king to the right wing.
pub(super) type Mirrors = [usize; 2];

#[inline(always)]
pub(super) fn mirrors(army: &Army) -> Mirrors {
    Color::ALL.map(|color| if army.king(color).file() < 4 { 7 } else { 0 })
}

/// The first part: one piece on its square. A `count` of -1 takes it away.
#[inline(always)]
pub(super) fn count_placed(
    (us, kind, square): (Color, usize, Square),
    mirrors: Mirrors,
    count: i32,
    tally: &mut impl Tally,
) {
    let seen = square.index() ^ (56 * us.index()) ^ mirrors[us.index()];
    tally.add(us, PLACED.cell(usize::from(mirrors[0] == mirrors[1]) * 6 + kind, seen), count);
    // The coarser table learns from four times as many positions.
    tally.add(us, square_term(us, kind, square), count);
}

/// The second part: what the pawns and kings decide. Returns the passed pawns.
#[inline(always)]
pub(super) fn count_structure(army: &Army, tally: &mut impl Tally) -> u64 {
    let passed = eval::count_structure(army, tally);
    count_pawns(army, Color::White, passed, tally);
    count_pawns(army, Color::Black, passed, tally);
    passed
}

#[inline(always)]
fn count_pawns(army: &Army, us: Color, passed: u64, tally: &mut impl Tally) {
    let (king, enemy_king) = (army.king(us), army.king(!us));
    tally.add(us, FROM_ENEMY_KING.cell(King.index(), offset(us, king, enemy_king)), 1);
    tally.add(us, PAWNS.cell(at_most(army.count(us, Pawn), 8), at_most(army.count(!us, Pawn), 8)), 1);
    for pawn in squares(army.pawns(us)) {
        let rank = relative_rank(us, pawn);
        let (from_own, from_enemy) = (offset(us, pawn, king), offset(us, pawn, enemy_king));
        tally.add(us, FROM_OWN_KING.cell(Pawn.index(), from_own), 1);
        tally.add(us, FROM_ENEMY_KING.cell(Pawn.index(), from_enemy), 1);
        if passed & bit(pawn) != 0 {
            tally.add(us, PASSED_FROM_OWN_KING.cell(rank - 1, from_own), 1);
            tally.add(us, PASSED_FROM_ENEMY_KING.cell(rank - 1, from_enemy), 1);
        }

        let not_behind = relative(us, u64::MAX << (8 * rank)) & !bit(pawn);
        let nearby = (file_of(pawn) | beside(file_of(pawn))) & army.both(Pawn) & not_behind;
        let mirror = if pawn.file() < 4 { 0 } else { 7 };
        for other in squares(nearby) {
            let side = any(army.side(!us) & bit(other)) as usize;
            let file = usize::from((other.file() ^ mirror) + 1 - (pawn.file() ^ mirror));
            let column = (side * 3 + file) * 6 + relative_rank(us, other) - 1;
            tally.add(us, PAWN_PAIR.cell(half_board(us, pawn) - 4, column), 1);
        }
    }
}

/// The third part: everything else.
#[inline(always)]
pub(super) fn count_activity<T: Tally>(position: &Position, army: &Army, passed: u64, tally: &mut T) {
    // One copy of the code serves both sides, so that it fits the processor's cache.
    let mut attacks = [Attacks::default(), Attacks::default()];
    for us in black_box(Color::ALL) {
        attacks[us.index()] = count_pieces(position, army, us, tally);
    }
    for us in black_box(Color::ALL) {
        let attacks = [&attacks[us.index()], &attacks[(!us).index()]];
        eval::count_shared_contact(position, army, us, attacks, passed, tally);
        count_exposed(position, army, us, attacks, tally);
        count_king_ring(army, us, attacks, tally);
    }
}

#[inline(always)]
fn count_pieces<T: Tally>(position: &Position, army: &Army, us: Color, tally: &mut T) -> Attacks {
    count_material(army, us, tally);
    pieces::count(
        position,
        army,
        us,
        tally,
        #[inline(always)]
        |army, officer, tally| count_officer(position, army, officer, tally),
    )
}

#[inline(always)]
fn count_material(army: &Army, us: Color, tally: &mut impl Tally) {
    army.count_material(us, tally);
    let lead = |kind| army.count(us, kind) - army.count(!us, kind);
    let heavy = within(lead(Queen), 1) * 5 + within(lead(Rook), 2);
    let light = within(lead(Knight) + lead(Bishop), 3) * 7 + within(lead(Pawn), 3);
    tally.add(us, IMBALANCE.cell(heavy, light), 1);

    let own = |kind, most| at_most(army.count(us, kind), most);
    tally.add(us, OFFICERS.cell(own(Queen, 1) * 3 + own(Rook, 2), own(Bishop, 2) * 3 + own(Knight, 2)), 1);
    if army.count(us, Bishop) == 1 {
        let shade = if army.of(us, Bishop) & LIGHT_SQUARES != 0 { LIGHT_SQUARES } else { !LIGHT_SQUARES };
        let rivals = any(army.of(!us, Bishop) & shade) * 2 + any(army.of(!us, Bishop) & !shade);
        tally.add(us, SOLE_BISHOP.cell(rivals as usize, at_most(size(army.pawns(!us) & shade), 8)), 1);
    }
}

#[inline(always)]
fn count_officer(position: &Position, army: &Army, officer: Officer, tally: &mut impl Tally) {
    let Officer { color: us, kind, square, reach } = officer;
    tally.add(us, FROM_OWN_KING.cell(kind.index(), offset(us, square, army.king(us))), 1);
    tally.add(us, FROM_ENEMY_KING.cell(kind.index(), offset(us, square, army.king(!us))), 1);
    let side_and_kind = |square| any(army.side(!us) & bit(square)) as usize * 6 + kind_at(position, square);
    for other in squares(reach & army.occupied()) {
        tally.add(us, CONTACT.cell((kind.index() - 1) * 12 + side_and_kind(other), half_board(us, other)), 1);
    }
    if kind == Knight {
        return;
    }
    let prizes = army.side(!us) & (army.both(Rook) | army.both(Queen) | army.both(King));
    let behind = attacks(kind, square, army.occupied() & !reach) & !reach;
    for prize in squares(behind & prizes) {
        let slide =
            if square.file() == prize.file() || square.rank() == prize.rank() { Rook } else { Bishop };
        let screens =
            attacks(slide, square, bit(prize)) & attacks(slide, prize, bit(square)) & army.occupied();
        if let Some(screen) = squares(screens).next().filter(|_| size(screens) == 1) {
            let aim = (kind.index() - Bishop.index()) * 3 + kind_at(position, prize) - Rook.index();
            tally.add(us, SCREENED.cell(aim, side_and_kind(screen)), 1);
        }
    }
}

#[inline(always)]
fn count_exposed(
    position: &Position,
    army: &Army,
    us: Color,
    [ours, theirs]: [&Attacks; 2],
    tally: &mut impl Tally,
) {
    let exposed = (army.side(us) & !army.both(King) & theirs.all) | (army.officers(us) & !ours.all);
    for square in squares(exposed) {
        let holds = |squares: u64| (squares >> square.index() & 1) as usize;
        let mut attackers = 1 << PieceKind::ALL.len();
        for kind in PieceKind::ALL {
            attackers |= holds(theirs.by(kind)) << kind.index();
        }
        let guards = (holds(ours.all) + holds(ours.twice)) | (3 * holds(ours.by(Pawn)));
        let row = kind_at(position, square) * 7 + attackers.trailing_zeros() as usize;
        let column = guards * 4 + holds(theirs.twice) * 2 + usize::from(position.turn() == us);
        tally.add(us, EXPOSED.cell(row, column), 1);
    }
}

#[inline(always)]
fn count_king_ring(army: &Army, us: Color, [ours, theirs]: [&Attacks; 2], tally: &mut impl Tally) {
    let king = army.king(us);
    tally.add(us, KING_RING.cell(0, ring_pattern(us, king, theirs.all)), 1);
    tally.add(us, KING_RING.cell(1, ring_pattern(us, king, !theirs.all & !army.side(us))), 1);
    tally.add(us, KING_RING.cell(2, ring_pattern(us, king, theirs.all & !ours.twice)), 1);
}

/// A bit for each square round the king that is in the set, mirrored as [`PLACED`] is.
#[inline(always)]
fn ring_pattern(us: Color, king: Square, set: u64) -> usize {
    let corner = (relative_rank(us, king) * 8 + usize::from(king.file()) + 64 - 9) as u32;
    let block = relative(us, set & attacks(King, king, 0)).rotate_right(corner % 64);
    let mirrored = (block & 0x02_0202) | (block & 0x01_0101) << 2 | (block & 0x04_0404) >> 2;
    let block = if king.file() < 4 { mirrored } else { block };
    ((block & 7) | (block >> 5 & 8) | (block >> 6 & 16) | (block >> 11 & 0xe0)) as usize
}

/// Up to five files to either side of a king, and five ranks before or behind it.
#[inline(always)]
fn offset(us: Color, square: Square, king: Square) -> usize {
    static OFFSETS: [[u8; 64]; 64] = {
        let mut table = [[0; 64]; 64];
        let mut index = 0;
        while index < 64 * 64 {
            let (king, square) = (index / 64, index % 64);
            let (files, ranks) =
                (usize::abs_diff(king % 8, square % 8), (square / 8 + 5).saturating_sub(king / 8));
            table[king][square] =
                (if files > 5 { 5 } else { files } * 11 + if ranks > 10 { 10 } else { ranks }) as u8;
            index += 1;
        }
        table
    };
    let flip = 56 * us.index();
    usize::from(OFFSETS[king.index() ^ flip][square.index() ^ flip])
}

#[inline(always)]
fn kind_at(position: &Position, square: Square) -> usize {
    position.piece_at(square).map_or(0, |piece| piece.kind().index())
}

#[inline(always)]
fn at_most(count: i32, most: i32) -> usize {
    count.min(most) as usize
}

/// A lead's place among those from `-most` to `most`.
#[inline(always)]
fn within(lead: i32, most: i32) -> usize {
    (lead.clamp(-most, most) + most) as usize
}
