//! What the engine says.

use std::io::{self, Write};

use chess_ai::{Report, Score};
use chess_core::{Move, Position};

use crate::wdl;

/// Writes one line. If nobody reads any more, there is nothing left to do.
pub fn send(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}

/// Tells the user of a problem, in the one form that every interface ignores or shows.
pub fn complain(message: &str) {
    let message: String = message.chars().filter(|c| !c.is_control()).take(300).collect();
    send(&format!("info string {message}"));
}

pub fn send_info(position: &Position, report: &Report, shows_wdl: bool) {
    let is_over = report.lines().is_empty();
    let score_and_wdl = |score| match wdl::permilles(score, is_over || position.is_insufficient_material()) {
        [win, draw, loss] if shows_wdl => format!("{} wdl {win} {draw} {loss}", score_text(score)),
        _ => score_text(score),
    };
    if is_over {
        send(&format!("info depth 0 score {}", score_and_wdl(report.score())));
    }
    for (line, number) in report.lines().iter().zip(1..) {
        send(&format!(
            "info depth {} seldepth {} multipv {number} score {} nodes {} nps {} hashfull {} time {} pv {}",
            report.depth(),
            report.selective_depth(),
            score_and_wdl(line.score()),
            report.nodes(),
            u128::from(report.nodes()) * 1_000_000 / report.elapsed().as_micros().max(1),
            report.hash_permille(),
            report.elapsed().as_millis(),
            move_texts(position, line.moves()).join(" "),
        ));
    }
}

pub fn send_best_move(position: &Position, line: &[Move], names_reply: bool) {
    send(&match &move_texts(position, line)[..] {
        [] => "bestmove 0000".to_owned(),
        [best, reply, ..] if names_reply => format!("bestmove {best} ponder {reply}"),
        [best, ..] => format!("bestmove {best}"),
    });
}

fn score_text(score: Score) -> String {
    match score.mate_in() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.centipawns().unwrap_or(0)),
    }
}

fn move_texts(start: &Position, line: &[Move]) -> Vec<String> {
    let mut position = *start;
    let mut texts = Vec::new();
    for &mv in line {
        let Ok(next) = position.play(mv) else { break };
        texts.push(position.uci(mv));
        position = next;
    }
    texts
}
