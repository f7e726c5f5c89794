//! The interface with no window: egui is given input by hand, and is read back through AccessKit and
//! the text that it paints.

mod annotating;
mod coach;
mod collections;
mod course;
mod display;
mod fitting;
mod help_search;
mod home;
mod puzzles;
mod repertoires;
mod worksheet;

use std::sync::LazyLock;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiPrimaryContextPass, egui,
    egui::{Key, accesskit},
};
use chess_ai::Level;
use chess_coach::{
    Board, Refusal, help,
    lesson::{Exercise, Goal},
    review::Review,
};
use chess_core::{Color as Side, IllegalReason, PieceKind, Position, Record};
use chess_net::{Code, Offer, Peer, Status};
use chess_store::{
    Bounded, DataFolder, Versioned,
    game_setup::{Opponent, TimeControl},
    games::{GameDetails, Source},
    profiles::Profiles,
    results::Results,
};
pub(super) use display::Display;
use tempfile::TempDir;

use crate::{
    base::{
        Go, Navigation, Notice, Notices, Questions, ReadRule, Reply, Screen,
        settings::{Mode, NotationStyle, Program, Settings, SideChoice, StartChoice},
        storage::{Folder, Stored, Writer},
        text::{Locale, Strings, say},
    },
    board::{
        exercise::{ExerciseBoard, ExerciseCommand},
        position_editor::SetupCommand,
    },
    game::{
        Network, NetworkCommand, OpenRecord, Opened, Seek,
        analysis::EditCommand,
        computer::{Computer, ComputerChannel},
        files::{FileCommand, Listing},
        session::{GameCommand, NewGame, Session},
    },
    player::{
        collections::GameAddress,
        course::Bookmark,
        games::{MyGames, MyGamesCommand},
        profiles::ProfileCommand,
        puzzles::{PuzzleCommand, Puzzles},
        review::ReviewCommand,
    },
    screens::{analysis::Tab, network::Lobby},
    ui::{layout::Layout, theme},
};

fn locale(code: &str) -> Locale {
    Locale::from_code(code).unwrap()
}

/// Checks the screen as it stands, and leaves it in English.
fn fits_in_every_language(display: &mut Display) {
    for language in Locale::all().chain([locale("en")]) {
        display.set(|settings| settings.language = Some(language));
        assert_eq!(display.flaws(), Vec::<String>::new());
    }
}

#[test]
fn seeded_clicks_on_any_control_cause_no_panic() {
    let (mut display, mut rng, mut screens) =
        (Display::new(900, 600), fastrand::Rng::with_seed(1), Vec::new());
    // These would open a socket or a file dialog, or change the names of the others.
    let left_alone =
        ["Invite", "Connect", "Open", "Save", "Export", "Import", "Browse", "Fetch", "Укр", "Рус", "System"];
    for _ in 0..1_200 {
        let is_fair = |node: &accesskit::Node| {
            let name = node.label().unwrap_or_default();
            node.supports_action(accesskit::Action::Click)
                && !left_alone.iter().any(|it| name.starts_with(it))
        };
        // The squares outnumber all else, so most are passed over.
        let is_square = |node: &accesskit::Node| node.label().is_some_and(|it| it.get(2..4) == Some(", "));
        let nodes =
            display.nodes.iter().filter(|(_, node)| is_fair(node) && (!is_square(node) || rng.u8(..16) == 0));
        let targets: Vec<_> = nodes.map(|(id, _)| *id).collect();
        match rng.choice(targets).filter(|_| rng.u8(..20) > 0) {
            Some(target) => display.click_node(target),
            None => display.send(Go::To(Screen::Menu)),
        }
        screens.push(display.app.world().resource::<Navigation>().screen() as u8);
    }
    screens.sort_unstable();
    screens.dedup();
    assert!(screens.len() >= 12, "only {} screens were reached", screens.len());
}

#[test]
fn a_screen_reader_sets_up_a_game_plays_it_and_hears_the_moves() {
    let mut display = Display::new(1280, 800);
    display.click(&["Choose the names", "3 min + 2 s", "Time for each side: more", "Start the game"]);
    assert_eq!(display.session().clock().unwrap().control, TimeControl::new(240, 2));
    display.click(&["g1, white knight", "f3, empty, a possible move"]);
    let heard = display.node("white knight from g1 to f3. Black to move");
    assert!(
        display.nodes.iter().any(|(id, node)| *id == heard && node.live() == Some(accesskit::Live::Polite))
    );
    display.click(&["Undo", "Menu", "Settings", "Touch-move", "Українська", "Назад"]);
    display.node("Грати вдвох, 4 хв + 2 с");
    assert!(display.app.world().resource::<Settings>().touch_move);
}

