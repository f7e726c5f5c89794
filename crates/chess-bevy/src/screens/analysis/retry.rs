//! The panel for another try at a game's mistakes.

use bevy::prelude::*;
use chess_text::side_key;

use crate::{
    base::text::say,
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState},
    player::review::{ReviewCommand, Reviewer},
    ui::{View, exercise_panel},
};

pub(super) fn show(
    mut view: View,
    (exercise_board, reviewer): (Res<ExerciseBoard>, Res<Reviewer>),
    (mut commands, mut reviews): (MessageWriter<ExerciseCommand>, MessageWriter<ReviewCommand>),
) {
    let ui = &view.root("retry");
    let (index, count) = (reviewer.retried(), reviewer.mistakes().len());
    let title = say("retry-title").number("number", index + 1).number("count", count);
    let played =
        reviewer.mistakes().get(index).map(|flaw| flaw.position.write_move(flaw.mv(), view.notation()));
    let task = say("retry-task")
        .with("move", played.unwrap_or_default())
        .with("side", side_key(exercise_board.board().turn()));
    let onward = match exercise_board.state() {
        _ if index + 1 >= count => say("lesson-finish"),
        ExerciseState::Solved => say("exercise-next"),
        _ => say("exercise-skip"),
    };
    if exercise_panel::show(ui, &mut view, &exercise_board, (title, vec![task]), onward, &mut commands) {
        reviews.write(ReviewCommand::Retry(index + 1));
    }
}
