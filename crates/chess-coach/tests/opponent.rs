//! A computer opponent's pace and resignation.

use std::time::Duration;

use chess_ai::{Level, move_chances};
use chess_coach::opponent::{Clock, resigns, thinking_time};
use chess_core::{Game, Position};

const QUIET: &str = "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9";
/// White gives away the queen and a bishop, and it is White's turn.
const THROWN: &str = "e4 e5 Qh5 Nc6 Qxe5+ Nxe5 Ba6 bxa6";
const PLAYED_ON: &str = "Nc3 Nf6 d3 Be7 Be3 O-O O-O-O d6";

fn game(fen: Option<&str>, moves: &str) -> Game {
    let mut game = Game::from_position(fen.map_or(Position::new(), |fen| Position::from_fen(fen).unwrap()));
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn times(game: &Game, clock: Option<Clock>) -> Vec<f32> {
    let mv = move_chances(game, 1500)[0].0;
    (0..100).map(|seed| thinking_time(game, mv, 1500, clock, seed).as_secs_f32()).collect()
}

fn mean(game: &Game, clock: Option<Clock>) -> f32 {
    times(game, clock).iter().sum::<f32>() / 100.0
}

fn clock(left: u64, increment: u64) -> Option<Clock> {
    Some(Clock { left: Duration::from_secs(left), increment: Duration::from_secs(increment) })
}

#[test]
fn book_moves_recaptures_and_only_moves_are_quick() {
    let quiet = mean(&game(Some(QUIET), ""), None);
    for quick in [
        game(None, "e4 e5"),
        game(Some(QUIET), "Na5 Bc2 c5 d4 cxd4"),
        game(Some("7k/8/8/8/8/8/8/K5R1 b - - 0 50"), ""),
    ] {
        let time = mean(&quick, None);
        assert!((0.3..0.6).contains(&time) && time < quiet / 2.0, "{time} and {quiet}");
    }
}

#[test]
fn with_no_clock_the_pace_varies_and_is_seldom_slow() {
    let quiet = game(Some(QUIET), "");
    let all = times(&quiet, None);
    assert_eq!(all, times(&quiet, None));
    assert!(all.iter().filter(|&&time| time > 3.0).count() <= 5);
    assert!(all.iter().any(|&time| time > 1.5 * all.iter().copied().fold(f32::MAX, f32::min)));
}

#[test]
fn more_time_or_an_increment_slows_the_pace() {
    let quiet = game(Some(QUIET), "");
    assert!(
        [clock(20, 0), clock(60, 0), clock(60, 2), clock(600, 0)]
            .map(|it| mean(&quiet, it))
            .is_sorted_by(|a, b| a < b)
    );
    assert!(times(&quiet, clock(u64::MAX, u64::MAX)).iter().all(|&time| time <= 12.0));
}

#[test]
fn pauses_never_use_up_the_clock() {
    let quiet = game(Some(QUIET), "");
    let mv = move_chances(&quiet, 1500)[0].0;
    for (seconds, increment) in [(0, 30), (5, 0), (60, 0), (15, 60)] {
        let mut now = clock(seconds, increment).unwrap();
        for seed in 0..150 {
            now.left -= thinking_time(&quiet, mv, 1500, Some(now), seed);
        }
        assert!(now.left.as_secs_f32() > seconds.min(10) as f32 - 0.01, "{seconds}+{increment}");
    }
}

#[test]
fn from_level_five_on_a_long_hopeless_game_is_resigned() {
    let (fresh, long) = (game(None, THROWN), game(None, &format!("{THROWN} {PLAYED_ON}")));
    for level in Level::all() {
        assert!(!resigns(&fresh, level.estimated_rating(), None));
        assert_eq!(resigns(&long, level.estimated_rating(), None), level.number() >= 5, "{level:?}");
    }
}

#[test]
fn nobody_resigns_when_ahead_or_with_the_player_short_of_time() {
    let long = game(None, &format!("{THROWN} {PLAYED_ON}"));
    assert!(resigns(&long, 2000, Some(Duration::from_secs(60))));
    assert!(!resigns(&long, 2000, Some(Duration::from_secs(10))));
    assert!(!resigns(&game(None, &format!("{THROWN} {PLAYED_ON} h3")), 2000, None));
}

#[test]
fn a_near_mate_and_a_game_set_up_as_lost_are_played_out() {
    let ladder = game(Some("8/8/8/3k4/7r/8/r7/1R2K2R w"), "Rxh4 Re2+ Kxe2 Kd6 Rh5 Kc6 Rb2 Kd6 Rb1 Kc6 Rb3");
    assert!(resigns(&ladder, 2000, None));
    let mut nearly_mated = ladder.clone();
    for text in ["Kd6", "Rb6+", "Kd7", "Rh7+"] {
        nearly_mated.play_text(text).unwrap();
    }
    assert!(!resigns(&nearly_mated, 2000, None));
    assert!(!resigns(
        &game(Some("8/8/8/3k4/8/8/8/R3K3 w"), "Ra2 Kd4 Ra1 Kd3 Rb1 Kd4 Rb2 Kd5 Rb3"),
        2000,
        None
    ));
}
