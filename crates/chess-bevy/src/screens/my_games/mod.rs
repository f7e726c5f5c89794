//! The table of games: of My games, of a collection, or of those that the opening tree has counted.

mod cells;
mod choosing;
mod filters;
mod footer;
mod player_page;
mod preview;
mod table;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Id, Rect, Ui, vec2};
use chess_store::games::Source;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Go, Navigation, Screen,
        storage::Stored,
        text::{Phrase, say},
    },
    player::{
        collections::{CollectionCommand, Collections},
        games::{MyGames, MyGamesCommand, Problem},
        review::{Accuracies, Backlog},
        search::{GameSet, GameTable, OpeningTree, PlayerNames, Tables},
    },
    ui::{
        Action, AddView, FileKind, FilePrompt, View, backlog_bar,
        kit::{
            rows, widgets,
            widgets::{Fill, cut_bottom, cut_top},
        },
        theme::{self, GAP},
        transfer_bar,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
    for screen in [Screen::MyGames, Screen::Collection, Screen::FoundGames] {
        app.add_view(screen, show).add_systems(OnEnter(screen), begin);
    }
}

/// What a visit begins without.
#[derive(Resource, Default)]
struct Page {
    filters: filters::Filters,
    footer: footer::Footer,
    shows_problems: bool,
    /// The row at the top of each colour's openings.
    openings_tops: [f64; 2],
}

/// What the parts of the screen read, besides the table.
#[derive(SystemParam)]
struct Sources<'w> {
    my_games: Res<'w, MyGames>,
    collections: Res<'w, Collections>,
    accuracies: Res<'w, Stored<Accuracies>>,
    backlog: Res<'w, Backlog>,
}

impl Sources<'_> {
    /// Whether an import, an export or a fetch is under way.
    fn is_transferring(&self) -> bool {
        self.my_games.transfer().is_some() || self.collections.transfer().is_some()
    }
}

fn begin(
    (mut page, tables, navigation): (ResMut<Page>, Res<Tables>, Res<Navigation>),
    (mut my_games, mut collections): (MessageWriter<MyGamesCommand>, MessageWriter<CollectionCommand>),
) {
    *page = Page::default();
    if tables.get(navigation.screen()).is_none_or(|table| table.set == GameSet::MyGames) {
        my_games.write(MyGamesCommand::List);
    } else {
        collections.write(CollectionCommand::List);
    }
}

fn show(
    mut view: View,
    (sources, navigation): (Sources, Res<Navigation>),
    (mut tables, mut page, mut prompt): (ResMut<Tables>, ResMut<Page>, ResMut<FilePrompt>),
    (mut names, mut tree): (ResMut<PlayerNames>, ResMut<OpeningTree>),
) {
    let Some(table) = tables.get_mut(navigation.screen()) else { return };
    let (ui, page) = (&mut view.root("library"), &mut *page);
    let before = (table.search.clone(), table.order, table.cursor, table.shows_page);
    let mut rest = header(ui, &mut view, (&table.set, navigation.screen()), &sources, &mut prompt);
    page.filters.show(ui, &mut view, &mut rest, table, &mut names);
    let footer = cut_bottom(&mut rest, 38.0, GAP);
    progress(ui, &mut view, &mut rest, &sources);
    view.notices(ui, &mut rest);

    let problems = problems(&table.set, &sources);
    page.shows_problems &= !problems.is_empty() && table.search == before.0;
    if !problems.is_empty() {
        let label = if page.shows_problems { say("open-back-to-games") } else { say("import-show-repairs") };
        let button = view.button(label.number("count", problems.len())).id("problems");
        page.shows_problems ^= button.show(ui, cut_bottom(&mut rest, 34.0, GAP)).clicked();
    }
    if page.shows_problems {
        rows::list(ui, rest, Id::new("problems"), (problems.len(), rows::HEIGHT), |ui, rect, index| {
            problem(ui, &mut view, rect, problems[index]);
        });
    } else if let Some(reason) = why_empty(table, &sources) {
        explain(ui, &view, rest, &reason, table);
    } else if table.shows_page {
        player_page::show(ui, &mut view, rest, (table, &mut page.openings_tops), (&sources, &mut tree));
    } else {
        let width = (rest.width() * 0.24).clamp(208.0, 400.0);
        let (games, beside) = rest.split_left_right_at_x(rest.max.x - width);
        table::show(ui, &mut view, games.with_max_x(games.max.x - GAP), table, &sources.accuracies);
        preview::show(ui, &view, beside, table, &sources.accuracies);
    }
    page.footer.show(ui, &mut view, footer, (table, &sources), &mut prompt);
    if before != (table.search.clone(), table.order, table.cursor, table.shows_page) {
        ui.ctx().request_repaint();
    }
}

