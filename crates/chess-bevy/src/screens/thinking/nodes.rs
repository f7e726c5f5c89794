//! The tree's picture: nodes that can be clicked, and the edges between them.

use bevy_egui::egui::{
    Align2, Color32, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};
use chess_coach::thinking::{Cursor, NodeId, NodeState, Search};
use chess_core::Color as Side;
use egui_phosphor::regular as icon;

use super::{
    arrangement::{Arrangement, Hidden},
    figures, narration,
};
use crate::{
    base::text::say,
    ui::{View, kit::widgets, theme},
};

const RADIUS: f32 = 7.0;

/// Returns the node that was clicked.
pub fn show(
    ui: &Ui,
    rect: Rect,
    view: &View,
    search: &Search,
    cursor: Cursor,
    depth: usize,
) -> Option<NodeId> {
    let arrangement = Arrangement::new(search.tree(), &search.spine(cursor), depth, rect);
    let picture = TreePicture { ui, view, search, cursor };
    for &(node, rect) in &arrangement.nodes {
        picture.edge(&arrangement, node, rect);
    }
    for hidden in &arrangement.hidden {
        picture.edge(&arrangement, hidden.nearest, hidden.rect);
    }
    let mut clicked = None;
    for &(node, rect) in &arrangement.nodes {
        clicked = picture.node(node, rect).clicked().then_some(node).or(clicked);
    }
    for hidden in &arrangement.hidden {
        clicked = picture.more(hidden).clicked().then_some(hidden.nearest).or(clicked);
    }
    clicked
}

struct TreePicture<'a, 'w, 's> {
    ui: &'a Ui,
    view: &'a View<'w, 's>,
    search: &'a Search,
    cursor: Cursor,
}

impl TreePicture<'_, '_, '_> {
    /// Green to the best child so far, bright along the line being searched, and dashed if cut.
    fn edge(&self, arrangement: &Arrangement, node: NodeId, rect: Rect) {
        let (tree, colors) = (self.search.tree(), theme::of(self.ui));
        let Some(parent) = tree.parent(node) else { return };
        let Some(above) = arrangement.rect_of(parent) else { return };
        let ends = [above.center_bottom(), rect.center_top()];
        let is_best = self.search.best_child(parent, self.cursor.step).is_some_and(|(best, _)| best == node);
        let stroke = match self.search.state(node, self.cursor.step) {
            NodeState::Cut => {
                return self.ui.painter().extend(Shape::dashed_line(&ends, (1.0, colors.failure), 4.0, 4.0));
            }
            _ if is_best && arrangement.rect_of(node).is_some() => Stroke::new(3.5, colors.accent),
            _ if tree.path(self.cursor.node).contains(&node) => Stroke::new(2.0, colors.text),
            NodeState::Waiting => Stroke::new(1.0, colors.hovered),
            _ => Stroke::new(1.0, colors.dim_text),
        };
        self.ui.painter().line_segment(ends, stroke);
    }

    /// A move over its score, in the colour of the side that makes it once the search has been there.
    fn node(&self, node: NodeId, rect: Rect) -> Response {
        let (ui, view, colors) = (self.ui, self.view, theme::of(self.ui));
        let (tree, state) = (self.search.tree(), self.search.state(node, self.cursor.step));
        let (name, turn) = (narration::name(view, tree, node), tree.turn(node));
        let (value, spoken) = match state {
            NodeState::Waiting => (String::new(), view.text(say("thinking-node-waiting"))),
            NodeState::Open => ("?".to_owned(), view.text(say("thinking-node-open"))),
            NodeState::Cut => (icon::SCISSORS.to_owned(), view.text(say("thinking-node-cut"))),
            NodeState::Scored(score) => (figures::score(view, score), figures::score(view, score)),
            NodeState::Bounded(score) => {
                let sign = if turn == Side::White { '≥' } else { '≤' };
                let bound = format!("{sign}{}", figures::score(view, score));
                (bound.clone(), bound)
            }
        };
        let (fill, ink, outline) = match state {
            NodeState::Waiting => (colors.panel, colors.dim_text, colors.hovered),
            NodeState::Cut => (colors.failure_panel, colors.failure, Color32::TRANSPARENT),
            _ => (figures::side_color(!turn), figures::side_color(turn), colors.dim_text),
        };

        let is_current = node == self.cursor.node;
        let response = ui.interact(rect, ui.id().with(("node", node)), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, is_current, format!("{name}, {spoken}"))
        });
        widgets::surface(ui, &response, fill, RADIUS);
        let outline = if is_current { Stroke::new(3.5, colors.accent) } else { Stroke::new(1.0, outline) };
        ui.painter().rect_stroke(rect, RADIUS, outline, StrokeKind::Outside);
        // The usual ring would not show on a white node.
        if response.has_focus() {
            ui.painter().rect_stroke(rect, RADIUS, Stroke::new(2.5, ink), StrokeKind::Inside);
        }
        self.caption(rect, &name, &value, ink);
        response
    }

    /// The count of the siblings that are out of sight on one side.
    fn more(&self, hidden: &Hidden) -> Response {
        let (ui, colors) = (self.ui, theme::of(self.ui));
        let (label, arrow) = match hidden.is_before {
            true => (say("thinking-earlier"), icon::CARET_LEFT),
            false => (say("thinking-later"), icon::CARET_RIGHT),
        };
        let label = self.view.text(label.number("count", hidden.count));
        let id = ui.id().with(("more", hidden.level, hidden.is_before));
        let response = ui.interact(hidden.rect, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        let (fill, ink) = match self.search.state(hidden.nearest, self.cursor.step) {
            NodeState::Cut => (colors.failure_panel, colors.failure),
            _ => (colors.raised, colors.dim_text),
        };
        widgets::surface(ui, &response, fill, RADIUS);
        self.caption(hidden.rect, &hidden.count.to_string(), arrow, ink);
        response.on_hover_text(label)
    }

    fn caption(&self, rect: Rect, upper: &str, lower: &str, ink: Color32) {
        let (top, bottom) = rect.shrink(1.0).split_top_bottom_at_fraction(0.5);
        let top = if lower.is_empty() { rect } else { top };
        widgets::line(self.ui, top, Align2::CENTER_CENTER, upper, theme::regular(15.0), ink);
        widgets::line(self.ui, bottom, Align2::CENTER_CENTER, lower, theme::bold(15.0), ink);
    }
}
