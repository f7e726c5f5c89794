//! A place in the course.

use bevy::prelude::*;
use chess_coach::lesson::{self, Lesson, Task};

/// As a message, it opens that exercise or starts that game.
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

    /// The next exercise of the same lesson.
    pub fn next(self) -> Option<Bookmark> {
        let exercise = self.exercise + 1;
        (exercise < self.content().0.exercises.len()).then_some(Bookmark { exercise, ..self })
    }
}
