//! Choosing a file to open or write.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
};

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter};
use egui_phosphor::regular as icon;

use crate::{
    engines::AddEngine,
    library::LibraryCommand,
    storage::{FileCommand, Format, Source, file_name},
    text::{Strings, say},
    training::TrainingCommand,
};

#[derive(Clone)]
pub(super) enum Purpose {
    Open,
    Import,
    Puzzles,
    Engine,
    /// The game on the board.
    Write(Format),
    /// These files of My games.
    Export(Vec<PathBuf>),
}

impl Purpose {
    fn format(&self) -> Format {
        if let Purpose::Write(format) = self { *format } else { Format::Pgn }
    }
}

enum Picked {
    File(FileCommand),
    Library(LibraryCommand),
    Puzzles(PathBuf),
    Engine(PathBuf),
}

#[derive(Resource, Default)]
pub(super) struct FilePrompt {
    dialog: Mutex<Option<(FileDialog, Purpose)>>,
    last_folder: Option<PathBuf>,
}

impl FilePrompt {
    fn dialog(&self) -> MutexGuard<'_, Option<(FileDialog, Purpose)>> {
        self.dialog.lock().expect("a panic while it is locked ends the app")
    }

    pub fn is_open(&self) -> bool {
        self.dialog().is_some()
    }

    pub fn ask_to_open(&mut self, purpose: Purpose, strings: &Strings) {
        let games = Some((say("dialog-games"), holds_games as fn(&Path) -> bool));
        let (title, filter) = match purpose {
            Purpose::Import => (say("dialog-import-title"), games),
            Purpose::Puzzles => {
                (say("dialog-puzzles-title"), Some((say("dialog-puzzles"), holds_puzzles as _)))
            }
            Purpose::Engine => (say("dialog-engine-title"), None),
            _ => (say("dialog-open-title"), games),
        };
        let mut dialog = self.new_dialog(strings).title(&strings.get(&title));
        if let Some((name, admits)) = filter {
            let name = strings.get(&name);
            dialog = dialog.add_file_filter(&name, Filter::new(admits)).default_file_filter(&name);
        }
        dialog.pick_file();
        *self.dialog() = Some((dialog, purpose));
    }

    /// Asks where to write, suggesting the name of the game's file or else the date.
    pub fn ask_to_write(&mut self, purpose: Purpose, file: Option<&PathBuf>, strings: &Strings) {
        let format = purpose.format();
        let (kind, title) = match format {
            Format::Save => (say("dialog-saves"), say("dialog-save-title")),
            Format::Pgn => (say("dialog-pgn"), say("dialog-export-title")),
        };
        let dated = || chrono::Local::now().format("tura-%Y-%m-%d-%H%M").to_string().into();
        let name = file_name(&file.cloned().unwrap_or_else(dated).with_extension(format.extension()));
        let kind = strings.get(&kind);
        let mut dialog = self
            .new_dialog(strings)
            .title(&strings.get(&title))
            .add_save_extension(&kind, format.extension())
            .default_save_extension(&kind)
            .default_file_name(&name);
        dialog.save_file();
        *self.dialog() = Some((dialog, purpose));
    }

    fn new_dialog(&self, strings: &Strings) -> FileDialog {
        match self.last_folder.clone().or_else(documents_folder) {
            Some(folder) => styled_dialog(strings).initial_directory(folder),
            None => styled_dialog(strings),
        }
    }

    /// The command for a picked path, unless there is more to ask.
    fn accept(&mut self, mut path: PathBuf, purpose: Purpose, strings: &Strings) -> Option<Picked> {
        self.last_folder = path.parent().map(Path::to_owned);
        let needs_extension = match purpose {
            Purpose::Open | Purpose::Import | Purpose::Puzzles | Purpose::Engine => false,
            Purpose::Write(_) => Format::named_by(&path).is_none(),
            Purpose::Export(_) => Format::named_by(&path) != Some(Format::Pgn),
        };
        // With no extension the file would be hidden from Open.
        if needs_extension {
            path.add_extension(purpose.format().extension());
            if path.exists() {
                // The dialog asks before it replaces a file, but it has not seen this name.
                self.ask_to_write(purpose, Some(&path), strings);
                return None;
            }
        }
        Some(match purpose {
            Purpose::Open => Picked::File(FileCommand::Open(Source::File(path), None)),
            Purpose::Import => Picked::Library(LibraryCommand::Import(Source::File(path))),
            Purpose::Puzzles => Picked::Puzzles(path),
            Purpose::Engine => Picked::Engine(path),
            Purpose::Write(format) => {
                let format = Format::named_by(&path).unwrap_or(format);
                Picked::File(FileCommand::Write(path, format))
            }
            Purpose::Export(files) => Picked::Library(LibraryCommand::Export(files, path)),
        })
    }
}

