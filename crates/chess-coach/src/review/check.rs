//! The coach at the board: one move judged, and one move recommended.

use chess_core::{Game, Move};

use super::{
    Advice, Flaw, NODES,
    examine::{examine, look_twice},
    findings::Choice,
    flaw::last_move_of,
    searcher::Searcher,
};
use crate::Analyst;

/// What is wrong with one legal move, if anything is, by the rules of the review. A good move
/// takes a twentieth of a second.
pub fn check(game: &Game, mv: Move, analyst: &mut Analyst) -> Option<Flaw> {
    const DEEPER: u64 = 8;
    let (position, mut searcher) = (game.position(), Searcher { analyst, cache: None, external: None });
    game.clone().play(mv).ok()?;
    let mut suspect = |nodes| {
        let better = searcher.opinion(game, nodes);
        better.best().filter(|&best| best != mv)?;
        let choice = Choice { played: searcher.opinion_after(game, &[mv], nodes), better };
        choice.is_suspect(position).then_some(choice)
    };
    suspect(NODES)?;
    let first = suspect(DEEPER * NODES)?;
    let looks = examine(&mut searcher, game, first, NODES)?;
    Flaw::new(game.moves().len(), *position, last_move_of(game), &looks)
}

/// Why a legal move, such as a hint, is good. It takes about a tenth of a second.
pub fn advise(game: &Game, mv: Move, analyst: &mut Analyst) -> Option<Advice> {
    game.clone().play(mv).ok()?;
    let looks = look_twice(&mut Searcher { analyst, cache: None, external: None }, game, mv, NODES);
    Some(Advice::new(game.position(), last_move_of(game), looks.each_ref(), None))
}
