//! Choosing a file to open or write.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
};

use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};
use chess_store::{file_name, games::Format};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter};
use egui_phosphor::regular as icon;

use crate::base::{
    Deferred, deferred,
    text::{Phrase, Strings, say},
};

/// Which files the dialog for opening shows at first.
#[derive(Clone, Copy)]
pub enum FileKind {
    Games,
    Puzzles,
    Any,
}

/// What is done with the path.
struct Purpose {
    /// `None` for opening.
    writing: Option<Writing>,
    action: Box<dyn FnOnce(PathBuf) -> Deferred + Send>,
}

struct Writing {
    title: Phrase,
    kind: String,
    /// Those that may be written, the usual one first.
    extensions: Vec<&'static str>,
}

#[derive(Resource, Default)]
pub struct FilePrompt {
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

    /// Asks for a file, and then sends the message made from its path.
    pub fn ask_to_open<M: Message>(
        &mut self,
        title: Phrase,
        kind: FileKind,
        strings: &Strings,
        message: impl FnOnce(PathBuf) -> M + Send + 'static,
    ) {
        let filter = match kind {
            FileKind::Games => Some((say("dialog-games"), holds_games as fn(&Path) -> bool)),
            FileKind::Puzzles => Some((say("dialog-puzzles"), holds_puzzles as _)),
            FileKind::Any => None,
        };
        let mut dialog = self.new_dialog(strings).title(&strings.get(&title));
        if let Some((name, admits)) = filter {
            let name = strings.get(&name);
            dialog = dialog.add_file_filter(&name, Filter::new(admits)).default_file_filter(&name);
        }
        dialog.pick_file();
        *self.dialog() =
            Some((dialog, Purpose { writing: None, action: Box::new(|path| deferred(message(path))) }));
    }

    /// Asks where to write, suggesting the name of `file` or else the date. The name decides among the formats.
    pub fn ask_to_write<M: Message>(
        &mut self,
        formats: &'static [Format],
        file: Option<&Path>,
        strings: &Strings,
        message: impl FnOnce(PathBuf, Format) -> M + Send + 'static,
    ) {
        let action = Box::new(move |path: PathBuf| {
            let format = Format::named_by(&path).unwrap_or(formats[0]);
            deferred(message(path, format))
        });
        let (kind, title) = match formats[0] {
            Format::Save => (say("dialog-saves"), say("dialog-save-title")),
            Format::Pgn => (say("dialog-pgn"), say("dialog-export-title")),
        };
        let extensions = formats.iter().map(|format| format.extension()).collect();
        let writing = Some(Writing { title, kind: strings.get(&kind), extensions });
        self.open_for_writing(Purpose { writing, action }, file, strings);
    }

    /// Asks where to write a file that holds no game, such as a picture.
    pub fn ask_to_export<M: Message>(
        &mut self,
        title: Phrase,
        extensions: &[&'static str],
        strings: &Strings,
        message: impl FnOnce(PathBuf) -> M + Send + 'static,
    ) {
        let writing =
            Some(Writing { title, kind: extensions[0].to_uppercase(), extensions: extensions.to_vec() });
        self.open_for_writing(
            Purpose { writing, action: Box::new(|path| deferred(message(path))) },
            None,
            strings,
        );
    }

    fn open_for_writing(&mut self, purpose: Purpose, file: Option<&Path>, strings: &Strings) {
        let Some(Writing { title, kind, extensions }) = &purpose.writing else { return };
        let dated = || chrono::Local::now().format("tura-%Y-%m-%d-%H%M").to_string().into();
        let name = file_name(&file.map_or_else(dated, Path::to_owned).with_extension(extensions[0]));
        let mut dialog = self
            .new_dialog(strings)
            .title(&strings.get(title))
            .add_save_extension(kind, extensions[0])
            .default_save_extension(kind)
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

    /// What to do with a picked path, unless there is more to ask.
    fn accept(&mut self, mut path: PathBuf, purpose: Purpose, strings: &Strings) -> Option<Deferred> {
        self.last_folder = path.parent().map(Path::to_owned);
        let extensions = purpose.writing.as_ref().map_or(&[][..], |writing| &writing.extensions);
        let is_named =
            path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)));
        // With no extension the file would be hidden from Open.
        if let Some(&usual) = extensions.first().filter(|_| !is_named) {
            path.add_extension(usual);
            if path.exists() {
                // The dialog asks before it replaces a file, but it has not seen this name.
                self.open_for_writing(purpose, Some(&path), strings);
                return None;
            }
        }
        Some((purpose.action)(path))
    }
}

pub(super) fn show(
    mut context: Single<&mut EguiContext>,
    mut prompt: ResMut<FilePrompt>,
    strings: Res<Strings>,
    mut commands: Commands,
    mut has_begun_path: Local<bool>,
) {
    let Some((mut dialog, purpose)) = prompt.dialog().take() else { return };
    let ctx = context.get_mut();
    if std::mem::take(&mut *has_begun_path) && ctx.text_edit_focused() {
        replace_field_with_root(ctx);
    }
    *has_begun_path = !ctx.text_edit_focused() && ctx.input(|input| input.key_pressed(egui::Key::Slash));
    let state = dialog.update(ctx).state().clone();
    // The dialog only covers the screen. This keeps Tab and typing from going behind it.
    ctx.memory_mut(|memory| {
        memory.set_modal_layer(egui::LayerId::new(egui::Order::Middle, dialog.get_window_id()));
    });
    recolour_fields(ctx);
    match state {
        DialogState::Open if ctx.input(|input| input.key_pressed(egui::Key::Escape)) => {}
        DialogState::Open => *prompt.dialog() = Some((dialog, purpose)),
        DialogState::Picked(path) => {
            if let Some(action) = prompt.accept(path, purpose, &strings) {
                commands.queue(action);
            }
        }
        _ => {}
    }
}

/// A slash opens the path field with the present folder in it, to which a typed path would be added.
fn replace_field_with_root(ctx: &egui::Context) {
    let select_all = egui::Event::Key {
        key: egui::Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    };
    ctx.input_mut(|input| drop(input.events.splice(0..0, [select_all, egui::Event::Text("/".into())])));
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
    Format::named_by(path).is_some()
        || path
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case("txt") || own.eq_ignore_ascii_case("zst"))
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
    use crate::game::files::FileCommand;

    #[test]
    fn a_typed_name_gets_its_extension_but_replaces_no_file_unasked() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("taken.ron"), "").unwrap();
        let mut prompt = FilePrompt::default();
        let mut world = World::new();
        world.init_resource::<Messages<FileCommand>>();
        let mut save_as = |name| {
            prompt.ask_to_write(&[Format::Save, Format::Pgn], None, &default(), FileCommand::Replace);
            let (_, purpose) = prompt.dialog().take()?;
            prompt.accept(folder.path().join(name), purpose, &default())?(&mut world);
            match world.resource_mut::<Messages<FileCommand>>().drain().next()? {
                FileCommand::Replace(path, format) => Some((file_name(&path), format)),
                _ => None,
            }
        };
        assert_eq!(save_as("round 1.2"), Some(("round 1.2.ron".into(), Format::Save)));
        assert_eq!(save_as("game.PGN"), Some(("game.PGN".into(), Format::Pgn)));
        assert_eq!(save_as("taken"), None);
        assert!(prompt.is_open());
    }
}
