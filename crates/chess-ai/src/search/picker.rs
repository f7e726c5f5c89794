//! Hands out moves best first, generating each group only when the one before it fails to cut.

use arrayvec::ArrayVec;
use chess_core::{Move, PieceKind, Position};

use super::{
    exchange,
    history::{History, RecentMoves},
    urgency::Urgency,
};

/// Far more than the 218 moves of the richest position known from play. A composed position with
/// more than this has the excess left unsearched.
const CAPACITY: usize = 320;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TableMove,
    ListTactical,
    WinningTactical,
    Killer(usize),
    ListQuiet,
    Quiet,
    LosingTactical(usize),
}

pub(super) struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killers: [Option<Move>; 2],
    wants_quiet: bool,
    is_alert: bool,
    /// Each is a score in the high half and a move in the low, so the greatest is the best.
    /// Losing captures are set aside at the front.
    entries: ArrayVec<i32, CAPACITY>,
    losing: usize,
}

#[inline]
pub(super) fn is_quiet(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_none() && mv.promotion().is_none()
}

impl Picker {
    /// The table move must be legal. The killers need not be.
    #[inline]
    pub(super) fn new(table_move: Option<Move>, killers: [Option<Move>; 2]) -> Picker {
        Picker {
            stage: Stage::TableMove,
            table_move,
            killers,
            wants_quiet: true,
            is_alert: false,
            entries: ArrayVec::new(),
            losing: 0,
        }
    }

    /// Orders quiet moves by their [`Urgency`] as well as by their history.
    #[inline]
    pub(super) fn alert(self, is_alert: bool) -> Picker {
        Picker { is_alert, ..self }
    }

    /// From now on, only captures and promotions.
    #[inline]
    pub(super) fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    /// Whether the table move and the captures that do not lose have all been handed out.
    #[inline]
    pub(super) fn is_past_winning(&self) -> bool {
        self.stage > Stage::WinningTactical
    }

    #[inline]
    pub(super) fn next(
        &mut self,
        position: &Position,
        history: &History,
        recent: &RecentMoves,
    ) -> Option<Move> {
        loop {
            let found = match self.stage {
                Stage::TableMove => {
                    self.stage = Stage::ListTactical;
                    self.table_move.filter(|&mv| self.wants_quiet || !is_quiet(position, mv))
                }
                Stage::ListTactical => {
                    self.list(&position.tactical_moves(), |mv| tactical_score(position, history, mv));
                    self.stage = Stage::WinningTactical;
                    None
                }
                Stage::WinningTactical => self.next_winning(position),
                Stage::Killer(_) | Stage::ListQuiet | Stage::Quiet if !self.wants_quiet => {
                    self.stage = Stage::LosingTactical(0);
                    None
                }
                Stage::Killer(index) => {
                    self.stage = if index == 0 { Stage::Killer(1) } else { Stage::ListQuiet };
                    let is_usable = |mv: &Move| {
                        Some(*mv) != self.table_move && is_quiet(position, *mv) && position.is_legal(*mv)
                    };
                    self.killers[index].filter(is_usable)
                }
                Stage::ListQuiet => {
                    self.list_quiet(position, history, recent);
                    self.stage = Stage::Quiet;
                    None
                }
                Stage::Quiet => match self.take_best() {
                    Some(entry) => Some(move_of(entry)).filter(|&mv| !self.killers.contains(&Some(mv))),
                    None => {
                        self.stage = Stage::LosingTactical(0);
                        None
                    }
                },
                Stage::LosingTactical(index) => {
                    self.stage = Stage::LosingTactical(index + 1);
                    return self.entries[..self.losing].get(index).copied().map(move_of);
                }
            };
            if found.is_some() {
                return found;
            }
        }
    }

    fn next_winning(&mut self, position: &Position) -> Option<Move> {
        /// Giving a bishop for a knight, or the like, is not yet losing.
        const TOLERANCE: i32 = -60;
        while let Some(entry) = self.take_best() {
            let mv = move_of(entry);
            if mv.promotion().is_none_or(|kind| kind == PieceKind::Queen)
                && exchange::wins_at_least(position, mv, TOLERANCE)
            {
                return Some(mv);
            }
            self.entries.push(entry);
            let last = self.entries.len() - 1;
            self.entries.swap(self.losing, last);
            self.losing += 1;
        }
        self.stage = Stage::Killer(0);
        None
    }

    #[inline]
    fn list_quiet(&mut self, position: &Position, history: &History, recent: &RecentMoves) {
        let urgency = self.is_alert.then(|| Urgency::of(position));
        self.list(&position.quiet_moves(), |mv| {
            let bonus = urgency.as_ref().map_or(0, |urgency| urgency.bonus(position, mv));
            (history.quiet_score(position, mv, recent) + bonus).clamp(i16::MIN.into(), i16::MAX.into())
        });
    }

    #[inline]
    fn list(&mut self, moves: &[Move], score: impl Fn(Move) -> i32) {
        for &mv in moves.iter().take(self.entries.remaining_capacity()) {
            if Some(mv) != self.table_move {
                self.entries.push(score(mv) << 16 | i32::from(mv.to_bits()));
            }
        }
    }

    #[inline]
    fn take_best(&mut self) -> Option<i32> {
        let waiting = &self.entries[self.losing..];
        // The index rides in the low bits, so that the scan has no branch.
        let best = waiting.iter().zip(0..).map(|(&entry, index)| i64::from(entry) << 16 | index).max()?;
        Some(self.entries.swap_remove(self.losing + usize::from(best as u16)))
    }
}

#[inline]
fn move_of(entry: i32) -> Move {
    Move::from_bits(entry as u16)
}

/// The most valuable victim first, and history among equals.
#[inline]
fn tactical_score(position: &Position, history: &History, mv: Move) -> i32 {
    exchange::immediate_gain(position, mv) * 12 + history.tactical_score(position, mv) / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_legal_move_comes_exactly_once() {
        let (mut rng, history) = (fastrand::Rng::with_seed(5), History::new());
        for _ in 0..60 {
            let mut position = Position::chess960(rng.u16(..960)).unwrap();
            let mut killers = [None; 2];
            for _ in 0..150 {
                let mut legal = position.legal_moves().to_vec();
                let Some(&played) = rng.choice(&legal) else { break };
                let mut picker = Picker::new(rng.choice(&legal).copied().filter(|_| rng.bool()), killers)
                    .alert(rng.bool());
                let mut picked: Vec<_> =
                    std::iter::from_fn(|| picker.next(&position, &history, &[None; 3])).collect();
                picked.sort_by_key(|mv| mv.to_bits());
                legal.sort_by_key(|mv| mv.to_bits());
                assert_eq!(picked, legal, "{position}");
                killers = [rng.choice(&legal).copied().filter(|&mv| Some(mv) != killers[0]), killers[0]];
                position = position.play_unchecked(played);
            }
        }
    }
}
