//! Menus, panels and dialogs, in egui. They read the session and send commands.

mod actions;
mod analysis;
mod board_cursor;
mod desk_panel;
mod dialogs;
mod editor;
mod engines;
mod file_dialog;
mod game;
mod help;
mod kit;
mod learn;
mod library;
mod menu;
mod network;
mod new_game;
mod open;
mod over_board;
mod puzzles;
mod records;
mod settings;
#[cfg(test)]
mod tests;
mod thinking;

pub(crate) use actions::Action;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
pub(crate) use board_cursor::BoardCursor;
use egui_phosphor::regular as icon;
pub(crate) use game::move_list::MoveBox;
use game::opening_line;
use kit::{
    diagram,
    widgets::{self, Banner, Button},
};

use crate::{
    Screen, Step,
    look::{
        layout::Layout,
        theme::{self, BoardColors},
    },
    network::Network,
    notice::{Notices, Tone},
    session::{GameCommand, Session},
    settings::Settings,
    text::{Phrase, Strings, say},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<MoveBox>()
        .init_resource::<BoardCursor>()
        .init_resource::<dialogs::Resigning>()
        .init_resource::<file_dialog::FilePrompt>()
        .init_resource::<help::Reading>()
        .init_resource::<library::Selection>()
        .init_resource::<opening_line::OpeningLine>()
        .add_message::<Action>()
        .add_systems(
            PreUpdate,
            install_theme.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, (actions::navigate, actions::transfer).in_set(Step::Command))
        .add_systems(Update, (follow_settings, opening_line::look_up).in_set(Step::Draw))
        .add_systems(
            EguiPrimaryContextPass,
            (
                // First, so that the board is the first stop for Tab.
                board_cursor::show,
                over_board::show,
                menu::show.run_if(resource_equals(Screen::Menu)),
                new_game::show.run_if(resource_equals(Screen::NewGame)),
                editor::show.run_if(resource_equals(Screen::Editor)),
                game::show.run_if(resource_equals(Screen::Game)),
                open::show.run_if(resource_equals(Screen::Open)),
                library::show.run_if(resource_equals(Screen::Library)),
                library::leave.run_if(not(resource_equals(Screen::Library))),
                records::show.run_if(resource_equals(Screen::Records)),
                settings::show.run_if(resource_equals(Screen::Settings)),
                (
                    help::show.run_if(resource_equals(Screen::Help)),
                    learn::show.run_if(resource_equals(Screen::Learn)),
                    learn::lesson::show.run_if(resource_equals(Screen::Lesson)),
                    thinking::show.run_if(resource_equals(Screen::Thinking)),
                    analysis::show.run_if(resource_equals(Screen::Analysis)),
                    analysis::retry::show.run_if(resource_equals(Screen::Retry)),
                    puzzles::show.run_if(resource_equals(Screen::Puzzles)),
                    puzzles::show_panel.run_if(resource_equals(Screen::Puzzle)),
                    engines::show.run_if(resource_equals(Screen::Engines)),
                    network::show.run_if(resource_equals(Screen::Network)),
                )
                    .chain(),
                board_cursor::outline,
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
    /// A control has the keyboard's focus, so Enter and the arrows are for that.
    pub has_focus: bool,
    /// That control is a text field.
    pub takes_text: bool,
}

/// What every screen reads, and where it sends what the player asks for.
#[derive(SystemParam)]
struct View<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    layout: Res<'w, Layout>,
    strings: Res<'w, Strings>,
    session: Res<'w, Session>,
    /// Changed in place: a second egui pass has no input, and so changes nothing twice.
    settings: ResMut<'w, Settings>,
    notices: Res<'w, Notices>,
    network: Res<'w, Network>,
    overlay: Res<'w, Overlay>,
    commands: MessageWriter<'w, GameCommand>,
    actions: MessageWriter<'w, Action>,
}

impl View<'_, '_> {
    /// A `Ui` over the whole window.
    fn root(&mut self, name: &str) -> egui::Ui {
        let ctx = self.context.get_mut();
        let builder =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        egui::Ui::new(ctx.clone(), egui::Id::new(name), builder)
    }

    fn text(&self, phrase: Phrase) -> String {
        self.strings.get(&phrase)
    }

    fn button(&self, phrase: Phrase) -> Button {
        Button::new(self.strings.get(&phrase)).detail(self.strings.detail(&phrase))
    }

    fn board_colors(&self) -> BoardColors {
        BoardColors::of(self.settings.board)
    }

    /// The main board's place and colours.
    fn board(&self) -> diagram::Diagram {
        diagram::Diagram {
            rect: self.layout.board(),
            bottom: self.layout.bottom,
            colors: self.board_colors(),
        }
    }

    fn notation(&self) -> chess_core::Notation {
        self.settings.notation.in_locale(self.strings.locale)
    }

    fn send(&mut self, command: GameCommand) {
        self.commands.write(command);
    }

    fn act(&mut self, action: Action) {
        self.actions.write(action);
    }

    /// Shows the notices at the bottom of `rest`, which shrinks.
    fn notices(&mut self, ui: &egui::Ui, rest: &mut egui::Rect) {
        let lasting = self.notices.unsaved.iter().map(|notice| (notice, false));
        let passing = self.notices.current.iter().chain(&self.notices.set_aside);
        // Beside the board the next move clears a notice. On a page nothing would.
        let is_page = !self.layout.shows_board;
        let all = lasting.chain(passing.map(|notice| (notice, is_page || notice.tone == Tone::Failure)));
        for (index, (notice, can_close)) in all.enumerate() {
            let width = rest.width() - if can_close { 22.0 } else { 0.0 };
            let banner = Banner::of(ui, &self.strings, notice, width);
            // One that has no room waits until another is closed.
            if index > 0 && banner.height() > rest.height() {
                break;
            }
            let card = banner.show_at_bottom(ui, rest, &format!("notice {index}"));
            if let Some(rule) = notice.rule
                && Banner::link(ui, card, &self.strings.get(&say("read-rule")))
            {
                self.actions.write(Action::ReadRule(rule));
            }
            let corner = card.right_top();
            let place = egui::Rect::from_min_size(corner + egui::vec2(-34.0, 6.0), egui::Vec2::splat(28.0));
            let close = Button::new(self.strings.get(&say("close"))).id(("close", index)).icon(icon::X);
            if can_close && close.show(ui, place).clicked() {
                self.actions.write(Action::CloseNotices);
            }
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
        widgets::label(ui, heading, egui::Align2::LEFT_CENTER, title, theme::bold(26.0), theme::of(ui).text);
        rest
    }
}

fn install_theme(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        theme::install(context.get_mut());
    }
}

fn follow_settings(mut context: Single<&mut EguiContext>, layout: Res<Layout>, settings: Res<Settings>) {
    context.get_mut().set_zoom_factor(layout.zoom);
    context.get_mut().set_theme(theme::to_egui(settings.interface));
}

fn note_overlay(
    mut context: Single<&mut EguiContext>,
    mut overlay: ResMut<Overlay>,
    prompt: Res<file_dialog::FilePrompt>,
) {
    let ctx = context.get_mut();
    let (has_modal, has_focus) =
        ctx.memory(|memory| (memory.top_modal_layer().is_some(), memory.focused().is_some()));
    *overlay = Overlay {
        is_open: has_modal || prompt.is_open() || egui::Popup::is_any_open(ctx),
        has_focus,
        takes_text: ctx.text_edit_focused(),
    };
}
