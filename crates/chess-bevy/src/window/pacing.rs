//! Hands input to the app one click or key at a time.
//!
//! On a slow frame several arrive together, and each may change what the next one means: Enter opens
//! the move box, a click changes the screen. egui also sees only one click a frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageUpdateSystems,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    },
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, pace.after(MessageUpdateSystems));
}

#[derive(Default)]
struct Backlog {
    events: VecDeque<WindowEvent>,
    /// The last event's command has yet to take effect.
    must_wait: bool,
}

fn pace(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut focus_losses: ResMut<Messages<KeyboardFocusLost>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut backlog: Local<Backlog>,
    mut cursor: Local<bevy::ecs::message::MessageCursor<WindowEvent>>,
) {
    for event in cursor.read(&events) {
        // A held key must stop acting when it is let go.
        let is_repeat = matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
        if !is_repeat || backlog.events.is_empty() {
            backlog.events.push_back(event.clone());
        }
    }
    events.clear();
    keys.clear();
    focus_losses.clear();

    if !std::mem::take(&mut backlog.must_wait) {
        while let Some(event) = backlog.events.pop_front() {
            let (ends_frame, must_wait) = match &event {
                WindowEvent::MouseButtonInput(button) if button.state == ButtonState::Released => {
                    (true, true)
                }
                WindowEvent::KeyboardInput(key) => {
                    keys.write(key.clone());
                    let is_press = key.state.is_pressed();
                    (is_press, is_press && matches!(key.logical_key, Key::Enter | Key::Escape))
                }
                WindowEvent::KeyboardFocusLost(lost) => {
                    focus_losses.write(lost.clone());
                    (false, false)
                }
                _ => (false, false),
            };
            events.write(event);
            if ends_frame {
                backlog.must_wait = must_wait;
                break;
            }
        }
    }
    cursor.clear(&events);
    if backlog.must_wait || !backlog.events.is_empty() {
        redraw.write(RequestRedraw);
    }
}
