//! The interface with no window: egui is given input by hand, and is read back through AccessKit and
//! the text that it paints.

mod display;
mod fitting;

use std::sync::LazyLock;

pub(super) use display::Display;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiPrimaryContextPass,
    egui::{self, Key, accesskit},
};
use chess_ai::Level;
use chess_coach::{
    Board, Refusal, help,
    lesson::{Exercise, Goal},
    review::Review,
};
use chess_core::{Color as Side, IllegalReason, Language, PieceKind, Position, Record};
use chess_net::{Code, Offer, Peer, Status};
use tempfile::TempDir;

use super::Action;
use crate::{
    Screen,
    analysis::{ReviewCommand, Tab},
    computer::{Computer, Mind},
    desk::{Desk, DeskCommand},
    editor::EditorCommand,
    learn::Bookmark,
    library::{Library, LibraryCommand},
    logic_plugin,
    look::layout::{self, Layout},
    network::{Lobby, Network, NetworkCommand},
    notice::{Notice, Notices},
    records::Records,
    session::{GameCommand, Opened, Session},
    settings::{Mode, NotationStyle, Program, Settings, SideChoice, StartChoice},
    storage::{DataFolder, FileCommand, Listing, Source, Versioned, Writer},
    terms::{Opponent, TimeControl},
    text::{Locale, Strings, say},
    training::TrainingCommand,
};

#[test]
fn seeded_clicks_on_any_control_cause_no_panic() {
    let (mut display, mut rng, mut screens) =
        (Display::new(900, 600), fastrand::Rng::with_seed(1), Vec::new());
    // These would open a socket or a file dialog, or change the names of the others.
    let left_alone =
        ["Invite", "Connect", "Open", "Save", "Export", "Import", "Browse", "Укр", "Рус", "System"];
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
            None => display.send(Action::Menu),
        }
        screens.push(*display.app.world().resource::<Screen>() as u8);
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
    display.send(Action::Show(Screen::Library));
    display.wait_for(|world| !world.resource::<Library>().is_listing);
    display.click(&["Delete"]);
    display.wait_for(|world| world.resource::<Session>().is_placeholder());
    display.click(&["Back"]);
    assert_eq!(*display.app.world().resource::<Screen>(), Screen::Menu);
}

#[test]
fn the_keyboard_alone_starts_a_game_and_moves_on_the_board() {
    let mut display = Display::new(1280, 800);
    display.press(&[Key::Tab, Key::Tab, Key::Tab, Key::Enter]);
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
    display.send(GameCommand::Start {
        start,
        opponent: Opponent::Friend,
        clock: Some(TimeControl::new(600, 0)),
    });
    for text in ["Bc4", "O-O"] {
        display.send(GameCommand::Typed(text.into()));
    }
    display.click(&["Read the rule"]);
    display.input(vec![]);
    assert_eq!(display.session().clock().unwrap().running, None);
    let place = help::place_of("castling-through-check").unwrap();
    let title = help::pages(Language::English)[place.page].sections[place.section].title;
    assert!(display.texts.iter().any(|(text, rect)| text.text() == title && rect.min.y < 400.0), "{title}");

    let rook = help::examples()["rook"].frames[1].last.unwrap();
    display.send(Action::ReadRule("rook"));
    for square in [rook.from, rook.to] {
        display.click_node(egui::Id::new(("rook", square.index())).accesskit_id());
    }
    display.node(&format!("You played {}–{}", rook.from, rook.to));
    display.send(Action::Back);
    assert_eq!(display.session().clock().unwrap().running, Some(Side::White));
}

#[test]
fn a_move_is_written_with_a_letter_button_and_corrected() {
    let mut display = Display::new(900, 600);
    display.set(|settings| settings.language = Some(Locale::Ukrainian));
    let (board, lead_in) = (Board::Chess(Position::new()), Position::new().parse_move("Nf3").ok());
    display.send(DeskCommand::Begin(
        Screen::Lesson,
        Box::new(Exercise { board, lead_in, goal: Goal::WriteMove, arrows: vec![] }),
    ));
    display.wait_for(|world| world.resource::<Desk>().is_open());
    display.click(&["кінь"]);
    display.input(vec![egui::Event::Text("f4".into())]);
    display.click(&["Перевірити"]);
    display.node("Є помилка.\nПогляньте на поле ще раз: вертикаль f, горизонталь 3.");
    display.press(&[Key::Backspace]);
    display.input(vec![egui::Event::Text("3".into())]);
    display.press(&[Key::Enter]);
    display.node("Чудово!");
}
