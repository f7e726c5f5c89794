//! The panel for another try at a game's mistakes.

use bevy::prelude::*;

use crate::{
    analysis::{ReviewCommand, Reviewer},
    desk::{Desk, DeskCommand, Standing},
    terms::side_key,
    text::say,
    ui::{View, desk_panel},
};

pub(in crate::ui) fn show(
    mut view: View,
    (desk, reviewer): (Res<Desk>, Res<Reviewer>),
    (mut commands, mut reviews): (MessageWriter<DeskCommand>, MessageWriter<ReviewCommand>),
) {
    let ui = &view.root("retry");
    let (index, count) = (reviewer.retried(), reviewer.mistakes().len());
    let title = say("retry-title").number("number", index + 1).number("count", count);
    let played =
        reviewer.mistakes().get(index).map(|flaw| flaw.position.write_move(flaw.mv(), view.notation()));
    let task = say("retry-task")
        .with("move", played.unwrap_or_default())
        .with("side", side_key(desk.board().turn()));
    let onward = match desk.standing() {
        _ if index + 1 >= count => say("lesson-finish"),
        Standing::Solved => say("exercise-next"),
        _ => say("exercise-skip"),
    };
    if desk_panel::show(ui, &mut view, &desk, (title, vec![task]), onward, &mut commands) {
        reviews.write(ReviewCommand::Retry(index + 1));
    }
}
