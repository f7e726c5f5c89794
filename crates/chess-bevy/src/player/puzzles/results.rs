//! What a try at a puzzle counts for, and the clock of a rush.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{LastRush, Mode, PuzzleHistory, Puzzles};
use crate::{
    base::{
        Navigation, Screen,
        jobs::Jobs,
        storage::{Stored, Writer},
    },
    board::exercise::{ExerciseBoard, ExerciseState, Solved},
    player::today,
};

/// The seconds for which a rush leaves a puzzle on the board.
const PAUSE_AFTER_SUCCESS: f64 = 0.4;
const PAUSE_AFTER_MISS: f64 = 1.0;
/// Long enough for the hand to leave the board before buttons take its place.
const PAUSE_AT_END: f64 = 2.0;

/// A puzzle counts as solved if that is done at the first try, with no hint.
pub(super) fn note_result(
    (mut puzzles, mut history): (ResMut<Puzzles>, ResMut<Stored<PuzzleHistory>>),
    (board, writer, time, jobs): (Res<ExerciseBoard>, Res<Writer>, Res<Time<Real>>, Res<Jobs>),
    mut solved: MessageReader<Solved>,
) {
    let is_just_solved = solved.read().any(|it| it.0 == Screen::Puzzle);
    let Puzzles { current: Some(current), last_rush, results, .. } = &mut *puzzles else { return };
    let is_solved = *board.state() == ExerciseState::Solved;
    let is_over =
        is_solved || board.has_asked_for_hint() || matches!(board.state(), ExerciseState::Refuted(_));
    if current.first_try.is_none() && is_over && board.owner() == Screen::Puzzle {
        current.first_try = Some(is_solved);
        match (&current.mode, last_rush) {
            (Mode::Rated(_) | Mode::Repeat, _) => {
                let (before, puzzle) = (history.rating(), current.puzzle.clone());
                history.change(&writer, move |history| history.record(&puzzle, is_solved, today()));
                current.change = i32::from(history.rating()) - i32::from(before);
                results.push(is_solved);
            }
            (Mode::Rush, Some(last)) if last.goes_on_at.is_none() => {
                last.rush.answer(is_solved);
                last.pause(if is_solved { PAUSE_AFTER_SUCCESS } else { PAUSE_AFTER_MISS }, &time, &jobs);
                let score = last.rush.score();
                if score > history.best_rush() {
                    history.change(&writer, move |history| history.record_rush(score));
                }
            }
            _ => {}
        }
    }
    if is_just_solved && matches!(current.mode, Mode::Ladder(_)) {
        let (puzzle, is_first_try) = (current.puzzle.clone(), current.first_try == Some(true));
        history.change(&writer, move |history| history.climb(&puzzle, is_first_try));
    }
}

/// The clock stands while another screen hides the board.
pub(super) fn time_rush(
    mut puzzles: ResMut<Puzzles>,
    (navigation, time, jobs): (Res<Navigation>, Res<Time<Real>>, Res<Jobs>),
) {
    let Puzzles { current: Some(current), last_rush: Some(last), .. } = &mut *puzzles else { return };
    if current.mode != Mode::Rush || navigation.screen() != Screen::Puzzle {
        return;
    }
    if last.rush.puzzle().is_some() {
        last.rush.spend(time.delta());
        if last.rush.time_left().is_zero() {
            last.pause(PAUSE_AT_END, &time, &jobs);
        }
    }
    let to_next_digit = Duration::from_nanos(last.rush.time_left().subsec_nanos().into());
    let wait = if to_next_digit.is_zero() { Duration::from_secs(1) } else { to_next_digit };
    jobs.wake_at("rush clock", Instant::now() + wait);
}

impl LastRush {
    fn pause(&mut self, seconds: f64, time: &Time<Real>, jobs: &Jobs) {
        let seconds = if self.rush.puzzle().is_some() { seconds } else { PAUSE_AT_END };
        self.goes_on_at = Some(time.elapsed_secs_f64() + seconds);
        jobs.wake_at("rush pause", Instant::now() + Duration::from_secs_f64(seconds));
    }
}
