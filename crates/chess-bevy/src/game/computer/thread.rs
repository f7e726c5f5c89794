//! The engine's thread.

use std::time::{Duration, Instant};

use chess_ai::{Engine, Level, Limits};
use chess_coach::{
    Analyst, PlayedLine, opponent, review,
    review::Grade,
    uci::{Go, RunningEngine},
};
use chess_core::Color;

use super::{ComputerChannel, Request, Task};
use crate::{
    base::{
        Waker,
        settings::{MoveLimit, Program},
        text::{causes, say},
    },
    game::session::GameCommand,
};

/// Only full strength uses all of it: the other levels stop much sooner, by nodes.
const MOVE_TIME: Duration = Duration::from_secs(2);

const INSTANT_MOVE_TIME: Duration = Duration::from_millis(500);

/// On a long clock, the most that the player is kept waiting.
const LONGEST_MOVE: Duration = Duration::from_secs(20);

/// What a move loses on its way through the window, where frames may be slow.
const OVERHEAD: Duration = Duration::from_millis(200);

const HINT_TIME: Duration = Duration::from_millis(600);

/// An instant reply would move together with the player's own piece, and be missed.
const SHORTEST_REPLY: Duration = Duration::from_millis(350);

/// Answers requests until the app ends.
pub(super) fn serve(channel: &ComputerChannel, waker: &Waker) {
    let (mut engine, mut running) = (Engine::new(), RunningEngine::default());
    let mut game_id = None;
    let mut next = None;
    while let Some(request) = next.take().or_else(|| channel.requests.recv().ok()) {
        let began = Instant::now();
        if game_id.replace(request.game_id) != Some(request.game_id) {
            running = RunningEngine::default();
            engine.new_game();
            engine.set_seed(fastrand::u64(..));
        }
        let answer = match &request.program {
            Some((name, program)) => ask_program(&mut running, name, program.as_ref(), &request),
            None => answer(&mut engine, &request),
        };
        let pause = shortest_reply(&request).max(persons_time(&request, answer.as_ref()));
        next = channel.requests.recv_timeout(pause.saturating_sub(began.elapsed())).ok();
        if let Some(command) = answer {
            channel.replies.send((request.ticket, command)).ok();
            waker.wake();
        }
    }
}

fn shortest_reply(request: &Request) -> Duration {
    match (request.task, request.clock) {
        (Task::Hint | Task::Coach, _) => Duration::ZERO,
        (_, Some(clock)) => SHORTEST_REPLY.min(clock.left(request.side) / 100),
        (_, None) => SHORTEST_REPLY,
    }
}

/// How long a person of the level's rating would take over this move. Full strength really thinks.
fn persons_time(request: &Request, answer: Option<&GameCommand>) -> Duration {
    match answer {
        Some(&GameCommand::ComputerMove { mv, .. }) if request.takes_time && request.level < Level::MAX => {
            let running = request.clock.filter(|clock| clock.running.is_some());
            let clock = running
                .map(|it| opponent::Clock { left: it.left(request.side), increment: it.control.bonus() });
            opponent::thinking_time(&request.game, mv, rating_of(request), clock, fastrand::u64(..))
        }
        _ => Duration::ZERO,
    }
}

fn rating_of(request: &Request) -> u16 {
    request.rating.unwrap_or(request.level.estimated_rating())
}

fn resigns(request: &Request) -> bool {
    let players_time = request.clock.map(|clock| clock.left(!request.side));
    request.may_resign && opponent::resigns(&request.game, rating_of(request), players_time)
}

fn move_limits(request: &Request) -> Limits {
    let time = if request.takes_time { MOVE_TIME } else { INSTANT_MOVE_TIME };
    let Some(clock) = request.clock else { return Limits::new().move_time(time) };
    // The first move is off the clock, and the player is waiting for the game to begin.
    let longest = if clock.running.is_some() && request.takes_time { LONGEST_MOVE } else { time };
    Limits::new().clock(clock.left(request.side), clock.control.bonus()).overhead(OVERHEAD).move_time(longest)
}

fn answer(engine: &mut Engine, request: &Request) -> Option<GameCommand> {
    let Request { revision, game, stop, .. } = request;
    match request.rating {
        Some(rating) => engine.set_rating(rating),
        None => engine.set_level(request.level),
    }
    Some(match request.task {
        Task::Move if resigns(request) => GameCommand::ComputerResigns { revision: *revision },
        Task::Move => {
            let report = engine.search(game, &move_limits(request), stop, |_| {});
            GameCommand::ComputerMove { revision: *revision, mv: report.best_move()? }
        }
        Task::Hint => {
            let limits = Limits::new().move_time(HINT_TIME).root_moves(request.allowed.iter().copied());
            let report = engine.search(game, &limits, stop, |_| {});
            // What it has learnt at full strength must not help a weaker level.
            engine.new_game();
            let mv = report.best_move()?;
            let advice = review::advise(game, mv, &mut Analyst::new(stop.clone()));
            let merit = advice.and_then(|advice| advice.merit(Some(request.side)));
            GameCommand::HintFound { revision: *revision, mv, merit }
        }
        Task::Coach => {
            let line = PlayedLine::along(&game.positions()[0], game.moves().to_vec());
            let flaw = game.moves().last().and_then(|&mv| {
                review::check(&line.game_at(line.moves.len() - 1), mv, &mut Analyst::new(stop.clone()))
            });
            GameCommand::Coached {
                revision: *revision,
                blunder: flaw.filter(|it| it.grade == Grade::Blunder).map(Box::new),
            }
        }
        Task::Draw => GameCommand::AnswerDraw {
            revision: *revision,
            accepts: engine.accepts_draw(game, request.side, stop),
        },
    })
}

/// `spent` has gone from the program's clock since it was asked, while it loaded.
fn program_limits(request: &Request, limit: Option<MoveLimit>, spent: Duration) -> Go {
    let clocks = request.clock.filter(|clock| clock.running.is_some()).map(|clock| {
        let left = |side| {
            let lost = OVERHEAD + if side == request.side { spent } else { Duration::ZERO };
            clock.left(side).saturating_sub(lost).max(Duration::from_millis(1))
        };
        (Color::ALL.map(left), clock.control.bonus())
    });
    let go = Go { clocks, ..Go::default() };
    match limit {
        Some(MoveLimit::Nodes(nodes)) => Go { nodes: Some(nodes.get().into()), ..go },
        Some(MoveLimit::Milliseconds(time)) => {
            // An engine that is given a time for the move may pay no heed to its clock.
            let affordable = clocks.map_or(Duration::MAX, |(left, _)| left[request.side.index()] / 10);
            let time = Duration::from_millis(time.get().into()).min(affordable);
            Go { move_time: Some(time.max(Duration::from_millis(1))), ..go }
        }
        None => Go { move_time: clocks.is_none().then_some(MOVE_TIME), ..go },
    }
}

fn ask_program(
    running: &mut RunningEngine,
    name: &str,
    program: Option<&Program>,
    request: &Request,
) -> Option<GameCommand> {
    let (revision, stop, asked) = (request.revision, &request.stop, Instant::now());
    let Some(program) = program else {
        return Some(GameCommand::EngineFailed { revision, cause: say("engine-unknown").with("name", name) });
    };
    let answer = running.ask(&program.launch(), stop, |client| {
        client.search(&request.game, &program_limits(request, program.limit, asked.elapsed()), stop, |_| {})
    });
    match answer {
        Ok(mv) => Some(GameCommand::ComputerMove { revision, mv }),
        Err(error) => Some(GameCommand::EngineFailed { revision, cause: causes::engine(name, &error)? }),
    }
}
