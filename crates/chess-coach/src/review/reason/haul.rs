//! Which pieces a line wins, and for which.

use chess_core::PieceKind;
use chess_text::{Phrase, say};

use crate::{material::value, motif::Play, review::words};

/// Pieces of like value that were traded are left out. The dearest come first.
#[derive(PartialEq)]
pub(super) struct Haul {
    pub won: Vec<PieceKind>,
    given: Vec<PieceKind>,
}

impl Haul {
    /// Of these half-moves of the line. `None` if a pawn promotes, which no list of captures tells.
    pub fn of(play: &Play, plies: std::ops::Range<usize>) -> Option<Haul> {
        let (mut won, mut given) = (Vec::new(), Vec::new());
        for ply in plies {
            if play.moves[ply].promotion().is_some() {
                return None;
            }
            let is_own = play.positions[ply].turn() == play.side;
            let (taker, other) = if is_own { (&mut won, &mut given) } else { (&mut given, &mut won) };
            let Some(kind) = play.taken(ply) else { continue };
            match other.iter().rposition(|&it| value(it) == value(kind)) {
                Some(index) => drop(other.remove(index)),
                None => taker.push(kind),
            }
        }
        won.sort_by_key(|&kind| (-value(kind), kind.index()));
        given.sort_by_key(|&kind| (-value(kind), kind.index()));
        Some(Haul { won, given })
    }

    pub fn pawns(&self) -> i32 {
        self.won.iter().copied().map(value).sum::<i32>() - self.given.iter().copied().map(value).sum::<i32>()
    }

    /// `a rook for a knight`, unless that takes too many words.
    pub fn phrase(&self) -> Option<Phrase> {
        let won = list(&self.won)?;
        if self.given.is_empty() {
            return Some(won);
        }
        Some(say("explain-for").nest("won", won).nest("given", list(&self.given)?))
    }
}

fn list(kinds: &[PieceKind]) -> Option<Phrase> {
    let group = |same: &[PieceKind]| match *same {
        [kind] => Some(words::a_piece(kind)),
        [kind, _] => Some(say("explain-two").with("kind", kind)),
        _ => None,
    };
    match kinds.chunk_by(PartialEq::eq).collect::<Vec<_>>()[..] {
        [only] => group(only),
        [first, second] => {
            Some(say("explain-and").nest("first", group(first)?).nest("second", group(second)?))
        }
        _ => None,
    }
}
