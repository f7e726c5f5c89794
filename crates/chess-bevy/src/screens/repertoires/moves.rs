//! The position's tab: the repertoire's moves in it, and what people play there.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};
use chess_coach::{comment, repertoire::Repertoire, review::write_line};
use chess_core::{Move, Position};
use egui_phosphor::regular as icon;

use super::parts;
use crate::{
    base::text::{Phrase, chess, say},
    player::repertoires::{LineCommand, RepertoireEditor},
    ui::{
        View,
        kit::{
            rows,
            widgets::{self, Button, Fill, cut_top},
        },
        theme,
    },
};

const ROW_HEIGHT: f32 = 48.0;
const TOOL_WIDTH: f32 = 38.0;
/// Rarer replies are listed only if the repertoire has them.
const LEAST_CHANCE: f32 = 0.02;
const MOST_REPLIES: usize = 8;

pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    mut rest: Rect,
    repertoire: &Repertoire,
    editor: &RepertoireEditor,
) {
    let (colors, line) = (theme::of(ui), editor.line());
    let (plies, is_roomy) = (line.moves.len(), rest.height() > 450.0);
    let position = line.positions[plies];
    let mut card = parts::line_card(ui, view, rest.width(), &line, plies);
    let last = plies.checked_sub(1).and_then(|ply| repertoire.branch(&line.positions[ply], line.moves[ply]));
    let words = last.map(|branch| comment::words(&branch.comment)).filter(|words| !words.is_empty());
    if let Some(words) = &words {
        card.add(
            ui,
            parts::shortened(words, if is_roomy { 300 } else { 100 }),
            theme::regular(15.0),
            colors.text,
        );
    }
    // The rows keep their places from one move to the next, as far as they can.
    let height = card.height().max(if is_roomy { 96.0 } else { 74.0 });
    if height < rest.height() {
        let place = cut_top(&mut rest, height, 6.0);
        card.show(ui, place, colors.panel, "line");
        if let Some(words) = words {
            ui.interact(place, ui.id().with("comment"), egui::Sense::hover())
                .on_hover_text(parts::shortened(&words, 1500));
        }
    }
    if rest.height() < 26.0 + ROW_HEIGHT || !parts::can_play_on(&position) {
        return;
    }
    let is_own = position.turn() == repertoire.side();
    let mut moves: Vec<_> = repertoire.branches(&position).iter().map(|branch| branch.mv).collect();
    let heading = match is_own {
        true if moves.is_empty() => say("repertoire-choose"),
        true => say("repertoire-own-move"),
        false => say("repertoire-replies").number("rating", repertoire.aim.rating),
    };
    let (place, font) = (cut_top(&mut rest, 26.0, 4.0), theme::bold(15.0));
    widgets::label(ui, place, Align2::LEFT_CENTER, &view.strings.get(&heading), font, colors.dim_text);
    if let Some(advice) = view.strings.detail(&heading) {
        widgets::paragraph(ui, rest, &advice);
    }
    let chances = if is_own { &[][..] } else { editor.chances() };
    if !chances.is_empty() {
        let is_listed = |&(rank, &(mv, chance)): &(usize, &(Move, f32))| {
            moves.contains(&mv) || (rank < MOST_REPLIES && chance >= LEAST_CHANCE)
        };
        moves = chances.iter().enumerate().filter(is_listed).map(|(_, &(mv, _))| mv).collect();
    }
    let name = egui::Id::new(("moves", position.hash_key()));
    rows::list(ui, rest, name, (moves.len(), ROW_HEIGHT), |ui, rect, index| {
        let mv = moves[index];
        let chance = chances.iter().find(|&&(it, _)| it == mv).map(|&(_, chance)| chance);
        if row(ui, view, rect, repertoire, (&position, mv), chance) {
            view.send(LineCommand::Show([&line.moves[..], &[mv]].concat()));
        }
    });
}

/// Returns whether the move was clicked.
fn row(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    repertoire: &Repertoire,
    (position, mv): (&Position, Move),
    chance: Option<f32>,
) -> bool {
    let (colors, branch) = (theme::of(ui), repertoire.branch(position, mv));
    let marks = branch.iter().flat_map(|branch| branch.marks.iter().take(1)).map(|&mark| chess::mark(mark));
    let title = write_line(position, &[mv], view.notation()) + &marks.collect::<String>();
    let (status, is_ready) = status(view, repertoire, position, mv);
    let (status, chance) = (view.text(status), chance.map(parts::percent).unwrap_or_default());
    let can_be_main = repertoire.answers(position).iter().skip(1).any(|&it| it == mv);
    let tools = [
        (true, say("repertoire-remove"), icon::TRASH, LineCommand::Remove(mv)),
        (can_be_main, say("repertoire-prefer"), icon::ARROW_UP, LineCommand::Prefer(mv)),
    ];
    let main = rect.with_max_x(rect.max.x - (TOOL_WIDTH + 4.0) * (1.0 + f32::from(can_be_main)));
    let button = Button::blank().id(mv).named(format!("{title}, {status} {chance}"));
    let response = button.fill(Fill::Panel).show(ui, main);
    rows::follow_focus(ui, &response);
    let inside = main.shrink2(vec2(12.0, 0.0));
    let ink = if is_ready { colors.accent_text } else { colors.dim_text };
    widgets::two_lines(ui, inside, (&title, 16.0), &status, [colors.text, ink]);
    widgets::line(ui, inside, Align2::RIGHT_CENTER, &chance, theme::bold(15.0), colors.dim_text);
    let offered = tools.into_iter().filter(|tool| tool.0 && branch.is_some());
    for ((_, label, icon, command), index) in offered.zip(0u8..) {
        let right = rect.max.x - f32::from(index) * (TOOL_WIDTH + 4.0);
        let button = view.button(label.with("move", &title)).id((icon, mv)).icon(icon).fill(Fill::Panel);
        if button.show(ui, rect.with_max_x(right).with_min_x(right - TOOL_WIDTH)).clicked() {
            view.send(command);
        }
    }
    response.clicked()
}

/// What the repertoire makes of a move, and whether that is something to rely on.
fn status(view: &View, repertoire: &Repertoire, position: &Position, mv: Move) -> (Phrase, bool) {
    if position.turn() == repertoire.side() {
        return match repertoire.answers(position).iter().position(|&it| it == mv) {
            Some(0) => (say("repertoire-main"), true),
            Some(_) => (say("repertoire-alternative"), true),
            None => (say("repertoire-warning"), false),
        };
    }
    let next = position.play_unchecked(mv);
    match repertoire.answers(&next).first() {
        Some(&answer) => {
            (say("repertoire-answer").with("move", write_line(&next, &[answer], view.notation())), true)
        }
        None => (say("repertoire-unanswered"), false),
    }
}
