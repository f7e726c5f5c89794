//! The card on which a profile gets its name and face.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use chess_ai::Level;
use chess_store::{
    Bounded,
    game_setup::Names,
    profiles::{BadName, Profile, ProfileId, Profiles},
};

use crate::{
    base::{
        Go,
        text::{Strings, chess, say},
    },
    player::profiles::ProfileCommand,
    ui::{
        View,
        kit::{
            controls,
            controls::Form,
            widgets,
            widgets::{Button, Fill, cut_bottom, cut_top},
        },
        theme,
        theme::GAP,
    },
};

pub(super) struct Draft {
    /// `None` for a new one.
    original: Option<Profile>,
    name: String,
    face: Level,
}

impl Draft {
    pub fn new(profiles: &Profiles) -> Draft {
        Draft { original: None, name: String::new(), face: profiles.draft("").face() }
    }

    pub fn of(profile: &Profile) -> Draft {
        Draft { original: Some(profile.clone()), name: profile.name.clone(), face: profile.face() }
    }

    pub fn edited(&self) -> Option<&ProfileId> {
        self.original.as_ref().map(|profile| &profile.id)
    }

    /// With no name typed, a new profile is called after its face, so that the mouse alone can make one.
    fn name(&self, strings: &Strings) -> String {
        match Names::tidy(&self.name) {
            name if name.is_empty() && self.original.is_none() => {
                strings.get(&chess::with_level(say("level-name"), self.face))
            }
            name => name,
        }
    }
}

/// Returns whether the draft has been saved or given up.
pub(super) fn show(ui: &mut Ui, view: &mut View, rect: Rect, draft: &mut Draft) -> bool {
    let (strings, is_new) = (Strings::clone(&view.strings), draft.original.is_none());
    let mut form = Form::on_card(ui, &strings, rect);
    let heading = strings.get(&if is_new { say("profile-new") } else { say("profile-editing") });
    let (place, ink) = (cut_top(&mut form.rest, 32.0, 0.0), theme::of(form.ui).text);
    widgets::label(form.ui, place, Align2::LEFT_CENTER, &heading, theme::bold(20.0), ink);

    let verdict = |draft: &Draft| view.in_use.among.check_name(&draft.name(&strings), draft.edited());
    let caption = match verdict(draft) {
        Ok(()) => say("profile-name"),
        Err(BadName::Blank) => say("profile-name-blank"),
        Err(BadName::Taken) => say("profile-name-taken"),
    };
    let place = form.row(&caption, controls::HEIGHT);
    let field =
        controls::field(form.ui, place, &strings, &say("profile-name"), &mut draft.name, Names::MAX_CHARS);
    let is_entered = controls::is_entered(&field);
    let is_clear = verdict(draft).is_ok();

    let mut buttons = cut_bottom(&mut form.rest, 48.0, GAP);
    let grid = form.row(&say("profile-face"), form.rest.height() - 26.0);
    faces(form.ui, &strings, grid, &mut draft.face);
    if !is_new {
        let [cancel, save] = widgets::columns(buttons, GAP);
        buttons = save;
        if view.button(say("cancel")).show(ui, cancel).clicked() {
            return true;
        }
    }
    let label = if is_new { say("profile-add").with("name", draft.name(&strings)) } else { say("save") };
    let is_clicked =
        view.button(label).id("keep").fill(Fill::Accent).enabled(is_clear).show(ui, buttons).clicked();
    let is_kept = is_clicked || (is_entered && is_clear);
    if is_kept {
        keep(view, draft);
    }
    is_kept
}

fn faces(ui: &Ui, strings: &Strings, mut grid: Rect, chosen: &mut Level) {
    let levels = Level::all().collect::<Vec<_>>();
    let height = (grid.height() + controls::GAP) / 3.0 - controls::GAP;
    for row in levels.chunks(4) {
        for (&level, rect) in
            row.iter().zip(widgets::columns::<4>(cut_top(&mut grid, height, controls::GAP), controls::GAP))
        {
            let name = strings.get(&chess::with_level(say("level-name"), level));
            let button = Button::blank().id(level.number()).named(name).selected(level == *chosen);
            if button.show(ui, rect).clicked() {
                *chosen = level;
            }
            let side = (rect.size().min_elem() - 16.0).max(1.0);
            widgets::face(ui, Rect::from_center_size(rect.center(), vec2(side, side)), level);
        }
    }
}

fn keep(view: &mut View, draft: &Draft) {
    let name = draft.name(&view.strings);
    let mut profile = draft.original.clone().unwrap_or_else(|| view.in_use.among.draft(&name));
    profile.name = name;
    profile.face = Bounded::clamped(draft.face.number().into());
    if draft.original.is_some() {
        view.send(ProfileCommand::Edit(profile));
    } else {
        view.send(ProfileCommand::Add(profile));
        view.send(Go::Back);
    }
}
