use chess_ai::internals;
use chess_core::{Color, Position};

use super::{parts::unrounded_parts, score::Scorer, *};
use crate::material;

const PLAIN: Switches = Switches::ALL[0];
const BOTH: Switches = Switches::ALL[3];
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq";

fn positions() -> Vec<Position> {
    let fens = [
        "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5Q2/PPPP1PPP/RNB1K1NR b KQkq",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b",
        "7k/5K2/8/6Q1/8/8/8/8 w",
        "8/P6k/8/8/8/8/p6K/8 w",
    ];
    [Position::new(), small_example()].into_iter().chain(fens.map(example)).collect()
}

fn brute_force(scorer: &mut Scorer, position: &Position, ply: usize, depth: usize) -> Score {
    let moves = position.legal_moves().into_iter().filter(|_| ply < depth);
    let scores = moves.map(|mv| brute_force(scorer, &position.play_unchecked(mv), ply + 1, depth));
    let best = if position.turn() == Color::White { scores.max() } else { scores.min() };
    best.unwrap_or_else(|| scorer.score(position, ply))
}

fn counts(position: &Position, depth: usize) -> [usize; 4] {
    let comparison = Comparison::new(position, depth);
    Switches::ALL.map(|switches| comparison.search(switches).positions_seen())
}

#[test]
fn every_setting_finds_the_score_of_brute_force_and_a_move_that_earns_it() {
    let scorer = &mut Scorer::default();
    for position in positions() {
        for depth in [2, 3] {
            let (comparison, expected) =
                (Comparison::new(&position, depth), brute_force(scorer, &position, 0, depth));
            for switches in Switches::ALL {
                let search = comparison.search(switches);
                assert_eq!(search.score(), expected, "{position} {switches:?}");
                let (best, _) = search.best_child(ROOT, search.last_step()).unwrap();
                assert_eq!(brute_force(scorer, &search.tree().position(best), 1, depth), expected);
            }
        }
    }
}

#[test]
fn plain_minimax_sees_every_position_and_each_switch_then_saves_some() {
    assert_eq!(counts(&Position::new(), 3)[0], 1 + 20 + 400 + 8_902);
    for position in [Position::new(), small_example(), example(KIWIPETE)] {
        for depth in [2, 3] {
            let seen @ [plain, ordered, pruned, both] = counts(&position, depth);
            assert!(plain == ordered && pruned < plain && both < pruned, "{position} {depth}: {seen:?}");
        }
    }
}

#[test]
fn what_a_node_shows_at_any_step_is_true() {
    let scorer = &mut Scorer::default();
    let comparison = Comparison::new(&example("8/P6k/8/8/8/8/p6K/8 w"), 3);
    let (search, mut cut_off) = (comparison.search(BOTH), 0);
    let tree = search.tree();
    for node in tree.nodes() {
        let truth = brute_force(scorer, &tree.position(node), tree.path(node).len() - 1, 3);
        let settled = search.at_node(node);
        for step in 0..=search.last_step() {
            match search.state(node, step) {
                NodeState::Scored(score) => assert!(score == truth && step >= settled.step),
                NodeState::Bounded(bound) => assert!(!bound.beats(truth, tree.turn(node))),
                NodeState::Cut => {
                    assert!(matches!(search.event(search.at_step(settled.step)), Event::Cut { .. }));
                }
                NodeState::Waiting | NodeState::Open => assert!(step < settled.step),
            }
        }
        assert!(search.spine(settled).contains(&node));
        cut_off += usize::from(search.event(settled) == Event::Skipped);
    }
    assert!(cut_off > 0);
    assert_eq!(cut_off + search.positions_seen(), tree.nodes().len());
}

