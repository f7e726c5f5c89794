//! Two apps that play each other on loopback.

use std::{
    thread,
    time::{Duration, Instant},
};

use chess_bevy::{
    base::{
        Notices, Reply, Screen,
        settings::Settings,
        storage::{Folder, Stored},
    },
    game::{Network, NetworkCommand, analysis::EditCommand, session::GameCommand},
    player::{
        games::{MyGames, MyGamesCommand},
        review::ReviewCommand,
    },
    shell::launch::Arguments,
};
use chess_core::{Color, Record, Termination};
use chess_net::{Action, Offer, Saved, Status};
use chess_store::{
    game_setup::{Opponent, TimeControl},
    games::GameDetails,
    results::{Against, Results, Score},
};
use clap::Parser;

use crate::harness::TestApp;

const CODE: &str = "246810";

impl TestApp {
    fn network(&mut self, command: NetworkCommand) {
        self.send(GameCommand::Network(command));
    }

    fn hosting(clock: Option<TimeControl>) -> TestApp {
        let mut app = TestApp::new();
        app.set(|settings| (settings.new_game.name, settings.new_game.clock) = ("Ада".into(), clock));
        let terms = Box::new(app.get::<Settings>().new_game.network_terms());
        app.network(NetworkCommand::Host(([127, 0, 0, 1], 0).into(), CODE.parse().unwrap(), terms));
        app
    }

    fn address(&self) -> String {
        self.get::<Network>().peer().unwrap().address().to_owned()
    }
}

/// The host, who is White, and the guest.
struct Pair([TestApp; 2]);

impl Pair {
    fn new(clock: Option<TimeControl>) -> Pair {
        let (host, mut guest) = (TestApp::hosting(clock), TestApp::new());
        guest.set(|settings| settings.new_game.name = "Bo".into());
        guest.network(NetworkCommand::Join(host.address(), CODE.parse().unwrap()));
        let mut pair = Pair([host, guest]);
        pair.wait(|app| app.session().link() == Some(Status::Connected));
        pair
    }

    /// Runs frames in which no time passes, until both are as wanted.
    #[track_caller]
    fn wait(&mut self, is_done: impl Fn(&TestApp) -> bool) {
        let began = Instant::now();
        while !self.0.iter().all(&is_done) {
            assert!(
                began.elapsed() < Duration::from_secs(120),
                "{:?}",
                self.0.each_ref().map(|it| (it.moves(), it.notice()))
            );
            thread::sleep(Duration::from_millis(1));
            self.0.iter_mut().for_each(TestApp::frame);
        }
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let mover = usize::from(self.0[0].session().is_opponents_turn());
            self.0[mover].type_moves(text);
            self.wait(|app| app.moves().ends_with(text));
        }
    }

    fn agree_to(&mut self, asker: usize, command: GameCommand, offer: Offer) {
        self.0[asker].send(command);
        self.wait(|app| app.get::<Network>().offer().is_some_and(|(it, _)| it == offer));
        self.0[1 - asker].network(NetworkCommand::Act(Action::Offer(offer)));
        self.wait(|app| app.get::<Network>().offer().is_none());
    }
}

#[test]
fn a_game_is_played_kept_and_recorded_on_both_sides_and_a_rematch_swaps_the_colours() {
    let mut pair = Pair::new(None);
    pair.play("f3 e5 g4 Qh4#");
    for (app, (score, against)) in pair.0.iter_mut().zip([(Score::Loss, "Bo"), (Score::Win, "Ада")]) {
        assert_eq!(app.kept_games(), ["f3 e5 g4 Qh4#"]);
        let [entry] = &app.get::<Stored<Results>>().entries[..] else { panic!("one result") };
        assert_eq!((entry.score, &entry.against), (score, &Against::Person { name: against.into() }));
    }
    pair.agree_to(1, GameCommand::Restart, Offer::Rematch);
    pair.wait(|app| app.moves().is_empty());
    assert_eq!(pair.0[0].session().opponent(), Opponent::Remote { side: Color::White });
    pair.play("d4");
    pair.agree_to(0, GameCommand::OfferDraw, Offer::Draw);
    pair.wait(|app| {
        app.session().line().outcome.is_some_and(|it| it.termination() == Termination::Agreement)
    });
    assert_eq!(pair.0[1].kept_games(), ["d4", "f3 e5 g4 Qh4#"]);
}

#[test]
fn a_takeback_needs_consent_a_premove_fires_and_help_waits_for_the_end() {
    let mut pair = Pair::new(None);
    pair.0[1].click("e7 e5");
    pair.0[0].type_moves("e4");
    pair.wait(|app| app.moves() == "e4 e5");
    pair.agree_to(1, GameCommand::Undo, Offer::Takeback);
    pair.wait(|app| app.moves() == "e4" && GameDetails::of(app.session().record()).aids.undos == 1);
    let aids: [fn(&mut TestApp); 4] = [
        |app| app.send(GameCommand::Hint),
        |app| app.send(EditCommand::OpenGame),
        |app| app.send(EditCommand::New),
        |app| app.send(ReviewCommand::Show),
    ];
    for ask in aids {
        pair.0[1].bevy.world_mut().resource_mut::<Notices>().current = None;
        ask(&mut pair.0[1]);
        assert!(
            pair.0[1].notice().starts_with("Hints and analysis are off")
                && pair.0[1].screen() == Screen::Game
        );
    }
    pair.0[0].type_moves("e5");
    assert_eq!(pair.0[0].notice(), "It is your opponent’s move.");
    pair.0[0].confirm(GameCommand::Resign);
    pair.wait(|app| app.session().ongoing().is_none());
    pair.0[1].send(EditCommand::OpenGame);
    assert_eq!(pair.0[1].screen(), Screen::Analysis);
}

