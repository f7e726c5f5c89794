//! From what the player has asked for to the problems, away from the frame thread.

use chess_ai::Stop;
use chess_coach::{
    Analyst, lesson,
    puzzle::{self, Collection, History, Puzzle, Wish},
};
use chess_print::{Ask, Material, Problem};

use crate::base::text::Locale;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Recipe {
    Materials(Vec<Material>, Ask),
    /// By its index in the course.
    Lesson(usize),
    Puzzles {
        theme: Option<&'static str>,
        rating: u16,
        count: usize,
        seed: u64,
        ask: Ask,
    },
}

pub(super) fn problems(
    recipe: Recipe,
    locale: Locale,
    collection: &Collection,
    stop: Stop,
) -> Result<Vec<Problem>, puzzle::Error> {
    Ok(match recipe {
        Recipe::Materials(materials, ask) => materials.iter().map(|it| it.problem(ask, locale)).collect(),
        Recipe::Lesson(index) => lesson::lessons()
            .nth(index)
            .map(|lesson| chess_print::problems_of_lesson(lesson, locale, &mut Analyst::new(stop)))
            .unwrap_or_default(),
        Recipe::Puzzles { theme, rating, count, seed, ask } => {
            // The pupil's history is not that of whoever prints the sheet.
            let (history, mut picked) = (History::default(), Vec::<Puzzle>::new());
            while picked.len() < count && !stop.is_requested() {
                let wish = Wish { history: &history, rating, theme, recent: &picked };
                match collection.pick(wish, seed.wrapping_add(picked.len() as u64))? {
                    Some(puzzle) if picked.iter().all(|it| it.id != puzzle.id) => picked.push(puzzle),
                    _ => break,
                }
            }
            picked.sort_by_key(|puzzle| puzzle.rating);
            picked.iter().map(|puzzle| Material::of_puzzle(puzzle, locale).problem(ask, locale)).collect()
        }
    })
}
