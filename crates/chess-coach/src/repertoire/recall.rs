//! Which of a repertoire's positions are due.

use chess_core::Position;
use serde::{Deserialize, Serialize};

use super::{Key, Repertoire};
use crate::repetition::Schedule;

/// A large import is learnt a part at a time.
pub const NEW_A_DAY: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recall {
    schedule: Schedule,
    /// It was missed, and has not been recalled on a later day.
    missed: bool,
}

impl Repertoire {
    /// How many moves a drill would ask for.
    pub fn due(&self, today: u32) -> usize {
        self.due_keys(today).count()
    }

    /// How many moves were recalled when they were last due.
    pub fn learnt(&self) -> usize {
        self.questions.iter().filter(|&&key| self.recall(key).is_some_and(|it| !it.missed)).count()
    }

    /// In how many days something is next due, if there is anything to learn.
    pub fn days_to_wait(&self, today: u32) -> Option<u32> {
        let new = u32::from(self.new_left(today) == 0);
        let wait = |&key: &Key| self.recall(key).map_or(new, |it| it.schedule.due().saturating_sub(today));
        self.questions.iter().map(wait).min()
    }

    pub fn was_drilled(&self, today: u32) -> bool {
        self.drilled.0 == today
    }

    /// Takes the player's first try at a position.
    pub fn note_answer(&mut self, position: &Position, is_right: bool, today: u32) {
        let begun = NEW_A_DAY - self.new_left(today);
        let Some(place) = self.places.get_mut(&position.hash_key()) else { return };
        self.drilled = (today, begun + usize::from(place.recall.is_none()));
        let Recall { schedule, missed } =
            place.recall.unwrap_or(Recall { schedule: Schedule::new(today), missed: false });
        let missed = !is_right || (missed && !schedule.is_due(today));
        place.recall = Some(Recall { schedule: schedule.answered(is_right, today), missed });
    }

    pub(super) fn due_keys(&self, today: u32) -> impl Iterator<Item = Key> {
        let mut new = 0..self.new_left(today);
        self.questions.iter().copied().filter(move |&key| match self.recall(key) {
            Some(recall) => recall.schedule.is_due(today),
            None => new.next().is_some(),
        })
    }

    pub(super) fn is_missed(&self, key: Key) -> bool {
        self.recall(key).is_some_and(|recall| recall.missed)
    }

    fn recall(&self, key: Key) -> Option<Recall> {
        self.places.get(&key)?.recall
    }

    fn new_left(&self, today: u32) -> usize {
        NEW_A_DAY.saturating_sub(if self.was_drilled(today) { self.drilled.1 } else { 0 })
    }
}
