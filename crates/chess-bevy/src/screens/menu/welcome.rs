//! The one question for somebody new.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_store::profiles::Experience;
use egui_phosphor::regular as icon;

use crate::{
    base::text::say,
    player::profiles::{ProfileCommand, StartingPoint},
    ui::{
        View,
        kit::{
            tile::{Picture, Tile},
            widgets,
            widgets::{Fill, cut_top},
        },
        theme,
    },
};

pub(super) fn show(ui: &Ui, view: &mut View, mut rest: Rect, gap: f32) {
    let (colors, heading) = (theme::of(ui), cut_top(&mut rest, 36.0, gap).shrink2(vec2(4.0, 0.0)));
    let question = view.text(say("welcome"));
    widgets::label(ui, heading, Align2::LEFT_CENTER, &question, theme::bold(24.0), colors.text);
    let height = (rest.height() + gap) / 3.0 - gap;
    for (experience, phrase) in [
        (Experience::NeverPlayed, say("welcome-never")),
        (Experience::KnowsTheRules, say("welcome-rules")),
        (Experience::PlaysRegularly, say("welcome-regular")),
    ] {
        let (rect, level) = (cut_top(&mut rest, height, gap), StartingPoint::of(experience).level);
        let phrase = phrase.number("level", level.number()).number("rating", level.estimated_rating());
        let detail = view.strings.detail(&phrase).unwrap_or_default();
        let tile = Tile { picture: Picture::Face(level), title: view.text(phrase), detail };
        let (fill, inks) = match experience {
            Experience::NeverPlayed => (Fill::Accent, [colors.on_accent; 2]),
            _ => (Fill::Panel, [colors.text, colors.dim_text]),
        };
        if tile.button().fill(fill).show(ui, rect).clicked() {
            view.send(ProfileCommand::Begin(experience));
        }
        let (words, arrow) = rect.shrink2(vec2(height * 0.13, 0.0)).split_left_right_at_x(rect.max.x - 42.0);
        tile.paint(ui, words, 22.0, inks);
        widgets::line(ui, arrow, Align2::LEFT_CENTER, icon::CARET_RIGHT, theme::regular(24.0), inks[1]);
    }
}
