//! The systems that hand the library's work to other threads, and take in what they report.

use std::{
    io,
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Instant,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Library, LibraryCommand, Progress, Transfer, bin, index, transfer};
use crate::{
    Screen, Step, Waker,
    notice::{Notice, Notices},
    session::{GameCommand, Session, fingerprint},
    storage::{DataFolder, PROGRESS_INTERVAL, Writer, file_name},
    text::{causes, say},
};

pub(crate) fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    app.init_resource::<Library>()
        .insert_resource(Channel { sender, receiver: Mutex::new(receiver) })
        .add_message::<LibraryCommand>()
        .add_systems(Update, take_reports.in_set(Step::Command))
        // After the autosave has been asked for, so that a listing includes the last move.
        .add_systems(Update, run_commands.in_set(Step::Draw));
}

enum Report {
    Batch { listing: u64, batch: index::Batch, is_first: bool },
    Listed(u64),
    Deleted(PathBuf, io::Result<bin::Deleted>),
    Restored(PathBuf, io::Result<()>),
    Progress(Progress),
    Transferred(transfer::Outcome),
}

#[derive(Resource)]
struct Channel {
    sender: Sender<Report>,
    receiver: Mutex<Receiver<Report>>,
}

#[derive(SystemParam)]
struct Librarian<'w> {
    library: ResMut<'w, Library>,
    notices: ResMut<'w, Notices>,
    channel: Res<'w, Channel>,
    folder: Res<'w, DataFolder>,
    writer: Res<'w, Writer>,
    waker: Res<'w, Waker>,
}

impl Librarian<'_> {
    fn reporter(&self) -> impl Fn(Report) + Send + use<> {
        let (sender, waker) = (self.channel.sender.clone(), self.waker.clone());
        move |report| {
            sender.send(report).ok();
            waker.wake();
        }
    }

    fn list(&mut self) {
        self.library.is_listing = true;
        let (report, folder, written) = (self.reporter(), self.folder.clone(), self.writer.barrier());
        let latest = self.library.listing.clone();
        let listing = latest.fetch_add(1, Ordering::Relaxed) + 1;
        thread::spawn(move || {
            written();
            let mut is_first = true;
            index::scan(&folder, |batch| {
                report(Report::Batch { listing, batch, is_first: std::mem::take(&mut is_first) });
                let is_wanted = latest.load(Ordering::Relaxed) == listing;
                if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            report(Report::Listed(listing));
        });
    }

    /// Runs `work` on a thread of its own. It reports its progress to a call that says whether to go on.
    fn transfer(
        &mut self,
        is_import: bool,
        work: impl FnOnce(&mut dyn FnMut(Progress) -> bool) -> transfer::Outcome + Send + 'static,
    ) {
        if self.library.transfer.is_some() {
            return self.notices.show(Notice::refusal(say("library-busy")));
        }
        let (report, written, is_cancelled) =
            (self.reporter(), self.writer.barrier(), Arc::<AtomicBool>::default());
        self.library.transfer =
            Some(Transfer { is_import, progress: default(), is_cancelled: is_cancelled.clone() });
        (self.library.failed, self.notices.current) = (Vec::new(), None);
        thread::spawn(move || {
            written();
            let mut reported = Instant::now();
            let outcome = work(&mut |progress| {
                if reported.elapsed() > PROGRESS_INTERVAL {
                    reported = Instant::now();
                    report(Report::Progress(progress));
                }
                !is_cancelled.load(Ordering::Relaxed)
            });
            report(Report::Transferred(outcome));
        });
    }

    fn run(&mut self, command: LibraryCommand) {
        let (report, folder) = (self.reporter(), self.folder.clone());
        match command {
            LibraryCommand::Delete(file) => self.writer.run(move || {
                let result = bin::delete(&file, &folder);
                report(Report::Deleted(file, result));
            }),
            LibraryCommand::Restore => {
                let Some(game) = self.library.deleted.pop() else { return };
                self.writer
                    .run(move || report(Report::Restored(game.was.clone(), bin::restore(&game, &folder))));
            }
            LibraryCommand::Import(source) => {
                self.transfer(true, move |go_on| transfer::import(&source, &folder, go_on));
            }
            LibraryCommand::Export(files, target) => {
                self.transfer(false, move |go_on| transfer::export(&files, &target, go_on));
            }
            LibraryCommand::CancelTransfer => {
                if let Some(transfer) = &self.library.transfer {
                    transfer.is_cancelled.store(true, Ordering::Relaxed);
                }
            }
        }
    }
}

fn run_commands(
    mut commands: MessageReader<LibraryCommand>,
    mut librarian: Librarian,
    screen: Res<Screen>,
    mut last_screen: Local<Screen>,
) {
    if std::mem::replace(&mut *last_screen, *screen) != *screen && *screen == Screen::Library {
        librarian.list();
    }
    commands.read().cloned().for_each(|command| librarian.run(command));
}

fn take_reports(mut librarian: Librarian, session: Res<Session>, mut commands: MessageWriter<GameCommand>) {
    let reports: Vec<_> =
        librarian.channel.receiver.lock().expect("only this system locks it").try_iter().collect();
    for report in reports {
        let (library, notices) = (&mut *librarian.library, &mut *librarian.notices);
        let latest = library.listing.load(Ordering::Relaxed);
        let mut has_changed_files = false;
        match report {
            Report::Batch { listing, batch, is_first } if listing == latest => library.add(batch, is_first),
            Report::Listed(listing) if listing == latest => library.is_listing = false,
            Report::Batch { .. } | Report::Listed(_) => {}
            Report::Deleted(file, Ok(deleted)) => {
                let gone = library.games.extract_if(.., |kept| kept.file == file).next();
                if gone.is_some_and(|kept| kept.card.fingerprint == fingerprint(session.record())) {
                    commands.write(GameCommand::Close);
                }
                library.deleted.push(deleted);
                library.revision += 1;
                notices.show(Notice::info(say("library-deleted")));
                has_changed_files = true;
            }
            Report::Restored(_, Ok(())) => {
                notices.show(Notice::info(say("library-restored")));
                has_changed_files = true;
            }
            Report::Deleted(file, Err(error)) | Report::Restored(file, Err(error)) => {
                let failure = say("library-move-failed").with("file", file_name(&file));
                notices.show(Notice::failure(failure.nest("cause", causes::io(&error))));
            }
            Report::Progress(progress) => library.transfer.iter_mut().for_each(|it| it.progress = progress),
            Report::Transferred(transfer::Outcome { message, failed }) => {
                has_changed_files = library.transfer.take().is_some_and(|transfer| transfer.is_import);
                library.failed = failed;
                notices.show(message.map_or_else(Notice::failure, Notice::info));
            }
        }
        if has_changed_files {
            librarian.list();
        }
    }
}
