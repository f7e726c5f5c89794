//! The tab with the parts of the evaluation, as bars.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use chess_coach::thinking::{self, Breakdown, Part, Score};
use chess_core::{Color as Side, Position};

use super::{Subject, figures};
use crate::{
    base::text::{Phrase, chess, say},
    ui::{
        View,
        kit::{
            controls,
            widgets::{self, cut_top},
        },
        theme::{self, GAP},
    },
};

const NAME_WIDTH: f32 = 286.0;
const VALUE_WIDTH: f32 = 68.0;
/// A bar is never drawn at full length for less than this, in hundredths of a pawn.
const SMALLEST_SCALE: i32 = 100;

#[derive(Default)]
pub struct PartsTab(Option<(Position, Breakdown)>);

impl PartsTab {
    pub(super) fn show(&mut self, ui: &Ui, rect: Rect, view: &View, subject: &mut Subject) {
        let colors = theme::of(ui);
        let side = (rect.width() * 0.33 / 8.0).floor() * 8.0;
        let (mut left, card) = (rect.with_max_x(rect.min.x + side), rect.with_min_x(rect.min.x + side + GAP));
        let choice = cut_top(&mut left, controls::HEIGHT, GAP);
        let (position, bottom) = subject.choose(ui, choice, view, thinking::unbalanced_example);
        figures::board(ui, cut_top(&mut left, side, GAP), view, &position, None, bottom);
        figures::paragraph(ui, &mut left, &view.text(say("thinking-parts-intro")), colors.dim_text);

        widgets::card(ui, card);
        let mut rest = card.shrink2(vec2(16.0, 10.0));
        if position.legal_moves().is_empty() {
            return figures::paragraph(ui, &mut rest, &view.text(say("thinking-parts-over")), colors.text);
        }
        self.0.take_if(|(known, _)| *known != position);
        let (_, breakdown) = self.0.get_or_insert_with(|| (position, Breakdown::of(&position)));
        bars(ui, rest, view, breakdown);
    }
}

fn bars(ui: &Ui, mut rest: Rect, view: &View, Breakdown { total, parts }: &Breakdown) {
    let colors = theme::of(ui);
    let plot = rest.with_min_x(rest.min.x + NAME_WIDTH).with_max_x(rest.max.x - VALUE_WIDTH);
    let heading = cut_top(&mut rest, 22.0, 0.0).intersect(plot);
    for (side, place) in [Side::Black, Side::White].into_iter().zip(widgets::columns::<2>(heading, 0.0)) {
        let name = view.text(chess::side(side));
        widgets::line(ui, place, Align2::CENTER_CENTER, &name, theme::regular(15.0), colors.dim_text);
    }
    ui.painter().vline(plot.center().x, rest.y_range(), (1.0, colors.hovered));

    let mut rows: Vec<(Phrase, Score)> = parts.iter().map(|&(part, score)| (name(part), score)).collect();
    rows.push((say("thinking-part-total"), *total));
    let scale = rows.iter().map(|(_, score)| score.0.abs()).fold(SMALLEST_SCALE, i32::max) as f32;
    let height = rest.height() / rows.len() as f32;
    ui.painter().hline(rest.x_range(), rest.max.y - height, (1.0, colors.dim_text));
    for (phrase, score) in rows {
        let row = cut_top(&mut rest, height, 0.0);
        let (name, detail) = (view.strings.get(&phrase), view.strings.detail(&phrase).unwrap_or_default());
        let inks = [colors.text, colors.dim_text];
        widgets::two_lines(ui, row.with_max_x(plot.min.x), (name.as_str(), 16.0), &detail, inks);
        if score.0 != 0 {
            let base = pos2(plot.center().x, row.center().y - 10.0);
            let bar =
                Rect::from_two_pos(base, base + vec2(score.0 as f32 / scale * plot.width() / 2.0, 20.0));
            let fill = figures::side_color(if score.0 > 0 { Side::White } else { Side::Black });
            ui.painter().rect(bar, 2.0, fill, Stroke::new(1.0, colors.dim_text), StrokeKind::Outside);
        }
        let value = figures::score(view, score);
        widgets::line(ui, row, Align2::RIGHT_CENTER, &value, theme::bold(16.0), colors.text);
        widgets::describe(ui, row, &format!("{name}: {value}. {detail}"));
    }
}

fn name(part: Part) -> Phrase {
    match part {
        Part::Material => say("thinking-part-material"),
        Part::Placement => say("thinking-part-placement"),
        Part::Mobility => say("thinking-part-mobility"),
        Part::Pawns => say("thinking-part-pawns"),
        Part::KingSafety => say("thinking-part-king"),
        Part::Threats => say("thinking-part-threats"),
        Part::Turn => say("thinking-part-turn"),
        Part::Ending => say("thinking-part-ending"),
    }
}
