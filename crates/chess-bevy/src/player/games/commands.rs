//! The systems that hand the work on My games to jobs, and take in what they report.

use std::{ops::ControlFlow, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_store::{
    file_name,
    games::trash::{self, Deleted},
};

use super::{MyGames, MyGamesCommand, Transfer, TransferNews, index, transfer};
use crate::{
    base::{
        Notice, Notices, Question, Questions, Step,
        jobs::Jobs,
        profiles::InUse,
        storage::{Disk, Folder, ProfileChanged, Writer},
        text::{causes, say},
    },
    game::{
        analysis::EditCommand,
        files::OpenRecords,
        session::{GameCommand, Session},
    },
};

pub(in crate::player) fn plugin(app: &mut App) {
    app.init_resource::<MyGames>()
        .add_message::<MyGamesCommand>()
        .add_message::<Moved>()
        .add_systems(ProfileChanged, |mut my_games: ResMut<MyGames>| {
            *my_games = MyGames { revision: my_games.revision.next(), ..default() };
        })
        .add_systems(Update, (follow_moves, follow_jobs).in_set(Step::Command))
        // After the autosave has been asked for, so that a listing includes the last move.
        .add_systems(Update, run_commands.in_set(Step::Draw));
}

/// A game has gone to the trash, or has come back from it.
#[derive(Message, Clone)]
enum Moved {
    ToTrash(Deleted),
    Back,
}

#[derive(SystemParam)]
struct MyGamesUpdate<'w> {
    my_games: ResMut<'w, MyGames>,
    notices: ResMut<'w, Notices>,
    folder: Res<'w, Folder>,
    in_use: InUse<'w>,
    writer: Res<'w, Writer>,
    jobs: Res<'w, Jobs>,
}

impl MyGamesUpdate<'_> {
    fn list(&mut self) {
        let (folder, owner, written) = (self.folder.0.clone(), self.in_use.owner(), self.writer.barrier());
        self.my_games.listing = self.jobs.start(say("job-listing"), move |work| {
            written();
            let mut is_first = true;
            index::scan(&folder, &owner, |batch| {
                work.send((batch, std::mem::take(&mut is_first)));
                if work.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        });
    }

    /// The work reports its progress to a call that says whether to go on.
    fn transfer(
        &mut self,
        is_import: bool,
        transfer: impl FnOnce(&mut dyn FnMut(transfer::Progress) -> bool) -> transfer::Outcome + Send + 'static,
    ) {
        if self.my_games.transferring.is_running() {
            return self.notices.show(Notice::refusal(say("library-busy")));
        }
        let (name, written) =
            (if is_import { say("job-import") } else { say("job-export") }, self.writer.barrier());
        self.my_games.transfer = Transfer { is_import, progress: default() };
        self.my_games.failed.clear();
        self.my_games.repairs.clear();
        self.notices.current = None;
        self.my_games.transferring = self.jobs.start_awaited(name, move |work| {
            written();
            let outcome = transfer(&mut |progress| {
                if work.report(progress.share) {
                    work.send(TransferNews::Progress(progress));
                }
                !work.is_cancelled()
            });
            work.send(TransferNews::Done(outcome));
        });
    }

    fn run(&mut self, command: MyGamesCommand) {
        match command {
            MyGamesCommand::List => self.list(),
            MyGamesCommand::Delete(file) | MyGamesCommand::DeleteAnyway(file) => {
                self.writer.run(move |disk| {
                    let moved = trash::delete(&file, &disk.folder).map(Moved::ToTrash);
                    report_move(disk, file, moved);
                });
            }
            MyGamesCommand::Restore => {
                let Some(game) = self.my_games.deleted.pop() else { return };
                self.writer.run(move |disk| {
                    let moved = trash::restore(&game, &disk.folder).map(|()| Moved::Back);
                    report_move(disk, game.was, moved);
                });
            }
            MyGamesCommand::Import(source) => {
                let (folder, owner) = (self.folder.0.clone(), self.in_use.owner());
                self.transfer(true, move |go_on| transfer::import(&source, &folder, &owner, go_on));
            }
            MyGamesCommand::Export(files, target) => {
                self.transfer(false, move |go_on| transfer::export(&files, &target, go_on));
            }
            MyGamesCommand::CancelTransfer => self.my_games.transferring.cancel(),
        }
    }
}

fn report_move(disk: &Disk, file: PathBuf, moved: std::io::Result<Moved>) {
    match moved {
        Ok(moved) => disk.send(moved),
        Err(error) => {
            let failure = say("library-move-failed").with("file", file_name(&file));
            disk.notify(Notice::failure(failure.nest("cause", causes::io(&error))));
        }
    }
}

fn run_commands(
    mut commands: MessageReader<MyGamesCommand>,
    mut update: MyGamesUpdate,
    (open, session, mut questions): (OpenRecords, Res<Session>, ResMut<Questions>),
) {
    for command in commands.read().cloned() {
        match command {
            MyGamesCommand::Delete(file) if open.is_game(&file) && session.is_linked_and_ongoing() => {
                let question = Question::new(say("network-delete-question"));
                questions.ask(question.choice(say("library-delete"), MyGamesCommand::DeleteAnyway(file)));
            }
            command => update.run(command),
        }
    }
}

fn follow_moves(
    mut moves: MessageReader<Moved>,
    (mut update, open): (MyGamesUpdate, OpenRecords),
    (mut game, mut edits): (MessageWriter<GameCommand>, MessageWriter<EditCommand>),
) {
    for moved in moves.read().cloned() {
        match moved {
            Moved::ToTrash(deleted) => {
                game.write_batch(open.is_game(&deleted.was).then_some(GameCommand::Close));
                edits.write_batch(open.is_analysis(&deleted.was).then_some(EditCommand::Close));
                update.my_games.games.retain(|listed| listed.file != deleted.was);
                update.my_games.revision.advance();
                update.my_games.deleted.push(deleted);
                update.notices.show(Notice::info(say("library-deleted")));
            }
            Moved::Back => update.notices.show(Notice::info(say("library-restored"))),
        }
        update.list();
    }
}

fn follow_jobs(mut update: MyGamesUpdate) {
    while let Some((batch, is_first)) = update.my_games.listing.poll() {
        update.my_games.add(batch, is_first);
    }
    while let Some(news) = update.my_games.transferring.poll() {
        match news {
            TransferNews::Progress(progress) => update.my_games.transfer.progress = progress,
            TransferNews::Done(transfer::Outcome { message, failed, repairs }) => {
                (update.my_games.failed, update.my_games.repairs) = (failed, repairs);
                update.notices.show(message.map_or_else(Notice::failure, Notice::info));
                if update.my_games.transfer.is_import {
                    update.list();
                }
            }
        }
    }
}
