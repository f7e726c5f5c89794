//! Each kind of reason from given lines, and what must not be claimed.

use chess_coach::review::Claim;
use chess_text::{Locale, Strings};

use crate::{english, given, given_twice, kind};

/// A position, the line played, the better line, the kind, and how the text begins.
const REASONS: &str = "\
r5k1/8/8/8/8/8/5PPP/3R2K1 w | Rd7 Ra1+ Rd1 Rxd1# | h3 Kf7 | back-rank | Now Black can move the rook to a1 and give checkmate in 2 moves. The king on g1 cannot leave the back rank
4k3/p7/4p3/8/8/2N5/P7/4K3 w | Nd5 exd5 Kd2 | Kd2 Kd7 | hanging-piece | The knight on d5 has no guard, and the pawn on e6 can take it.
4k3/p7/2b5/8/8/8/P5P1/4KR2 w | Rf3 Bxf3 gxf3 Kd7 | Kf2 Kd7 | hanging-piece | The rook on f3 is worth more than the bishop on c6, which can take it.
4k3/p7/4p3/3p4/8/2N5/P7/4K3 w | Nxd5 exd5 Kd2 | Kd2 Kd7 | bad-trade | This takes a pawn, but then the pawn on e6 takes the knight on d5. Black wins a knight for a pawn.
3rk3/p7/8/8/3N4/2P5/P7/6K1 w | c4 Rxd4 Kf2 Kd7 | Kf2 Kd7 | left-unguarded | The pawn on c4 no longer guards the knight on d4, so the rook on d8 can take it.
4k3/p7/5b2/8/8/2N5/P7/R5K1 w | Nb5 Bxa1 Kf2 Kd7 | Rc1 Kd7 | hanging-piece | This move opens a line, and now the bishop on f6 can take the rook on a1.
4k3/p7/8/8/3n4/8/P6P/R3K3 w | h3 Nc2+ Kd2 Nxa1 h4 | Kd2 Kd7 | fork | Now Black can move the knight to c2. That is a fork: the knight on c2 attacks both the king on e1 and the rook on a1. Black wins a rook.
r3k3/p6p/8/3N4/8/8/P7/4K3 w | a3 Kd7 | Nc7+ Kd7 Nxa8 h6 | missed-fork | There was a chance to move the knight to c7. That is a fork
r5k1/7p/8/8/4N3/8/7P/4K3 w | h3 Re8 h4 Rxe4+ Kf2 h6 | Kf2 Kf7 | pin | Now Black can move the rook to e8. There is a pin: the rook on e8 holds the knight on e4 in place, because the king on e1 stands behind it. Black wins a knight.
r5k1/7p/8/8/8/8/7P/4K2R w | h3 Ra1+ Kf2 Rxh1 h4 | Kf2 Kf7 | skewer | Now Black can move the rook to a1. That is a skewer: the rook on a1 attacks the king on e1, and the rook on h1 stands behind it.
3r2k1/7p/8/3n4/8/8/7P/3Q2K1 w | Kg2 Nf4+ Kf3 Rxd1 Kxf4 h6 | h3 Kf7 | discovered-attack | Now Black can move the knight to f4. That is a discovered attack: the line opens, and the rook on d8 attacks the queen on d1. Black wins a queen for a knight.
3r2k1/p7/8/8/3B2b1/5N2/P5P1/6K1 w | a3 Bxf3 gxf3 Rxd4 Kf2 Kf7 | Be3 Kf7 | defender-removed | Now Black can take the knight on f3 with the bishop. The knight on f3 guards the bishop on d4, and that move gets rid of it. Black wins a
2r1r1k1/p7/8/8/2N1B3/3P4/P7/6K1 w | a3 Rxc4 dxc4 Rxe4 Kf2 Rxc4 Ke3 Kf7 | Bd5+ Kg7 | overloaded-defender | Now Black can take the knight on c4 with the rook. The pawn on d3 has two jobs: if it takes on c4, it stops guarding the bishop on e4.
6k1/8/8/8/8/p7/7P/2K5 w | h3 a2 h4 a1=Q+ Kc2 Kf7 | Kb1 Kf7 | passed-pawn | Now Black can move the pawn to a2. Then a pawn gets through to a1 and promotes.
8/8/4k3/8/8/3K4/4P3/8 w | e4 Ke5 Ke3 Ke6 | Ke4 Kd6 Kf5 Ke7 | opposition | There was a chance to move the king to e4. Then the kings stand face to face
rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 | Ke2 Nf6 d3 Bc5 | Nf3 Nc6 Bc4 Bc5 | uncastled-king | The king on e2 can never castle now.
rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 | a3 Nc6 d3 Bc5 | Nf3 Nc6 Bc4 Bc5 | development | The pawn on a3 brings no piece into play, while the knight on g1 is still at home.
rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 | Bd3 Nc6 Ne2 Bc5 | Nf3 Nc6 Bc4 Bc5 | centre | The bishop on d3 blocks the pawn on d2";

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|row| row.split(" | ").collect())
}

