//! PGN and score sheets as people bring them: the right game, or a refusal, and never less.

use chess_core::{MoveError, ReadErrorKind, Reader, Record, Variant};

use crate::support::assert_reads;

const GAME: &str = "1. e4 e5 2. Nf3 Nc6 *";
const OTHER: &str = "1. d4 d5 *";

#[test]
fn every_spelling_of_a_move_reads_alike() {
    for (spellings, standard) in [
        ("a8=Q|a8Q|a8(Q)|a8/Q|a8 Q|a8 = Q|a8=q|a7a8q|a7-a8=Q|a8-Q|a8:Q|a8=♕|a8Ф|a8ф", "a8=Q"),
        ("ab=N|axb8N|a:b8К|a7:b8K", "axb8=N"),
        ("exd6ep|exd6 ep|exd6 EP|exd6 (e.p.)|e:d6 e. p.|e5xd6|ed|ed6|е:d6 на проходе", "exd6"),
        ("0-0|o-o|OO|00|O - O|О-О|O—O|Kg1|Ke1-g1|e1g1|e1h1", "O-O"),
        ("0 – 0 – 0|OOO|000|O-O-O+|e1c1", "O-O-O"),
        ("--|Z0|0000|null|(null)|@@@@|pass|<>", "--"),
        ("Rh7+|Rh7 +|Rh7†|Rh1 - h7|Rh1h7|R1h7|♖ h7|♜h7|Лh7|Тh1–h7", "Rh7"),
        ("Rh7!?|Rh7 !?|Rh7⁉|Rh7(!?)|Rh7$5|Rh7+!?|Rh7!?+", "Rh7 $5"),
        ("Rh7+-|Rh7+–|Rh7 (+-)", "Rh7 $18"),
        ("Rh7 [#]|Rh7 (D)", "Rh7 $220"),
    ] {
        for spelling in spellings.split('|') {
            let pgn = format!("[FEN \"1n2k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6 0 1\"]\n1. {spelling} Ke8-d8 *");
            assert_reads(pgn, &[&format!("1. {standard} Kd8 *")]);
        }
    }
}

#[test]
fn every_spelling_of_a_result_reads_alike() {
    for (spellings, standard) in [
        ("1–0|1 - 0|1:0|1-O|(1-0)|1-0.|1-0 (time)|Black resigns|Белые выиграли|чорні здалися", "1-0"),
        ("0—1|0 : 1|-:+", "0-1"),
        ("½-½|½ – ½|1/2|1/2:1/2|0.5-0.5|.5-.5|(1/2 - 1/2)|Draw agreed|ничья", "1/2-1/2"),
    ] {
        for spelling in spellings.split('|') {
            assert_reads(format!("1. e4 e5 {spelling}"), &[&format!("1. e4 e5 {standard}")]);
        }
    }
}

#[test]
fn every_spelling_of_chess960_is_known() {
    for name in ["Chess960", "chess 960", "fischerandom", "Fischer Random Chess", "FRC", "Шахматы Фишера"]
    {
        let pgn = format!("[Variant \"{name}\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"]\n1. O-O *");
        assert_eq!(Record::parse(pgn).unwrap().start().variant(), Variant::Chess960, "{name}");
    }
}

#[test]
fn typed_layouts_read_alike() {
    for text in [
        "e4 e5 Nf3 Nc6",
        "e4\ne5\nNf3\nNc6",
        "e2e4 e7e5 g1f3 b8c6",
        "1) e4 e5 2) Nf3 Nc6",
        "1: e4 e5 2: Nf3 Nc6",
        "01.\te4\te5\n02.\tNf3\tNc6",
        "1. e4, e5; 2. Nf3, Nc6.",
        "1. e4 1. e5 2. Nf3 2. Nc6",
        "[Event \"A\"]\n1. e4 e5 1. Nf3 Nc6",
        "1.\u{a0}e4 1… e5 2. N\u{feff}f3 2. … Nc6\u{1a}",
        "1. e2 – e4 e7 – e5 2. Kg1 – f3 Kв8 – с6 ...",
        "Партия\n1. e4 e5 2. Kf3 Kc6",
        "White: Kasparov\nBlack: Karpov\nMoscow, 1985\n1. e4 e5 2. Nf3 Nc6\n\nThanks for watching",
        "1. e4 e5 2. Nf3 Nc6 *\n2... d6 was the old choice",
        "Game 3: 1. e4 e5 2. Nf3 Nc6",
        "[pgn]\n  [ event  \"A\" ]\n  1. e4 e5 2. Nf3 Nc6 *\n[/pgn]",
    ] {
        assert_reads(text, &[GAME]);
    }
}

