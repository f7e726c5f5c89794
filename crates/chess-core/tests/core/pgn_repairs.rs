//! Flawed PGN: the right game and a word on what was done, or a refusal.

use chess_core::Record;

use crate::support::{assert_reads, assert_repaired, outcomes, starts, warnings};

const TAGS: &str = "[Event \"A\"]\n\n";
const ENDING: &str = "8/8/8/3k4/8/8/4P3/4K3 w - - 0 1";
const BOTH_CASTLE: &str = "[FEN \"r3k2r/pppq1ppp/8/8/8/8/PPPQ1PPP/R3K2R w KQkq - 0 1\"]\n";

#[test]
fn a_move_that_its_number_gives_to_the_other_side_is_refused() {
    for (moves, token) in [
        ("1... O-O-O *", "at 1... O-O-O: the number gives this move to Black"),
        ("1. … O-O *", "to Black"),
        ("...O-O *", "at ...O-O: the number gives this move to Black"),
        ("1. a3 a6 2... O-O *", "at 2... O-O"),
        ("1. a3 2. O-O *", "at 2. O-O: the number gives this move to White"),
    ] {
        assert_reads(format!("{BOTH_CASTLE}{moves}"), &[&format!("error: {token}")]);
    }
    assert_reads("1. e4 e5 2. d4 3. d5", &["error: at 3. d5"]);
    assert_reads(format!("{}1. O-O *", BOTH_CASTLE.replace(" w ", " b ")), &["error: to White"]);
}

#[test]
fn numbers_that_are_merely_wrong_still_read() {
    for (text, token) in [
        ("1. e4 2. e5 3. Nf3 4. Nc6", "2. e5"),
        ("1... e4 e5 2. Nf3 Nc6", "1... e4"),
        ("1. e4 e5 22. Nf3 Nc6", "22. Nf3"),
        ("1. e4 e5 2. Nf3 3... Nc6", "3... Nc6"),
        ("[Event \"A\"]\n1. e4 e5 1. Nf3 Nc6", "1. Nf3"),
    ] {
        assert_repaired(
            text,
            &["1. e4 e5 2. Nf3 Nc6 *"],
            &format!("at {token}: this move number is out of step"),
        );
    }
    assert_repaired(&format!("{}\n...Ke4 41. Kd2", ENDING.replace(" w ", " b ")), &["1... Ke4 2. Kd2 *"], "");
    assert_repaired("1. e4 1. e5 Nf3 2. ... Nc6", &["1. e4 e5 2. Nf3 Nc6 *"], "");
    assert_repaired(&format!("[FEN \"{ENDING}\"]\n40. e3 Ke4 41. Ke2"), &["1. e3 Ke4 2. Ke2 *"], "");
}

#[test]
fn a_sheet_in_columns_is_read_down_each() {
    let game = "1. d4 d5 2. c4 e6 3. Nf3 Nf6 4. Nc3 Be7 5. Bg5 1-0";
    for sheet in [
        "1. d4 d5   4. Nc3 Be7\n2. c4 e6   5. Bg5 1-0\n3. Nf3 Nf6\n",
        "1. d4 d5\t3. Nf3 Nf6\t5. Bg5\n2. c4 e6\t4. Nc3 Be7\n1-0",
        "1. d4 d5\t3. Nf3 Nf6\t5. Bg5 1-0\n2. c4 e6\t4. Nc3 Be7",
    ] {
        assert_repaired(&format!("{sheet}\n\n1. e4 *"), &[game, "1. e4 *"], "order of their numbers");
    }
    assert_reads("1. d4 d5 3. Nf3 Nf6 2. c4 e6", &["error: at 3. Nf3: the move numbers are out of order"]);
    assert_repaired("1. e4 d5 3. Nc3 Qa5 2. exd5 Qxd5", &["1. e4 d5 2. exd5 Qxd5 3. Nc3 Qa5 *"], "order of");
}

