//! `tura-uci` through pipes. Silence is proved with `isready`, never by waiting.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use chess_core::Position;
use tura_tests::binary;

/// Only a hung engine waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const MATED: &str = "position fen R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1";
const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

struct Engine {
    child: Child,
    lines: Receiver<String>,
}

impl Engine {
    fn start() -> Engine {
        let mut child =
            Command::new(binary("tura-uci")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Engine { child, lines }
    }

    /// Sends all of `commands` in one write.
    fn send(&mut self, commands: impl AsRef<[u8]>) -> &mut Engine {
        self.child.stdin.as_mut().unwrap().write_all(&[commands.as_ref(), b"\n"].concat()).unwrap();
        self
    }

    /// Every line up to and including the first that begins so.
    fn until(&mut self, start: &str) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        while !lines.last().is_some_and(|line| line.starts_with(start)) {
            lines.push(
                self.lines.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {start} after {lines:#?}")),
            );
        }
        lines
    }

    fn best_move(&mut self) -> String {
        field(self.until("bestmove").last().unwrap(), "bestmove")
    }

    /// The last report before the best move.
    fn last_info(&mut self) -> String {
        self.until("bestmove").into_iter().rfind(|line| line.starts_with("info depth")).unwrap()
    }

    fn assert_no_answer(&mut self) {
        for _ in 0..20 {
            let lines = self.send("isready").until("readyok");
            assert!(lines.iter().all(|line| !line.starts_with("bestmove")), "{lines:?}");
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn field(line: &str, name: &str) -> String {
    line.split(' ')
        .skip_while(|&word| word != name)
        .nth(1)
        .unwrap_or_else(|| panic!("no {name} in {line}"))
        .to_owned()
}

fn is_first_move(text: &str) -> bool {
    Position::new().parse_move(text).is_ok()
}

#[test]
fn it_declares_its_options() {
    let lines = Engine::start().send("uci").until("uciok");
    assert!(lines[0].starts_with("id name Tura"));
    for name in [
        "Hash",
        "Threads",
        "MultiPV",
        "Ponder",
        "Move Overhead",
        "UCI_Chess960",
        "UCI_ShowWDL",
        "UCI_LimitStrength",
        "UCI_Elo",
    ] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))), "{name}");
    }
    assert!(lines.contains(&"option name Level type spin default 12 min 1 max 12".to_owned()));
}

#[test]
fn an_infinite_or_pondering_search_answers_only_when_stopped() {
    // Each of these runs out of things to search, and must hold its answer back.
    for go in ["go infinite", "go ponder wtime 1 btime 1"] {
        for (setup, last_report, answer) in [
            (MATE_IN_ONE.to_owned(), "info depth 120 ", "a1a8"),
            (MATED.to_owned(), "info depth 0 score mate 0", "0000"),
            (
                format!("setoption name Level value 1\nsetoption name Seed value 1\n{MATED}"),
                "info depth 0",
                "0000",
            ),
        ] {
            let mut engine = Engine::start();
            let lines = engine.send(format!("{setup}\n{go}")).until(last_report);
            assert!(lines.iter().all(|line| line.starts_with("info")));
            engine.assert_no_answer();
            assert_eq!(engine.send("stop").best_move(), answer);
        }
    }
}

#[test]
fn a_ponder_hit_turns_to_the_real_limits() {
    let mut engine = Engine::start();
    engine.send("position startpos\ngo ponder depth 3").until("info depth 6");
    let lines = engine.send("ponderhit").until("bestmove");
    assert!(lines[lines.len() - 2].starts_with("info depth 3 "));
    assert!(lines[lines.len() - 1].contains(" ponder "));
}

#[test]
fn an_idle_stop_does_not_end_the_next_search() {
    let mut engine = Engine::start();
    for _ in 0..2 {
        assert_eq!(
            field(&engine.send("stop\nponderhit\nposition startpos\ngo nodes 30000").last_info(), "nodes"),
            "30000"
        );
    }
}

#[test]
fn stop_position_and_go_in_one_write_give_two_answers() {
    let mut engine = Engine::start();
    for _ in 0..10 {
        engine.send(format!("position startpos\ngo infinite\nstop\n{MATE_IN_ONE}\ngo depth 9"));
        assert!(is_first_move(&engine.best_move()));
        let info = engine.last_info();
        assert_eq!([field(&info, "depth"), field(&info, "mate"), field(&info, "pv")], ["9", "1", "a1a8"]);
    }
}

