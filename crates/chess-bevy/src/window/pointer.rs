//! Turns the mouse into gestures on squares.

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use crate::{
    Screen, Step,
    board::{Gesture, Hand, Ink, Stroke},
    editor::EditorCommand,
    look::layout::Layout,
    ui::Overlay,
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
    (layout, screen, overlay): (Res<Layout>, Res<Screen>, Res<Overlay>),
    (hand, held): (Res<Hand>, Res<ButtonInput<Key>>),
    mut gestures: MessageWriter<Gesture>,
    mut strokes: MessageWriter<Stroke>,
    mut edits: MessageWriter<EditorCommand>,
) {
    for event in events.read() {
        let input = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.0 = moved.position;
                continue;
            }
            WindowEvent::MouseButtonInput(input) if screen.takes_gestures() => input,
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
            (MouseButton::Right, true, Some(square)) if *screen == Screen::Editor => {
                edits.write(EditorCommand::Remove(square));
            }
            (MouseButton::Right, true, Some(square)) if *hand == Hand::Empty => {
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
