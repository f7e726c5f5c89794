//! Hints, arrows, sounds and the other comforts of the board.

use chess_ai::Level;
use chess_bevy::{
    board::{Ink, Sketch, Stroke},
    computer::Question,
    opening::Opening,
    session::{Aids, GameCommand, Seek},
    sound::Cue,
    text::{Locale, Strings},
};
use chess_core::{Color, Record, Square, Termination};

use crate::table::{START, Table, computer_as};

fn find_hint(table: &mut Table, request: &chess_bevy::computer::Request, text: &str) {
    let mv = request.game.position().parse_move(text).unwrap();
    table
        .mind
        .replies
        .send((request.ticket, GameCommand::HintFound { revision: request.revision, mv }))
        .unwrap();
    table.frame();
}

#[test]
fn a_hint_names_the_piece_then_the_move_and_the_save_counts_it() {
    let mut table = Table::playing(START, computer_as(Color::Black));
    table.send(GameCommand::Hint);
    let request = table.request();
    assert_eq!((request.question, request.level), (Question::Hint, Level::MAX));
    find_hint(&mut table, &request, "Nf3");
    assert!(table.notice().starts_with("Try the knight on g1."));
    table.send(GameCommand::Hint);
    assert_eq!(table.notice(), "Try Nf3.");
    table.type_moves("Nf3");
    assert_eq!(table.session().hint(), None);
    table.send(GameCommand::Undo);
    assert_eq!(Aids::of(table.launch_again().session().record()), Aids { hints: 1, undos: 1 });
    table.send(GameCommand::Restart);
    assert_eq!(Aids::of(table.session().record()), Aids::default());
}

#[test]
fn a_hint_that_comes_after_the_move_is_neither_shown_nor_counted() {
    let mut table = Table::after("");
    table.send(GameCommand::Hint);
    let request = table.request();
    table.type_moves("e4");
    find_hint(&mut table, &request, "d4");
    assert!(request.stop.is_requested());
    assert_eq!((table.session().hint(), Aids::of(table.session().record())), (None, Aids::default()));
}

#[test]
fn arrows_and_circles_toggle_and_go_with_a_click_or_a_move() {
    let mut table = Table::after("");
    let draw = |table: &mut Table, from, to, ink| {
        table.send(Stroke::Begin(from, ink));
        table.send(Stroke::End(to));
        table.get::<Sketch>().shapes.iter().map(|shape| shape.ink).collect::<Vec<_>>()
    };
    assert_eq!(draw(&mut table, Square::E2, Some(Square::E4), Ink::Green), [Ink::Green]);
    assert_eq!(draw(&mut table, Square::D4, Some(Square::D4), Ink::Blue), [Ink::Green, Ink::Blue]);
    assert_eq!(draw(&mut table, Square::E2, Some(Square::E4), Ink::Red), [Ink::Blue, Ink::Red]);
    assert_eq!(draw(&mut table, Square::E2, Some(Square::E4), Ink::Red), [Ink::Blue]);
    table.click("a5");
    assert_eq!(draw(&mut table, Square::E2, None, Ink::Red), []);
    draw(&mut table, Square::E2, Some(Square::E4), Ink::Red);
    table.type_moves("e4");
    assert_eq!(table.get::<Sketch>().shapes, []);
}

#[test]
fn each_kind_of_move_has_its_sound_and_undo_has_none() {
    let mut table = Table::after("e4 f5 exf5 h6 Qh5");
    table.send(GameCommand::Undo);
    table.send(GameCommand::Seek(Seek::Start));
    table.send(GameCommand::Resign);
    table.paste("1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(table.cues, [Cue::Move, Cue::Move, Cue::Capture, Cue::Move, Cue::Check, Cue::GameEnd]);
}

#[test]
fn auto_flip_turns_the_board_for_two_players_only() {
    let mut table = Table::after("");
    table.set(|settings| settings.auto_flip = true);
    for (command, bottom) in [
        (GameCommand::Typed("e4".into()), Color::Black),
        (GameCommand::Seek(Seek::Start), Color::Black),
        (GameCommand::Undo, Color::White),
        (GameCommand::new_game(computer_as(Color::Black)), Color::White),
        (GameCommand::Typed("e4".into()), Color::White),
    ] {
        table.send(command);
        assert_eq!(table.session().bottom(), bottom);
    }
}

#[test]
fn a_setting_leaves_the_claim_of_a_draw_to_the_player() {
    let mut table = Table::after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    table.set(|settings| settings.claim_draws = false);
    table.send(GameCommand::ClaimDraw);
    assert_eq!(table.notice(), "No draw can be claimed now.");
    table.type_moves("Ng8");
    assert_eq!(table.session().line().outcome, None);
    table.send(GameCommand::ClaimDraw);
    assert_eq!(table.session().line().outcome.unwrap().termination(), Termination::ThreefoldRepetition);
}

#[test]
fn an_opening_is_named_by_its_position_in_each_language() {
    let title = |moves: &str, locale| {
        Opening::of(&Record::parse(moves).unwrap()).map(|opening| opening.title(&Strings::new(locale)))
    };
    assert_eq!(title("1. e4 c5", Locale::English).unwrap(), "B20 Sicilian Defence");
    assert_eq!(title("1. e4 c5 2. Qh5 a6", Locale::Russian).unwrap(), "B20 Сицилианская защита");
    assert_eq!(title("1. Nf3 Nc6 2. e4 e5 3. Bb5", Locale::Ukrainian).unwrap(), "C60 Іспанська партія");
    assert!(title("1. d4 Nf6 2. c4 g6 3. Nc3 d5", Locale::Russian).unwrap().contains("Грюнфельда"));
    assert!(
        title("1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6", Locale::Ukrainian)
            .unwrap()
            .ends_with("захист: Normal Variation")
    );
    assert_eq!(
        title(
            "[Variant \"Chess960\"]\n[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"]\n1. e4",
            Locale::English
        ),
        None
    );
}
