//! The coach at the board: one move judged, and one move recommended.

use chess_core::{Game, Move};

use super::{
    Advice, Flaw, Grade, NODES, findings::Choice, flaw::last_move_of, lapse, search, searcher::Searcher,
};
use crate::Analyst;

/// What is wrong with one legal move, if anything is, by the rules of the review. A good move
/// takes a twentieth of a second.
pub fn check(game: &Game, mv: Move, analyst: &mut Analyst) -> Option<Flaw> {
    const DEEPER: u64 = 8;
    let (position, mut searcher) = (game.position(), Searcher { analyst, cache: None });
    game.clone().play(mv).ok()?;
    let mut suspect = |nodes| {
        let better = searcher.opinion(game, nodes);
        better.best().filter(|&best| best != mv)?;
        let choice = Choice { played: searcher.opinion_after(game, &[mv], nodes), better };
        let is_suspect =
            Grade::of(choice.drop()).is_some() || lapse::is_suspect(position, &choice.played, &choice.better);
        is_suspect.then_some(choice)
    };
    suspect(NODES)?;
    let mut first = suspect(DEEPER * NODES)?;
    for opinion in [&mut first.played, &mut first.better] {
        searcher.extend(game, opinion, search::extension_nodes(NODES));
    }
    let second = search::second_look(&mut searcher, game, &first, NODES);
    Flaw::new(game.moves().len(), *position, last_move_of(game), first, &second)
}

/// Why a legal move, such as a hint, is good. It takes about a tenth of a second.
pub fn advise(game: &Game, mv: Move, analyst: &mut Analyst) -> Option<Advice> {
    game.clone().play(mv).ok()?;
    let looks = search::look_twice(&mut Searcher { analyst, cache: None }, game, mv, NODES);
    Some(Advice::new(game.position(), last_move_of(game), looks.each_ref()))
}
