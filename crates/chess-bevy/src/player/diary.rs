//! The days on which the player has played or learned, kept in `diary.ron`.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chess_store::{Versioned, games::Change};
use serde::{Deserialize, Serialize};

use super::{
    course::LessonFinished,
    puzzles::{Mode, Puzzles},
    repertoires::Repertoires,
    today,
};
use crate::{
    base::{
        Screen, Step,
        storage::{Stored, Writer},
    },
    board::exercise::Solved,
    game::{files::RecordChanged, session::Session},
};

pub(super) fn plugin(app: &mut App) {
    let diary = Stored::<Diary>::load(app);
    app.insert_resource(diary)
        .add_systems(Update, (note_exercises, note_lessons, note_moves, note_drills).in_set(Step::Follow));
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diary {
    /// In days since 1970.
    days: BTreeSet<u32>,
    /// The last day on which something was noted, and what.
    latest: (u32, Day),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub puzzles: usize,
    /// How many of them were solved under each chosen theme.
    pub themes: BTreeMap<String, usize>,
    /// The ids of those that were finished, in order.
    pub lessons: Vec<String>,
}

impl Versioned for Diary {
    const NAME: &'static str = "diary";
    const VERSION: u64 = 1;
    const IS_PERSONAL: bool = true;
}

impl Diary {
    /// The days in a row up to this one. A day that has only begun does not break them.
    pub fn streak(&self, day: u32) -> usize {
        let last = if self.days.contains(&day) { day } else { day.saturating_sub(1) };
        (0..=last).rev().take_while(|day| self.days.contains(day)).count()
    }

    pub fn on(&self, day: u32) -> Day {
        if self.latest.0 == day { self.latest.1.clone() } else { Day::default() }
    }

    fn note(&mut self, day: u32) -> &mut Day {
        self.days.insert(day);
        self.latest = (day, self.on(day));
        &mut self.latest.1
    }
}

fn note_exercises(
    mut solved: MessageReader<Solved>,
    (mut diary, writer, puzzles): (ResMut<Stored<Diary>>, Res<Writer>, Res<Puzzles>),
) {
    for &Solved(screen) in solved.read() {
        let (today, mode) = (today(), puzzles.current.as_ref().map(|it| it.mode.clone()));
        diary.change_unasked(&writer, move |diary| {
            let day = diary.note(today);
            if screen == Screen::Puzzle {
                day.puzzles += 1;
                if let Some(Mode::Rated(Some(theme))) = &mode {
                    *day.themes.entry(theme.clone()).or_default() += 1;
                }
            }
        });
    }
}

fn note_lessons(
    mut finished: MessageReader<LessonFinished>,
    (mut diary, writer): (ResMut<Stored<Diary>>, Res<Writer>),
) {
    for &LessonFinished(lesson) in finished.read() {
        let today = today();
        diary.change_unasked(&writer, move |diary| {
            let day = diary.note(today);
            if !day.lessons.contains(&lesson.id) {
                day.lessons.push(lesson.id.clone());
            }
        });
    }
}

fn note_moves(
    mut changes: MessageReader<RecordChanged>,
    (mut diary, writer, session): (ResMut<Stored<Diary>>, Res<Writer>, Res<Session>),
) {
    let is_a_move = |RecordChanged(it): &&RecordChanged| {
        it.change == Change::Play && it.record.main_line().count() > it.origin.main_line().count()
    };
    if changes.read().filter(is_a_move).count() > 0
        && session.is_under_way()
        && !diary.days.contains(&today())
    {
        let today = today();
        diary.change_unasked(&writer, move |diary| {
            diary.note(today);
        });
    }
}

fn note_drills(repertoires: Res<Stored<Repertoires>>, mut diary: ResMut<Stored<Diary>>, writer: Res<Writer>) {
    if repertoires.is_changed() && repertoires.were_drilled(today()) && !diary.days.contains(&today()) {
        let today = today();
        diary.change_unasked(&writer, move |diary| {
            diary.note(today);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut diary = Diary::default();
        for day in [5, 7, 8, 9] {
            diary.note(day).puzzles += 1;
        }
        assert_eq!([5, 6, 7, 9, 10, 11].map(|day| diary.streak(day)), [1, 1, 1, 3, 3, 0]);
        assert_eq!([diary.on(9).puzzles, diary.on(10).puzzles], [1, 0]);
    }
}
