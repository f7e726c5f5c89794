//! The list of collections.

mod dialogs;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Id, Rect, Ui, vec2};
use chess_store::games::{Format, Source};
use dialogs::Dialog;
use egui_phosphor::regular as icon;

use crate::{
    base::{
        Screen,
        text::{collections::games, say},
    },
    player::{
        collections::{CollectionCommand, Collections, Entry},
        search::TableCommand,
    },
    ui::{
        AddView, FileKind, FilePrompt, View,
        kit::{
            rows, widgets,
            widgets::{Fill, cut_bottom},
        },
        theme::{self, GAP},
        transfer_bar,
    },
};

const BUTTONS_WIDTH: f32 = 520.0;
const ROW_HEIGHT: f32 = 68.0;
const TOOL: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>().add_view(Screen::Collections, show).add_systems(
        OnEnter(Screen::Collections),
        |mut commands: MessageWriter<CollectionCommand>, mut dialog: ResMut<OpenDialog>| {
            commands.write(CollectionCommand::List);
            dialog.0 = None;
        },
    );
}

#[derive(Resource, Default)]
struct OpenDialog(Option<Dialog>);

fn show(
    mut view: View,
    collections: Res<Collections>,
    mut dialog: ResMut<OpenDialog>,
    mut prompt: ResMut<FilePrompt>,
) {
    let (ui, is_free) = (&mut view.root("collections"), collections.transfer().is_none());
    let mut rest = view.page_header(ui, &view.text(say("collections")), BUTTONS_WIDTH + GAP);
    let buttons = vec![
        view.button(say("collection-new")),
        view.button(say("fetch-ellipsis")).enabled(is_free),
        view.button(say("library-import")).fill(Fill::Accent).enabled(is_free),
    ];
    let place = view.header_corner(BUTTONS_WIDTH);
    match widgets::button_row(ui, place, 6.0, buttons).iter().position(|it| it.clicked()) {
        Some(0) => dialog.0 = Some(Dialog::naming(None)),
        Some(1) => dialog.0 = Some(Dialog::fetching()),
        Some(_) => prompt.ask_to_open(say("dialog-import-title"), FileKind::Games, &view.strings, |path| {
            CollectionCommand::Import(Source::File(path), None)
        }),
        None => {}
    }
    if collections.can_restore() {
        let place = cut_bottom(&mut rest, 38.0, GAP);
        if view.button(say("library-restore")).show(ui, place.with_min_x(place.max.x - 170.0)).clicked() {
            view.send(CollectionCommand::Restore);
        }
    }
    transfer_bar::show(ui, &mut view, &mut rest, &collections);
    view.notices(ui, &mut rest);
    let all = collections.all();
    if all.is_empty() && collections.is_listed() && is_free {
        let text = view.text(say("collections-none"));
        widgets::paragraph(ui, rest.shrink2(vec2(0.0, GAP)).with_max_x(rest.min.x + 680.0), &text);
    }
    rows::list(ui, rest, Id::new("collections"), (all.len(), ROW_HEIGHT), |ui, rect, index| {
        row(ui, &mut view, rect, (&all[index], is_free), (&mut dialog.0, &mut prompt));
    });
    if let Some(open) = &mut dialog.0
        && !open.show(&mut view, &collections)
    {
        dialog.0 = None;
    }
}

fn row(
    ui: &Ui,
    view: &mut View,
    rect: Rect,
    (entry, is_free): (&Entry, bool),
    (dialog, prompt): (&mut Option<Dialog>, &mut FilePrompt),
) {
    let (name, colors, detail) = (entry.name.clone(), theme::of(ui), detail(view, entry));
    if rows::clickable(ui, rect, Id::new(("collection", &name)), || format!("{name}, {detail}")).clicked() {
        view.send(TableCommand::ShowCollection(name.clone()));
    }
    let words = rect.shrink2(vec2(20.0, 0.0)).with_max_x(rect.max.x - 4.0 * (TOOL + 6.0) - 16.0);
    let ink = if entry.games.is_ok() { colors.dim_text } else { colors.failure };
    widgets::two_lines(ui, words, (&name, 17.0), &detail, [colors.text, ink]);

    let tool = |from_right: f32, label, icon, is_possible: bool| {
        let centre = rect.right_center() - vec2(12.0 + TOOL / 2.0 + (TOOL + 6.0) * from_right, 0.0);
        let button = view.button(label).id((icon, &name)).icon(icon).enabled(is_free && is_possible);
        button.show(ui, Rect::from_center_size(centre, vec2(TOOL, TOOL))).clicked()
    };
    let account =
        entry.accounts.first().filter(|_| tool(3.0, say("fetch-new"), icon::ARROWS_CLOCKWISE, true));
    let renames = tool(2.0, say("collection-rename"), icon::PENCIL_SIMPLE, true);
    let exports =
        tool(1.0, say("export-pgn"), icon::EXPORT, entry.games.as_ref().is_ok_and(|count| *count > 0));
    let deletes = tool(0.0, say("library-delete"), icon::TRASH, true);
    if let Some(account) = account.cloned() {
        view.send(CollectionCommand::Fetch { account, is_own: false });
    } else if renames {
        *dialog = Some(Dialog::naming(Some(name)));
    } else if exports {
        let file = PathBuf::from(format!("{name}.pgn"));
        prompt.ask_to_write(&[Format::Pgn], Some(&file), &view.strings, |path, _| {
            CollectionCommand::Export(name, None, path)
        });
    } else if deletes {
        view.send(CollectionCommand::Delete(name));
    }
}

fn detail(view: &View, entry: &Entry) -> String {
    let count = match &entry.games {
        Ok(count) => games(*count, &view.strings),
        Err(cause) => cause.clone(),
    };
    let size =
        (entry.bytes >= 1_000_000).then(|| say("collection-size").number("size", entry.bytes / 1_000_000));
    let owner = entry.owner.as_ref().filter(|owner| owner.profile == view.in_use.profile().id);
    let owner = owner.map(|owner| say("collection-own").with("name", &owner.player));
    [count].into_iter().chain(size).chain(owner).map(|it| view.text(it)).collect::<Vec<_>>().join(" · ")
}
