//! Two apps that play each other on loopback.

use std::{
    thread,
    time::{Duration, Instant},
};

use chess_bevy::{
    Screen,
    launch::Arguments,
    network::{Network, NetworkCommand},
    records::{Against, Records, Score},
    session::{Aids, GameCommand, Study},
    settings::Settings,
    terms::{Opponent, TimeControl},
};
use chess_core::{Color, Record, Termination};
use chess_net::{Action, Offer, Saved, Status};
use clap::Parser;

use crate::table::Table;

const CODE: &str = "246810";

impl Table {
    fn network(&mut self, command: NetworkCommand) {
        self.send(GameCommand::Network(command));
    }

    fn hosting(clock: Option<TimeControl>) -> Table {
        let mut table = Table::new();
        table.set(|settings| (settings.new_game.name, settings.new_game.clock) = ("Ада".into(), clock));
        let terms = Box::new(table.get::<Settings>().new_game.terms());
        table.network(NetworkCommand::Host(([127, 0, 0, 1], 0).into(), CODE.parse().unwrap(), terms));
        table
    }

    fn address(&self) -> String {
        self.get::<Network>().peer().unwrap().address().to_owned()
    }
}

/// The host, who is White, and the guest.
struct Pair([Table; 2]);

impl Pair {
    fn new(clock: Option<TimeControl>) -> Pair {
        let (host, mut guest) = (Table::hosting(clock), Table::new());
        guest.set(|settings| settings.new_game.name = "Bo".into());
        guest.network(NetworkCommand::Join(host.address(), CODE.parse().unwrap()));
        let mut pair = Pair([host, guest]);
        pair.wait(|table| table.session().link() == Some(Status::Connected));
        pair
    }

    /// Runs frames in which no time passes, until both are as wanted.
    #[track_caller]
    fn wait(&mut self, is_done: impl Fn(&Table) -> bool) {
        let began = Instant::now();
        while !self.0.iter().all(&is_done) {
            assert!(
                began.elapsed() < Duration::from_secs(120),
                "{:?}",
                self.0.each_ref().map(|it| (it.moves(), it.notice()))
            );
            thread::sleep(Duration::from_millis(1));
            self.0.iter_mut().for_each(Table::frame);
        }
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let mover = usize::from(self.0[0].session().is_opponents_turn());
            self.0[mover].type_moves(text);
            self.wait(|table| table.moves().ends_with(text));
        }
    }

    fn agree_to(&mut self, asker: usize, command: GameCommand, offer: Offer) {
        self.0[asker].send(command);
        self.wait(|table| table.get::<Network>().offer().is_some_and(|(it, _)| it == offer));
        self.0[1 - asker].network(NetworkCommand::Act(Action::Offer(offer)));
        self.wait(|table| table.get::<Network>().offer().is_none());
    }
}

#[test]
fn a_game_is_played_kept_and_recorded_on_both_sides_and_a_rematch_swaps_the_colours() {
    let mut pair = Pair::new(None);
    pair.play("f3 e5 g4 Qh4#");
    for (table, (score, against)) in pair.0.iter_mut().zip([(Score::Loss, "Bo"), (Score::Win, "Ада")]) {
        assert_eq!(table.kept_games(), ["f3 e5 g4 Qh4#"]);
        let [entry] = &table.get::<Records>().results[..] else { panic!("one result") };
        assert_eq!((entry.score, &entry.against), (score, &Against::Person { name: against.into() }));
    }
    pair.agree_to(1, GameCommand::Restart, Offer::Rematch);
    pair.wait(|table| table.moves().is_empty());
    assert_eq!(pair.0[0].session().opponent(), Opponent::Remote { side: Color::White });
    pair.play("d4");
    pair.agree_to(0, GameCommand::OfferDraw, Offer::Draw);
    pair.wait(|table| {
        table.session().line().outcome.is_some_and(|it| it.termination() == Termination::Agreement)
    });
    assert_eq!(pair.0[1].kept_games(), ["d4", "f3 e5 g4 Qh4#"]);
}

