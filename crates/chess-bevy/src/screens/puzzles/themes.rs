//! The themes to choose from, each with how the player has done at it.

use bevy_egui::egui::{Rect, Ui, vec2};
use chess_coach::puzzle::{Counts, OWN, THEMES, ThemeScore};
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::text::{exercise, say},
    player::puzzles::{PuzzleCommand, PuzzleHistory},
    ui::{
        View,
        kit::widgets::{self, Fill},
        theme::{self, GAP},
    },
};

const COLUMNS: usize = 3;
/// Fewer tries say nothing of a weakness.
const LEAST_TRIES: u32 = 3;

/// One that the messages lack goes by the name that its file gave it.
pub fn name(view: &View, theme: &str) -> String {
    let known = view.text(exercise::theme(Some(theme)));
    if known == view.text(exercise::theme(None)) { theme.replace('_', " ") } else { known }
}

fn picture(theme: &str) -> Option<&'static str> {
    Some(match theme {
        "mateIn1" => ".k./.Q./.K.",
        "mateIn2" => "k../.../.KR",
        "mateIn3" => "k../.../KNB",
        "mate" => "k../RR./...",
        "backRankMate" => "R.k/.pp/...",
        "fork" => "r.k/.../.N.",
        "pin" => "..k/.r./B..",
        "skewer" => "..q/.k./B..",
        "discoveredAttack" => "..q/.N./B..",
        "hangingPiece" => ".n./.../.R.",
        "promotion" => ".Q./.../.P.",
        "endgame" => ".k./.P./.K.",
        _ => return None,
    })
}

pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    counts: Option<&Counts>,
    history: &PuzzleHistory,
) {
    parts::heading(ui, &mut rest, &view.text(say("puzzles-by-theme")));
    let named = |theme| (name(view, theme), theme);
    let others = counts.iter().flat_map(|it| it.by_theme.keys().map(String::as_str));
    let mut others: Vec<_> = others.filter(|it| !THEMES.contains(it) && *it != OWN).map(named).collect();
    others.sort_by_key(|(name, theme)| (picture(theme).is_none(), name.to_lowercase()));
    let themes: Vec<_> = THEMES.iter().copied().map(named).chain(others).collect();

    let scores = history.themes();
    let is_weak =
        |it: &&ThemeScore| THEMES.contains(&it.theme) && it.tried >= LEAST_TRIES && it.solved < it.tried;
    let weakest = scores.iter().find(is_weak).map(|it| it.theme);
    // With more than fit, a row that is cut in two shows that the list goes on.
    let rows = if themes.len() > 4 * COLUMNS { 4.5 } else { 4.0 };
    let height = ((rest.height() + GAP) / rows - GAP).floor().clamp(56.0, 96.0);
    widgets::page(ui, rest, parts::grid_height(themes.len(), COLUMNS, height), |ui, rect| {
        for ((name, theme), cell) in themes.iter().zip(parts::grid(rect, COLUMNS, height)) {
            let detail = match scores.iter().find(|it| it.theme == *theme) {
                Some(score) => {
                    let phrase =
                        if weakest == Some(theme) { say("puzzles-weakest") } else { say("puzzles-share") };
                    view.text(phrase.number("solved", score.solved).number("count", score.tried))
                }
                None => counts.map_or(String::new(), |counts| {
                    view.text(
                        say("puzzles-count")
                            .number("count", counts.by_theme.get(*theme).copied().unwrap_or(0)),
                    )
                }),
            };
            if parts::card_button(theme, &[name, &detail], Fill::Panel).show(ui, cell).clicked() {
                view.send(PuzzleCommand::ChooseTheme((*theme).to_owned()));
            }
            if ui.clip_rect().intersects(cell) {
                paint(ui, view, cell, theme, [name, &detail], weakest == Some(theme));
            }
        }
    });
}

fn paint(ui: &Ui, view: &View, cell: Rect, theme: &str, [name, detail]: [&str; 2], is_weakest: bool) {
    let (mut inside, colors) = (cell.shrink2(vec2((cell.height() * 0.12).round(), 0.0)), theme::of(ui));
    let square = widgets::cut_square(&mut inside, (cell.height() * 0.8).round(), 12.0);
    match picture(theme) {
        Some(pieces) => parts::scene(ui, view, square, pieces),
        None => {
            let symbol = match theme {
                _ if theme.starts_with("mateIn") || theme.ends_with("Mate") => icon::CROWN_CROSS,
                _ if theme.ends_with("Endgame") => icon::FLAG_CHECKERED,
                _ if theme.to_lowercase().contains("attack") => icon::SWORD,
                _ => icon::LIGHTBULB,
            };
            ui.painter().rect_filled(square, 6.0, colors.raised);
            parts::symbol(ui, square.shrink(square.width() * 0.2), symbol, colors.accent_text);
        }
    }
    let inks = [colors.text, if is_weakest { colors.refusal } else { colors.dim_text }];
    widgets::two_lines(ui, inside, (name, 16.0), detail, inks);
}
