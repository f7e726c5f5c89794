use super::*;
use crate::eval::tests::with_colours_swapped;

/// The positions of random games, with castling, promotions and captures of every kind.
fn positions() -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(11);
    let mut positions = Vec::new();
    for _ in 0..40 {
        let start = Position::chess960(rng.u16(..960));
        let next = |position: &Position| Some(position.play_unchecked(rng.choice(position.legal_moves())?));
        positions.extend(std::iter::successors(start, next).take(250));
    }
    positions
}

#[test]
fn the_file_has_a_row_for_each_input_and_is_under_a_megabyte() {
    let length = include_bytes!("weights.bin").len();
    assert_eq!(length, (rows::COUNT + 3) * size_of::<Row>());
    assert!(length < 1_000_000);
}

#[test]
fn an_evaluation_does_not_depend_on_those_before_it() {
    let (mut positions, mut evaluator) = (positions(), Evaluator::new());
    let mut scores: Vec<_> = positions.iter().map(|position| evaluator.evaluate(position)).collect();
    for (position, &score) in positions.iter().zip(&scores).step_by(40) {
        assert_eq!(Evaluator::new().evaluate(position), score, "{position}");
    }
    fastrand::Rng::with_seed(1).shuffle(&mut positions);
    fastrand::Rng::with_seed(1).shuffle(&mut scores);
    for (position, &score) in positions.iter().zip(&scores) {
        assert_eq!(evaluator.evaluate(position), score, "{position}");
    }
}

#[test]
fn every_set_of_vector_instructions_gives_the_same_score() {
    let mut levels = vec![Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [Level::new().as_sse4_2().map(Level::Sse4_2), Level::new().as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    for level in levels {
        let (mut best, mut other) = (Evaluator::new(), Evaluator::with(level, WEIGHTS.clone()));
        for position in positions() {
            assert_eq!(other.evaluate(&position), best.evaluate(&position), "{level:?}: {position}");
        }
    }
}

#[test]
fn neither_colour_is_favoured() {
    let mut evaluator = Evaluator::new();
    for position in positions() {
        let swapped = evaluator.evaluate(&with_colours_swapped(&position));
        assert_eq!(evaluator.evaluate(&position), swapped, "{position}");
    }
}

#[test]
fn more_material_is_better_far_beyond_what_games_reach() {
    let scores = ["8/8", "8/Q7", "8/QQ6", "8/QQQQ4", "8/QQQQQQ2", "QQ6/QQQQQQQ1"].map(|queens| {
        let fen = format!("rnbqkbnr/pppppppp/8/8/{queens}/8/RNB1KBNR w");
        Evaluator::new().evaluate(&Position::from_fen(&fen).unwrap())
    });
    assert!(scores.is_sorted() && scores[0] < -700 && scores[5] > 3_000, "{scores:?}");
}
