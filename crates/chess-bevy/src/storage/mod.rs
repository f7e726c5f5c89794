//! Saving and opening games, off the main thread.

mod autosave;
mod folder;
mod listing;
mod reading;
mod summary;
mod versioned;
mod writer;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    time::Duration,
};

use bevy::prelude::*;
pub use folder::DataFolder;
pub(crate) use folder::replacement_for;
pub use listing::{Entry, Listing};
pub use reading::Source;
pub use summary::Summary;
pub use versioned::Versioned;
use writer::Job;
pub use writer::Writer;

use crate::{
    Step, Waker,
    notice::{Notice, Notices},
    session::{GameCommand, Opened, Session, Snapshot},
    terms::Opponent,
    text::{Phrase, causes, say},
};

/// The key that marks a game as imported, in the app's section of its save.
pub(crate) const IMPORTED: &str = "imported";

/// How often work on another thread shows its progress.
pub(crate) const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub(crate) fn plugin(app: &mut App) {
    let folder = app.world().resource::<DataFolder>().clone();
    match folder.read_autosave() {
        Ok(None) => {}
        Ok(Some(record)) => {
            app.insert_resource(Session::open(Opened { record, file: None, opponent: None }));
        }
        Err(cause) => {
            let notice = Notice::failure(say("autosave-unreadable").nest("cause", cause));
            app.world_mut().resource_mut::<Notices>().show(notice);
        }
    }
    let (reports, inbox) = channel();
    let outbox = Outbox { reports, waker: app.world().resource::<Waker>().clone() };
    app.insert_resource(Writer::spawn(folder, outbox))
        .insert_resource(Inbox(Mutex::new(inbox)))
        .init_resource::<Listing>()
        .add_message::<FileCommand>()
        .add_systems(Update, (listing::take_found, take_reports).in_set(Step::Command))
        .add_systems(Update, (autosave, run_file_commands).chain().in_set(Step::Follow));
}

#[derive(Message, Clone, Debug)]
pub enum FileCommand {
    /// Opens a source's game, or lists them if it has several. The opponent replaces the saved one.
    Open(Source, Option<Opponent>),
    /// Opens this row of the [`Listing`].
    Pick(usize),
    Write(PathBuf, Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Save,
    Pgn,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Save => "ron",
            Format::Pgn => "pgn",
        }
    }

    /// The format that a file's name promises.
    pub fn named_by(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        [Format::Save, Format::Pgn]
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// A path's last part, for messages.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}

/// What the writer's thread has done.
enum Report {
    Autosaved(io::Result<()>),
    SetAside(PathBuf, Phrase),
    /// The [`Versioned`] file of this name was unreadable, and is now at that path.
    VersionedSetAside(&'static str, PathBuf, Phrase),
    VersionedFailed(PathBuf, io::Error),
    Written {
        serial: u64,
        path: PathBuf,
        format: Format,
        result: io::Result<()>,
    },
}

struct Outbox {
    reports: Sender<Report>,
    waker: Waker,
}

impl Outbox {
    fn send(&self, report: Report) {
        self.reports.send(report).ok();
        self.waker.wake();
    }
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<Report>>);

fn autosave(mut snapshots: MessageReader<Snapshot>, writer: Res<Writer>) {
    for snapshot in snapshots.read() {
        writer.send(Job::Autosave(snapshot.clone()));
    }
}

fn run_file_commands(
    mut commands: MessageReader<FileCommand>,
    (session, folder, waker, writer): (Res<Session>, Res<DataFolder>, Res<Waker>, Res<Writer>),
    mut listing: ResMut<Listing>,
) {
    for command in commands.read().cloned() {
        match command {
            FileCommand::Open(source, opponent) => {
                listing.open(source, opponent, folder.clone(), waker.clone());
            }
            FileCommand::Pick(row) => listing.pick(row, waker.clone()),
            FileCommand::Write(path, format) => {
                writer.send(Job::Write {
                    serial: session.serial(),
                    record: session.record_to_save(),
                    path,
                    format,
                });
            }
        }
    }
}

fn take_reports(
    inbox: Res<Inbox>,
    folder: Res<DataFolder>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    for report in inbox.0.lock().expect("only this system locks the inbox").try_iter() {
        match report {
            Report::Autosaved(result) => {
                let failure = say("autosave-failed").with("folder", folder.0.display());
                notices.unsaved =
                    result.err().map(|error| Notice::failure(failure.nest("cause", causes::io(&error))));
            }
            Report::SetAside(kept, cause) => {
                let phrase = say("autosave-set-aside").with("file", file_name(&kept));
                notices.show(Notice::failure(phrase.nest("cause", cause)));
            }
            Report::VersionedSetAside(name, kept, cause) => {
                let phrase = say("file-set-aside").with("file", format!("{name}.ron"));
                let phrase = phrase.with("kept", file_name(&kept)).nest("cause", cause);
                notices.set_aside.push(Notice::failure(phrase));
            }
            Report::VersionedFailed(path, error) | Report::Written { path, result: Err(error), .. } => {
                let failure = say("save-failed").with("file", file_name(&path));
                notices.show(Notice::failure(failure.nest("cause", causes::io(&error))));
            }
            Report::Written { path, format: Format::Pgn, .. } => {
                notices.show(Notice::info(say("exported").with("path", path.display())));
            }
            Report::Written { serial, path, format: Format::Save, .. } => {
                notices.show(Notice::info(say("saved").with("path", path.display())));
                notices.unsaved = None;
                commands.write(GameCommand::SavedAs { serial, file: path });
            }
        }
    }
}
