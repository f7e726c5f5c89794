//! When a session's clock runs.

use std::time::Duration;

use bevy::prelude::*;
use chess_store::games::Change;

use super::Session;
use crate::base::{Notice, jobs::Jobs, text::say};

impl Session {
    pub fn is_paused(&self) -> bool {
        self.clock.is_some_and(|clock| clock.is_paused)
    }

    pub fn can_pause(&self) -> bool {
        self.clock.is_some() && self.ongoing().is_some() && !self.opponent.is_remote()
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_some_and(|clock| clock.running.is_some())
    }

    pub(super) fn toggle_pause(&mut self) -> Result<(), Notice> {
        self.ensure_ongoing()?;
        let clock = self.clock.as_mut().ok_or(Notice::refusal(say("refused-no-clock")))?;
        clock.is_paused = !clock.is_paused;
        Ok(())
    }

    /// Takes time from the running side, and ends the game if it has none left.
    pub(super) fn pass_time(&mut self, elapsed: Duration) -> Result<(), Notice> {
        let Some(side) = self.clock.as_mut().and_then(|clock| clock.spend(elapsed)) else { return Ok(()) };
        self.edit(|game| {
            game.flag_fall(side).ok();
        })
    }

    /// Starts, switches or stops the clock to suit the game. It runs from the first move on.
    pub(super) fn set_clock_going(&mut self, is_playing: bool) {
        let turn = self.ongoing().map(|game| game.position().turn());
        let Some(clock) = self.clock.as_mut().filter(|_| !self.opponent.is_remote()) else { return };
        clock.is_paused &= turn.is_some();
        let running = turn.filter(|_| {
            is_playing
                && !clock.is_paused
                && self.interruption.is_none()
                && self.line.moves.len() > self.given_plies
        });
        if clock.running.is_some() && running.is_none() {
            self.unsaved_change.get_or_insert(Change::Play);
        }
        clock.running = running;
    }
}

/// Has a frame drawn when the running clock's digits change, and so when its flag falls.
pub(in crate::game) fn set_alarm(session: Res<Session>, time: Res<Time<Real>>, jobs: Res<Jobs>) {
    let wait = session.clock().and_then(|clock| clock.until_next_digit());
    if let Some((frame_began, wait)) = time.last_update().zip(wait) {
        jobs.wake_at("clock", frame_began + wait);
    }
}
