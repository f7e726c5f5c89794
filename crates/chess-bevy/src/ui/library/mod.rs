//! The My games screen.

mod row;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_core::Color as Side;

use super::{
    Action, View,
    file_dialog::{FilePrompt, Purpose},
    kit::{
        controls, rows,
        widgets::{self, Fill, cut_bottom, cut_top},
    },
};
use crate::{
    library::{Ending, Filter, Kind, Library, LibraryCommand, Transfer},
    look::theme::{self, GAP},
    storage::{FileCommand, Source},
    text::{Locale, Phrase, say},
};
use row::Request;

const BUTTONS_WIDTH: f32 = 520.0;
const CHOICES_WIDTH: f32 = 540.0;

/// Which games are shown.
#[derive(Resource, Default)]
pub(super) struct Selection {
    filter: Filter,
    shows_problems: bool,
    /// Places in the library's list, and what they were chosen from.
    places: Vec<usize>,
    made_for: Option<(u64, Filter, Locale)>,
}

/// The next visit begins with the games.
pub(super) fn leave(mut selection: ResMut<Selection>) {
    selection.shows_problems = false;
}

pub(super) fn show(
    mut view: View,
    library: Res<Library>,
    (mut selection, mut prompt): (ResMut<Selection>, ResMut<FilePrompt>),
    (mut commands, mut files): (MessageWriter<LibraryCommand>, MessageWriter<FileCommand>),
) {
    let (ui, selection) = (&mut view.root("library"), &mut *selection);
    let mut rest = view.page_header(ui, &view.text(say("library")), BUTTONS_WIDTH + GAP);
    let count_place = filters(ui, &view, &mut rest, selection);
    let wanted = Some((library.revision, selection.filter.clone(), view.strings.locale));
    if selection.made_for != wanted {
        (selection.places, selection.made_for) =
            (selection.filter.select(&library.games, &view.strings), wanted);
    }
    let count = view.text(count_phrase(&library, selection));
    widgets::line(ui, count_place, Align2::LEFT_CENTER, &count, theme::regular(16.0), theme::of(ui).dim_text);
    widgets::announce(ui, count_place, "games", &count);

    let mut request = header_buttons(ui, &mut view, &library, selection);
    if let Some(transfer) = &library.transfer
        && progress(ui, &view, cut_bottom(&mut rest, 56.0, GAP), transfer)
    {
        commands.write(LibraryCommand::CancelTransfer);
    }
    view.notices(ui, &mut rest);
    let problems: Vec<_> = library.failed.iter().chain(&library.damaged).collect();
    selection.shows_problems &= !problems.is_empty();
    if !problems.is_empty() {
        let button = rows::problems_button(&view, problems.len(), selection.shows_problems);
        let place = cut_bottom(&mut rest, 34.0, GAP);
        selection.shows_problems ^= button.show(ui, place).clicked();
    }

    if selection.shows_problems {
        rows::list(ui, rest, Id::new("problems"), (problems.len(), rows::HEIGHT), |ui, rect, index| {
            request = row::problem(ui, rect, &view, problems[index]).or(request.take());
        });
    } else if library.games.is_empty() && !library.is_listing {
        widgets::paragraph(ui, rest.shrink2(vec2(0.0, GAP)), &view.text(say("library-empty")));
    } else {
        let name = Id::new(format!("{:?}", selection.filter));
        rows::list(ui, rest, name, (selection.places.len(), row::HEIGHT), |ui, rect, index| {
            request = row::game(ui, rect, &view, &library.games[selection.places[index]]).or(request.take());
        });
    }
    match request {
        Some(Request::Resume(file)) => {
            files.write(FileCommand::Open(Source::File(file), None));
        }
        Some(Request::Export(files)) => prompt.ask_to_write(Purpose::Export(files), None, &view.strings),
        Some(Request::Library(command)) => {
            commands.write(command);
        }
        None => {}
    }
}

