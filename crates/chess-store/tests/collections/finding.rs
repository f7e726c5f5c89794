use chess_core::{Color, GameResult};
use chess_store::collections::{
    Column, Date, Emptiness, Filter, FilterPart, GameId, OpeningFilter, Order, Outcome, Tally,
};

use crate::{after, found, holding, reaching};

const GAMES: &str = r#"
[White "Tal, Mikhail"] [Black "Яна"] [WhiteElo "2700"] [BlackElo "1500"] [Date "1960.03.15"] [Event "Riga"] 1. e4 c5 1-0
[White "Ірина"] [Black "tal,mikhail"] [WhiteElo "1600"] [BlackElo "2650"] [Date "1961.??.??"] 1. e4 c5 2. Nf3 d6 3. d4 1-0
[White "Ábel"] [Black "Tal, Mikhail"] [BlackElo "?"] [Date "9.3.1962"] [Event "100% 'open'"] 1. d4 f5 2. c4 0-1
[White "Яна"] [Black "Natalia"] [WhiteElo "1550"] 1. e4 e6 1/2-1/2
[Black "Natalia"] *
"#;

fn of(player: &str) -> Filter {
    Filter { player: Some(player.to_owned()), ..Filter::default() }
}

#[test]
fn a_row_has_what_the_table_shows() {
    let listing = holding(GAMES).list(&Filter::default(), Order::default()).unwrap();
    let row = listing.row(1).unwrap();
    assert_eq!((row.names, row.ratings), ([Some("Ірина"), Some("tal,mikhail")], [Some(1600), Some(2650)]));
    assert_eq!((row.result, row.event, row.moves), (Some(GameResult::Win(Color::White)), None, 3));
    assert_eq!(
        (row.date.unwrap().to_string(), row.opening.unwrap().family()),
        ("1961".into(), "Sicilian Defense")
    );
    assert!(listing.row(5).is_none());
}

#[test]
fn each_part_of_a_filter_narrows() {
    let (collection, none, tal) = (holding(GAMES), Filter::default, || of(" TAL,  Mikhail "));
    let text = |text: &str| Filter { text: Some(text.to_owned()), ..none() };
    let opening = |opening| Filter { opening: Some(opening), ..none() };
    let cases: [(Filter, &[u32]); 18] = [
        (tal(), &[0, 1, 2]),
        (of("яна"), &[0, 3]),
        (Filter { color: Some(Color::Black), ..tal() }, &[1, 2]),
        (Filter { outcome: Some(Outcome::Win), ..tal() }, &[0, 2]),
        (Filter { outcome: Some(Outcome::Loss), ..tal() }, &[1]),
        (Filter { outcome: Some(Outcome::Loss), color: Some(Color::Black), ..none() }, &[0, 1]),
        (Filter { outcome: Some(Outcome::Unfinished), ..none() }, &[4]),
        (Filter { rating: Some(2600..=2660), ..tal() }, &[1]),
        (Filter { rating: Some(1550..=2700), ..none() }, &[1, 3]),
        (Filter { from: Date::parse("1961-06-01"), ..none() }, &[1, 2]),
        (Filter { until: Date::parse("03.1960"), ..none() }, &[0]),
        (opening(OpeningFilter::Text("b".into())), &[0, 1]),
        (opening(OpeningFilter::Text("dutch".into())), &[2]),
        (opening(OpeningFilter::Families(vec!["French Defense".into(), "Dutch Defense".into()])), &[2, 3]),
        (text("sicilian ЯНА"), &[0]),
        (text("% '"), &[2]),
        (reaching(after("1. e4")), &[0, 1, 3]),
        (Filter { among: Some([4, 1, 900].map(GameId).into()), ..none() }, &[1, 4]),
    ];
    for (filter, expected) in cases {
        assert_eq!(found(&collection, &filter), expected, "{filter:?}");
    }
}

