//! The course: which exercise is on the board, and the progress kept in `progress.ron`.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chess_coach::{
    lesson,
    lesson::{Lesson, Task},
};
use chess_store::Versioned;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        Go, Screen, Step,
        storage::{Stored, Writer},
    },
    board::exercise::{ExerciseBoard, ExerciseCommand, ExerciseState, Solved},
};

pub(super) fn plugin(app: &mut App) {
    let progress = Stored::<Progress>::load(app);
    app.insert_resource(progress)
        .init_resource::<Bookmark>()
        .add_message::<Bookmark>()
        .add_systems(Update, open.in_set(Step::Command))
        .add_systems(Update, note_solved.in_set(Step::Follow));
}

/// A place in the course. As a message, it opens that exercise.
#[derive(Resource, Message, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub lesson: usize,
    pub exercise: usize,
}

impl Bookmark {
    /// Every exercise of the course, in order.
    pub fn all() -> impl Iterator<Item = Bookmark> {
        let places = |(lesson, it): (usize, &Lesson)| {
            (0..it.exercises.len()).map(move |exercise| Bookmark { lesson, exercise })
        };
        lesson::lessons().enumerate().flat_map(places)
    }

    /// The first exercise of the lesson with this id.
    pub fn of_lesson(id: &str) -> Option<Bookmark> {
        Some(Bookmark { lesson: lesson::lessons().position(|lesson| lesson.id == id)?, exercise: 0 })
    }

    pub fn content(self) -> (&'static Lesson, &'static Task) {
        let lesson = lesson::lessons().nth(self.lesson).expect("bookmarks are made from the course");
        (lesson, &lesson.exercises[self.exercise])
    }

    pub fn next(self) -> Option<Bookmark> {
        Bookmark::all().skip_while(|&place| place != self).nth(1)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The numbers of each lesson's solved exercises, from 1. Lessons that are not known are kept.
    solved: BTreeMap<String, BTreeSet<usize>>,
}

impl Versioned for Progress {
    const IS_PERSONAL: bool = true;
    const NAME: &'static str = "progress";
    const VERSION: u64 = 1;
}

impl Progress {
    pub fn has_solved(&self, lesson: &Lesson, exercise: usize) -> bool {
        self.solved.get(&lesson.id).is_some_and(|numbers| numbers.contains(&(exercise + 1)))
    }

    pub fn solved_in(&self, lesson: &Lesson) -> usize {
        (0..lesson.exercises.len()).filter(|&exercise| self.has_solved(lesson, exercise)).count()
    }

    pub fn lessons_done(&self) -> usize {
        lesson::lessons().filter(|lesson| self.solved_in(lesson) == lesson.exercises.len()).count()
    }

    /// The first exercise that is not solved, in the course or in one lesson.
    pub fn first_open(&self, lesson: Option<usize>) -> Option<Bookmark> {
        let mut places = Bookmark::all().filter(|place| lesson.is_none_or(|lesson| lesson == place.lesson));
        places.find(|place| !self.has_solved(place.content().0, place.exercise))
    }

    fn add(&mut self, place: Bookmark) {
        self.solved.entry(place.content().0.id.clone()).or_default().insert(place.exercise + 1);
    }
}

fn open(
    mut requests: MessageReader<Bookmark>,
    (mut bookmark, exercise_board): (ResMut<Bookmark>, Res<ExerciseBoard>),
    (mut commands, mut go): (MessageWriter<ExerciseCommand>, MessageWriter<Go>),
) {
    let Some(&place) = requests.read().last() else { return };
    let is_under_way = exercise_board.owner() == Screen::Lesson
        && exercise_board.moves_made() > 0
        && *exercise_board.state() != ExerciseState::Solved;
    if place == *bookmark && is_under_way {
        go.write(Go::To(Screen::Lesson));
    } else {
        *bookmark = place;
        commands.write(ExerciseCommand::Begin(Screen::Lesson, Box::new(place.content().1.exercise.clone())));
    }
}

fn note_solved(
    mut solved: MessageReader<Solved>,
    (bookmark, writer): (Res<Bookmark>, Res<Writer>),
    mut progress: ResMut<Stored<Progress>>,
) {
    let place = *bookmark;
    if solved.read().filter(|it| it.0 == Screen::Lesson).count() > 0
        && !progress.has_solved(place.content().0, place.exercise)
    {
        progress.change(&writer, move |progress| progress.add(place));
    }
}
