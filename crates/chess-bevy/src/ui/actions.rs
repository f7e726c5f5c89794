//! What menus and shortcuts ask of the interface, as opposed to the game.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{MoveBox, dialogs::Resigning, file_dialog::FilePrompt};
use crate::{
    Screen,
    notice::{Notice, Notices},
    session::Session,
    storage::{FileCommand, Format, Source},
    text::{Strings, say},
};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Menu,
    Continue,
    Help,
    Open,
    /// Leaves Help or Open for the screen from which it was reached.
    Back,
    Browse,
    Save,
    SaveAs,
    ExportPgn,
    CopyPgn,
    CopyFen,
    Paste,
    AskToResign,
}

pub(super) fn perform(
    mut actions: MessageReader<Action>,
    (session, strings): (Res<Session>, Res<Strings>),
    (mut screen, mut notices): (ResMut<Screen>, ResMut<Notices>),
    (mut prompt, mut resigning, mut move_box): (ResMut<FilePrompt>, ResMut<Resigning>, ResMut<MoveBox>),
    mut clipboard: ResMut<EguiClipboard>,
    mut files: MessageWriter<FileCommand>,
    mut came_from: Local<Screen>,
) {
    if matches!(*screen, Screen::Menu | Screen::Game) {
        *came_from = *screen;
    }
    for &action in actions.read() {
        match action {
            Action::Menu => (*screen, notices.current, *move_box) = (Screen::Menu, None, MoveBox::default()),
            Action::Continue => (*screen, notices.current) = (Screen::Game, None),
            Action::Help => *screen = Screen::Help,
            Action::Back => {
                notices.current.take_if(|_| *screen == Screen::Open);
                *screen = *came_from;
            }
            Action::Open => {
                files.write(FileCommand::ListKeptGames);
            }
            Action::Browse => prompt.ask_to_open(&strings),
            Action::Save | Action::SaveAs => match session.file().filter(|_| action == Action::Save) {
                Some(file) => {
                    files.write(FileCommand::Write(file.clone(), Format::Save));
                }
                None => prompt.ask_to_write(Format::Save, session.file(), &strings),
            },
            Action::ExportPgn => prompt.ask_to_write(Format::Pgn, session.file(), &strings),
            Action::CopyPgn => {
                clipboard.set_text(&session.record().to_pgn());
                notices.show(Notice::info(say("copied-pgn")));
            }
            Action::CopyFen => {
                clipboard.set_text(&session.shown().fen());
                notices.show(Notice::info(say("copied-fen")));
            }
            Action::Paste => match clipboard.get_text().filter(|text| !text.trim().is_empty()) {
                Some(text) => {
                    files.write(FileCommand::Open(Source::Pasted(text.into()), None));
                }
                None => notices.show(Notice::refusal(say("paste-empty"))),
            },
            Action::AskToResign => resigning.0 = true,
        }
    }
}
