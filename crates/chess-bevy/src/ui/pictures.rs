//! The board as a picture, to copy or save, and as a position for the worksheet.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui};
use chess_print::{Colors, Diagram, Picture, PictureFormat};
use chess_store::{file_name, write_bytes_atomically};

use super::{
    FilePrompt, View,
    more_menu::{entry, space_out},
    theme::BoardColors,
};
use crate::{
    base::{
        Go, Notice, Notices, Screen, Step,
        jobs::{Exports, Job, Jobs},
        settings::Settings,
        text::{Strings, causes, say},
    },
    board::{BoardView, Sketch},
    player::worksheet::{SheetCommand, printed_shapes},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Painting>()
        .add_message::<PictureAction>()
        .add_message::<WritePicture>()
        .add_systems(Update, (act, write, finish).in_set(Step::Command));
}

#[derive(Message, Clone, Copy, Debug)]
enum PictureAction {
    Copy(PictureFormat),
    Save(PictureFormat),
}

/// The picture is of the moment when it was asked for, though the game may have gone on since.
#[derive(Message, Clone)]
struct WritePicture(PathBuf, Picture);

#[derive(Resource, Default)]
struct Painting {
    copy: Job<egui::ColorImage>,
    files: Exports,
}

pub(super) fn menu(ui: &mut egui::Ui, view: &mut View) {
    ui.menu_button(view.text(say("picture-menu")), |ui| {
        space_out(ui);
        for (label, action) in [
            (say("picture-copy"), PictureAction::Copy(PictureFormat::Png)),
            (say("picture-copy-svg"), PictureAction::Copy(PictureFormat::Svg)),
            (say("picture-save").with("format", "PNG"), PictureAction::Save(PictureFormat::Png)),
            (say("picture-save").with("format", "SVG"), PictureAction::Save(PictureFormat::Svg)),
        ] {
            if entry(ui, view, label, "") {
                view.send(action);
            }
        }
        ui.separator();
        if entry(ui, view, say("picture-add"), "") {
            view.send(SheetCommand::AddShown);
        }
        if entry(ui, view, say("sheet-ellipsis"), "") {
            view.send(Go::To(Screen::Worksheet));
        }
    });
}

fn picture_of(board_view: &BoardView, sketch: &Sketch, settings: &Settings) -> Option<Picture> {
    let BoardColors { light, dark, on_light, .. } = BoardColors::of(settings.board);
    let [light, dark, on_light] = [light, dark, on_light].map(|color| [color.r(), color.g(), color.b()]);
    let diagram = Diagram {
        bottom: board_view.bottom,
        shapes: printed_shapes(board_view.shapes.iter().chain(&sketch.shapes)),
        ..Diagram::of(board_view.board().position()?)
    };
    Some(Picture { diagram, colors: Colors { light, dark, on_light }, caption: String::new() })
}

fn act(
    mut actions: MessageReader<PictureAction>,
    (board_view, sketch, settings): (Res<BoardView>, Res<Sketch>, Res<Settings>),
    (mut painting, jobs, strings): (ResMut<Painting>, Res<Jobs>, Res<Strings>),
    (mut notices, mut prompt, mut clipboard): (ResMut<Notices>, ResMut<FilePrompt>, ResMut<EguiClipboard>),
) {
    for &action in actions.read() {
        let Some(picture) = picture_of(&board_view, &sketch, &settings) else { continue };
        match action {
            PictureAction::Copy(PictureFormat::Svg) => {
                clipboard.set_text(&picture.svg());
                notices.show(Notice::info(say("picture-copied")));
            }
            PictureAction::Copy(PictureFormat::Png) => {
                painting.copy = jobs.compute(say("job-picture"), move |_| {
                    let (size, pixels) = picture.rgba();
                    egui::ColorImage::from_rgba_unmultiplied(size, &pixels)
                });
            }
            PictureAction::Save(format) => {
                let extensions = if format == PictureFormat::Png { ["png", "svg"] } else { ["svg", "png"] };
                let write = move |path| WritePicture(path, picture);
                prompt.ask_to_export(say("dialog-picture-title"), &extensions, &strings, write);
            }
        }
    }
}

fn write(mut requests: MessageReader<WritePicture>, mut painting: ResMut<Painting>, jobs: Res<Jobs>) {
    for WritePicture(path, picture) in requests.read() {
        let (path, picture) = (path.clone(), picture.clone());
        painting.files.start(&jobs, say("job-picture"), move || {
            let bytes = picture.file(PictureFormat::named_by(&path).unwrap_or(PictureFormat::Png));
            match write_bytes_atomically(&path, &bytes) {
                Ok(()) => Notice::info(say("picture-saved").with("file", file_name(&path))),
                Err(error) => Notice::failure(causes::not_saved(&path, &error)),
            }
        });
    }
}

fn finish(
    mut painting: ResMut<Painting>,
    mut notices: ResMut<Notices>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    if let Some(image) = painting.copy.poll() {
        clipboard.set_image(&image);
        notices.show(Notice::info(say("picture-copied")));
    }
    painting.files.report(&mut notices);
}
