//! The collections, the table of games and the opening tree, clicked through.

use super::*;
use crate::{
    game::analysis::Analysis,
    player::{
        collections::{CollectionCommand, Collections},
        search::{GameTable, OpeningTree, PlayerNames, Tables},
    },
};

const CLUB: &str = "[White \"Ada\"] [Black \"Bo\"] [Date \"2021.03.04\"] [WhiteElo \"1500\"] [Event \"Cup\"]\n1. d4 e6 1-0\n\n\
    [White \"Bo\"] [Black \"Ada\"] [Date \"2022.05.06\"]\n1. e4 1/2-1/2\n\n1. e5 *";

fn table(world: &World) -> Option<&GameTable> {
    world.resource::<Tables>().get(world.resource::<Navigation>().screen())
}

pub(super) fn wait_for_rows(display: &mut Display) {
    display.app.world().resource::<Writer>().barrier()();
    display.input(vec![]);
    display.wait_for(|world| !world.resource::<MyGames>().is_listing());
    display.wait_for(|world| table(world).is_some_and(|it| it.rows.is_current()));
}

fn with_collection(games: &str) -> Display {
    let mut display = Display::new(900, 600);
    display.send(CollectionCommand::Import(Source::Pasted(games.into()), None));
    wait_for_rows(&mut display);
    display
}

/// A dialog lies over the screen, so what it overlaps does not count.
fn fits(display: &mut Display) {
    for language in [locale("uk"), locale("ru"), locale("en")] {
        display.set(|settings| settings.language = Some(language));
        let has_dialog = display.app.world().resource::<crate::ui::Overlay>().is_open;
        let flaws = display.flaws().into_iter().filter(|flaw| !(has_dialog && flaw.ends_with("overlaps")));
        assert_eq!(flaws.collect::<Vec<_>>(), Vec::<String>::new());
    }
}

#[test]
fn a_screen_reader_goes_from_a_players_openings_to_the_tree_and_its_games_and_all_fits() {
    let mut display = with_collection(CLUB);
    display.click(&["Filters", "Tick all"]);
    fits(&mut display);
    display.click(&["Show the repairs"]);
    fits(&mut display);
    display.click(&["Back to the games", "Player: "]);
    display.wait_for(|world| world.resource::<PlayerNames>().is_current());
    fits(&mut display);
    display.click(&["Ada 2", "Choose", "Openings"]);
    display.wait_for(|world| table(world).is_some_and(|it| it.rows.page().is_some()));
    display.node("As Black: 1 game · scores 50%");
    fits(&mut display);

    display.click(&["This is me", "Opening tree: As White"]);
    display.wait_for(|world| world.resource::<OpeningTree>().is_current());
    display.node("d4: 1 game. White won 1, drawn 0, Black won 0");
    display.click(&["d4: "]);
    assert_eq!(display.app.world().resource::<Analysis>().cursor().path.moves.len(), 1);
    display.wait_for(|world| world.resource::<OpeningTree>().is_current());
    display.click(&["Show the game"]);
    wait_for_rows(&mut display);
    display.node("Ada (1500) against Bo. White won");
    fits(&mut display);
    display.click(&["Result: Any result", "Loss"]);
    wait_for_rows(&mut display);
    display.node("No game has this result.");
    fits(&mut display);

    display.click(&["Back", "Opening tree: ", "What people play"]);
    display.wait_for(|world| world.resource::<OpeningTree>().is_current());
    display.node("A model’s estimate");
    fits(&mut display);
}

#[test]
fn a_collection_is_renamed_in_its_dialog_and_a_bad_name_is_refused_there() {
    let mut display = with_collection(CLUB);
    display.click(&["Back", "Online games"]);
    fits(&mut display);
    display.press(&[Key::Escape]);
    display.click(&["Rename"]);
    display.input(vec![egui::Event::Text("?".into())]);
    display.press(&[Key::Enter]);
    display.node("A name has 1 to 80 letters");
    fits(&mut display);
    display.press(&[Key::Backspace]);
    display.input(vec![egui::Event::Text(" 2".into())]);
    display.press(&[Key::Enter]);
    display.wait_for(|world| world.resource::<Collections>().get("Pasted games 2").is_some());
    display.click(&["Delete"]);
    display.wait_for(|world| world.resource::<Collections>().all().is_empty());
    fits(&mut display);
}

#[test]
fn the_keyboard_alone_walks_ticks_deletes_and_opens() {
    let games: String =
        (1..=60).map(|year| format!("[White \"P{year}\"] [Date \"19{year:02}\"]\n1. e4 *\n\n")).collect();
    let mut display = with_collection(&games);
    display.press(&[Key::ArrowDown, Key::End, Key::Space, Key::ArrowUp, Key::Space]);
    display.node("P1 against Black");
    display.node("Ticked 2 of 60");
    display.press(&[Key::Delete]);
    wait_for_rows(&mut display);
    display.node("58 games");
    display.press(&[Key::Enter]);
    display.wait_for(|world| world.resource::<Navigation>().screen() == Screen::Analysis);
    assert_eq!(display.app.world().resource::<Analysis>().record().tag("White"), Some("P3"));
}

#[test]
fn the_last_rows_of_a_very_long_list_lie_evenly() {
    let (ctx, mut top, mut rows) = (egui::Context::default(), 9_999_989.5, Vec::new());
    let rect = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(300.0, 300.0));
    let list = crate::ui::kit::long_list::LongList { rect, count: 10_000_000, row_height: 30.0 };
    let output = ctx
        .run_ui(default(), |ui| list.show(ui, "long", &mut top, |_, rect, row| rows.push((row, rect.min.y))));
    output.drop_without_applying_deltas();
    let expected = (0..11).map(|place| (9_999_989 + place, 30.0 * place as f32 - 15.0));
    assert_eq!(rows, expected.collect::<Vec<_>>());
}
