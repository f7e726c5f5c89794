//! The review's tab: the graph, each side's figures, and the explanation of the move shown.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use chess_coach::review::{Flaw, Grade, Review};
use chess_core::Color as Side;

use super::graph;
use crate::{
    base::text::{chess, exercise, say},
    game::{Seek, analysis::EditCommand},
    player::review::{ReviewCommand, Reviewer},
    ui::{
        View,
        kit::widgets::{self, Banner, Fill, columns, cut_bottom, cut_top},
        theme::{self, GAP},
    },
};

const ROW_HEIGHT: f32 = 24.0;
const BUTTON_HEIGHT: f32 = 34.0;

/// Takes its place off the top of `rest`.
pub fn summary(ui: &Ui, view: &mut View, reviewer: &Reviewer, rest: &mut Rect) -> Option<ReviewCommand> {
    if let Some(share) = reviewer.progress() {
        let label = view.text(say("review-progress").number("percent", (share * 100.0) as u8));
        let is_cancelled =
            widgets::progress(ui, cut_top(rest, 52.0, GAP), &label, share, view.button(say("cancel")));
        return is_cancelled.then_some(ReviewCommand::Cancel);
    }
    let Some(review) = reviewer.review() else {
        let button = view
            .button(say("review-begin"))
            .fill(Fill::Accent)
            .enabled(view.analysis.record().main_line().next().is_some());
        return button.show(ui, cut_top(rest, 44.0, GAP)).clicked().then_some(ReviewCommand::Show);
    };
    let graph_height = (view.layout.panel.height() - 510.0).clamp(56.0, 130.0);
    let mut plies = graph::show(ui, view, cut_top(rest, graph_height, 6.0), review);
    for side in Side::ALL {
        plies = plies.or(figures(ui, view, cut_top(rest, ROW_HEIGHT, 0.0), review, side));
    }
    rest.min.y += 6.0;
    if let Some(plies) = plies {
        view.send(EditCommand::Seek(Seek::Ply(plies)));
    }
    let is_offered = !reviewer.mistakes().is_empty() && rest.height() > 100.0;
    let retry = view.button(say("review-retry").number("count", reviewer.mistakes().len()));
    (is_offered && retry.show(ui, cut_top(rest, BUTTON_HEIGHT, 6.0)).clicked())
        .then_some(ReviewCommand::Retry(0))
}

/// A side's accuracy and its counts. A click on a count returns the half-move of the next such flaw.
fn figures(ui: &Ui, view: &View, rect: Rect, review: &Review, side: Side) -> Option<usize> {
    let (colors, (name, counts)) = (theme::of(ui), rect.split_left_right_at_x(rect.max.x - 129.0));
    let accuracy = say("review-accuracy")
        .nest("side", chess::side(side))
        .number("percent", review.accuracy(side)?.round() as u8);
    widgets::label(ui, name, Align2::LEFT_CENTER, &view.text(accuracy), theme::regular(15.0), colors.text);
    let mut chosen = None;
    for (grade, rect) in Grade::ALL.into_iter().zip(columns::<3>(counts, 0.0)) {
        let flaws = review.flaws().iter().filter(|flaw| flaw.grade == grade && flaw.position.turn() == side);
        let places: Vec<_> = flaws.map(|flaw| flaw.ply + 1).collect();
        let spoken = format!("{}: {}", view.text(exercise::grade(grade)), places.len());
        let sense = if places.is_empty() { Sense::hover() } else { Sense::click() };
        let response = ui.interact(rect, ui.id().with((side, grade.mark())), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, !places.is_empty(), &spoken));
        widgets::surface(ui, &response, colors.background, 6.0);
        let ink = if places.is_empty() { colors.dim_text } else { colors.grade(grade) };
        let text = format!("{} {}", places.len(), chess::mark(grade.mark()));
        widgets::line(ui, rect.shrink2(vec2(1.0, 0.0)), Align2::RIGHT_CENTER, &text, theme::bold(15.0), ink);
        if response.on_hover_text(spoken).clicked() {
            let later = places.iter().find(|&&plies| Some(plies) > view.analysis.cursor().main_plies);
            chosen = later.or(places.first()).copied();
        }
    }
    chosen
}

/// Takes its place off the bottom of `rest`.
pub fn explanation(ui: &Ui, view: &mut View, reviewer: &Reviewer, rest: &mut Rect) {
    let Some(flaw) = reviewer.flaw_shown(view.analysis.cursor()) else { return };
    let (colors, phrase) = (theme::of(ui), exercise::flaw(flaw, view.strings.locale, view.notation()));
    let banner =
        Banner::new(ui, &view.strings, &phrase, rest.width(), [colors.panel, colors.grade(flaw.grade)]);
    if rest.height() < banner.height() + BUTTON_HEIGHT {
        return;
    }
    let row = cut_bottom(rest, BUTTON_HEIGHT, 6.0);
    banner.show_at_bottom(ui, rest, "explanation");
    rest.max.y += GAP - 6.0;
    if let Some(command) = previews(ui, view, row, flaw) {
        view.send(command);
    }
}

/// The buttons that show the punishment and the better line.
fn previews(ui: &Ui, view: &View, rect: Rect, flaw: &Flaw) -> Option<EditCommand> {
    let evidence = flaw.evidence();
    let mut lines = vec![(say("review-show-better"), flaw.better.line.clone(), 1)];
    if evidence.line[0] == flaw.mv() {
        lines.insert(0, (say("review-show-why"), evidence.line, evidence.focus));
    } else {
        lines[0].2 = evidence.focus;
    }
    let previewed = view.analysis.cursor().preview.as_ref().map(|(line, _)| line);
    let buttons =
        lines.iter().map(|(label, line, _)| view.button(label.clone()).selected(previewed == Some(line)));
    let clicked = widgets::button_row(ui, rect, 6.0, buttons.collect()).iter().position(|it| it.clicked())?;
    let (_, line, shown) = lines.swap_remove(clicked);
    Some(match previewed == Some(&line) {
        true => EditCommand::EndPreview,
        false => EditCommand::Preview {
            main_line: view.analysis.main_line_revision(),
            from: flaw.ply,
            line,
            shown,
        },
    })
}