#[test]
fn every_line_end_closes_a_semicolon_comment() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}"] {
        assert_reads(format!("[Event \"A\"]{end}1. e4 ;open{end}e5 *"), &["1. e4 { open } 1... e5 *"]);
    }
}

#[test]
fn joined_games_come_apart() {
    for joint in [" *\n", " *", " ", "\n", "\n\nGame 2\n", "[Event \"B\"]", " *\u{1a}\u{feff}[Event \"B\"]\n"]
    {
        assert_reads(format!("1. e4 e5 2. Nf3 Nc6{joint}1. d4 d5"), &[GAME, OTHER]);
    }
    assert_reads("1. e4 1-01. d4 0-1", &["1. e4 1-0", "1. d4 0-1"]);
}

#[test]
fn tags_stay_with_their_game_after_one_with_no_moves() {
    let file = "[White \"A\"]\n[Result \"1-0\"]\n\n[Site \"Here\"]\n[White \"B\"]\n1. e4 *";
    let games: Vec<_> = chess_core::Reader::new(file.as_bytes()).map(Result::unwrap).collect();
    let tags: Vec<Vec<_>> = games.iter().map(|game| game.tags().collect()).collect();
    assert_eq!(tags, [vec![("White", "A")], vec![("Site", "Here"), ("White", "B")]]);
}

#[test]
fn a_comment_after_the_result_is_kept() {
    for ending in [" {On time}", "\n{On time}\n", " ; On time"] {
        assert_reads(format!("1. e4 1-0{ending}"), &["1. e4 { On time } 1-0"]);
    }
    assert_reads("1. e4 1-0\n{Next} 1. d4 *", &["1. e4 1-0", "{ Next } 1. d4 *"]);
}

#[test]
fn a_position_above_the_moves_is_where_they_start() {
    for start in [
        "4k3/8/8/8/8/8/8/1N2K2R w K - 0 1\n1. Nd2",
        "FEN: 4k3/8/8/8/8/8/8/1N2K2R w K\n\n1. Nd2",
        "White: Ke1, Rh1, Nb1.\nBlack: Ke8.\n1. Nd2",
        "белые: Крe1, Лh1, Kb1.\nчёрные: Крe8.\n1. Kd2",
    ] {
        assert_eq!(Record::parse(start).unwrap().end().position().fen(), "4k3/8/8/8/8/8/3N4/4K2R b K - 1 1");
    }
    assert_reads("4k3/8/8/8/8/8/4K3 w\n1. e4", &["error: 7 ranks"]);
}

