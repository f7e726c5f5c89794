//! A score as chances of a win, a draw and a loss, for `UCI_ShowWDL`.

use chess_ai::Score;

// `chess-lab neural chances` fits these to the games of a match.
/// The centipawns at which half the games are won.
const EVEN_ODDS: f64 = 65.0;
/// The centipawns more that multiply the odds of a win by e.
const SPREAD: f64 = 83.0;

/// Thousandths for the side to move, which add up to 1,000.
pub fn permilles(score: Score, is_over: bool) -> [u32; 3] {
    let wins = |lead: i32| (1_000.0 / (1.0 + ((EVEN_ODDS - f64::from(lead)) / SPREAD).exp())).round() as u32;
    let (win, loss) = match (score.centipawns(), score.mate_in()) {
        (Some(_), _) if is_over => (0, 0),
        (Some(lead), _) => (wins(lead), wins(-lead)),
        (None, Some(1..)) => (1_000, 0),
        (None, _) => (0, 1_000),
    };
    [win, 1_000_u32.saturating_sub(win + loss), loss]
}
