use chess_coach::puzzle::ladder::{self, STEP_LENGTH};

use super::*;

#[test]
fn a_failed_puzzle_returns_at_growing_gaps_until_it_is_learnt_and_is_rated_once() {
    let (mut history, puzzle) = (History::default(), back_rank());
    history.record(&puzzle, false, 100);
    let rating = history.rating();
    assert!(rating < History::default().rating());
    let mut days = Vec::new();
    for day in 100..400 {
        if let Some(due) = history.next_due(day, &[], 1).cloned() {
            assert_eq!((&due, history.next_due(day, &[back_rank()], 1)), (&puzzle, None));
            history.record(&puzzle, true, day);
            days.push(day);
        }
    }
    assert_eq!(days, [101, 104, 112, 134]);
    assert_eq!((history.due(9_999), history.rating(), history.tried()), (0, rating, 1));
}

#[test]
fn the_weakest_theme_comes_first_and_imported_themes_are_counted_too() {
    let mut history = History::default();
    for (theme, is_solved) in [("mateIn1", true), ("zugzwang", false)] {
        history.record(&Puzzle { id: theme.into(), themes: vec![theme.into()], ..back_rank() }, is_solved, 0);
    }
    assert_eq!(history.themes().iter().map(|it| it.theme).collect::<Vec<_>>(), ["zugzwang", "mateIn1"]);
}

#[test]
fn a_starting_rating_is_only_for_one_who_has_solved_none() {
    let mut history = History::default();
    history.start_from(1_400);
    assert_eq!(history.rating(), 1_400);
    history.record(&back_rank(), true, 0);
    let earned = history.rating();
    history.start_from(400);
    assert_eq!(history.rating(), earned);
}

#[test]
fn a_step_has_stars_once_it_is_solved_and_a_better_try_wins_more() {
    let (mut history, step) = (History::default(), &ladder::puzzles()[..STEP_LENGTH]);
    for (index, puzzle) in step.iter().enumerate() {
        assert_eq!((history.next_on_ladder(), history.step_stars(0)), (Some(index), 0));
        history.climb(puzzle, index >= 3);
    }
    let mut stars = vec![history.step_stars(0)];
    for (puzzle, is_first_try) in step.iter().zip([true, true, true, false]) {
        history.climb(puzzle, is_first_try);
        stars.push(history.step_stars(0));
    }
    assert_eq!(stars, [1, 2, 2, 3, 3]);
    assert_eq!((history.rating(), history.tried()), (History::default().rating(), 0));
}
