use std::collections::BTreeSet;

use bevy_egui::egui::{Key, Rect, pos2, vec2};
use chess_coach::{
    thinking,
    thinking::{Comparison, Switches},
};
use chess_core::Position;
use chess_store::game_setup::Opponent;

use super::arrangement::Arrangement;
use crate::{
    base::{
        Go, Screen,
        settings::NotationStyle,
        text::{Locale, Phrase, Strings, say},
    },
    game::session::{GameCommand, NewGame},
    screens::tests::Display,
};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
const CROWDED: &str = "1q1q1qnk/q1q3pp/5q2/q7/7Q/2Q5/PP3Q1Q/KNQ1Q1Q1 w";
const MATED: &str = "7k/5KQ1/8/8/8/8/8/8 b";
const STALEMATED: &str = "7k/5K2/6Q1/8/8/8/8/8 b";

fn open_on(display: &mut Display, fen: &str) {
    let start = Box::new(Position::from_fen(fen).unwrap());
    display.send(GameCommand::Start(NewGame {
        start,
        opponent: Opponent::Friend,
        clock: None,
        ..Default::default()
    }));
    display.send(Go::To(Screen::Thinking));
}

#[test]
fn the_text_of_every_tab_and_step_fits_in_every_language() {
    let (mut display, mut flaws) = (Display::new(900, 600), BTreeSet::new());
    let example_steps = Comparison::new(&thinking::small_example(), 3).search(Switches::ALL[2]).last_step();
    for locale in Locale::all() {
        display.set(|settings| (settings.language, settings.notation) = (Some(locale), NotationStyle::Long));
        let strings = Strings::new(locale);
        let mut click = |display: &mut Display, name: Phrase, times: usize| {
            for _ in 0..times {
                flaws.extend(display.flaws());
                display.click(&[&strings.get(&name)]);
            }
            flaws.extend(display.flaws());
        };
        for fen in [MATED, STALEMATED, "7k/1P3K2/8/6Q1/8/8/8/8 w", CROWDED, START] {
            open_on(&mut display, fen);
            for _ in 0..2 {
                click(&mut display, say("thinking-step-on"), 4);
                click(&mut display, say("thinking-skip"), 2);
                click(&mut display, say("thinking-step-back"), 2);
            }
            click(&mut display, say("thinking-to-end"), 1);
            click(&mut display, say("thinking-tab-parts"), 1);
            click(&mut display, say("thinking-tab-search"), 1);
        }
        click(&mut display, say("thinking-example"), 1);
        click(&mut display, say("thinking-step-on"), example_steps);
        for tab in [say("thinking-tab-parts"), say("thinking-tab-horizon"), say("thinking-tab-search")] {
            click(&mut display, tab, 1);
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn a_screen_reader_steps_through_the_search_of_the_board() {
    let mut display = Display::new(900, 600);
    open_on(&mut display, START);
    display.node("White has 20 moves");
    display.node("With neither: 9323 positions");
    display.click(&["Next step"]);
    display.node("The computer imagines Na3");
    display.click(&["Nc3, not reached yet"]);
    display.node("Black picks");
    display.click(&["11 later moves"]);
    display.node("9 earlier moves");
    display.click(&["To the end", "Pruning", "Move ordering"]);
    display.node("Done: White picks");
    display.node("Step 9744 of 9744");
    display.click(&["2 half-moves"]);
    display.node("With neither: 421 positions");
}

#[test]
fn keys_step_and_playing_goes_on_by_itself_until_the_screen_is_left() {
    let mut display = Display::new(900, 600);
    open_on(&mut display, START);
    display.press(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft]);
    display.node("Step 2 of");
    display.press(&[Key::Home, Key::Space]);
    std::thread::sleep(std::time::Duration::from_millis(1550));
    display.input(vec![]);
    display.node("Step 3 of");
    display.node("Pause");
    display.click(&["Horizon", "Move tree"]);
    display.node("Play the steps");
}

#[test]
fn a_finished_game_and_a_huge_tree_are_explained() {
    let mut display = Display::new(900, 600);
    for (fen, words) in
        [(MATED, "This is checkmate"), (STALEMATED, "This is stalemate"), (CROWDED, "So many")]
    {
        open_on(&mut display, fen);
        display.node(words);
    }
}

#[test]
fn the_example_is_drawn_whole_and_a_large_tree_shows_the_current_node() {
    let area = Rect::from_min_size(pos2(26.0, 86.0), vec2(848.0, 238.0));
    for (position, is_whole) in [(thinking::small_example(), true), (Position::new(), false)] {
        let study = Comparison::new(&position, 3);
        let search = study.search(Switches::ALL[3]);
        for cursor in (0..=search.last_step()).map(|step| search.at_step(step)) {
            let arrangement = Arrangement::new(search.tree(), &search.spine(cursor), 3, area);
            assert_eq!(arrangement.nodes.len() == search.tree().nodes().len(), is_whole);
            assert!(search.tree().path(cursor.node).iter().all(|&node| arrangement.rect_of(node).is_some()));
            let hidden = arrangement.hidden.iter().map(|hidden| hidden.rect);
            let rects: Vec<_> = arrangement.nodes.iter().map(|(_, rect)| *rect).chain(hidden).collect();
            for (index, rect) in rects.iter().enumerate() {
                assert!(area.expand(0.1).contains_rect(*rect));
                assert!(!rects[..index].iter().any(|other| other.intersects(*rect)));
            }
        }
    }
}