#[test]
fn skipping_stops_at_each_first_move_and_then_at_the_end() {
    let comparison = Comparison::new(&Position::new(), 3);
    let (search, mut cursor) = (comparison.search(BOTH), Cursor::default());
    for first_move in search.tree().children(ROOT) {
        cursor = search.next_first_move(cursor.step);
        assert_eq!((cursor.node, search.event(cursor)), (first_move, Event::Enter));
    }
    assert_eq!(search.next_first_move(cursor.step), Cursor { step: search.last_step(), node: ROOT });
}

#[test]
fn the_shortest_mate_is_preferred_and_a_finished_game_is_one_leaf() {
    let outcome = |fen| {
        let comparison = Comparison::new(&example(fen), 3);
        let search = comparison.search(PLAIN);
        (search.score().0.signum(), search.score().mate_in(), search.last_step() == 0)
    };
    assert_eq!(outcome("7k/5K2/8/6Q1/8/8/8/8 w"), (1, Some(1), false));
    assert_eq!(outcome("7K/8/8/8/8/8/1r6/r3k3 b"), (-1, Some(2), false));
    assert_eq!(outcome("7k/5KQ1/8/8/8/8/8/8 b"), (1, Some(0), true));
    assert_eq!(outcome("7k/5K2/6Q1/8/8/8/8/8 b"), (0, None, true));
}

#[test]
fn a_tree_that_is_too_large_is_cut_down_to_two_half_moves() {
    let queens = example("1q1q1qnk/q1q3pp/5q2/q7/7Q/2Q5/PP3Q1Q/KNQ1Q1Q1 w");
    assert_eq!(Comparison::new(&queens, 3).depth(), 2);
    assert_eq!(Comparison::new(&example(KIWIPETE), 3).depth(), 3);
}

#[test]
fn the_parts_add_up_to_the_engines_evaluation() {
    assert!(internals::groups().all(|group| Part::of_group(group.name).is_some()));
    let mut position = example(KIWIPETE);
    for turn in 0..600 {
        let Breakdown { total, parts } = Breakdown::of(&position);
        let sign = if position.turn() == Color::White { 1 } else { -1 };
        assert_eq!(total.0, sign * internals::evaluate(&position, &internals::TUNED));
        assert_eq!(parts.iter().map(|(_, score)| score.0).sum::<i32>(), total.0);
        // No part hides more than rounding.
        if let Some(trace) = internals::trace(&position) {
            let sum: f32 = unrounded_parts(&trace).iter().sum();
            assert!((sum - total.0 as f32).abs() < 2.5, "{position}: {sum} and {total:?}");
        }
        let moves = position.legal_moves();
        let next = moves.get(turn * 7 % moves.len().max(1));
        position = next.map_or_else(unbalanced_example, |&mv| position.play_unchecked(mv));
    }
}

#[test]
fn an_advantage_shows_in_its_own_part() {
    let largest = |fen| {
        let parts = Breakdown::of(&example(fen)).parts;
        parts.into_iter().max_by_key(|(_, score)| score.0.abs()).map(|(part, score)| (part, score.0.signum()))
    };
    assert_eq!(largest("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq"), Some((Part::Turn, -1)));
    assert_eq!(largest("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"), Some((Part::Material, 1)));
    assert_eq!(largest("4k3/8/8/8/8/8/r7/4K3 w"), Some((Part::Ending, -1)));
}

#[test]
fn without_quiescence_the_queen_is_thrown_away() {
    let Horizon { start, hasty, refuted, careful } = Horizon::example();
    let lead = |line: &Line| {
        let end = line.moves.iter().fold(start, |position, &mv| position.play(mv).unwrap());
        material::lead(&end, Color::White)
    };
    assert_eq!([&hasty, &refuted, &careful].map(lead), [3, -6, 0]);
    assert_eq!([&hasty, &refuted, &careful].map(|line| line.moves.len()), [1, 2, 1]);
    assert!(refuted.moves[0] == hasty.moves[0] && careful.moves[0] != hasty.moves[0]);
    assert!(hasty.score > careful.score && careful.score > refuted.score);
}