#[test]
fn a_renumbered_paragraph_does_not_start_a_game() {
    let game = "1. d4 d5 2. Bf4 Nf6 3. e3 e6 4. Nf3 *";
    for rest in ["Nf6\n\n1. e3 e6 4. Nf3", "Nf6\n1. e3 3... e6 4. Nf3", "\n\n1. Nf6 3. e3 e6 4. Nf3"] {
        for tags in ["", TAGS] {
            assert_repaired(&format!("{tags}1. d4 d5 2. Bf4 {rest}"), &[game], "out of step");
        }
    }
    let every_one = "[Result \"0-1\"]\n1. d4 d5\n\n1. Bf4 Nf6\n\n1. e3 e6 0-1";
    assert_repaired(every_one, &["1. d4 d5 2. Bf4 Nf6 3. e3 e6 0-1"], "out of step");
    let two = "1. d4 d5 2. Bf4 Nf6\n\n1. e3 e6 2. Nf3";
    assert_repaired(
        &format!("{TAGS}{two}"),
        &["1. d4 d5 2. Bf4 Nf6 *", "1. e3 e6 2. Nf3 *"],
        "line 5, at 1.",
    );
}

#[test]
fn a_paragraph_that_is_legal_only_as_the_rest_of_a_game_joins_it() {
    let spanish = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 *";
    for text in [
        "1. e4 e5 2. Nf3 Nc6\n\n1. Bb5 a6 2. Ba4 Nf6",
        "1. e4 e5\n\n1. Nf3 Nc6\n\n1. Bb5 a6\n\n1. Ba4 Nf6",
        "1. e4 e5 2. Nf3 Nc6\n1. Bb5 a6\n1. Ba4 Nf6",
    ] {
        assert_repaired(text, &[spanish], "out of step");
        assert_repaired(&format!("{text}\n\n1. e4 c5"), &[spanish, "1. e4 c5 *"], "out of step");
    }
    let tagged = format!("{TAGS}1. d4 d5 2. c4 e6\n\n1. Nf3 Nf6 2. Nc3 Be7 1-0");
    assert_repaired(&tagged, &["1. d4 d5 2. c4 e6 3. Nf3 Nf6 4. Nc3 Be7 1-0"], "line 5, at 1. Nf3");
    assert_repaired("1. e4 e5\n\n1. d4 d5\n\n1. c4 c5", &["1. e4 e5 *", "1. d4 d5 *", "1. c4 c5 *"], "");
    assert_reads("1. e4 e5\n\n1. Ra3 a6", &["1. e4 e5 *", "error: game 2, line 3"]);

    let many = "1. e4 e5 2. Nf3 Nc6\n\n1. Bb5 a6 2. Ba4 Nf6\n\n".repeat(1_600);
    assert_reads(many, &[spanish; 1_600]);
}

#[test]
fn a_piece_letter_apart_from_its_square_is_not_dropped() {
    assert_repaired("1. e4 e5 2. N f3 N\nc6 3. B b5", &["1. e4 e5 2. Nf3 Nc6 3. Bb5 *"], "");
    for text in ["1. e4 e5 2. d3 N c6", "1. N f3 d5 2. e3 N c6 3. Bb5"] {
        assert_reads(
            text,
            &["error: at 2... N c6: ambiguous move: the lone N could be a knight or a novelty"],
        );
    }
    assert_reads("1. N f3 d5 2. e3 Nc6 3. B b5 Q\nd6", &["1. Nf3 d5 2. e3 Nc6 3. Bb5 Qd6 *"]);
    assert_reads("1. e4 N f6 2. e5 Nd5", &["1. e4 Nf6 2. e5 Nd5 *"]);
    assert_reads("1. e4 N e5 2. Nf3 TN Nc6 N 3. d4 D", &["1. e4 $146 e5 2. Nf3 $146 Nc6 $146 3. d4 $220 *"]);
    assert_reads("1. e4 e5 2. D h4", &["error: at D: unknown token"]);
    assert_reads("1. e4 e5 2. N {Best} f3", &["error: at N: unknown token"]);
}

