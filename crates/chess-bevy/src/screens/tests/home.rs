//! Home and the profiles, clicked through.

use super::{
    coach::{SCHOLAR, as_ada, screen},
    *,
};
use crate::player::{
    review::{Backlog, BacklogCommand},
    weak_spots::Diagnosis,
};

#[test]
fn the_first_question_is_asked_once_and_a_move_is_three_clicks_away() {
    let mut display = Display::new(900, 600);
    fits_in_every_language(&mut display);
    display.click(&["I know the rules", "e2, white pawn", "e4, empty"]);
    assert_eq!(display.session().line().written, ["e4"]);
    display.send(Go::To(Screen::Menu));
    for name in ["Play the Frog", "Continue against the Frog", "Today", "Solve 3 puzzles"] {
        display.node(name);
    }
    fits_in_every_language(&mut display);
}

#[test]
fn the_mouse_alone_adds_a_profile_and_switching_is_two_clicks() {
    let mut display = Display::new(900, 600);
    display.click(&["Profile: Player", "Add or change", "Fox", "Add: Fox"]);
    display.node("Welcome!");
    display.click(&["Profile: Fox", "Player"]);
    display.click(&["Profile: Player", "Add or change", "Fox, Click"]);
    display.click(&["Profile: Fox", "Add or change", "Delete the profile: Fox"]);
    fits_in_every_language(&mut display);
    display.click(&["Bring back: Fox", "Change the name or face: Fox"]);
    fits_in_every_language(&mut display);
    display.click(&["Bear", "Save"]);
    let profiles = display.app.world().resource::<Stored<Profiles>>();
    assert_eq!(profiles.named("fox").unwrap().face().number(), 8);
}

#[test]
fn the_plan_names_the_commonest_mistake_and_leads_to_its_lesson() {
    let mut display = as_ada();
    display.click(&["I play regularly"]);
    let games: String = (1..=5).map(|round| format!("[Round \"{round}\"]\n{SCHOLAR}")).collect();
    display.send(MyGamesCommand::Import(Source::Pasted(games.into())));
    display.wait_for(|world| world.resource::<MyGames>().games.len() == 5);
    let files = display
        .app
        .world()
        .resource::<MyGames>()
        .games
        .iter()
        .map(|game| GameAddress::File(game.file.clone()));
    display.send(BacklogCommand::Add(files.collect()));
    display.wait_for(|world| world.resource::<Backlog>().progress().is_none());
    display.send(Go::To(Screen::Menu));
    display.wait_for(|world| world.resource::<Diagnosis>().findings().is_some());
    fits_in_every_language(&mut display);
    let is_remedy = |node: &accesskit::Node| node.label().is_some_and(|it| it.ends_with("5 of 5 games"));
    display.click_node(display.nodes.iter().find(|(_, node)| is_remedy(node)).unwrap().0);
    assert_eq!(screen(&display), Screen::Lesson);
}

#[test]
fn the_plan_and_the_course_begin_where_the_first_answer_points() {
    let title = |stage: usize| {
        let lesson = &chess_coach::lesson::stages()[stage].lessons[0];
        format!("Lesson: {}", lesson.title.get(Locale::ENGLISH))
    };
    for (answer, lesson, has_puzzles) in [
        ("I have never played", Some(title(0)), false),
        ("I know the rules", Some(title(2)), true),
        ("I play regularly", None, true),
    ] {
        let mut display = Display::new(900, 600);
        display.click(&[answer]);
        display.send(Go::To(Screen::Menu));
        fits_in_every_language(&mut display);
        let texts = || display.texts.iter().map(|(text, _)| text.text());
        assert_eq!(texts().find(|it| it.starts_with("Lesson: ")), lesson.as_deref(), "{answer}");
        assert_eq!(texts().any(|it| it == "Solve 3 puzzles"), has_puzzles, "{answer}");
    }
}
