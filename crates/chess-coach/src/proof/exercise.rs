//! Plays an exercise as a learner would who follows every hint.

use chess_core::{Color, Notation, Position};
use chess_text::Locale;

use super::ensure;
use crate::{
    Analyst, Board, Ply,
    lesson::{Attempt, Exercise, Goal, Task, Verdict, route, writing},
};

pub(super) fn prove(Task { exercise, par, .. }: &Task, analyst: &mut Analyst) -> Result<(), String> {
    let attempt = Attempt::new(exercise);
    match (&exercise.goal, attempt.board().position()) {
        (Goal::Find(_), _) => Ok(()),
        (Goal::Ask(question), Some(position)) => {
            let right =
                question.answers().iter().filter(|&&answer| question.objection(position, answer).is_none());
            ensure(right.count() == 1, "the question has no one right answer")
        }
        (Goal::WritePosition, Some(position)) => written_position(position),
        (Goal::WriteMove, _) => written_move(exercise),
        _ => {
            let (moves, _) = follow_hints(&attempt, analyst)?;
            first_moves(&attempt, analyst)?;
            three_stars(&attempt, *par, moves)
        }
    }
}

pub(super) fn solution(exercise: &Exercise, analyst: &mut Analyst) -> String {
    let attempt = Attempt::new(exercise);
    let hints = follow_hints(&attempt, analyst).map_or_else(|fault| fault, |(_, played)| played);
    format!("accepts [{}], and hints {}", accepted(&attempt, analyst).join(" "), hints.trim_end())
}

fn is_wrong(attempt: &Attempt, ply: Ply, analyst: &mut Analyst) -> bool {
    attempt.play(ply, analyst).is_ok_and(|turn| matches!(turn.verdict, Verdict::Wrong(_)))
}

fn accepted(attempt: &Attempt, analyst: &mut Analyst) -> Vec<String> {
    let right = attempt.board().plies().into_iter().filter(|&ply| !is_wrong(attempt, ply, analyst));
    right.map(|ply| name(attempt.board(), ply)).collect()
}

/// A drill's par is its shortest route. Any other is no less than the hints take.
fn three_stars(attempt: &Attempt, par: Option<usize>, by_hints: usize) -> Result<(), String> {
    if matches!(attempt.goal, Goal::Collect(_) | Goal::CaptureAll) {
        let fewest = route::shortest(attempt.board(), attempt.targets);
        return ensure(par == fewest, format!("par must be {}", fewest.unwrap_or_default()));
    }
    match par {
        Some(par) => ensure(by_hints <= par, format!("the hints take {by_hints} moves, which is over par")),
        None => {
            ensure(attempt.goal != Goal::Beat, format!("it needs a par; the hints take {by_hints} moves"))
        }
    }
}

fn name(board: &Board, ply: Ply) -> String {
    let san = board.position().and_then(|position| Some(position.san(ply.in_position(position).ok()?)));
    san.unwrap_or_else(|| format!("{}{}", ply.from, ply.to))
}

/// Returns the number of moves that it took, and the play of both sides.
fn follow_hints(start: &Attempt, analyst: &mut Analyst) -> Result<(usize, String), String> {
    let most_moves = match start.goal {
        Goal::Win(_) => 6,
        Goal::Game(_) => 150,
        _ => 50,
    };
    ensure(
        !start.targets.is_empty() || !matches!(start.board(), Board::Drill(_)),
        "there is nothing to take",
    )?;
    let (mut attempt, mut played) = (start.clone(), String::new());
    for moves in 1..=most_moves {
        let ply = attempt.hint(analyst).ok_or_else(|| format!("no move meets the goal after “{played}”"))?;
        played += &(name(attempt.board(), ply) + " ");
        match attempt.play(ply, analyst).map(|turn| turn.verdict) {
            Ok(Verdict::Solved) => return Ok((moves, played)),
            Ok(Verdict::GoOn(next)) => {
                if let (Ok(between), Some(reply)) =
                    (attempt.board().play(ply), next.frame.last.filter(|&it| it != ply))
                {
                    played += &(name(&between.board, reply) + " ");
                }
                attempt = *next;
            }
            Ok(Verdict::Wrong(mistake)) => {
                return Err(format!("the hints {played}end in {:?}", mistake.fault));
            }
            Err(refusal) => return Err(format!("the hints {played}end in {refusal:?}")),
        }
    }
    Err(format!("the hints {played}have not finished in {most_moves} moves"))
}

/// An exercise in which no move is wrong teaches nothing, and a tactic has few solutions.
fn first_moves(attempt: &Attempt, analyst: &mut Analyst) -> Result<(), String> {
    match attempt.goal {
        // These are failed by wandering, not by one move.
        Goal::Collect(_) | Goal::CaptureAll | Goal::Beat | Goal::Game(_) | Goal::Duel(_) => Ok(()),
        Goal::Win(_) => {
            let right = accepted(attempt, analyst);
            ensure(right.len() <= 3, format!("too many first moves win: {}", right.join(" ")))
        }
        _ => {
            let has_wrong = attempt.board().plies().into_iter().any(|ply| is_wrong(attempt, ply, analyst));
            ensure(has_wrong, "no first move is wrong")
        }
    }
}

fn written_position(position: &Position) -> Result<(), String> {
    for language in Locale::all().map(Locale::letters) {
        for (side, list) in Color::ALL.into_iter().zip(position.piece_list(language).lines()) {
            writing::check_side(position, side, list, language)
                .map_err(|slip| format!("{list}: {slip:?}"))?;
        }
    }
    Ok(())
}

fn written_move(exercise: &Exercise) -> Result<(), String> {
    let (position, mv) =
        exercise.board.position().zip(exercise.lead_in).ok_or("there is no move to write")?;
    for language in Locale::all().map(Locale::letters) {
        for notation in [Notation::short(language), Notation::long(language)] {
            let text = position.write_move(mv, notation);
            writing::check_move(position, mv, &text, language).map_err(|slip| format!("{text}: {slip:?}"))?;
        }
    }
    Ok(())
}
