//! Searches on another thread, so that a large tree holds up no frame.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use chess_coach::thinking::Study;
use chess_core::Position;

use crate::Waker;

/// A frame waits this long, so that a small tree appears with no flicker. Tests wait for any tree.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 120_000 } else { 15 });

#[derive(Default)]
pub struct Worker {
    question: Option<(Position, usize)>,
    inbox: Option<Receiver<Study>>,
    study: Option<Study>,
}

impl Worker {
    /// Starts a search unless this one was the last asked for, and returns whether it did.
    pub fn ask(&mut self, position: Position, depth: usize, waker: &Waker) -> bool {
        let question = Some((position, depth));
        if self.question == question {
            return false;
        }
        let ((outbox, inbox), waker) = (channel(), waker.clone());
        thread::spawn(move || {
            if outbox.send(Study::new(&position, depth)).is_ok() {
                waker.wake();
            }
        });
        let study = inbox.recv_timeout(PATIENCE).ok();
        *self = Worker { question, inbox: Some(inbox), study };
        true
    }

    /// The answer to the last question, once there is one.
    pub fn study(&mut self) -> Option<&Study> {
        if self.study.is_none() {
            self.study = self.inbox.as_ref()?.try_recv().ok();
        }
        self.study.as_ref()
    }
}
