use std::time::Duration;

use chess_coach::puzzle::{
    Difficulty, OWN, RECENT, THEMES,
    rush::{self, Rush},
};

use super::*;

/// Puzzles in a row, for a player whose rating stays the same.
fn run_of(count: usize, wish: Wish) -> Vec<Puzzle> {
    let mut shown: Vec<Puzzle> = Vec::new();
    for seed in 0..count {
        let recent = &shown[shown.len().saturating_sub(RECENT)..];
        shown.push(shipped_only().pick(Wish { recent, ..wish }, seed as u64).unwrap().unwrap());
    }
    shown
}

#[test]
fn no_two_in_a_row_are_one_idea_with_one_piece_and_ten_have_several_ideas() {
    for rating in [400, 800, 1_200, 1_600, 2_000] {
        let run = run_of(60, Wish { rating, ..Wish::of(&History::default()) });
        for pair in run.windows(2) {
            let [first, second] = [0, 1].map(|it| (pair[it].idea(), pair[it].first_mover()));
            assert_ne!(first, second, "at {rating}");
        }
        for ten in run.windows(10) {
            let ideas: std::collections::HashSet<_> = ten.iter().map(Puzzle::idea).collect();
            assert!(ideas.len() >= 3, "at {rating}: {ideas:?}");
        }
    }
}

#[test]
fn each_difficulty_gives_puzzles_near_its_rating() {
    let mut history = History::default();
    history.start_from(1_400);
    for (difficulty, wanted) in Difficulty::ALL.into_iter().zip([900, 1_150, 1_400, 1_650, 1_900]) {
        history.difficulty = difficulty;
        for puzzle in run_of(10, Wish::of(&history)) {
            assert!(puzzle.rating.abs_diff(wanted) <= 200, "{difficulty:?}: {}", puzzle.rating);
        }
    }
}

#[test]
fn a_theme_narrows_the_choice_and_its_only_puzzle_comes_again() {
    for theme in THEMES {
        assert!(pick(&shipped_only(), theme).unwrap().has_theme(theme));
    }
    assert_eq!([OWN, "no such theme"].map(|it| pick(&shipped_only(), it)), [None, None]);
    let mut history = History::default();
    history.add_own(back_rank(), 0);
    assert!(run_of(2, Wish { theme: Some(OWN), ..Wish::of(&history) }).iter().all(|it| it.id == "mate"));
}

#[test]
fn a_rush_gets_harder_and_ends_with_the_third_miss_or_the_time() {
    let fresh = Rush::new(&History::default(), 1);
    let mut rush = fresh.clone();
    for is_solved in [[true; 30].as_slice(), &[false, true, false, false, true]].concat() {
        rush.answer(is_solved);
    }
    assert_eq!((rush.score(), rush.lives(), rush.tried().len(), rush.puzzle()), (31, 0, 34, None));
    let ratings: Vec<_> = rush.tried().map(|(puzzle, _)| u32::from(puzzle.rating)).collect();
    let tens: Vec<u32> = ratings.chunks_exact(10).map(|ten| ten.iter().sum::<u32>() / 10).collect();
    assert!(tens[0] < 750 && tens.is_sorted_by(|a, b| a + 250 < *b), "{tens:?}");

    let mut rush = fresh;
    rush.spend(rush::TIME - Duration::from_millis(1));
    rush.answer(true);
    rush.spend(Duration::from_secs(1));
    rush.answer(true);
    assert_eq!((rush.score(), rush.puzzle()), (1, None));
}
