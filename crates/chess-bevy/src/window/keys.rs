//! Keyboard shortcuts.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::{
    Screen, Step,
    board::{Gesture, Hand},
    session::{GameCommand, Seek},
    ui::{Action, MoveBox, Overlay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Step::ReadInput));
}

/// Each shortcut's letter, its key, and what that key types in the Russian and Ukrainian layouts.
const LETTERS: [(char, KeyCode, &str); 9] = [
    ('c', KeyCode::KeyC, "с"),
    ('e', KeyCode::KeyE, "у"),
    ('f', KeyCode::KeyF, "а"),
    ('o', KeyCode::KeyO, "щ"),
    ('q', KeyCode::KeyQ, "й"),
    ('r', KeyCode::KeyR, "к"),
    ('s', KeyCode::KeyS, "ыі"),
    ('u', KeyCode::KeyU, "г"),
    ('v', KeyCode::KeyV, "м"),
];

/// The Latin letter that a key stands for: the one that it types, or else the one at its place.
fn letter(logical: &Key, code: KeyCode) -> Option<char> {
    let Key::Character(text) = logical else { return None };
    let typed = text.to_lowercase().chars().next()?;
    if typed.is_ascii_graphic() {
        return Some(typed);
    }
    let by_place = LETTERS.iter().find(|(_, place, _)| *place == code);
    by_place
        .or_else(|| LETTERS.iter().find(|(.., cyrillic)| cyrillic.contains(typed)))
        .map(|(letter, ..)| *letter)
}

fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<Key>>,
    (screen, overlay, hand): (Res<Screen>, Res<Overlay>, Res<Hand>),
    mut move_box: ResMut<MoveBox>,
    mut commands: MessageWriter<GameCommand>,
    mut actions: MessageWriter<Action>,
    mut gestures: MessageWriter<Gesture>,
) {
    let control = held.any_pressed([Key::Control, Key::Super]);
    let shift = held.pressed(Key::Shift);
    let in_game = *screen == Screen::Game;
    let is_typing = in_game && move_box.is_open;
    for press in presses.read().filter(|press| press.state.is_pressed() && !overlay.is_open) {
        let letter = letter(&press.logical_key, press.key_code);
        let mut act = |action| {
            actions.write(action);
        };
        let mut send = |command| {
            commands.write(command);
        };
        match (&press.logical_key, letter) {
            (Key::ArrowLeft, _) if in_game && !is_typing => send(GameCommand::Seek(Seek::Back)),
            (Key::ArrowRight, _) if in_game && !is_typing => send(GameCommand::Seek(Seek::Forward)),
            (Key::Home | Key::ArrowUp, _) if in_game && !is_typing => send(GameCommand::Seek(Seek::Start)),
            (Key::End | Key::ArrowDown, _) if in_game && !is_typing => send(GameCommand::Seek(Seek::End)),
            _ if press.repeat => {}

            (Key::F1, _) => act(if *screen == Screen::Help { Action::Back } else { Action::Help }),
            (Key::Enter, _) if is_typing => {
                if let Some(text) = move_box.take_text() {
                    send(GameCommand::Typed(text));
                }
            }
            (Key::Enter, _) if in_game && !overlay.has_focus => move_box.is_open = true,
            (Key::Escape, _) if is_typing => *move_box = MoveBox::default(),
            (Key::Escape, _) if *hand != Hand::Empty => {
                gestures.write(Gesture::Cancel);
            }
            (Key::Escape, _) if matches!(*screen, Screen::Help | Screen::Open) => act(Action::Back),

            (_, Some('q')) if control => send(GameCommand::Quit),
            (_, Some('o')) if control => act(Action::Open),
            (_, Some('s')) if control && in_game => act(if shift { Action::SaveAs } else { Action::Save }),
            (_, Some('e')) if control && in_game => act(Action::ExportPgn),
            _ if is_typing => {}
            (_, Some('v')) if control && *screen != Screen::Help => act(Action::Paste),
            _ if !in_game => {}
            (_, Some('c')) if control => act(if shift { Action::CopyFen } else { Action::CopyPgn }),
            _ if control => {}
            (_, Some('u')) => send(GameCommand::Undo),
            (_, Some('r')) => send(GameCommand::Restart),
            (_, Some('f')) => send(GameCommand::Flip),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_is_its_latin_letter_or_else_its_place() {
        let typed = |text: &str, code| letter(&Key::Character(text.into()), code);
        assert_eq!(typed("U", KeyCode::KeyU), Some('u'));
        assert_eq!(typed("u", KeyCode::KeyF), Some('u'), "Dvorak");
        assert_eq!(typed("г", KeyCode::KeyU), Some('u'), "Russian and Ukrainian");
        assert_eq!(typed("К", KeyCode::F24), Some('r'), "an on-screen keyboard");
        assert_eq!(typed("ж", KeyCode::Semicolon), None);
    }
}
