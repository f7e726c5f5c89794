//! The analysis board's list, marks and dialogs, clicked through.

use super::*;
use crate::game::analysis::Analysis;

fn studying(record: Record) -> Display {
    let mut display = Display::new(900, 600);
    display.set(|settings| settings.analysis.is_paused = true);
    display.app.insert_resource(Tab::Tree);
    display.send(EditCommand::Open(Box::new(record.into())));
    display
}

fn study() -> Display {
    studying(Record::parse(include_str!("../../../tests/fixtures/app/study.pgn")).unwrap())
}

fn analysis(display: &Display) -> &Analysis {
    display.app.world().resource()
}

#[test]
fn a_study_and_both_dialogs_fit_in_every_language() {
    let mut display = study();
    display.send(EditCommand::Seek(Seek::Ply(5)));
    for language in Locale::all() {
        display.set(|settings| settings.language = Some(language));
        assert_eq!(display.flaws(), Vec::<String>::new());
        for ask in [crate::screens::analysis::Ask::Details, crate::screens::analysis::Ask::Opponent] {
            display.send(ask);
            // A dialog lies over the screen.
            assert_eq!(display.flaws().iter().find(|flaw| !flaw.ends_with("overlaps")), None);
            display.press(&[Key::Escape]);
        }
    }
}

#[test]
fn details_are_typed_marks_are_clicked_and_the_opponent_is_chosen() {
    let mut display = study();
    display.click(&["Name and details"]);
    display.input(vec![egui::Event::Text("Philidor".into())]);
    display.press(&[Key::Enter]);
    display.node("Name and details: Philidor");
    display.click(&["Interesting move"]);
    assert_eq!(analysis(&display).record().end().marks(), [5, 18]);
    display.click(&["More", "Play from here", "Friend", "Start the game"]);
    assert_eq!(display.session().opponent(), Opponent::Friend);
    assert_eq!(display.session().record().start(), analysis(&display).cursor().position());
}

#[test]
fn of_five_thousand_variations_only_those_in_sight_are_drawn() {
    let (mut record, mut count) = (Record::new(), 0);
    let mut pending = std::collections::VecDeque::from([record.root().id()]);
    while let Some(node) = pending.pop_front().filter(|_| count < 5_000) {
        let moves = record.node(node).position().legal_moves();
        count += moves.len() - 1;
        pending.extend(moves.into_iter().map(|mv| record.add_move(node, mv).unwrap()));
    }
    let mut display = studying(record);
    display.send(EditCommand::Seek(Seek::Start));
    assert!(display.texts.len() < 200 && display.nodes.len() < 300, "{}", display.texts.len());
}
