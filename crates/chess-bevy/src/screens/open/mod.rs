//! The Open screen: the games of a file that holds several.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_store::{file_name, games::Source};

use crate::{
    base::{
        Go, Screen,
        text::{chess, say},
    },
    game::files::{FileCommand, Listing, Readable},
    player::{
        collections::CollectionCommand,
        games::{MOST_IMPORTED, MyGamesCommand},
    },
    ui::{
        AddView, View,
        kit::{
            rows, widgets,
            widgets::{Fill, cut_top},
        },
        theme::{self, GAP},
    },
};

const BUTTON_WIDTH: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Open, show);
}

fn show(
    mut view: View,
    listing: Res<Listing>,
    (mut files, mut library): (MessageWriter<FileCommand>, MessageWriter<MyGamesCommand>),
    mut only_failed: Local<bool>,
) {
    let ui = &mut view.root("open");
    let title = match &listing.source {
        Some(Source::File(path)) => file_name(path),
        _ => view.text(say("open-pasted-title")),
    };
    let mut rest = view.page_header(ui, &title, BUTTON_WIDTH + GAP);
    let place = view.header_corner(BUTTON_WIDTH);
    let is_many = listing.entries.len() > MOST_IMPORTED;
    let import = view.button(if is_many { say("collection-make") } else { say("open-import") }).id("import");
    match listing.source.clone().filter(|_| import.fill(Fill::Accent).show(ui, place).clicked()) {
        Some(source) if is_many => view.send(CollectionCommand::Import(source, None)),
        Some(source) => {
            library.write(MyGamesCommand::Import(source));
            view.send(Go::Instead(Screen::MyGames));
        }
        None => {}
    }
    view.notices(ui, &mut rest);

    let counts = cut_top(&mut rest, 34.0, GAP);
    let count = if listing.is_reading() { say("open-reading") } else { say("open-count") };
    let count = view.text(count.number("count", listing.entries.len() - listing.failed.len()));
    widgets::label(ui, counts, Align2::LEFT_CENTER, &count, theme::regular(16.0), theme::of(ui).dim_text);
    *only_failed &= !listing.failed.is_empty();
    if !listing.failed.is_empty() {
        let label = if *only_failed {
            say("open-back-to-games")
        } else {
            say("open-failed-count").number("count", listing.failed.len())
        };
        let filter = view.button(label).id("problems");
        *only_failed ^= filter.show(ui, counts.with_min_x(counts.max.x - BUTTON_WIDTH)).clicked();
    }

    let count = if *only_failed { listing.failed.len() } else { listing.entries.len() };
    rows::list(ui, rest, Id::new((&title, *only_failed)), (count, rows::HEIGHT), |ui, rect, row| {
        let index = if *only_failed { listing.failed[row] } else { row };
        match &listing.entries[index] {
            Ok(readable) if game(ui, rect, &view, index, readable) => {
                files.write(FileCommand::Pick(index));
            }
            Ok(_) => {}
            Err(cause) => {
                let title = view.text(say("open-bad-game").number("game", index + 1));
                rows::problem(ui, rect, rect.width() - 40.0, &title, &view.strings.whole(cause));
            }
        }
    });
}

/// Shows a game, and returns whether it was picked.
fn game(ui: &Ui, rect: Rect, view: &View, index: usize, Readable { summary, repairs }: &Readable) -> bool {
    let colors = theme::of(ui);
    let title = format!("{}. {}", index + 1, view.text(chess::players(summary)));
    let length = Some(view.text(say("open-length").number("count", summary.moves)));
    let repairs = (*repairs > 0).then(|| view.text(say("open-repairs").number("count", *repairs)));
    let detail = [summary.event.clone(), summary.date.clone(), length, repairs];
    let detail = detail.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let (result, color) = match summary.result {
        Some(result) => (chess::result_sign(result), colors.text),
        None => (view.text(say("open-unfinished")), colors.accent_text),
    };
    let response =
        rows::clickable(ui, rect, Id::new(("listed", index)), || format!("{title}, {detail}, {result}"));
    let (text, state) = rect.shrink2(vec2(20.0, 0.0)).split_left_right_at_x(rect.max.x - 150.0);
    widgets::two_lines(ui, text, (&title, 17.0), &detail, [colors.text, colors.dim_text]);
    widgets::line(ui, state, Align2::RIGHT_CENTER, &result, theme::bold(16.0), color);
    response.clicked()
}
