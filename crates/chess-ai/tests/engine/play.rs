use chess_core::{Color, Status};

use super::*;

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq";

#[test]
fn it_prefers_the_shortest_mate() {
    for (fen, moves) in [
        ("6k1/5ppp/8/8/8/8/Q7/R3K3 w", 1),
        ("6nr/5Ppk/6pp/8/8/8/8/4K3 w", 1),
        ("7k/8/8/8/8/8/R7/1R2K3 w", 2),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2),
        ("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", 4),
    ] {
        assert_eq!(think(&game(fen, ""), 150_000).score().mate_in(), Some(moves), "{fen}");
    }
}

#[test]
fn a_search_limited_by_depth_alone_misses_no_mate_within_five_half_moves() {
    for (fen, moves) in [("kbK5/pp6/1P6/8/8/8/8/R7 w", 2), ("r5k1/5Npp/8/8/2Q5/8/8/6K1 w", 3)] {
        let game = game(fen, "");
        let report = search(&mut Engine::new(), &game, Limits::new().depth(2 * moves as u32 - 1));
        assert_eq!(report.score().mate_in(), Some(moves), "{fen}");
    }
}

#[test]
fn it_puts_off_a_loss_longest() {
    // Kf8 allows Qf7 mate at once.
    let lost = game("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", "Nf7+ Kg8 Nh6+");
    let report = think(&lost, 50_000);
    assert_eq!((best_san(&lost, &report).as_str(), report.score().mate_in()), ("Kh8", Some(-2)));
}

#[test]
fn mate_and_stalemate_have_no_move() {
    let mated = think(&game("R5k1/5ppp/8/8/8/8/8/4K3 b", ""), 100);
    assert_eq!((mated.best_move(), mated.score().mate_in()), (None, Some(0)));
    let stalemated = think(&game("7k/5Q2/8/8/8/8/8/4K3 b", ""), 100);
    assert_eq!((stalemated.best_move(), stalemated.score().centipawns()), (None, Some(0)));
}

#[test]
fn quiescence_sees_the_recapture_past_the_last_ply() {
    let bait = game("4k3/p7/4p3/3p4/8/8/P7/3QK3 w", "");
    assert_ne!(best_san(&bait, &search(&mut Engine::new(), &bait, Limits::new().depth(1))), "Qxd5");
}

#[test]
fn it_saves_a_lost_game_by_perpetual_check() {
    let lost = game("6k1/6p1/8/7Q/8/pp6/rr6/7K w", "");
    let report = think(&lost, 50_000);
    assert_eq!((best_san(&lost, &report).as_str(), report.score().centipawns()), ("Qe8+", Some(0)));
}

#[test]
fn only_the_third_occurrence_of_an_earlier_position_is_a_draw() {
    let (fen, shuffle) = ("6nk/6pp/8/8/8/8/6PP/1Q4NK w", "Nf3 Nf6 Ng1");
    let once = think(&game(fen, shuffle), 20_000);
    assert!(once.score().centipawns().is_none_or(|score| score < -500), "{}", once.score());

    let twice = game(fen, &format!("{shuffle} Ng8 {shuffle}"));
    let report = think(&twice, 20_000);
    assert_eq!((best_san(&twice, &report).as_str(), report.score().centipawns()), ("Ng8", Some(0)));
}

#[test]
fn it_knows_the_fifty_move_rule_and_that_mate_outranks_it() {
    assert_eq!(think(&game("4k3/8/8/8/8/8/8/Q3K3 w - - 98 90", ""), 20_000).score().centipawns(), Some(0));
    assert_eq!(think(&game("4k3/8/4K3/8/8/8/8/R7 w - - 99 90", ""), 20_000).score().mate_in(), Some(1));
    let with_pawn = game("4k3/8/8/8/8/8/7P/Q3K3 w - - 99 90", "");
    assert!(best_san(&with_pawn, &think(&with_pawn, 20_000)).starts_with('h'));
}

#[test]
fn it_mates_a_bare_king_within_fifty_moves() {
    for pieces in ["Q3K3", "R3K3", "2B1KB2", "1N2KB2", "1NB1K3"] {
        let start = game(&format!("8/8/4k3/8/8/8/8/{pieces} w"), "");
        let end = play_out(start, &mut [Engine::new(), Engine::new()], 40_000);
        assert_eq!((end.status(), end.position().turn()), (Status::Checkmate, Color::Black), "{pieces}");
    }
}

#[test]
fn several_lines_are_distinct_legal_and_in_order() {
    let game = game(KIWIPETE, "");
    let mut engine = Engine::new();
    engine.set_lines(5);
    let report = search(&mut engine, &game, Limits::new().depth(7));
    let lines = report.lines();
    assert_eq!(lines.len(), 5);
    assert!(lines.is_sorted_by(|better, worse| better.score() >= worse.score()));
    for (index, line) in lines.iter().enumerate() {
        assert!(lines[..index].iter().all(|other| other.moves()[0] != line.moves()[0]));
        assert!(line.moves().iter().try_fold(*game.position(), |position, &mv| position.play(mv)).is_ok());
    }

    let cornered = super::game("7k/8/8/8/8/8/8/K5R1 b", "");
    assert_eq!(search(&mut engine, &cornered, Limits::new().depth(3)).lines().len(), 1);
}

#[test]
fn one_thread_and_a_node_limit_repeat_exactly() {
    let game = game(KIWIPETE, "");
    let mut used = Engine::new();
    search(&mut used, &Game::new(), Limits::new().nodes(20_000));
    used.new_game();
    let again = search(&mut used, &game, Limits::new().nodes(30_000));
    assert_eq!(again.lines(), think(&game, 30_000).lines());
}

#[test]
fn several_threads_find_the_mate_too() {
    let mut engine = Engine::new();
    engine.set_threads(3);
    let report =
        search(&mut engine, &game("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", ""), Limits::new().mate(4).depth(40));
    assert_eq!(report.score().mate_in(), Some(4));
}

#[test]
fn composed_positions_do_not_upset_it() {
    for fen in [
        "QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w",
        "kqqqqqqq/qqqqqqqq/pppppppp/8/8/PPPPPPPP/QQQQQQQQ/KQQQQQQQ w",
        "rrrrrrrk/rrrrrrrr/rrrrrrrr/rrrrrrrr/rrrrrrrr/pppppppp/PP6/K7 b",
        "k7/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/K7 w - - 4000000000 4294967295",
    ] {
        let game = game(fen, "");
        assert!(game.position().is_legal(think(&game, 20_000).best_move().unwrap()), "{fen}");
    }
}

#[test]
fn it_answers_draw_offers_by_the_position() {
    for (fen, side, accepts) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", Color::Black, false),
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", Color::Black, true),
        ("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", Color::White, false),
        ("r5k1/8/8/8/8/8/8/1R4K1 w - - 0 50", Color::White, true),
        ("1n2k3/8/8/8/8/8/8/2B1K3 b", Color::White, true),
        ("k1K5/b7/4N3/8/8/8/8/8 w", Color::White, false),
    ] {
        assert_eq!(
            Engine::new().accepts_draw(&game(fen, ""), side, &Stop::new()),
            accepts,
            "{fen} as {side}"
        );
    }
}

#[test]
fn a_quiet_queen_sacrifice_is_found_in_a_short_search() {
    let game = game("2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w", "");
    let report = think(&game, 30_000);
    assert_eq!((best_san(&game, &report).as_str(), report.score().mate_in()), ("Qg6", Some(2)));
}
