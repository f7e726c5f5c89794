//! Moves in two columns, White's and Black's, which scroll to the move shown.

use bevy_egui::{
    egui,
    egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2},
};
use chess_coach::review::Grade;
use chess_core::{Color as Side, Move, Position};

use super::{View, theme};
use crate::{
    base::{Revision, text::chess},
    ui::kit::widgets,
};

pub struct ListedMoves<'a> {
    pub positions: &'a [Position],
    pub moves: &'a [Move],
    /// Empty if there is no review.
    pub grades: &'a [Grade],
    /// How many of the moves are made on the board.
    pub viewed: usize,
    pub revision: Revision,
}

/// The revision, half-move and height for which the list was last scrolled.
#[derive(Default, PartialEq)]
pub struct MoveColumns(Revision, usize, f32);

impl MoveColumns {
    /// Returns the number of half-moves up to the one that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        (mut rect, row_height): (Rect, f32),
        listed: &ListedMoves,
    ) -> Option<usize> {
        // Whole rows, so that none is cut through when the list follows the game.
        let fitting = (rect.height() / row_height) as usize;
        rect.set_height(fitting as f32 * row_height);
        let (start, count) = (listed.positions[0], listed.moves.len());
        // If Black moves first, White's cell of the first row stays empty.
        let skipped = usize::from(start.turn() == Side::Black);
        let rows = if count == 0 { 0 } else { (count + skipped).div_ceil(2) };

        let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let now = MoveColumns(listed.revision, listed.viewed, rect.height());
        if *self != now {
            *self = now;
            let row = (listed.viewed + skipped).saturating_sub(1) / 2;
            let first = row.saturating_sub(fitting / 2).min(rows.saturating_sub(fitting));
            area = area.vertical_scroll_offset(first as f32 * row_height);
        }
        let (region, mut clicked) = (&mut widgets::region(ui, "moves", rect), None);
        region.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(region, row_height, rows, |ui, visible| {
            for row in visible {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height));
                let (label, cells) = rect.shrink2(vec2(6.0, 1.0)).split_left_right_at_x(rect.min.x + 44.0);
                let number = format!("{}.", u64::from(start.move_number()) + row as u64);
                widgets::line(
                    ui,
                    label,
                    Align2::LEFT_CENTER,
                    &number,
                    theme::regular(15.0),
                    theme::of(ui).dim_text,
                );
                for (column, place) in widgets::columns::<2>(cells, 4.0).into_iter().enumerate() {
                    let index = (row * 2 + column).checked_sub(skipped).filter(|&index| index < count);
                    clicked = index.filter(|&index| cell(ui, view, place, listed, index)).or(clicked);
                }
            }
        });
        clicked.map(|index| index + 1)
    }
}

/// Returns whether it was clicked.
fn cell(ui: &Ui, view: &View, rect: Rect, listed: &ListedMoves, index: usize) -> bool {
    let (colors, position, mv) = (theme::of(ui), &listed.positions[index], listed.moves[index]);
    let is_shown = index + 1 == listed.viewed;
    let marked = listed.grades.get(index).and_then(|&grade| Some((grade, grade.mark()?)));
    let response = ui.interact(rect, ui.id().with(index), Sense::CLICK);
    widgets::surface(ui, &response, if is_shown { colors.raised } else { colors.panel }, 6.0);
    response.widget_info(|| {
        let grade = marked.map(|(grade, _)| format!(". {}", view.text(grade.name()))).unwrap_or_default();
        WidgetInfo::selected(
            WidgetType::Button,
            true,
            is_shown,
            view.text(chess::spoken(position, mv)) + &grade,
        )
    });
    let mut written = position.write_move(mv, view.notation());
    written.extend(marked.map(|(_, mark)| format!(" {}", chess::mark(mark))));
    let font = if is_shown { theme::bold(16.0) } else { theme::regular(16.0) };
    let ink = marked.map_or(colors.text, |(grade, _)| colors.grade(grade));
    widgets::line(ui, rect.with_min_x(rect.min.x + 8.0), Align2::LEFT_CENTER, &written, font, ink);
    response.clicked()
}
