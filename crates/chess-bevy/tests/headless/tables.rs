//! The table of games and the opening tree: My games and a collection answer alike.

use chess_bevy::{
    base::{Screen, text::Strings},
    game::{analysis::EditCommand, session::GameCommand},
    player::{
        collections::{CollectionCommand, Collections},
        games::{MyGames, MyGamesCommand},
        search::{
            Found, GameSet, GameTable, OpeningTree, Search, TableCommand, Tables, TreeMoves, TreeSource, Who,
        },
    },
    screens::analysis::Tab,
};
use chess_core::{Color, Record};
use chess_store::{
    collections::{Column, Order, Outcome},
    game_setup::Opponent,
    games::{GameDetails, Source},
};

use crate::harness::{TestApp, locale};

/// The first two reach the same position by different orders of moves.
pub const CLUB: &str = r#"[Event "a"] [White "Ada"] [Black "Bo"] [Date "2021.03.04"] [WhiteElo "1500"] [BlackElo "1400"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 1-0

[Event "b"] [White "Bo"] [Black "Ada"] [Date "2022.05.06"] [WhiteElo "1450"] [BlackElo "1900"]
1. Nf3 Nc6 2. e4 e5 3. Bb5 a6 4. Ba4 0-1

[Event "c"] [White "Іван"] [Black "Ada"] [Date "2023.07.08"]
1. e4 c5 2. Nf3 1/2-1/2
"#;

impl TestApp {
    pub fn with_collection(name: &str, games: &str) -> TestApp {
        let mut app = TestApp::new();
        let file = app.write(&format!("{name}.pgn"), games);
        app.collections(CollectionCommand::Import(Source::File(file), None));
        app
    }

    pub fn collections(&mut self, command: CollectionCommand) {
        self.send(command);
        // Going to the list of collections takes a frame.
        self.frame();
        self.wait_until(|app| app.get::<Collections>().transfer().is_none());
        self.settle();
    }

    pub fn table(&self) -> &GameTable {
        self.get::<Tables>().get(self.screen()).expect("a table is on screen")
    }

    pub fn change_table(&mut self, change: impl FnOnce(&mut GameTable)) {
        let screen = self.screen();
        change(self.bevy.world_mut().resource_mut::<Tables>().get_mut(screen).unwrap());
        self.settle();
        self.wait_until(|app| app.table().rows.is_current());
    }

    pub fn found(&mut self) -> &Found {
        self.change_table(|_| {});
        self.table().rows.found().unwrap()
    }

    pub fn on_table(&mut self, command: TableCommand) {
        self.change_table(|_| {});
        self.send(command);
        self.frame();
        self.settle();
    }

    /// The rows' events, or else why there are none.
    pub fn events(&mut self, search: Search) -> String {
        self.change_table(|table| table.search = search);
        match self.table().rows.answer().unwrap() {
            Err(reason) | Ok(Found { why_empty: Some(reason), .. }) => Strings::default().whole(reason),
            Ok(found) => (0..found.len()).filter_map(|index| found.row(index)?.0.event).collect(),
        }
    }

    fn tree(&mut self, change: impl FnOnce(&mut OpeningTree)) -> String {
        change(&mut self.bevy.world_mut().resource_mut());
        self.frame();
        self.settle();
        self.wait_until(|app| app.get::<OpeningTree>().is_current());
        let (position, moves) = self.get::<OpeningTree>().moves().unwrap().unwrap();
        match moves {
            TreeMoves::Likely(chances) => format!("likely {}", position.san(chances[0].0)),
            TreeMoves::Played(tree) => {
                let mut moves: Vec<_> = (tree.moves.iter().map(|it| (position.san(it.mv), it.tally)))
                    .map(|(mv, tally)| format!("{mv} +{}={}-{}", tally.white, tally.draws, tally.black))
                    .collect();
                moves.sort();
                moves.join(", ")
            }
        }
    }
}

fn in_both() -> [TestApp; 2] {
    let mut own = TestApp::new();
    own.my_games(MyGamesCommand::Import(Source::Pasted(CLUB.into())));
    own.show(Screen::MyGames);
    [own, TestApp::with_collection("Club", CLUB)]
}

