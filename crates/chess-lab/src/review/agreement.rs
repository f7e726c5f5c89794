//! How far the review agrees with the scores that Lichess wrote into the games.

use std::{cmp::Reverse, collections::BTreeMap, io::Write};

use anyhow::Result;
use chess_coach::review::{Grade, Kind, Review, START_SCORE, accuracy_of_moves, win_percent};
use chess_core::{Color, Record};

use super::{Games, share};

/// One move that the game has scores for.
struct Sample {
    grade: Option<Grade>,
    their_drop: f32,
    /// Ours and theirs, for White, before the move.
    scores: [i32; 2],
}

impl Sample {
    fn is_undecided(&self) -> bool {
        (10.0..=90.0).contains(&win_percent(self.scores[1]))
    }
}

pub(super) fn run(games: &Games) -> Result<()> {
    let (mut count, mut samples, mut gaps) = (0, Vec::new(), Vec::new());
    let mut kinds = BTreeMap::new();
    games.review_each(|record, review, _| {
        let theirs = their_scores(record, review);
        let chances: Vec<_> = theirs.iter().map(|&score| win_percent(score)).collect();
        let turn = |ply: usize| review.line().positions[ply].turn();
        let drop = |ply: usize| {
            (chances[ply] - chances[ply + 1]) * if turn(ply) == Color::White { 1.0 } else { -1.0 }
        };
        let plies = 0..theirs.len() - 1;
        samples.extend(plies.clone().map(|ply| Sample {
            grade: review.flaw_at(ply).map(|flaw| flaw.grade),
            their_drop: drop(ply),
            scores: [review.score(ply), theirs[ply]],
        }));
        for side in Color::ALL {
            let moves = plies.clone().filter(|&ply| turn(ply) == side).map(|ply| (ply, drop(ply).max(0.0)));
            let both = review.accuracy(side).zip(accuracy_of_moves(&chances, moves));
            gaps.extend(both.map(|(ours, theirs)| ours - theirs));
        }
        for flaw in review.flaws().iter().filter(|flaw| flaw.grade >= Grade::Mistake) {
            *kinds.entry(flaw.reason.as_ref().map(|reason| reason.kind)).or_default() += 1;
        }
        count += 1;
        Ok(())
    })?;
    report(count, &samples, &gaps)?;
    report_reasons(kinds)
}

fn report_reasons(kinds: BTreeMap<Option<Kind>, usize>) -> Result<()> {
    let (all, mut out) = (kinds.values().sum(), std::io::stdout());
    let mut named: Vec<_> = kinds.into_iter().filter_map(|(kind, count)| Some((kind?, count))).collect();
    named.sort_by_key(|&(_, count)| Reverse(count));
    writeln!(out, "Mistakes and blunders with a reason: {}", share(named.iter().map(|it| it.1).sum(), all))?;
    let counts: Vec<_> = named.into_iter().map(|(kind, count)| format!("{} {count}", kind.id())).collect();
    Ok(writeln!(out, "{}", counts.join(", "))?)
}

/// For White in each position, as far as the game has them. A mate on the board needs none.
pub(super) fn their_scores(record: &Record, review: &Review) -> Vec<i32> {
    const MATE: i32 = 10_000;
    let score = |(node, position): (chess_core::Node, &chess_core::Position)| {
        if position.is_checkmate() {
            return Some(if position.turn() == Color::Black { MATE } else { -MATE });
        }
        let Some(text) = node.command("eval") else { return position.is_stalemate().then_some(0) };
        match text.strip_prefix('#') {
            Some(moves) => Some(if moves.starts_with('-') { -MATE } else { MATE }),
            None => text.parse::<f32>().ok().map(|pawns| (pawns * 100.0).round() as i32),
        }
    };
    let later = record.main_line().zip(&review.line().positions[1..]).map_while(score);
    [START_SCORE].into_iter().chain(later).collect()
}

fn report(games: usize, samples: &[Sample], gaps: &[f32]) -> Result<()> {
    let share = |among: fn(&Sample) -> bool, that: fn(&Sample) -> bool| {
        let whole = samples.iter().filter(|it| among(it));
        share(whole.clone().filter(|it| that(it)).count(), whole.count())
    };
    let error = |percent: i32| {
        let gap = |&Sample { scores: [ours, theirs], .. }: &Sample| {
            win_percent(ours * percent / 100) - win_percent(theirs)
        };
        (samples.iter().map(|sample| gap(sample).abs()).sum::<f32>() * 100.0) as u64
    };
    let mean = |of: fn(f32) -> f32| gaps.iter().map(|&gap| of(gap)).sum::<f32>() / gaps.len().max(1) as f32;
    let mut out = std::io::stdout();
    writeln!(out, "{games} games, {} moves with a score", samples.len())?;
    writeln!(
        out,
        "Drops of 20 that we mark a mistake or a blunder: {}",
        share(|it| it.their_drop >= 20.0, |it| it.grade >= Some(Grade::Mistake))
    )?;
    writeln!(
        out,
        "Our blunders, at chances of 10% to 90%, that drop 10: {}",
        share(|it| it.grade == Some(Grade::Blunder) && it.is_undecided(), |it| it.their_drop >= 10.0)
    )?;
    writeln!(
        out,
        "Our accuracy is {:.1} points from theirs on average, and {:+.1} with its sign",
        mean(f32::abs),
        mean(|gap| gap)
    )?;
    let fit = (50..=200).min_by_key(|&percent| error(percent)).unwrap_or(100);
    Ok(writeln!(out, "Our scores fit best at {fit}% of their size")?)
}
