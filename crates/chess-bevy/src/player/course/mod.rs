//! The course: which exercise is on the board, and the stars that it earns.

mod bookmark;
mod progress;
mod stage_game;

use bevy::prelude::*;
pub use bookmark::Bookmark;
use chess_coach::lesson::Vocabulary;
pub use progress::Progress;
pub use stage_game::StageGame;

use crate::{
    base::{
        Go, Screen, Step,
        storage::{Stored, Writer},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState, Solved, Teaching},
};

pub(super) fn plugin(app: &mut App) {
    let progress = Stored::<Progress>::load(app);
    app.insert_resource(progress)
        .init_resource::<Bookmark>()
        .init_resource::<StageGame>()
        .add_message::<Bookmark>()
        .add_systems(
            OnTransition { exited: Screen::Game, entered: Screen::LessonEnd },
            stage_game::mark_place,
        )
        .add_systems(Update, (open, stage_game::open).in_set(Step::Command))
        .add_systems(Update, (note_solved, stage_game::follow).in_set(Step::Follow));
}

fn open(
    mut requests: MessageReader<Bookmark>,
    (mut bookmark, exercise_board): (ResMut<Bookmark>, Res<ExerciseBoard>),
    (mut commands, mut go): (MessageWriter<ExerciseCommand>, MessageWriter<Go>),
) {
    let Some(&place) = requests.read().last() else { return };
    let (lesson, task) = place.content();
    if lesson.whole_game().is_some() {
        return;
    }
    if place.lesson != bookmark.lesson {
        go.write(Go::Forget(Screen::LessonEnd));
    }
    let is_under_way = exercise_board.owner() == Screen::Lesson
        && *exercise_board.exercise() == task.exercise
        && exercise_board.moves_made() > 0
        && *exercise_board.state() != ExerciseState::Solved;
    if place == *bookmark && is_under_way {
        go.write(Go::To(Screen::Lesson));
    } else {
        *bookmark = place;
        let teaching = Teaching { par: task.par, known: Vocabulary::at(place.lesson) };
        commands.write(ExerciseCommand::Teach(Box::new(task.exercise.clone()), teaching));
    }
}

fn note_solved(
    mut solved: MessageReader<Solved>,
    (bookmark, exercise_board, writer): (Res<Bookmark>, Res<ExerciseBoard>, Res<Writer>),
    mut progress: ResMut<Stored<Progress>>,
) {
    if solved.read().count() > 0
        && let Some((stars, _)) = exercise_board.stars()
    {
        award(&mut progress, &writer, *bookmark, stars);
    }
}

fn award(progress: &mut Stored<Progress>, writer: &Writer, place: Bookmark, stars: u8) {
    let (_, task) = place.content();
    if stars > progress.stars_of(task) {
        progress.change(writer, move |progress| progress.award(task, stars));
    }
}