#[test]
fn odd_clocks_still_give_a_move() {
    let mut engine = Engine::start();
    for limits in [
        "wtime -500 btime -500",
        "wtime 0 btime 0 winc -1 binc 0 movestogo 0",
        "wtime 300",
        "btime 300",
        "movetime 0",
        "movetime -1",
        "wtime 100.5 btime 99999999999999999999999",
        "depth 0",
        "nodes 0",
    ] {
        assert!(
            is_first_move(&engine.send(format!("position startpos\ngo {limits}")).best_move()),
            "{limits}"
        );
    }
}

#[test]
fn time_counts_from_go_and_not_from_position() {
    let mut engine = Engine::start();
    engine.send("position startpos\nisready").until("readyok");
    thread::sleep(Duration::from_millis(300));
    // A slow machine can only lengthen the search, so this bound cannot fail by chance.
    let asked = std::time::Instant::now();
    engine.send("go movetime 200").best_move();
    assert!(asked.elapsed() >= Duration::from_millis(200));
}

#[test]
fn option_names_and_values_are_read_in_any_case() {
    let mut engine = Engine::start();
    engine.send("setoption name multipv value 3\nSETOPTION NAME move  OVERHEAD VALUE 5\nsetoption name uci_chess960 value TRUE");
    let lines = engine
        .send("position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves e1h1 e1e2 e1d1")
        .until("bestmove");
    assert!(lines.iter().all(|line| !line.starts_with("info string")), "{lines:?}");
    assert!(lines.iter().any(|line| line.contains(" multipv 3 ")));
    assert!(lines.iter().any(|line| line.contains(" pv e1h1")));
}

#[test]
fn standard_castling_is_written_as_the_kings_two_steps() {
    let command = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves e1g1";
    assert_eq!(Engine::start().send(command).best_move(), "e1g1");
}

#[test]
fn a_finished_game_is_answered_at_once() {
    let mut engine = Engine::start();
    assert_eq!(
        engine.send(format!("{MATED}\ngo")).until("bestmove"),
        ["info depth 0 score mate 0", "bestmove 0000"]
    );
    let stalemate = "position fen 7k/5Q2/8/8/8/8/8/4K3 b - - 0 1\ngo movetime 999999";
    assert_eq!(engine.send(stalemate).until("bestmove"), ["info depth 0 score cp 0", "bestmove 0000"]);
}

#[test]
fn it_plays_on_past_an_automatic_draw() {
    let moves = "g1f3 g8f6 f3g1 f6g8 ".repeat(6);
    assert!(is_first_move(
        &Engine::start().send(format!("position startpos moves {moves}\ngo depth 3")).best_move()
    ));
}

#[test]
fn a_bad_line_is_named_and_does_no_harm() {
    let mut engine = Engine::start();
    for (line, cause) in [
        (&b"\xff\xfe\x00 nonsense"[..], "unknown command"),
        (b"position", "startpos"),
        (b"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"),
        (b"position startpos moves e2e4 e2e4", "move 2, e2e4"),
        (b"setoption", "unknown option"),
        (b"setoption name Hash value lots", "lots"),
        (b"setoption name Threads value 0", "from 1 to 256"),
        (b"setoption name Ponder", "true or false"),
    ] {
        let lines = engine.send(line).send("isready").until("readyok");
        assert!(lines[0].starts_with("info string") && lines[0].contains(cause), "{lines:?}");
    }
    assert_eq!(engine.send("go depth 1").best_move(), "0000", "a refused position is not searched");
    assert!(is_first_move(&engine.send("  joho position\tstartpos \r\ngo wtime fast depth 2\r").best_move()));
}

#[test]
fn a_level_or_a_rating_limits_the_search() {
    for options in ["Level value 3", "UCI_Elo value 1000\nsetoption name UCI_LimitStrength value true"] {
        let info = Engine::start()
            .send(format!("setoption name {options}\nposition startpos\ngo nodes 50000"))
            .last_info();
        assert!(field(&info, "nodes").parse::<u32>().unwrap() < 5_000, "{info}");
    }
}

#[test]
fn a_fixed_seed_repeats_a_level_and_none_varies_it() {
    let mut engine = Engine::start();
    let mut first_moves = |seed| {
        engine.send(format!("setoption name Level value 2\nsetoption name Seed value {seed}"));
        let mut moves: Vec<_> =
            (0..30).map(|_| engine.send("ucinewgame\nposition startpos\ngo").best_move()).collect();
        moves.dedup();
        moves.len()
    };
    assert_eq!(first_moves(7), 1);
    assert!(first_moves(0) > 1);
}

