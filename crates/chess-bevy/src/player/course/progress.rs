//! `progress.ron`: the stars of each solved exercise.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use chess_coach::lesson::{self, Lesson, MOST_STARS, Role, Task};
use chess_store::{Versioned, profiles::Experience};
use serde::{Deserialize, Serialize};

use super::Bookmark;

const STAGES_OF_RULES: usize = 2;
/// With the keeping of pieces and the basic mates.
const STAGES_OF_BASICS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub struct Progress {
    /// The most stars so far, by the exercise's id. Ids that are not known are kept.
    stars: BTreeMap<String, u8>,
}

/// What any version may hold.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    stars: BTreeMap<String, u8>,
    /// Version 1: the numbers of each lesson's solved exercises.
    solved: BTreeMap<String, BTreeSet<usize>>,
}

impl From<Written> for Progress {
    /// Version 1 gave full marks for whatever was solved, and its numbers live on in the ids.
    fn from(Written { mut stars, solved }: Written) -> Progress {
        for (lesson, numbers) in solved {
            stars.extend(numbers.iter().map(|number| (format!("{lesson}-{number}"), MOST_STARS)));
        }
        Progress { stars }
    }
}

impl Versioned for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u64 = 2;
    const IS_PERSONAL: bool = true;
}

impl Progress {
    /// 0 if it is not solved.
    pub fn stars_of(&self, task: &Task) -> u8 {
        self.stars.get(task.id()).map_or(0, |&stars| stars.min(MOST_STARS))
    }

    pub fn solved_in(&self, lesson: &Lesson) -> usize {
        lesson.exercises.iter().filter(|task| self.stars_of(task) > 0).count()
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.solved_in(lesson) == lesson.exercises.len()
    }

    /// The mean of its exercises' stars, rounded down; 0 until all are solved.
    pub fn stars_in(&self, lesson: &Lesson) -> u8 {
        let sum: usize = lesson.exercises.iter().map(|task| usize::from(self.stars_of(task))).sum();
        if self.is_done(lesson) { (sum / lesson.exercises.len()) as u8 } else { 0 }
    }

    /// The stars of every lesson and game.
    pub fn stars(&self) -> usize {
        lesson::lessons().map(|lesson| usize::from(self.stars_in(lesson))).sum()
    }

    /// The course's games are not counted.
    pub fn lessons_done(&self) -> usize {
        lesson::lessons().filter(|lesson| lesson.role == Role::Lesson && self.is_done(lesson)).count()
    }

    /// The exercise to do next, in the course or in one lesson.
    pub fn first_open(&self, lesson: Option<usize>) -> Option<Bookmark> {
        self.first_open_among(lesson.map_or(0..usize::MAX, |lesson| lesson..lesson + 1))
    }

    /// The exercise to do next. The stages that somebody of this experience knows are left to the last.
    pub fn first_open_for(&self, experience: Option<Experience>) -> Option<Bookmark> {
        let known_stages = match experience {
            None | Some(Experience::NeverPlayed) => 0,
            Some(Experience::KnowsTheRules) => STAGES_OF_RULES,
            Some(Experience::PlaysRegularly) => STAGES_OF_BASICS,
        };
        self.first_open_after(lesson::stages()[known_stages].span.start)
    }

    /// The lessons that are left before the rules are known.
    pub fn rules_to_learn(&self) -> impl Iterator<Item = Bookmark> {
        let rules = lesson::lessons().enumerate().take(lesson::stages()[STAGES_OF_RULES].span.start);
        let open = rules.filter(|(_, lesson)| lesson.role == Role::Lesson && !self.is_done(lesson));
        open.map(|(index, _)| self.entrance(index))
    }

    /// The exercise to do next, leaving this many lessons to the last.
    pub fn first_open_after(&self, lessons: usize) -> Option<Bookmark> {
        self.first_open_among(lessons..usize::MAX).or_else(|| self.first_open(None))
    }

    /// The exercise to do next in these lessons. A game that the player has gone past waits until
    /// the rest is done, so that an opponent who is too strong holds nobody up.
    pub fn first_open_among(&self, span: Range<usize>) -> Option<Bookmark> {
        let lessons: Vec<_> =
            lesson::lessons().enumerate().filter(|(index, _)| span.contains(index)).collect();
        let is_passed = |at: usize| {
            let mut later = lessons[at + 1..].iter().map(|&(_, lesson)| lesson);
            lessons[at].1.role != Role::Lesson
                && later
                    .find(|it| it.role == Role::Lesson || self.is_done(it))
                    .is_some_and(|it| self.solved_in(it) > 0)
        };
        let open = (0..lessons.len()).filter(|&at| !self.is_done(lessons[at].1));
        let (index, lesson) = lessons[open.min_by_key(|&at| is_passed(at))?];
        let exercise = lesson.exercises.iter().position(|task| self.stars_of(task) == 0)?;
        Some(Bookmark { lesson: index, exercise })
    }

    /// Where a lesson opens: at what is left of it, or else at its beginning.
    pub fn entrance(&self, lesson: usize) -> Bookmark {
        self.first_open(Some(lesson)).unwrap_or(Bookmark { lesson, exercise: 0 })
    }

    /// The best try counts.
    pub fn award(&mut self, task: &Task, stars: u8) {
        let best = self.stars.entry(task.id().to_owned()).or_default();
        *best = stars.max(*best);
    }
}
