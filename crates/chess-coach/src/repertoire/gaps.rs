//! How many games a repertoire covers, and where the others leave it, by the model of human play.

use std::collections::BTreeMap;

use chess_ai::{Stop, move_chances};
use chess_core::{Color, Game, Move, Position};
use serde::{Deserialize, Serialize};

use super::{Key, Repertoire};

const MOST_GAPS: usize = 30;

/// How far a repertoire is meant to reach, and against whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// The player should have this many moves ready.
    pub moves: u16,
    /// The opponents' rating.
    pub rating: u16,
}

impl Aim {
    pub const MOVES: [u16; 10] = [2, 3, 4, 5, 6, 7, 8, 10, 12, 15];
    pub const RATINGS: [u16; 9] = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

    /// A beginning for a player of this rating.
    pub fn at(rating: u16) -> Aim {
        let nearest = Aim::RATINGS.into_iter().min_by_key(|step| step.abs_diff(rating));
        Aim { moves: 4, rating: nearest.unwrap_or(rating) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Coverage {
    /// Of the games in which the player has every move of the aim ready, from 0 to 1.
    pub share: f32,
    /// The likeliest first.
    pub gaps: Vec<Gap>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gap {
    /// From the start to the reply that has no answer.
    pub line: Vec<Move>,
    /// Of all games, by any order of moves.
    pub share: f32,
}

/// The games that have reached each position.
type Flows = BTreeMap<Key, (Position, Gap)>;

/// Every legal move after a line from the start with its chance, the likeliest first.
pub fn likely_replies(line: &[Move], rating: u16) -> Vec<(Move, f32)> {
    let mut game = Game::new();
    match line.iter().try_for_each(|&mv| game.play(mv)) {
        Ok(()) => move_chances(&game, rating),
        Err(_) => Vec::new(),
    }
}

impl Repertoire {
    /// The player is taken to play the main moves. `None` if it was stopped.
    pub fn coverage(&self, stop: &Stop) -> Option<Coverage> {
        let (mut flows, mut gaps) = (Flows::new(), Flows::new());
        pour(&mut flows, Position::new(), Gap { line: Vec::new(), share: 1.0 });
        let moves = self.aim.moves.clamp(1, Aim::MOVES[Aim::MOVES.len() - 1]);
        for _ in 0..2 * moves - u16::from(self.side == Color::White) {
            for (position, flow) in std::mem::take(&mut flows).into_values() {
                if stop.is_requested() {
                    return None;
                }
                let chances = if position.turn() != self.side {
                    likely_replies(&flow.line, self.aim.rating)
                } else if let Some(&answer) = self.answers(&position).first() {
                    vec![(answer, 1.0)]
                } else {
                    if !position.legal_moves().is_empty() {
                        pour(&mut gaps, position, flow);
                    }
                    continue;
                };
                for (mv, chance) in chances {
                    let onward = Gap { line: [&flow.line[..], &[mv]].concat(), share: flow.share * chance };
                    pour(&mut flows, position.play_unchecked(mv), onward);
                }
            }
        }
        let mut gaps: Vec<_> = gaps.into_values().map(|(_, gap)| gap).collect();
        let share = (1.0 - gaps.iter().map(|gap| gap.share).sum::<f32>()).clamp(0.0, 1.0);
        // The lack of a first move is no reply.
        gaps.retain(|gap| !gap.line.is_empty());
        gaps.sort_by(|a, b| b.share.total_cmp(&a.share));
        gaps.truncate(MOST_GAPS);
        Some(Coverage { share, gaps })
    }
}

/// Where two lines meet, the likelier one names both.
fn pour(flows: &mut Flows, position: Position, Gap { line, share }: Gap) {
    let empty = || (position, Gap { line: Vec::new(), share: 0.0 });
    let (_, known) = flows.entry(position.hash_key()).or_insert_with(empty);
    if share >= known.share {
        known.line = line;
    }
    known.share += share;
}
