//! The Profiles screen: the list of them, and beside it the one that is being made or changed.

mod editor;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, vec2};
use chess_store::profiles::{Profile, ProfileId};
use editor::Draft;
use egui_phosphor::regular as icon;

use crate::{
    base::{Go, Screen, text::say},
    player::profiles::ProfileCommand,
    ui::{
        AddView, View,
        kit::{
            tile::{Picture, Tile},
            widgets,
            widgets::{Button, Fill, cut_bottom},
        },
        players, theme,
        theme::GAP,
    },
};

const ROW_HEIGHT: f32 = 72.0;
const BUTTON_SIDE: f32 = 44.0;
const TALLEST: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Screen::Profiles, show)
        .init_resource::<Editing>()
        .add_systems(OnEnter(Screen::Profiles), |mut editing: ResMut<Editing>| editing.0 = None);
}

/// `None` is a new profile that is yet to be drafted.
#[derive(Resource, Default)]
struct Editing(Option<Draft>);

fn show(mut view: View, mut editing: ResMut<Editing>) {
    let ui = &mut view.root("profiles");
    let mut rest = view.page_header(ui, &view.text(say("profiles")), 0.0);
    view.notices(ui, &mut rest);
    let [mut list, form] = widgets::columns(rest.with_max_y(rest.max.y.min(rest.min.y + TALLEST)), 2.0 * GAP);
    let mut draft = editing.0.take().unwrap_or_else(|| Draft::new(&view.in_use.among));
    widgets::paragraph(ui, cut_bottom(&mut list, 64.0, GAP), &view.text(say("profiles-explained")));

    let mut all = view.in_use.among.all.clone();
    all.sort_by_key(|profile| profile.is_deleted);
    ScrollArea::vertical().auto_shrink(false).show(&mut widgets::region(ui, "profile list", list), |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        for profile in &all {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            if profile.is_deleted {
                deleted_row(ui, &mut view, rect, profile);
            } else if row(ui, &mut view, rect, profile, draft.edited()) {
                draft = Draft::of(profile);
            }
        }
    });
    let is_gone = draft.edited().is_some_and(|id| view.in_use.among.present().all(|it| it.id != *id));
    let is_done = editor::show(ui, &mut view, form, &mut draft);
    editing.0 = (!is_done && !is_gone).then_some(draft);
}

/// Returns whether the player wants to change it.
fn row(ui: &Ui, view: &mut View, rect: Rect, profile: &Profile, edited: Option<&ProfileId>) -> bool {
    let (id, is_in_use) = (profile.id.as_str(), profile.id == view.in_use.profile().id);
    let detail = view.text(if is_in_use { say("profile-in-use") } else { say("profile-switch") });
    let (tile, colors) = (tile(view, profile, detail), theme::of(ui));
    if tile.button().id(id).selected(is_in_use).fill(Fill::Panel).show(ui, rect).clicked() {
        view.send(ProfileCommand::Switch(profile.id.clone()));
        view.send(Go::Back);
    }
    let mut rest = rect.shrink2(vec2(10.0, 0.0));
    let mut button = |button: Button| {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(BUTTON_SIDE, BUTTON_SIDE), rest);
        rest.max.x -= BUTTON_SIDE + 6.0;
        button.show(ui, place).clicked()
    };
    let edit =
        view.button(say("profile-edit").with("name", &tile.title)).id((id, "edit")).icon(icon::PENCIL_SIMPLE);
    let is_chosen = button(edit.selected(edited == Some(&profile.id)));
    let delete =
        view.button(say("profile-delete").with("name", &tile.title)).id((id, "delete")).icon(icon::TRASH);
    if view.in_use.among.present().count() > 1 && button(delete) {
        view.send(ProfileCommand::Delete(profile.id.clone()));
    }
    tile.paint(ui, rest, 18.0, [colors.text, colors.dim_text]);
    is_chosen
}

fn deleted_row(ui: &Ui, view: &mut View, rect: Rect, profile: &Profile) {
    let tile = tile(view, profile, view.text(say("profile-deleted")));
    let rect = rect.shrink2(vec2(10.0, 0.0));
    let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(130.0, BUTTON_SIDE), rect);
    tile.paint(ui, rect.with_max_x(place.min.x - 6.0), 18.0, [theme::of(ui).dim_text; 2]);
    let restore = view.button(say("profile-restore")).id((profile.id.as_str(), "restore"));
    if restore
        .named(format!("{}: {}", view.text(say("profile-restore")), tile.title))
        .show(ui, place)
        .clicked()
    {
        view.send(ProfileCommand::Restore(profile.id.clone()));
    }
}

fn tile(view: &View, profile: &Profile, detail: String) -> Tile {
    Tile { picture: Picture::Face(profile.face()), title: players::profile_name(view, profile), detail }
}
