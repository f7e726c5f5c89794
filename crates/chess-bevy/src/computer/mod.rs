//! The computer as a player: it is asked a question about one revision of the game, and its answer
//! comes back as a command.

mod thread;

use std::sync::{
    Mutex,
    mpsc::{Receiver, Sender, channel},
};

use bevy::prelude::*;
use chess_ai::{Level, Stop};
use chess_core::{Color, Game, Move};

use crate::{
    Screen, Step, Waker,
    session::{Clock, GameCommand, Session},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_replies.in_set(Step::Command), ask.in_set(Step::Follow)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Move,
    Draw,
    /// The best move for the person, at full strength.
    Hint,
}

pub struct Request {
    /// Goes back with the answer. A search that was cut short has a poor move even if the position
    /// is the same, so only the latest ticket counts.
    pub ticket: u64,
    pub question: Question,
    pub serial: u64,
    pub revision: u64,
    pub game: Game,
    pub side: Color,
    pub level: Level,
    pub clock: Option<Clock>,
    /// The moves that touch-move leaves; none if it does not bind.
    pub allowed: Vec<Move>,
    pub stop: Stop,
}

/// A request's ticket and its answer.
pub type Reply = (u64, GameCommand);

/// The thinking end of a [`Computer`]: the engine's thread, or a test's script.
pub struct Mind {
    pub requests: Receiver<Request>,
    pub replies: Sender<Reply>,
}

#[derive(Resource)]
pub struct Computer {
    requests: Sender<Request>,
    replies: Mutex<Receiver<Reply>>,
    /// The question in hand and its revision.
    asked: Option<(Question, u64)>,
    ticket: u64,
    stop: Stop,
}

impl Computer {
    pub fn with_mind() -> (Computer, Mind) {
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        let computer =
            Computer { requests, replies: Mutex::new(replies), asked: None, ticket: 0, stop: Stop::new() };
        (computer, Mind { requests: inbox, replies: outbox })
    }

    /// The real engine, on a thread of its own.
    pub fn engine(waker: Waker) -> Computer {
        let (computer, mind) = Computer::with_mind();
        std::thread::spawn(move || thread::serve(&mind, &waker));
        computer
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.stop.request();
    }
}

fn take_replies(computer: Res<Computer>, mut commands: MessageWriter<GameCommand>) {
    let replies = computer.replies.lock().expect("only this system locks the replies");
    let wanted = replies.try_iter().filter(|(ticket, _)| *ticket == computer.ticket);
    commands.write_batch(wanted.map(|(.., command)| command));
}

fn ask(mut computer: ResMut<Computer>, session: Res<Session>, screen: Res<Screen>) {
    let question = match session.opponent().computer_side() {
        _ if *screen != Screen::Game => None,
        Some(_) if session.draw_offer().is_some() => Some(Question::Draw),
        _ if session.is_paused() => None,
        _ if session.is_computers_turn() => Some(Question::Move),
        _ => session.hint().filter(|hint| hint.mv.is_none()).map(|_| Question::Hint),
    };
    let (serial, revision) = (session.serial(), session.revision());
    let wanted = question.map(|question| (question, revision));
    if computer.asked == wanted {
        return;
    }
    std::mem::replace(&mut computer.stop, Stop::new()).request();
    computer.asked = wanted;
    computer.ticket += 1;
    let (Some(question), Some(game)) = (question, session.ongoing()) else { return };
    let (side, level) = match session.opponent().computer_side().zip(session.opponent().level()) {
        Some(own) if question != Question::Hint => own,
        _ => (game.position().turn(), Level::MAX),
    };
    let request = Request {
        ticket: computer.ticket,
        question,
        serial,
        revision,
        game: game.clone(),
        side,
        level,
        clock: session.clock().copied(),
        allowed: session.obligation().map(|bound| bound.moves(game.position())).unwrap_or_default(),
        stop: computer.stop.clone(),
    };
    computer.requests.send(request).ok();
}
