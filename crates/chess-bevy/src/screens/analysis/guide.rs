//! The walk through a review: its summary first, and then the key moments.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};
use chess_coach::review::Review;
use chess_core::Color as Side;
use egui_phosphor::regular as icon;

use crate::{
    base::text::say,
    game::{
        Seek,
        analysis::{Cursor, EditCommand},
    },
    player::review::ReviewCommand,
    ui::{
        View,
        kit::widgets::{Button, Fill},
    },
};

#[derive(Resource, Default)]
pub(super) struct Guide {
    /// The board has not moved since the review was opened, or since the walk came to its end.
    is_at_summary: bool,
    /// The place among the key moments of the one that was shown last.
    reached: Option<usize>,
}

impl Guide {
    pub fn shows_summary(&self, cursor: &Cursor) -> bool {
        self.is_at_summary || cursor.path.moves.is_empty() && cursor.preview.is_none()
    }

    /// If the board shows a key moment: its number, and how many there are.
    pub fn place(review: &Review, side: Side, cursor: &Cursor) -> Option<(usize, usize)> {
        let moments = review.key_moments(side);
        Some((moments.iter().position(|it| Some(it.ply()) == cursor.main_move())? + 1, moments.len()))
    }

    /// The one button that leads on.
    pub fn button(&mut self, ui: &Ui, view: &mut View, rect: Rect, review: &Review, side: Side) {
        let (cursor, moments) = (view.analysis.cursor(), review.key_moments(side));
        if let Some((line, shown)) = cursor.preview.as_ref().filter(|(line, shown)| *shown < line.len()) {
            let label = say("review-next-move").number("number", shown + 1).number("count", line.len());
            if onward(view.text(label)).show(ui, rect).clicked() {
                view.send(EditCommand::Seek(Seek::Forward));
            }
            return;
        }
        if self.shows_summary(cursor) {
            self.reached = None;
        } else if let Some((number, _)) = Guide::place(review, side, cursor) {
            self.reached = Some(number - 1);
        }
        let next = moments.get(self.reached.map_or(0, |index| index + 1));
        let label = match (next, self.reached) {
            (None, _) if self.shows_summary(cursor) => say("review-step-through"),
            (None, _) => say("review-to-summary"),
            (Some(_), None) => say("review-first-moment").number("count", moments.len()),
            (Some(_), Some(_)) => say("review-next-moment"),
        };
        if onward(view.text(label)).show(ui, rect).clicked() {
            match next {
                Some(moment) => view.send(EditCommand::Seek(Seek::Ply(moment.ply() + 1))),
                None if self.shows_summary(cursor) => view.send(EditCommand::Seek(Seek::Ply(1))),
                None => self.is_at_summary = true,
            }
        }
    }
}

fn onward(words: String) -> Button {
    Button::new(format!("{words} {}", icon::CARET_RIGHT)).id("onward").named(words).fill(Fill::Accent)
}

pub(super) fn follow_commands(
    (mut reviews, mut edits): (MessageReader<ReviewCommand>, MessageReader<EditCommand>),
    mut guide: ResMut<Guide>,
) {
    use EditCommand::{Flip, KeepReview, OpenGame};
    if edits.read().filter(|edit| !matches!(edit, OpenGame | KeepReview(_) | Flip)).count() > 0 {
        guide.is_at_summary = false;
    }
    for command in reviews.read().filter(|it| matches!(it, ReviewCommand::Show | ReviewCommand::Visit(..))) {
        *guide = Guide { is_at_summary: matches!(command, ReviewCommand::Show), reached: None };
    }
}
