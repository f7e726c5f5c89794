use crate::run;

#[test]
fn the_count_stands_alone() {
    assert_eq!(run(&["perft", "4"]).success(), "197281\n");
    assert_eq!(run(&["perft", "0", "--divide"]).success(), "1\n");
}

#[test]
fn divide_lists_each_move_and_ends_with_the_count() {
    let output = run(&["perft", "3", "--divide"]).success();
    assert!(output.starts_with("a2a3: 380\n") && output.ends_with("\n8902\n"), "{output}");
    assert_eq!(output.lines().count(), 21);
}

#[test]
fn chess960_gives_the_rights_to_the_outermost_rooks() {
    let fen = "4k3/8/8/8/8/8/8/5K1R w K - 0 1";
    assert_eq!(run(&["perft", "1", "--fen", fen]).success(), "13\n");
    assert_eq!(run(&["perft", "1", "--fen", fen, "--chess960"]).success(), "14\n");
}

#[test]
fn a_bad_fen_is_named() {
    assert_eq!(run(&["perft", "1", "--fen", "8/8 w"]).refusal("2 ranks instead of 8"), "");
}
