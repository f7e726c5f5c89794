//! Typed moves: one on each line, played from positions that have every kind of move.

#![no_main]

use std::sync::LazyLock;

use chess_core::{Language, MoveReader, Notation, Position};

static STARTS: LazyLock<[Position; 3]> = LazyLock::new(|| {
    [
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
        "1n2k2r/P1P5/8/3pP3/8/1N6/1p4p1/RN2K2R w KQk d6",
        "rk4r1/1p4p1/8/8/8/8/1P4P1/1R4KR w HBga -",
    ]
    .map(|fen| fen.parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let reader = MoveReader::detect(text.lines());
    for mut position in *STARTS {
        for line in text.lines() {
            let Ok(mv) = reader.read(&position, line).or_else(|_| position.parse_move(line)) else {
                continue;
            };
            assert!(position.legal_moves().contains(&mv));
            for notation in
                [Notation::SAN, Notation::short(Language::Russian), Notation::long(Language::Ukrainian)]
            {
                assert_eq!(position.parse_move(&position.write_move(mv, notation)), Ok(mv));
            }
            position = position.play(mv).unwrap();
        }
    }
});
