use serde_json::{Value, json};

use crate::run;

fn json_of(args: &[&str]) -> Value {
    serde_json::from_str(&run(&[&["position", "--json"], args].concat()).success()).unwrap()
}

#[test]
fn json_has_the_fen_the_status_and_the_moves() {
    let fen = "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2";
    assert_eq!(
        json_of(&["e2e4", "f5", "Фd1 – h5+"]),
        json!({"fen": fen, "status": "check", "legal_moves": ["g7g6"]})
    );
}

#[test]
fn the_board_is_drawn() {
    let output = run(&["position", "e4"]).success();
    assert!(
        output.starts_with("8  r n b q k b n r\n") && output.contains("4  . . . . P . . .\n"),
        "{output}"
    );
    assert!(output.contains("To move: Black\nStatus: ongoing\n"), "{output}");
}

#[test]
fn the_king_takes_its_rook_only_under_chess960() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    let castlings = |args: &[&str]| {
        let position = json_of(args);
        ["e1g1", "e1h1"].map(|mv| position["legal_moves"].as_array().unwrap().contains(&json!(mv)))
    };
    assert_eq!(castlings(&["--fen", fen]), [true, false]);
    assert_eq!(castlings(&["--fen", fen, "--chess960"]), [false, true]);
}

#[test]
fn play_goes_on_after_an_automatic_draw() {
    let mut moves = ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(4);
    assert_eq!(json_of(&moves)["status"], "fivefold");
    moves.push("e4");
    assert_eq!(json_of(&moves)["status"], "ongoing");
}

#[test]
fn a_latin_k_follows_the_option_the_other_moves_or_the_piece_list() {
    let fen = "3qk3/8/8/8/8/8/8/1N2K3 w - - 0 1";
    let first_rank =
        |args: &[&str]| json_of(args)["fen"].as_str().unwrap().split(['/', ' ']).nth(7).map(str::to_owned);
    assert_eq!(first_rank(&["--fen", fen, "--lang", "ru", "Kd2"]).unwrap(), "4K3");
    assert_eq!(first_rank(&["--fen", fen, "Kd2", "Фd7"]).unwrap(), "4K3");
    assert_eq!(first_rank(&["--pieces", "белые: Крe1, Кb1. чёрные: Крe8.", "Kd2"]).unwrap(), "4K3");
    assert_eq!(first_rank(&["--pieces", "White: Ke1, Nb1. Black: Ke8.", "Kd2"]).unwrap(), "1N6");
}

#[test]
fn an_illegal_move_has_its_reason_and_square() {
    for (mv, reason, square) in [("c1g5", "blocked", json!("d2")), ("b1b3", "wrong-pattern", Value::Null)] {
        let output = run(&["position", "--json", mv]).refusal(&format!("move 1, {mv}: illegal move"));
        let expected = json!({"illegal": {"move": mv, "reason": reason, "square": square}});
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), expected);
    }
}

#[test]
fn bad_input_is_named() {
    assert_eq!(run(&["position", "e4", "zz"]).refusal("move 2, zz: not a move"), "");
    assert_eq!(run(&["position", "--pieces", "White: Ke1"]).refusal("Black has no king"), "");
}
