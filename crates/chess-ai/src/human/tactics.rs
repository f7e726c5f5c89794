//! What a player notices without calculating far: captures, checks, forks and pieces in a line.
//!
//! Only material counts here, so the network stays valid when the engine's evaluation changes.

use arrayvec::ArrayVec;
use chess_core::{
    Color, Move, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Square, SquareSet,
};

use super::survey::{Survey, worth};
use crate::search::exchange;

/// Mate, in pawns.
const MATE: i32 = 40;
const LONGEST_EXCHANGE: u32 = 6;
const CAPTURES_TRIED: usize = 3;

/// The pawns that a move wins once the captures after it are played out.
pub(super) fn outcome(position: &Position, mv: Move, next: &Position) -> i32 {
    gain(position, mv) - settle(next, -MATE, MATE, 0)
}

pub(super) fn gain(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, worth) + mv.promotion().map_or(0, |kind| worth(kind) - 1)
}

/// What the side to move can win by captures, within the window.
fn settle(position: &Position, mut alpha: i32, beta: i32, ply: u32) -> i32 {
    let value_of = |mv, alpha: i32| {
        let gain = gain(position, mv);
        gain - settle(&position.play_unchecked(mv), gain - beta, gain - alpha, ply + 1)
    };
    // A check must be answered, which is how a fork with check comes to win its piece.
    if position.is_check() && ply < 2 {
        for mv in position.legal_moves() {
            alpha = alpha.max(value_of(mv, alpha));
            if alpha >= beta {
                break;
            }
        }
        return alpha;
    }
    alpha = alpha.max(0);
    if alpha >= beta || ply >= LONGEST_EXCHANGE {
        return alpha;
    }
    let mut captures = ArrayVec::<_, 32>::new();
    for &mv in &position.tactical_moves() {
        if gain(position, mv) > alpha && exchange::wins_at_least(position, mv, 0) {
            let mover = position.piece_at(mv.from()).map(Piece::kind);
            captures.try_push((-gain(position, mv), mover, mv.to_bits())).ok();
        }
    }
    captures.sort_unstable();
    for &(_, _, bits) in captures.iter().take(CAPTURES_TRIED) {
        alpha = alpha.max(value_of(Move::from_bits(bits), alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// What one side could do with a move of a piece other than a pawn or the king.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub(super) safe_checks: usize,
    pub(super) has_mate: bool,
    /// The cheapest kind that can attack two worthwhile pieces at once.
    pub(super) fork: Option<PieceKind>,
}

pub(super) fn prospects(survey: &Survey, color: Color) -> Prospects {
    let (ours, theirs) = (survey.side(color), survey.side(!color));
    let (occupied, king) = (survey.position.occupied(), survey.position.king(!color));
    let flights = survey.attacks_from(king) & !theirs.all & !ours.attacks;
    let loose = theirs.all & !theirs.attacks & !theirs.of(Pawn);
    let mut found = Prospects::default();
    for kind in [Knight, Bishop, Rook, Queen] {
        let steps = ours.attacks_by[kind.index()] & survey.safe_steps(color, kind);
        if steps.is_empty() {
            continue;
        }
        let piece = Piece::new(color, kind);
        let checks = piece.attacks(king, occupied) & steps;
        found.safe_checks += checks.len();
        found.has_mate |= checks.into_iter().any(|to| {
            let leaves_no_flight =
                (flights & !piece.attacks(to, occupied ^ king) & !SquareSet::from(to)).is_empty();
            leaves_no_flight && mates_on(survey, piece, to)
        });

        let dearer = [Rook, Queen].into_iter().filter(|&target| target > kind);
        let targets =
            dearer.fold(loose, |set, target| set | theirs.of(target)) & !theirs.of(kind) & !theirs.of(King);
        let mut once = checks;
        for target in targets {
            let from = piece.attacks(target, occupied) & steps;
            if !(once & from).is_empty() {
                found.fork.get_or_insert(kind);
            }
            once |= from;
        }
    }
    found
}

fn mates_on(survey: &Survey, piece: Piece, to: Square) -> bool {
    let position = &survey.position;
    let Some(position) = (if position.turn() == piece.color() { Some(*position) } else { position.pass() })
    else {
        return false;
    };
    let movers = piece.attacks(to, position.occupied()) & survey.side(piece.color()).of(piece.kind());
    movers.into_iter().any(|from| {
        position.find_move(from, to, None).is_ok_and(|mv| position.play_unchecked(mv).is_checkmate())
    })
}

/// Each piece that the slider on `from` attacks, with the enemy piece that stands next behind it.
pub(super) fn lines_from(survey: &Survey, from: Square, mut found: impl FnMut(Square, Square)) {
    let Some(piece) = survey.position.piece_at(from).filter(|it| matches!(it.kind(), Bishop | Rook | Queen))
    else {
        return;
    };
    let (occupied, seen) = (survey.position.occupied(), survey.attacks_from(from));
    let direction = |to: Square| (to.file().cmp(&from.file()), to.rank().cmp(&from.rank()));
    for back in piece.attacks(from, occupied & !seen) & !seen & survey.side(!piece.color()).all {
        if let Some(front) = (seen & occupied).into_iter().find(|&front| direction(front) == direction(back))
        {
            found(front, back);
        }
    }
}

/// The dearest piece of its own that the piece on `square` shields from an enemy slider, and that slider.
pub(super) fn shielded(survey: &Survey, square: Square, owner: Color) -> Option<(PieceKind, PieceKind)> {
    let (theirs, occupied) = (survey.side(!owner), survey.position.occupied());
    let mut dearest = None;
    for kind in [Bishop, Rook, Queen] {
        if theirs.attacks_by[kind.index()].contains(square) {
            for from in theirs.of(kind) {
                let behind =
                    Piece::new(!owner, kind).attacks(from, occupied ^ square) & !survey.attacks_from(from);
                if let Some(back) = (behind & survey.side(owner).all).first() {
                    dearest = dearest.max(Some((survey.kind(back), kind)));
                }
            }
        }
    }
    dearest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn captures_are_played_out() {
        for (fen, mv, pawns) in [
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -4),
            ("r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+", 5),
            ("4k3/8/8/1b6/8/8/7P/4KR2 w", "h3", -2),
            ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", MATE),
        ] {
            let position = Position::from_fen(fen).unwrap();
            let mv = position.parse_move(mv).unwrap();
            assert_eq!(outcome(&position, mv, &position.play_unchecked(mv)), pawns, "{fen}");
        }
    }

    #[test]
    fn threats_of_mate_and_forks_are_seen_on_either_turn() {
        let seen = |fen| prospects(&Survey::of(&Position::from_fen(fen).unwrap()), Color::White);
        assert!(seen("6k1/5ppp/8/8/8/8/8/R3K3 w").has_mate && seen("6k1/5ppp/8/8/8/8/8/R3K3 b").has_mate);
        assert!(!seen("6k1/5pp1/7p/8/8/8/8/R3K3 b").has_mate);
        assert_eq!(seen("r3k3/8/8/3N4/8/8/7P/4K3 b").fork, Some(Knight));
    }
}
