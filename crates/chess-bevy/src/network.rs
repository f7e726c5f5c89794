//! The link to another computer, and the games nearby. The session drives the link.

use std::net::SocketAddr;

use bevy::prelude::*;
use chess_net::{
    Action, Code, Offer, Peer, Terms,
    discovery::{Browser, Nearby},
};

use crate::{Screen, Step, Waker};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Network>().init_resource::<Lobby>().add_systems(Update, browse.in_set(Step::Follow));
}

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

/// No socket is open without a peer, or the list of games nearby.
#[derive(Resource, Default)]
pub struct Network {
    pub(crate) peer: Option<Peer>,
    /// The session that shows the peer's game, once there is one.
    pub(crate) shown: Option<Shown>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shown {
    pub serial: u64,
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

/// What the network screen shows and has typed into it.
#[derive(Resource, Default)]
pub struct Lobby {
    pub is_joining: bool,
    pub port: String,
    pub address: String,
    pub code: String,
    /// Only the real game sets this, so that no test sends a multicast packet.
    pub may_browse: bool,
    /// The inner `None` is a system with no multicast.
    browser: Option<Option<Browser>>,
}

impl Lobby {
    pub fn nearby(&self) -> Vec<Nearby> {
        self.browser.iter().flatten().flat_map(Browser::games).collect()
    }
}

fn browse(mut lobby: ResMut<Lobby>, (network, screen, waker): (Res<Network>, Res<Screen>, Res<Waker>)) {
    let is_wanted =
        lobby.may_browse && lobby.is_joining && *screen == Screen::Network && network.waiting().is_none();
    if is_wanted != lobby.browser.is_some() {
        lobby.browser = is_wanted.then(|| Browser::start(waker.0.clone()));
    }
}
