//! Keyboard shortcuts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::pointer::ink;
use crate::{
    base::{Deferred, Go, Navigation, Screen, Step, deferred},
    board::{
        Gesture, Selection, Sketch, Stroke,
        exercise::ExerciseCommand,
        position_editor::{PositionEditor, SetupCommand},
    },
    game::{
        BoardCommand, Quit, Seek,
        analysis::{Analysis, EditCommand},
        session::GameCommand,
    },
    player::{
        collections::CollectionCommand,
        repertoires::{DrillCommand, LineCommand},
        search::TableCommand,
    },
    screens::analysis::{Ask, Tab},
    ui::{Action, BoardCursor, MoveBox, Overlay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Step::ReadInput));
}

/// Each shortcut's letter, its key, and what that key types in the Russian and Ukrainian layouts.
const LETTERS: [(char, KeyCode, &str); 18] = [
    (',', KeyCode::Comma, "б"),
    ('a', KeyCode::KeyA, "ф"),
    ('c', KeyCode::KeyC, "с"),
    ('d', KeyCode::KeyD, "в"),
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
    Send(Deferred),
    OpenMoveBox,
    CloseMoveBox,
    PlayTyped,
}

fn send(message: impl Message) -> Request {
    Request::Send(deferred(message))
}

/// All that decides what a key means.
#[derive(SystemParam)]
struct Situation<'w> {
    held: Res<'w, ButtonInput<Key>>,
    navigation: Res<'w, Navigation>,
    analysis: Res<'w, Analysis>,
    overlay: Res<'w, Overlay>,
    selection: Res<'w, Selection>,
    sketch: Res<'w, Sketch>,
    cursor: Res<'w, BoardCursor>,
    editor: Res<'w, PositionEditor>,
    tab: Res<'w, Tab>,
}

