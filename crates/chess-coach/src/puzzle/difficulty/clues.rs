//! What makes a puzzle hard, as numbers: how likely people are to play its moves, and what they are.

use chess_core::{Game, Move, PieceKind, Position};

use crate::{
    facts, material, motif,
    played_line::{after_line, play_on},
};

/// The players whose eyes the model of human play lends: a beginner and a strong club player.
const RATINGS: [u16; 2] = [1_000, 2_000];
/// Later moves are seldom what makes a puzzle hard, and each takes a few milliseconds.
const MOVES_WEIGHED: usize = 4;
const LEAST_CHANCE: f32 = 0.002;
/// In the order of their weights. Unlike [`crate::puzzle::THEMES`], it has one theme for all mates.
const WEIGHED_THEMES: [&str; 9] = [
    "mate",
    "backRankMate",
    "fork",
    "pin",
    "skewer",
    "discoveredAttack",
    "hangingPiece",
    "promotion",
    "endgame",
];

/// Always as many numbers, in the same order. `moves` are legal, begin with the opponent's and end
/// with the solver's.
pub fn clues(position: &Position, moves: &[Move]) -> Vec<f32> {
    let mut game = Game::from_position(*position);
    let mut turns = Vec::new();
    for &mv in moves {
        turns.push((game.clone(), mv));
        play_on(&mut game, mv);
    }
    let own: Vec<_> = turns.iter().skip(1).step_by(2).collect();
    let mut clues = Vec::new();
    for rating in RATINGS {
        let sights: Vec<_> =
            own.iter().take(MOVES_WEIGHED).map(|(game, mv)| Sight::new(game, *mv, rating)).collect();
        clues.extend(of_sights(&sights));
    }
    clues.push(Sight::new(&turns[0].0, moves[0], RATINGS[1]).surprise);

    let traits: Vec<_> = own.iter().map(|(game, mv)| of_move(game.position(), *mv)).collect();
    clues.extend(traits[0]);
    clues.extend(traits[traits.len() - 1]);
    clues.extend((0..traits[0].len()).map(|index| traits.iter().skip(1).map(|it| it[index]).sum::<f32>()));
    clues.extend(of_line(position, moves));
    let themes = motif::themes(position, moves);
    clues.extend(WEIGHED_THEMES.map(|theme| flag(themes.contains(&theme))));
    // Lichess has few of these, and they are far easier than mates that look alike.
    clues.push(flag(own.len() == 1 && !themes.contains(&"mate")));
    clues
}

/// How one of the solver's moves looks to people.
struct Sight {
    /// Minus the logarithm of its chance.
    surprise: f32,
    /// The logarithm of its place among the moves, from 1.
    place: f32,
    /// The chance of the likeliest wrong move.
    lure: f32,
}

impl Sight {
    fn new(game: &Game, mv: Move, rating: u16) -> Sight {
        let is_right = |other: Move| other == mv || game.position().play_unchecked(other).is_checkmate();
        let chances = chess_ai::move_chances(game, rating);
        let chance: f32 = chances.iter().filter(|it| is_right(it.0)).map(|it| it.1).sum();
        let place = chances.iter().position(|it| is_right(it.0)).unwrap_or(0);
        Sight {
            surprise: -chance.clamp(LEAST_CHANCE, 1.0).ln(),
            place: (place as f32).ln_1p(),
            lure: chances.iter().find(|it| !is_right(it.0)).map_or(0.0, |it| it.1),
        }
    }
}

fn of_sights(sights: &[Sight]) -> [f32; 9] {
    let (first, later) = (&sights[0], &sights[1..]);
    let sum = |sights: &[Sight]| sights.iter().map(|it| it.surprise).sum::<f32>();
    [
        first.surprise,
        first.surprise.sqrt(),
        first.place,
        first.lure,
        later.first().map_or(0.0, |it| it.surprise.sqrt()),
        sum(later).sqrt(),
        later.iter().map(|it| it.lure).sum(),
        sights.iter().map(|it| it.surprise).fold(0.0, f32::max),
        (sum(sights) + 0.02).ln(),
    ]
}

fn of_move(position: &Position, mv: Move) -> [f32; 14] {
    let (side, after) = (position.turn(), position.play_unchecked(mv));
    let is = |kind| flag(facts::kind_on(position, mv.from()) == Some(kind));
    let taken = position.captured(mv).map_or(0, material::value);
    let gain = material::yield_of(position, mv);
    [
        is(PieceKind::Pawn),
        is(PieceKind::Knight),
        is(PieceKind::Bishop),
        is(PieceKind::Queen),
        is(PieceKind::King),
        flag(after.is_check()),
        flag(taken == 0 && !after.is_check() && !position.is_check()),
        flag(position.is_check()),
        (taken as f32).sqrt(),
        (gain.max(0) as f32).sqrt(),
        ((-gain).max(0) as f32).sqrt(),
        flag(facts::rank_for(side, mv.to()) < facts::rank_for(side, mv.from())),
        f32::from(facts::distance(mv.from(), mv.to())),
        (after.legal_moves().len() as f32).ln_1p(),
    ]
}

fn of_line(position: &Position, moves: &[Move]) -> [f32; 15] {
    let after = |length: usize| after_line(position, &moves[..length]);
    let (start, solver, length) = (after(1), !position.turn(), moves.len() / 2);
    let lead = |length: usize| material::lead(&after(length), solver);
    let given = (3..moves.len()).step_by(2).map(|length| lead(1) - lead(length)).max().unwrap_or(0);
    let legal = start.legal_moves();
    let count = |wanted: &dyn Fn(Move) -> bool| legal.iter().filter(|&&mv| wanted(mv)).count() as f32;
    let stays = |index: &usize| moves[*index].from() == moves[index - 2].to();
    [
        flag(length == 1),
        flag(length == 2),
        (length as f32).ln(),
        start.occupied().len() as f32,
        flag(facts::officers(&start) == 0),
        (legal.len() as f32).ln(),
        count(&|mv| start.play_unchecked(mv).is_check()).ln_1p(),
        count(&|mv| start.captured(mv).is_some()).ln_1p(),
        lead(1).clamp(-10, 10) as f32,
        (lead(moves.len()) - lead(1)).clamp(-10, 10) as f32,
        lead(moves.len()).clamp(-10, 10) as f32,
        (given.max(0) as f32).sqrt(),
        flag(moves[1].to() == moves[0].to()),
        (3..moves.len()).step_by(2).filter(|index| !stays(index)).count() as f32,
        f32::from(facts::distance(moves[1].to(), start.king(!solver))),
    ]
}

fn flag(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}
