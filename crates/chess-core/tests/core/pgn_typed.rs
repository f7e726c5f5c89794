//! What people type around the moves: whose turn it is, labels, results and remarks.

use chess_core::{Color, ReadErrorKind, Reader, Record};

use crate::support::{assert_reads, assert_repaired, warnings};

const BOARD: &str = "6k1/5ppp/8/8/8/8/5PPP/R5K1";

/// `text` has `@` for the board, and `expected` has `w` or `b` for each position.
#[track_caller]
fn assert_turns(text: &str, expected: &str, warning: &str) {
    let text = text.replace('@', BOARD);
    let letter = |game: Record| if game.start().turn() == Color::White { 'w' } else { 'b' };
    let turns: String = Reader::new(text.as_bytes()).map(|game| letter(game.unwrap())).collect();
    assert_eq!(turns, expected, "{text}");
    let found = warnings(&text);
    assert!(
        found.len() == usize::from(!warning.is_empty()) && found.concat().contains(warning),
        "{text}: {found:?}"
    );
}

#[test]
fn a_caption_gives_a_bare_board_its_turn() {
    for caption in [
        "Black to move",
        "Puzzle 3: black to play and draw",
        "(Ход чёрных)",
        "Чорні починають",
        "{Black to move}",
    ] {
        for layout in ["@\n%\n", "%\n@", "%\nA study\n\n@", "@ %", "@\nA study\n\n%", "%\n@\nh6", "@\n%\nh6"]
        {
            assert_turns(&layout.replace('%', caption), "b", "");
        }
    }
    assert_turns("Black to move: @", "b", "");
    assert_turns("[FEN \"@\"]\n{Black to move} *", "b", "");
    assert_turns("Black to move\nWhite: Kg1, Ra1\nBlack: Kg8", "b", "");
    assert_turns("@\nWith Black to move it is a draw\n1. Ra8#", "w", "");
}

#[test]
fn each_position_of_a_list_has_its_own_caption() {
    for list in [
        "Black to move\n@\nWhite to move\n@\nBlack to move\n@",
        "@\nBlack to move\n@\nWhite to move\n@\nBlack to move",
        "@\n\nBlack to move\n\n@\n\nWhite to move\n\n@\n\nBlack to move",
        "@\nBlack to move\n\n@\n\nNo. 3\nBlack to move\n@",
        "Black to move\n@\nh6\nWhite to move\n@\nRa8#\nBlack to move\n@\nh6",
    ] {
        assert_turns(list, "bwb", "");
    }
}

#[test]
fn a_turn_that_is_in_doubt_is_owned_up_to() {
    assert_turns("@ w - - 0 1\nBlack to move", "w", "line 2, at Black to move: the side to move is in doubt");
    assert_turns("White to move\n@ b\nh6", "b", "taken to be Black");
    assert_turns("@\nBlack to move\n@", "bw", "game 1, line 2");
}

#[test]
fn a_move_in_the_prose_under_a_position_is_not_dropped() {
    for (gap, remark) in
        [("\n", "Ra8# wins"), ("\n\n", "The answer is Ra8#."), ("\n", "Try h3"), (" ", "Ra8# wins")]
    {
        let text = format!("{BOARD} w - - 0 1{gap}{remark}");
        assert_repaired(&text, &[&format!("{{ {remark} }} *")], "looks like chess");
    }
    assert_repaired(&format!("{BOARD} w\n\nRa8# wins\n{BOARD} w"), &["*", "*"], "line 3, at Ra8# wins");
    assert_repaired(&format!("{BOARD} w - - am Ra7"), &["{ am Ra7 } *"], "");
    assert_repaired(&format!("{BOARD} w\nFrom Van de Mortel's game"), &["*"], "");
}

#[test]
fn a_result_may_stand_under_a_label_above_the_moves_or_below() {
    for text in [
        "Result: 0-1\n%",
        "Результат – 0:1\n\n%",
        "White: Ada\nBlack: Bo\nResult: 0-1\nDate: May\n\n%",
        "Result: 0-1\nMoves: %",
        "[Event \"A\"]\nResult: 0-1\n% *",
        "%\nResult: 0-1",
        "%\n\nresult 0-1",
        "% Result: 0-1",
        "% *\nResult: 0-1",
        "% 0-1\nResult: 0-1",
    ] {
        let text = text.replace('%', "1. e4 e5 2. Nf3");
        let record = Record::parse(&text).unwrap();
        assert_eq!((record.main_line().count(), record.warnings()), (3, &[][..]), "{text}");
        assert_eq!(record.result().map(|result| result.to_string()).as_deref(), Some("0-1"), "{text}");
        assert_eq!(record.tag("Black"), text.contains("Bo").then_some("Bo"));
    }
    assert_repaired("Result: 0-1\n1. e4 1-0", &["1. e4 0-1"], "line 2, at 1-0: this result contradicts");
    assert_repaired("Result: 0-1\n[Event \"A\"]\n1. e4 *", &["1. e4 *"], "line 1, at Result: 0-1");
    assert_eq!(Record::parse("1. e4\nResult: 1/2-0").unwrap().tag("ResultNote"), Some("1/2-0"));
}

