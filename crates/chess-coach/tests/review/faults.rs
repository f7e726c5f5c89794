//! Positions in which the coach once said nothing, or something false. The engine finds the lines.

use chess_ai::Stop;
use chess_coach::review::{self, Grade, Review};
use chess_core::{Color, Record};

use crate::{RANDOM_MOVER, checked, english, given, kind};

#[test]
fn a_random_mover_is_not_flattered_and_each_lost_piece_is_named() {
    let review =
        Review::run(&Record::parse(RANDOM_MOVER).unwrap(), review::NODES, &Stop::new(), &|_| {}).unwrap();
    assert!(Color::ALL.iter().all(|&side| review.accuracy(side).unwrap() < 90.0));
    for (number, piece) in
        [(9, "bishop on a6"), (23, "queen on d8"), (38, "queen on c8"), (45, "bishop on d6")]
    {
        let flaw = review.flaw_at(2 * number - 2).unwrap_or_else(|| panic!("move {number} is not marked"));
        assert_eq!((flaw.grade, kind(flaw)), (Grade::Blunder, "hanging-piece"), "move {number}");
        assert!(english(&flaw.explain(None)).starts_with(&format!("The {piece} has no guard")));
    }
}

#[test]
fn a_mate_in_one_is_a_blunder_however_lopsided_the_game() {
    let missed = checked("6k1/5ppp/8/8/8/8/5PPP/1Q1R2K1 w", "h3").unwrap();
    assert_eq!((missed.grade, kind(&missed)), (Grade::Blunder, "missed-mate"));
    assert!(english(&missed.explain(None)).starts_with("There was checkmate in one move"));
    let allowed = checked("6k1/5ppp/8/8/8/8/q4PPP/6K1 w", "Kh1").unwrap();
    assert_eq!((allowed.grade, kind(&allowed)), (Grade::Blunder, "back-rank"));
    assert!(english(&allowed.explain(None)).contains("and that is checkmate"));
}

#[test]
fn the_coach_warns_of_stalemate() {
    let flaw = checked("k7/8/1K6/8/8/8/8/2Q5 w", "Qc7").unwrap();
    assert_eq!((flaw.grade, kind(&flaw)), (Grade::Blunder, "stalemate"));
    assert!(english(&flaw.explain(None)).ends_with("move the queen to c8. That is checkmate."));
}

#[test]
fn a_piece_that_can_be_taken_back_is_not_said_to_be_lost() {
    let flaw = checked("r1bqk2r/pppp1ppp/2n5/4p1n1/2B5/NPP2N2/P1QP1PPP/R3K2R b KQkq - 3 8", "e4").unwrap();
    let text = english(&flaw.explain(None));
    assert!(!text.contains("wins a knight") && !text.contains("knight on g5 has"), "{text}");
}

#[test]
fn a_piece_that_can_just_be_taken_is_not_a_pin() {
    let flaw = checked("rn1qkbnr/pp4pp/4b3/2pp4/3P4/5N2/PPP1QPPP/RNB1KB1R b KQkq - 1 6", "a6").unwrap();
    let text = english(&flaw.explain(Some(Color::Black)));
    assert!(
        text.starts_with("The queen on e2 was already attacking your bishop on e6, and now it can take it.")
    );
}

/// The engine now finds the two moves too close to mark, so the lines are given.
#[test]
fn a_discovered_check_is_called_one_with_what_it_wins() {
    let fen = "r1b4r/ppppk1p1/8/5P2/2B2Bn1/2N5/PPn2PPP/R4RK1 w - - 0 17";
    let flaw = given(fen, "Rac1 Nb4 h3 Nf6 a3 Nc6", "Nd5+ Kf7 Nxc7+ Kf6 Nxa8 Nxa1 Rxa1 d5 Bb3 Bxf5");
    let text = english(&flaw.explain(None));
    assert!(
        text.contains("a discovered check: the line opens, and the bishop on c4 gives check. It wins"),
        "{text}"
    );
}

