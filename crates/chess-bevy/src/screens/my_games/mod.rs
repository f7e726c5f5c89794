//! The My games screen.

mod row;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use chess_core::Color as Side;
use chess_store::games::{Format, Source};
use row::Request;

use crate::{
    base::{
        Closed, Revision, Screen, Step,
        storage::Stored,
        text::{Locale, Phrase, say},
    },
    game::files::FileCommand,
    player::{
        games::{Ending, Filter, Kind, ListedGame, MyGames, MyGamesCommand, Transfer},
        review::{Accuracies, Backlog, BacklogCommand},
    },
    ui::{
        AddView, FileKind, FilePrompt, View, backlog_bar,
        kit::{
            controls, rows, widgets,
            widgets::{Fill, cut_bottom, cut_top},
        },
        theme,
        theme::GAP,
    },
};

const BUTTONS_WIDTH: f32 = 520.0;
const CHOICES_WIDTH: f32 = 540.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::MyGames, show)
        .init_resource::<ShownGames>()
        .add_systems(OnEnter(Screen::MyGames), list)
        .add_systems(Update, forget_problems.in_set(Step::Follow));
}

/// Which games are shown.
#[derive(Resource, Default)]
struct ShownGames {
    filter: Filter,
    shows_problems: bool,
    /// Places in the list of games, and what they were chosen from.
    places: Vec<usize>,
    made_for: Option<(Revision, Filter, Locale)>,
}

/// The next visit begins with the games.
fn forget_problems(mut closed: MessageReader<Closed>, mut shown_games: ResMut<ShownGames>) {
    if closed.read().any(|it| it.0 == Screen::MyGames) {
        shown_games.shows_problems = false;
    }
}

fn list(mut commands: MessageWriter<MyGamesCommand>) {
    commands.write(MyGamesCommand::List);
}

fn show(
    mut view: View,
    (my_games, backlog, accuracies): (Res<MyGames>, Res<Backlog>, Res<Stored<Accuracies>>),
    (mut shown_games, mut prompt): (ResMut<ShownGames>, ResMut<FilePrompt>),
    (mut commands, mut files): (MessageWriter<MyGamesCommand>, MessageWriter<FileCommand>),
) {
    let (ui, shown_games) = (&mut view.root("library"), &mut *shown_games);
    let mut rest = view.page_header(ui, &view.text(say("library")), BUTTONS_WIDTH + GAP);
    let count_place = filters(ui, &view, &mut rest, shown_games);
    let wanted = Some((my_games.revision, shown_games.filter.clone(), view.strings.locale));
    if shown_games.made_for != wanted {
        (shown_games.places, shown_games.made_for) =
            (shown_games.filter.select(&my_games.games, &view.strings), wanted);
    }
    let (count_place, review_place) = count_place.split_left_right_at_x(count_place.max.x - 160.0);
    if !backlog_bar::show(ui, &mut view, &mut rest, &backlog) {
        let shown = shown_games.places.iter().map(|&place| &my_games.games[place]);
        review_button(ui, &mut view, review_place, shown, &accuracies);
    }
    let count = view.text(count_phrase(&my_games, shown_games));
    widgets::line(ui, count_place, Align2::LEFT_CENTER, &count, theme::regular(16.0), theme::of(ui).dim_text);
    widgets::announce(ui, count_place, "games", &count);

    let mut request = header_buttons(ui, &view, &my_games, shown_games);
    if let Some(transfer) = my_games.transfer()
        && progress(ui, &view, cut_bottom(&mut rest, 56.0, GAP), transfer)
    {
        commands.write(MyGamesCommand::CancelTransfer);
    }
    view.notices(ui, &mut rest);
    let problems: Vec<_> = my_games.failed.iter().chain(&my_games.damaged).chain(&my_games.repairs).collect();
    shown_games.shows_problems &= !problems.is_empty();
    if !problems.is_empty() {
        let button = if my_games.repairs.is_empty() || shown_games.shows_problems {
            rows::problems_button(&view, problems.len(), shown_games.shows_problems)
        } else {
            view.button(say("import-show-repairs").number("count", problems.len())).id("problems")
        };
        let place = cut_bottom(&mut rest, 34.0, GAP);
        shown_games.shows_problems ^= button.show(ui, place).clicked();
    }

    if shown_games.shows_problems {
        rows::list(ui, rest, Id::new("problems"), (problems.len(), rows::HEIGHT), |ui, rect, index| {
            request = row::problem(ui, rect, &view, problems[index]).or(request.take());
        });
    } else if my_games.games.is_empty() && !my_games.is_listing() {
        widgets::paragraph(ui, rest.shrink2(vec2(0.0, GAP)), &view.text(say("library-empty")));
    } else {
        let name = Id::new(format!("{:?}", shown_games.filter));
        rows::list(ui, rest, name, (shown_games.places.len(), row::HEIGHT), |ui, rect, index| {
            let listed = &my_games.games[shown_games.places[index]];
            request = row::game(ui, rect, &view, listed, accuracies.of(listed.facts.fingerprint))
                .or(request.take());
        });
    }
    match request {
        Some(Request::Resume(file)) => {
            files.write(FileCommand::Open(Source::File(file), None));
        }
        Some(Request::Export(files)) => {
            prompt.ask_to_write(&[Format::Pgn], None, &view.strings, |path, _| {
                MyGamesCommand::Export(files, path)
            });
        }
        Some(Request::Import) => {
            prompt.ask_to_open(say("dialog-import-title"), FileKind::Games, &view.strings, |path| {
                MyGamesCommand::Import(Source::File(path))
            });
        }
        Some(Request::MyGames(command)) => {
            commands.write(command);
        }
        None => {}
    }
}

