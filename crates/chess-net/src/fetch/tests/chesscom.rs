use std::sync::{Arc, Mutex};

use chess_store::collections::Collection;
use serde_json::json;

use super::{Answer, FetchError, Site, StandIn, added, fetch_from, game, minutes};

const PLAYER: &str = "/pub/player/ada/games";

fn archives(host: &str, months: usize) -> Answer {
    let addresses: Vec<_> = (1..=months).map(|month| format!("{host}{PLAYER}/2024/{month:02}")).collect();
    Answer::text(&json!({ "archives": addresses }).to_string())
}

fn month(minutes: &[u32]) -> Answer {
    let games: Vec<_> =
        minutes.iter().map(|&minute| json!({ "pgn": game(minute), "rules": "chess" })).collect();
    Answer::text(&json!({ "games": games }).to_string())
}

fn number_of_month(target: &str) -> Option<usize> {
    target.strip_prefix(PLAYER).unwrap().strip_prefix("/2024/")?.parse().ok()
}

#[test]
fn only_the_last_month_and_new_ones_are_asked_for_again() {
    let months = Arc::new(Mutex::new(vec![vec![1, 2], vec![3]]));
    let shared = months.clone();
    let server = StandIn::start(move |request| {
        let months = shared.lock().unwrap();
        let Some(number) = number_of_month(&request.target) else {
            return archives(&format!("http://{}", request.header("host").unwrap()), months.len());
        };
        let etag = format!("\"{}\"", months[number - 1].len());
        match request.header("if-none-match") == Some(&etag) {
            true => Answer::status(304),
            false => month(&months[number - 1]).with(&format!("ETag: {etag}")),
        }
    });
    let collection = Collection::in_memory().unwrap();
    assert_eq!(added(fetch_from(&server, Site::ChessCom, &collection)), 3);
    assert_eq!(added(fetch_from(&server, Site::ChessCom, &collection)), 0);
    assert_eq!(server.requests()[4].header("if-none-match"), Some("\"1\""));
    *months.lock().unwrap() = vec![vec![1, 2], vec![3, 4], vec![5]];
    let report = fetch_from(&server, Site::ChessCom, &collection);
    assert_eq!((report.games.duplicates, added(report)), (0, 2));
    let asked: Vec<_> =
        server.requests().iter().filter_map(|request| number_of_month(&request.target)).collect();
    assert_eq!((asked, minutes(&collection)), (vec![1, 2, 2, 2, 3], vec![1, 2, 3, 4, 5]));
}

#[test]
fn a_cut_month_is_fetched_next_time() {
    let mut cut = Some(100);
    let server = StandIn::start(move |request| {
        let Some(number) = number_of_month(&request.target) else { return archives("", 3) };
        let mut answer = month(&[number as u32]).with("ETag: \"same\"");
        answer.cut = cut.take_if(|_| number == 2);
        answer
    });
    let collection = Collection::in_memory().unwrap();
    assert!(matches!(fetch_from(&server, Site::ChessCom, &collection).stop, Some(FetchError::Cut)));
    assert_eq!((minutes(&collection), added(fetch_from(&server, Site::ChessCom, &collection))), (vec![1], 2));
    assert!(server.requests().iter().all(|request| request.header("if-none-match").is_none()));
}

#[test]
fn an_archive_on_another_host_is_asked_of_this_one() {
    let other = StandIn::start(|_| month(&[9]));
    let elsewhere = other.address.clone();
    let server = StandIn::start(move |request| match number_of_month(&request.target) {
        Some(_) => month(&[1]),
        None => archives(&elsewhere, 1),
    });
    let collection = Collection::in_memory().unwrap();
    added(fetch_from(&server, Site::ChessCom, &collection));
    assert_eq!((minutes(&collection), other.requests().len()), (vec![1], 0));
}

#[test]
fn other_variants_are_counted() {
    let shuffled = "[Variant \"Chess960\"]\n[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1\"]\n\n1. O-O *";
    let games = json!({ "games": [
        { "pgn": game(1), "rules": "kingofthehill" },
        { "rules": "bughouse" },
        { "pgn": shuffled, "rules": "chess960" },
    ] });
    let server = StandIn::start(move |request| match number_of_month(&request.target) {
        Some(_) => Answer::text(&games.to_string()),
        None => archives("", 1),
    });
    let report = fetch_from(&server, Site::ChessCom, &Collection::in_memory().unwrap());
    assert_eq!((report.other_variants, added(report)), (2, 1));
}

#[test]
fn a_429_is_waited_out_once() {
    for (refusals, is_fetched) in [(1, true), (2, false)] {
        let mut refusals = 0..refusals;
        let server = StandIn::start(move |request| match number_of_month(&request.target) {
            Some(_) if refusals.next().is_some() => Answer::status(429).with("Retry-After: 0"),
            Some(_) => month(&[1]),
            None => archives("", 1),
        });
        let report = fetch_from(&server, Site::ChessCom, &Collection::in_memory().unwrap());
        assert_eq!((report.games.added == 1, server.requests().len()), (is_fetched, 3));
        assert_eq!(matches!(report.stop, Some(FetchError::TooManyRequests)), !is_fetched);
    }
}
