//! Keyboard shortcuts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::pointer::ink;
use crate::{
    Screen, Step,
    board::{Gesture, Hand, Sketch, Stroke},
    desk::DeskCommand,
    editor::{Editor, EditorCommand},
    library::LibraryCommand,
    session::{GameCommand, Seek, Study},
    ui::{Action, BoardCursor, MoveBox, Overlay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Step::ReadInput));
}

/// Each shortcut's letter, its key, and what that key types in the Russian and Ukrainian layouts.
const LETTERS: [(char, KeyCode, &str); 17] = [
    (',', KeyCode::Comma, "б"),
    ('a', KeyCode::KeyA, "ф"),
    ('c', KeyCode::KeyC, "с"),
    ('e', KeyCode::KeyE, "у"),
    ('f', KeyCode::KeyF, "а"),
    ('g', KeyCode::KeyG, "п"),
    ('h', KeyCode::KeyH, "р"),
    ('m', KeyCode::KeyM, "ь"),
    ('n', KeyCode::KeyN, "т"),
    ('o', KeyCode::KeyO, "щ"),
    ('p', KeyCode::KeyP, "з"),
    ('q', KeyCode::KeyQ, "й"),
    ('r', KeyCode::KeyR, "к"),
    ('s', KeyCode::KeyS, "ыі"),
    ('u', KeyCode::KeyU, "г"),
    ('v', KeyCode::KeyV, "м"),
    ('z', KeyCode::KeyZ, "я"),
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

/// What a key asks for.
enum Request {
    Game(GameCommand),
    Interface(Action),
    Edit(EditorCommand),
    Exercise(DeskCommand),
    Draw(Stroke),
    PutBack,
    Restore,
    OpenMoveBox,
    CloseMoveBox,
    PlayTyped,
}

/// All that decides what a key means.
#[derive(SystemParam)]
struct Situation<'w> {
    held: Res<'w, ButtonInput<Key>>,
    screen: Res<'w, Screen>,
    overlay: Res<'w, Overlay>,
    hand: Res<'w, Hand>,
    sketch: Res<'w, Sketch>,
    cursor: Res<'w, BoardCursor>,
    editor: Res<'w, Editor>,
}

