//! Every test asks a stand-in on loopback, and none a real site.

mod chesscom;
mod lichess;
mod stand_in;

use chess_store::collections::{Collection, Filter, Order};

use super::{Account, FetchError, FetchReport, Site, fetch};
use stand_in::{Answer, StandIn};

/// A game that began this many minutes into 2024.
fn game(minute: u32) -> String {
    format!(
        "[Event \"{minute}\"]\n[White \"Ada\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n[UTCDate \"2024.01.01\"]\n\
         [UTCTime \"00:{minute:02}:00\"]\n\n1. e4 {{ [%clk 0:03:00] }} e5 {{ so far 0-1\n}} 2. Nf3 1-0\n\n\n"
    )
}

fn fetch_from(server: &StandIn, site: Site, collection: &Collection) -> FetchReport {
    fetch(collection, &Account::new(site, "Ada").unwrap(), &server.address, |_| true)
}

#[track_caller]
fn added(report: FetchReport) -> usize {
    assert!(report.stop.is_none() && report.games.failed == 0, "{report:?}");
    report.games.added
}

/// The minutes of its games, each of which must be whole.
fn minutes(collection: &Collection) -> Vec<u32> {
    let listing = collection.list(&Filter::default(), Order::default()).unwrap();
    let rows = (0..listing.len()).map(|index| listing.row(index).unwrap());
    let mut minutes: Vec<_> =
        rows.inspect(|row| assert_eq!(row.moves, 2)).map(|row| row.event.unwrap().parse().unwrap()).collect();
    minutes.sort_unstable();
    minutes
}

#[test]
fn a_name_is_read_as_typed_or_refused() {
    for typed in ["Ada_1", " @Ada_1\u{a0}", "https://lichess.org/@/Ada_1/all?page=2", "Lichess.org/@/Ada_1"] {
        assert_eq!(Account::new(Site::Lichess, typed).unwrap().name(), "Ada_1", "{typed}");
    }
    assert_eq!(Account::new(Site::ChessCom, "https://www.chess.com/member/a-b").unwrap().name(), "a-b");
    for typed in ["", "@", "a b", "../a", "a/b", "a?max=1", "a#", "a%2f", "Ада", "a\r\nb", &"a".repeat(51)]
    {
        assert!(matches!(Account::new(Site::Lichess, typed), Err(FetchError::BadName)), "{typed}");
    }
}

#[test]
fn a_bad_answer_is_named_and_leaves_nothing() {
    for site in Site::ALL {
        let stop_after = |answer: Answer| {
            let (server, collection) =
                (StandIn::start(move |_| answer.clone()), Collection::in_memory().unwrap());
            let stop = fetch_from(&server, site, &collection).stop;
            assert_eq!((server.requests().len(), collection.revision().unwrap()), (1, 0));
            assert!(server.requests()[0].header("user-agent").unwrap().starts_with("Tura/"));
            stop.unwrap()
        };
        assert!(matches!(stop_after(Answer::status(404)), FetchError::UnknownName));
        assert!(matches!(stop_after(Answer::status(503)), FetchError::Status(503)));
        assert!(matches!(stop_after(Answer::status(302).with("Location: /moved")), FetchError::Status(302)));
        assert!(matches!(
            stop_after(Answer::text("<html>Log in to this network</html>")),
            FetchError::BadAnswer(_)
        ));
    }
}

#[test]
fn a_silent_site_does_not_hold_up_a_cancel() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (account, mut calls) = (Account::new(Site::Lichess, "Ada").unwrap(), 0..3);
    let report = fetch(&Collection::in_memory().unwrap(), &account, &address, |_| calls.next().is_some());
    assert!(matches!(report.stop, Some(FetchError::Cancelled)));
}