#[test]
fn every_filter_and_order_gives_the_same_in_my_games_and_in_a_collection() {
    let any = Search::default;
    let ada = || Search { who: Who::Named("ada".into()), ..any() };
    let texts = |first: &str, last: &str| [first.to_owned(), last.to_owned()];
    let position = Some(Record::parse("1. e4 e5 2. Nf3 Nc6").unwrap().end().position());
    for mut app in in_both() {
        app.set(|settings| settings.language = Some(locale("uk")));
        for (search, expected) in [
            (any(), "cba"),
            (Search { words: "іВАН".into(), ..any() }, "c"),
            (Search { color: Some(Color::Black), ..ada() }, "cb"),
            (Search { outcome: Some(Outcome::Win), ..ada() }, "ba"),
            (Search { outcome: Some(Outcome::Win), ..any() }, "a"),
            (Search { ratings: texts(" 1800", ""), ..ada() }, "b"),
            (Search { dates: texts("2022", "05.2022"), ..any() }, "b"),
            (Search { opening: "сицилій".into(), ..any() }, "c"),
            (Search { opening: "ruy".into(), ..any() }, "b"),
            (Search { position, ..any() }, "ba"),
            (
                Search { color: Some(Color::White), outcome: Some(Outcome::Loss), ..ada() },
                "No game has this result. Games that came to this filter: 1.",
            ),
            (
                Search { dates: texts("soon", ""), ..any() },
                "“soon” is not a date. Type it as 2024, 2024-03 or 2024-03-15.",
            ),
        ] {
            assert_eq!(app.events(search.clone()), expected, "{search:?}");
        }
        for (column, is_descending, expected) in
            [(Column::Date, false, "abc"), (Column::BlackRating, true, "bac"), (Column::Length, false, "cab")]
        {
            app.change_table(|table| table.order = Order { column, is_descending });
            assert_eq!(app.events(any()), expected, "{column:?}");
        }
    }
}

#[test]
fn ticked_games_are_deleted_at_once_and_come_back_together_but_hidden_ones_stay() {
    for mut app in in_both() {
        app.change_table(|_| {});
        app.change_table(|table| table.ticks.toggle_all(table.rows.found().unwrap()));
        app.events(Search { words: "bo".into(), ..Search::default() });
        app.on_table(TableCommand::Delete);
        assert!(app.notice().starts_with("2 games are deleted."), "{}", app.notice());
        assert_eq!(app.events(Search::default()), "c");
        app.on_table(TableCommand::Restore);
        assert_eq!(app.events(Search::default()), "cba");
    }
}

#[test]
fn a_players_page_has_their_score_with_each_colour() {
    for mut app in in_both() {
        app.change_table(|table| (table.search.who, table.shows_page) = (Who::Named("Ada".into()), true));
        app.wait_until(|app| app.table().rows.page().is_some());
        let page = app.table().rows.page().unwrap().as_ref().unwrap();
        assert_eq!(Color::ALL.map(|side| page.tallies[side.index()].score(side)), [Some(1.0), Some(0.75)]);
        assert_eq!(page.openings[0][0].family, "Italian Game");
    }
}

#[test]
fn the_tree_counts_transpositions_for_anyone_or_one_player_and_leads_to_its_games() {
    for (mut app, set) in in_both().into_iter().zip([GameSet::MyGames, GameSet::Collection("Club".into())]) {
        app.bevy.insert_resource(Tab::Tree);
        app.send(EditCommand::New);
        assert_eq!(app.tree(|tree| tree.choose(TreeSource::Games(set.clone()))), "Nf3 +0=0-1, e4 +1=1-0");
        app.type_moves("e4 e5 Nf3 Nc6");
        assert_eq!(app.tree(|_| {}), "Bb5 +0=0-1, Bc4 +1=0-0");
        assert_eq!(
            app.tree(|it| (it.who, it.color) = (Who::Named("Bo".into()), Some(Color::White))),
            "Bb5 +0=0-1"
        );

        let position = *app.analysis().cursor().position();
        let search = Search { position: Some(position), ..app.get::<OpeningTree>().search() };
        app.send(TableCommand::ShowFound(set, Box::new(search)));
        app.on_table(TableCommand::Open(0));
        app.wait_until(|app| app.screen() == Screen::Analysis);
        assert_eq!(app.analysis().record().tag("Event"), Some("b"));
        assert_eq!(app.analysis().cursor().position().hash_key(), position.hash_key());
    }
}

#[test]
fn with_no_collection_the_tree_is_the_models_and_on_a_games_position_it_is_an_aid() {
    let mut app = TestApp::new();
    app.send(GameCommand::new_game(Opponent::Friend));
    app.type_moves("e4");
    app.bevy.insert_resource(Tab::Tree);
    app.send(EditCommand::New);
    assert_eq!(app.tree(|tree| tree.rating = Some(1200)), "likely e4");
    assert_eq!(GameDetails::of(app.session().record()).aids.hints, 0);
    app.type_moves("e4");
    assert_eq!(app.tree(|_| {}), "likely e5");
    assert_eq!(GameDetails::of(app.session().record()).aids.hints, 1);
}

#[test]
fn a_damaged_mirror_hides_no_game() {
    let [mut app, _] = in_both();
    app.settle();
    let mut app = TestApp::with_data(&app.path("data"));
    app.write("data/index.turadb", "not a database, but long enough to be taken for one");
    app.show(Screen::MyGames);
    assert_eq!((app.events(Search::default()), app.get::<MyGames>().damaged.len()), ("cba".into(), 0));
}
