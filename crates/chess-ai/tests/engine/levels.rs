use std::collections::HashSet;

use chess_ai::Level;
use chess_core::Color;

use super::*;

fn at_level(number: u8, seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    engine.set_level(Level::new(number).unwrap());
    engine.set_seed(seed);
    engine
}

/// How many of 40 seeds play this move.
fn times_played(level: u8, game: &Game, san: &str) -> usize {
    (0..40)
        .filter(|&seed| best_san(game, &search(&mut at_level(level, seed), game, Limits::new())) == san)
        .count()
}

#[test]
fn levels_have_their_own_names_and_rising_ratings() {
    assert_eq!(Level::all().map(Level::name).collect::<HashSet<_>>().len(), 12);
    assert!(Level::all().map(Level::estimated_rating).is_sorted_by(|lower, higher| lower < higher));
    assert!(Level::all().all(|level| Level::nearest_to_rating(level.estimated_rating()) == level));
}

#[test]
fn limited_levels_stop_by_themselves_and_repeat_with_a_seed() {
    let game = game("r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b", "");
    for level in 1..=11 {
        let mut threaded = at_level(level, 9);
        threaded.set_threads(2);
        let [first, second] =
            [at_level(level, 9), threaded].map(|mut engine| search(&mut engine, &game, Limits::new()));
        assert_eq!((first.lines(), first.nodes()), (second.lines(), second.nodes()));
        assert!(first.nodes() <= 100_000);
    }
}

#[test]
fn openings_vary_with_the_seed_at_every_level() {
    for level in 1..=12 {
        let first_move =
            |seed| search(&mut at_level(level, seed), &Game::new(), Limits::new().nodes(5_000)).best_move();
        assert!((0..16).map(first_move).collect::<HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn level_one_often_misses_a_mate_in_one_and_high_levels_never_do() {
    let mate_in_one = game("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "");
    assert!((1..30).contains(&times_played(1, &mate_in_one, "Ra8#")));
    assert_eq!(times_played(9, &mate_in_one, "Ra8#"), 40);
}

#[test]
fn level_one_tries_to_play_chess() {
    // Chance would take back the bishop once or twice.
    let traded = game(
        "rnb1kbnr/pppp1ppp/8/4p3/4P2q/8/PPPP1PPP/RNBQKBNR w KQkq",
        "Qg4 Qxg4 Be2 Qxe2+ Nxe2 Bc5 d4 Bxd4",
    );
    assert!(times_played(1, &traded, "Nxd4") >= 10);
}

#[test]
fn a_level_beats_the_one_three_below() {
    for stronger in [4, 7, 10] {
        let wins = (0..6).filter(|&seed| {
            let mut engines = [at_level(stronger - 3, seed), at_level(stronger, seed)];
            play_out(Game::new(), &mut engines, u64::MAX).outcome().unwrap().winner() == Some(Color::Black)
        });
        assert!(wins.count() >= 4, "level {stronger}");
    }
}
