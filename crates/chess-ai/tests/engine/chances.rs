use chess_ai::move_chances;

use super::*;

fn chance_of(game: &Game, rating: u16, san: &str) -> f32 {
    let mv = game.position().parse_move(san).unwrap();
    move_chances(game, rating).into_iter().find(|&(other, _)| other == mv).unwrap().1
}

#[test]
fn every_legal_move_has_a_chance_in_any_position() {
    let mut rng = fastrand::Rng::with_seed(3);
    let composed = [
        "QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w",
        "kqqqqqqq/qqqqqqqq/pppppppp/8/8/PPPPPPPP/QQQQQQQQ/KQQQQQQQ w",
        "k7/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/K7 w - - 20 4294967295",
    ];
    let shuffled = (0..960).step_by(200).filter_map(Position::chess960);
    for start in composed.map(|fen| Position::from_fen(fen).unwrap()).into_iter().chain(shuffled) {
        let mut game = Game::from_position(start);
        while game.outcome().is_none() && game.moves().len() < 200 {
            let chances = move_chances(&game, rng.u16(..3_000));
            assert_eq!(chances.len(), game.position().legal_moves().len());
            assert!(chances.is_sorted_by(|a, b| a.1 >= b.1) && chances.iter().all(|it| it.1 > 0.0));
            assert!((chances.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-4);
            game.play(rng.choice(chances).unwrap().0).unwrap();
        }
    }
    assert_eq!(move_chances(&game("R5k1/5ppp/8/8/8/8/8/4K3 b", ""), 1500), []);
}

#[test]
fn people_take_back() {
    let traded = game(&Position::new().fen(), "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4");
    assert!(chance_of(&traded, 1500, "Qxd4") > 0.9);
}

#[test]
fn stronger_players_are_less_often_mated_in_four() {
    let threatened = game(&Position::new().fen(), "e4 e5 Bc4 Nc6 Qh5");
    assert!(chance_of(&threatened, 800, "Nf6") > 2.0 * chance_of(&threatened, 2200, "Nf6"));
}

#[test]
fn ratings_beyond_the_data_count_as_the_nearest() {
    let game = Game::new();
    assert_eq!(move_chances(&game, 0), move_chances(&game, 800));
    assert_eq!(move_chances(&game, u16::MAX), move_chances(&game, 2500));
}
