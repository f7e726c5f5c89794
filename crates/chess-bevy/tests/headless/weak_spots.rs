//! Reviews in the background, and what they add up to.

use std::fs;

use chess_bevy::{
    base::{Screen, storage::Stored},
    game::{Seek, analysis::EditCommand},
    player::{
        collections::GameAddress,
        games::{MyGames, MyGamesCommand},
        review::{Accuracies, Backlog, BacklogCommand, ReviewCommand, Reviewer},
        weak_spots::{Diagnosis, Player},
    },
};
use chess_core::Color;
use chess_store::games::{Source, fingerprint};

use crate::harness::{TestApp, files_under};

const SCHOLAR: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

/// Games in each of which Ada allows the same mate.
fn with_losses(count: usize) -> TestApp {
    let game = |round| {
        format!(
            "[Round \"{round}\"]\n[White \"Bo\"]\n[Black \"Ada\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
        )
    };
    let mut app = TestApp::new();
    app.my_games(MyGamesCommand::Import(Source::Pasted((1..=count).map(game).collect::<String>().into())));
    app.bevy.world_mut().resource_mut::<Diagnosis>().player = Some(Player::Named("ada".into()));
    app.wait_until(|app| app.get::<Diagnosis>().findings().is_some());
    app
}

fn review_all(app: &mut TestApp) {
    app.send(BacklogCommand::Add(app.get::<Diagnosis>().findings().unwrap().unreviewed.clone()));
    app.wait_until(|app| app.get::<Diagnosis>().findings().unwrap().unreviewed.is_empty());
}

fn contents(app: &mut TestApp) -> Vec<Vec<u8>> {
    app.settle();
    let mut all: Vec<_> =
        files_under(&app.path("data/games")).iter().map(|it| fs::read(it).unwrap()).collect();
    all.sort();
    all
}

#[test]
fn a_game_that_ends_is_reviewed_unasked_and_its_file_is_left_alone() {
    let mut app = TestApp::after(SCHOLAR);
    let game = fingerprint(app.session().record());
    app.wait_until(|app| app.get::<Stored<Accuracies>>().of(game).is_some());
    assert!(!String::from_utf8(contents(&mut app).remove(0)).unwrap().contains("review"));

    let mut app = app.launch_again();
    app.send(EditCommand::OpenGame);
    app.settle();
    assert_eq!((app.get::<Reviewer>().mistakes().len(), app.get::<Reviewer>().progress()), (1, None));
}

#[test]
fn a_damaged_review_is_made_again() {
    let mut app = TestApp::after(SCHOLAR);
    app.wait_until(|app| app.get::<Backlog>().progress().is_none());
    fs::write(&files_under(&app.path("data/reviews"))[0], "(").unwrap();
    app.send(ReviewCommand::Show);
    app.wait_until(|app| app.get::<Reviewer>().mistakes().len() == 1);
}

#[test]
fn nothing_is_said_of_four_games() {
    let mut app = with_losses(4);
    review_all(&mut app);
    let findings = app.get::<Diagnosis>().findings().unwrap();
    assert_eq!((findings.games.len(), &findings.spots), (4, &None));
}

#[test]
fn five_games_show_a_habit_which_leads_to_its_positions_and_changes_no_game() {
    let mut app = with_losses(5);
    let before = contents(&mut app);
    review_all(&mut app);
    let findings = app.get::<Diagnosis>().findings().unwrap();
    let spots = findings.spots.clone().unwrap();
    assert_eq!((spots.habits.len(), spots.habits[0].places.len(), spots.openings[0].lost), (1, 5, 5));

    let place = spots.habits[0].places[0];
    let game = findings.games[place.game].clone();
    app.send(ReviewCommand::Visit(game.record, game.side, place.ply));
    app.settle();
    assert_eq!((app.screen(), app.analysis().bottom()), (Screen::Analysis, Color::Black));
    assert_eq!(app.get::<Reviewer>().moment_shown(app.analysis().cursor()).unwrap().ply(), 5);
    app.send(EditCommand::Seek(Seek::Back));
    assert_eq!(contents(&mut app), before);
    app.send(EditCommand::Delete);
    assert!(before.iter().all(|file| contents(&mut app).contains(file)), "an edit goes to a copy");
}

#[test]
fn many_reviews_can_be_cancelled_and_a_game_that_is_gone_is_named() {
    let mut app = with_losses(2);
    let files: Vec<_> =
        app.get::<MyGames>().games.iter().map(|game| GameAddress::File(game.file.clone())).collect();
    app.send(BacklogCommand::Add(files.clone()));
    assert_eq!(app.get::<Backlog>().progress().map(|(done, total, _)| (done, total)), Some((0, 2)));
    app.send(BacklogCommand::Cancel);
    assert_eq!(app.get::<Backlog>().progress(), None);

    app.send(BacklogCommand::Add(vec![GameAddress::File(app.path("data/games/gone.ron")), files[1].clone()]));
    app.wait_until(|app| app.get::<Diagnosis>().findings().unwrap().games.len() == 1);
    assert!(app.notice().contains("gone.ron"), "{}", app.notice());
}
