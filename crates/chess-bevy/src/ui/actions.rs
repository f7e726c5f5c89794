//! What menus and shortcuts ask of the interface, as opposed to the game.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    MoveBox,
    dialogs::Resigning,
    file_dialog::{FilePrompt, Purpose},
    help::Reading,
};
use crate::{
    Screen,
    board::Stage,
    editor::{Editor, EditorCommand},
    notice::{Notice, Notices},
    session::{GameCommand, Seek, Session},
    settings::{Mode, OutsideLocale, Settings},
    storage::{FileCommand, Format, Source},
    text::{Locale, Strings, say},
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Menu,
    Continue,
    Show(Screen),
    /// Opens the help at this diagram.
    ReadRule(&'static str),
    /// Shows the New game screen, for this mode or the last.
    NewGame(Option<Mode>),
    NewAnalysis,
    /// Opens the editor on the next game's start.
    EditStart,
    /// Opens the editor on the position shown.
    EditShown,
    /// Leaves a page for the screen from which it was reached.
    Back,
    /// `None` follows the system.
    SetLanguage(Option<Locale>),
    CloseNotices,
    AskToResign,
    Quit,

    Open,
    Import,
    ImportPuzzles,
    PickEngine,
    Save,
    SaveAs,
    ExportPgn,
    CopyPgn,
    CopyFen,
    Paste,
}

/// The screens that lead from the menu, the game or its analysis to this one.
#[derive(Default)]
pub(super) struct Trail(Vec<Screen>);

impl Trail {
    fn visit(&mut self, screen: Screen) {
        match self.0.iter().position(|&earlier| earlier == screen) {
            _ if screen == Screen::Menu || screen.has_record() => self.0.clear(),
            Some(index) => self.0.truncate(index),
            // An import does not lead back to the file's list, which is gone.
            None if screen == Screen::Library => self.0.retain(|&earlier| earlier != Screen::Open),
            // A finished position does not lead back into the editor.
            None if screen == Screen::NewGame => self.0.retain(|&earlier| earlier != Screen::Editor),
            None => {}
        }
        self.0.push(screen);
    }

    fn previous(&self) -> Screen {
        self.0.iter().rev().nth(1).copied().unwrap_or_default()
    }
}

pub(super) fn navigate(
    mut actions: MessageReader<Action>,
    (session, stage): (Res<Session>, Res<Stage>),
    (mut screen, mut notices): (ResMut<Screen>, ResMut<Notices>),
    (mut settings, mut outside): (ResMut<Settings>, ResMut<OutsideLocale>),
    (mut resigning, mut move_box, mut reading): (ResMut<Resigning>, ResMut<MoveBox>, ResMut<Reading>),
    (mut commands, mut edits): (MessageWriter<GameCommand>, MessageWriter<EditorCommand>),
    mut trail: Local<Trail>,
) {
    trail.visit(*screen);
    for &action in actions.read() {
        let before = *screen;
        match action {
            Action::Menu => (*screen, *move_box) = (Screen::Menu, MoveBox::default()),
            Action::Continue => *screen = session.screen(),
            Action::NewAnalysis => {
                commands.write(GameCommand::StartAnalysis);
            }
            Action::Show(page) => *screen = page,
            Action::ReadRule(diagram) => {
                reading.look_up(diagram);
                *screen = Screen::Help;
            }
            Action::NewGame(mode) => {
                settings.new_game.mode = mode.unwrap_or(settings.new_game.mode);
                *screen = Screen::NewGame;
            }
            Action::EditStart => {
                edits.write(EditorCommand::Open(Box::new(
                    settings.new_game.known_start().unwrap_or_default(),
                )));
            }
            Action::EditShown => {
                notices.current = None;
                edits.write(EditorCommand::Open(Box::new(
                    stage.board().position().copied().unwrap_or_default(),
                )));
            }
            Action::Back if *screen == Screen::Analysis && session.cursor().preview.is_some() => {
                commands.write_batch(
                    session.cursor().main_plies.map(|plies| GameCommand::Seek(Seek::Ply(plies + 1))),
                );
            }
            Action::Back if *screen == Screen::Analysis => {
                *screen = if session.screen() == Screen::Game { Screen::Game } else { Screen::Menu };
            }
            // The game that the page was reached from may have been deleted there.
            Action::Back if trail.previous().has_record() && session.is_placeholder() => {
                *screen = Screen::Menu;
            }
            Action::Back => *screen = trail.previous(),
            Action::SetLanguage(language) => (settings.language, outside.flag) = (language, None),
            Action::CloseNotices => (notices.current, notices.set_aside) = (None, Vec::new()),
            Action::AskToResign => resigning.0 = true,
            Action::Quit => {
                commands.write(GameCommand::Quit);
            }
            _ => {}
        }
        // A notice belongs to its screen, though it waits while the player reads Help.
        if before != *screen && before != Screen::Help && *screen != Screen::Help {
            notices.current = None;
        }
    }
}

pub(super) fn transfer(
    mut actions: MessageReader<Action>,
    (session, strings, screen): (Res<Session>, Res<Strings>, Res<Screen>),
    (editor, stage): (Res<Editor>, Res<Stage>),
    mut notices: ResMut<Notices>,
    mut prompt: ResMut<FilePrompt>,
    mut clipboard: ResMut<EguiClipboard>,
    (mut files, mut edits): (MessageWriter<FileCommand>, MessageWriter<EditorCommand>),
) {
    let in_editor = *screen == Screen::Editor;
    for &action in actions.read() {
        match action {
            Action::Open => prompt.ask_to_open(Purpose::Open, &strings),
            Action::Import => prompt.ask_to_open(Purpose::Import, &strings),
            Action::ImportPuzzles => prompt.ask_to_open(Purpose::Puzzles, &strings),
            Action::PickEngine => prompt.ask_to_open(Purpose::Engine, &strings),
            Action::Save | Action::SaveAs => match session.file().filter(|_| action == Action::Save) {
                Some(file) => {
                    files.write(FileCommand::Write(file.clone(), Format::Save));
                }
                None => prompt.ask_to_write(Purpose::Write(Format::Save), session.file(), &strings),
            },
            Action::ExportPgn => prompt.ask_to_write(Purpose::Write(Format::Pgn), session.file(), &strings),
            Action::CopyPgn => {
                clipboard.set_text(&session.record().to_pgn());
                notices.show(Notice::info(say("copied-pgn")));
            }
            Action::CopyFen => {
                // The editor already says why a position has no FEN.
                let position = if in_editor {
                    editor.setup.to_position().ok()
                } else {
                    stage.board().position().copied()
                };
                if let Some(position) = position {
                    clipboard.set_text(&position.fen());
                    notices.show(Notice::info(say("copied-fen")));
                }
            }
            Action::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) if in_editor => {
                    notices.current = None;
                    edits.write(EditorCommand::Read(text));
                }
                Some(text) => {
                    files.write(FileCommand::Open(Source::Pasted(text.into()), None));
                }
                None => notices.show(Notice::refusal(say("paste-empty"))),
            },
            _ => {}
        }
    }
}