fn header_buttons(ui: &Ui, view: &mut View, library: &Library, selection: &Selection) -> Option<Request> {
    let corner = view.layout.panel.right_top();
    let (is_free, shown) = (library.transfer.is_none(), selection.places.len());
    let export =
        if shown == library.games.len() { say("library-export-all") } else { say("library-export-shown") };
    let buttons = vec![
        view.button(say("library-restore")).enabled(library.can_restore()),
        view.button(export).id("export").enabled(is_free && shown > 0 && !library.is_listing),
        view.button(say("library-import")).fill(Fill::Accent).enabled(is_free),
    ];
    let row = widgets::button_row(
        ui,
        Rect::from_two_pos(corner, corner + vec2(-BUTTONS_WIDTH, 44.0)),
        6.0,
        buttons,
    );
    if row[2].clicked() {
        view.act(Action::Import);
    }
    // The earliest first, as games stand in a PGN file.
    let files = || selection.places.iter().rev().map(|&place| library.games[place].file.clone()).collect();
    (row[0].clicked().then_some(Request::Library(LibraryCommand::Restore)))
        .or_else(|| row[1].clicked().then(|| Request::Export(files())))
}

/// Shows the search and the two rows of choices, and returns the place left for the count.
fn filters(ui: &mut Ui, view: &View, rest: &mut Rect, selection: &mut Selection) -> Rect {
    let mut band = |gap| {
        let band = cut_top(rest, controls::HEIGHT, gap);
        let (left, right) = band.split_left_right_at_x(band.max.x - CHOICES_WIDTH);
        (left.with_max_x(left.max.x - GAP), right)
    };
    let ((search, kinds), (count, endings)) = (band(controls::GAP), band(GAP));
    let (before, filter) = (selection.filter.clone(), &mut selection.filter);
    controls::field(ui, search, &view.strings, &say("library-search"), &mut filter.words, 100);
    let options = [
        (Kind::Any, say("library-kind-any")),
        (Kind::Computer, say("library-kind-computer")),
        (Kind::TwoPlayers, say("library-kind-two")),
        (Kind::Imported, say("library-kind-imported")),
    ];
    controls::choice(
        ui,
        kinds,
        "kind",
        &options.map(|(kind, label)| (kind, view.text(label))),
        &mut filter.kind,
    );
    let options = filter.kind.endings();
    if !options.contains(&filter.ending) {
        filter.ending = Ending::Any;
    }
    let options = options.map(|ending| (ending, view.text(ending_label(ending))));
    controls::choice(ui, endings, "ending", &options, &mut filter.ending);
    selection.shows_problems &= *filter == before;
    count
}

fn ending_label(ending: Ending) -> Phrase {
    match ending {
        Ending::Any => say("library-ending-any"),
        Ending::Unfinished => say("open-unfinished"),
        Ending::Won => say("score-win"),
        Ending::Drawn => say("score-draw"),
        Ending::Lost => say("score-loss"),
        Ending::WonBy(Side::White) => say("library-white-won"),
        Ending::WonBy(Side::Black) => say("library-black-won"),
    }
}

fn count_phrase(library: &Library, selection: &Selection) -> Phrase {
    let phrase = match selection.places.len() {
        _ if library.is_listing => say("open-reading"),
        shown if shown == library.games.len() => say("library-count"),
        shown => say("library-count-shown").number("shown", shown),
    };
    phrase.number("count", library.games.len())
}

/// Returns whether Cancel was clicked.
fn progress(ui: &Ui, view: &View, rect: Rect, transfer: &Transfer) -> bool {
    let (colors, progress) = (theme::of(ui), transfer.progress);
    widgets::card(ui, rect);
    let (left, cancel) = rect.shrink2(vec2(16.0, 9.0)).split_left_right_at_x(rect.max.x - 140.0);
    let left = left.with_max_x(left.max.x - 16.0);
    let phrase = if transfer.is_import { say("import-progress") } else { say("export-progress") };
    let text = view.text(phrase.number("count", progress.done + progress.duplicates));
    let (label, track) = left.split_top_bottom_at_y(left.max.y - 8.0);
    widgets::label(ui, label, Align2::LEFT_TOP, &text, theme::bold(16.0), colors.text);
    ui.painter().rect_filled(track, 4.0, colors.hovered);
    let filled = track.with_max_x(track.min.x + track.width() * progress.share.min(1.0));
    ui.painter().rect_filled(filled, 4.0, colors.accent);
    view.button(say("cancel")).show(ui, cancel).clicked()
}
