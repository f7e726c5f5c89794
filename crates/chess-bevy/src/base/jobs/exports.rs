//! Files that are being written for the player, any number at once.

use bevy::prelude::ResMut;

use super::{Job, Jobs};
use crate::base::{Notice, Notices, text::Phrase};

/// Quitting asks about each, and each ends with a notice.
#[derive(Default)]
pub struct Exports(Vec<Job<Notice>>);

impl Exports {
    pub fn start(&mut self, jobs: &Jobs, name: Phrase, write: impl FnOnce() -> Notice + Send + 'static) {
        self.0.push(jobs.start_awaited(name, move |work| work.send(write())));
    }

    /// Whether any has yet to be reported.
    pub fn is_running(&self) -> bool {
        !self.0.is_empty()
    }

    /// Is called on every frame, and tells the player of those that have ended. A plain `&mut` would mark
    /// the notices as changed each time, and the window would never sleep.
    pub fn report(&mut self, notices: &mut ResMut<Notices>) {
        for notice in self.0.iter().filter_map(Job::poll) {
            notices.show(notice);
        }
        self.0.retain(Job::is_running);
    }
}
