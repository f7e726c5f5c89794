//! A short plan for today, made from what is due and from the player's weak spots.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_coach::{
    lesson::{self, Role},
    puzzle,
    review::{Kind, Practice},
};
use chess_store::{profiles::Experience, results::Results};

use super::{
    course::{Bookmark, Progress},
    diary::{Day, Diary},
    puzzles::{PuzzleCommand, PuzzleHistory},
    repertoires::Repertoires,
    today,
    weak_spots::Diagnosis,
};
use crate::base::{profiles::InUse, storage::Stored};

pub const PUZZLES_A_DAY: usize = 3;
const LONGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// This many puzzles are due.
    Repeat(usize),
    /// This many are solved.
    Puzzles(usize),
    /// This many moves of the repertoires are due.
    Openings(usize),
    /// Against a kind of mistake that was made in so many of so many games.
    Remedy {
        practice: Practice,
        kind: Kind,
        games: (usize, usize),
    },
    Lesson(Bookmark),
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub task: Task,
    pub is_done: bool,
}

#[derive(SystemParam)]
pub struct Planner<'w> {
    pub progress: Res<'w, Stored<Progress>>,
    pub history: Res<'w, Stored<PuzzleHistory>>,
    pub diary: Res<'w, Stored<Diary>>,
    repertoires: Res<'w, Stored<Repertoires>>,
    results: Res<'w, Stored<Results>>,
    diagnosis: Res<'w, Diagnosis>,
    in_use: InUse<'w>,
}

impl Planner<'_> {
    pub fn plan(&self) -> Vec<Item> {
        let day = self.diary.on(today());
        if self.is_learning_the_rules() {
            return self.rules(&day);
        }
        let remedy = self.remedy(&day);
        let lesson = self.lesson(&day).filter(|lesson| remedy.is_none_or(|it| !it.teaches_the_same(lesson)));
        let (puzzles, game) = (Some(self.puzzles(&day)), Some(self.game()));
        let items = if self.is_beginner() {
            [lesson, remedy, self.openings(), puzzles, game]
        } else {
            [puzzles, remedy, self.openings(), lesson, game]
        };
        items.into_iter().flatten().take(LONGEST).collect()
    }

    /// A beginner's puzzles are those of the ladder, for as long as it lasts.
    pub fn fresh_puzzles(&self) -> PuzzleCommand {
        match self.is_beginner() && self.history.next_on_ladder().is_some() {
            true => PuzzleCommand::Ladder,
            false => PuzzleCommand::Choose(None),
        }
    }

    pub fn is_learning_the_rules(&self) -> bool {
        self.is_beginner() && self.progress.rules_to_learn().next().is_some()
    }

    fn is_beginner(&self) -> bool {
        self.in_use.profile().experience == Some(Experience::NeverPlayed)
    }

    /// Puzzles and games wait until the rules are known.
    fn rules(&self, day: &Day) -> Vec<Item> {
        let done = day.lessons.iter().filter_map(|id| Bookmark::of_lesson(id)).map(|place| (place, true));
        // The next lesson is always in sight.
        let done = done.clone().skip(done.count().saturating_sub(LONGEST - 1));
        let all = done.chain(self.progress.rules_to_learn().map(|place| (place, false)));
        all.map(|(place, is_done)| Item { task: Task::Lesson(place), is_done }).take(LONGEST).collect()
    }

    fn puzzles(&self, day: &Day) -> Item {
        match self.history.due(today()) {
            0 => Item { task: Task::Puzzles(day.puzzles), is_done: day.puzzles >= PUZZLES_A_DAY },
            due => Item { task: Task::Repeat(due), is_done: false },
        }
    }

    fn openings(&self) -> Option<Item> {
        let due = self.repertoires.due(today());
        let item = Item { task: Task::Openings(due), is_done: due == 0 };
        (due > 0 || self.repertoires.were_drilled(today())).then_some(item)
    }

    /// For the commonest mistake: its lesson, and once that is learned, its puzzles.
    fn remedy(&self, day: &Day) -> Option<Item> {
        let spots = self.diagnosis.findings()?.spots.as_ref()?;
        let is_done = |practice: &Practice| match *practice {
            Practice::Lesson(id) => day.lessons.iter().any(|it| it == id),
            Practice::Puzzles(theme) => day.themes.get(theme).is_some_and(|&count| count >= PUZZLES_A_DAY),
        };
        let is_fresh = |practice: &Practice| match *practice {
            Practice::Lesson(id) => {
                Bookmark::of_lesson(id).is_some_and(|it| self.progress.first_open(Some(it.lesson)).is_some())
            }
            Practice::Puzzles(theme) => theme != puzzle::OWN,
        };
        spots.habits.iter().find_map(|habit| {
            let practice = habit.practice().into_iter().find(|it| is_done(it) || is_fresh(it))?;
            let games = habit.places.iter().map(|place| place.game).collect::<BTreeSet<_>>().len();
            let task = Task::Remedy { practice, kind: habit.kind, games: (games, spots.games) };
            Some(Item { task, is_done: is_done(&practice) })
        })
    }

    fn lesson(&self, day: &Day) -> Option<Item> {
        if let Some(finished) = day.lessons.last().and_then(|id| Bookmark::of_lesson(id)) {
            return Some(Item { task: Task::Lesson(finished), is_done: true });
        }
        Some(Item { task: Task::Lesson(self.next_lesson()?), is_done: false })
    }

    /// Somebody who plays already is not sent to a course that they have never opened.
    fn next_lesson(&self) -> Option<Bookmark> {
        let profile = self.in_use.profile();
        let plays_already = match profile.experience {
            Some(experience) => experience == Experience::PlaysRegularly,
            None => !self.results.totals_of(profile).0.is_empty(),
        };
        let has_begun =
            lesson::lessons().any(|it| it.role == Role::Lesson && self.progress.solved_in(it) > 0);
        self.progress.first_open_for(profile.experience).filter(|_| has_begun || !plays_already)
    }

    fn game(&self) -> Item {
        let date = chrono::Local::now().format("%Y-%m-%d").to_string();
        let latest = self.results.totals_of(self.in_use.profile()).0.last().copied();
        Item { task: Task::Game, is_done: latest.is_some_and(|entry| entry.date == date) }
    }
}

impl Item {
    fn teaches_the_same(&self, other: &Item) -> bool {
        matches!((self.task, other.task), (Task::Remedy { practice: Practice::Lesson(id), .. }, Task::Lesson(place))
            if place.content().0.id == id)
    }
}
