//! The gaps' tab: the share of games that the repertoire covers, and the likeliest replies that it lacks.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::{
    PlayedLine,
    repertoire::{Aim, Coverage, Gap, Repertoire},
    review::write_line,
};
use chess_core::Position;

use super::parts;
use crate::{
    base::text::say,
    player::repertoires::{LineCommand, RepertoireCommand},
    ui::{
        View,
        kit::{
            controls::Form,
            rows,
            widgets::{self, Button, Fill, columns, cut_top},
        },
        theme,
    },
};

const CARD_HEIGHT: f32 = 134.0;
const ROW_HEIGHT: f32 = 48.0;

/// Returns whether a gap was put on the board.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    repertoire: &Repertoire,
    coverage: Option<&Coverage>,
) -> bool {
    if rest.height() < CARD_HEIGHT {
        return false;
    }
    summary(ui, view, cut_top(&mut rest, CARD_HEIGHT, 6.0), repertoire, coverage);
    let Some(Coverage { gaps, .. }) = coverage.filter(|_| rest.height() > 30.0 + ROW_HEIGHT) else {
        return false;
    };
    if gaps.is_empty() {
        let words = if repertoire.size() == 0 { say("repertoire-blank") } else { say("repertoire-no-gaps") };
        widgets::paragraph(ui, rest, &view.text(words));
        return false;
    }
    let (place, heading) = (cut_top(&mut rest, 26.0, 4.0), view.text(say("repertoire-gaps-heading")));
    widgets::label(ui, place, Align2::LEFT_CENTER, &heading, theme::bold(15.0), theme::of(ui).dim_text);
    let mut chosen = None;
    rows::list(ui, rest, egui::Id::new("gaps"), (gaps.len(), ROW_HEIGHT), |ui, rect, index| {
        chosen = chosen.or(row(ui, view, rect, &gaps[index]).then_some(index));
    });
    if let Some(index) = chosen {
        view.send(LineCommand::Show(gaps[index].line.clone()));
    }
    chosen.is_some()
}

fn summary(ui: &mut Ui, view: &mut View, rect: Rect, repertoire: &Repertoire, coverage: Option<&Coverage>) {
    widgets::card(ui, rect);
    let (colors, aim, mut rest) = (theme::of(ui), repertoire.aim, rect.shrink2(vec2(12.0, 10.0)));
    let share = coverage.map(|coverage| coverage.share);
    let title = match share {
        Some(share) => say("repertoire-covers").number("percent", (share * 100.0).round() as u8),
        None => say("repertoire-counting"),
    };
    let place = cut_top(&mut rest, 28.0, 6.0);
    widgets::label(ui, place, Align2::LEFT_CENTER, &view.text(title), theme::bold(19.0), colors.text);
    widgets::meter(ui, cut_top(&mut rest, 8.0, 6.0), share.unwrap_or(0.0), 4.0, colors.raised);

    let places: [Rect; 2] = columns(rest, 8.0);
    let mut stepper = |rest, name, steps: &[u16], value: u16| {
        let shown = say("repertoire-number").with("number", value);
        Form { ui, strings: &view.strings, rest }.stepper(name, shown, steps, value).unwrap_or(value)
    };
    let chosen = Aim {
        moves: stepper(places[0], say("repertoire-aim-moves"), &Aim::MOVES, aim.moves),
        rating: stepper(places[1], say("repertoire-aim-rating"), &Aim::RATINGS, aim.rating),
    };
    if chosen != aim {
        view.send(RepertoireCommand::SetAim(repertoire.id, chosen));
    }
}

/// Returns whether it was clicked.
fn row(ui: &Ui, view: &View, rect: Rect, gap: &Gap) -> bool {
    let (colors, line) = (theme::of(ui), PlayedLine::along(&Position::new(), gap.line.clone()));
    let (last, inside) = (line.moves.len() - 1, rect.shrink2(vec2(12.0, 0.0)));
    let reply = write_line(&line.positions[last], &line.moves[last..], view.notation());
    let fits = |text: &String| widgets::width_of(ui, text, theme::regular(15.0)) <= inside.width() - 44.0;
    let before = match last {
        0 => view.text(say("repertoire-start")),
        _ => (1..=8).rev().map(|most| parts::tail(view, &line, last, most)).find(fits).unwrap_or_default(),
    };
    let share = parts::percent(gap.share);
    let button = Button::blank().id(&gap.line).named(format!("{reply}, {before}, {share}"));
    let response = button.fill(Fill::Panel).show(ui, rect);
    rows::follow_focus(ui, &response);
    widgets::two_lines(ui, inside, (&reply, 16.0), &before, [colors.text, colors.dim_text]);
    widgets::line(ui, inside, Align2::RIGHT_CENTER, &share, theme::bold(15.0), colors.refusal);
    response.clicked()
}
