//! The engine's thread.

use std::time::{Duration, Instant};

use chess_ai::{Engine, Limits};

use super::{Mind, Question, Request};
use crate::{Waker, session::GameCommand};

/// Only full strength uses all of it: the other levels stop much sooner, by nodes.
const MOVE_TIME: Duration = Duration::from_secs(2);

/// An instant reply would move together with the player's own piece, and be missed.
const SHORTEST_REPLY: Duration = Duration::from_millis(350);

/// Answers requests until the app ends.
pub(super) fn serve(mind: &Mind, waker: &Waker) {
    let mut engine = Engine::new();
    let mut serial = None;
    let mut next = None;
    while let Some(request) = next.take().or_else(|| mind.requests.recv().ok()) {
        let began = Instant::now();
        if serial.replace(request.serial) != Some(request.serial) {
            engine.new_game();
            engine.set_seed(fastrand::u64(..));
        }
        let answer = answer(&mut engine, &request);
        next = mind.requests.recv_timeout(SHORTEST_REPLY.saturating_sub(began.elapsed())).ok();
        if let Some(command) = answer {
            mind.replies.send((request.ticket, command)).ok();
            waker.wake();
        }
    }
}

fn answer(engine: &mut Engine, request: &Request) -> Option<GameCommand> {
    let Request { revision, game, stop, .. } = request;
    engine.set_level(request.level);
    Some(match request.question {
        Question::Move => {
            let report = engine.search(game, &Limits::new().move_time(MOVE_TIME), stop, |_| {});
            GameCommand::ComputerMove { revision: *revision, mv: report.best_move()? }
        }
        Question::Draw => GameCommand::AnswerDraw {
            revision: *revision,
            accepts: engine.accepts_draw(game, request.side, stop),
        },
    })
}