impl Situation<'_> {
    fn request(&self, press: &KeyboardInput, is_move_box_open: bool) -> Option<Request> {
        use Request::{Draw, Edit, Exercise, Game, Interface};
        let control = self.held.any_pressed([Key::Control, Key::Super]);
        let shift = self.held.pressed(Key::Shift);
        let (in_game, in_editor) = (self.screen.has_record(), *self.screen == Screen::Editor);
        let types_move = in_game && is_move_box_open;
        let walks = in_game && !types_move && !self.overlay.takes_text;
        let has_arrows = walks && !self.overlay.has_focus;
        let is_holding =
            *self.hand != Hand::Empty || self.sketch.begun.is_some() || self.editor.held.is_some();
        Some(match (&press.logical_key, letter(&press.logical_key, press.key_code)) {
            (Key::ArrowLeft, _) if has_arrows => Game(GameCommand::Seek(Seek::Back)),
            (Key::ArrowRight, _) if has_arrows => Game(GameCommand::Seek(Seek::Forward)),
            (Key::ArrowUp, _) if has_arrows => Game(GameCommand::Seek(Seek::Start)),
            (Key::ArrowDown, _) if has_arrows => Game(GameCommand::Seek(Seek::End)),
            (Key::Home, _) if walks => Game(GameCommand::Seek(Seek::Start)),
            (Key::End, _) if walks => Game(GameCommand::Seek(Seek::End)),
            _ if press.repeat => return None,

            (Key::F1, _) if *self.screen == Screen::Help => Interface(Action::Back),
            (Key::F1, _) => Interface(Action::Show(Screen::Help)),
            (Key::Enter, _) if types_move => Request::PlayTyped,
            (Key::Enter, _) if in_game && !self.overlay.has_focus => Request::OpenMoveBox,
            (Key::Escape, _) if types_move => Request::CloseMoveBox,
            (Key::Escape, _) if self.screen.takes_gestures() && is_holding => Request::PutBack,
            // egui takes the focus away.
            (Key::Escape, _) if self.overlay.takes_text || self.cursor.focused().is_some() => return None,
            (Key::Escape, _) if *self.screen == Screen::Game => Request::PutBack,
            (Key::Escape, _) if *self.screen != Screen::Menu => Interface(Action::Back),

            (_, Some('q')) if control => Game(GameCommand::Quit),
            (_, Some('o')) if control => Interface(Action::Open),
            (_, Some('g')) if control => Interface(Action::Show(Screen::Library)),
            (_, Some('n')) if control => Interface(Action::NewGame(None)),
            (_, Some(',')) if control => Interface(Action::Show(Screen::Settings)),
            (_, Some('s')) if control && in_game => {
                Interface(if shift { Action::SaveAs } else { Action::Save })
            }
            (_, Some('e')) if control && in_game => Interface(Action::ExportPgn),
            _ if types_move || self.overlay.takes_text => return None,
            (_, Some('z')) if control && *self.screen == Screen::Library => Request::Restore,
            (_, Some('v')) if control && *self.screen != Screen::Help => Interface(Action::Paste),
            (_, Some('c')) if control && in_editor => Interface(Action::CopyFen),
            (_, Some('f')) if !control && in_editor => Edit(EditorCommand::Flip),
            (Key::Delete | Key::Backspace, _) if in_editor => {
                Edit(EditorCommand::Remove(self.cursor.focused()?))
            }
            (_, Some('h')) if !control && self.screen.has_desk() => Exercise(DeskCommand::Hint),
            (_, Some('u')) if !control && self.screen.has_desk() => Exercise(DeskCommand::Undo),
            (_, Some('r')) if !control && self.screen.has_desk() => Exercise(DeskCommand::Restart),
            _ if !in_game => return None,
            (_, Some('c')) if control => Interface(if shift { Action::CopyFen } else { Action::CopyPgn }),
            (_, Some('m')) if self.sketch.begun.is_some() => Draw(Stroke::End(self.cursor.focused())),
            (_, Some('m')) => Draw(Stroke::Begin(self.cursor.focused()?, ink(&self.held))),
            _ if control => return None,
            (_, Some('f')) => Game(GameCommand::Flip),
            (Key::Delete, _) if *self.screen == Screen::Analysis => Game(GameCommand::Study(Study::Delete)),
            _ if *self.screen == Screen::Analysis => return None,
            (_, Some('a')) => Game(GameCommand::Study(Study::Open)),
            (_, Some('u')) => Game(GameCommand::Undo),
            (_, Some('r')) => Game(GameCommand::Restart),
            (_, Some('h')) => Game(GameCommand::Hint),
            (_, Some('p')) => Game(GameCommand::Pause),
            _ => return None,
        })
    }
}

fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    situation: Situation,
    mut move_box: ResMut<MoveBox>,
    mut commands: Commands,
) {
    for press in presses.read().filter(|press| press.state.is_pressed() && !situation.overlay.is_open) {
        match situation.request(press, move_box.is_open) {
            Some(Request::Game(command)) => send(&mut commands, command),
            Some(Request::Interface(action)) => send(&mut commands, action),
            Some(Request::Edit(command)) => send(&mut commands, command),
            Some(Request::Exercise(command)) => send(&mut commands, command),
            Some(Request::Draw(stroke)) => send(&mut commands, stroke),
            Some(Request::PutBack) => send(&mut commands, Gesture::Cancel),
            Some(Request::Restore) => send(&mut commands, LibraryCommand::Restore),
            Some(Request::OpenMoveBox) => move_box.is_open = true,
            Some(Request::CloseMoveBox) => *move_box = MoveBox::default(),
            Some(Request::PlayTyped) => {
                if let Some(text) = move_box.take_text() {
                    send(&mut commands, GameCommand::Typed(text));
                }
            }
            None => {}
        }
    }
}

fn send(commands: &mut Commands, message: impl Message) {
    commands.write_message(message);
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
