//! The Open screen: the games of the data folder, or of a file that holds several.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::{
    Action, View,
    theme::{self, GAP},
    widgets::{self, Fill, columns, cut_top},
};
use crate::{
    storage::{Entry, FileCommand, Listing, Source, file_name},
    text::say,
};

const ROW_HEIGHT: f32 = 64.0;
const BUTTONS_WIDTH: f32 = 400.0;

pub(super) fn show(
    mut view: View,
    listing: Res<Listing>,
    mut files: MessageWriter<FileCommand>,
    mut only_failed: Local<bool>,
) {
    let ui = &mut view.root("open");
    let title = match &listing.source {
        None => view.text(say("open-title")),
        Some(Source::File(path)) => file_name(path),
        Some(Source::Pasted(_)) => view.text(say("open-pasted-title")),
    };
    let mut rest = view.page_header(ui, &title, BUTTONS_WIDTH + GAP);
    let corner = view.layout.panel.right_top();
    let [paste, browse] = columns(Rect::from_two_pos(corner, corner + vec2(-BUTTONS_WIDTH, 44.0)), GAP);
    if view.button(say("paste")).show(ui, paste).clicked() {
        view.act(Action::Paste);
    }
    if view.button(say("open-browse")).fill(Fill::Accent).show(ui, browse).clicked() {
        view.act(Action::Browse);
    }
    view.notices(ui, &mut rest);

    let counts = cut_top(&mut rest, 34.0, GAP);
    let good = listing.entries.len() - listing.failed.len();
    let count = match (listing.is_reading(), &listing.source) {
        (true, _) => say("open-reading"),
        (false, None) => say("open-kept-count"),
        (false, Some(_)) => say("open-count"),
    };
    let count = view.text(count.number("count", good));
    widgets::label(ui, counts, Align2::LEFT_CENTER, &count, theme::regular(16.0), theme::of(ui).dim_text);
    *only_failed &= !listing.failed.is_empty();
    if !listing.failed.is_empty() {
        let filter = view.button(say("open-failed-count").number("count", listing.failed.len()));
        *only_failed ^=
            filter.selected(*only_failed).show(ui, counts.with_min_x(counts.max.x - BUTTONS_WIDTH)).clicked();
    }

    let rows = if *only_failed { listing.failed.len() } else { listing.entries.len() };
    let list = egui::ScrollArea::vertical().id_salt((&title, *only_failed)).auto_shrink(false);
    list.show_rows(&mut widgets::region(ui, "games", rest), ROW_HEIGHT, rows, |ui, visible| {
        for index in visible.map(|row| if *only_failed { listing.failed[row] } else { row }) {
            if row(ui, &view, &listing.entries[index], listing.source.is_some()) {
                files.write(FileCommand::Pick(index));
            }
        }
    });
}

/// Shows a game, and returns whether it was picked.
fn row(ui: &mut Ui, view: &View, entry: &Entry, is_numbered: bool) -> bool {
    let sense = if entry.summary.is_ok() { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
    let inner = rect.shrink2(vec2(20.0, 0.0));
    let summary = match &entry.summary {
        Ok(summary) => summary,
        Err(cause) => {
            widgets::surface(ui, &response, theme::of(ui).failure_panel, 10.0);
            let (title, detail) = match view.strings.detail(cause).filter(|_| !is_numbered) {
                Some(detail) => (view.strings.get(cause), detail),
                None => (
                    view.text(say("open-bad-game").number("game", entry.index + 1)),
                    view.strings.whole(cause),
                ),
            };
            widgets::two_lines(
                ui,
                inner,
                (&title, 17.0),
                &detail,
                [theme::of(ui).failure, theme::of(ui).text],
            );
            widgets::describe(ui, rect, &format!("{title} {detail}"));
            response.on_hover_text(detail);
            return false;
        }
    };
    widgets::surface(ui, &response, theme::of(ui).panel, 10.0);
    let (text, state) = inner.split_left_right_at_x(inner.max.x - 130.0);
    let mut title = view.text(summary.players());
    if is_numbered {
        title = format!("{}. {title}", entry.index + 1);
    }
    let length = view.text(say("open-length").number("count", summary.plies.div_ceil(2)));
    let detail = [&summary.occasion[..], &[length]].concat().join(" · ");
    widgets::two_lines(ui, text, (&title, 17.0), &detail, [theme::of(ui).text, theme::of(ui).dim_text]);
    let (result, color) = match summary.result {
        Some(result) => (result.to_string(), theme::of(ui).text),
        None => (view.text(say("open-unfinished")), theme::of(ui).accent_text),
    };
    widgets::line(ui, state, Align2::RIGHT_CENTER, &result, theme::bold(16.0), color);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{title}, {detail}, {result}"))
    });
    if response.gained_focus() {
        // With a margin, so that the next row exists for Tab to reach.
        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW_HEIGHT)), None);
    }
    response.clicked()
}
