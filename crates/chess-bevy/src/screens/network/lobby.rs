//! What the network screen holds: its fields, and the games nearby.

use bevy::prelude::*;
use chess_net::discovery::{Browser, Nearby};

use crate::{
    base::{Closed, Navigation, Screen, Waker},
    game::{Network, NetworkCommand, session::GameCommand},
};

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

pub(super) fn browse(
    mut lobby: ResMut<Lobby>,
    (network, navigation, waker): (Res<Network>, Res<Navigation>, Res<Waker>),
) {
    let is_wanted = lobby.may_browse
        && lobby.is_joining
        && navigation.screen() == Screen::Network
        && network.waiting().is_none();
    if is_wanted != lobby.browser.is_some() {
        lobby.browser = is_wanted.then(|| Browser::start(waker.0.clone()));
    }
}

/// An invitation ends with its screen.
pub(super) fn stop_waiting(
    mut closed: MessageReader<Closed>,
    network: Res<Network>,
    mut commands: MessageWriter<GameCommand>,
) {
    if closed.read().any(|it| it.0 == Screen::Network) && network.waiting().is_some() {
        commands.write(GameCommand::Network(NetworkCommand::Cancel));
    }
}
