//! What menus and shortcuts on several screens ask of the interface: dialogs, the clipboard and the like.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use chess_store::games::{Format, Source};

use super::{FileKind, FilePrompt};
use crate::{
    base::{
        Go, Navigation, Notice, Notices, Screen,
        settings::{Mode, OutsideLocale, Settings},
        text::{Locale, Strings, say},
    },
    board::{
        BoardView,
        position_editor::{PositionEditor, SetupCommand},
    },
    game::{
        analysis::Analysis,
        files::{FileCommand, OpenRecords, SaveAs},
        session::GameCommand,
    },
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Shows the choices for a new game, in this mode or the last.
    NewGame(Option<Mode>),
    /// Opens the position editor on the next game's start.
    EditStart,
    /// Opens it on the position last made there.
    EditCustomStart,
    /// Opens it on the position shown.
    EditShown,
    /// `None` follows the system.
    SetLanguage(Option<Locale>),
    CloseNotices,
    /// Puts the game into My games, even if it was only looked at.
    KeepGame,
    /// Goes round the repairs to the game that was opened.
    NextRepair,

    Open,
    Save,
    SaveAs,
    ExportPgn,
    CopyPgn,
    /// The line that the analysis board shows, without the other variations.
    CopyLine,
    CopyFen,
    Paste,
}

pub(super) fn act(
    mut actions: MessageReader<Action>,
    (board_view, mut notices): (Res<BoardView>, ResMut<Notices>),
    (mut settings, mut outside): (ResMut<Settings>, ResMut<OutsideLocale>),
    (mut go, mut setups): (MessageWriter<Go>, MessageWriter<SetupCommand>),
    mut game: MessageWriter<GameCommand>,
) {
    for &action in actions.read() {
        match action {
            Action::NewGame(mode) => {
                settings.new_game.mode = mode.unwrap_or(settings.new_game.mode);
                go.write(Go::To(if settings.new_game.mode == Mode::Computer {
                    Screen::Opponents
                } else {
                    Screen::NewGame
                }));
            }
            Action::EditStart => {
                setups
                    .write(SetupCommand::Open(Box::new(settings.new_game.known_start().unwrap_or_default())));
            }
            Action::EditCustomStart => {
                setups.write(SetupCommand::Open(Box::new(settings.new_game.custom_start.0)));
            }
            Action::EditShown => {
                setups.write(SetupCommand::Open(Box::new(
                    board_view.board().position().copied().unwrap_or_default(),
                )));
            }
            Action::SetLanguage(language) => {
                settings.language = language;
                outside.flag = None;
            }
            Action::KeepGame => {
                game.write(GameCommand::Keep);
                notices.show(Notice::info(say("game-kept")));
            }
            Action::CloseNotices => {
                notices.current = None;
                notices.set_aside.clear();
                notices.repairs.clear();
            }
            Action::NextRepair if !notices.repairs.is_empty() => notices.repairs.rotate_left(1),
            _ => {}
        }
    }
}

pub(super) fn transfer(
    (mut actions, mut save_as): (MessageReader<Action>, MessageReader<SaveAs>),
    (records, strings, navigation): (OpenRecords, Res<Strings>, Res<Navigation>),
    (editor, board_view, analysis): (Res<PositionEditor>, Res<BoardView>, Res<Analysis>),
    (mut notices, mut prompt, mut clipboard): (ResMut<Notices>, ResMut<FilePrompt>, ResMut<EguiClipboard>),
    (mut files, mut setups): (MessageWriter<FileCommand>, MessageWriter<SetupCommand>),
) {
    let in_editor = navigation.screen() == Screen::PositionEditor;
    for action in actions.read().copied().chain(save_as.read().map(|_| Action::SaveAs)) {
        match action {
            Action::Open => prompt.ask_to_open(say("dialog-open-title"), FileKind::Games, &strings, |path| {
                FileCommand::Open(Source::File(path), None)
            }),
            Action::Save | Action::SaveAs | Action::ExportPgn => match records.save_path() {
                Some(file) if action == Action::Save => {
                    files.write(FileCommand::Write(file, Format::Save));
                }
                file => {
                    let formats: &[_] = if action == Action::ExportPgn {
                        &[Format::Pgn, Format::Save]
                    } else {
                        &[Format::Save, Format::Pgn]
                    };
                    // The dialog has asked about any file that is there.
                    prompt.ask_to_write(formats, file.as_deref(), &strings, FileCommand::Replace);
                }
            },
            Action::CopyPgn => {
                clipboard.set_text(&records.record_to_save().to_pgn());
                notices.show(Notice::info(say("copied-pgn")));
            }
            Action::CopyLine => {
                clipboard.set_text(&analysis.line_shown().to_pgn());
                notices.show(Notice::info(say("copied-line")));
            }
            Action::CopyFen => {
                // The editor already says why a position has no FEN.
                let position = if in_editor {
                    editor.setup.to_position().ok()
                } else {
                    board_view.board().position().copied()
                };
                if let Some(position) = position {
                    clipboard.set_text(&position.fen());
                    notices.show(Notice::info(say("copied-fen")));
                }
            }
            Action::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) if in_editor => {
                    notices.current = None;
                    setups.write(SetupCommand::Read(text));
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
