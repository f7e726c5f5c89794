//! Turns the mouse into gestures on squares.

use bevy::{prelude::*, window::WindowEvent};

use super::layout::Layout;
use crate::{Screen, Step, board::Gesture, ui::Overlay};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, read_mouse.in_set(Step::ReadInput));
}

/// Where the pointer is, in logical pixels, as of the last event handled.
#[derive(Resource, Default)]
pub(super) struct Pointer(pub Vec2);

fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    (layout, screen, overlay): (Res<Layout>, Res<Screen>, Res<Overlay>),
    mut gestures: MessageWriter<Gesture>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => pointer.0 = moved.position,
            WindowEvent::MouseButtonInput(input) if *screen == Screen::Game => {
                let square = layout.square_under(pointer.0).filter(|_| !overlay.is_open);
                gestures.write(match (input.button, input.state.is_pressed()) {
                    (MouseButton::Left, true) => Gesture::Press(square),
                    (MouseButton::Left, false) => Gesture::Release(square),
                    _ => Gesture::Cancel,
                });
            }
            _ => {}
        }
    }
}
