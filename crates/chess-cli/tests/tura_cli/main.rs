//! `tura-cli`, run as a shell runs it.

mod convert;
mod db;
mod perft;
mod position;
mod predict;
mod print;
mod review;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

struct Finished {
    code: i32,
    stdout: String,
    stderr: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tura-cli"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Finished {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { code: output.status.code().unwrap(), stdout, stderr }
}

fn run(args: &[&str]) -> Finished {
    finish(spawn(args), "")
}

impl Finished {
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    #[track_caller]
    fn refusal(self, cause: &str) -> String {
        assert!(self.code == 1 && self.stderr.contains(cause), "{}: {}", self.code, self.stderr);
        self.stdout
    }
}

#[test]
fn help_and_version_are_printed() {
    assert!(run(&["--help"]).success().contains("convert"));
    assert_eq!(run(&["--version"]).success(), format!("tura-cli {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "",
        "dance",
        "perft",
        "perft x",
        "perft 1000",
        "position --fen a --pieces b",
        "predict",
        "predict --rating strong",
        "review",
        "review - --nodes 0",
        "db",
        "db import games",
        "db tree games --color red",
        "db fetch games",
        "db fetch games --lichess a --chesscom a --server http://127.0.0.1:1",
        "convert -",
        "convert - --to xml",
        "convert - --to pgn --game 0",
    ] {
        let finished = run(&call.split_whitespace().collect::<Vec<_>>());
        assert_eq!((finished.code, finished.stdout.as_str()), (2, ""), "{call}");
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = spawn(&["convert", "-", "--to", "pgn"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, &"1. e4 e5 *\n".repeat(5_000)).success(), "");
}
