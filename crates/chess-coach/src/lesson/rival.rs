//! The computer in a mini-game: an opponent that a beginner can beat, and the hints that beat it.

use chess_core::{Color, Piece, PieceKind, Setup, Square};

use crate::{Ply, board::duel, facts::rank_for, material, stable_hash};

/// Opponents have the faces of the levels from 1 to this.
pub(super) const STRONGEST: u8 = 3;
const WIN: i32 = 100_000;
const HINT_NODES: u32 = 150_000;

/// The opponent's move, which depends on nothing but the arguments.
pub(super) fn reply(setup: &Setup, level: u8, seed: u64) -> Option<Ply> {
    /// In centipawns: enough to vary its play, and too little to hide a pawn.
    const WHIM: i32 = 40;
    let board = Square::all().map(|square| setup.piece_at(square).map_or(0, |piece| piece.to_char() as u8));
    let bytes: Vec<_> = board.chain(seed.to_le_bytes()).collect();
    let mut luck = fastrand::Rng::with_seed(stable_hash(&bytes));
    // A careless move looks no further than itself: it takes what it can, and may walk into a capture.
    let (careless_in_ten, depth) = match level {
        1 => (5, 2),
        2 => (3, 2),
        _ => (2, 3),
    };
    let depth = if luck.u32(..10) < careless_in_ten { 1 } else { depth };
    let mut search = Search { nodes: 0, is_thorough: false };
    duel::plies(setup).into_iter().max_by_key(|&ply| {
        luck.i32(0..WHIM) - search.score(&duel::play_unchecked(setup, ply), depth - 1, -2 * WIN, 2 * WIN)
    })
}

/// The best move that a short search finds.
pub(super) fn hint(setup: &Setup) -> Option<Ply> {
    const DEEPEST: i32 = 24;
    let (mut plies, mut search) = (duel::plies(setup), Search { nodes: 0, is_thorough: true });
    for depth in 0..DEEPEST {
        let (mut best, mut alpha) = (0, -2 * WIN);
        for (index, &ply) in plies.iter().enumerate() {
            let score = -search.score(&duel::play_unchecked(setup, ply), depth, -2 * WIN, -alpha);
            if score > alpha {
                best = index;
                alpha = score;
            }
        }
        // Once every move is seen to lose, the one that held out until now is the best try.
        if search.nodes > HINT_NODES || plies.is_empty() || depth > 0 && alpha < -WIN / 2 {
            break;
        }
        plies[..=best].rotate_right(1);
        if alpha > WIN / 2 {
            break;
        }
    }
    plies.first().copied()
}

struct Search {
    nodes: u32,
    /// Whether it follows captures to their end, and counts the moves of a pawn race.
    is_thorough: bool,
}

impl Search {
    /// For the side to move. A nearer win counts for more.
    fn score(&mut self, setup: &Setup, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let mut plies = duel::plies(setup);
        if plies.is_empty() || duel::is_across(setup) {
            return -WIN - depth;
        }
        let prize = |ply: &Ply| setup.piece_at(ply.to).map_or(0, |piece| material::value(piece.kind()));
        if depth <= 0 || self.nodes > HINT_NODES {
            alpha = alpha.max(self.evaluate(setup));
            plies.retain(|ply| self.is_thorough && self.nodes <= HINT_NODES && prize(ply) > 0);
        }
        plies.sort_by_key(|ply| (-prize(ply), 7 - rank_for(setup.turn(), ply.to)));
        for ply in plies {
            if alpha >= beta {
                break;
            }
            alpha = alpha.max(-self.score(&duel::play_unchecked(setup, ply), depth - 1, -beta, -alpha));
        }
        alpha
    }

    fn evaluate(&self, setup: &Setup) -> i32 {
        const RACE_WON: i32 = 2_000;
        let pieces: Vec<_> =
            Square::all().filter_map(|square| Some((square, setup.piece_at(square)?))).collect();
        let (mut worth, mut nearest) = ([0; 2], [i32::MAX; 2]);
        for &(square, piece) in &pieces {
            let (side, rank) = (piece.color().index(), i32::from(rank_for(piece.color(), square)));
            worth[side] += 100 * material::value(piece.kind());
            if piece.kind() == PieceKind::Pawn {
                worth[side] += 2 * rank * rank;
                if self.is_thorough && runs_free(&pieces, square, piece.color()) {
                    nearest[side] = nearest[side].min((7 - rank).min(5));
                }
            }
        }
        let (us, them) = (setup.turn().index(), (!setup.turn()).index());
        let race = match (nearest[us], nearest[them]) {
            (i32::MAX, i32::MAX) => 0,
            (ours, theirs) if ours <= theirs => RACE_WON - 50 * ours,
            (_, theirs) => 50 * theirs - RACE_WON,
        };
        worth[us] - worth[them] + race
    }
}

/// Whether the other side has only pawns, and none that can meet this one.
fn runs_free(pieces: &[(Square, Piece)], pawn: Square, side: Color) -> bool {
    pieces.iter().filter(|(_, piece)| piece.color() != side).all(|&(square, piece)| {
        piece.kind() == PieceKind::Pawn
            && (square.file().abs_diff(pawn.file()) > 1 || rank_for(side, square) <= rank_for(side, pawn))
    })
}
