//! The computer as a player: it is asked a question about one revision of the game, and its answer
//! comes back as a command.

mod thread;

use std::{
    path::PathBuf,
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
};

use bevy::prelude::*;
use chess_ai::{Level, Stop};
use chess_core::{Color, Game, Move};

use crate::{
    Screen, Step, Waker,
    session::{Clock, GameCommand, Session},
    settings::Settings,
    terms::{Names, Opponent},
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
    /// Whether the last move, a person's, is a blunder.
    Coach,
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
    /// The name of the UCI program that is to move, and its path if the settings have one.
    pub program: Option<(String, Option<PathBuf>)>,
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

fn ask(mut computer: ResMut<Computer>, session: Res<Session>, screen: Res<Screen>, settings: Res<Settings>) {
    let question = match session.opponent().computer_side() {
        _ if *screen != Screen::Game => None,
        Some(_) if session.draw_offer().is_some() => Some(Question::Draw),
        _ if session.is_paused() || session.interruption().is_some() => None,
        _ if settings.coach && session.awaits_coach() => Some(Question::Coach),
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
    let (Some(question), Some(game)) = (question, session.game()) else { return };
    let (opponent, is_own) = (session.opponent(), matches!(question, Question::Move | Question::Draw));
    let side = opponent.side().filter(|_| is_own).unwrap_or(game.position().turn());
    let level = opponent.level().filter(|_| is_own).unwrap_or(Level::MAX);
    let program = (question == Question::Move && matches!(opponent, Opponent::Engine { .. })).then(|| {
        let name = Names::of(session.record()).get(side).unwrap_or_default().to_owned();
        let path = settings.engine(&name).map(|program| program.path.clone());
        (name, path)
    });
    let request = Request {
        ticket: computer.ticket,
        question,
        serial,
        revision,
        game: game.clone(),
        side,
        level,
        program,
        clock: session.clock().copied(),
        allowed: session.obligation().map(|bound| bound.moves(game.position())).unwrap_or_default(),
        stop: computer.stop.clone(),
    };
    computer.requests.send(request).ok();
}