#[test]
fn each_reason_names_its_pieces_in_every_language() {
    let mut wrong = Vec::new();
    for row in rows(REASONS) {
        let flaw = given(row[0], row[1], row[2]);
        let text = english(&flaw.explain(None));
        if kind(&flaw) != row[3] || !text.starts_with(row[4]) {
            wrong.push(format!("{}: {} {text}", row[1], kind(&flaw)));
        }
        for code in ["uk", "ru"] {
            let text = Strings::new(Locale::from_code(code).unwrap()).get(&flaw.explain(None));
            let is_a_square = |word: &str| word.chars().filter(char::is_ascii_alphabetic).count() <= 1;
            assert!(text.split(' ').all(is_a_square), "{text}");
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_gain_that_does_not_last_or_makes_no_difference_is_not_claimed() {
    const NO_GAIN: &str = "\
an even trade | 4k3/p7/5n2/8/4P3/2N5/P7/4K3 w | Nd5 Nxd5 exd5 Kd7 | Kd2 Kd7
a fork whose piece is taken | 4k3/p7/8/8/3n4/3B4/P6P/R3K3 w | h3 Nc2+ Bxc2 Kd7 | Kd2 Kd7
a piece won back at once | 4k2r/p7/4p3/8/8/2N5/PB6/4K3 w | Nd5 exd5 Bxh8 Kd7 | Kd2 Kd7
a recapture that is put off | 4k3/p7/5n2/8/4P3/2N5/P7/4K3 w | Nd5 Nxd5 a3 a6 a4 a5 Kd2 Kd7 | Kd2 Kd7
a pawn won back late | 4k3/p6p/4p3/8/3P4/8/P7/4K2R w | d5 exd5 Kd2 Kd7 Kd3 Kd6 a3 a6 Rxh7 a5 | Kd2 Kd7
a pawn that falls at the end of a quiet line | r3k3/7p/8/8/8/8/P6P/4K3 w | h3 Kf7 Kf2 Kf6 Kf3 h6 Kf4 Rxa2 Kf3 Kf5 | Kd2 Kd7
a piece that is lost either way | 4k3/p7/8/8/1b6/2N5/P6P/4K3 w | h3 Bxc3+ Ke2 Kd7 | a3 Bxc3+ Ke2 Kd7";
    for row in rows(NO_GAIN) {
        let flaw = given(row[1], row[2], row[3]);
        let text = english(&flaw.explain(None));
        assert_eq!(flaw.reason.and_then(|reason| reason.claim), None, "{}: {text}", row[0]);
    }
}

#[test]
fn a_claim_needs_the_second_search_to_agree() {
    let claim = |second| {
        let lines = ["h3 Re8 h4 Rxe4+ Kf2 h6", second];
        let flaw = given_twice("r5k1/7p/8/8/4N3/8/3P3P/4K3 w", lines, [("Kf2 Kf7", 100); 2]).unwrap();
        flaw.reason.and_then(|reason| reason.claim)
    };
    assert_eq!(claim("h3 Re8 Kf2 Rxe4 Kf3 Re8"), Some(Claim::Material { since: 0 }));
    assert_eq!(claim("h3 Re8 d3 h6 Kf2 Kf7"), None);
}

#[test]
fn a_move_with_no_reason_still_has_a_refutation_to_step_through() {
    let flaw = given("1r2k3/p6p/8/8/8/8/P6P/2R1K3 w", "h3 h6 h4 h5", "a3 h6");
    assert_eq!(
        (kind(&flaw), english(&flaw.explain(None)).as_str()),
        ("none", "It was better to move the pawn to a3.")
    );
    assert_eq!(flaw.evidence().line, flaw.played.line);
}

/// Each was found by reading explanations against the board. The last column must not be said.
const MISLEADING: &str = "\
a threat that the move did not make | 2kr2r1/p6p/1pp2p1p/4b3/5q2/2P3P1/PP1NQP1P/R3R1K1 w - - 2 19 | Qa6+ Kb8 Nc4 h5 Nxe5 fxe5 Qe2 h4 | Nf3 Kb7 | chases
a trade called a rescue | r1q1r1k1/p1pp1pbp/bpn1p1p1/2P5/R7/4P3/2QP1PPP/1NB1KBNR b K - 0 13 | bxc5 Bxa6 Qb8 Ba3 | Bxf1 Kxf1 a5 Qc4 | saves
a merit that the move played has too | 4r2k/p1p2p1p/4q1p1/8/3P4/Q7/4N1PP/4K2R w - - 1 32 | Qb2 Qe4 Rf1 Qxg2 Kd1 Qxh2 | Qd3 Rb8 | stops the checkmate
an attack by a piece that only blocks a check | r2R2k1/ppp2ppp/8/1n6/8/P3rP2/2P3PP/3R2K1 b - - 1 23 | Rxd8 Rxd8+ Re8 Rxe8# | Re8 R8d7 | attacks
a capture told as a double attack | 4kb1r/1p3ppp/2b1p3/3pP3/1prP2P1/2N1PN1P/PP6/R4RK1 w k - 0 17 | Nd2 bxc3 Nxc4 dxc4 bxc3 Be7 | Nd1 Bb5 | both under attack
a quiet fault where the reply is a blow | 5b2/6kp/6p1/p2B1pP1/1p1NP1nP/1P1P4/P1K5/8 w - f6 0 43 | Ne2 Ne3+ Kd2 Nxd5 exd5 Kf7 | Kd2 fxe4 dxe4 Be7 | must join in
a check told as a good post | 2b2rk1/5Bpp/2p5/1p6/8/1p1N4/3n1PPP/R3R1K1 b - - 0 25 | Rxf7 Re8+ Rf8 Rxf8+ Kxf8 | Kxf7 Red1 | deep inside
a retreat from an attack | 1rq2rk1/p1p1R1p1/2p1p2p/4P2P/6P1/P1N1Qn1R/1PP5/2K5 b - - 6 25 | Ng5 Rh1 | a6 Kb1 | fewer squares
a sacrifice told as a trade | r2q2k1/pp3ppp/3p1n1B/8/1nB1r3/8/PPP1QP1P/R3K1R1 w Q - 0 18 | Bxf7+ Kxf7 Rxg7+ Ke6 | Bxg7 Rxe2+ Bxe2 Nxc2+ Kd1 Ne8 | gets into play
a mate that the move played stops too | 8/r7/p1R5/b2pkpB1/8/2PK4/PP2r3/5R2 b | Re4 Bf6# | d4 cxd4+ Kd5 | checkmate on f4
lines to open in an ending | 8/3bk3/2p2p2/2K1n1pp/1B1N4/3P2P1/2P5/8 w | Ne2 h4 gxh4 gxh4 | Kb6+ Kf7 | open lines
a trade of queens told as an attack | r2q2k1/pp2b1p1/2pp1r1p/3P1b2/2P5/1Q3N1P/PP3PP1/R3KB1R b KQ - 1 14 | Qd7 Bd3 Raf8 | Qa5+ Qc3 Qxc3+ bxc3 Re8 | under attack
a pin by a piece that is traded off | rnb2r2/pp1k4/2p5/5nQ1/4q3/3p1P1P/PPP1N1PB/RN2KB1R b KQ - 0 17 | Qe5 Bxe5 Ne7 | Qe3 Qxe3 Nxe3 Na3 dxe2 Kxe2 Nxf1 Rhxf1 | pin
a fork told the long way round | r2q1rk1/1bp2ppp/pp6/2bP2N1/P1P1P3/8/1P4PP/R1BQ1R1K b | f6 Ne6 Qe7 Bf4 Rac8 Nxf8 Rxf8 Qd3 h6 | h6 Nf3 | bishop to f4
a king that did step inwards | 2b5/p5pk/5r2/2pBp1R1/2P1P3/P4P2/8/6K1 w | Kg2 Rg6 Rxg6 Kxg6 | Kf2 Kh6 | stays away
a rook that goes nearly as deep | 6k1/7p/3P1rp1/pKB5/2r5/7P/P7/R7 b | Rc3 Rd1 | Rc2 d7 | deep inside
a double attack that threatens only a pawn | 2kr1b1r/pp1n2pp/2p2n2/2qpPpB1/Q7/2N2N2/PPP2PPP/R3R1K1 b | h6 Be3 Qb4 | Ne4 Nxe4 fxe4 | both under attack
a retreat that answers a check | 2n3k1/bRB1rp2/6pp/P2pPp2/3P4/2Q2N1P/5PP1/3q1K2 w - - 3 34 | Qe1 Qc2 | Ne1 Qa4 | fewer squares
a passed pawn where a piece could be won | 2b2k2/6pp/2p5/1p6/8/1p1N4/3n1PPP/R5K1 w - - 0 28 | Rd1 Nc4 Rb1 b2 h3 Ke7 | Ra8 Ke7 Rxc8 Kd6 h3 g6 | can run
a threat beside the point | 3r2k1/pp1rqppp/2pb2n1/5R2/8/4B2Q/PPP1N1PP/R5K1 w - - 3 22 | Nf4 Bxf4 Bxf4 Rd1+ Rxd1 Rxd1+ Kf2 Qe1+ Kf3 Nh4+ Kg4 Nxf5 | Re1 Bb8 | attacks the bishop";

#[test]
fn what_is_true_but_misleading_is_not_said() {
    let mut wrong = Vec::new();
    for row in rows(MISLEADING) {
        let text = english(&given(row[1], row[2], row[3]).explain(None));
        if text.contains(row[4]) {
            wrong.push(format!("{}: {text}", row[0]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