pub(super) fn show(
    mut context: Single<&mut EguiContext>,
    mut prompt: ResMut<FilePrompt>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let Some((mut dialog, purpose)) = prompt.dialog().take() else { return };
    let ctx = context.get_mut();
    let state = dialog.update(ctx).state().clone();
    recolour_fields(ctx);
    match state {
        DialogState::Open if ctx.input(|input| input.key_pressed(egui::Key::Escape)) => {}
        DialogState::Open => *prompt.dialog() = Some((dialog, purpose)),
        DialogState::Picked(path) => {
            let Some(picked) = prompt.accept(path, purpose, &strings) else { return };
            match picked {
                Picked::File(command) => commands.write_message(command),
                Picked::Library(command) => commands.write_message(command),
                Picked::Puzzles(path) => commands.write_message(TrainingCommand::Import(path)),
                Picked::Engine(path) => commands.write_message(AddEngine(path)),
            };
        }
        _ => {}
    }
}

/// The dialog paints its path and search fields black in any theme, where dark text would not show.
fn recolour_fields(ctx: &egui::Context) {
    let style = ctx.global_style();
    let black = egui::Frame::dark_canvas(&style).fill;
    let layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
    ctx.graphics_mut(|graphics| {
        for layer in layers {
            let shapes = graphics.entry(layer);
            for index in 0..shapes.next_idx().0 {
                shapes.mutate_shape(egui::layers::ShapeIdx(index), |clipped| match &mut clipped.shape {
                    egui::Shape::Rect(rect) if rect.fill == black => {
                        rect.fill = style.visuals.extreme_bg_color;
                    }
                    _ => {}
                });
            }
        }
    });
}

fn holds_games(path: &Path) -> bool {
    Format::named_by(path).is_some() || path.extension().is_some_and(|own| own.eq_ignore_ascii_case("txt"))
}

fn holds_puzzles(path: &Path) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case("csv") || own.eq_ignore_ascii_case("zst"))
}

fn documents_folder() -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    Some(folders.document_dir().unwrap_or(folders.home_dir()).to_owned())
}

fn styled_dialog(strings: &Strings) -> FileDialog {
    FileDialog::new()
        .labels(labels(strings))
        .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
        .default_size([800.0, 440.0])
        .resizable(false)
        .show_pinned_folders(false)
        .show_devices(cfg!(windows))
        .show_working_directory_button(true)
        .default_file_icon(icon::FILE)
        .default_folder_icon(icon::FOLDER)
        .device_icon(icon::HARD_DRIVE)
        .removable_device_icon(icon::USB)
        .parent_directory_icon(icon::ARROW_UP)
        .back_icon(icon::ARROW_LEFT)
        .forward_icon(icon::ARROW_RIGHT)
        .new_folder_icon(icon::FOLDER_PLUS)
        .menu_icon(icon::LIST)
        .search_icon(icon::MAGNIFYING_GLASS)
        .path_edit_icon(icon::PENCIL_SIMPLE)
        .err_icon(icon::WARNING)
}

fn labels(strings: &Strings) -> FileDialogLabels {
    let text = |phrase| strings.get(&phrase);
    FileDialogLabels {
        cancel: text(say("cancel")),
        cancel_button: text(say("cancel")),
        open_button: text(say("open")),
        save_button: text(say("save")),
        overwrite: text(say("dialog-overwrite")),
        overwrite_file_modal_text: text(say("dialog-overwrite-question")),
        reload: text(say("dialog-reload")),
        working_directory: text(say("dialog-working-folder")),
        show_hidden: text(say("dialog-show-hidden")),
        show_system_files: text(say("dialog-show-system")),
        heading_places: text(say("dialog-places")),
        heading_devices: text(say("dialog-devices")),
        heading_removable_devices: text(say("dialog-removable")),
        home_dir: text(say("dialog-home")),
        desktop_dir: text(say("dialog-desktop")),
        documents_dir: text(say("dialog-documents")),
        downloads_dir: text(say("dialog-downloads")),
        audio_dir: text(say("dialog-music")),
        pictures_dir: text(say("dialog-pictures")),
        videos_dir: text(say("dialog-videos")),
        selected_file: text(say("dialog-file")),
        file_name: text(say("dialog-file")),
        file_filter_all_files: text(say("dialog-all-files")),
        save_extension_any: text(say("dialog-all-files")),
        err_empty_folder_name: text(say("dialog-needs-name")),
        err_empty_file_name: text(say("dialog-needs-name")),
        err_directory_exists: text(say("dialog-name-taken")),
        err_file_exists: text(say("dialog-name-taken")),
        ..FileDialogLabels::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_gets_its_extension_but_replaces_no_file_unasked() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("taken.ron"), "").unwrap();
        let mut prompt = FilePrompt::default();
        let mut save_as =
            |name| match prompt.accept(folder.path().join(name), Purpose::Write(Format::Save), &default()) {
                Some(Picked::File(FileCommand::Write(path, format))) => Some((file_name(&path), format)),
                _ => None,
            };
        assert_eq!(save_as("round 1.2"), Some(("round 1.2.ron".into(), Format::Save)));
        assert_eq!(save_as("game.PGN"), Some(("game.PGN".into(), Format::Pgn)));
        assert_eq!(save_as("taken"), None);
        assert!(prompt.is_open());
    }
}
