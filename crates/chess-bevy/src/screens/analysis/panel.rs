//! The panel beside the analysis board.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Rect, Response, Ui},
};
use chess_store::terms::Opponent;
use egui_phosphor::regular as icon;

use super::{
    Lines, Tab, badge, bar, columns::Columns, comment::CommentField, guide::Guide, lines_tab, review_tab,
    tree,
};
use crate::{
    base::{Go, Screen, text::say},
    game::{
        analysis::EditCommand,
        session::{GameCommand, NewGame},
    },
    player::review::Reviewer,
    ui::{
        Action, MoveBox, View,
        kit::{
            controls,
            widgets::{columns, cut_bottom, cut_top},
        },
        more_menu,
        more_menu::entry,
        move_controls,
        theme::GAP,
    },
};

#[derive(Default)]
pub(super) struct Page {
    tree: tree::Tree,
    columns: Columns,
    comment: CommentField,
}

pub(super) fn show(
    mut view: View,
    (reviewer, lines, mut tab): (Res<Reviewer>, Res<Lines>, ResMut<Tab>),
    mut guide: ResMut<Guide>,
    (mut move_box, mut page): (ResMut<MoveBox>, Local<Page>),
) {
    let ui = &mut view.root("analysis");
    let mut rest = view.layout.panel;
    header(ui, &mut view, cut_top(&mut rest, controls::HEIGHT, GAP), &mut tab, &reviewer);
    let ways = (!view.analysis.cursor().path.moves.is_empty(), view.analysis.can_step_on());
    move_controls::navigation(ui, &mut view, cut_bottom(&mut rest, 36.0, 6.0), ways);
    move_controls::wheel(ui, &mut view);
    // The review is of the main line. In a variation the tree has its place.
    let is_in_main_line = view.analysis.cursor().main_plies.is_some();
    let guided = reviewer.review().filter(|_| *tab == Tab::Review && is_in_main_line);
    if guided.is_none() || move_box.is_open {
        let field = undo_buttons(ui, &mut view, cut_bottom(&mut rest, controls::HEIGHT, 6.0));
        if move_box.is_open {
            move_controls::field(ui, field, &view, &mut move_box);
        } else {
            page.comment.show(ui, &mut view, field, &mut rest);
        }
    }
    view.notices(ui, &mut rest);
    if let Some(review) = guided {
        if !guide.shows_summary(view.analysis.cursor()) {
            badge::on_board(ui, &view, review);
        }
        review_tab::show(ui, &mut view, rest, (&reviewer, review), (&mut guide, &mut page.columns));
    } else {
        match *tab {
            Tab::Review if reviewer.review().is_none() => {
                review_tab::invitation(ui, &mut view, &reviewer, &mut rest);
            }
            Tab::Review => review_tab::way_back(ui, &mut view, &mut rest),
            Tab::Engine => lines_tab::show(ui, &mut view, &lines, &mut rest),
            Tab::Tree => {}
        }
        page.tree.show(ui, &mut view, rest, reviewer.review().map(|review| &**review));
    }

    let cursor = view.analysis.cursor();
    let reviewed = || {
        let (review, plies) = (reviewer.review()?, cursor.main_plies?);
        let Some((line, _)) = &cursor.preview else { return Some(review.score(plies)) };
        let flaw = review.flaw_at(plies)?;
        let opinion = if line[0] == flaw.mv() { &flaw.played } else { &flaw.better };
        // The moves to a mate would be wrong a few steps on.
        opinion.mate_in().is_none().then(|| opinion.for_white(flaw.position.turn()))
    };
    let live = lines.found.first().map(|line| line.for_white(cursor.position().turn()));
    bar::show(ui, &view, live.or_else(reviewed));
}

fn header(ui: &Ui, view: &mut View, rect: Rect, tab: &mut Tab, reviewer: &Reviewer) {
    let middle = rect.shrink2(egui::vec2(44.0, 0.0));
    if view.button(say("back")).icon(icon::ARROW_LEFT).show(ui, rect.with_max_x(middle.min.x - 6.0)).clicked()
    {
        if view.analysis.cursor().preview.is_some() {
            view.send(EditCommand::EndPreview);
        } else {
            view.send(Go::Back);
        }
    }
    let tabs = [
        (Tab::Review, say("review")),
        (Tab::Engine, say("analysis-engine")),
        (Tab::Tree, say("analysis-tree")),
    ]
    .map(|(tab, label)| (tab, view.text(label)));
    controls::choice(ui, middle, "tab", &tabs, tab);
    let more =
        view.button(say("more")).icon(icon::DOTS_THREE_OUTLINE).show(ui, rect.with_min_x(middle.max.x + 6.0));
    menu(view, &more, reviewer);
}

fn menu(view: &mut View, button: &Response, reviewer: &Reviewer) {
    more_menu::popup(button, egui::RectAlign::BOTTOM_END, |ui| {
        let cursor = view.analysis.cursor();
        let (start, is_recorded) = (*cursor.position(), cursor.preview.is_none());
        let opponent = Opponent::Computer { side: !start.turn(), level: view.settings.new_game.level() };
        let can_delete = is_recorded && !cursor.path.moves.is_empty();
        let commands = [
            (say("analysis-new"), Some(EditCommand::New)),
            (say("analysis-promote"), cursor.main_plies.is_none().then_some(EditCommand::Promote)),
            (say("analysis-delete"), can_delete.then_some(EditCommand::Delete)),
            (say("review-annotate"), reviewer.review().cloned().map(EditCommand::Annotate)),
        ];
        if ui
            .add_enabled_ui(!start.legal_moves().is_empty(), |ui| entry(ui, view, say("analysis-play"), ""))
            .inner
        {
            view.send(GameCommand::Start(NewGame {
                start: Box::new(start),
                opponent,
                clock: None,
                ..Default::default()
            }));
        }
        for (label, command) in commands {
            let is_chosen = ui.add_enabled_ui(command.is_some(), |ui| entry(ui, view, label, "")).inner;
            if let Some(command) = command.filter(|_| is_chosen) {
                view.send(command);
            }
        }
        if entry(ui, view, say("editor-open"), "") {
            view.send(Action::EditShown);
        }
        more_menu::review_again(ui, view, reviewer);
        if entry(ui, view, say("engines-ellipsis"), "") {
            view.send(Go::To(Screen::Engines));
        }
        more_menu::files(ui, view);
    });
}

/// Shows them at the end of the row, and returns the rest of it.
fn undo_buttons(ui: &Ui, view: &mut View, row: Rect) -> Rect {
    let (rest, buttons) = row.split_left_right_at_x(row.max.x - 2.0 * (row.height() + 6.0));
    let [undo, redo] = columns(buttons.with_min_x(buttons.min.x + 6.0), 6.0);
    for (label, picture, is_enabled, command, rect) in [
        (say("analysis-undo"), icon::ARROW_U_UP_LEFT, view.analysis.can_undo(), EditCommand::Undo, undo),
        (say("analysis-redo"), icon::ARROW_U_UP_RIGHT, view.analysis.can_redo(), EditCommand::Redo, redo),
    ] {
        let button =
            view.button(label.with("modifier", more_menu::MODIFIER)).icon(picture).enabled(is_enabled);
        if button.show(ui, rect).clicked() {
            view.send(command);
        }
    }
    rest
}
