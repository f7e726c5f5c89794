//! White's winning chances through a game.

use bevy_egui::egui::{Mesh, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, lerp, pos2};
use chess_coach::review::Review;

use crate::{
    base::text::say,
    ui::{View, theme},
};

/// Returns the half-move that was clicked or dragged to.
pub fn show(ui: &Ui, view: &View, rect: Rect, review: &Review) -> Option<usize> {
    let (colors, [white, black], painter) = (theme::of(ui), theme::SIDES, ui.painter());
    let last = (review.chances().len() - 1).max(1) as f32;
    let point = |(plies, chances): (usize, f32)| {
        pos2(lerp(rect.x_range(), plies as f32 / last), lerp(rect.max.y..=rect.min.y, chances / 100.0))
    };
    let points: Vec<_> = review.chances().enumerate().map(point).collect();

    let mut area = Mesh::default();
    for (index, &top) in (0..).zip(&points) {
        area.colored_vertex(top, white);
        area.colored_vertex(pos2(top.x, rect.max.y), white);
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.rect_filled(rect, 0.0, black);
    painter.add(area);
    painter.line(points.clone(), Stroke::new(1.0, white));
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, colors.tray.gamma_multiply(0.6)));
    painter.rect_stroke(rect, 0.0, Stroke::new(1.0, colors.hovered), StrokeKind::Outside);
    let cursor = view.analysis.cursor();
    if let Some(shown) =
        cursor.main_plies.and_then(|plies| points.get(plies + usize::from(cursor.preview.is_some())))
    {
        painter.vline(shown.x, rect.y_range(), Stroke::new(2.0, colors.accent));
    }
    for flaw in review.flaws() {
        painter.circle(
            points[flaw.ply + 1],
            3.5,
            colors.grade(flaw.grade),
            Stroke::new(1.0, colors.background),
        );
    }

    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, view.text(say("review-graph"))));
    let pointer = response.interact_pointer_pos()?;
    Some((((pointer.x - rect.min.x) / rect.width()).clamp(0.0, 1.0) * last).round() as usize)
}
