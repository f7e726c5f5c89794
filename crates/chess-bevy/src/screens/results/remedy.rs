//! Something to do about a weak spot.

use chess_coach::review::Practice;
use chess_core::Color as Side;

use super::positions::Positions;
use crate::{
    base::{
        Go, Screen,
        settings::{PracticeOpening, SideChoice, StartChoice},
        text::{exercise, say},
    },
    player::{course::Bookmark, puzzles::PuzzleCommand, review::ReviewCommand},
    ui::View,
};

#[derive(Clone, Copy)]
pub(super) enum Remedy {
    Practice(Practice),
    Opening(PracticeOpening, Side),
    /// Another try at the positions themselves.
    Retry,
}

impl Remedy {
    /// The puzzles made from blunders are of every kind.
    pub fn of(practice: Option<Practice>) -> Remedy {
        practice
            .filter(|&it| it != Practice::Puzzles(chess_coach::puzzle::OWN))
            .map_or(Remedy::Retry, Remedy::Practice)
    }

    pub fn name(self, view: &View) -> String {
        view.text(match self {
            Remedy::Practice(Practice::Lesson(id)) => {
                let title = Bookmark::of_lesson(id).map(|it| it.content().0.title.get(view.strings.locale));
                say("review-lesson").with("title", title.unwrap_or_default())
            }
            Remedy::Practice(Practice::Puzzles(theme)) => {
                say("progress-puzzles").nest("theme", exercise::theme(Some(theme)))
            }
            Remedy::Opening(..) => say("progress-play-opening"),
            Remedy::Retry => say("review-try-again"),
        })
    }

    pub fn begin(self, view: &mut View, positions: &Positions) {
        match self {
            Remedy::Retry => view.send(ReviewCommand::Practise(positions.flaws().cloned().collect())),
            Remedy::Practice(Practice::Lesson(id)) => view.send(Bookmark::of_lesson(id).unwrap_or_default()),
            Remedy::Practice(Practice::Puzzles(theme)) => view.send(PuzzleCommand::Choose(Some(theme))),
            Remedy::Opening(opening, side) => {
                let choices = &mut view.settings.new_game;
                choices.start = StartChoice::Opening;
                choices.opening = opening;
                choices.side = if side == Side::White { SideChoice::White } else { SideChoice::Black };
                view.send(Go::To(Screen::Opponents));
            }
        }
    }
}
