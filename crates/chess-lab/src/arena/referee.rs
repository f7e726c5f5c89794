//! One game between two players.

use std::{
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use chess_core::{Color, Game, GameResult, Position, Record};

use super::player::{MATE_SCORE, Seat};

#[derive(Clone, Copy)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

impl FromStr for TimeControl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<TimeControl> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let seconds = |text: &str| {
            Duration::try_from_secs_f64(text.parse().ok().filter(|&seconds| seconds < 1e6)?).ok()
        };
        let control =
            seconds(base).zip(seconds(increment)).map(|(base, increment)| TimeControl { base, increment });
        control.context("expected seconds and an increment, as in 5+0.05")
    }
}

#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub clock: Option<TimeControl>,
    pub adjudicates: bool,
}

pub struct Played {
    pub record: Record,
    /// A crash, a hang, an illegal move or a loss on time, and whose it was.
    pub fault: Option<String>,
}

impl Played {
    pub fn half_points(&self, color: Color) -> usize {
        match self.record.result() {
            Some(GameResult::Win(winner)) => 2 * usize::from(winner == color),
            _ => 1,
        }
    }
}

/// Plays from `start` to the end, claiming any draw that can be claimed.
pub fn play(mut seats: [&mut Seat; 2], start: Position, rules: Rules, round: u64) -> Result<Played> {
    for (seat, side) in seats.iter_mut().zip(0..) {
        seat.new_game(round * 2 + side)?;
    }
    let mut game = Game::from_position(start);
    let mut clocks = rules.clock.map(|control| ([control.base; 2], control.increment));
    let mut scores = Vec::new();
    let mut termination = None;
    let mut fault = None;

    while game.outcome().is_none() && game.claim_draw().is_err() {
        let turn = game.position().turn();
        let seat = &mut seats[turn.index()];
        let asked = Instant::now();
        let choice = match seat.choose(&game, clocks) {
            Ok(choice) => choice,
            Err(error) => {
                (fault, termination) =
                    (Some(format!("{} {error}", seat.entrant.name)), Some("rules infraction"));
                game.resign(turn)?;
                break;
            }
        };
        if let Some((clocks, increment)) = &mut clocks {
            let Some(left) = clocks[turn.index()].checked_sub(asked.elapsed()) else {
                fault = Some(format!("{} ran out of time", seat.entrant.name));
                game.flag_fall(turn)?;
                break;
            };
            clocks[turn.index()] = left + *increment;
        }
        game.play(choice.mv)?;
        scores.push(choice.score.map(|score| if turn == Color::White { score } else { -score }));

        if let Some(verdict) =
            agreed_result(&scores).filter(|_| rules.adjudicates && game.outcome().is_none())
        {
            termination = Some("adjudication");
            match verdict {
                GameResult::Win(winner) => game.resign(!winner)?,
                GameResult::Draw => game.agree_draw()?,
            };
        }
    }

    let mut record = Record::try_from(&game)?;
    note_scores(&mut record, &scores);
    let control = rules
        .clock
        .map(|control| format!("{}+{}", control.base.as_secs_f64(), control.increment.as_secs_f64()));
    let [white, black] = seats.map(|seat| Some(seat.entrant.name.as_str()));
    let round = round.to_string();
    let tags = [
        ("Round", Some(&*round)),
        ("White", white),
        ("Black", black),
        ("TimeControl", control.as_deref()),
        ("Termination", termination),
    ];
    for (name, value) in tags {
        value.map_or(Ok(()), |value| record.set_tag(name, value))?;
    }
    Ok(Played { record, fault })
}

/// Writes each mover's score, for White, beside its move.
fn note_scores(record: &mut Record, scores: &[Option<i32>]) {
    let moves: Vec<_> = record.main_line().map(|node| node.id()).collect();
    for (id, score) in moves.into_iter().zip(scores) {
        if let Some(score) = score.filter(|score| score.abs() < MATE_SCORE) {
            record.set_comment(id, &format!("[%eval {:.2}]", f64::from(score) / 100.0));
        }
    }
}

/// The result on which both players' latest scores, given for White, agree.
pub fn agreed_result(scores: &[Option<i32>]) -> Option<GameResult> {
    const WINNING: i32 = 700;
    const WINNING_PLIES: usize = 6;
    const LEVEL: i32 = 12;
    const LEVEL_PLIES: usize = 16;
    const FIRST_DRAW_PLY: usize = 70;
    let have_lately = |plies: usize, holds: &dyn Fn(i32) -> bool| {
        scores.len() >= plies && scores.iter().rev().take(plies).all(|score| score.is_some_and(holds))
    };
    if have_lately(WINNING_PLIES, &|score| score >= WINNING) {
        Some(GameResult::Win(Color::White))
    } else if have_lately(WINNING_PLIES, &|score| score <= -WINNING) {
        Some(GameResult::Win(Color::Black))
    } else {
        (scores.len() >= FIRST_DRAW_PLY && have_lately(LEVEL_PLIES, &|score| score.abs() <= LEVEL))
            .then_some(GameResult::Draw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dissenting_player_prevents_adjudication() {
        assert_eq!(agreed_result(&[Some(-900); 6]), Some(GameResult::Win(Color::Black)));
        assert_eq!(agreed_result(&[Some(900), Some(300)].repeat(50)), None);
        assert_eq!(agreed_result(&[Some(0), None].repeat(50)), None);
        assert_eq!(agreed_result(&[Some(0); 30]), None);
        assert_eq!(agreed_result(&[Some(0); 70]), Some(GameResult::Draw));
    }
}
