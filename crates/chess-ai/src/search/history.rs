//! Which moves have caused cut-offs, to try them sooner and reduce them less.

use chess_core::{Move, Piece, PieceKind, Position, Square};

/// Four counters of this size add up within the sixteen bits that the picker sorts by.
const LIMIT: i32 = 8_000;
const PIECE_TARGETS: usize = 12 * 64;

/// A piece and the square that it goes to.
#[derive(Clone, Copy)]
pub(super) struct PieceTo {
    piece: u8,
    to: Square,
}

impl PieceTo {
    #[inline]
    pub(super) fn new(piece: Piece, to: Square) -> PieceTo {
        PieceTo { piece: (piece.kind().index() * 2 + piece.color().index()) as u8, to }
    }

    #[inline]
    pub(super) fn of(position: &Position, mv: Move) -> PieceTo {
        position
            .piece_at(mv.from())
            .map_or(PieceTo { piece: 0, to: mv.to() }, |piece| PieceTo::new(piece, mv.to()))
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.piece) * 64 + self.to.index()
    }
}

/// The moves that a quiet move is judged as an answer or a sequel to.
pub(super) type RecentMoves = [Option<PieceTo>; 3];

pub(super) struct History {
    /// By side, origin and target.
    quiet: Vec<i16>,
    /// By an earlier move, then this one.
    continuation: Vec<[i16; PIECE_TARGETS]>,
    /// By piece, target and victim.
    tactical: Vec<[i16; 6]>,
}

impl History {
    pub(super) fn new() -> History {
        History {
            quiet: vec![0; 2 * 64 * 64],
            continuation: vec![[0; PIECE_TARGETS]; PIECE_TARGETS],
            tactical: vec![[0; 6]; PIECE_TARGETS],
        }
    }

    #[inline]
    pub(super) fn quiet_score(&self, position: &Position, mv: Move, recent: &RecentMoves) -> i32 {
        let this = PieceTo::of(position, mv).index();
        let after = |earlier: Option<PieceTo>| {
            earlier.map_or(0, |earlier| i32::from(self.continuation[earlier.index()][this]))
        };
        i32::from(self.quiet[quiet_index(position, mv)])
            + after(recent[0])
            + after(recent[1])
            + after(recent[2]) / 2
    }

    #[inline]
    pub(super) fn tactical_score(&self, position: &Position, mv: Move) -> i32 {
        i32::from(self.tactical[PieceTo::of(position, mv).index()][victim_index(position, mv)])
    }

    pub(super) fn reward_quiet(&mut self, position: &Position, mv: Move, recent: &RecentMoves, bonus: i32) {
        nudge(&mut self.quiet[quiet_index(position, mv)], bonus, LIMIT);
        self.reward_sequel(PieceTo::of(position, mv), recent, bonus);
    }

    pub(super) fn reward_sequel(&mut self, this: PieceTo, recent: &[Option<PieceTo>], bonus: i32) {
        for earlier in recent.iter().flatten() {
            nudge(&mut self.continuation[earlier.index()][this.index()], bonus, LIMIT);
        }
    }

    pub(super) fn reward_tactical(&mut self, position: &Position, mv: Move, bonus: i32) {
        nudge(
            &mut self.tactical[PieceTo::of(position, mv).index()][victim_index(position, mv)],
            bonus,
            LIMIT,
        );
    }
}

/// The reward for a cut-off. Deep ones are rarer and say more.
pub(super) fn bonus(depth: i32) -> i32 {
    (150 * depth - 70).min(1_300)
}

/// Moves a counter by `change`, less so the nearer it is to `limit`, so old results fade.
#[inline]
pub(super) fn nudge(counter: &mut i16, change: i32, limit: i32) {
    *counter += (change - i32::from(*counter) * change.abs() / limit) as i16;
}

#[inline]
fn quiet_index(position: &Position, mv: Move) -> usize {
    (position.turn().index() * 64 + mv.from().index()) * 64 + mv.to().index()
}

/// No king is ever taken, so its place stands for a promotion that takes nothing.
#[inline]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.captured(mv).unwrap_or(PieceKind::King).index()
}