#[test]
fn back_leads_to_the_menu_once_the_game_on_the_board_is_deleted() {
    let mut display = Display::new(1280, 800);
    display.send(GameCommand::new_game(Opponent::Friend));
    display.send(GameCommand::Typed("e4".into()));
    display.send(Go::To(Screen::MyGames));
    collections::wait_for_rows(&mut display);
    display.click(&["Tick all", "Delete"]);
    display.wait_for(|world| world.resource::<Session>().is_placeholder());
    display.click(&["Back"]);
    assert_eq!(display.app.world().resource::<Navigation>().screen(), Screen::Menu);
}

#[test]
fn the_keyboard_alone_starts_a_game_and_moves_on_the_board() {
    let mut display = Display::new(1280, 800);
    display.press(&[Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::Enter]);
    display.press(&[Key::Tab, Key::Space, Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    display.send(GameCommand::Flip);
    display.press(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Space]);
    display.press(&[Key::ArrowUp, Key::ArrowUp, Key::Space]);
    assert_eq!(display.session().line().written, ["e4", "d5"]);
}

#[test]
fn an_illegal_move_links_to_its_rule_whose_diagram_takes_moves_and_the_clock_waits() {
    let mut display = Display::new(1280, 800);
    let start = Box::new(Position::from_fen("4k3/8/b7/8/8/8/8/4K2R b K").unwrap());
    display.send(GameCommand::Start(NewGame {
        start,
        opponent: Opponent::Friend,
        clock: Some(TimeControl::new(600, 0)),
        ..Default::default()
    }));
    for text in ["Bc4", "O-O"] {
        display.send(GameCommand::Typed(text.into()));
    }
    display.click(&["Read the rule"]);
    display.input(vec![]);
    assert_eq!(display.session().clock().unwrap().running, None);
    let place = help::place_of("castling-through-check").unwrap();
    let title = help::pages(Locale::ENGLISH)[place.page].sections[place.section].title;
    assert!(display.texts.iter().any(|(text, rect)| text.text() == title && rect.min.y < 400.0), "{title}");

    let rook = help::examples()["rook"].frames[1].last.unwrap();
    display.send(ReadRule("rook"));
    for square in [rook.from, rook.to] {
        display.click_node(egui::Id::new(("rook", square.index())).accesskit_id());
    }
    display.node(&format!("You played {}–{}", rook.from, rook.to));
    display.send(Go::Back);
    assert_eq!(display.session().clock().unwrap().running, Some(Side::White));
}

#[test]
fn a_move_is_written_with_a_letter_button_and_corrected() {
    let mut display = Display::new(900, 600);
    display.set(|settings| settings.language = Some(locale("uk")));
    let (board, lead_in) = (Board::Chess(Position::new()), Position::new().parse_move("Nf3").ok());
    display.send(ExerciseCommand::Begin(
        Screen::Lesson,
        Box::new(Exercise { board, lead_in, goal: Goal::WriteMove, arrows: vec![] }),
    ));
    display.wait_for(|world| world.resource::<ExerciseBoard>().is_open());
    display.click(&["кінь"]);
    display.input(vec![egui::Event::Text("f4".into())]);
    display.click(&["Перевірити"]);
    display.node("Є помилка.\nПогляньте на поле ще раз: вертикаль f, горизонталь 3.");
    display.press(&[Key::Backspace]);
    display.input(vec![egui::Event::Text("3".into())]);
    display.press(&[Key::Enter]);
    display.node("Чудово!");
}

#[test]
fn the_teaching_search_is_an_aid_once_it_is_on_the_games_position() {
    let mut display = Display::new(1280, 800);
    let hints = |display: &Display| GameDetails::of(display.session().record()).aids.hints;
    display.send(GameCommand::new_game(Opponent::Friend));
    display.send(GameCommand::Typed("e4".into()));
    display.click(&["Menu", "Learn", "How the computer thinks"]);
    assert_eq!(hints(&display), 0, "it opens on the example");
    display.send(Go::To(Screen::Game));
    display.click(&["More", "How the computer thinks"]);
    assert_eq!(hints(&display), 1);
}

#[test]
fn a_word_is_typed_over_in_a_comment_of_any_length_and_little_of_it_is_laid_out() {
    for words in [500, 200_000] {
        let mut display = Display::new(900, 600);
        display.set(|settings| settings.analysis.is_paused = true);
        let comment = format!("first {}last", "word ".repeat(words));
        display.send(OpenRecord(Box::new(Record::parse(format!("1. e4 {{{comment}}} 1-0")).unwrap().into())));
        display.send(EditCommand::OpenGame);
        let field = egui::Id::new(("analysis-comment", "field"));
        display.ctx.memory_mut(|memory| memory.request_focus(field));
        display.input(vec![]);
        let mut state = egui::TextEdit::load_state(&display.ctx, field).unwrap();
        let [start, end] = [0, 5].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        state.store(&display.ctx, field);
        display.input(vec![egui::Event::Text("opening".into())]);
        assert!(display.session().record().end().comment() == comment.replacen("first", "opening", 1));
        assert!(display.texts.iter().map(|(text, _)| text.text().len()).sum::<usize>() < 10_000);
    }
}

#[test]
fn enter_cancels_a_question_and_tab_leads_to_its_answer() {
    let mut display = Display::new(900, 600);
    display.send(GameCommand::new_game(Opponent::Friend));
    display.send(GameCommand::Typed("e4".into()));
    for (keys, plies) in [(&[Key::Enter][..], 1), (&[Key::Escape], 1), (&[Key::Tab, Key::Enter], 0)] {
        display.send(GameCommand::Restart);
        display.node("Start this game again?");
        display.press(keys);
        assert_eq!(display.session().line().moves.len(), plies);
        assert!(display.app.world().resource::<Questions>().open().is_none());
    }
}

#[test]
fn no_screen_keeps_the_window_awake() {
    let mut display = Display::new(1280, 800);
    display.set(|settings| settings.analysis.is_paused = true);
    display.send(GameCommand::new_game(Opponent::Friend));
    // What `shell/frames.rs` draws another frame for.
    let changes = |world: &World| {
        [
            world.resource_ref::<Notices>().last_changed(),
            world.resource_ref::<Settings>().last_changed(),
            world.resource_ref::<Questions>().last_changed(),
            world.resource_ref::<crate::board::BoardView>().last_changed(),
        ]
    };
    for screen in [
        Screen::Game,
        Screen::Analysis,
        Screen::Menu,
        Screen::Profiles,
        Screen::Opponents,
        Screen::NewGame,
        Screen::Openings,
        Screen::MyGames,
        Screen::Collections,
        Screen::Results,
        Screen::Settings,
        Screen::Help,
        Screen::Learn,
        Screen::Puzzles,
        Screen::Ladder,
        Screen::Rush,
        Screen::Repertoires,
        Screen::Engines,
        Screen::Worksheet,
        Screen::Network,
    ] {
        display.send(Go::To(screen));
        let began = std::time::Instant::now();
        loop {
            let before = changes(display.app.world());
            display.input(vec![]);
            if changes(display.app.world()) == before && !display.ctx.has_requested_repaint() {
                break;
            }
            assert!(began.elapsed().as_secs() < 120, "{screen:?} never comes to rest");
        }
    }
}

#[test]
fn a_game_chosen_in_my_games_leads_back_to_the_list() {
    let mut display = Display::new(1280, 800);
    display.send(GameCommand::new_game(Opponent::Friend));
    display.send(GameCommand::Typed("e4".into()));
    display.send(Go::To(Screen::MyGames));
    collections::wait_for_rows(&mut display);
    display.send(crate::player::search::TableCommand::Open(0));
    display.wait_for(|world| world.resource::<Navigation>().screen() == Screen::Game);
    for behind in [Screen::MyGames, Screen::Menu] {
        display.click(&["Back"]);
        assert_eq!(display.app.world().resource::<Navigation>().screen(), behind);
    }
}

#[test]
fn tab_stays_within_the_file_dialog() {
    let mut display = Display::new(1280, 800);
    display.send(crate::ui::Action::Open);
    for _ in 0..30 {
        display.press(&[Key::Tab]);
        let focused =
            display.ctx.memory(|memory| memory.focused()).and_then(|id| display.ctx.read_response(id));
        assert!(focused.is_none_or(|it| it.layer_id != egui::LayerId::background()));
    }
}
