//! The window and its event loop.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{WindowCloseRequested, WindowCreated},
    winit::{EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent},
};
use bevy_egui::EguiPlugin;
use chess_store::games::Source;

use super::{
    audio, blending, frames, graphics::GraphicsPlugin, keys, lost_graphics, pacing, pieces, pointer,
    screen_reader, squares, system_fonts, window_size,
};
use crate::{
    base::{
        Step, Waker,
        settings::Settings,
        text::{Strings, say},
    },
    game::{Quit, files::FileCommand},
    ui::{
        art,
        theme::{self, Palette},
    },
};

/// Bevy, egui, and a [`Waker`] for their event loop.
pub(super) fn platform_plugin(app: &mut App) {
    let window = Window {
        title: app.world().resource::<Strings>().get(&say("app-name")),
        name: Some("tura".to_owned()),
        ..default()
    };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            .disable::<RenderPlugin>()
            .add_after::<RenderPlugin>(GraphicsPlugin)
            // Frames are drawn only on demand, so each must show the latest state.
            .disable::<PipelinedRenderingPlugin>(),
    )
    .add_plugins(EguiPlugin::default())
    .insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });

    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(Waker(Arc::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(()))));
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        audio::plugin,
        blending::plugin,
        frames::plugin,
        keys::plugin,
        lost_graphics::plugin,
        pacing::plugin,
        pieces::plugin,
        pointer::plugin,
        screen_reader::plugin,
        squares::plugin,
        system_fonts::plugin,
        window_size::plugin,
    ))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>))
    .add_systems(Update, (quit_on_close, open_dropped_file).in_set(Step::ReadInput))
    .add_systems(Update, paint_background.run_if(resource_changed::<Settings>).in_set(Step::Draw));
}

fn spawn_camera(mut commands: Commands) {
    // Everything is smoothed when rasterised, and multisampling halves a software renderer's speed.
    commands.spawn((Camera2d, Msaa::Off));
}

/// For the title bar and the task bar of X11 and Windows. Wayland and macOS take theirs from the package.
fn set_icon(_main_thread: NonSendMarker) {
    const PIXELS: u32 = 64;
    let icon = winit::window::Icon::from_rgba(art::Drawing::Icon.rasterise(PIXELS), PIXELS, PIXELS).ok();
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

fn paint_background(settings: Res<Settings>, mut color: ResMut<ClearColor>) {
    color.0 = theme::to_bevy(Palette::of(settings.interface).background);
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: MessageWriter<Quit>) {
    commands.write_batch(requests.read().map(|_| Quit::IfSafe));
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut commands: MessageWriter<FileCommand>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.write(FileCommand::Open(Source::File(path_buf.clone()), None));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_file_is_opened_and_a_hovering_one_is_not() {
        let mut app = App::new();
        app.add_message::<FileDragAndDrop>()
            .add_message::<FileCommand>()
            .add_systems(Update, open_dropped_file);
        let window = Entity::PLACEHOLDER;
        app.world_mut().write_message(FileDragAndDrop::HoveredFile { window, path_buf: "a.pgn".into() });
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf: "b.pgn".into() });
        app.update();
        let sent: Vec<_> = app.world_mut().resource_mut::<Messages<FileCommand>>().drain().collect();
        assert!(
            matches!(&sent[..], [FileCommand::Open(Source::File(path), None)] if path.ends_with("b.pgn"))
        );
    }
}
