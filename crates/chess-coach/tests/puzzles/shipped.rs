use std::collections::HashSet;

use chess_coach::{
    Analyst, Ply,
    lesson::{Attempt, Fault, Verdict},
    puzzle::{
        Aim, THEMES,
        ladder::{self, STEP_LENGTH, STEPS},
    },
};

use super::*;

fn verdict(puzzle: &Puzzle, text: &str) -> Verdict {
    let attempt = Attempt::new(&puzzle.exercise());
    let position = attempt.board().position().unwrap();
    attempt
        .play(Ply::of(position, position.parse_move(text).unwrap()), &mut Analyst::default())
        .unwrap()
        .verdict
}

#[test]
fn five_thousand_different_puzzles_ship_with_every_theme_and_for_every_strength() {
    let all = Collection::shipped();
    assert!(all.len() >= 5_000 && all.iter().map(|it| &it.id).collect::<HashSet<_>>().len() == all.len());
    assert!(all.iter().filter(|it| it.rating < 800).count() >= 200);
    for (least, count) in [(1_400, 1_500), (1_800, 400)] {
        assert!(all.iter().filter(|it| it.rating >= least).count() >= count, "from {least}");
    }
    for theme in THEMES {
        assert!(all.iter().filter(|it| it.has_theme(theme)).count() >= 50, "{theme}");
    }
}

#[test]
fn their_themes_and_ratings_are_up_to_date() {
    for (index, puzzle) in Collection::shipped().iter().chain(ladder::puzzles()).enumerate() {
        let Puzzle { position, moves, rating, .. } = puzzle.clone();
        // A rating takes milliseconds, and a change to the model shows in any few.
        let afresh = match index % 10 {
            0 => Puzzle::new(position, moves),
            _ => Puzzle { rating, ..Puzzle::unrated(position, moves) },
        };
        let is_same = afresh.rating.abs_diff(rating) <= 1 && *puzzle == Puzzle { rating, ..afresh };
        assert!(is_same, "{}: run `chess-lab puzzles retheme`", puzzle.id);
    }
}

#[test]
fn each_step_of_the_ladder_has_its_kind_of_puzzle_with_few_pieces() {
    assert_eq!(ladder::puzzles().len(), STEPS.len() * STEP_LENGTH);
    for (step, puzzles) in STEPS.iter().zip(ladder::puzzles().chunks(STEP_LENGTH)) {
        assert!(step.most_pieces <= 12 && puzzles.iter().all(|it| step.suits(it)), "{}", step.name);
    }
}

#[test]
fn every_shipped_puzzle_is_solved_by_its_hints() {
    let analyst = &mut Analyst::default();
    for puzzle in Collection::shipped().iter().chain(ladder::puzzles()) {
        let (mut verdict, mut moves) = (Verdict::GoOn(Box::new(Attempt::new(&puzzle.exercise()))), 0);
        while let Verdict::GoOn(attempt) = verdict {
            (verdict, moves) =
                (attempt.play(attempt.hint(analyst).unwrap(), analyst).unwrap().verdict, moves + 2);
        }
        assert!(matches!(verdict, Verdict::Solved) && moves == puzzle.moves.len(), "{}", puzzle.id);
    }
}

#[test]
fn any_mate_is_accepted_and_in_ones_own_puzzle_any_good_move() {
    assert!(matches!(verdict(&back_rank(), "Rb8#"), Verdict::Solved));
    assert!(matches!(verdict(&back_rank(), "Rb7"), Verdict::Wrong(it) if it.fault != Fault::Inferior));
    let start = chess_core::Position::new();
    let own = Puzzle::own(start, chess_coach::uci::read_whole_line(&start, "e2e4 e7e5").unwrap());
    assert!(matches!(verdict(&own, "c5"), Verdict::Solved));
    assert!(matches!(verdict(&own, "b5"), Verdict::Wrong(_)));
}

#[test]
fn the_aim_says_no_more_than_the_line_shows() {
    for (line, aim) in [
        (BACK_RANK, Aim::Mate(1)),
        ("r3k3/p7/8/3N4/8/8/P7/4K3 b - - 0 1,a7a6 d5c7 e8d7 c7a8", Aim::WinPiece),
        ("r3k3/pb6/8/3N4/8/8/P7/4K3 b - - 0 1,a7a6 d5c7 e8d7 c7a8", Aim::Profit),
        ("7k/P7/8/8/8/8/8/4K3 b - - 0 1,h8h7 a7a8q", Aim::Promote),
        ("r3k3/p7/8/3N4/8/8/P7/4K3 b - - 0 1,a7a6 d5c7", Aim::BestMove),
    ] {
        let puzzle = csv::read(&format!("PuzzleId,FEN,Moves,Rating\na,{line},600")).unwrap().remove(0);
        assert_eq!(puzzle.aim(), aim, "{line}");
    }
    assert_eq!(Puzzle { is_own: true, ..back_rank() }.aim(), Aim::GoodMove);
}
