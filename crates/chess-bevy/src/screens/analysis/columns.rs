//! A reviewed game's moves in two columns, under the name of its opening.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_coach::review::Review;

use crate::{
    base::opening::OpeningName,
    game::{Seek, analysis::EditCommand},
    ui::{
        View,
        kit::{widgets, widgets::cut_top},
        move_columns::{ListedMoves, MoveColumns},
        theme,
    },
};

const ROW_HEIGHT: f32 = 27.0;

#[derive(Default)]
pub struct Columns(MoveColumns);

impl Columns {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, rect: Rect, review: &Review) {
        let mut rest = rect.shrink(8.0);
        if rest.height() < ROW_HEIGHT {
            return;
        }
        widgets::card(ui, rect);
        if let Some(opening) = review.opening().filter(|_| rest.height() >= 3.0 * ROW_HEIGHT) {
            let place = cut_top(&mut rest, 22.0, 2.0).shrink2(vec2(6.0, 0.0));
            let opening = OpeningName::from(opening);
            let names = [opening.title(&view.strings), opening.short_title(&view.strings)];
            let fitting =
                names.iter().find(|name| widgets::width_of(ui, name, theme::regular(15.0)) <= place.width());
            let name = fitting.map_or(opening.eco, String::as_str);
            widgets::label(
                ui,
                place,
                Align2::LEFT_CENTER,
                name,
                theme::regular(15.0),
                theme::of(ui).dim_text,
            );
        }
        let line = review.line();
        let moves = ListedMoves {
            positions: &line.positions,
            moves: &line.moves,
            grades: review.grades(),
            viewed: view.analysis.cursor().main_move().map_or(0, |ply| ply + 1),
            revision: view.analysis.main_line_revision(),
        };
        if let Some(plies) = self.0.show(ui, view, (rest, ROW_HEIGHT), &moves) {
            view.send(EditCommand::Seek(Seek::Ply(plies)));
        }
    }
}
