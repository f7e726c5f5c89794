//! Material that one side wins in two lines found apart, once the recaptures are over.

use crate::motif::Play;

/// The winner's captures that come later than this many half-moves say little about the first move.
const HORIZON: usize = 9;

#[derive(Clone, Copy)]
pub(in crate::review) struct Gain<'a> {
    /// Both count for the winner, and begin alike up to the winner's first move.
    pub plays: &'a [Play<'a>; 2],
    /// The lines of the other choice, which count for the mover's other outcome. A loss that they
    /// have too is not the move's doing.
    pub others: Option<&'a [Play<'a>; 2]>,
    /// The index of the winner's first move.
    pub first: usize,
    /// What the loser's first move took back. That was owed, so it offsets no loss.
    pub owed: i32,
}

impl Gain<'_> {
    /// What stays won after this many half-moves of one line, as far as the other choice differs.
    pub fn at(&self, line: usize, plies: usize) -> i32 {
        let won = self.plays[line].kept(plies);
        let difference = self.others.map_or(i32::MAX, |others| won + others[line].gains(plies).0);
        let won = (won + self.owed).min(difference);
        // A single pawn is often won back later.
        let lasts = || {
            (plies..=plies.max(self.first + HORIZON))
                .all(|later| self.plays[line].kept(later) + self.owed >= 1)
        };
        if won == 1 && !lasts() { 0 } else { won }
    }

    /// The most that a line wins, and the fewest half-moves that show it.
    pub fn most(&self, line: usize) -> (i32, usize) {
        let play = &self.plays[line];
        let plies = play.own_plies().take_while(|&ply| ply < self.first + HORIZON);
        let takes = |ply: usize| play.taken(ply).is_some() || play.moves[ply].promotion().is_some();
        let gains = plies
            .filter(|&ply| takes(ply) || ply >= 2 && takes(ply - 2))
            .map(|ply| (self.at(line, ply + 1), ply + 1));
        gains.min_by_key(|&(gain, plies)| (-gain, plies)).unwrap_or((0, 0))
    }

    /// What both lines agree on.
    pub fn confirmed(&self) -> i32 {
        self.most(0).0.min(self.most(1).0)
    }

    /// The number of half-moves from which the gain is counted.
    pub fn since(&self) -> usize {
        usize::from(self.owed > 0)
    }
}