#[test]
fn quit_and_the_end_of_input_end_the_program() {
    let mut engine = Engine::start();
    engine.send("go infinite\nquit").best_move();
    assert!(engine.child.wait().unwrap().success());

    let mut engine = Engine::start();
    engine.send("go depth 8").child.stdin.take();
    assert_eq!(field(&engine.last_info(), "depth"), "8");
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn a_search_for_mate_runs_to_its_limit_at_the_end_of_input() {
    let mut engine = Engine::start();
    engine.send("position fen 2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1\ngo mate 2");
    engine.child.stdin.take();
    assert_eq!(engine.best_move(), "g3g6");
}

#[test]
fn a_line_over_the_limit_is_skipped_whole() {
    let mut engine = Engine::start();
    let long_line = format!("position startpos{}quit", " ".repeat(3 << 20));
    let lines = engine.send(long_line).send("isready").until("readyok");
    assert_eq!(lines, ["info string a line is longer than 1 MB, and is skipped", "readyok"]);
    assert_eq!(engine.send("go depth 1").best_move(), "0000", "a refused position is not searched");
    let longest = format!("{MATE_IN_ONE}{}", " ".repeat((1 << 20) - MATE_IN_ONE.len()));
    assert_eq!(engine.send(longest).send("go depth 2").best_move(), "a1a8");
}

#[cfg(target_os = "linux")]
#[test]
fn under_a_memory_cap_a_smaller_hash_is_reported_and_many_threads_still_answer() {
    let script = "ulimit -v 1000000; echo \"$1\" | \"$0\"";
    let commands = "setoption name Hash value 4096\nsetoption name Threads value 256\ngo depth 4";
    let output =
        Command::new("sh").args(["-c", script]).arg(binary("tura-uci")).arg(commands).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("info string there is no memory for a Hash of 4096 MB, so it is "), "{text}");
    assert!(is_first_move(&field(text.lines().last().unwrap(), "bestmove")), "{text}");
}

#[test]
fn a_level_reports_its_lines_in_order_of_score() {
    let mut engine = Engine::start();
    engine.send("setoption name Level value 3\nsetoption name MultiPV value 3");
    for seed in 1..20 {
        let lines = engine.send(format!("setoption name Seed value {seed}\ngo depth 1")).until("bestmove");
        let last_three = &lines[lines.len() - 4..lines.len() - 1];
        let scores: Vec<i32> = last_three.iter().map(|line| field(line, "cp").parse().unwrap()).collect();
        assert!(scores.is_sorted_by(|a, b| a >= b), "{lines:#?}");
    }
}

#[test]
fn chances_are_shown_only_when_asked_for_and_follow_the_score() {
    let mut engine = Engine::start();
    assert!(!engine.send("go depth 3").last_info().contains("wdl"));
    engine.send("setoption name UCI_ShowWDL value true");
    let mut chances = |position: &str| -> Vec<u32> {
        let info = engine.send(position).send("go depth 5").last_info();
        info.split(' ')
            .skip_while(|&word| word != "wdl")
            .skip(1)
            .take(3)
            .map(|it| it.parse().unwrap())
            .collect()
    };
    let level = chances("position startpos");
    assert!(level.iter().sum::<u32>() == 1_000 && level.iter().all(|&chance| chance > 30), "{level:?}");
    assert!(chances("position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w")[2] > 950);
    assert_eq!(chances(MATE_IN_ONE), [1_000, 0, 0]);
    assert_eq!(chances(MATED), [0, 0, 1_000]);
    assert_eq!(chances("position fen 7k/5Q2/8/8/8/8/8/K7 b"), [0, 1_000, 0]);
    assert_eq!(chances("position fen 8/8/4k3/8/8/4KB2/8/8 w"), [0, 1_000, 0]);
}

#[test]
fn bench_ends_with_a_node_count_that_repeats() {
    let nodes = || {
        let output = Command::new(binary("tura-uci")).args(["bench", "5"]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let [nodes, "nodes", speed, "nps"] = text.lines().last().unwrap().split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{text}")
        };
        assert!(speed.parse::<u64>().unwrap() > 0);
        nodes.parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
    assert_eq!(Command::new(binary("tura-uci")).arg("--nonsense").output().unwrap().status.code(), Some(2));
}