#[test]
fn the_hosts_clock_runs_on_any_screen_and_decides() {
    let mut pair = Pair::new(Some(TimeControl::new(60, 2)));
    pair.play("e4");
    pair.0[0].wait(10.0);
    pair.play("e5");
    pair.wait(|app| app.clocks() == "1:00 0:52");
    pair.0[1].wait(100.0);
    assert!(pair.0[1].session().ongoing().is_some());
    pair.0[0].show(Screen::Help);
    pair.0[0].wait(60.0);
    pair.wait(|app| app.session().line().outcome.is_some_and(|it| it.termination() == Termination::Timeout));
}

#[test]
fn both_resume_from_their_saves_by_a_click_or_by_the_same_command() {
    let mut pair = Pair::new(Some(TimeControl::new(60, 0)));
    pair.play("e4");
    pair.0[0].wait(7.0);
    pair.play("e5");
    pair.wait(|app| app.clocks() == "1:00 0:53");
    let address = pair.0[0].address();
    let mut pair = Pair(pair.0.map(|mut app| app.launch_again()));
    assert!(pair.0.iter().all(|app| app.get::<Network>().peer().is_none()), "no socket is opened unasked");
    pair.0[0].network(NetworkCommand::Reconnect(None));
    let arguments = Arguments::parse_from(["tura", "--join", &address, "--code", CODE]);
    arguments.first_command(pair.0[1].get::<Folder>()).unwrap().send(pair.0[1].bevy.world_mut());
    pair.wait(|app| app.session().link() == Some(Status::Connected) && app.clocks() == "1:00 0:53");
    pair.play("Nf3");
    assert!(pair.0.iter_mut().all(|app| app.kept_games() == ["e4 e5 Nf3"]));
}

#[test]
fn leaving_is_asked_about_and_the_one_left_behind_can_give_the_game_up_and_analyse_it() {
    let mut pair = Pair::new(None);
    pair.play("e4 e5");
    let Pair([mut host, mut guest]) = pair;
    guest.send(GameCommand::new_game(Opponent::Friend));
    assert!(guest.session().has_live_opponent());
    guest.send(Reply::Choice(0));
    host.wait_until(|app| app.session().link() == Some(Status::Left));
    host.send(GameCommand::DropOpponent);
    assert_eq!((host.question(), host.session().opponent().is_remote()), ("Give this game up?".into(), true));
    host.send(Reply::Choice(0));
    host.send(EditCommand::OpenGame);
    assert!(host.screen() == Screen::Analysis && host.get::<Network>().peer().is_none());
    assert_eq!(host.kept_games(), ["e4 e5"]);
}

#[test]
fn a_wrong_code_and_a_taken_port_are_explained_and_leaving_ends_the_invitation() {
    let (mut host, mut other) = (TestApp::hosting(None), TestApp::new());
    other.network(NetworkCommand::Join(host.address(), "000000".parse().unwrap()));
    other.wait_until(|app| app.notice() == "Could not connect. The code was wrong.");
    host.wait_until(|app| app.notice() == "Someone was not let in. The code was wrong.");
    let terms = Box::new(other.get::<Settings>().new_game.network_terms());
    let command = NetworkCommand::Host(host.address().parse().unwrap(), CODE.parse().unwrap(), terms);
    other.network(command);
    assert!(other.notice().ends_with("Another program uses that port. Choose another."));
    host.show(Screen::Menu);
    host.frame();
    assert!(host.get::<Network>().peer().is_none());
}

#[test]
fn deleting_a_live_games_row_asks_first() {
    let mut pair = Pair::new(None);
    pair.play("e4 e5");
    let host = &mut pair.0[0];
    host.show(Screen::MyGames);
    host.settle();
    host.my_games(MyGamesCommand::Delete(host.get::<MyGames>().games[0].file.clone()));
    assert_eq!(
        (host.question(), host.session().has_live_opponent()),
        ("Delete the network game?".into(), true)
    );
    host.send(Reply::Choice(0));
    assert!(host.kept_games().is_empty() && host.session().is_placeholder());
}

#[test]
fn a_network_save_of_version_1_resumes() {
    let record = Record::parse(include_str!("../fixtures/network-version-1.ron")).unwrap();
    assert_eq!(Saved::read(&record).unwrap().contest.game().moves(), record.to_game().unwrap().moves());
    assert_eq!(GameDetails::of(&record).opponent, Opponent::Remote { side: Color::White });
}
