use std::time::Duration;

use super::*;

#[test]
fn a_depth_limit_reports_each_iteration() {
    let mut depths = Vec::new();
    let report = Engine::new().search(&Game::new(), &Limits::new().depth(6), &Stop::new(), |progress| {
        depths.push(progress.depth());
    });
    assert_eq!((depths, report.depth()), (vec![1, 2, 3, 4, 5, 6], 6));
}

#[test]
fn a_node_limit_is_exact() {
    for nodes in [0, 1, 77, 5_000] {
        let report = think(&Game::new(), nodes);
        assert_eq!(report.nodes(), nodes);
        assert!(Position::new().is_legal(report.best_move().unwrap()));
    }
}

#[test]
fn with_no_time_at_all_it_still_takes_a_hanging_queen() {
    let game = game("4k3/p7/8/3q4/4P3/8/8/4K3 w", "");
    let stopped = Stop::new();
    stopped.request();
    for (limits, stop) in [
        (Limits::new(), stopped),
        (Limits::new().move_time(Duration::ZERO), Stop::new()),
        (Limits::new().clock(Duration::ZERO, Duration::from_secs(5)), Stop::new()),
        (Limits::new().depth(0), Stop::new()),
    ] {
        let report = Engine::new().search(&game, &limits, &stop, |_| {});
        assert_eq!(best_san(&game, &report), "exd5");
        assert!(report.nodes() < 5_000, "{limits:?}");
    }
}

#[test]
fn a_stop_ends_an_unlimited_search_on_every_thread() {
    let (mut engine, stop) = (Engine::new(), Stop::new());
    engine.set_threads(2);
    let stop_at_ten = |progress: &Report| {
        if progress.depth() == 10 {
            stop.request();
        }
    };
    let report = engine.search(&Game::new(), &Limits::new(), &stop, stop_at_ten);
    assert!((10..20).contains(&report.depth()));
}

#[test]
fn only_the_given_first_moves_are_considered() {
    let game = Game::new();
    let poor = game.position().parse_move("g4").unwrap();
    assert_eq!(
        search(&mut Engine::new(), &game, Limits::new().depth(5).root_moves([poor])).best_move(),
        Some(poor)
    );
}

#[test]
fn a_search_for_a_mate_that_is_not_there_ends() {
    let report =
        Engine::new().search(&Game::new(), &Limits::new().mate(1).nodes(20_000_000), &Stop::new(), |_| {});
    assert_eq!((report.depth(), report.score().mate_in()), (12, None));
}
