//! When frames are drawn: only while something changes, so that an idle window costs nothing.

use bevy::{
    a11y::ActionRequest,
    asset::AssetEventSystems,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::{
    base::{Notices, Questions, Screen, settings::Settings},
    board::BoardView,
    game::{files::FileCommand, session::GameCommand},
};

/// A command from egui takes effect a frame later, and egui lays out what it changed in one more.
const FRAMES_TO_SETTLE: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    // New glyphs must reach the GPU in the frame that uses them: there may be no next one.
    app.configure_sets(PostUpdate, AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput));
    app.add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, draw_until_settled);
}

/// Bevy dates a frame from the end of the one before, which after a sleep is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// bevy_egui reports the modifiers every frame, and egui answers any event with a repaint, for ever.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last, *modifiers) != *modifiers,
        _ => true,
    });
}

fn draw_until_settled(
    mut events: MessageReader<WindowEvent>,
    (mut game_commands, mut file_commands): (MessageReader<GameCommand>, MessageReader<FileCommand>),
    mut screen_reader: MessageReader<ActionRequest>,
    (notices, settings, board_view): (Res<Notices>, Res<Settings>, Res<BoardView>),
    (questions, screen): (Res<Questions>, Res<State<Screen>>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u8>,
) {
    let happenings = events.read().count() + game_commands.read().count() + file_commands.read().count();
    if happenings + screen_reader.read().count() > 0
        || notices.is_changed()
        || settings.is_changed()
        || board_view.is_changed()
        || questions.is_changed()
        || screen.is_changed()
    {
        *frames_left = FRAMES_TO_SETTLE;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
}
