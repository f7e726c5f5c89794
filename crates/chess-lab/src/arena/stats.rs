//! Elo, its error bars, and the sequential probability ratio test.
//!
//! The unit is the pair of games from one opening, since its two results are not independent.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result};

/// Standard deviations either side of the mean that hold 95% of results.
const Z_95: f64 = 1.96;

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Infinite for a score of none or all.
pub fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by their half-points, from 0 to 4.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        self.games[half_points[0]] += 1;
        self.games[half_points[1]] += 1;
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub fn games(&self) -> f64 {
        self.games.iter().sum::<u32>().into()
    }

    /// The share of the points.
    pub fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    fn mean_of(&self, measure: impl Fn(f64) -> f64) -> f64 {
        let weighted = self
            .pairs
            .iter()
            .zip(0..)
            .map(|(&count, points)| f64::from(count) * measure(f64::from(points) / 4.0));
        weighted.sum::<f64>() / (self.games() / 2.0)
    }

    /// The variance of [`Tally::score`].
    fn variance(&self) -> f64 {
        let mean = self.score();
        self.mean_of(|score| (score - mean).powi(2)) / (self.games() / 2.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], score) = (self.games, self.score());
        let margin = Z_95 * self.variance().sqrt();
        write!(
            f,
            "{} games: +{wins} ={draws} -{losses}, {:.1}%, Elo {:+.0}",
            self.games(),
            score * 100.0,
            elo(score)
        )?;
        write!(f, " (95%: {:+.0} to {:+.0})", elo(score - margin), elo(score + margin))
    }
}

/// A test between two Elo gains, wrong either way one time in twenty.
#[derive(Clone, Copy)]
pub struct Sprt {
    lower: f64,
    upper: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05)
    const THRESHOLD: f64 = 2.944;
    /// With fewer games the variance is itself too uncertain.
    const MIN_GAMES: f64 = 20.0;
    /// Keeps a run of identical results from dividing by zero.
    const MIN_PAIR_VARIANCE: f64 = 0.01;

    /// The log-likelihood ratio, in its normal approximation.
    fn ratio(self, tally: &Tally) -> f64 {
        let [lower, upper] = [self.lower, self.upper].map(expected_score);
        let variance = tally.variance().max(Sprt::MIN_PAIR_VARIANCE * 2.0 / tally.games());
        (upper - lower) * (2.0 * tally.score() - lower - upper) / (2.0 * variance)
    }

    /// Whether the greater gain is the true one, once the games suffice to tell.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.ratio(tally);
        (tally.games() >= Sprt::MIN_GAMES && ratio.abs() >= Sprt::THRESHOLD).then_some(ratio > 0.0)
    }

    pub fn describe(self, tally: &Tally) -> String {
        let verdict =
            self.verdict(tally).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
        format!(
            "SPRT [{}, {}] {verdict}, LLR {:.2} of ±{:.2}",
            self.lower,
            self.upper,
            self.ratio(tally),
            Sprt::THRESHOLD
        )
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let bounds =
            text.split_once(',').and_then(|(lower, upper)| lower.parse().ok().zip(upper.parse().ok()));
        let (lower, upper) = bounds
            .filter(|(lower, upper)| lower < upper)
            .context("expected two rising Elo gains, as in 0,10")?;
        Ok(Sprt { lower, upper })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        for &(pair, count) in pairs {
            (0..count).for_each(|_| tally.add_pair(pair));
        }
        tally
    }

    #[test]
    fn elo_and_its_interval_match_a_calculation_by_hand() {
        // The mean is 0.75 and its deviation 0.25 / 10, so the interval is 0.701 to 0.799.
        let text = tally(&[([2, 2], 50), ([1, 1], 50)]).to_string();
        assert_eq!(text, "200 games: +100 =100 -0, 75.0%, Elo +191 (95%: +148 to +240)");
    }

    #[test]
    fn the_test_waits_for_evidence_and_then_follows_it() {
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_eq!(sprt.verdict(&tally(&[([2, 2], 3)])), None);
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 30), ([0, 1], 30)])), None);
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 300), ([0, 1], 200)])), Some(true));
        assert_eq!(sprt.verdict(&tally(&[([2, 1], 3000), ([0, 1], 3000)])), Some(false));
    }
}
