//! Other engines, and each way in which one can fail.
#![cfg(unix)]

use std::{fs, path::Path, time::Duration};

use chess_ai::Stop;
use chess_coach::{
    review::{ExternalEngine, Options, Review},
    uci::{self, Client, Error, Go, Info, Launch, OptionKind, RunningEngine},
};
use chess_core::{Game, Move, Position, Record};

/// An engine that writes what it hears to `heard` in the folder.
fn launch(folder: &Path, fault: &str) -> Launch {
    let path = folder.join(fault);
    std::os::unix::fs::symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/faulty-engine"),
        &path,
    )
    .unwrap();
    Launch { path, arguments: vec![folder.join("heard").display().to_string()], ..Launch::default() }
}

fn after_e4() -> Game {
    let mut game = Game::new();
    game.play_text("e4").unwrap();
    game
}

/// Asks for Black's reply to 1. e4. Only an engine that never answers is given little patience.
fn ask(fault: &str, go: Go, infos: &mut Vec<Info>) -> Result<Move, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = launch(folder.path(), fault).path;
    let never_answers = ["silent", "hangs", "floods"].contains(&fault);
    let patience = if never_answers { Duration::from_secs(1) } else { 10 * uci::PATIENCE };
    Client::start(&path, patience, &Stop::new())?
        .search(&after_e4(), &go, &Stop::new(), |info| infos.push(info))
}

fn timed() -> Go {
    Go { move_time: Some(Duration::from_millis(1)), ..Go::default() }
}

#[test]
fn a_move_and_the_legal_part_of_a_line_are_read() {
    let mut infos = Vec::new();
    assert_eq!(ask("sound", timed(), &mut infos).unwrap().to().to_string(), "e5");
    let [Info { rank: 0, depth: 3, opinion, .. }] = &infos[..] else { panic!("{infos:?}") };
    assert_eq!((opinion.score, opinion.line.len()), (31, 2));
}

#[test]
fn each_fault_has_its_error() {
    for (fault, go, expected) in [
        ("silent", timed(), "hung"),
        ("hangs", timed(), "hung"),
        ("hangs", Go::default(), "hung"),
        ("floods", timed(), "hung"),
        ("crashes", timed(), "crashed"),
        ("cheats", timed(), "played the illegal move e1e8"),
    ] {
        assert_eq!(ask(fault, go, &mut Vec::new()).unwrap_err().to_string(), expected, "{fault}");
    }
    let missing = Client::start("/no/such/engine".as_ref(), uci::PATIENCE, &Stop::new());
    assert!(matches!(missing, Err(Error::Start(_))));
}

#[test]
fn a_line_with_an_illegal_move_is_not_whole() {
    assert!(uci::read_whole_line(&Position::new(), "e2e4 e7e5").is_some());
    assert!(uci::read_whole_line(&Position::new(), "e2e4 e2e4").is_none());
}

#[test]
fn an_engine_hears_the_whole_protocol_and_only_values_that_it_can_have() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::new());
    let options = [("WeightsFile", "my nets/a.pb\nquit"), ("Threads", "2"), ("Style", "Odd"), ("Gone", "1")];
    let options = options.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
    let launch = Launch { options, ..launch(folder.path(), "sound") };
    RunningEngine::default()
        .ask(&launch, &stop, |client| client.search(&after_e4(), &timed(), &stop, |_| {}))
        .unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("heard")).unwrap(),
        "uci\nsetoption name Threads value 2\nsetoption name WeightsFile value my nets/a.pb quit\nisready\n\
         ucinewgame\nisready\nposition startpos moves e2e4\ngo movetime 1\nquit\n"
    );
}

#[test]
fn options_are_read_with_their_ranges_and_choices() {
    let folder = tempfile::tempdir().unwrap();
    let client = launch(folder.path(), "sound").introduce(&Stop::new()).unwrap();
    let shown: Vec<_> = client.options().iter().filter(|it| it.is_for_the_player()).collect();
    assert_eq!(
        shown.iter().map(|it| (&*it.name, it.kind.clone(), &*it.default)).collect::<Vec<_>>(),
        [
            ("Threads", OptionKind::Number { least: 1, most: 8 }, "1"),
            ("Own Book", OptionKind::Switch, "false"),
            ("Style", OptionKind::Choice(vec!["Very solid".into(), "Wild".into()]), "Very solid"),
            ("WeightsFile", OptionKind::Text, ""),
        ]
    );
    assert_eq!([" 8 ", "9", "two"].map(|typed| shown[0].accept(typed)), [Some("8".into()), None, None]);
}

#[test]
fn arguments_are_parted_at_spaces_outside_quotes() {
    let typed = r#" --weights="C:\My nets\a.pb"  -x 'b c' O'Kelly "" "#;
    assert_eq!(uci::split_arguments(typed), [r"--weights=C:\My nets\a.pb", "-x", "b c", "O'Kelly", ""]);
}

#[test]
fn an_engine_goes_on_loading_when_its_question_is_withdrawn() {
    let (folder, withdrawn) = (tempfile::tempdir().unwrap(), Stop::new());
    let (launch, mut running) = (launch(folder.path(), "loads"), RunningEngine::default());
    withdrawn.request();
    for _ in 0..20 {
        assert!(matches!(running.ask(&launch, &withdrawn, |_| Ok(())), Err(Error::Stopped)));
    }
    fs::write(folder.path().join("heard.loaded"), "").unwrap();
    assert_eq!(running.ask(&launch, &Stop::new(), |client| Ok(client.options().len())).unwrap(), 6);
    assert_eq!(
        fs::read_to_string(folder.path().join("heard")).unwrap(),
        "uci\nisready\nucinewgame\nisready\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_engine_behind_a_script_ends_with_it() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::new());
    let mut running = RunningEngine::default();
    let search = |client: &mut Client| client.search(&after_e4(), &timed(), &stop, |_| stop.request());
    assert!(matches!(running.ask(&launch(folder.path(), "wraps"), &stop, search), Err(Error::Stopped)));
    let id = fs::read_to_string(folder.path().join("heard.pid")).unwrap();
    let is_alive =
        || fs::read_to_string(format!("/proc/{}/stat", id.trim())).is_ok_and(|it| !it.contains(") Z"));
    assert!(is_alive());
    drop(running);
    let has_ended = (0..3_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        !is_alive()
    });
    assert!(has_ended);
}

#[test]
fn a_review_takes_its_scores_from_the_guest_and_tells_of_its_fault() {
    let record =
        Record::parse("[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n\n*").unwrap();
    let review_by = |fault| {
        let folder = tempfile::tempdir().unwrap();
        let external = ExternalEngine::new(launch(folder.path(), fault), Stop::new());
        let options = Options { nodes: 500, external: Some(&external), ..Options::default() };
        let review = Review::run_with(&record, &options, &Stop::new(), &|_| {}).unwrap();
        external.finish().map(|()| review.score(0)).map_err(|error| error.to_string())
    };
    assert_eq!(review_by("sound"), Ok(-31));
    assert_eq!(review_by("crashes"), Err("crashed".to_owned()));
}
