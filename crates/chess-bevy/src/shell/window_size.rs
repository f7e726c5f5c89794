//! The window opens at the size that it last had, as far as that fits the monitor.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowResized},
    winit::WINIT_WINDOWS,
};
use chess_store::{Bounded, Versioned};
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        Step,
        storage::{Stored, Writer},
    },
    game::Quit,
    ui::layout::{DESIGN_SIZE, SMALLEST_SIZE},
};

/// About what a title bar and a task bar take of the monitor. Only the window manager knows exactly.
const DESKTOP_BARS: Vec2 = Vec2::new(0.0, 80.0);

/// In logical pixels. It has a file of its own because it is this monitor's, and no choice of the player's.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WindowSize {
    width: Bounded<100, 20_000>,
    height: Bounded<100, 20_000>,
    /// The width and the height are then those from before.
    is_maximised: bool,
}

impl Versioned for WindowSize {
    const NAME: &'static str = "window";
    const VERSION: u64 = 1;
}

impl Default for WindowSize {
    fn default() -> WindowSize {
        WindowSize::new(DESIGN_SIZE, false)
    }
}

impl WindowSize {
    fn new(size: Vec2, is_maximised: bool) -> WindowSize {
        let [width, height] = size.to_array().map(|side| Bounded::clamped(side.round() as u16));
        WindowSize { width, height, is_maximised }
    }

    fn size(self) -> Vec2 {
        Vec2::new(self.width.get().into(), self.height.get().into())
    }

    /// A window that would not fit is maximised, which leaves the bars to the window manager.
    fn fitted(self, monitor: Vec2) -> WindowSize {
        let size = self.size().max(smallest_on(monitor));
        WindowSize::new(size.min(monitor), self.is_maximised || size.cmpgt(monitor - DESKTOP_BARS).any())
    }
}

/// On a monitor that has no room for the usual least size, the interface is drawn smaller.
fn smallest_on(monitor: Vec2) -> Vec2 {
    SMALLEST_SIZE.min((monitor - 2.0 * DESKTOP_BARS).max(Vec2::ONE))
}

pub(super) fn plugin(app: &mut App) {
    let saved = Stored::<WindowSize>::load(app);
    let mut windows = app.world_mut().query::<&mut Window>();
    for mut window in windows.iter_mut(app.world_mut()) {
        window.resolution.set(saved.size().x, saved.size().y);
        limit(&mut window, SMALLEST_SIZE);
    }
    app.insert_resource(*saved).insert_resource(saved).add_systems(
        Update,
        (fit_monitor, note_size.run_if(on_message::<WindowResized>), save.run_if(on_message::<Quit>))
            .chain()
            .in_set(Step::Follow),
    );
}

fn limit(window: &mut Window, smallest: Vec2) {
    window.resize_constraints.min_width = smallest.x;
    window.resize_constraints.min_height = smallest.y;
}

/// Under Wayland the monitor is known only once the window is on it.
fn fit_monitor(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    saved: Res<Stored<WindowSize>>,
    mut is_done: Local<bool>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if *is_done {
        return;
    }
    let monitor = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.current_monitor());
    let Some(pixels) = monitor.map(|monitor| monitor.size()).filter(|it| it.width > 0) else { return };
    *is_done = true;
    let monitor = UVec2::new(pixels.width, pixels.height).as_vec2() / window.scale_factor();
    let fitted = saved.fitted(monitor);
    limit(&mut window, smallest_on(monitor));
    if fitted.size() != saved.size() {
        window.resolution.set(fitted.size().x, fitted.size().y);
    }
    if fitted.is_maximised {
        window.set_maximized(true);
    }
}

fn note_size(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut latest: ResMut<WindowSize>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let is_maximised =
        WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity).is_some_and(|it| it.is_maximized()));
    // Windows gives a minimised window no size.
    if window.physical_size().min_element() > 0 {
        *latest = WindowSize::new(if is_maximised { latest.size() } else { window.size() }, is_maximised);
    }
}

fn save(latest: Res<WindowSize>, mut saved: ResMut<Stored<WindowSize>>, writer: Res<Writer>) {
    let latest = *latest;
    if latest != **saved {
        saved.change_unasked(&writer, move |size| *size = latest);
    }
}

#[cfg(test)]
mod tests {
    use chess_store::DataFolder;

    use super::*;

    #[test]
    fn a_window_keeps_its_size_where_that_fits_and_is_maximised_where_it_does_not() {
        for (wanted, monitor, size, is_maximised) in [
            ([1280.0, 800.0], [1920.0, 1080.0], [1280.0, 800.0], false),
            // 1920×1080 and 1366×768 at 150%.
            ([1280.0, 800.0], [1280.0, 720.0], [1280.0, 720.0], true),
            ([1280.0, 800.0], [910.0, 512.0], [910.0, 512.0], true),
            ([1000.0, 640.0], [1280.0, 720.0], [1000.0, 640.0], false),
            ([3000.0, 900.0], [1920.0, 1080.0], [1920.0, 900.0], true),
            ([100.0, 100.0], [1920.0, 1080.0], [900.0, 600.0], false),
        ] {
            let fitted = WindowSize::new(wanted.into(), false).fitted(monitor.into());
            assert_eq!(fitted, WindowSize::new(size.into(), is_maximised), "{wanted:?} on {monitor:?}");
        }
    }

    #[test]
    fn version_1_is_read() {
        let home = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(home.path().to_owned());
        let fixture = include_str!("../../tests/fixtures/window-version-1.ron");
        std::fs::write(WindowSize::path(&folder), fixture).unwrap();
        assert_eq!(WindowSize::read(&folder).unwrap(), WindowSize::new(Vec2::new(1000.0, 640.0), true));
    }
}
