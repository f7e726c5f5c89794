//! Wakes the sleeping event loop when a clock's digits change, and so when its flag falls.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Instant,
};

use bevy::prelude::*;

use crate::{Waker, session::Session};

pub(super) fn plugin(app: &mut App) {
    let (deadlines, inbox) = channel();
    let waker = app.world().resource::<Waker>().clone();
    thread::spawn(move || ring(&inbox, &waker));
    app.insert_resource(Alarm(deadlines)).add_systems(Last, set_alarm);
}

/// Each deadline replaces the one before.
#[derive(Resource)]
struct Alarm(Sender<Instant>);

fn ring(inbox: &Receiver<Instant>, waker: &Waker) {
    while let Ok(mut deadline) = inbox.recv() {
        loop {
            match inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(next) => deadline = next,
                Err(RecvTimeoutError::Timeout) => break waker.wake(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn set_alarm(session: Res<Session>, time: Res<Time<Real>>, alarm: Res<Alarm>) {
    let wait = session.clock().and_then(|clock| clock.until_next_digit());
    if let Some((frame_began, wait)) = time.last_update().zip(wait) {
        alarm.0.send(frame_began + wait).ok();
    }
}
