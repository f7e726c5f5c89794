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
use chess_store::{
    game_setup::Opponent,
    games::{GameDetails, RecordId},
};

use super::{Activity, AidVerdict};
use crate::{
    base::{
        Revision, Step,
        jobs::{Job, Jobs},
        settings::{Program, Settings},
        text::say,
    },
    game::session::{Clock, GameCommand, Session},
};

pub(super) fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Computer>() {
        let computer = Computer::engine(app.world().resource());
        app.insert_resource(computer);
    }
    app.add_systems(Update, (take_replies.in_set(Step::Command), ask.in_set(Step::Follow)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move,
    Draw,
    /// The best move for the person, at full strength.
    Hint,
    /// Whether the last move, a person's, is a blunder.
    Coach,
}

/// Tells one request from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

pub struct Request {
    /// Goes back with the answer. A search that was cut short has a poor move even if the position
    /// is the same, so only the latest ticket counts.
    pub ticket: Ticket,
    pub task: Task,
    pub game_id: RecordId,
    pub revision: Revision,
    pub game: Game,
    pub side: Color,
    pub level: Level,
    /// The rating of an even match, in place of the level's.
    pub rating: Option<u16>,
    pub may_resign: bool,
    /// Whether to take as long over a move as a person would.
    pub takes_time: bool,
    /// The name of the UCI program that is to move, and the program if the settings have it.
    pub program: Option<(String, Option<Program>)>,
    pub clock: Option<Clock>,
    /// The moves that touch-move leaves; none if it does not bind.
    pub allowed: Vec<Move>,
    pub stop: Stop,
}

/// A request's ticket and its answer.
pub type Answer = (Ticket, GameCommand);

/// The thinking end of a [`Computer`]: the engine's thread, or a test's script.
pub struct ComputerChannel {
    pub requests: Receiver<Request>,
    pub replies: Sender<Answer>,
}

#[derive(Resource)]
pub struct Computer {
    requests: Sender<Request>,
    replies: Mutex<Receiver<Answer>>,
    /// What is being worked on, and its revision.
    asked: Option<(Task, Revision)>,
    ticket: Ticket,
    /// The engine, unless a script has its place.
    job: Job<()>,
    stop: Stop,
}

impl Computer {
    pub fn with_channel() -> (Computer, ComputerChannel) {
        let ((requests, inbox), (outbox, replies)) = (channel(), channel());
        let computer = Computer {
            requests,
            replies: Mutex::new(replies),
            asked: None,
            ticket: Ticket::default(),
            job: Job::default(),
            stop: Stop::new(),
        };
        (computer, ComputerChannel { requests: inbox, replies: outbox })
    }

    /// The real engine.
    pub fn engine(jobs: &Jobs) -> Computer {
        let ((mut computer, channel), waker) = (Computer::with_channel(), jobs.waker().clone());
        computer.job = jobs.start(say("job-thinking"), move |_| thread::serve(&channel, &waker));
        computer
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.stop.request();
    }
}

fn take_replies(mut computer: ResMut<Computer>, jobs: Res<Jobs>, mut commands: MessageWriter<GameCommand>) {
    if computer.job.has_died() {
        // The game waits for the player, who can have the new engine try again.
        let failed = computer
            .asked
            .map(|(_, revision)| GameCommand::EngineFailed { revision, cause: say("computer-failed") });
        commands.write_batch(failed);
        *computer = Computer::engine(&jobs);
    }
    let replies = computer.replies.lock().expect("only this system locks the replies");
    let wanted = replies.try_iter().filter(|(ticket, _)| *ticket == computer.ticket);
    commands.write_batch(wanted.map(|(.., command)| command));
}

fn ask(
    mut computer: ResMut<Computer>,
    session: Res<Session>,
    activity: Res<Activity>,
    settings: Res<Settings>,
) {
    let task = match session.opponent().computer_side() {
        _ if *activity != Activity::Playing => None,
        Some(_) if session.draw_offer().is_some() => Some(Task::Draw),
        _ if session.is_paused() || session.interruption().is_some() => None,
        _ if settings.coach && session.awaits_coach() && session.aid_verdict(None) != AidVerdict::Refused => {
            Some(Task::Coach)
        }
        _ if session.is_computers_turn() => Some(Task::Move),
        _ => session.hint().filter(|hint| hint.mv.is_none()).map(|_| Task::Hint),
    };
    let revision = session.revision();
    let wanted = task.map(|task| (task, revision));
    if computer.asked == wanted {
        return;
    }
    std::mem::replace(&mut computer.stop, Stop::new()).request();
    computer.asked = wanted;
    computer.ticket.0 += 1;
    let (Some(task), Some(game)) = (task, session.game()) else { return };
    let (opponent, is_own) = (session.opponent(), matches!(task, Task::Move | Task::Draw));
    let side = opponent.side().filter(|_| is_own).unwrap_or(game.position().turn());
    let level = opponent.level().filter(|_| is_own).unwrap_or(Level::MAX);
    let details = GameDetails::of(session.record());
    let program = (task == Task::Move && matches!(opponent, Opponent::Engine { .. })).then(|| {
        let name = details.names.get(side).unwrap_or_default().to_owned();
        let program = settings.engine(&name).cloned();
        (name, program)
    });
    let request = Request {
        ticket: computer.ticket,
        task,
        game_id: session.id(),
        revision,
        game: game.clone(),
        side,
        level,
        rating: details.rating.filter(|_| is_own && level < Level::MAX),
        may_resign: !details.is_played_to_mate,
        takes_time: !settings.instant_replies,
        program,
        clock: session.clock().copied(),
        allowed: session.obligation().map(|bound| bound.moves(game.position())).unwrap_or_default(),
        stop: computer.stop.clone(),
    };
    computer.requests.send(request).ok();
}
