//! The guided review, weak spots and the coach's question, clicked through.

use super::*;
use crate::{
    game::analysis::Analysis,
    player::{
        review::{Backlog, Reviewer},
        weak_spots::Diagnosis,
    },
};

pub(super) const SCHOLAR: &str =
    "[White \"Bo\"]\n[Black \"Ada\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n";

pub(super) fn as_ada() -> Display {
    let mut display = Display::new(900, 600);
    display.send(ProfileCommand::Add(display.app.world().resource::<Stored<Profiles>>().draft("Ada")));
    display
}

pub(super) fn screen(display: &Display) -> Screen {
    display.app.world().resource::<Navigation>().screen()
}

fn plies_shown(display: &Display) -> usize {
    display.app.world().resource::<Analysis>().cursor().path.moves.len()
}

#[test]
fn a_review_opens_on_its_summary_and_leads_through_a_mistake_to_its_lesson() {
    let mut display = as_ada();
    display.send(OpenRecord(Box::new(Record::parse(SCHOLAR).unwrap().into())));
    display.click(&["Review"]);
    display.wait_for(|world| world.resource::<Reviewer>().review().is_some());
    display.node("Your game");
    assert_eq!(display.app.world().resource::<Analysis>().bottom(), Side::Black);
    display.click(&["Show the key moments"]);
    display.node("Key moment 1");
    assert_eq!(plies_shown(&display), 6);
    display.click(&["Show why"]);
    assert!(display.app.world().resource::<Analysis>().cursor().position().is_checkmate());

    for (button, leads_to) in [("Lesson", Screen::Lesson), ("Try again", Screen::Retry)] {
        display.click(&[button]);
        assert_eq!(screen(&display), leads_to);
        display.send(Go::Back);
    }
    display.send(EditCommand::Seek(Seek::Ply(6)));
    display.send(EditCommand::Typed("a3".into()));
    display.click(&["Back to the review", "Better move", "Next move (2 of"]);
    assert_eq!(plies_shown(&display), 7);
    display.send(EditCommand::EndPreview);
    display.click(&["Back to the summary"]);
    display.node("Your game");
}

#[test]
fn the_wheel_steps_through_the_game_over_the_board_alone() {
    let mut display = as_ada();
    display.send(OpenRecord(Box::new(Record::parse(SCHOLAR).unwrap().into())));
    let layout = *display.app.world().resource::<Layout>();
    for (pointer, notch, viewed) in [
        (layout.board().center(), 1.0, 6),
        (layout.panel.center(), 1.0, 6),
        (layout.board().center(), -1.0, 7),
    ] {
        display.input(vec![egui::Event::PointerMoved(pointer)]);
        display.input(vec![egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: egui::vec2(0.0, notch),
            phase: egui::TouchPhase::Move,
            modifiers: default(),
        }]);
        assert_eq!(display.session().viewed(), viewed);
    }
}

#[test]
fn weak_spots_fit_in_every_language_and_lead_to_their_positions() {
    let mut display = Display::new(900, 600);
    let games: String = (1..=5).map(|round| format!("[Round \"{round}\"]\n{SCHOLAR}")).collect();
    display.send(MyGamesCommand::Import(Source::Pasted(games.into())));
    display.wait_for(|world| world.resource::<MyGames>().games.len() == 5);
    display.send(Go::To(Screen::Results));
    display.click(&["Weak spots"]);
    display.wait_for(|world| world.resource::<Diagnosis>().findings().is_some());
    display.click(&["Games of Ada"]);
    display.wait_for(|world| world.resource::<Diagnosis>().findings().is_some());
    display.node("Reviewed games: 0 of 5");
    display.click(&["Review 5 more games"]);
    display.wait_for(|world| {
        let findings = world.resource::<Diagnosis>().findings();
        findings.is_some_and(|it| it.spots.is_some()) && world.resource::<Backlog>().progress().is_none()
    });
    let fits = |display: &mut Display| {
        for language in Locale::all().chain([locale("en")]) {
            display.set(|settings| settings.language = Some(language));
            assert_eq!(display.flaws(), Vec::<String>::new());
        }
    };
    fits(&mut display);
    let spots = display.app.world().resource::<Diagnosis>().findings().unwrap().spots.clone().unwrap();
    let habit = display.app.world().resource::<Strings>().get(&spots.habits[0].kind.name());
    display.click(&[&habit]);
    assert_eq!(screen(&display), Screen::Positions);
    fits(&mut display);
    display.click(&["3... Nf6"]);
    assert_eq!((screen(&display), plies_shown(&display)), (Screen::Analysis, 6));
}

#[test]
fn a_stalemate_that_the_coach_catches_is_taken_back_or_accepted() {
    let mut display = Display::new(900, 600);
    display.set(|settings| settings.coach = true);
    let start = Position::from_fen("k7/8/1K6/8/8/8/8/2Q5 w").unwrap();
    display.send(GameCommand::Start(NewGame { start: Box::new(start), ..default() }));
    display.send(GameCommand::Typed("Qc7".into()));
    let (game, mv) = (chess_core::Game::from_position(start), start.parse_move("Qc7").unwrap());
    let blunder = chess_coach::review::check(&game, mv, &mut chess_coach::Analyst::new(default()));
    let revision = display.session().revision();
    display.send(GameCommand::Coached { revision, blunder: blunder.map(Box::new) });
    display.node("Take it back");
    display.click(&["Accept the draw"]);
    assert_eq!(display.session().record().result(), Some(chess_core::GameResult::Draw));
    display.node("Rematch");
}
