//! The rating, and its course from game to game.

use bevy_egui::egui::{Align2, Rect, Stroke, Ui, lerp, pos2, remap, vec2};

use crate::{
    base::text::say,
    ui::{
        View,
        kit::widgets::{self, cut_top},
        theme,
    },
};

/// The scale runs between multiples of this.
const STEP: u16 = 100;

pub fn show(ui: &Ui, rect: Rect, view: &View, ratings: &[u16]) {
    let colors = theme::of(ui);
    widgets::card(ui, rect);
    let mut rest = rect.shrink2(vec2(14.0, 10.0));
    let heading = cut_top(&mut rest, 28.0, 14.0);
    let (Some(now), Some(lowest), Some(highest)) =
        (ratings.last(), ratings.iter().min(), ratings.iter().max())
    else {
        let title = view.text(say("records-unrated"));
        widgets::label(ui, heading, Align2::LEFT_CENTER, &title, theme::bold(20.0), colors.text);
        return widgets::paragraph(ui, rest, &view.text(say("records-unrated-why")));
    };
    let title = view.text(say("records-rating").number("rating", *now));
    widgets::label(ui, heading, Align2::LEFT_CENTER, &title, theme::bold(20.0), colors.text);
    let games = view.text(say("records-rated-games").number("count", ratings.len() - 1));
    widgets::label(ui, heading, Align2::RIGHT_CENTER, &games, theme::regular(15.0), colors.dim_text);

    let (bottom, top) = (lowest / STEP * STEP, (highest / STEP).saturating_add(1).saturating_mul(STEP));
    let plot = rest.with_min_x(rest.min.x + 46.0).with_max_y(rest.max.y - 8.0);
    let height_of = |rating: u16| remap(rating.into(), bottom.into()..=top.into(), plot.max.y..=plot.min.y);
    for rating in [bottom, bottom.midpoint(top), top] {
        let y = height_of(rating);
        ui.painter().hline(plot.x_range(), y, (1.0, colors.hovered));
        let place = Rect::from_min_size(pos2(rest.min.x, y - 10.0), vec2(40.0, 20.0));
        widgets::line(
            ui,
            place,
            Align2::RIGHT_CENTER,
            &rating.to_string(),
            theme::regular(15.0),
            colors.dim_text,
        );
    }
    let point = |(index, &rating)| {
        pos2(lerp(plot.x_range(), index as f32 / (ratings.len() - 1) as f32), height_of(rating))
    };
    ui.painter().line(ratings.iter().enumerate().map(point).collect(), Stroke::new(2.0, colors.accent_text));
    ui.painter().circle_filled(pos2(plot.max.x, height_of(*now)), 4.0, colors.accent_text);
}