#[test]
fn a_labelled_result_stays_with_its_game() {
    for text in [
        "Result: 1-0\n1. e4 e5\nResult: 0-1\n1. d4 d5",
        "1. e4 e5\nResult: 1-0\n1. d4 d5\nResult: 0-1",
        "1. e4 e5\n\nResult: 1-0\n\n1. d4 d5\n\nResult: 0-1",
        "1. e4 e5 1-0\nResult: 1-0\n\n1. d4 d5 0-1",
        "1. e4 e5 1-0\n\nResult: 0-1\n\n1. d4 d5",
        "White: A\nResult: 1-0\n1. e4 e5\nWhite: B\nResult: 0-1\n1. d4 d5",
    ] {
        assert_repaired(text, &["1. e4 e5 1-0", "1. d4 d5 0-1"], "");
    }
}

#[test]
fn a_result_may_be_told_in_words() {
    for (end, rest) in [
        ("\nBlack lost on time", "1-0"),
        (" and White resigned.", "0-1"),
        ("\n\nЧёрные просрочили время", "1-0"),
        (" White won on time. 1-0", "1-0"),
        (" Resigns", "1-0"),
        (" 2... Resigns", "1-0"),
        (" 3. Resigns", "0-1"),
        (" resigns 0-1", "0-1"),
        (" resigns {Why?} 0-1", "{ Why? } 0-1"),
        (" Nc6 3. Resigns", "Nc6 0-1"),
        (" Nc6 3. Сдались 0-1", "Nc6 0-1"),
    ] {
        assert_repaired(&format!("1. e4 e5 2. Nf3{end}"), &[&format!("1. e4 e5 2. Nf3 {rest}")], "");
    }
    assert_repaired("1. e4 Black resigned 0-1", &["1. e4 1-0"], "contradicts");
    assert_reads("1. e4 e5 2. Nf3 resigns 3. Bc4 Bc5", &["error: go on after this result"]);
}

#[test]
fn prose_under_the_last_move_costs_no_game_unless_it_may_be_a_move() {
    assert_repaired(
        "1. e4 e5\nWhite lost a pawn\nsoon after",
        &["1. e4 e5 { White lost a pawn soon after } *"],
        "",
    );
    assert_repaired("1. e4 e5\nSicilian\n1. e4 c5", &["1. e4 e5 *", "1. e4 c5 *"], "");
    for line in ["PxP ch", "Castles long", "Bb", "Sf3 and so on"] {
        assert_reads(format!("1. e4 e5\n{line}"), &["error: unknown token"]);
    }
    assert_reads("1. e4 e5 2.\nKnight out", &["error: unknown token"]);
}

#[test]
fn a_row_with_any_label_is_a_game() {
    for text in [
        "French 1. e4 e6\nSicilian 1. e4 c5",
        "a) 1. e4 e6\nb) 1. e4 c5",
        "1. French 1. e4 e6\n2. Sicilian (B20) 1. e4 c5",
        "Line1: 1. e4 e6\n\nLine2: 1. e4 c5",
        "a: e4 e6\nb: e4 c5",
        "Line 1: e4 e6\nLine 2: e4 c5",
        "Openings\nFrench: e4 e6\n\nSharper\nSicilian: e4 c5",
        "French: e4 e6\nSicilian: 1. e4 c5",
    ] {
        assert_repaired(text, &["1. e4 e6 *", "1. e4 c5 *"], "");
    }
    assert_repaired("Sicilian: e4 c5\nEnglish: c4", &["1. e4 c5 *", "1. c4 *"], "");
    assert_reads("A: e4 e6 Sf3\nB: e4 c5", &["error: line 1, at Sf3", "1. e4 c5 *"]);
    assert_eq!(Record::parse(format!("{BOARD}\n1. h3 h6\nOr 1. g3 g6")).unwrap_err().token(), "Or");
}

#[test]
fn a_row_with_no_numbers_is_no_game_beside_numbered_ones() {
    assert_repaired("Opening: e4 e5\nMoscow\n1. e4 e5 2. Nf3", &["1. e4 e5 2. Nf3 *"], "line 1");
    assert_repaired("1. e4 e5 1-0\nBetter: Nf3 Nc6", &["1. e4 e5 1-0"], "line 2");
    assert_reads("1. e4 e5\nThen: Nf3 Nc6", &["error: at Then:"]);
}

#[test]
fn a_text_with_no_game_is_refused_at_what_came_nearest() {
    let error = Record::parse("Notes\nThen 2. Nf3 Nc6").unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::NoGame));
    assert!(error.to_string().starts_with("line 2, at Then 2. Nf3 Nc6: no game was found"), "{error}");
}

#[test]
fn winning_material_is_not_winning_the_game() {
    for (remark, is_won) in [
        ("White wins a pawn", false),
        ("Black wins the exchange.", false),
        ("Белые выиграли пешку", false),
        ("White wins", true),
        ("White wins after a long fight", true),
    ] {
        let game = Record::parse(format!("1. e4 e5 2. Nf3\n{remark}\n")).unwrap();
        assert_eq!((game.main_line().count(), game.result().is_some()), (3, is_won), "{remark}");
    }
}
