//! The panel beside the analysis board.

mod bar;
mod graph;
mod lines;
pub(super) mod retry;
mod review;
mod tree;

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Response, Ui};
use chess_coach::comment;
use chess_core::NodeId;
use egui_phosphor::regular as icon;

use super::{
    Action, MoveBox, View,
    game::{
        more_menu::{self, entry},
        move_list,
    },
    kit::{
        controls,
        widgets::{cut_bottom, cut_top},
    },
};
use crate::{
    Screen,
    analysis::{Lines, ReviewCommand, Reviewer, Tab},
    look::theme::GAP,
    session::{GameCommand, Study},
    terms::Opponent,
    text::say,
};

const LONGEST_COMMENT: usize = 2_000;

#[derive(Default)]
pub(super) struct Page {
    tree: tree::Tree,
    /// The comment as it is being typed, and the record and the node to which it belongs.
    comment: (String, Option<(u64, NodeId)>),
}

pub(super) fn show(
    mut view: View,
    (reviewer, lines, mut tab): (Res<Reviewer>, Res<Lines>, ResMut<Tab>),
    mut reviews: MessageWriter<ReviewCommand>,
    (mut move_box, mut page): (ResMut<MoveBox>, Local<Page>),
) {
    let ui = &mut view.root("analysis");
    let mut rest = view.layout.panel;
    header(ui, &mut view, cut_top(&mut rest, controls::HEIGHT, GAP), &mut tab, &reviewer);
    let ways = (!view.session.cursor().course.moves.is_empty(), view.session.can_study_on());
    move_list::navigation(ui, &mut view, cut_bottom(&mut rest, 36.0, 6.0), ways);
    let field = cut_bottom(&mut rest, controls::HEIGHT, 6.0);
    if move_box.is_open {
        move_list::field(ui, field, &view, &mut move_box);
    } else {
        comment_field(ui, &mut view, field, &mut page.comment);
    }
    let has_notice = view.notices.current.is_some();
    view.notices(ui, &mut rest);
    match *tab {
        Tab::Review => {
            reviews.write_batch(review::summary(ui, &mut view, &reviewer, &mut rest));
            if !has_notice {
                review::explanation(ui, &mut view, &reviewer, &mut rest);
            }
        }
        Tab::Engine => lines::show(ui, &mut view, &lines, &mut rest),
    }
    page.tree.show(ui, &mut view, rest, reviewer.review());

    let cursor = view.session.cursor();
    let reviewed = || Some(reviewer.review()?.score(cursor.main_plies.filter(|_| cursor.preview.is_none())?));
    let live = lines.found.first().map(|line| line.for_white(cursor.position().turn()));
    bar::show(ui, &view, live.or_else(reviewed));
}

fn header(ui: &Ui, view: &mut View, rect: Rect, tab: &mut Tab, reviewer: &Reviewer) {
    let middle = rect.shrink2(egui::vec2(48.0, 0.0));
    if view.button(say("back")).icon(icon::ARROW_LEFT).show(ui, rect.with_max_x(middle.min.x - 6.0)).clicked()
    {
        view.act(Action::Back);
    }
    let tabs = [(Tab::Review, view.text(say("review"))), (Tab::Engine, view.text(say("analysis-engine")))];
    controls::choice(ui, middle, "tab", &tabs, tab);
    let more =
        view.button(say("more")).icon(icon::DOTS_THREE_OUTLINE).show(ui, rect.with_min_x(middle.max.x + 6.0));
    menu(view, &more, reviewer);
}

fn menu(view: &mut View, button: &Response, reviewer: &Reviewer) {
    more_menu::popup(button, egui::RectAlign::BOTTOM_END, |ui| {
        let cursor = view.session.cursor();
        let (start, is_recorded) = (*cursor.position(), cursor.preview.is_none());
        let opponent = Opponent::Computer { side: !start.turn(), level: view.settings.new_game.level() };
        let commands = [
            (
                say("analysis-play"),
                !start.legal_moves().is_empty(),
                GameCommand::Start { start: Box::new(start), opponent, clock: None },
            ),
            (say("analysis-promote"), cursor.main_plies.is_none(), GameCommand::Study(Study::Promote)),
            (
                say("analysis-delete"),
                is_recorded && !cursor.course.moves.is_empty(),
                GameCommand::Study(Study::Delete),
            ),
            (say("review-annotate"), reviewer.review().is_some(), GameCommand::Study(Study::Annotate)),
        ];
        for (label, is_enabled, command) in commands {
            if ui.add_enabled_ui(is_enabled, |ui| entry(ui, view, label, "")).inner {
                view.send(command);
            }
        }
        for (label, action) in [
            (say("editor-open"), Action::EditShown),
            (say("engines-ellipsis"), Action::Show(Screen::Engines)),
        ] {
            if entry(ui, view, label, "") {
                view.act(action);
            }
        }
        more_menu::files(ui, view);
    });
}

fn comment_field(
    ui: &mut Ui,
    view: &mut View,
    rect: Rect,
    (text, owner): &mut (String, Option<(u64, NodeId)>),
) {
    let (session, cursor) = (&view.session, view.session.cursor());
    let place = Some((session.serial(), cursor.node)).filter(|_| cursor.preview.is_none());
    if *owner != place || !view.overlay.takes_text {
        *text =
            place.map(|(_, node)| comment::words(session.record().node(node).comment())).unwrap_or_default();
        *owner = place;
    }
    let show = |ui: &mut Ui| {
        controls::field(ui, rect, &view.strings, &say("analysis-comment"), text, LONGEST_COMMENT)
    };
    if ui.add_enabled_ui(place.is_some(), show).inner.changed() {
        view.send(GameCommand::Study(Study::Comment(text.clone())));
    }
}