#[test]
fn a_takeback_needs_consent_a_premove_fires_and_help_waits_for_the_end() {
    let mut pair = Pair::new(None);
    pair.0[1].click("e7 e5");
    pair.0[0].type_moves("e4");
    pair.wait(|table| table.moves() == "e4 e5");
    pair.agree_to(1, GameCommand::Undo, Offer::Takeback);
    pair.wait(|table| table.moves() == "e4" && Aids::of(table.session().record()).undos == 1);
    for command in [GameCommand::Hint, GameCommand::Study(Study::Open)] {
        pair.0[1].send(command);
        assert!(
            pair.0[1].notice().starts_with("Hints and analysis are off")
                && *pair.0[1].get::<Screen>() == Screen::Game
        );
    }
    pair.0[0].type_moves("e5");
    assert_eq!(pair.0[0].notice(), "It is your opponent’s move.");
    pair.0[0].send(GameCommand::Resign);
    pair.wait(|table| table.session().ongoing().is_none());
    pair.0[1].study(Study::Open);
    assert_eq!(*pair.0[1].get::<Screen>(), Screen::Analysis);
}

#[test]
fn the_hosts_clock_runs_on_any_screen_and_decides() {
    let mut pair = Pair::new(Some(TimeControl::new(60, 2)));
    pair.play("e4");
    pair.0[0].wait(10.0);
    pair.play("e5");
    pair.wait(|table| table.clocks() == "1:00 0:52");
    pair.0[1].wait(100.0);
    assert!(pair.0[1].session().ongoing().is_some());
    pair.0[0].show(Screen::Help);
    pair.0[0].wait(60.0);
    pair.wait(|table| {
        table.session().line().outcome.is_some_and(|it| it.termination() == Termination::Timeout)
    });
}

#[test]
fn both_resume_from_their_saves_by_a_click_or_by_the_same_command() {
    let mut pair = Pair::new(Some(TimeControl::new(60, 0)));
    pair.play("e4");
    pair.0[0].wait(7.0);
    pair.play("e5");
    pair.wait(|table| table.clocks() == "1:00 0:53");
    let address = pair.0[0].address();
    let mut pair = Pair(pair.0.map(|mut table| table.launch_again()));
    assert!(
        pair.0.iter().all(|table| table.get::<Network>().peer().is_none()),
        "no socket is opened unasked"
    );
    pair.0[0].network(NetworkCommand::Reconnect(None));
    let arguments = Arguments::parse_from(["tura", "--join", &address, "--code", CODE]);
    arguments.first_command(pair.0[1].get()).unwrap().send(pair.0[1].app.world_mut());
    pair.wait(|table| table.session().link() == Some(Status::Connected) && table.clocks() == "1:00 0:53");
    pair.play("Nf3");
    assert!(pair.0.iter_mut().all(|table| table.kept_games() == ["e4 e5 Nf3"]));
}

#[test]
fn leaving_is_asked_about_and_the_one_left_behind_can_give_the_game_up_and_analyse_it() {
    let mut pair = Pair::new(None);
    pair.play("e4 e5");
    let Pair([mut host, mut guest]) = pair;
    guest.send(GameCommand::StartAnalysis);
    assert!(guest.session().has_live_opponent());
    guest.send(GameCommand::AnswerDiscard(true));
    host.wait_until(|table| table.session().link() == Some(Status::Left));
    host.send(GameCommand::DropOpponent);
    host.study(Study::Open);
    assert!(*host.get::<Screen>() == Screen::Analysis && host.get::<Network>().peer().is_none());
    assert_eq!(host.kept_games(), ["e4 e5"]);
}

#[test]
fn a_wrong_code_and_a_taken_port_are_explained_and_leaving_ends_the_invitation() {
    let (mut host, mut other) = (Table::hosting(None), Table::new());
    other.network(NetworkCommand::Join(host.address(), "000000".parse().unwrap()));
    other.wait_until(|table| table.notice() == "Could not connect. The code was wrong.");
    host.wait_until(|table| table.notice() == "Someone was not let in. The code was wrong.");
    let terms = Box::new(other.get::<Settings>().new_game.terms());
    let command = NetworkCommand::Host(host.address().parse().unwrap(), CODE.parse().unwrap(), terms);
    other.network(command);
    assert!(other.notice().ends_with("Another program uses that port. Choose another."));
    host.show(Screen::Menu);
    assert!(host.get::<Network>().peer().is_none());
}

#[test]
fn a_network_save_of_version_1_resumes() {
    let record = Record::parse(include_str!("../fixtures/network-version-1.ron")).unwrap();
    assert_eq!(Saved::read(&record).unwrap().contest.game().moves(), record.to_game().unwrap().moves());
    assert_eq!(Opponent::of(&record), Opponent::Remote { side: Color::White });
}
