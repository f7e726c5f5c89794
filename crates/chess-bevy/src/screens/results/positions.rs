//! The positions behind one weak spot. Each opens its game's review at that move.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_coach::review::{Flaw, write_line};
use chess_print::Material;

use super::remedy::Remedy;
use crate::{
    base::text::{chess, say},
    board::{Ink, Shape},
    player::{review::ReviewCommand, weak_spots::ReviewedGame, worksheet::SheetCommand},
    ui::{
        View,
        kit::{
            diagram::Diagram,
            rows, widgets,
            widgets::{Button, Fill, cut_bottom},
        },
        theme,
        theme::GAP,
    },
};

const CARD_HEIGHT: f32 = 176.0;
const NARROWEST_CARD: f32 = 400.0;

#[derive(Resource, Default)]
pub(super) struct Positions {
    pub title: String,
    /// Each is a game and the index of a move in it.
    pub spots: Vec<(ReviewedGame, usize)>,
    pub remedy: Option<Remedy>,
}

impl Positions {
    pub fn flaws(&self) -> impl Iterator<Item = &Flaw> {
        self.spots.iter().filter_map(|(game, ply)| game.review.flaw_at(*ply))
    }
}

pub(super) fn show(mut view: View, positions: Res<Positions>) {
    let ui = &mut view.root("positions");
    let mut rest = view.page_header(ui, &positions.title, 54.0);
    if positions.flaws().next().is_some() && view.worksheet_button(ui, rest.max.x) {
        let materials =
            positions.flaws().map(|flaw| Material::of_mistake(flaw, view.strings.locale)).collect();
        view.send(SheetCommand::Add(materials));
    }
    view.notices(ui, &mut rest);
    let [left, right] = widgets::columns(cut_bottom(&mut rest, 44.0, GAP), GAP);
    if let Some(remedy) = positions.remedy.filter(|it| !matches!(it, Remedy::Retry))
        && Button::new(remedy.name(&view)).show(ui, left).clicked()
    {
        remedy.begin(&mut view, &positions);
    }
    let retry =
        view.button(say("review-retry").number("count", positions.flaws().count())).fill(Fill::Accent);
    if positions.flaws().next().is_some() && retry.show(ui, right).clicked() {
        Remedy::Retry.begin(&mut view, &positions);
    }
    let lines: Vec<_> = positions.spots.chunks(((rest.width() / NARROWEST_CARD) as usize).max(1)).collect();
    let across = (rest.width() / NARROWEST_CARD) as usize;
    rows::list(ui, rest, Id::new(&positions.title), (lines.len(), CARD_HEIGHT), |ui, rect, line| {
        for (column, ((game, ply), place)) in
            lines[line].iter().zip(widgets::split(rect, across, 6.0)).enumerate()
        {
            if card(ui, &view, place, Id::new((line, column)), game, *ply) {
                view.send(ReviewCommand::Visit(game.record.clone(), game.side, *ply));
            }
        }
    });
}

/// Returns whether it was clicked.
fn card(ui: &Ui, view: &View, rect: Rect, id: Id, game: &ReviewedGame, ply: usize) -> bool {
    let (colors, line, flaw) = (theme::of(ui), game.review.line(), game.review.flaw_at(ply));
    let title = match flaw {
        Some(flaw) => view.text(flaw.title(view.notation())),
        None => write_line(&line.positions[ply], &line.moves[ply..=ply], view.notation()),
    };
    let players = view.text(chess::players(&game.summary));
    let response = rows::clickable(ui, rect, id, || format!("{title}, {players}"));
    let place = Align2::LEFT_CENTER.align_size_within_rect(vec2(160.0, 160.0), rect.shrink(8.0));
    let diagram = Diagram { rect: place, bottom: game.side, colors: view.board_colors() };
    diagram.show(ui, |square| line.positions[ply + 1].piece_at(square));
    for arrow in flaw.iter().flat_map(|flaw| flaw.arrows()) {
        diagram.shape(ui, Shape::of(arrow, Ink::Red));
    }
    let mut rest = rect.shrink(12.0).with_min_x(place.max.x + 12.0);
    widgets::wrapped(ui, &mut rest, &title, theme::bold(17.0), colors.grade(game.review.grades()[ply]));
    let date = cut_bottom(&mut rest, 20.0, 0.0);
    widgets::paragraph(ui, rest, &players);
    let day = game.summary.date.as_deref().unwrap_or_default();
    widgets::line(ui, date, Align2::LEFT_CENTER, day, theme::regular(15.0), colors.dim_text);
    response.clicked()
}
