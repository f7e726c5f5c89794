//! The list of a record's moves, variations and comments.

mod typesetting;

use bevy_egui::{
    egui,
    egui::{Align2, Rect, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2},
};
use chess_coach::review::Review;
use chess_core::{NodeId, Notation};
use typesetting::{MARK_GAP, PADDING, Row, Style, Word};

use super::{move_menu, signs};
use crate::{
    base::{Revision, text::say},
    game::analysis::EditCommand,
    ui::{View, kit::widgets, theme},
};

const ROW_HEIGHT: f32 = 25.0;
const SCROLL_BAR: f32 = 16.0;

/// The text is set once for each change, and only the rows in sight are drawn.
#[derive(Default)]
pub struct Tree {
    rows: Vec<Row>,
    set_for: Option<(Revision, Notation, f32, bool)>,
    /// The node and the height for which it was last scrolled.
    followed: Option<(NodeId, f32)>,
    offset: f32,
}

impl Tree {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View, rect: Rect, review: Option<&Review>) {
        let inside = rect.shrink(6.0);
        if inside.height() < ROW_HEIGHT {
            return;
        }
        widgets::card(ui, rect);
        let (record, current) = (view.analysis.record(), view.analysis.cursor().node);
        let key = Some((view.analysis.revision(), view.notation(), inside.width(), review.is_some()));
        if self.set_for != key {
            self.rows = typesetting::rows(ui, record, review, view.notation(), inside.width() - SCROLL_BAR);
            self.set_for = key;
            self.followed = None;
        }
        if self.rows.is_empty() {
            return widgets::paragraph(ui, inside.shrink(6.0), &view.text(say("analysis-empty")));
        }
        let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if self.followed.replace((current, inside.height())) != Some((current, inside.height())) {
            area = area.vertical_scroll_offset(self.offset_that_shows(current, inside.height()));
        }
        let list = ui.interact(inside, ui.id().with("moves"), Sense::hover());
        let region = &mut widgets::region(ui, "tree", inside);
        region.spacing_mut().item_spacing.y = 0.0;
        let mut opens_menu = false;
        let output = area.show_rows(region, ROW_HEIGHT, self.rows.len(), |ui, visible| {
            for (index, row) in visible.clone().zip(&self.rows[visible]) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                row.bars(ui, rect);
                for word in &row.words {
                    let Some(response) = word.show(ui, view, (rect, index), current) else { continue };
                    opens_menu |= response.secondary_clicked();
                    if response.clicked() || response.secondary_clicked() {
                        view.send(EditCommand::Go(view.analysis.revision(), word.node));
                    }
                }
            }
        });
        self.offset = output.state.offset.y;
        move_menu::at_pointer(view, &list, opens_menu);
    }

    /// The list moves no further than it must to show the move, and the row after it.
    fn offset_that_shows(&self, node: NodeId, height: f32) -> f32 {
        let has_it = |row: &Row| row.words.iter().any(|word| word.node == node && word.is_move());
        let top = self.rows.iter().position(has_it).unwrap_or(0) as f32 * ROW_HEIGHT;
        let margin = ((height - ROW_HEIGHT) / 2.0).min(ROW_HEIGHT);
        let offset = self.offset.max(top + ROW_HEIGHT + margin - height).min(top - margin);
        offset.min(self.rows.len() as f32 * ROW_HEIGHT - height).max(0.0)
    }
}

impl Row {
    fn bars(&self, ui: &Ui, rect: Rect) {
        for depth in 1..=self.depth {
            let gap = if self.is_first && depth == self.depth { 5.0 } else { 0.0 };
            let x = rect.min.x + typesetting::bar_left(depth);
            let stroke = Stroke::new(2.0, theme::of(ui).hovered);
            ui.painter().vline(x, rect.min.y + gap..=rect.max.y, stroke);
        }
    }
}

impl Word {
    fn is_move(&self) -> bool {
        matches!(self.style, Style::Main | Style::Variation)
    }

    /// Only a move has a response.
    fn show(&self, ui: &Ui, view: &View, (row, index): (Rect, usize), current: NodeId) -> Option<Response> {
        let colors = theme::of(ui);
        let rect = Rect::from_min_size(row.min + vec2(self.left, 1.0), vec2(self.width, ROW_HEIGHT - 2.0));
        let padding = PADDING[usize::from(matches!(self.style, Style::Main | Style::Filler))];
        let room = Rect::from_x_y_ranges(rect.min.x + padding..=row.max.x, rect.y_range());
        let is_current = self.node == current;
        let (font, ink) = match self.style {
            Style::Main if is_current => (theme::bold(15.0), colors.text),
            Style::Main => (theme::regular(15.0), colors.text),
            Style::Variation if is_current => (theme::regular(15.0), colors.text),
            Style::Variation | Style::Filler => (theme::regular(15.0), colors.dim_text),
            Style::Comment => (theme::regular(15.0), colors.accent_text),
        };
        if !self.is_move() {
            let place = widgets::line(ui, room, Align2::LEFT_CENTER, &self.text, font, ink);
            if self.style == Style::Comment {
                let id = ui.id().with((index, self.left as i32));
                let info = || WidgetInfo::labeled(WidgetType::Label, true, &self.text);
                ui.interact(place, id, Sense::hover()).widget_info(info);
            }
            return None;
        }
        let response = ui.interact(rect, ui.id().with(self.node), Sense::CLICK);
        response.widget_info(|| {
            let marks: String =
                self.marks.iter().flat_map(|&it| [", ".into(), signs::name(view, it)]).collect();
            WidgetInfo::selected(WidgetType::Button, true, is_current, format!("{}{marks}", self.text))
        });
        widgets::surface(ui, &response, if is_current { colors.hovered } else { colors.panel }, 5.0);
        let mut x = widgets::line(ui, room, Align2::LEFT_CENTER, &self.text, font, ink).max.x;
        for &mark in &self.marks {
            let width = signs::width(ui, mark);
            x += MARK_GAP + width;
            if x <= rect.max.x + MARK_GAP {
                let ink = signs::grade(mark).map_or(ink, |grade| colors.grade(grade));
                signs::paint(ui, pos2(x - width / 2.0, rect.center().y), mark, ink);
            }
        }
        Some(response)
    }
}