/// Returns the space under it.
fn header(
    ui: &Ui,
    view: &mut View,
    (set, screen): (&GameSet, Screen),
    sources: &Sources,
    prompt: &mut FilePrompt,
) -> Rect {
    let (title, entry) = match set {
        GameSet::MyGames => (view.text(say("library")), None),
        GameSet::Collection(name) => (name.clone(), sources.collections.get(name)),
    };
    let account = entry.and_then(|entry| entry.accounts.first());
    let is_free = !sources.is_transferring();
    let import = view.button(say("library-import")).fill(Fill::Accent).enabled(is_free);
    let (buttons, width) = match screen {
        Screen::MyGames => {
            (vec![view.button(say("collections")), view.button(say("library-open")), import], 480.0)
        }
        Screen::FoundGames => return view.page_header(ui, &title, 0.0),
        _ if account.is_some() => (vec![view.button(say("fetch-new")).enabled(is_free), import], 340.0),
        _ => (vec![import], 156.0),
    };
    let rest = view.page_header(ui, &title, width + GAP);
    let row = widgets::button_row(ui, view.header_corner(width), 6.0, buttons);
    let title = say("dialog-import-title");
    // Counted from the right.
    match (row.iter().rev().position(|it| it.clicked()), set.clone()) {
        (None, _) => {}
        (Some(0), GameSet::MyGames) => prompt.ask_to_open(title, FileKind::Games, &view.strings, |path| {
            MyGamesCommand::Import(Source::File(path))
        }),
        (Some(0), GameSet::Collection(name)) => {
            prompt.ask_to_open(title, FileKind::Games, &view.strings, |path| {
                CollectionCommand::Import(Source::File(path), Some(name))
            });
        }
        (Some(1), GameSet::MyGames) => view.send(Action::Open),
        (Some(_), GameSet::MyGames) => view.send(Go::To(Screen::Collections)),
        (Some(_), GameSet::Collection(_)) => {
            if let Some(account) = account.cloned() {
                view.send(CollectionCommand::Fetch { account, is_own: false });
            }
        }
    }
    rest
}

fn progress(ui: &Ui, view: &mut View, rest: &mut Rect, sources: &Sources) {
    backlog_bar::show(ui, view, rest, &sources.backlog);
    transfer_bar::show(ui, view, rest, &sources.collections);
    let Some(transfer) = sources.my_games.transfer() else { return };
    let phrase = if transfer.is_import { say("import-progress") } else { say("export-progress") };
    let text = view.text(phrase.number("count", transfer.progress.done + transfer.progress.duplicates));
    let (place, cancel) = (cut_bottom(rest, 52.0, GAP), view.button(say("cancel")));
    if widgets::progress(ui, place, &text, transfer.progress.share.min(1.0), cancel) {
        view.send(MyGamesCommand::CancelTransfer);
    }
}

fn problems<'a>(set: &GameSet, Sources { my_games, collections, .. }: &'a Sources) -> Vec<&'a Problem> {
    match set {
        GameSet::MyGames => {
            my_games.failed.iter().chain(&my_games.damaged).chain(&my_games.repairs).collect()
        }
        GameSet::Collection(name) => collections.problems_of(name).iter().collect(),
    }
}

fn problem(ui: &Ui, view: &mut View, rect: Rect, problem: &Problem) {
    let (title, cause) = (view.strings.get(&problem.title), view.strings.whole(&problem.cause));
    rows::problem(ui, rect, rect.width() - 84.0, &title, &cause);
    let place = Rect::from_center_size(rect.right_center() - vec2(32.0, 0.0), vec2(40.0, 40.0));
    if let Some(file) = &problem.file
        && view.button(say("library-delete")).id(file).icon(icon::TRASH).show(ui, place).clicked()
    {
        view.send(MyGamesCommand::Delete(file.clone()));
    }
}

/// What to say in place of the table, and whether the filters are to blame.
fn why_empty(table: &GameTable, sources: &Sources) -> Option<(Phrase, bool)> {
    let is_own = table.set == GameSet::MyGames;
    Some(match table.rows.answer() {
        Some(Ok(found)) if !found.is_empty() => return None,
        Some(Err(failure)) => (failure.clone(), table.search != default()),
        Some(Ok(found)) if found.total > 0 => (found.why_empty.clone()?, true),
        Some(Ok(_)) if table.rows.is_current() && !(is_own && sources.my_games.is_listing()) => {
            (if is_own { say("library-empty") } else { say("collection-empty") }, false)
        }
        _ => (say("file-reading"), false),
    })
}

fn explain(ui: &Ui, view: &View, rect: Rect, (reason, is_filtered): &(Phrase, bool), table: &mut GameTable) {
    widgets::card(ui, rect);
    let (mut rest, colors) = (rect.shrink2(vec2(20.0, 16.0)), theme::of(ui));
    let place = widgets::wrapped(ui, &mut rest, &view.strings.get(reason), theme::bold(17.0), colors.text);
    widgets::announce(ui, place, "no games", &view.strings.whole(reason));
    if let Some(detail) = view.strings.detail(reason) {
        widgets::wrapped(ui, &mut rest, &detail, theme::regular(15.0), colors.dim_text);
    }
    let place = cut_top(&mut rest, 38.0, 0.0).translate(vec2(0.0, GAP)).with_max_x(rest.min.x + 220.0);
    if *is_filtered && rect.contains_rect(place) && view.button(say("search-clear")).show(ui, place).clicked()
    {
        table.search = default();
    }
}