#[test]
fn a_bad_game_is_refused_whole_and_costs_no_other() {
    for (bad, cause) in [
        ("1. e4 e5 2. foo Nf3 *", "foo: unknown token"),
        ("1. foo e5 2. Nf3 Nc6 *", "foo: unknown token"),
        ("1. P-K4 P-K4 2. N-KB3 *", "P-K4: unknown token"),
        ("1. e4 e5\n\nA remark\n\n2. Nf3 *", "A: unknown token"),
        ("1. e4 e5 2. Bb", "Bb: unknown token"),
        ("1. e4 {open e5 2. Nf3 *", "never closes"),
        ("1. e4 {open e5 {shut} 2. Nf3 Nc6 *", "never closes"),
        ("1. e4 {open e5 2. Nf3 {shut} Nc6 *", "never closes"),
        ("1. e4 {open e5 2. Nf3 Nc6 {shut} 1-0", "never closes"),
        ("1. e4 [%clk 0:01 e5 2. Nf3 *", "never closes"),
        ("1. e4 (1. d4 d5 2. Nf3 *", "never closes"),
        ("1. e4 (1. d4 d5 2. Nf3", "never closes"),
        ("1. e4 e5 1... c5) 2. Nf3 *", "has no partner"),
        ("1. e4 e5 1-0 2. Nf3 Nc6 *", "go on after this result"),
        ("1. e4 e5 2. Nf3 draw Nc6 3. Bc4 *", "go on after this result"),
        ("[Event \"B\"]\n[Variant name \"Atomic\"]\n1. e4 *", "a tag must look like"),
        ("[Event \"B\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w\n [Site \"C\"]\n1. e4 *", "a tag must look like"),
    ] {
        let error = format!("error: {cause}");
        for tags in ["", "[Event \"A\"]\n"] {
            assert_reads(format!("{tags}{GAME}\n\n{bad}\n\n{tags}{OTHER}"), &[GAME, &error, OTHER]);
            assert_reads(format!("{bad}\n\n{tags}1. d4 {{x}} *"), &[&error, "1. d4 { x } *"]);
        }
    }
}

#[test]
fn an_error_far_into_a_file_has_its_game_and_line() {
    let file = format!("{}1. e4 e5\r\n2. Ke3 *", "[Event \"A\"]\r\n\r\n1. e4 e5 *\r\n\r\n".repeat(9_000));
    let error = chess_core::Reader::new(file.as_bytes()).find_map(Result::err).unwrap();
    assert_eq!((error.game(), error.line(), error.token()), (9_001, 36_002, "Ke3"));
}

#[test]
fn a_game_that_cannot_be_read_is_reported_and_hides_no_other() {
    let save = Record::new().to_ron().unwrap();
    for bad in ["1. nf3 nf6", "1. Sf3", "nf3 nf6 g3 g6 1-0", &save] {
        // Far enough down that a save does not make the whole file count as RON.
        let text = format!("{GAME}{}{bad}\n\n{OTHER}", "\n".repeat(300));
        let read: Vec<_> = Reader::new(text.as_bytes()).map(Result::ok).collect();
        assert_eq!(read, [Record::parse(GAME).ok(), None, Record::parse(OTHER).ok()], "{bad}");
    }
}

#[test]
fn a_fen_under_any_label_is_the_start_but_a_web_address_is_not() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    for label in ["", "FEN ", "fen=", "Position: ", "Start position:", "Позиция 3: "] {
        assert_eq!(Record::parse(format!("{label}{fen}\n1. e4 *")).unwrap().start().fen(), fen, "{label}");
    }
    assert!(Record::parse(format!("Position: {}\n1. e4 *", fen.replace('K', "К"))).is_err());
    assert_reads(format!("https://example.org/a/b/c/d/e/f\n{GAME}"), &[GAME]);
}

#[test]
fn players_typed_above_the_moves_are_kept() {
    for heading in ["White: Ada\nBlack: Бо", "Club night\nЧёрные: Бо\nБелые:Ada \n"] {
        let record = Record::parse(format!("{heading}\n{GAME}")).unwrap();
        assert_eq!((record.tag("White"), record.tag("Black")), (Some("Ada"), Some("Бо")), "{heading}");
    }
}

#[test]
fn a_latin_k_among_cyrillic_words_is_not_guessed() {
    let error = Record::parse("1. e4 e5 2. Ke2 Ke7 Белые сдались").unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::Move(MoveError::KingOrKnight)), "{error}");
    assert_reads("[White \"Иванов\"]\n1. e4 e5 2. Ke2 Ke7 *", &["1. e4 e5 2. Ke2 Ke7 *"]);
}

#[test]
fn check_and_mate_may_be_words() {
    for end in ["Qh4 mate 0-1", "Qh4 checkmate. 0-1", "Фh4 мат 0-1"] {
        assert_reads(format!("1. f3 e5 2. g4 {end}"), &["1. f3 e5 2. g4 Qh4# 0-1"]);
    }
}
