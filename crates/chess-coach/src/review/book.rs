//! Book moves: those that keep to the catalogue of openings.

use chess_core::Position;

use crate::opening::{NAMED_PLIES, Opening};

/// The catalogue leaves some positions unnamed on the way from one name to the next.
const LONGEST_GAP: usize = 4;

/// How many of a game's first half-moves are book. `positions` end at its first flaw.
pub(super) fn length(positions: &[Position]) -> usize {
    let mut length = 0;
    if positions[0] != Position::new() {
        return length;
    }
    for (plies, position) in positions.iter().enumerate().take(NAMED_PLIES).skip(1) {
        if plies > length + LONGEST_GAP {
            break;
        }
        if Opening::named(position).is_some() {
            length = plies;
        }
    }
    // The move that leaves the last name may be on the way to one that the game never reached.
    let leads_on = |position: &Position| {
        position.legal_moves().into_iter().any(|mv| Opening::named(&position.play_unchecked(mv)).is_some())
    };
    length + usize::from(positions.get(length + 1).is_some_and(leads_on))
}
