//! When to ask again for something that is being learnt, by FSRS. Days count from 1970.

use rs_fsrs::{Parameters, Rating};
use serde::{Deserialize, Serialize};

/// Stored numbers are whole, so that a schedule read back goes on exactly as the one in memory.
const HUNDREDTHS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    due: u32,
    /// `None` until it has been asked.
    memory: Option<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Memory {
    asked: u32,
    /// The time in which the chance of recall falls to 90%, in hundredths of a day.
    stability: u32,
    /// From 100 to 1,000.
    difficulty: u16,
}

impl Schedule {
    /// For something new, which is due at once.
    pub fn new(today: u32) -> Schedule {
        Schedule { due: today, memory: None }
    }

    /// For something that another method has set to come back on `due`, `gap` days after it was asked.
    pub fn adopted(due: u32, gap: u32) -> Schedule {
        let difficulty = Parameters::default().init_difficulty(Rating::Again);
        Schedule { due, memory: Some(Memory::new(due.saturating_sub(gap), gap.into(), difficulty)) }
    }

    pub fn due(self) -> u32 {
        self.due
    }

    pub fn is_due(self, today: u32) -> bool {
        self.due <= today
    }

    /// The days from the last answer to the next.
    pub fn gap(self) -> u32 {
        self.memory.map_or(0, |memory| self.due.saturating_sub(memory.asked))
    }

    /// A wrong answer brings it back tomorrow, and shortens the gaps after that. A right one
    /// lengthens the gap, unless it comes early: just after seeing the answer it proves nothing.
    #[must_use]
    pub fn answered(self, is_right: bool, today: u32) -> Schedule {
        let is_asked_today = self.memory.is_some_and(|memory| memory.asked == today);
        if !self.is_due(today) && (is_right || (is_asked_today && self.gap() == 1)) {
            return self;
        }
        let (model, rating) = (Parameters::default(), if is_right { Rating::Good } else { Rating::Again });
        let memory = match self.memory {
            Some(memory) => memory.after(&model, rating, today),
            None => Memory::new(today, model.init_stability(rating), model.init_difficulty(rating)),
        };
        let gap = if is_right { model.next_interval(memory.stability(), 0) as u32 } else { 1 };
        Schedule { due: today.saturating_add(gap), memory: Some(memory) }
    }
}

impl Memory {
    fn new(asked: u32, stability: f64, difficulty: f64) -> Memory {
        let [stability, difficulty] = [stability, difficulty].map(|it| (it * HUNDREDTHS).round());
        Memory { asked, stability: stability as u32, difficulty: difficulty as u16 }
    }

    /// A file may have been edited, and the model divides by this.
    fn stability(self) -> f64 {
        f64::from(self.stability.max(10)) / HUNDREDTHS
    }

    fn after(self, model: &Parameters, rating: Rating, today: u32) -> Memory {
        let stability = self.stability();
        let difficulty = (f64::from(self.difficulty) / HUNDREDTHS).clamp(1.0, 10.0);
        let recall = Parameters::forgetting_curve(today.saturating_sub(self.asked).into(), stability);
        let stability = match rating {
            Rating::Again => model.next_forget_stability(difficulty, stability, recall).min(stability),
            _ => model.next_recall_stability(difficulty, stability, recall, rating),
        };
        Memory::new(today, stability, model.next_difficulty(difficulty, rating))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The gap after each answer, when each is given on its day.
    fn gaps(answers: &[bool]) -> Vec<u32> {
        let answer = |schedule: &mut Schedule, &is_right| {
            *schedule = schedule.answered(is_right, schedule.due());
            Some(schedule.gap())
        };
        answers.iter().scan(Schedule::new(100), answer).collect()
    }

    #[test]
    fn gaps_grow_with_each_success_and_more_slowly_after_a_failure() {
        let (known, missed) = (gaps(&[true; 4]), gaps(&[false, true, true, true, true]));
        assert!(
            known.is_sorted_by(|a, b| a < b) && missed.is_sorted_by(|a, b| a < b),
            "{known:?} {missed:?}"
        );
        // The first gaps, of 3.1 and 2.6 days, round to the same.
        assert_eq!((known[0], missed[1]), (3, 3));
        assert!(known[1..].iter().zip(&missed[2..]).all(|(known, missed)| known > missed));
        assert_eq!((missed[0], gaps(&[true, true, true, false])[3]), (1, 1));
    }

    #[test]
    fn an_early_success_and_a_second_failure_on_one_day_change_nothing() {
        let missed = Schedule::new(100).answered(false, 100);
        assert_eq!([missed.answered(true, 100), missed.answered(false, 100)], [missed; 2]);
        assert_eq!(Schedule::adopted(120, 21).answered(false, 105).due(), 106);
    }

    #[test]
    fn what_is_recalled_after_a_long_absence_waits_longer() {
        let schedule = Schedule::adopted(107, 7);
        assert!(schedule.answered(true, 160).gap() > schedule.answered(true, 107).gap());
    }
}
