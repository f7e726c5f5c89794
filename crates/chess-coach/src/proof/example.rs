//! Checks a diagram's claim.

use chess_core::{Game, Position};

use super::ensure;
use crate::{
    Analyst, Board,
    help::{Claim, Example},
    lesson::{Attempt, DECISIVE, ENDGAME_NODES, Exercise, Goal, Verdict},
    material,
    played_line::after_line,
};

pub fn example(example: &Example, analyst: &mut Analyst) -> Result<(), String> {
    match &example.claim {
        Claim::Legal => return Ok(()),
        Claim::Refused(code) => {
            let found = example.refused.map_or("not refused", |(_, refusal)| refusal.reason.code());
            return ensure(found == code, format!("the last move is {found}"));
        }
        _ => {}
    }
    let games = games_of(example)?;
    let (start, end) = (games[0].position(), &games[games.len() - 1]);
    let mut verdicts = |wanted: i32| {
        games.iter().enumerate().try_for_each(|(plies, game)| {
            let score = analyst.opinion(game, ENDGAME_NODES).score * if plies % 2 == 0 { 1 } else { -1 };
            ensure(
                verdict(score) == wanted,
                format!("after {plies} half-moves the first mover's score is {score}"),
            )
        })
    };
    match &example.claim {
        Claim::Won => verdicts(1),
        Claim::Drawn => verdicts(0),
        Claim::Lost => verdicts(-1),
        Claim::Ends(code) => {
            ensure(end.status().code() == code, format!("it ends in {}", end.status().code()))
        }
        Claim::Zugzwang => zugzwang(start, analyst),
        Claim::ForcesMate => {
            ensure(end.position().is_checkmate() && games.len() % 2 == 0, "the first mover does not mate")?;
            games.iter().enumerate().skip(1).step_by(2).try_for_each(|(plies, game)| {
                let opinion = analyst.opinion(game, ENDGAME_NODES);
                let is_lost = opinion.mate_in().is_some_and(|moves| moves <= 0);
                ensure(is_lost, format!("the engine finds no mate after {plies} half-moves"))
            })
        }
        &Claim::Wins(pawns) => {
            let gain = material::lead(end.position(), start.turn()) - material::lead(start, start.turn());
            ensure(gain >= pawns.into(), format!("the example wins {gain}"))?;
            winning_moves(example, &games, pawns, analyst)
        }
        Claim::Legal | Claim::Refused(_) => Ok(()),
    }
}

/// For a classic combination, which is deeper than any exercise.
const DEEP_NODES: u64 = 1_000_000;

/// The game at the start and after each move.
fn games_of(example: &Example) -> Result<Vec<Game>, String> {
    let start = example.frames[0].board.position().ok_or("a drill can claim nothing")?;
    let mut games = vec![Game::from_position(*start)];
    for ply in example.frames.iter().filter_map(|frame| frame.last) {
        let mut game = games[games.len() - 1].clone();
        let mv = ply.in_position(game.position()).map_err(|refusal| format!("{refusal:?}"))?;
        game.play(mv).map_err(|error| error.to_string())?;
        games.push(game);
    }
    Ok(games)
}

fn verdict(score: i32) -> i32 {
    (score / DECISIVE).signum()
}

fn zugzwang(position: &Position, analyst: &mut Analyst) -> Result<(), String> {
    let passed = position.pass().ok_or("a king is in check")?;
    let [own, other] =
        [*position, passed].map(|it| analyst.opinion(&Game::from_position(it), ENDGAME_NODES).score);
    ensure(verdict(own) < verdict(-other), format!("the first mover scores {own}, or {} by passing", -other))
}

/// Judges each of the first mover's moves as a lesson would, for what is then left to win.
fn winning_moves(example: &Example, games: &[Game], pawns: u8, analyst: &mut Analyst) -> Result<(), String> {
    let start = games[0].position();
    for (plies, (game, next)) in games.iter().zip(&example.frames[1..]).enumerate().step_by(2) {
        let gained = material::lead(game.position(), start.turn()) - material::lead(start, start.turn());
        let goal = Goal::Win(u8::try_from(i32::from(pawns) - gained).unwrap_or(0));
        let exercise =
            Exercise { board: Board::Chess(*game.position()), lead_in: None, goal, arrows: Vec::new() };
        let turn = next.last.and_then(|ply| Attempt::new(&exercise).play(ply, analyst).ok());
        let is_right = turn.is_some_and(|turn| !matches!(turn.verdict, Verdict::Wrong(_)));
        let mut is_decisive = || -analyst.opinion(&games[plies + 1], DEEP_NODES).score >= DECISIVE;
        ensure(is_right || is_decisive(), format!("the engine refutes half-move {}", plies + 1))?;
    }
    // A move that is merely the best does not prove that the gain is forced.
    let is_long = games.len() > 12;
    let line = analyst
        .opinion(&games[1], if is_long { DEEP_NODES } else { ENDGAME_NODES })
        .before(games[1].moves()[0]);
    let leads = (1..=line.line.len())
        .map(|plies| material::lead(&after_line(start, &line.line[..plies]), start.turn()));
    let lasts = leads
        .collect::<Vec<_>>()
        .windows(3)
        .any(|run| run.iter().all(|lead| lead - material::lead(start, start.turn()) >= pawns.into()));
    ensure(lasts || line.mate_in().is_some_and(|moves| moves > 0), "against the best defence it wins less")
}
