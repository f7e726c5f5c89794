//! A lesson's exercises on paper, solved by the judge that marks them on the screen.

use chess_coach::{
    Analyst, Arrow, Board, Frame, Ply,
    lesson::{Attempt, Exercise, Goal, Lesson, Task, Verdict},
};
use chess_core::{Notation, Setup};
use chess_text::{Locale, Strings, say};

use crate::{Ask, Diagram, Ink, Material, Problem, Shape, problem::numbered};

/// The pupil's moves that a solution gives of an ending to be played out.
const MOST_MOVES: usize = 6;
const MOST_DRILL_MOVES: usize = 40;

/// Whether it has more than games against the computer.
pub fn is_printable(lesson: &Lesson) -> bool {
    lesson.exercises.iter().any(is_for_paper)
}

fn is_for_paper(task: &Task) -> bool {
    task.exercise.goal.opponent().is_none()
}

/// An ending takes some seconds to solve.
pub fn problems_of_lesson(lesson: &Lesson, locale: Locale, analyst: &mut Analyst) -> Vec<Problem> {
    lesson
        .exercises
        .iter()
        .filter(|task| is_for_paper(task))
        .map(|task| problem(task, locale, analyst))
        .collect()
}

fn problem(task: &Task, locale: Locale, analyst: &mut Analyst) -> Problem {
    let (exercise, strings) = (&task.exercise, Strings::new(locale));
    let Frame { board, last } = exercise.start();
    if let (Some(&position), Some(ask)) = (exercise.board.position(), writing(&exercise.goal)) {
        let line = Vec::from_iter(exercise.lead_in);
        return Material { position, line, caption: String::new(), shapes: Vec::new() }.problem(ask, locale);
    }
    let mut diagram = Diagram::of_setup(match &board {
        Board::Chess(position) => Setup::from(position),
        Board::Drill(setup) | Board::Duel(setup) => setup.clone(),
    });
    // The move before matters for en passant, and many tasks speak of it.
    let arrows = exercise.arrows.iter().copied().chain(last.map(Ply::arrow));
    diagram.shapes = arrows.map(|arrow: Arrow| Shape { arrow, ink: Ink::Green }).collect();
    if let Goal::Collect(squares) | Goal::Reach(squares) = &exercise.goal {
        diagram.stars = squares.0.iter().copied().collect();
    }
    let mut problem = Problem::new(diagram, task.text.get(locale));
    problem.turn = board.position().map(|position| position.turn());
    problem.solution = match (&exercise.goal, board.position()) {
        (Goal::Find(squares), _) => {
            let names = squares.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
            problem.caption += &format!(" {}", strings.get(&say("sheet-find").with("squares", &names)));
            problem.turn = None;
            problem.answer_lines = 0;
            let place = |square: &chess_core::Square| {
                let phrase = say("sheet-place").with("square", square).number("column", square.file() + 1);
                strings.get(&phrase.number("row", square.rank() + 1))
            };
            squares.0.iter().map(place).collect::<Vec<_>>().join("; ")
        }
        (Goal::Ask(question), Some(position)) => {
            let right = question.answers().iter().filter(|&&it| question.objection(position, it).is_none());
            right.map(|answer| strings.get(&answer.phrase())).collect()
        }
        (Goal::Mate(_) | Goal::Win(_) | Goal::Castle | Goal::EnPassant, _) => {
            played_out(exercise, locale, analyst)
        }
        _ => strings.get(&say("sheet-example").with("moves", played_out(exercise, locale, analyst))),
    };
    problem
}

fn writing(goal: &Goal) -> Option<Ask> {
    match goal {
        Goal::WritePosition => Some(Ask::WritePosition),
        Goal::WriteMove => Some(Ask::WriteMoves),
        _ => None,
    }
}

/// The hints, one after another, with the replies.
fn played_out(exercise: &Exercise, locale: Locale, analyst: &mut Analyst) -> String {
    let mut attempt = Attempt::new(exercise);
    let start = attempt.board().position().copied();
    let (mut plies, mut is_whole) = (Vec::new(), false);
    for _ in 0..if start.is_some() { MOST_MOVES } else { MOST_DRILL_MOVES } {
        let Some(ply) = attempt.hint(analyst) else { break };
        let Ok(turn) = attempt.play(ply, analyst) else { break };
        plies.push(ply);
        match turn.verdict {
            Verdict::GoOn(next) => attempt = *next,
            verdict => {
                is_whole = matches!(verdict, Verdict::Solved);
                break;
            }
        }
        plies.extend(turn.replies.iter().filter_map(|frame| frame.last));
    }
    let text = match start {
        Some(start) => {
            let play = |position: &mut chess_core::Position, ply: Ply| {
                ply.in_position(position).ok().inspect(|&mv| *position = position.play_unchecked(mv))
            };
            let moves: Vec<_> = plies.into_iter().scan(start, play).collect();
            numbered(&start, &moves, Notation::short(locale.letters()))
        }
        None => plies.iter().map(|ply| format!("{}–{}", ply.from, ply.to)).collect::<Vec<_>>().join(", "),
    };
    if is_whole { text } else { text + " …" }
}
