//! Turns the mouse into gestures on squares.

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use crate::{
    base::{Navigation, Screen, Step},
    board::{Gesture, Ink, Selection, Stroke, position_editor::SetupCommand},
    ui::{Overlay, layout::Layout},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_systems(Update, read_mouse.in_set(Step::ReadInput));
}

/// Where the pointer is, in logical pixels, as of the last event handled.
#[derive(Resource, Default)]
pub(super) struct Pointer(pub Vec2);

/// The colour of a new arrow or circle, by the keys that are held.
pub(super) fn ink(held: &ButtonInput<Key>) -> Ink {
    match (held.pressed(Key::Shift), held.any_pressed([Key::Alt, Key::Control])) {
        (false, false) => Ink::Green,
        (true, false) => Ink::Red,
        (false, true) => Ink::Blue,
        (true, true) => Ink::Yellow,
    }
}

fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    (layout, navigation, overlay): (Res<Layout>, Res<Navigation>, Res<Overlay>),
    (selection, held): (Res<Selection>, Res<ButtonInput<Key>>),
    mut gestures: MessageWriter<Gesture>,
    mut strokes: MessageWriter<Stroke>,
    mut edits: MessageWriter<SetupCommand>,
) {
    for event in events.read() {
        let input = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.0 = moved.position;
                continue;
            }
            WindowEvent::MouseButtonInput(input) if navigation.screen().takes_gestures() => input,
            _ => continue,
        };
        let square = layout.square_under(pointer.0).filter(|_| !overlay.is_open);
        match (input.button, input.state.is_pressed(), square) {
            (MouseButton::Left, true, Some(square)) if held.pressed(Key::Shift) => {
                gestures.write(Gesture::Adjust(square));
            }
            (MouseButton::Left, is_pressed, _) => {
                gestures.write(if is_pressed { Gesture::Press(square) } else { Gesture::Release(square) });
            }
            (MouseButton::Right, true, Some(square)) if navigation.screen() == Screen::PositionEditor => {
                edits.write(SetupCommand::Remove(square));
            }
            (MouseButton::Right, true, Some(square)) if *selection == Selection::Empty => {
                strokes.write(Stroke::Begin(square, ink(&held)));
            }
            (MouseButton::Right, false, _) => {
                strokes.write(Stroke::End(square));
            }
            _ => {
                gestures.write(Gesture::Cancel);
            }
        }
    }
}