impl Situation<'_> {
    fn request(&self, press: &KeyboardInput, move_box: &MoveBox) -> Option<Request> {
        let screen = self.navigation.screen();
        let control = self.held.any_pressed([Key::Control, Key::Super]);
        let shift = self.held.pressed(Key::Shift);
        let (in_game, in_editor) = (screen.has_record(), screen == Screen::PositionEditor);
        let has_line = in_game || screen.has_repertoire();
        let types_move = has_line && move_box.is_open;
        let walks = has_line && !types_move && !self.overlay.takes_text;
        // A slip of the hand must not end a lesson, a rush or a drill.
        let takes_paste = screen != Screen::Help && !screen.has_exercise() && !screen.has_repertoire();
        let is_analysing = screen == Screen::Analysis;
        // A variation is entered without leaving the move box.
        let has_arrows =
            walks && !self.overlay.has_focus || is_analysing && types_move && move_box.is_empty();
        let chooses = has_arrows && is_analysing && *self.tab != Tab::Review && self.analysis.branches() > 1;
        let is_holding =
            *self.selection != Selection::Empty || self.sketch.begun.is_some() || self.editor.held.is_some();
        Some(match (&press.logical_key, letter(&press.logical_key, press.key_code)) {
            (Key::ArrowLeft, _) if has_arrows => send(BoardCommand::Seek(Seek::Back)),
            (Key::ArrowRight, _) if has_arrows => send(BoardCommand::Seek(Seek::Forward)),
            (Key::ArrowUp, _) if chooses => send(EditCommand::Branch { is_next: false }),
            (Key::ArrowDown, _) if chooses => send(EditCommand::Branch { is_next: true }),
            (Key::ArrowUp, _) if has_arrows => send(BoardCommand::Seek(Seek::Start)),
            (Key::ArrowDown, _) if has_arrows => send(BoardCommand::Seek(Seek::End)),
            (Key::Home, _) if walks => send(BoardCommand::Seek(Seek::Start)),
            (Key::End, _) if walks => send(BoardCommand::Seek(Seek::End)),
            _ if press.repeat => return None,

            (Key::F1, _) if screen == Screen::Help => send(Go::Back),
            (Key::F1, _) => send(Go::To(Screen::Help)),
            (Key::Enter, _) if types_move => Request::PlayTyped,
            (Key::Enter, _) if has_line && !self.overlay.has_focus => Request::OpenMoveBox,
            (Key::Escape, _) if types_move => Request::CloseMoveBox,
            (Key::Escape, _) if screen.takes_gestures() && is_holding => send(Gesture::Cancel),
            // egui takes the focus away, and beside a board that gives the arrows and Enter back to it.
            (Key::Escape, _)
                if self.overlay.takes_text || self.overlay.has_focus && screen.takes_gestures() =>
            {
                return None;
            }
            (Key::Escape, _) if screen == Screen::Game => send(Gesture::Cancel),
            (Key::Escape, _) if screen == Screen::Analysis && self.analysis.cursor().preview.is_some() => {
                send(EditCommand::EndPreview)
            }
            (Key::Escape, _) if screen != Screen::Menu => send(Go::Back),

            (_, Some('q')) if control => send(Quit::IfSafe),
            (_, Some('o')) if control => send(Action::Open),
            (_, Some('g')) if control => send(Go::To(Screen::MyGames)),
            (_, Some('n')) if control => send(Action::NewGame(None)),
            (_, Some(',')) if control => send(Go::To(Screen::Settings)),
            (_, Some('s')) if control && in_game => send(if shift { Action::SaveAs } else { Action::Save }),
            (_, Some('e')) if control && in_game => send(Action::ExportPgn),
            (_, Some('d')) if control && is_analysing => send(Ask::Details),
            // Text in a field has an undo of its own.
            (_, Some('z')) if control && (walks || types_move && move_box.is_empty()) => {
                send(if shift { BoardCommand::Redo } else { BoardCommand::Undo })
            }
            _ if types_move || self.overlay.takes_text => return None,
            (_, Some('z')) if control && screen.has_table() => send(TableCommand::Restore),
            (_, Some('z')) if control && screen == Screen::Collections => send(CollectionCommand::Restore),
            (_, Some('z')) if control && in_editor => {
                send(if shift { SetupCommand::Redo } else { SetupCommand::Undo })
            }
            (_, Some('z')) if control && !shift && screen.has_exercise() => send(ExerciseCommand::Undo),
            (_, Some('v')) if control && takes_paste => send(Action::Paste),
            (_, Some('c')) if control && in_editor => send(Action::CopyFen),
            (_, Some('f')) if !control && in_editor => send(SetupCommand::Flip),
            (Key::Delete | Key::Backspace, _) if in_editor => {
                send(SetupCommand::Remove(self.cursor.focused()?))
            }
            (_, Some('h')) if !control && screen.has_exercise() => send(ExerciseCommand::Hint),
            (_, Some('u')) if !control && screen.has_exercise() => send(ExerciseCommand::Undo),
            (_, Some('r')) if !control && screen.has_exercise() => send(ExerciseCommand::Restart),
            (_, Some('h')) if !control && screen == Screen::Drill => send(DrillCommand::Reveal),
            (_, Some('f')) if !control && screen.has_repertoire() => send(BoardCommand::Flip),
            (Key::Delete, _) if screen == Screen::Repertoire => send(LineCommand::RemoveLast),
            _ if !in_game => return None,
            (_, Some('c')) if control => send(if shift { Action::CopyFen } else { Action::CopyPgn }),
            (_, Some('m')) if self.sketch.begun.is_some() => send(Stroke::End(self.cursor.focused())),
            (_, Some('m')) => send(Stroke::Begin(self.cursor.focused()?, ink(&self.held))),
            _ if control => return None,
            (_, Some('f')) => send(BoardCommand::Flip),
            (Key::Delete, _) if is_analysing => send(EditCommand::Delete),
            (_, Some('c')) if is_analysing => send(Ask::Comment),
            _ if is_analysing => return None,
            (_, Some('a')) => send(EditCommand::OpenGame),
            (_, Some('u')) => send(GameCommand::Undo),
            (_, Some('r')) => send(GameCommand::Restart),
            (_, Some('h')) => send(GameCommand::Hint),
            (_, Some('p')) => send(GameCommand::Pause),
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
        match situation.request(press, &move_box) {
            Some(Request::Send(message)) => commands.queue(message),
            Some(Request::OpenMoveBox) => move_box.is_open = true,
            Some(Request::CloseMoveBox) => *move_box = MoveBox::default(),
            Some(Request::PlayTyped) => {
                if let Some(text) = move_box.take_text() {
                    commands.write_message(BoardCommand::Typed(text));
                }
            }
            None => {}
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
