//! Moves and positions as text.

use chess_core::{Epd, Language, MoveError, MoveReader, Notation, Position, Variant};

use crate::support::{LANGUAGES, notations, random_positions, table};

#[test]
fn fen_matches_the_table() {
    for row in table("fen.tsv") {
        let (name, read) = (&row["name"], Position::from_fen(&row["input"]));
        match row["expected"].strip_prefix("error: ") {
            Some(cause) => {
                let message = read.unwrap_err().to_string();
                assert!(message.contains(cause), "{name}: {message}");
            }
            None => assert_eq!(read.unwrap().fen(), row["expected"], "{name}"),
        }
    }
}

#[test]
fn cyrillic_moves_match_the_table() {
    for row in table("cyrillic.tsv") {
        let position = row.position();
        let mv =
            position.parse_move(&row["input"]).unwrap_or_else(|error| panic!("{}: {error}", &row["name"]));
        assert_eq!(position.uci(mv), row["move"]);
        assert_eq!(position.write_move(mv, Notation::long(Language::Russian)), row["written_ru"]);
        assert_eq!(position.write_move(mv, Notation::long(Language::Ukrainian)), row["written_uk"]);
    }
}

#[test]
fn fen_and_epd_round_trip() {
    for position in random_positions(10, 100) {
        assert_eq!(Position::from_fen_in(&position.fen(), position.variant()), Ok(position));
        if position.variant() == Variant::Standard {
            let epd: Epd = format!("{position} id \"a; b\"; bm e4 d4;").parse().unwrap();
            assert_eq!(epd.position(), &position);
            let again: Epd = epd.to_string().parse().unwrap();
            assert!(again.operations().eq(epd.operations()));
            assert_eq!(again.position().hash_key(), position.hash_key());
        }
    }
}

#[test]
fn every_move_round_trips_in_every_notation() {
    for position in random_positions(11, 25) {
        for mv in position.legal_moves() {
            assert_eq!(position.parse_move(&position.uci(mv)), Ok(mv), "{position:?}");
            for (notation, language) in notations() {
                let text = position.write_move(mv, notation);
                assert_eq!(position.parse_move(&text), Ok(mv), "{text} in {position:?}");
                assert_eq!(
                    MoveReader::new(language).read(&position, &text),
                    Ok(mv),
                    "{text} in {position:?}"
                );
            }
        }
    }
}

#[test]
fn piece_lists_round_trip_in_every_language() {
    for position in random_positions(12, 10) {
        for language in LANGUAGES {
            let read = Position::from_piece_list(&position.piece_list(language)).unwrap();
            assert!(read.pieces().eq(position.pieces()) && read.turn() == position.turn(), "{position:?}");
        }
    }
}

#[test]
fn piece_lists_read_with_letters_from_both_alphabets() {
    for text in [
        "белые: Крe1, Фc5, Лa1, Сd2, Кb1; пп. d4, e4.\nчёрные: Крe8, Кf4; п. b2.",
        "Белые: Kре1, Фс5, Ла1, Cd2, Kв1; пп. d4, е4. Черные: Kpe8, Kf4; пп. в2.",
        "білі: Кр e1, Ф c5, Т a1, С d2, К b1, пп. d4, e4 (7) чорні: Кре8, Кf4, b2 (3)",
        "White: Ke1, Qc5, Ra1, Bd2, Nb1; pawns d4, e4. Black: Ke8, Nf4; pawn b2.",
    ] {
        let fen = Position::from_piece_list(text).unwrap().fen();
        assert_eq!(fen, "4k3/8/8/2Q5/3PPn2/8/1p1B4/RN2K3 w Q - 0 1", "{text}");
    }
}

#[test]
fn a_bad_piece_list_names_its_fault() {
    for (text, cause) in [
        ("Ke1, Qc5", "must begin with White"),
        ("White: Ke1, Xc5. Black: Ke8", "Xc5"),
        ("White: Ke1, Qe1. Black: Ke8", "two pieces are put on e1"),
        ("белые: Крe1, Фc5", "Black has no king"),
    ] {
        let message = Position::from_piece_list(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn san_gives_as_much_of_the_origin_as_is_needed() {
    let position = Position::from_fen("1k6/8/8/8/4Q2Q/8/8/K6Q w - -").unwrap();
    for (uci, san) in [("h4e1", "Qh4e1"), ("e4e1", "Qee1"), ("h1e1", "Q1e1"), ("e4e8", "Qe8+")] {
        assert_eq!(position.san(position.parse_move(uci).unwrap()), san);
    }
    assert!(matches!(position.parse_move("Qe1"), Err(MoveError::Ambiguous(origins)) if origins.len() == 3));
}

#[test]
fn a_latin_k_follows_the_language_and_is_never_guessed() {
    let position = Position::from_fen("4k3/8/8/8/8/8/8/1N2K3 w - -").unwrap();
    let read = |context: &[&str]| {
        MoveReader::detect(context.iter().copied()).read(&position, "Kd2").map(|mv| position.uci(mv))
    };
    assert_eq!(read(&["Nf3"]).unwrap(), "e1d2");
    assert_eq!(read(&["Фd4"]).unwrap(), "b1d2");
    assert_eq!(read(&["Nf3", "Фd4"]), Err(MoveError::KingOrKnight));
}

#[test]
fn a_bad_counter_operation_is_refused_even_beside_a_good_counter() {
    let message = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 hmvc x;".parse::<Epd>().unwrap_err().to_string();
    assert!(message.contains("move counter"), "{message}");
}

#[test]
fn a_bare_square_repeats_the_last_letter_only_if_the_pawns_come_later() {
    let fen = |list| Position::from_piece_list(list).unwrap().fen();
    assert_eq!(
        fen("White: Ke1, Ra2, h2; pawns d4, e4. Black: Ke8, a7"),
        "4k3/p7/8/8/3PP3/8/R6R/4K3 w - - 0 1"
    );
    assert_eq!(fen("White: Ke1, Ra2, h2. Black: Ke8; pawn a7"), "4k3/p7/8/8/8/8/R6P/4K3 w - - 0 1");
}

#[test]
fn a_pawn_does_not_promote_to_a_small_k() {
    let position = Position::from_fen("4k3/P7/8/8/8/8/8/4K3 w").unwrap();
    assert!(position.parse_move("a7a8k").is_err());
    assert_eq!(position.uci(position.parse_move("a8к").unwrap()), "a7a8n");
}
