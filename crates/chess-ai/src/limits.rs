use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use chess_core::{Move, Position};

/// When a search ends: at the first limit reached. With none, a full-strength search goes on
/// until it is [stopped](Stop) or has nothing left to find.
///
/// ```
/// use std::time::Duration;
///
/// let limits = chess_ai::Limits::new().depth(12).move_time(Duration::from_millis(500));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) mate: Option<u32>,
    pub(crate) move_time: Option<Duration>,
    pub(crate) time_left: Option<Duration>,
    pub(crate) increment: Duration,
    pub(crate) moves_to_go: Option<u32>,
    pub(crate) overhead: Duration,
    pub(crate) root_moves: Vec<Move>,
}

impl Limits {
    /// No limit.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Ends after the iteration of this many half-moves.
    pub fn depth(self, half_moves: u32) -> Limits {
        Limits { depth: Some(half_moves), ..self }
    }

    /// Ends after visiting this many positions.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Ends on finding a mate in at most this many moves. Unless a depth is given too, it gives up
    /// well past the depth of such a mate.
    pub fn mate(self, moves: u32) -> Limits {
        Limits { mate: Some(moves), ..self }
    }

    /// Ends after this long.
    pub fn move_time(self, time: Duration) -> Limits {
        Limits { move_time: Some(time), ..self }
    }

    /// Lets the engine share out the clock of the side to move.
    pub fn clock(self, time_left: Duration, increment: Duration) -> Limits {
        Limits { time_left: Some(time_left), increment, ..self }
    }

    /// The moves to be made before the [clock](Limits::clock) is refilled.
    pub fn moves_to_go(self, moves: u32) -> Limits {
        Limits { moves_to_go: Some(moves), ..self }
    }

    /// Time that each move loses outside the engine, which it keeps back from its clock.
    pub fn overhead(self, overhead: Duration) -> Limits {
        Limits { overhead, ..self }
    }

    /// Considers only these first moves. If none of them is legal, it considers all.
    pub fn root_moves(self, moves: impl IntoIterator<Item = Move>) -> Limits {
        Limits { root_moves: moves.into_iter().collect(), ..self }
    }

    pub(crate) fn allowed_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves().to_vec();
        if moves.iter().any(|mv| self.root_moves.contains(mv)) {
            moves.retain(|mv| self.root_moves.contains(mv));
        }
        moves
    }
}

/// A request to end a search, which any thread can make through a clone.
///
/// A request cannot be withdrawn. Give each search a new `Stop`, so that a late request never
/// ends the next one.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A stop that has not been requested.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Asks the search to return its best move so far.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether a request has been made.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
