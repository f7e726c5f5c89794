//! Hands input to the app one click or key at a time.
//!
//! On a slow frame several arrive together, and each may change what the next one means: Enter opens
//! the move box, a click changes the screen. egui also sees only one click a frame.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use bevy::{
    ecs::message::{MessageCursor, MessageUpdateSystems},
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::EguiContext;

use crate::ui::{Overlay, kit::second_click};

/// Two presses this near in time and place are a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 8.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, pace.after(MessageUpdateSystems));
}

struct Backlog {
    events: VecDeque<WindowEvent>,
    /// Frames until the screen shows the effect of the last event, and can take another.
    frames_to_wait: u8,
    /// What each key that is down meant when it was pressed.
    pressed_as: HashMap<KeyCode, Key>,
    pointer: Vec2,
    /// When and where the mouse button was last pressed.
    last_press: Option<(Instant, Vec2)>,
    /// For each press among the events, whether it is the second of a double click. That is judged
    /// as they arrive, since a slow frame would part them.
    second_presses: VecDeque<bool>,
}

impl Default for Backlog {
    fn default() -> Backlog {
        // Nothing can be clicked before the first screen is laid out.
        Backlog {
            events: VecDeque::new(),
            frames_to_wait: 2,
            pressed_as: HashMap::new(),
            pointer: Vec2::ZERO,
            last_press: None,
            second_presses: VecDeque::new(),
        }
    }
}

impl Backlog {
    fn push(&mut self, mut event: WindowEvent) {
        if let WindowEvent::KeyboardInput(key) = &mut event {
            // A held key must stop acting when it is let go.
            if key.repeat && !self.events.is_empty() {
                return;
            }
            // Dictation and automation tools end a line with X11's Linefeed key.
            if key.text.as_deref() == Some("\n") {
                key.logical_key = Key::Enter;
            }
            // Where Ctrl+Shift switches the layout, Ctrl comes up under another name, and would stay held.
            if key.state.is_pressed() {
                self.pressed_as.insert(key.key_code, key.logical_key.clone());
            } else if let Some(meaning) = self.pressed_as.remove(&key.key_code) {
                key.logical_key = meaning;
            }
        }
        if let WindowEvent::CursorMoved(moved) = &event {
            self.pointer = moved.position;
        }
        if is_press(&event) {
            let is_near = |(time, place): (Instant, Vec2)| {
                time.elapsed() < DOUBLE_CLICK.0 && place.distance(self.pointer) < DOUBLE_CLICK.1
            };
            self.second_presses.push_back(self.last_press.is_some_and(is_near));
            self.last_press = Some((Instant::now(), self.pointer));
        }
        self.events.push_back(event);
    }

    /// The events for one frame. While the player `is_typing`, a run of letters goes together.
    fn take_frame(&mut self, is_typing: bool) -> Vec<WindowEvent> {
        let mut frame = Vec::new();
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            return frame;
        }
        let mut has_text = false;
        while let Some(event) = self.events.front() {
            // For an event that ends the frame, how many frames its effect takes.
            let delay = match event {
                // A button's command may send another, which opens a screen.
                WindowEvent::MouseButtonInput(button) if !button.state.is_pressed() => Some(2),
                WindowEvent::KeyboardInput(key) if key.state.is_pressed() => match key.logical_key {
                    Key::Character(_) | Key::Space | Key::Shift if is_typing => {
                        has_text = true;
                        None
                    }
                    Key::Enter | Key::Escape | Key::Space | Key::Tab => Some(1),
                    _ => Some(0),
                },
                _ => None,
            };
            // egui takes in text at the end of a frame, too late for an Enter in the same one.
            if has_text && delay.is_some() {
                break;
            }
            frame.extend(self.events.pop_front());
            if let Some(delay) = delay {
                self.frames_to_wait = delay;
                break;
            }
        }
        frame
    }
}

fn is_press(event: &WindowEvent) -> bool {
    matches!(event, WindowEvent::MouseButtonInput(it) if it.button == MouseButton::Left && it.state.is_pressed())
}

fn pace(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut focus_losses: ResMut<Messages<KeyboardFocusLost>>,
    (overlay, held): (Res<Overlay>, Res<ButtonInput<Key>>),
    (mut redraw, mut context): (MessageWriter<RequestRedraw>, Option<Single<&mut EguiContext>>),
    mut backlog: Local<Backlog>,
    mut cursor: Local<MessageCursor<WindowEvent>>,
) {
    cursor.read(&events).for_each(|event| backlog.push(event.clone()));
    events.clear();
    keys.clear();
    focus_losses.clear();

    for event in backlog.take_frame(overlay.takes_text && !held.any_pressed([Key::Control, Key::Super])) {
        if is_press(&event)
            && let Some((is_second, context)) = backlog.second_presses.pop_front().zip(context.as_mut())
        {
            second_click::note_press(context.get_mut(), is_second);
        }
        match &event {
            WindowEvent::KeyboardInput(key) => {
                keys.write(key.clone());
            }
            WindowEvent::KeyboardFocusLost(lost) => {
                focus_losses.write(lost.clone());
            }
            _ => {}
        }
        events.write(event);
    }
    cursor.clear(&events);
    if backlog.frames_to_wait > 0 || !backlog.events.is_empty() {
        redraw.write(RequestRedraw);
    }
}
