//! Games against the twelve opponents: openings, even matches, resignations and ratings.

use chess_ai::Level;
use chess_bevy::{
    base::{
        opening::OpeningName,
        settings::{Mode, PracticeOpening, Settings, SideChoice, StartChoice},
        storage::Stored,
        text::Strings,
    },
    board::Cue,
    game::session::{GameCommand, NewGame},
};
use chess_core::{Color, GameResult, Position};
use chess_store::{
    game_setup::Opponent,
    results::{Against, Mark, Results, Score},
};

use crate::harness::{START, TestApp, computer_as};

fn against(level: u8) -> NewGame {
    let opponent = Opponent::Computer { side: Color::Black, level: Level::new(level).unwrap() };
    NewGame { opponent, ..NewGame::default() }
}

fn lose(app: &mut TestApp, game: NewGame) {
    app.send(GameCommand::Start(game));
    app.type_moves("e4");
    app.computer_plays("e5");
    app.confirm(GameCommand::Resign);
}

#[test]
fn every_opening_to_practise_is_the_one_that_its_name_says() {
    let app = TestApp::new();
    for opening in PracticeOpening::all() {
        let mut positions = vec![Position::new()];
        opening
            .moves()
            .into_iter()
            .for_each(|mv| positions.push(positions[positions.len() - 1].play_unchecked(mv)));
        let strings = app.get::<Strings>();
        assert_eq!(OpeningName::reached_in(&positions).unwrap().family(strings), opening.name(strings));
    }
}

#[test]
fn a_practised_opening_is_not_taken_back_and_not_rated() {
    let mut app = TestApp::new();
    let opening = PracticeOpening::all().find(|it| it.position().turn() == Color::White).unwrap();
    app.set(|Settings { new_game, .. }| {
        (new_game.start, new_game.opening, new_game.side) =
            (StartChoice::Opening, opening, SideChoice::White);
    });
    app.send(GameCommand::Start(NewGame::as_chosen(&app.get::<Settings>().new_game, Mode::Computer)));
    assert_eq!((*app.session().shown(), app.session().can_undo()), (opening.position(), false));
    app.type_moves("a3");
    let mut app = app.launch_again();
    app.confirm(GameCommand::Resign);
    let entry = &app.get::<Stored<Results>>().entries[0];
    assert_eq!((entry.mark, entry.moves), (Some(Mark::SetUp), 1));
    assert_eq!(app.session().beginning().opening, opening.moves());
}

#[test]
fn an_even_match_is_played_and_rated_at_the_players_rating() {
    let mut app = TestApp::new();
    app.send(GameCommand::Start(against(1).evenly_matched(1_040)));
    app.type_moves("e4");
    let request = app.request();
    assert_eq!((request.rating, request.level.number()), (Some(1_040), 5));
    app.confirm(GameCommand::Resign);
    assert_eq!(
        app.get::<Stored<Results>>().entries[0].against,
        Against::Computer { level: 5, rating: 1_040 }
    );
    assert_eq!(against(1).evenly_matched(2_900).opponent.level(), Level::new(11));
}

#[test]
fn a_rematch_swaps_the_colours() {
    let mut app = TestApp::new();
    app.set(|settings| settings.new_game.name = "Ada".into());
    lose(&mut app, against(3));
    app.send(GameCommand::Start(app.session().beginning().with_colours_swapped()));
    assert_eq!(app.session().opponent(), computer_as(Color::White));
    assert_eq!((app.session().record().tag("Black"), app.request().side), (Some("Ada"), Color::White));
}

#[test]
fn after_a_resignation_the_player_may_play_on_to_mate_and_the_win_counts_once() {
    let mut app = TestApp::playing(START, computer_as(Color::Black));
    app.type_moves("e4");
    app.computer_plays("f6");
    app.type_moves("d4");
    let request = app.request();
    assert!(request.may_resign);
    app.send(GameCommand::ComputerResigns { revision: request.revision });
    assert_eq!(app.session().record().result(), Some(GameResult::Win(Color::White)));
    assert!(app.cues.contains(&Cue::Win));

    app.send(GameCommand::PlayOn);
    let request = app.request();
    assert!(!request.may_resign);
    app.answer(&request, "g5");
    app.type_moves("Qh5");
    let entries = &app.get::<Stored<Results>>().entries;
    assert_eq!(entries.iter().map(|it| (it.score, it.mark)).collect::<Vec<_>>(), [(Score::Win, None)]);
}

#[test]
fn one_early_loss_costs_forty_points_at_most() {
    let mut app = TestApp::new();
    lose(&mut app, against(1));
    assert_eq!(app.get::<Stored<Results>>().totals("").ratings(), [600, 560]);
}

#[test]
fn aided_losses_to_levels_1_and_2_suggest_level_1() {
    let mut app = TestApp::new();
    for level in [1, 2] {
        app.send(GameCommand::Start(against(level)));
        app.type_moves("e4");
        app.computer_plays("e5");
        app.send(GameCommand::CountAid);
        app.confirm(GameCommand::Resign);
    }
    assert_eq!(app.get::<Stored<Results>>().totals("").next_level(), Level::MIN);
}

#[test]
fn settings_and_results_of_version_2_open() {
    let mut app = TestApp::new();
    app.write("data/settings.ron", include_str!("../fixtures/settings-version-2.ron"));
    app.write("data/records.ron", include_str!("../fixtures/records-version-2.ron"));
    let app = app.launch_again();
    let Settings { new_game, instant_replies, .. } = app.get();
    assert_eq!(
        (*instant_replies, new_game.is_even_match, new_game.start),
        (true, true, StartChoice::Opening)
    );
    assert_eq!(new_game.opening.name(app.get()), "Sicilian Defence");
    assert_eq!(app.get::<Stored<Results>>().totals("Ada").ratings(), [600, 560]);
}