#[test]
fn a_fen_is_the_start_whatever_stands_between_it_and_the_moves() {
    for (between, comment) in [
        ("\nWhite to move\n\nA study\n", "{ White to move A study } "),
        ("\nSolution: ", "{ Solution: } "),
        ("\nWhite wins with ", "{ White wins with } "),
        ("\n{Hard}\n", "{ Hard } "),
        ("; v=120\n", "{ v=120 } "),
        (" (easy)\n", "{ (easy) } "),
        (" White to move ", "{ White to move } "),
        ("\nWhite: Ada\nBlack: Bo\n", ""),
        (" ", ""),
    ] {
        for label in ["", "3. ", "Puzzle 3 - ", TAGS] {
            let text = format!("{label}{ENDING}{between}1. e3 *");
            assert_repaired(&text, &[&format!("{comment}1. e3 *")], "");
            assert_eq!(starts(&text), [ENDING], "{text}");
        }
    }
    let long_caption = format!("{ENDING}\n{}", "Words\n".repeat(100));
    for above in
        [format!("({ENDING})"), format!("[{ENDING}]"), long_caption, "White: Ke1, e2\nBlack: Kd5".into()]
    {
        assert_eq!(starts(&format!("{above}\nSolution: 1. e3")), [ENDING], "{above}");
    }
    assert_repaired(
        &format!("{{{ENDING}}} 1. e3"),
        &[&format!("{{ {ENDING} }} 1. e3 *")],
        "looks like chess",
    );
    assert_eq!(starts(&format!("position fen {ENDING} moves e2e3 d5e4")), [ENDING]);
    assert_reads(format!("[FEN \"{ENDING}\"]\nSolution: 1. e3"), &["{ Solution: } 1. e3 *"]);
    let remark = format!("{ENDING}\nIt is wrong to play 1. e4\n1. Kd2");
    assert_repaired(&remark, &["{ It is wrong to play 1. e4 } 1. Kd2 *"], "line 2");
    assert_reads(format!("{ENDING}\nWhite to move\n1. Sf3"), &["error: Sf3"]);
}

#[test]
fn a_bare_board_takes_its_turn_from_the_caption_or_the_number() {
    for rest in ["Black to move\n1. Kd4", "1... Kd4"] {
        assert_eq!(starts(&format!("8/8/8/3k4/8/8/4P3/4K3\n{rest}")), [ENDING.replace(" w ", " b ")]);
    }
}

#[test]
fn a_fen_above_tags_is_the_start_if_the_moves_fit() {
    assert_repaired(&format!("{ENDING}\n{TAGS}1. Kd2"), &["1. Kd2 *"], "taken for the starting position");
    let file = format!("1. d4 *\nFinal position: {ENDING}\n\n{TAGS}1. Nf3");
    assert_repaired(&file, &["1. d4 *", "1. Nf3 *"], "game 2, line 2");
}

#[test]
fn lines_of_fen_or_epd_open_as_positions() {
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
    let file = format!(
        "# A suite\n{ENDING}\n{mate} bm Ra8#; id \"one\";\n\n\"{ENDING}\"\n{mate} ;D1 20 ;D2 400\n{mate} hmvc 3; fmvn 9;"
    );
    let counted = ["0 1", "3 9"].map(|counters| format!("{mate} {counters}"));
    assert_eq!(starts(&file), [ENDING, &counted[0], ENDING, &counted[0], &counted[1]]);
    assert_eq!(outcomes(&file)[1], "{ bm Ra8#; id \"one\"; } *");
    assert_eq!(warnings(&file), [""; 0]);

    let bad = ENDING.replace(" w ", " x ");
    assert_reads(format!("{ENDING}\n{bad}\n{ENDING}"), &["*", "error: line 2", "*"]);
    let solved = format!("{ENDING}\n1. e3\nb5k1/8/8/8/8/8/8/4K3 b\nBb7\n{mate}\nRa8#\n");
    assert_reads(solved, &["1. e3 *", "1... Bb7 *", "1. Ra8# 1-0"]);
}

