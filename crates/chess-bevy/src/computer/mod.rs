//! The computer as a player: it is asked a question about one revision of the game, and its answer
//! comes back as a command.

mod thread;

use std::sync::{
    Mutex,
    mpsc::{Receiver, Sender, channel},
};

use bevy::prelude::*;
use chess_ai::{Level, Stop};
use chess_core::{Color, Game};

use crate::{
    Screen, Step, Waker,
    session::{GameCommand, Opponent, Session},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_replies.in_set(Step::Command), ask.in_set(Step::Follow)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Move,
    Draw,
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
    let question = match session.opponent() {
        _ if *screen != Screen::Game => None,
        Opponent::Friend => None,
        Opponent::Computer { .. } if session.draw_offer().is_some() => Some(Question::Draw),
        Opponent::Computer { .. } => session.is_computers_turn().then_some(Question::Move),
    };
    let (serial, revision) = (session.serial(), session.revision());
    let wanted = question.map(|question| (question, revision));
    if computer.asked == wanted {
        return;
    }
    std::mem::replace(&mut computer.stop, Stop::new()).request();
    computer.asked = wanted;
    computer.ticket += 1;
    if let (Some(question), Some(game), Opponent::Computer { side, level }) =
        (question, session.ongoing(), session.opponent())
    {
        let (ticket, stop) = (computer.ticket, computer.stop.clone());
        let request = Request { ticket, question, serial, revision, game: game.clone(), side, level, stop };
        computer.requests.send(request).ok();
    }
}
