//! The marks of moves and positions, as chess books print them.

use bevy_egui::egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, Ui, vec2};
use chess_coach::review::Grade;

use crate::{
    base::text::{chess, say},
    game::analysis::EditCommand,
    ui::{
        View,
        kit::widgets::{self, Button},
        theme,
    },
};

const STACK_WIDTH: f32 = 10.0;

/// For ⩲, ⩱, ± and ∓, which the fonts do not all have: whether the plus is on top, and how many bars
/// go with it.
fn stack(mark: u8) -> Option<(bool, u8)> {
    (14..=17).contains(&mark).then_some((mark.is_multiple_of(2), if mark < 16 { 2 } else { 1 }))
}

/// The font draws its arrows and circles small.
fn font(sign: &str) -> FontId {
    theme::bold(if sign.is_ascii() || sign.chars().count() > 1 { 15.0 } else { 19.0 })
}

pub fn width(ui: &Ui, mark: u8) -> f32 {
    let sign = chess::mark(mark);
    stack(mark).map_or_else(|| widgets::width_of(ui, &sign, font(&sign)), |_| STACK_WIDTH)
}

pub fn paint(ui: &Ui, centre: Pos2, mark: u8, ink: Color32) {
    let Some((is_plus_on_top, bars)) = stack(mark) else {
        let sign = chess::mark(mark);
        ui.painter().text(centre, Align2::CENTER_CENTER, &sign, font(&sign), ink);
        return;
    };
    let (stroke, down) = (Stroke::new(1.6, ink), if is_plus_on_top { 1.0 } else { -1.0 });
    let plus = -1.5 * f32::from(bars);
    let at = |x: f32, y: f32| centre + vec2(x, y * down + 0.5);
    ui.painter().line_segment([at(0.0, plus - 4.0), at(0.0, plus + 4.0)], stroke);
    for y in [plus, plus + 6.5, plus + 10.0].into_iter().take(1 + usize::from(bars)) {
        ui.painter().line_segment([at(-4.5, y), at(4.5, y)], stroke);
    }
}

/// The grade whose colour a verdict on a move has.
pub fn grade(mark: u8) -> Option<Grade> {
    Some(match mark {
        1 => Grade::Best,
        2 => Grade::Mistake,
        3 => Grade::Great,
        4 => Grade::Blunder,
        5 | 6 => Grade::Inaccuracy,
        _ => return None,
    })
}

pub fn name(view: &View, mark: u8) -> String {
    view.text(say("mark-name").number("mark", mark))
}

/// Sets the mark on the move shown, or takes it off. Returns whether it was clicked.
pub fn button(ui: &Ui, view: &mut View, rect: Rect, mark: u8) -> bool {
    let (node, colors) = (view.analysis.move_shown(), theme::of(ui));
    let ink = if node.is_some() { colors.text } else { colors.dim_text.gamma_multiply(0.55) };
    let button = Button::blank().id(("mark", mark)).spoken(name(view, mark));
    let button = button.enabled(node.is_some()).selected(node.is_some_and(|it| it.marks().contains(&mark)));
    let is_clicked = button.show(ui, rect).clicked();
    paint(ui, rect.center(), mark, ink);
    if is_clicked {
        view.send(EditCommand::Mark(mark));
    }
    is_clicked
}