#[test]
fn chess_that_belongs_to_no_game_is_named() {
    for line in
        ["Then 2. Nf3 Nc6", "Moves: Nf3", "Later 12.Qh5!", "Sf3 Sc6", "8/8/4k3 w", &format!("; {ENDING}")]
    {
        assert_repaired(&format!("1. e4 e5 *\n{line}"), &["1. e4 e5 *"], "game 1, line 2");
        assert_repaired(
            &format!("1. e4 *\n{line}\n{TAGS}1. d4 *"),
            &["1. e4 *", "1. d4 *"],
            "game 2, line 2",
        );
    }
    for line in ["Round 2. Moscow, 1985", "Room a1", "1/2/3/4/5/6", "----------", "; 1. e4 is next"] {
        assert_repaired(&format!("1. e4 *\n{line}\n{TAGS}1. d4 *"), &["1. e4 *", "1. d4 *"], "");
    }
}

#[test]
fn each_labelled_row_from_move_one_is_a_game() {
    assert_repaired("Line 1: 1. e4 e5\nLine 2: 1. d4 d5", &["1. e4 e5 *", "1. d4 d5 *"], "");
    assert_reads("1. e4 e5\nBetter: 2. Nf3 Nc6", &["error: at Better:"]);
}

#[test]
fn a_stray_bracket_is_left_out_if_the_numbers_bear_that_out() {
    for sign in [")", "}", "]", "(", "["] {
        let warning = format!("line 2, at {sign}: this bracket has no partner");
        assert_repaired(&format!("1. e4 e5\n{sign} 2. Nf3 Nc6 *"), &["1. e4 e5 2. Nf3 Nc6 *"], &warning);
    }
    assert_repaired("1. e4 e5 ( 1-0", &["1. e4 e5 1-0"], "has no partner");
    assert_reads("1. e4 e5 2. Nf3 Nc6 2. d4 d6) 3. Bb5 *", &["error: has no partner"]);
}

#[test]
fn an_open_variation_ends_where_the_main_line_is_numbered() {
    let game = "1. e4 e5 2. Nf3 (2. f4 exf4) 2... Nc6 3. Bb5 (3. d4) 3... a6 *";
    assert_repaired(&game.replacen(')', "", 1), &[game], "this variation never closes");
    assert_reads("1. e4 e5 2. Nf3 (2. f4 2... Nc6 3. Bb5 *", &["error: never closes"]);
}

#[test]
fn a_bad_variation_becomes_a_comment() {
    for (inside, comment, warning) in [
        ("2. Nf4 {[%eval 1]} d6", "2. Nf4 [eval 1] d6", "at Nf4: illegal move"),
        ("2. f4 Sf6", "2. f4 Sf6", "at Sf6: not a move"),
        ("2... d6", "2... d6", "replaces no move"),
        ("here we go", "here we go", ""),
        ("draw offered", "draw offered", ""),
        ("12", "12", ""),
    ] {
        let game = format!("1. e4 e5 2. Nf3 {{ {comment} }} 2... Nc6 *");
        assert_repaired(&format!("1. e4 e5 2. Nf3 ({inside}) Nc6 *"), &[&game], warning);
        assert_repaired(&format!("1. e4 e5 2. Nf3 [{inside}] Nc6 *"), &[&game], warning);
    }
    assert_repaired("1. e4 (1. d4 (1. d5) d5) e5", &["1. e4 (1. d4 { 1. d5 } 1... d5) 1... e5 *"], "at d5");
    assert_repaired(&format!("{TAGS}(1. d4) 1. e4"), &["{ 1. d4 } 1. e4 *"], "replaces no move");
}

#[test]
fn a_variation_goes_where_its_number_says() {
    for text in ["1. e4 e5 2. Nf3 Nc6 (2. Nc3) 3. d4", "1. e4 e5 2. Nf3 Nc6 3. d4 (2. Nc3)"] {
        assert_repaired(text, &["1. e4 e5 2. Nf3 (2. Nc3) 2... Nc6 3. d4 *"], "its number names");
    }
    assert_repaired("1. e4 e5 2. Nf3 Nc6 (2. d6)", &["1. e4 e5 2. Nf3 Nc6 (2... d6) *"], "");
    assert_repaired(&format!("{BOTH_CASTLE}1. a3 (1... O-O)"), &["1. a3 { 1... O-O } *"], "replaces no move");
    for inside in ["1. b3 2. O-O", "...O-O"] {
        assert_repaired(
            &format!("{BOTH_CASTLE}1. a3 ({inside})"),
            &[&format!("1. a3 {{ {inside} }} *")],
            "other side",
        );
    }
    assert_repaired(
        "1. e4 e5 (>= ...c5 2. Nf3) (...e6 2. d4)",
        &["1. e4 e5 (1... c5 $142 2. Nf3) (1... e6 2. d4) *"],
        "",
    );
}