#[test]
fn the_commonest_mistakes_of_beginners_have_their_reasons() {
    for (fen, mv, expected, words) in [
        (
            "r1b1k2r/pp3ppp/2p2q2/2b5/7N/P1pP2P1/2P1PPBP/R2QK2R w KQkq - 2 13",
            "f3",
            "trapped-piece",
            "knight on h4 is trapped",
        ),
        (
            "rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3",
            "Qf3",
            "early-queen",
            "queen on f3 is out too early",
        ),
        (
            "r1b1k1nr/ppppqppp/2n5/8/2B1P3/2P2N2/P4PPP/R1BQK2R w KQkq - 1 8",
            "Qb3",
            "double-attack",
            "queen on b3 and the bishop on c4",
        ),
        (
            "2kr3r/1p3p1p/p2b1p2/8/PqP5/1P1P1b2/5PPP/RN1Q1RK1 w - - 0 16",
            "gxf3",
            "open-king",
            "sheltering the king on g1",
        ),
        (
            "r3k2r/ppp4p/4pqpQ/2bnp3/2Bn4/2P5/PP3PPP/RNB1R1K1 w kq - 0 14",
            "Bxd5",
            "missed-capture",
            "take the knight on d4 with the pawn",
        ),
        (
            "r1b1kb1r/ppppq1p1/5p2/8/1nB1PBnp/2N2N2/PPP2PPP/R2Q1RK1 w kq - 0 11",
            "Nxh4",
            "bad-trade",
            "wins a knight for a pawn",
        ),
        (
            "2k4r/ppp3pp/4q3/3nb1B1/6n1/P7/1PP1QPPP/RN2K2R w KQ - 2 15",
            "f3",
            "pin",
            "rook on e8 aims at the queen on e2",
        ),
        (
            "r5k1/ppp3p1/2npp2p/1Nn1p3/4P1r1/3P2Rq/PPP2P2/R2Q2K1 b - - 1 19",
            "Rf8",
            "ignored-threat",
            "attacking the rook on g4",
        ),
    ] {
        let record = Record::parse(format!("[FEN \"{fen}\"]\n{mv} *")).unwrap();
        let review = Review::run(&record, review::NODES, &Stop::new(), &|_| {}).unwrap();
        let flaw = review.flaw_at(0).unwrap_or_else(|| panic!("{mv} is not marked"));
        let text = english(&flaw.explain(None));
        assert!(kind(flaw) == expected && text.contains(words), "{mv}: {} {text}", kind(flaw));
    }
}

/// The engine finds both games lost whatever is played, and so the lines are given.
#[test]
fn a_trade_while_behind_and_a_passed_pawn_let_go_have_their_reasons() {
    for (fen, played, better, expected, words) in [
        (
            "2kr4/ppp4p/8/6p1/7n/P1N2P2/2P2K1P/3R3R b - - 7 25",
            "Rxd1 Rxd1 h6 f4",
            "Rf8 Rd3 b6 Rf1",
            "trade-while-behind",
            "while Black is behind",
        ),
        (
            "r5k1/5ppp/2p1b2q/4P3/p4P1N/2pP2P1/2PbQ1BP/3K3R w - - 0 26",
            "Bxc6 a3 Bg2 a2 Qf3 a1=Q+ Ke2",
            "Qf2 a3 Ke2 g5 Nf3 a2 f5",
            "passed-pawn",
            "a3",
        ),
    ] {
        let flaw = crate::given_twice(fen, [played; 2], [(better, 100); 2]).unwrap();
        let text = english(&flaw.explain(None));
        assert!(kind(&flaw) == expected && text.contains(words), "{played}: {} {text}", kind(&flaw));
    }
}

#[test]
fn a_pawn_is_not_given_as_the_point_of_a_much_larger_chance() {
    let record = Record::parse(
        "1. Nh3 e5 2. f3 d5 3. Nf2 Bc5 4. g3 Nf6 5. Na3 e4 6. fxe4 Nxe4 7. Nxe4 dxe4 8. d3 Qf6 9. Bg2 Bb4+ \
         10. c3 Bc5 11. b4 Qf2+ 12. Kd2 Qxg2 13. bxc5 Nd7 14. dxe4 Qxe4 15. c4 Nxc5 16. Nb5 O-O \
         17. Nxc7 Qxc4 18. Nxa8 Ne4+ 19. Ke3 Bg4 20. Qb3 Qe6 21. Qxe6 fxe6 22. Kxe4 Rxa8 23. Bf4 Re8 \
         24. e3 e5 25. Bxe5",
    );
    let review = Review::run(&record.unwrap(), review::NODES, &Stop::new(), &|_| {}).unwrap();
    for (ply, words) in [(17, "pawn on g3 are both"), (39, "is not guarded well enough")] {
        let text = english(&review.flaw_at(ply).unwrap().explain(None));
        assert!(!text.contains(words), "{text}");
    }
}
