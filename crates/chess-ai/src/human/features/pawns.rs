//! The pawns round a square.

use chess_core::{Color, PieceKind::Pawn, Square, SquareSet};

use crate::human::survey::Survey;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The square's file and its neighbours, the ranks ahead of it, and both sides' pawns, all turned
/// so that `color` moves up.
struct View {
    rank: u8,
    file: u64,
    beside: u64,
    ahead: u64,
    ours: u64,
    theirs: u64,
}

impl View {
    fn new(survey: &Survey, square: Square, color: Color) -> View {
        let turned =
            |set: SquareSet| if color == Color::White { set.bits() } else { set.bits().swap_bytes() };
        let rank = if color == Color::White { square.rank() } else { 7 - square.rank() };
        let file = FILE_A << square.file();
        View {
            rank,
            file,
            beside: (file << 1 & !FILE_A) | (file & !FILE_A) >> 1,
            ahead: !0xff << (8 * rank),
            ours: turned(survey.side(color).of(Pawn) & !SquareSet::from(square)),
            theirs: turned(survey.side(!color).of(Pawn)),
        }
    }
}

/// Six facts, as a number below 64.
pub(super) fn pattern(survey: &Survey, square: Square, color: Color) -> usize {
    let View { rank, file, beside, ahead, ours, theirs } = View::new(survey, square, color);
    let next_rank = 0xff00 << (8 * rank);
    let this_and_last_rank = (0xff << (8 * rank)) | (0xff << (8 * rank)) >> 8;
    [
        ours & file,
        theirs & file & ahead,
        theirs & beside & ahead,
        ours & beside & this_and_last_rank,
        (ours | theirs) & file & next_rank,
        theirs & beside & next_rank << 8,
    ]
    .into_iter()
    .fold(0, |pattern, pawns| pattern * 2 + usize::from(pawns != 0))
}

pub(super) fn passed(survey: &Survey, color: Color) -> SquareSet {
    let is_passed = |&square: &Square| {
        let View { file, beside, ahead, theirs, .. } = View::new(survey, square, color);
        theirs & (file | beside) & ahead == 0
    };
    survey.side(color).of(Pawn).into_iter().filter(is_passed).collect()
}