#[test]
fn a_damaged_tag_or_last_comment_costs_no_moves() {
    assert_repaired(
        "[Event \"B\"]\n[White Elo \"1\"]\n1. e4 *",
        &["{ [White Elo \"1\"] } 1. e4 *"],
        "line 2",
    );
    assert_repaired(
        "1. e4 e5 {Black left 1-0\n\n1. d4 *",
        &["1. e4 e5 { Black left } 1-0", "1. d4 *"],
        "never closes",
    );
    assert_repaired("1. e4 e5\n------\n2. Nf3", &["1. e4 e5 2. Nf3 *"], "");
}

#[test]
fn in_a_dispute_the_board_decides_and_then_the_tag() {
    assert_repaired("[Result \"1-0\"]\n1. e4 0-1", &["1. e4 1-0"], "1-0 was kept");
    assert_repaired("[Result \"1-0\"]\n1. e4 1/2-0", &["1. e4 1-0"], "1-0 was kept");
    assert_repaired("[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4 0-1", &["1. f3 e5 2. g4 Qh4# 0-1"], "0-1 was kept");
    assert_repaired("[Result \"1-0\"]\n[Result \"0-1\"]\n1. e4 *", &["1. e4 1-0"], "line 2");
    assert_repaired(
        "[Result \"1/2-0\"]\n1. e4 0-1",
        &["1. e4 *"],
        "at 0-1: this result contradicts an arbiter's",
    );
    assert_repaired("[Result \"1/2-0\"]\n1. e4 0-1/2", &["1. e4 *"], "contradicts an arbiter's");
    assert_repaired("[Result \"1/2-0\"]\n1. e4 ½:0", &["1. e4 *"], "");
    assert_repaired("[Result \"0-0\"]\n1. f3 e5 2. g4 Qh4 0-1", &["1. f3 e5 2. g4 Qh4# 0-1"], "0-1 was kept");
    assert_repaired("[Result \"1-0 (time)\"]\n1. e4 0-1", &["1. e4 1-0"], "1-0 was kept");
    assert_repaired("[Result \"unknown\"]\n1. e4 0-1", &["1. e4 0-1"], "");
    assert_repaired("1. e4 1-0 0-1", &["1. e4 1-0"], "at 0-1");
    assert_repaired("1. f3 e5 2. g4 Qh4 1-0", &["1. f3 e5 2. g4 Qh4# 1-0"], "ends in a mate");
}

#[test]
fn a_result_may_be_glued_to_any_move() {
    for (written, standard) in [
        ("Kf1", "Kf1"),
        ("Rh8+", "Rh8+"),
        ("a8=Q", "a8=Q+"),
        ("O-O", "O-O"),
        ("0-0-0", "O-O-O"),
        ("Лh2", "Rh2"),
    ] {
        for (result, kept) in [("1-0", "1-0"), ("0–1", "0-1"), ("1/2-1/2", "1/2-1/2"), ("½-½", "1/2-1/2")]
        {
            let pgn = format!("[FEN \"4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 1\"]\n1. {written}{result}");
            assert_reads(pgn, &[&format!("1. {standard} {kept}")]);
        }
    }
}

