//! The two switches, and what each setting of them costs and finds.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, vec2};
use chess_coach::thinking::{Comparison, Switches};

use super::figures;
use crate::{
    base::text::{Phrase, say},
    ui::{
        View,
        kit::{
            controls::Form,
            widgets::{self, cut_top},
        },
        theme,
    },
};

const COLUMN_WIDTH: f32 = 72.0;

pub fn show(ui: &mut Ui, rect: Rect, view: &View, study: Option<&Comparison>, switches: &mut Switches) {
    let colors = theme::of(ui);
    let mut form = Form::on_card(ui, &view.strings, rect);
    form.switch(say("thinking-pruning"), &mut switches.pruning);
    form.switch(say("thinking-ordering"), &mut switches.ordering);
    let mut rest = form.rest.expand2(vec2(6.0, 4.0));
    let Some(study) = study else { return };

    let height = rest.height() / 5.0;
    let headings = [String::new(), view.text(say("thinking-positions")), view.text(say("thinking-score"))];
    cells(ui, cut_top(&mut rest, height, 0.0), &headings, &theme::regular(15.0), colors.dim_text);
    let most = study.search(Switches::ALL[0]).positions_seen() as f32;
    for setting in Switches::ALL {
        let (search, row) = (study.search(setting), cut_top(&mut rest, height, 0.0));
        let (count, is_chosen) = (search.positions_seen(), setting == *switches);
        let bar = row.shrink2(vec2(0.0, 1.0)).with_max_x(row.min.x + row.width() * count as f32 / most);
        let (fill, font, ink) = match is_chosen {
            true => (colors.accent.gamma_multiply(0.3), theme::bold(15.0), colors.text),
            false => (colors.raised, theme::regular(15.0), colors.dim_text),
        };
        ui.painter().rect_filled(bar, 4.0, fill);
        let (name, score) = (view.text(name(setting)), figures::score(view, search.score()));
        let spoken = say("thinking-count").with("name", &name).number("count", count).with("score", &score);
        widgets::describe(ui, row, &view.text(spoken));
        cells(ui, row, &[name, count.to_string(), score], &font, ink);
    }
}

fn cells(ui: &Ui, row: Rect, [name, count, score]: &[String; 3], font: &FontId, ink: Color32) {
    let row = row.shrink2(vec2(6.0, 0.0));
    let (left, right) = row.split_left_right_at_x(row.max.x - COLUMN_WIDTH);
    widgets::line(ui, left, Align2::LEFT_CENTER, name, font.clone(), ink);
    widgets::line(ui, left, Align2::RIGHT_CENTER, count, font.clone(), ink);
    widgets::line(ui, right, Align2::RIGHT_CENTER, score, font.clone(), ink);
}

fn name(Switches { pruning, ordering }: Switches) -> Phrase {
    match (pruning, ordering) {
        (false, false) => say("thinking-with-neither"),
        (false, true) => say("thinking-with-ordering"),
        (true, false) => say("thinking-with-pruning"),
        (true, true) => say("thinking-with-both"),
    }
}
