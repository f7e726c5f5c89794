//! The line from the start of the game to the node being searched.

use chess_core::{Game, Move, Position};

use super::{
    correction::Signature,
    history::PieceTo,
    value::{MAX_PLY, Value},
};

/// What the search knows at one ply of the current line.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub(super) signature: Signature,
    /// The move that led here; `None` at the root and after a pass.
    pub(super) arrival: Option<PieceTo>,
    pub(super) arrived_quietly: bool,
    /// `None` in check.
    pub(super) eval: Option<Value>,
    /// Quiet moves that refuted other lines at this ply.
    pub(super) killers: [Option<Move>; 2],
    /// Beta cut-offs at this ply since the grandparent was entered.
    pub(super) cutoffs: u32,
    pub(super) double_extensions: u32,
    /// Set while a null move's verdict on this node is being checked.
    pub(super) is_verifying: bool,
    /// How far back a repetition can lie: to the last capture, pawn move or pass.
    reversible_plies: usize,
}

pub(super) struct Path {
    /// The keys of the game's positions, then of the line's, ending with the current one.
    keys: Vec<u64>,
    ply: usize,
    /// Two spare frames let any node reach its grandchildren's.
    frames: Vec<Frame>,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl Path {
    pub(super) fn new(game: &Game) -> Path {
        let root = game.position();
        let mut frames = vec![Frame::default(); MAX_PLY + 3];
        frames[0].signature = Signature::of(root);
        frames[0].reversible_plies = (root.halfmove_clock() as usize).min(game.moves().len());
        let keys = game.positions().iter().map(Position::hash_key).collect();
        Path { keys, ply: 0, frames, lines: vec![Vec::new(); MAX_PLY + 2] }
    }

    #[inline]
    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    #[inline]
    pub(super) fn here(&self) -> &Frame {
        &self.frames[self.ply]
    }

    #[inline]
    pub(super) fn ahead(&mut self, plies: usize) -> &mut Frame {
        &mut self.frames[self.ply + plies]
    }

    #[inline]
    pub(super) fn back(&self, plies: usize) -> Option<&Frame> {
        self.frames.get(self.ply.wrapping_sub(plies))
    }

    /// The moves played one, two and four plies ago.
    #[inline]
    pub(super) fn recent_moves(&self) -> [Option<PieceTo>; 3] {
        [0, 1, 3].map(|plies| self.back(plies)?.arrival)
    }

    /// Steps into `next`, which `mv` makes of `position`. The move may be null.
    #[inline]
    pub(super) fn enter(&mut self, position: &Position, mv: Move, next: &Position) {
        let Frame { signature, reversible_plies, double_extensions, .. } = *self.here();
        self.keys.push(next.hash_key());
        self.ply += 1;
        self.lines[self.ply].clear();
        let frame = &mut self.frames[self.ply];
        frame.double_extensions = double_extensions;
        if mv.is_null() {
            (frame.signature, frame.arrival, frame.arrived_quietly, frame.reversible_plies) =
                (signature, None, false, 0);
        } else {
            frame.signature = signature.after(position, mv);
            frame.arrival = Some(PieceTo::of(position, mv));
            frame.arrived_quietly = super::picker::is_quiet(position, mv);
            frame.reversible_plies = (reversible_plies + 1).min(next.halfmove_clock() as usize);
        }
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        self.keys.pop();
        self.ply -= 1;
    }

    /// Whether the line ends here in a draw that either side could claim or force.
    #[inline]
    pub(super) fn is_draw(&self, position: &Position) -> bool {
        (position.halfmove_clock() >= 100 && !position.is_checkmate())
            || (self.here().signature.lacks_mating_material() && position.is_insufficient_material())
            || self.is_repetition(position.hash_key())
    }

    /// A position that recurs within the search can be made to recur again, so once is enough.
    /// One from the game itself draws only when this is its third time.
    #[inline]
    fn is_repetition(&self, key: u64) -> bool {
        let mut was_in_game = false;
        for plies_ago in (4..=self.here().reversible_plies).step_by(2) {
            if self.keys[self.keys.len() - 1 - plies_ago] == key {
                if plies_ago < self.ply || was_in_game {
                    return true;
                }
                was_in_game = true;
            }
        }
        false
    }

    /// Makes `mv`, then the line just found after it, the best line from here.
    pub(super) fn adopt_line(&mut self, mv: Move) {
        let (upto, beyond) = self.lines.split_at_mut(self.ply + 1);
        let line = &mut upto[self.ply];
        line.clear();
        line.push(mv);
        line.extend_from_slice(&beyond[0]);
    }

    pub(super) fn best_line(&self) -> &[Move] {
        &self.lines[self.ply]
    }
}
