//! The theme, the layout and the parts from which screens are built, in egui. It knows no screen.

mod actions;
pub mod art;
pub mod backlog_bar;
mod board_cursor;
pub mod confetti;
pub mod dialog;
pub mod exercise_panel;
mod file_dialog;
pub mod game_setup;
pub mod kit;
pub mod layout;
pub mod lesson_pictures;
pub mod more_menu;
pub mod move_columns;
pub mod move_controls;
mod over_board;
mod pictures;
pub mod player_chooser;
pub mod players;
mod question;
pub mod repertoire_note;
pub mod theme;
pub mod transfer_bar;
mod view;

pub use actions::Action;
use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::{EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
pub use board_cursor::BoardCursor;
pub use file_dialog::{FileKind, FilePrompt};
pub use move_controls::MoveBox;
pub use view::View;

use crate::{
    base::{Questions, Screen, Step, settings::Settings},
    ui::layout::Layout,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<MoveBox>()
        .init_resource::<BoardCursor>()
        .init_resource::<FilePrompt>()
        .add_message::<Action>()
        .add_plugins((layout::plugin, confetti::plugin, pictures::plugin))
        .add_systems(
            PreUpdate,
            install_theme.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Update, (actions::act, actions::transfer).in_set(Step::Command))
        .add_systems(Update, move_controls::restore_refused.in_set(Step::Show))
        .add_systems(Update, follow_settings.in_set(Step::Draw))
        .add_systems(OnEnter(Screen::Menu), |mut move_box: ResMut<MoveBox>| *move_box = MoveBox::default())
        .add_systems(
            EguiPrimaryContextPass,
            (
                // First, so that the board is the first stop for Tab.
                (board_cursor::show, over_board::show).chain().before(ScreenViews),
                (board_cursor::outline, question::show, file_dialog::show, note_overlay)
                    .chain()
                    .after(ScreenViews),
            ),
        );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ScreenViews;

pub trait AddView {
    /// Adds the system that draws a screen.
    fn add_view<M>(&mut self, screen: Screen, view: impl IntoScheduleConfigs<ScheduleSystem, M>)
    -> &mut Self;
}

impl AddView for App {
    fn add_view<M>(&mut self, screen: Screen, view: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut App {
        self.add_systems(EguiPrimaryContextPass, view.run_if(in_state(screen)).in_set(ScreenViews))
    }
}

/// What egui has taken over from the board and the shortcuts.
#[derive(Resource, Default)]
pub struct Overlay {
    /// A dialog or a pop-up menu is open.
    pub is_open: bool,
    /// A control has the keyboard's focus, so Enter and the arrows are for that.
    pub has_focus: bool,
    /// That control is a text field.
    pub takes_text: bool,
}

fn install_theme(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        theme::install(context.get_mut());
        context.get_mut().add_plugin(kit::right_to_left::WordOrder);
    }
}

fn follow_settings(mut context: Single<&mut EguiContext>, layout: Res<Layout>, settings: Res<Settings>) {
    context.get_mut().set_zoom_factor(layout.zoom);
    context.get_mut().set_theme(theme::to_egui(settings.interface));
}

fn note_overlay(
    mut context: Single<&mut EguiContext>,
    mut overlay: ResMut<Overlay>,
    (prompt, questions): (Res<FilePrompt>, Res<Questions>),
) {
    let ctx = context.get_mut();
    *overlay = Overlay {
        is_open: dialog::take_is_open(ctx)
            || questions.open().is_some()
            || prompt.is_open()
            || egui::Popup::is_any_open(ctx),
        has_focus: ctx.memory(|memory| memory.focused().is_some()),
        takes_text: ctx.text_edit_focused(),
    };
}
