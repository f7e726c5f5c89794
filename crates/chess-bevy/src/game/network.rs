//! The link to another computer. The session drives it.

use std::net::SocketAddr;

use bevy::prelude::*;
use chess_net::{Action, Code, Offer, Peer, Terms};
use chess_store::games::RecordId;

#[derive(Clone, Debug)]
pub enum NetworkCommand {
    Host(SocketAddr, Code, Box<Terms>),
    Join(String, Code),
    /// Stops waiting for a game to begin.
    Cancel,
    /// Resumes the session's game, at its own address or at this one.
    Reconnect(Option<String>),
    Act(Action),
}

/// No socket is open without a peer.
#[derive(Resource, Default)]
pub struct Network {
    pub(super) peer: Option<Peer>,
    /// The session that shows the peer's game, once there is one.
    pub(super) shown: Option<Mirrored>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mirrored {
    pub game: RecordId,
    pub round: usize,
    pub revision: u64,
}

impl Network {
    pub fn peer(&self) -> Option<&Peer> {
        self.peer.as_ref()
    }

    /// The peer, while it waits for its first game.
    pub fn waiting(&self) -> Option<&Peer> {
        self.peer().filter(|_| self.shown.is_none())
    }

    /// The offer that awaits an answer, and whether it is ours.
    pub fn offer(&self) -> Option<(Offer, bool)> {
        let (role, offer) = self.peer()?.contest()?.offer()?;
        Some((offer, role == self.peer()?.role()))
    }
}
