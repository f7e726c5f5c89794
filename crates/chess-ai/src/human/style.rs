//! How a level turns the model's chances into the moves that it thinks of.

use chess_core::{Game, Move, PieceKind, Position};

use super::{
    features::Look,
    nats::{self, NAT, Nats},
    survey::{Survey, distance},
    tactics,
};
use crate::search::{Dice, Plan, is_opening};

/// A move this far below the likeliest, about a fiftieth of its chance, is never played on a whim.
/// The search may still find that it is needed.
const OUTLANDISH: Nats = -4 * NAT;
/// In the opening every rare move has its followers.
const OUTLANDISH_IN_OPENING: Nats = -5 * NAT;
/// With so few pieces, anyone sees what attacks what.
const FEW_PIECES: usize = 8;

/// A way of playing. Each move's appeal is the logarithm of its chance, plus noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Whose moves the model is asked for.
    pub rating: i32,
    /// The percentage of moves made without a look at what attacks what.
    pub carelessness: i32,
    /// In percent. At 100 each move appeals most as often as people play it; at 0 the likeliest does.
    pub noise: i32,
    /// How far below the most appealing move another still comes to mind, in hundredths.
    pub breadth: i32,
    /// The centipawns that the search must find to outweigh one unit of appeal.
    pub conviction: i32,
    /// The most half-moves that the search looks ahead, before captures are played out.
    pub depth: i32,
    /// The most positions that it visits.
    pub nodes: i32,
}

impl Style {
    /// From its fields, in order.
    pub const fn new([rating, carelessness, noise, breadth, conviction, depth, nodes]: [i32; 7]) -> Style {
        Style { rating, carelessness, noise, breadth, conviction, depth, nodes }
    }

    /// The style that lies `part` of `whole` of the way to another.
    pub(crate) fn towards(self, other: Style, part: i32, whole: i32) -> Style {
        let mix =
            |of: fn(&Style) -> i32| (of(&self) * (whole - part) + of(&other) * part + whole / 2) / whole;
        Style {
            rating: mix(|it| it.rating),
            carelessness: mix(|it| it.carelessness),
            noise: mix(|it| it.noise),
            breadth: mix(|it| it.breadth),
            conviction: mix(|it| it.conviction),
            depth: mix(|it| it.depth),
            nodes: mix(|it| it.nodes),
        }
    }

    /// What to search in this game: at least `lines` of the `allowed` moves, if there are that many.
    pub(crate) fn plan(self, game: &Game, allowed: &[Move], seed: u64, lines: usize) -> Plan {
        let style = self.suited_to(game.position());
        let dice = Dice::new(seed, game.position());
        let has_much_to_miss = game.position().occupied().len() > FEW_PIECES;
        let is_careless = has_much_to_miss && ((dice.roll(Move::NULL) % 100) as i32) < style.carelessness;
        let look = if is_careless { Look::Careless } else { Look::Careful };

        let mut moves = super::appeals(game, style.rating as u16, look);
        moves.retain(|(mv, _)| allowed.contains(mv));
        if is_careless {
            moves.iter_mut().for_each(|(mv, appeal)| *appeal += beginners_bias(game.position(), *mv));
        }
        let least = if is_opening(game.position()) { OUTLANDISH_IN_OPENING } else { OUTLANDISH };
        let likeliest = moves.iter().map(|&(_, appeal)| appeal).max().unwrap_or(0);
        for (mv, appeal) in &mut moves {
            let noise = nats::gumbel(dice.roll(*mv)) * style.noise / 100;
            *appeal += if *appeal - likeliest < least { noise.min(0) } else { noise };
        }
        moves.sort_by_key(|&(_, appeal)| -appeal);

        let most = moves.first().map_or(0, |&(_, appeal)| appeal);
        let in_mind =
            moves.iter().filter(|&&(_, appeal)| (most - appeal) * 100 <= style.breadth * NAT).count();
        moves.truncate(in_mind.max(lines));
        Plan {
            nodes: style.nodes as u64 * lines.clamp(1, moves.len().max(1)) as u64,
            depth: style.depth as u32,
            moves: moves
                .into_iter()
                .map(|(mv, appeal)| (mv, (most - appeal) * style.conviction / NAT))
                .collect(),
        }
    }

    fn suited_to(self, position: &Position) -> Style {
        if is_opening(position) {
            let carelessness = if position.move_number() <= 2 { 0 } else { self.carelessness };
            return Style { carelessness, noise: 100, conviction: self.conviction.max(100), ..self };
        }
        let finisher = Style {
            carelessness: 0,
            noise: 50,
            breadth: 1_500,
            conviction: 4,
            depth: 10,
            nodes: 12_000,
            ..self
        };
        self.towards(finisher, impatience(position, self.rating), 100)
    }
}

/// Corrects a careless look. It trusts every check, since people's checks are mostly sound, while
/// a beginner often does not notice one. And even a beginner sees a piece on the next square, and
/// takes some care of the queen.
fn beginners_bias(position: &Position, mv: Move) -> Nats {
    let (after, to) = (Survey::of(&position.play_unchecked(mv)), mv.to());
    let mut bias = if after.position.is_check() { -2 * NAT } else { 0 };
    if after.loss(to) - tactics::gain(position, mv) >= 2 {
        let takers =
            after.position.attackers(to, after.position.occupied()) & after.side(!position.turn()).all;
        if takers.into_iter().any(|taker| distance(taker, to) == 1) {
            bias -= 6 * NAT;
        } else if after.kind(to) == PieceKind::Queen {
            bias -= 2 * NAT;
        }
    }
    bias
}

/// From 0 to 100: how much a won game that is getting nowhere calls for the search. The model
/// has no plan, and left alone would shuffle into a draw.
fn impatience(position: &Position, rating: i32) -> i32 {
    let survey = Survey::of(position);
    let (ours, theirs) = (survey.side(position.turn()), survey.side(!position.turn()));
    let idle_plies = position.halfmove_clock().min(100) as i32;
    let impatience = match ours.material() - theirs.material() {
        ..=3 => 0,
        // The stronger go straight for the mate, while the weaker make another queen first.
        _ if theirs.force() == 0 => rating / 22 + 5 * idle_plies,
        _ => 4 * (idle_plies - 12),
    };
    impatience.clamp(0, 100)
}
