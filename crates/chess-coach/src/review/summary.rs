//! A game in a few sentences, addressed to one of its players.

use chess_core::{Color, GameResult};
use chess_text::{Phrase, say};

use super::{Grade, Kind, Phase, Review, win_percent, words};

/// With these winning chances a game is as good as won.
const WINNING: f32 = 80.0;

impl Review {
    /// How the game went, what went well, and what to work on. `result` is the record's.
    pub fn summary(&self, side: Color, result: Option<GameResult>) -> Phrase {
        let Some(accuracy) = self.accuracy(side) else { return say("summary-no-moves") };
        let opener = say("summary-accuracy").number("percent", accuracy.round() as u8);
        let rest = [self.story(side, result), self.credit(side), self.homework(side)];
        rest.into_iter().flatten().fold(opener, words::then)
    }

    fn chances_of(&self, side: Color, plies: usize) -> f32 {
        win_percent(if side == Color::White { self.score(plies) } else { -self.score(plies) })
    }

    fn count(&self, side: Color, is_counted: impl Fn(Grade) -> bool) -> usize {
        self.plies_of(side).filter(|&ply| is_counted(self.grades[ply])).count()
    }

    fn story(&self, side: Color, result: Option<GameResult>) -> Option<Phrase> {
        let number = |ply: usize| self.line().positions[ply].move_number();
        let mistakes = || self.plies_of(side).filter(|&ply| self.grades[ply] >= Grade::Mistake);
        if result == Some(GameResult::Win(side)) {
            let was_lost = self.plies_of(side).any(|ply| self.chances_of(side, ply) <= 100.0 - WINNING);
            return was_lost.then(|| say("summary-comeback"));
        }
        // The last time that the game slipped, if it never came back.
        let slip = |from: f32| {
            let last_hope = self.plies_of(side).filter(|&ply| self.chances_of(side, ply) >= from).last()?;
            mistakes().find(|&ply| ply == last_hope && self.chances_of(side, ply + 1) < from)
        };
        if let Some(ply) = slip(WINNING) {
            return Some(say("summary-let-slip").number("move", number(ply)));
        }
        let ply = slip(40.0).filter(|_| result == Some(GameResult::Win(!side)))?;
        Some(say("summary-turned").number("move", number(ply)))
    }

    fn credit(&self, side: Color) -> Option<Phrase> {
        /// Fewer moves say nothing about a phase.
        const ENOUGH_MOVES: usize = 6;
        let great = self.count(side, |grade| grade == Grade::Great);
        if great > 0 {
            return Some(say("summary-great").number("count", great));
        }
        // Accuracy stays high in a game that is long decided, so a phase is praised only if it was open.
        let phases = Phase::along(&self.line().positions);
        let is_clean = |&phase: &Phase| {
            let plies: Vec<_> = self.plies_of(side).filter(|&ply| phases[ply] == phase).collect();
            let open = plies.iter().filter(|&&ply| (10.0..=90.0).contains(&self.chances_of(side, ply)));
            open.count() >= ENOUGH_MOVES && plies.iter().all(|&ply| self.grades[ply] < Grade::Mistake)
        };
        let phase = Phase::ALL
            .into_iter()
            .rfind(is_clean)
            .filter(|_| self.count(side, |it| it >= Grade::Mistake) > 0)?;
        Some(say("summary-clean-phase").with("phase", phase.key()))
    }

    fn homework(&self, side: Color) -> Option<Phrase> {
        let mistakes = self.count(side, |grade| grade >= Grade::Mistake);
        if mistakes == 0 {
            return Some(say("summary-no-mistakes"));
        }
        let flaws =
            self.flaws.iter().filter(|flaw| flaw.position.turn() == side && flaw.grade >= Grade::Mistake);
        let kinds: Vec<Kind> = flaws.filter_map(|flaw| Some(flaw.reason.as_ref()?.kind)).collect();
        let times = |kind: Kind| kinds.iter().filter(|&&it| it == kind).count();
        let total = say("summary-mistakes").number("count", mistakes);
        Some(
            match kinds.iter().copied().rev().max_by_key(|&kind| times(kind)).filter(|&kind| times(kind) > 1)
            {
                Some(kind) => words::then(
                    total,
                    say("summary-habit").nest("kind", kind.name()).number("count", times(kind)),
                ),
                None => total,
            },
        )
    }
}
