//! The panel beside the analysis board.

use bevy::prelude::*;
use bevy_egui::{
    egui,
    egui::{Rect, Response, Ui},
};
use egui_phosphor::regular as icon;

use super::{
    Ask, Lines, Tab, badge, bar, branches, columns::Columns, comment::CommentField,
    details_dialog::DetailsDialog, guide::Guide, heading, lines_tab, move_menu, opening_tree::TreeCard,
    play_dialog::PlayDialog, review_tab, tree,
};
use crate::{
    base::{Go, Revision, Screen, text::say},
    game::analysis::EditCommand,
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
    /// The rank of the engine's line that is shown whole.
    whole_line: Option<usize>,
    /// With the generation of the record that it is about.
    dialog: Option<(Revision, Dialog)>,
}

enum Dialog {
    Details(Box<DetailsDialog>),
    Play(PlayDialog),
}

impl Page {
    fn open(&mut self, ask: Ask, view: &View) {
        let dialog = match ask {
            Ask::Details => Dialog::Details(Box::new(DetailsDialog::new(view.analysis.record()))),
            Ask::Opponent => Dialog::Play(PlayDialog::new(view)),
            Ask::Comment => {
                self.comment.is_wanted = true;
                return;
            }
        };
        self.dialog = Some((view.analysis.generation(), dialog));
    }

    fn show_dialog(&mut self, view: &mut View) {
        let Some((generation, dialog)) = &mut self.dialog else { return };
        let stays_open = *generation == view.analysis.generation()
            && match dialog {
                Dialog::Details(dialog) => dialog.show(view),
                Dialog::Play(dialog) => dialog.show(view),
            };
        if !stays_open {
            self.dialog = None;
        }
    }

    /// The comment or the move box, and the marks. They take their place off the bottom of `rest`.
    fn notes(&mut self, ui: &mut Ui, view: &mut View, move_box: &mut MoveBox, rest: &mut Rect) {
        let is_roomy = rest.height() > 560.0;
        move_menu::row(ui, view, cut_bottom(rest, 34.0, 6.0));
        if move_box.is_open {
            move_controls::line_field(ui, cut_bottom(rest, controls::HEIGHT, 6.0), view, move_box);
        } else {
            let field = cut_bottom(rest, if is_roomy { 77.0 } else { 56.0 }, 6.0);
            self.comment.show(ui, view, field, rest);
        }
    }
}

pub(super) fn show(
    mut view: View,
    (reviewer, lines, mut tab): (Res<Reviewer>, Res<Lines>, ResMut<Tab>),
    (mut guide, mut tree_card): (ResMut<Guide>, TreeCard),
    (mut move_box, mut page): (ResMut<MoveBox>, Local<Page>),
    mut asks: MessageReader<Ask>,
) {
    for &ask in asks.read() {
        if ask == Ask::Comment && *tab == Tab::Review {
            *tab = Tab::Tree;
        }
        page.open(ask, &view);
    }
    let ui = &mut view.root("analysis");
    let mut rest = view.layout.panel;
    header(ui, &mut view, cut_top(&mut rest, controls::HEIGHT, GAP), &mut tab, &reviewer);
    let ways = (!view.analysis.cursor().path.moves.is_empty(), view.analysis.can_step_on());
    move_controls::navigation_and_typing(
        ui,
        &mut view,
        cut_bottom(&mut rest, 36.0, 6.0),
        ways,
        &mut move_box,
    );
    move_controls::wheel(ui, &mut view);
    // The review is of the main line. In a variation the tree has its place.
    let is_in_main_line = view.analysis.cursor().main_plies.is_some();
    let guided = reviewer.review().filter(|_| *tab == Tab::Review && is_in_main_line);
    if *tab == Tab::Tree {
        tree_card.show(ui, &mut view, &mut rest);
    }
    if guided.is_none() {
        page.notes(ui, &mut view, &mut move_box, &mut rest);
    } else if move_box.is_open {
        let row = cut_bottom(&mut rest, controls::HEIGHT, 6.0);
        let (field, buttons) = row.split_left_right_at_x(row.max.x - 2.0 * (row.height() + 6.0));
        move_menu::undo_buttons(ui, &mut view, columns(buttons.with_min_x(buttons.min.x + 6.0), 6.0));
        move_controls::line_field(ui, field, &view, &mut move_box);
    }
    view.notices(ui, &mut rest);
    if let Some(review) = guided {
        if !guide.shows_summary(view.analysis.cursor()) {
            badge::on_board(ui, &view, review);
        }
        review_tab::show(ui, &mut view, rest, (&reviewer, review), (&mut guide, &mut page.columns));
    } else {
        badge::own_on_board(ui, &view);
        if heading::show(ui, &view, &mut rest) {
            page.open(Ask::Details, &view);
        }
        match *tab {
            Tab::Review if reviewer.review().is_none() => {
                review_tab::invitation(ui, &mut view, &reviewer, &mut rest);
            }
            Tab::Review => review_tab::way_back(ui, &mut view, &mut rest),
            Tab::Engine => lines_tab::show(ui, &mut view, &lines, &mut page.whole_line, &mut rest),
            Tab::Tree => {}
        }
        if *tab != Tab::Review {
            branches::show(ui, &mut view, &mut rest);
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
    page.show_dialog(&mut view);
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
        let can_play = !view.analysis.cursor().position().legal_moves().is_empty();
        if ui.add_enabled_ui(can_play, |ui| entry(ui, view, say("analysis-play"), "")).inner {
            view.send(Ask::Opponent);
        }
        if entry(ui, view, say("details-ellipsis"), &format!("{}+D", more_menu::MODIFIER)) {
            view.send(Ask::Details);
        }
        let commands = [
            (say("game-keep"), Some(EditCommand::Keep)),
            (say("analysis-new"), Some(EditCommand::New)),
            (say("review-annotate"), reviewer.review().cloned().map(EditCommand::Annotate)),
        ];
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
