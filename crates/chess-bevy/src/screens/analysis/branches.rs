//! The chooser of the next move, where the record has several.

use bevy_egui::egui::{Rect, Ui};

use crate::{
    base::text::chess,
    game::analysis::EditCommand,
    ui::{
        View,
        kit::widgets::{self, Button, cut_bottom},
    },
};

const ROW_HEIGHT: f32 = 30.0;
const GAP: f32 = 4.0;
const MOST_ROWS: usize = 2;

/// Takes its place off the bottom of `rest`. Of very many moves it shows those around the chosen one.
pub fn show(ui: &Ui, view: &mut View, rest: &mut Rect) {
    let (analysis, notation) = (&view.analysis, view.notation());
    let (count, chosen) = (analysis.branches(), analysis.cursor().branch);
    let across = ((rest.width() / 84.0) as usize).clamp(1, count.max(1));
    let rows = count.div_ceil(across).min(MOST_ROWS);
    let height = rows as f32 * (ROW_HEIGHT + GAP) - GAP;
    if count < 2 || height > rest.height() {
        return;
    }
    let mut area = cut_bottom(rest, height, 6.0);
    let cells =
        (0..rows).flat_map(|_| widgets::split(widgets::cut_top(&mut area, ROW_HEIGHT, GAP), across, GAP));
    let first = (chosen / across + 1).saturating_sub(rows) * across;
    let (position, mut clicked) = (analysis.cursor().position(), None);
    let moves = analysis.record().node(analysis.cursor().node).children().enumerate().skip(first);
    for ((index, node), cell) in moves.zip(cells) {
        let verdict = node.marks().iter().find(|mark| (1..=6).contains(*mark)).map(|&it| chess::mark(it));
        let label = position.write_move(node.mv(), notation) + &verdict.unwrap_or_default();
        if Button::new(label).id(("branch", index)).selected(index == chosen).show(ui, cell).clicked() {
            clicked = Some(EditCommand::Go(analysis.revision(), node.id()));
        }
    }
    if let Some(command) = clicked {
        view.send(command);
    }
}
