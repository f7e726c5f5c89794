use std::collections::HashSet;

use chess_ai::Level;
use chess_core::{Color, Status};

use super::*;

const SPANISH: &str = "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9";

fn at_level(number: u8, seed: u64) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    engine.set_level(Level::new(number).unwrap());
    engine.set_seed(seed);
    engine
}

/// What a level plays with each of 40 seeds.
fn choices(level: u8, game: &Game) -> Vec<String> {
    let mut engine = at_level(level, 0);
    let choice = |seed| {
        engine.new_game();
        engine.set_seed(seed);
        best_san(game, &search(&mut engine, game, Limits::new().nodes(5_000)))
    };
    (0..40).map(choice).collect()
}

fn times_played(level: u8, game: &Game, san: &str) -> usize {
    choices(level, game).iter().filter(|&choice| choice == san).count()
}

#[test]
fn levels_have_their_own_names_and_rising_ratings() {
    assert_eq!(Level::all().map(Level::name).collect::<HashSet<_>>().len(), 12);
    assert!(Level::all().map(Level::estimated_rating).is_sorted_by(|lower, higher| lower < higher));
    assert!(Level::all().all(|level| Level::nearest_to_rating(level.estimated_rating()) == level));
}

#[test]
fn limited_levels_stop_by_themselves_and_repeat_with_a_seed() {
    let game = game(SPANISH, "");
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
        assert!(choices(level, &Game::new()).iter().collect::<HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn the_levels_open_as_people_do() {
    let after_e4 = game(&Position::new().fen(), "e4");
    for level in [3, 7, 11] {
        assert!(times_played(level, &Game::new(), "e4") + times_played(level, &Game::new(), "d4") >= 30);
        assert!(times_played(level, &after_e4, "e5") + times_played(level, &after_e4, "c5") >= 20);
    }
}

#[test]
fn a_rating_plays_as_its_level_and_is_kept_within_the_levels() {
    let played = |mut engine: Engine| {
        let game = game(SPANISH, "");
        let report = |seed| {
            engine.set_seed(seed);
            search(&mut engine, &game, Limits::new()).lines().to_vec()
        };
        (0..40).map(report).collect::<Vec<_>>()
    };
    let rated = |rating| {
        let mut engine = at_level(12, 5);
        engine.set_rating(rating);
        played(engine)
    };
    for (rating, level) in [(0, 1), (1100, 5), (u16::MAX, 11)] {
        assert_eq!(rated(rating), played(at_level(level, 5)));
    }
    assert!([1, 2].iter().all(|&level| rated(500) != played(at_level(level, 5))));
}

#[test]
fn a_level_gives_its_lines_in_order_of_score_and_plays_one_of_them() {
    let game = game(SPANISH, "");
    let ranks = (0..20).map(|seed| {
        let mut engine = at_level(3, seed);
        engine.set_lines(3);
        let report = search(&mut engine, &game, Limits::new());
        assert_eq!(report.lines().len(), 3);
        assert!(report.lines().is_sorted_by(|better, worse| better.score() >= worse.score()));
        report.lines().iter().position(|line| Some(line.moves()[0]) == report.best_move()).unwrap()
    });
    assert!(ranks.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_level_keeps_to_the_limits() {
    let poor = Position::new().parse_move("Na3").unwrap();
    for level in [1, 11] {
        let limits = Limits::new().root_moves([poor]);
        assert_eq!(search(&mut at_level(level, 1), &Game::new(), limits).best_move(), Some(poor));
        let report = search(&mut at_level(level, 1), &Game::new(), Limits::new().nodes(0));
        assert!(report.nodes() == 0 && Position::new().is_legal(report.best_move().unwrap()));
    }
}

#[test]
fn the_weakest_levels_mate_a_bare_king() {
    for (level, pieces) in [(1, "Q3K3"), (1, "R3K3"), (2, "R3K2R"), (3, "R3K3"), (5, "2B1KB2")] {
        let start = game(&format!("8/8/4k3/8/8/8/8/{pieces} w"), "");
        let end = play_out(start, &mut [at_level(level, 1), at_level(9, 1)], u64::MAX);
        assert_eq!(end.status(), Status::Checkmate, "level {level}, {pieces}");
    }
}

#[test]
fn a_level_wins_at_chess960_too() {
    for number in [0, 333, 959] {
        let start = Game::from_position(Position::chess960(number).unwrap());
        let end = play_out(start, &mut [at_level(1, 1), at_level(8, 1)], u64::MAX);
        assert_eq!(end.outcome().unwrap().winner(), Some(Color::Black), "{number}");
    }
}

#[test]
fn level_one_often_misses_a_mate_in_one_and_high_levels_never_do() {
    let mate_in_one = game("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "");
    let found = times_played(1, &mate_in_one, "Ra8#");
    assert!((1..30).contains(&found), "{found}");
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
