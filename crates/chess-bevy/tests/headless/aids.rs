//! Hints, arrows, sounds and the other comforts of the board.

use chess_ai::Level;
use chess_bevy::{
    base::{
        opening::OpeningName,
        text::{Locale, Strings},
    },
    board::{Cue, Ink, Sketch, Stroke},
    game::{
        Seek,
        computer::{Request, Task},
        session::GameCommand,
    },
};
use chess_core::{Color, Record, Square, Termination};
use chess_store::games::{Aids, GameDetails};

use crate::harness::{START, TestApp, computer_as, locale};

fn find_hint(app: &mut TestApp, request: &Request, text: &str) {
    let mv = request.game.position().parse_move(text).unwrap();
    app.channel
        .replies
        .send((request.ticket, GameCommand::HintFound { revision: request.revision, mv, merit: None }))
        .unwrap();
    app.frame();
}

#[test]
fn a_hint_names_the_piece_then_the_move_and_the_save_counts_it() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.send(GameCommand::Hint);
    let request = app.request();
    assert_eq!((request.task, request.level), (Task::Hint, Level::MAX));
    find_hint(&mut app, &request, "Nf3");
    assert!(app.notice().starts_with("Try the knight on g1."));
    app.send(GameCommand::Hint);
    assert_eq!(app.notice(), "Try Nf3.");
    app.type_moves("Nf3");
    assert_eq!(app.session().hint(), None);
    app.send(GameCommand::Undo);
    assert_eq!(GameDetails::of(app.launch_again().session().record()).aids, Aids { hints: 1, undos: 1 });
    app.confirm(GameCommand::Restart);
    assert_eq!(GameDetails::of(app.session().record()).aids, Aids::default());
}

#[test]
fn a_hint_that_comes_after_the_move_is_neither_shown_nor_counted() {
    let mut app = TestApp::after("");
    app.send(GameCommand::Hint);
    let request = app.request();
    app.type_moves("e4");
    find_hint(&mut app, &request, "d4");
    assert!(request.stop.is_requested());
    assert_eq!((app.session().hint(), GameDetails::of(app.session().record()).aids), (None, Aids::default()));
}

#[test]
fn arrows_and_circles_toggle_and_go_with_a_click_or_a_move() {
    let mut app = TestApp::after("");
    let draw = |app: &mut TestApp, from, to, ink| {
        app.send(Stroke::Begin(from, ink));
        app.send(Stroke::End(to));
        app.get::<Sketch>().shapes.iter().map(|shape| shape.ink).collect::<Vec<_>>()
    };
    assert_eq!(draw(&mut app, Square::E2, Some(Square::E4), Ink::Green), [Ink::Green]);
    assert_eq!(draw(&mut app, Square::D4, Some(Square::D4), Ink::Blue), [Ink::Green, Ink::Blue]);
    assert_eq!(draw(&mut app, Square::E2, Some(Square::E4), Ink::Red), [Ink::Blue, Ink::Red]);
    assert_eq!(draw(&mut app, Square::E2, Some(Square::E4), Ink::Red), [Ink::Blue]);
    app.click("a5");
    assert_eq!(draw(&mut app, Square::E2, None, Ink::Red), []);
    draw(&mut app, Square::E2, Some(Square::E4), Ink::Red);
    app.type_moves("e4");
    assert_eq!(app.get::<Sketch>().shapes, []);
}

#[test]
fn each_kind_of_move_has_its_sound_and_undo_has_none() {
    let mut app = TestApp::after("e4 f5 exf5 h6 Qh5");
    app.send(GameCommand::Undo);
    app.send(GameCommand::Seek(Seek::Start));
    app.confirm(GameCommand::Resign);
    app.paste("1. f3 e5 2. g4 Qh4# 0-1");
    assert_eq!(app.cues, [Cue::Move, Cue::Move, Cue::Capture, Cue::Move, Cue::Check, Cue::GameEnd]);
}

#[test]
fn auto_flip_turns_the_board_for_two_players_only() {
    let mut app = TestApp::after("");
    app.set(|settings| settings.auto_flip = true);
    for (command, bottom) in [
        (GameCommand::Typed("e4".into()), Color::Black),
        (GameCommand::Seek(Seek::Start), Color::Black),
        (GameCommand::Undo, Color::White),
        (GameCommand::new_game(computer_as(Color::Black)), Color::White),
        (GameCommand::Typed("e4".into()), Color::White),
    ] {
        app.send(command);
        assert_eq!(app.session().bottom(), bottom);
    }
}

#[test]
fn a_setting_leaves_the_claim_of_a_draw_to_the_player() {
    let mut app = TestApp::after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    app.set(|settings| settings.claim_draws = false);
    app.send(GameCommand::ClaimDraw);
    assert_eq!(app.notice(), "No draw can be claimed now.");
    app.type_moves("Ng8");
    assert_eq!(app.session().line().outcome, None);
    app.send(GameCommand::ClaimDraw);
    assert_eq!(app.session().line().outcome.unwrap().termination(), Termination::ThreefoldRepetition);
}

#[test]
fn an_opening_is_named_by_its_position_in_each_language() {
    let title = |moves: &str, locale| {
        OpeningName::of(&Record::parse(moves).unwrap()).map(|opening| opening.title(&Strings::new(locale)))
    };
    assert_eq!(title("1. e4 c5", Locale::ENGLISH).unwrap(), "B20 Sicilian Defence");
    assert_eq!(title("1. e4 c5 2. Qh5 a6", locale("ru")).unwrap(), "B20 Сицилианская защита");
    assert_eq!(title("1. Nf3 Nc6 2. e4 e5 3. Bb5", locale("uk")).unwrap(), "C60 Іспанська партія");
    assert!(title("1. d4 Nf6 2. c4 g6 3. Nc3 d5", locale("ru")).unwrap().contains("Грюнфельда"));
    assert!(
        title("1. d4 Nf6 2. c4 g6 3. Nc3 Bg7 4. e4 d6", locale("uk"))
            .unwrap()
            .ends_with("захист: Normal Variation")
    );
    assert_eq!(
        title(
            "[Variant \"Chess960\"]\n[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"]\n1. e4",
            Locale::ENGLISH
        ),
        None
    );
}