#[test]
fn an_empty_result_names_the_part_that_emptied_it() {
    let collection = holding(GAMES);
    let why = |filter| collection.list(&filter, Order::default()).unwrap().why_empty();
    assert_eq!(why(of("Tal")), Some(Emptiness::Filtered { by: FilterPart::Player, before: 5 }));
    let as_white = Filter { color: Some(Color::White), rating: Some(0..=1), ..of("Natalia") };
    assert_eq!(why(as_white), Some(Emptiness::Filtered { by: FilterPart::Color, before: 2 }));
    let elsewhere = Filter { position: Some(after("1. d4")), ..of("Яна") };
    assert_eq!(why(elsewhere), Some(Emptiness::Filtered { by: FilterPart::Position, before: 2 }));
    assert_eq!(why(Filter { among: Some([].into()), ..of("Яна") }), Some(Emptiness::NoGames));
    assert_eq!(why(of("Яна")), None);
}

#[test]
fn columns_sort_with_the_unknown_last() {
    let collection = holding(GAMES);
    for (column, ascending, descending) in [
        (Column::Added, [0, 1, 2, 3, 4], [4, 3, 2, 1, 0]),
        (Column::White, [2, 0, 1, 3, 4], [3, 1, 0, 2, 4]),
        (Column::Black, [3, 4, 2, 1, 0], [0, 1, 2, 4, 3]),
        (Column::WhiteRating, [3, 1, 0, 2, 4], [0, 1, 3, 4, 2]),
        (Column::BlackRating, [0, 1, 2, 3, 4], [1, 0, 4, 3, 2]),
        (Column::Result, [0, 1, 3, 2, 4], [2, 3, 1, 0, 4]),
        (Column::Date, [0, 1, 2, 3, 4], [2, 1, 0, 4, 3]),
        (Column::Event, [2, 0, 1, 3, 4], [0, 2, 4, 3, 1]),
        (Column::Opening, [2, 0, 1, 3, 4], [3, 1, 0, 2, 4]),
        (Column::Length, [4, 0, 3, 2, 1], [1, 2, 3, 0, 4]),
    ] {
        for (is_descending, expected) in [(false, ascending), (true, descending)] {
            let listing = collection.list(&Filter::default(), Order { column, is_descending }).unwrap();
            assert_eq!(listing.ids(), expected.map(GameId), "{column:?} {is_descending}");
        }
    }
}

#[test]
fn names_are_completed_from_players_alone() {
    let collection = holding(GAMES);
    let names = |text, most| collection.players(text, most).unwrap();
    assert_eq!(
        names("TAL", 9),
        [("Tal, Mikhail".into(), 2), ("tal,mikhail".into(), 1), ("Natalia".into(), 2)]
    );
    assert_eq!((names("tal", 1).len(), names("Riga", 9).len()), (1, 0));
}

#[test]
fn a_players_page_has_their_openings_with_each_colour() {
    let collection = holding(GAMES);
    let page = collection.player("tal, mikhail", &Filter::default()).unwrap();
    assert_eq!((page.name.as_str(), page.rating), ("Tal, Mikhail", Some(2650)));
    assert_eq!(page.dates, Date::parse("1960.03.15").zip(Date::parse("1962.03.09")));
    assert_eq!(page.tallies[1], Tally { games: 2, white: 1, draws: 0, black: 1 });
    let scores: Vec<_> =
        page.openings[1].iter().map(|it| (it.family.as_str(), it.tally.score(Color::Black))).collect();
    assert_eq!(scores, [("Dutch Defense", Some(1.0)), ("Sicilian Defense", Some(0.0))]);
    assert_eq!(collection.families(&Filter::default()).unwrap()[0], ("Sicilian Defense".into(), 2));
}

#[test]
fn dates_are_read_as_people_write_them() {
    for (typed, date) in [
        ("2024", "2024"),
        ("2024.03.??", "2024-03"),
        (" 2024/3/9 ", "2024-03-09"),
        ("9.3.2024.", "2024-03-09"),
    ] {
        assert_eq!(Date::parse(typed).unwrap().to_string(), date);
    }
    for typed in ["", "????.??.??", "24", "2024.13", "2024.1.32", "1.2.3.2024", "soon"] {
        assert_eq!(Date::parse(typed), None, "{typed}");
    }
}
