//! A bar that shows how some games ended.

use bevy_egui::egui::{Align2, Color32, CornerRadius, Rect, Ui};
use chess_core::Color as Side;
use chess_store::collections::Tally;

use super::widgets;
use crate::{
    base::text::{Phrase, say},
    ui::theme,
};

const DARK: Color32 = Color32::from_rgb(0x14, 0x13, 0x11);
const DRAWN: Color32 = Color32::from_rgb(0x86, 0x7f, 0x73);
const LOST: Color32 = Color32::from_rgb(0xa8, 0x45, 0x39);

/// White's wins, draws and Black's wins, or else those of this side from its wins to its losses.
pub fn show(ui: &Ui, rect: Rect, tally: Tally, side: Option<Side>) {
    let (colors, light) = (theme::of(ui), theme::SIDES[0]);
    let first = side.unwrap_or(Side::White);
    let counts = [tally.wins(first), tally.draws, tally.wins(!first)];
    let inks = match side {
        Some(_) => [(colors.accent, DARK), (DRAWN, DARK), (LOST, light)],
        None => [(light, DARK), (DRAWN, DARK), (DARK, light)],
    };
    // It is also the outline of White's share on a light ground.
    ui.painter().rect_filled(rect.expand(1.0), 5.0, colors.raised);
    let (total, mut before) = (counts.iter().sum::<usize>(), 0);
    let parts = counts.into_iter().zip(["+", "=", "−"]).zip(inks);
    for ((count, sign), (fill, ink)) in parts.filter(|((count, _), _)| *count > 0) {
        let edge = |games: usize| rect.min.x + rect.width() * games as f32 / total as f32;
        let part = Rect::from_x_y_ranges(edge(before)..=edge(before + count), rect.y_range());
        let [left, right] = [before == 0, before + count == total].map(|is_end| if is_end { 4 } else { 0 });
        ui.painter().rect_filled(part, CornerRadius { nw: left, sw: left, ne: right, se: right }, fill);
        // Beside a player's name, a share of losses would be read as a score.
        let text =
            if side.is_some() { format!("{sign}{count}") } else { percent(count as f32 / total as f32) };
        let font = theme::regular(13.0);
        if widgets::width_of(ui, &text, font.clone()) + 6.0 <= part.width() {
            widgets::line(ui, part, Align2::CENTER_CENTER, &text, font, ink);
        }
        before += count;
    }
}

pub fn percent(share: f32) -> String {
    if share > 0.0 && share < 0.005 { "<1%".to_owned() } else { format!("{:.0}%", share * 100.0) }
}

/// What the bar says, for a screen reader.
pub fn spoken(tally: Tally, side: Option<Side>) -> Phrase {
    let phrase = if side.is_some() { say("tally-player") } else { say("tally-sides") };
    let first = side.unwrap_or(Side::White);
    phrase.number("wins", tally.wins(first)).number("draws", tally.draws).number("losses", tally.wins(!first))
}
