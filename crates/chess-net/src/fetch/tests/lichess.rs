use std::sync::{Arc, Mutex};

use chess_store::collections::{Collection, GameId};

use super::{
    Account, Answer, FetchError, Site, StandIn, added, fetch, fetch_from, game, minutes, stand_in::Framing,
};

const NEW_YEAR: i64 = 1_704_067_200_000;

#[derive(Default)]
struct Games {
    /// By minute, the oldest first.
    all: Vec<(u32, String)>,
    /// Where the next answer breaks off.
    cut: Option<usize>,
}

struct Lichess {
    server: StandIn,
    games: Arc<Mutex<Games>>,
    collection: Collection,
}

impl Lichess {
    fn start(framing: Framing) -> Lichess {
        let games = Arc::new(Mutex::new(Games::default()));
        let shared = games.clone();
        let server = StandIn::start(move |request| {
            assert!(request.target.starts_with("/api/games/user/Ada?"));
            let span = request.number("since").unwrap_or(0)..request.number("until").unwrap_or(i64::MAX);
            let mut games = shared.lock().unwrap();
            let wanted = games
                .all
                .iter()
                .rev()
                .filter(|(minute, _)| span.contains(&(NEW_YEAR + i64::from(*minute) * 60_000 + 500)));
            let mut answer = Answer::text(&wanted.map(|(_, text)| text.as_str()).collect::<String>());
            (answer.framing, answer.cut) = (framing, games.cut.take());
            answer
        });
        Lichess { server, games, collection: Collection::in_memory().unwrap() }
    }

    fn play(&self, minutes: std::ops::Range<u32>) {
        self.games.lock().unwrap().all.extend(minutes.map(|minute| (minute, game(minute))));
    }

    fn fetch(&self) -> super::FetchReport {
        fetch_from(&self.server, Site::Lichess, &self.collection)
    }
}

#[test]
fn a_later_fetch_gets_only_the_new_games() {
    let site = Lichess::start(Framing::Chunks);
    assert_eq!(added(site.fetch()), 0);
    site.play(10..15);
    assert_eq!(added(site.fetch()), 5);
    site.collection.delete(&[GameId(0)]).unwrap();
    site.play(15..17);
    let report = site.fetch();
    assert_eq!((report.games.duplicates, added(report)), (0, 2));
    assert_eq!(minutes(&site.collection), [10, 11, 12, 13, 15, 16], "a deleted game stays away");
    let sinces: Vec<_> = site.server.requests().iter().map(|request| request.number("since")).collect();
    assert_eq!(sinces, [None, None, Some(NEW_YEAR + 14 * 60_000)]);
    assert_eq!(Account::all_in(&site.collection).unwrap(), [Account::new(Site::Lichess, "ada").unwrap()]);
}

#[test]
fn a_cut_stream_leaves_neither_half_a_game_nor_a_hole() {
    let length = game(10).len();
    let in_comment = game(10).find("0-1\n").unwrap() + 4;
    for framing in [Framing::Length, Framing::Chunks, Framing::Closing] {
        for cut in [3, length - 8, length, length + 50, length + in_comment, 2 * length - 5, 2 * length] {
            let site = Lichess::start(framing);
            for new in [10..15, 15..19] {
                site.play(new);
                site.games.lock().unwrap().cut = Some(cut);
                let stop = site.fetch().stop;
                let is_asked_again = framing == Framing::Closing && cut.is_multiple_of(length);
                assert!(
                    matches!(stop, Some(FetchError::Cut)) != is_asked_again,
                    "{framing:?} {cut}: {stop:?}"
                );
            }
            site.play(19..20);
            added(site.fetch());
            assert_eq!(minutes(&site.collection), Vec::from_iter(10..20), "{framing:?} {cut}");
            let before = site.server.requests().len();
            assert_eq!(added(site.fetch()), 0);
            assert!(
                site.server.requests()[before..]
                    .iter()
                    .all(|it| it.number("since") == Some(NEW_YEAR + 19 * 60_000))
            );
        }
    }
}

#[test]
fn a_cancelled_fetch_goes_on_later() {
    let site = Lichess::start(Framing::Chunks);
    site.play(10..50);
    let account = Account::new(Site::Lichess, "Ada").unwrap();
    let report = fetch(&site.collection, &account, &site.server.address, |progress| progress.games < 7);
    assert!(matches!(report.stop, Some(FetchError::Cancelled)));
    assert_eq!((report.games.added, added(site.fetch())), (7, 33));
}

#[test]
fn a_game_in_play_is_fetched_once_it_has_ended() {
    let site = Lichess::start(Framing::Chunks);
    site.play(10..13);
    site.games.lock().unwrap().all[1].1 =
        format!("[Termination \"Unterminated\"]\n{}", game(11).replace("1-0", "*"));
    assert_eq!((added(site.fetch()), added(site.fetch())), (2, 0));
    site.games.lock().unwrap().all[1].1 = game(11);
    assert_eq!(added(site.fetch()), 1);
    let before = site.server.requests().len();
    assert_eq!((added(site.fetch()), site.server.requests().len()), (0, before + 1));
}

#[test]
fn other_variants_are_counted_and_bad_games_listed() {
    let site = Lichess::start(Framing::Length);
    let drop = format!("[Variant \"Crazyhouse\"]\n{}", game(11).replace("Nf3", "P@f3"));
    let all = [game(10), drop, game(12).replace("Nf3", "Ke3"), format!("[Variant \"Atomic\"]\n{}", game(13))];
    site.games.lock().unwrap().all = (10..).zip(all).collect();
    let report = site.fetch();
    assert!(report.stop.is_none());
    assert_eq!((report.games.added, report.games.failed, report.other_variants), (1, 1, 2));
}

#[test]
fn after_a_429_nothing_is_asked_for_a_minute() {
    let server = StandIn::start(|_| Answer::status(429).with("Retry-After: 0"));
    let (collection, account) =
        (Collection::in_memory().unwrap(), Account::new(Site::Lichess, "Ada").unwrap());
    for _ in 0..2 {
        let mut waiting = None;
        fetch(&collection, &account, &server.address, |progress| {
            waiting = progress.waiting;
            waiting.is_none()
        });
        assert!((30..=60).contains(&waiting.unwrap().as_secs()));
    }
    assert_eq!(server.requests().len(), 1);
}
