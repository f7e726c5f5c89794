//! A fixed search whose node count changes whenever the engine's behaviour does.

use std::time::Duration;

use chess_ai::{Engine, Limits, Stop};
use chess_core::{Game, Position};

use crate::output::send;

pub const DEFAULT_DEPTH: u32 = 14;

const POSITIONS: [&str; 10] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/pp1bppbp/2np1np1/8/3NP3/2N1BP2/PPPQ2PP/2KR1B1R w - - 3 10",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2NN4/PP1BBPPP/R2Q1RK1 b - - 1 11",
    "2rq1rk1/pb2bppp/1p2pn2/8/3P4/1BN1QN2/PP3PPP/3R1RK1 w - - 2 16",
    "3r2k1/pp3pp1/2n4p/8/2B1P3/5P2/PP4PP/2R3K1 w - - 0 24",
    "8/5pk1/R5p1/7p/P6P/r5P1/5PK1/8 w - - 0 41",
    "8/8/1p2k1p1/p1p2p1p/P1P2P1P/1P2K1P1/8/8 w - - 0 45",
    "6k1/5p2/4q1p1/7p/2p4P/2Q3P1/5PK1/8 b - - 0 50",
];

pub fn run(depth: u32) {
    let mut engine = Engine::new();
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for fen in POSITIONS {
        let position = Position::from_fen(fen).expect("the bench's positions are valid");
        engine.new_game();
        let report =
            engine.search(&Game::from_position(position), &Limits::new().depth(depth), &Stop::new(), |_| {});
        send(&format!("{fen}: {} after {} nodes", report.score(), report.nodes()));
        nodes += report.nodes();
        time += report.elapsed();
    }
    send(&format!("{nodes} nodes {:.0} nps", nodes as f64 / time.as_secs_f64()));
}
