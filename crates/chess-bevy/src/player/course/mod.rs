//! The course: which exercise is on the board, and the stars that it earns.

mod bookmark;
mod progress;
mod stage_game;

use bevy::{ecs::system::SystemParam, prelude::*};
pub use bookmark::Bookmark;
use chess_coach::lesson::{Lesson, Vocabulary};
pub use progress::Progress;
pub use stage_game::StageGame;

use crate::{
    base::{
        Go, Screen, Step,
        storage::{ProfileChanged, Stored, Writer, forget},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState, Solved, Teaching},
};

pub(super) fn plugin(app: &mut App) {
    let progress = Stored::<Progress>::load(app);
    app.insert_resource(progress)
        .init_resource::<Bookmark>()
        .init_resource::<StageGame>()
        .add_message::<Bookmark>()
        .add_message::<LessonFinished>()
        .add_systems(ProfileChanged, (forget::<Bookmark>, forget::<StageGame>))
        .add_systems(
            OnTransition { exited: Screen::Game, entered: Screen::LessonEnd },
            stage_game::mark_place,
        )
        .add_systems(Update, (open, stage_game::open).in_set(Step::Command))
        .add_systems(Update, (note_solved, stage_game::follow).in_set(Step::Follow));
}

/// Its last exercise, or the last that was left, has just been solved.
#[derive(Message)]
pub struct LessonFinished(pub &'static Lesson);

#[derive(SystemParam)]
struct Awards<'w> {
    progress: ResMut<'w, Stored<Progress>>,
    writer: Res<'w, Writer>,
    finished: MessageWriter<'w, LessonFinished>,
}

impl Awards<'_> {
    fn give(&mut self, place: Bookmark, stars: u8) {
        let (lesson, task) = place.content();
        let was_done = self.progress.is_done(lesson);
        if stars > self.progress.stars_of(task) {
            self.progress.change(&self.writer, move |progress| progress.award(task, stars));
        }
        if self.progress.is_done(lesson) && (!was_done || place.next().is_none()) {
            self.finished.write(LessonFinished(lesson));
        }
    }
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
    (bookmark, exercise_board): (Res<Bookmark>, Res<ExerciseBoard>),
    mut awards: Awards,
) {
    if solved.read().count() > 0
        && let Some((stars, _)) = exercise_board.stars()
    {
        awards.give(*bookmark, stars);
    }
}