#[test]
fn an_arbiters_result_is_kept_as_a_note() {
    let castles = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (text, moves, note) in [
        ("1. e4 e5 1/2-0".to_owned(), 2, Some("1/2-0")),
        ("1. e4 e5 0-1/2".to_owned(), 2, Some("0-1/2")),
        ("1. e4 e5 0-0".to_owned(), 2, Some("0-0")),
        ("1. e4 e50-0".to_owned(), 2, Some("0-0")),
        ("[Result \"-/-\"]\n-/-".to_owned(), 0, Some("-/-")),
        (format!("[Result \"0-0\"]\n{castles} 0-0"), 6, Some("0-0")),
        (format!("[Result \"0-0\"]\n{castles} 4. 0-0 0-0 0-0 {{Both left}}"), 8, Some("0-0")),
        (format!("{castles} 0-0"), 7, None),
    ] {
        let record = Record::parse(&text).unwrap();
        assert_eq!((record.main_line().count(), record.tag("ResultNote")), (moves, note), "{text}");
        assert_eq!(record.result(), None);
    }
    assert_reads("1. e4 e5 2. Nf3 0-0", &["error: illegal move"]);
}

#[test]
fn closing_zeros_that_could_be_either_are_owned_up_to() {
    let (moves, castled) = ("1. e4 e5\n2. Nf3 Nf6\n3. Bc4 Bc5", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O");
    for gap in [" ", "\n", "\n\n"] {
        assert_repaired(&format!("{moves}{gap}0-0"), &[&format!("{castled} *")], "was read as castling");
    }
    let both = format!("{castled} O-O *");
    assert_repaired(&format!("{moves} 4. 0-0\n\n0-0"), &[&both], "line 5, at 0-0");
    assert_repaired(&format!("{moves} 4. 0-0\n0-0"), &[&both], "");
    assert_repaired("e4 e5 Nf3 Nf6 Bc4 Bc5 0-0", &[&format!("{castled} *")], "");
}

#[test]
fn closing_zeros_that_cannot_be_played_are_a_result_where_one_is_expected() {
    for above in ["[Result \"1-0\"]\n\n", "Result: 1-0\n"] {
        assert_repaired(&format!("{above}1. e4 e5 2. Nf3 0-0"), &["1. e4 e5 2. Nf3 1-0"], "1-0 was kept");
    }
    assert_eq!(Record::parse("1. e4 e5 2. Nf3\n\n0-0").unwrap().tag("ResultNote"), Some("0-0"));
    assert_reads("[Result \"1-0\"]\n1. e4 e5 2. Nf3 0-0 1-0", &["error: illegal move"]);
}

#[test]
fn a_spreadsheet_is_refused_at_once() {
    let row = format!("0000D,{ENDING},e2e3 d5e4 e1e2 e4e5,1500,\"fork, short\"\n");
    for table in
        [row.repeat(3), format!("Id,FEN,Moves,Rating,Themes\n{row}"), row.replace(',', "\t").repeat(2)]
    {
        assert_reads(table, &["error: no game was found"]);
    }
    assert_reads("Name,Club,Points\nAda,Harbour,3\n\n1. e4 *", &["1. e4 *"]);
}

#[test]
fn warnings_are_no_part_of_a_record() {
    assert_eq!(Record::parse("1. e4 ) e5").unwrap(), Record::parse("1. e4 e5").unwrap());
}

#[test]
fn pgn_is_written_in_the_export_format() {
    let scores: Vec<_> = (0..120).map(|score| (score * 7 - 300).to_string()).collect();
    let input = format!(
        "[eco \"a\"][WhiteElo \"1\"][FEN \"{ENDING}\"][Annotator \"b\"] {{[%evp {}]}} 1. e3",
        scores.join(",")
    );
    let pgn = Record::parse(input).unwrap().to_pgn();
    let names: Vec<_> =
        pgn.lines().skip(7).map_while(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    assert_eq!(names, ["Annotator", "FEN", "SetUp", "WhiteElo", "eco"]);
    assert!(pgn.lines().all(|line| line.len() <= 79), "{pgn}");
    let read = Record::parse(&pgn).unwrap();
    assert_eq!(read.root().command("evp").unwrap().replace(' ', ""), scores.join(","));
    assert_eq!(read.to_pgn(), pgn);

    let mated = Record::parse("1. f3 e5 2. g4 Qh4").unwrap().to_pgn();
    assert!(mated.contains("[Result \"0-1\"]") && mated.ends_with("Qh4# 0-1\n"), "{mated}");
}
