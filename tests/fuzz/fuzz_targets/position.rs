//! FEN, EPD and piece lists.

#![no_main]

use chess_core::{Epd, Language, Position, Setup, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = [
        Position::from_fen(text).ok(),
        Position::from_fen_in(text, Variant::Chess960).ok(),
        Position::from_piece_list(text).ok(),
    ];
    read.iter().flatten().for_each(check_position);
    if let Ok(epd) = text.parse::<Epd>() {
        let again: Epd = epd.to_string().parse().unwrap();
        assert!(
            again.operations().eq(epd.operations()) && again.position().pieces().eq(epd.position().pieces())
        );
    }
});

fn check_position(position: &Position) {
    assert_eq!(Position::from_fen_in(&position.fen(), position.variant()), Ok(*position));
    let listed = Position::from_piece_list(&position.piece_list(Language::Russian)).unwrap();
    assert!(listed.pieces().eq(position.pieces()));
    assert_eq!(position.perft(1), position.legal_moves().len() as u64);
    for mv in position.legal_moves() {
        let next = position.play(mv).unwrap();
        assert_eq!(Setup::from(&next).to_position(), Ok(next));
    }
}
