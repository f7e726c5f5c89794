//! Menus, panels and dialogs, in egui. They read the session and send commands.

mod actions;
mod dialogs;
mod file_dialog;
mod game;
mod help;
mod menu;
mod more_menu;
mod move_list;
mod open;
pub(crate) mod theme;
mod widgets;

pub(crate) use actions::Action;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiContexts, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
use chess_core::Square;
pub(crate) use menu::NewGameChoices;
pub(crate) use move_list::MoveBox;
use widgets::{Banner, Button};

use crate::{
    Screen, Step,
    notice::Notices,
    session::{GameCommand, Session},
    text::{Phrase, Strings, say},
    window::layout::Layout,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<MoveBox>()
        .init_resource::<NewGameChoices>()
        .init_resource::<dialogs::Resigning>()
        .init_resource::<file_dialog::FilePrompt>()
        .add_message::<Action>()
        .add_systems(
            PreUpdate,
            install_theme.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, actions::perform.in_set(Step::Command))
        .add_systems(Update, set_zoom.in_set(Step::Draw))
        .add_systems(
            EguiPrimaryContextPass,
            (
                coordinates,
                menu::show.run_if(resource_equals(Screen::Menu)),
                game::show.run_if(resource_equals(Screen::Game)),
                open::show.run_if(resource_equals(Screen::Open)),
                help::show.run_if(resource_equals(Screen::Help)),
                dialogs::show,
                file_dialog::show,
                note_overlay,
            )
                .chain(),
        );
}

/// What egui has taken over from the board and the shortcuts.
#[derive(Resource, Default)]
pub(crate) struct Overlay {
    /// A dialog or a pop-up menu is open.
    pub is_open: bool,
    /// A control has the keyboard's focus, so Enter is for that.
    pub has_focus: bool,
    /// That control is a text field.
    pub takes_text: bool,
}

/// What every screen reads, and where it sends what the player asks for.
#[derive(SystemParam)]
struct View<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    layout: Res<'w, Layout>,
    strings: Res<'w, Strings>,
    session: Res<'w, Session>,
    notices: Res<'w, Notices>,
    overlay: Res<'w, Overlay>,
    commands: MessageWriter<'w, GameCommand>,
    actions: MessageWriter<'w, Action>,
}

impl View<'_, '_> {
    /// A `Ui` over the whole window.
    fn root(&mut self, name: &str) -> Result<egui::Ui> {
        let ctx = self.contexts.ctx_mut()?;
        let builder =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        Ok(egui::Ui::new(ctx.clone(), egui::Id::new(name), builder))
    }

    fn text(&self, phrase: Phrase) -> String {
        self.strings.get(&phrase)
    }

    fn button(&self, phrase: Phrase) -> Button {
        Button::new(self.strings.get(&phrase)).detail(self.strings.detail(&phrase))
    }

    fn send(&mut self, command: GameCommand) {
        self.commands.write(command);
    }

    fn act(&mut self, action: Action) {
        self.actions.write(action);
    }

    /// Shows the notices at the bottom of `rest`, which shrinks.
    fn notices(&self, ui: &egui::Ui, rest: &mut egui::Rect) {
        for notice in self.notices.unsaved.iter().chain(&self.notices.current) {
            Banner::of(ui, &self.strings, notice, rest.width()).show_at_bottom(ui, rest);
        }
    }

    /// Shows a page's Back button and title, and returns the space under them.
    fn page_header(&mut self, ui: &egui::Ui, title: &str, title_margin: f32) -> egui::Rect {
        let mut rest = self.layout.panel;
        let header = widgets::cut_top(&mut rest, 44.0, 16.0);
        let (back, heading) = header.split_left_right_at_x(header.min.x + 96.0);
        if self.button(say("back")).show(ui, back).clicked() {
            self.act(Action::Back);
        }
        let heading = heading.with_min_x(heading.min.x + 20.0).with_max_x(heading.max.x - title_margin);
        widgets::line(ui, heading, egui::Align2::LEFT_CENTER, title, theme::bold(26.0), theme::TEXT);
        rest
    }
}

fn install_theme(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        theme::install(context.get_mut());
    }
}

fn set_zoom(mut context: Single<&mut EguiContext>, layout: Res<Layout>) {
    context.get_mut().set_zoom_factor(layout.zoom);
}

fn note_overlay(
    mut contexts: EguiContexts,
    mut overlay: ResMut<Overlay>,
    prompt: Res<file_dialog::FilePrompt>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let (has_modal, has_focus) =
        ctx.memory(|memory| (memory.top_modal_layer().is_some(), memory.focused().is_some()));
    *overlay = Overlay {
        is_open: has_modal || prompt.is_open() || egui::Popup::is_any_open(ctx),
        has_focus,
        takes_text: ctx.text_edit_focused(),
    };
    Ok(())
}

/// The files' letters and the ranks' numbers, in the corners of the edge squares.
fn coordinates(mut view: View) -> Result {
    let ui = view.root("coordinates")?;
    for square in Square::all().filter(|_| view.layout.shows_board) {
        let (place, rect) = (view.layout.place_of(square), view.layout.rect_of(square));
        let color = if square.is_light() { theme::ON_LIGHT_SQUARE } else { theme::LIGHT_SQUARE };
        let font = theme::bold((rect.width() * 0.14).max(11.0).round());
        let corners = rect.shrink2(egui::vec2(rect.width() * 0.04, 1.0));
        let name = square.to_string();
        let (file, rank) = name.split_at(1);
        if place.x < 1.0 {
            widgets::line(&ui, corners, egui::Align2::LEFT_TOP, rank, font.clone(), color);
        }
        if place.y > 7.0 {
            widgets::line(&ui, corners, egui::Align2::RIGHT_BOTTOM, file, font, color);
        }
    }
    Ok(())
}