/// Offers to review those of the games shown that have no review.
fn review_button<'a>(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    shown: impl Iterator<Item = &'a ListedGame> + Clone,
    accuracies: &Accuracies,
) {
    let waiting =
        shown.filter(|game| game.facts.is_reviewable() && accuracies.of(game.facts.fingerprint).is_none());
    let count = waiting.clone().count();
    if count > 0
        && view.button(say("review-shown").number("count", count)).id("review").show(ui, rect).clicked()
    {
        view.send(BacklogCommand::Add(waiting.map(|game| game.file.clone()).collect()));
    }
}

fn header_buttons(ui: &Ui, view: &View, my_games: &MyGames, shown_games: &ShownGames) -> Option<Request> {
    let corner = view.layout.panel.right_top();
    let (is_free, shown) = (my_games.transfer().is_none(), shown_games.places.len());
    let export =
        if shown == my_games.games.len() { say("library-export-all") } else { say("library-export-shown") };
    let buttons = vec![
        view.button(say("library-restore")).enabled(my_games.can_restore()),
        view.button(export).id("export").enabled(is_free && shown > 0 && !my_games.is_listing()),
        view.button(say("library-import")).fill(Fill::Accent).enabled(is_free),
    ];
    let row = widgets::button_row(
        ui,
        Rect::from_two_pos(corner, corner + vec2(-BUTTONS_WIDTH, 44.0)),
        6.0,
        buttons,
    );
    if row[2].clicked() {
        return Some(Request::Import);
    }
    // The earliest first, as games stand in a PGN file.
    let files = || shown_games.places.iter().rev().map(|&place| my_games.games[place].file.clone()).collect();
    (row[0].clicked().then_some(Request::MyGames(MyGamesCommand::Restore)))
        .or_else(|| row[1].clicked().then(|| Request::Export(files())))
}

/// Shows the search and the two rows of choices, and returns the place left for the count.
fn filters(ui: &mut Ui, view: &View, rest: &mut Rect, shown_games: &mut ShownGames) -> Rect {
    let mut band = |gap| {
        let band = cut_top(rest, controls::HEIGHT, gap);
        let (left, right) = band.split_left_right_at_x(band.max.x - CHOICES_WIDTH);
        (left.with_max_x(left.max.x - GAP), right)
    };
    let ((search, kinds), (count, endings)) = (band(controls::GAP), band(GAP));
    let (before, filter) = (shown_games.filter.clone(), &mut shown_games.filter);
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
    shown_games.shows_problems &= *filter == before;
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

fn count_phrase(my_games: &MyGames, shown_games: &ShownGames) -> Phrase {
    let phrase = match shown_games.places.len() {
        _ if my_games.is_listing() => say("open-reading"),
        shown if shown == my_games.games.len() => say("library-count"),
        shown => say("library-count-shown").number("shown", shown),
    };
    phrase.number("count", my_games.games.len())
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
