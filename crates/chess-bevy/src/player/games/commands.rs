//! The systems that hand the work on My games to jobs, and take in what they report.

use std::{collections::HashSet, ops::ControlFlow, path::PathBuf, sync::Arc};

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
        text::{Phrase, causes, say},
    },
    game::{
        analysis::EditCommand,
        files::OpenRecords,
        session::{GameCommand, Session},
    },
    player::collections::CollectionCommand,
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

/// Games have gone to the trash, or this many have come back from it.
#[derive(Message, Clone)]
enum Moved {
    ToTrash(Vec<Deleted>),
    Back(usize),
    Failed(Phrase),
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
        let mirror = self.my_games.mirror.clone();
        self.my_games.gone.clear();
        self.my_games.listing = self.jobs.start(say("job-listing"), move |work| {
            written();
            index::scan(&folder, &owner, mirror, |listed| {
                work.send(listed.clone());
                if work.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        });
    }

    /// The work reports its progress to a call that says whether to go on.
    fn transfer(
        &mut self,
        is_import: bool,
        transfer: impl FnOnce(&mut dyn FnMut(transfer::Progress) -> bool) -> TransferNews + Send + 'static,
    ) {
        if self.my_games.transferring.is_running() {
            return self.notices.show(Notice::refusal(say("library-busy")));
        }
        let name = if is_import { say("job-import") } else { say("job-export") };
        let written = self.writer.barrier();
        self.my_games.transfer = Transfer { is_import, progress: default() };
        self.my_games.failed.clear();
        self.my_games.repairs.clear();
        self.notices.current = None;
        self.my_games.transferring = self.jobs.start_awaited(name, move |work| {
            written();
            let news = transfer(&mut |progress| {
                if work.report(progress.share) {
                    work.send(TransferNews::Progress(progress));
                }
                !work.is_cancelled()
            });
            work.send(news);
        });
    }

    fn run(&mut self, command: MyGamesCommand) {
        match command {
            MyGamesCommand::List => self.list(),
            MyGamesCommand::Delete(file) => self.run(MyGamesCommand::DeleteAnyway(vec![file])),
            MyGamesCommand::DeleteMany(files) | MyGamesCommand::DeleteAnyway(files) => {
                self.writer.run(move |disk| {
                    let (deleted, failure) = trash::delete(&files, &disk.folder);
                    disk.send(Moved::ToTrash(deleted));
                    report_failure(disk, failure);
                });
            }
            MyGamesCommand::Restore => {
                let Some((deleted, mut rows)) = self.my_games.deleted.pop() else { return };
                // The rows come back at once. The listing that follows takes seconds in a large folder.
                rows.extend(self.my_games.games.iter().cloned());
                index::sort(&mut rows);
                rows.dedup_by(|a, b| a.file == b.file);
                self.my_games.set_games(rows.into());
                self.writer.run(move |disk| {
                    let failures = deleted.iter().filter_map(|game| {
                        trash::restore(game, &disk.folder).err().map(|error| (game.was.clone(), error))
                    });
                    let mut failures: Vec<_> = failures.collect();
                    disk.send(Moved::Back(deleted.len() - failures.len()));
                    report_failure(disk, failures.pop());
                });
            }
            MyGamesCommand::Import(source) => {
                let (folder, owner) = (self.folder.0.clone(), self.in_use.owner());
                self.transfer(true, move |go_on| match transfer::needs_a_collection(&source) {
                    true => TransferNews::TooMany(source),
                    false => TransferNews::Done(transfer::import(&source, &folder, &owner, go_on)),
                });
            }
            MyGamesCommand::Export(files, target) => {
                self.transfer(false, move |go_on| {
                    TransferNews::Done(transfer::export(&files, &target, go_on))
                });
            }
            MyGamesCommand::CancelTransfer => self.my_games.transferring.cancel(),
        }
    }
}

fn report_failure(disk: &Disk, failure: Option<(PathBuf, std::io::Error)>) {
    if let Some((file, error)) = failure {
        let failure = say("library-move-failed").with("file", file_name(&file));
        disk.send(Moved::Failed(failure.nest("cause", causes::io(&error))));
    }
}

fn run_commands(
    mut commands: MessageReader<MyGamesCommand>,
    mut update: MyGamesUpdate,
    (open, session, mut questions): (OpenRecords, Res<Session>, ResMut<Questions>),
) {
    for command in commands.read().cloned() {
        let files = match &command {
            MyGamesCommand::Delete(file) => std::slice::from_ref(file),
            MyGamesCommand::DeleteMany(files) => files,
            _ => &[],
        };
        if session.is_linked_and_ongoing() && files.iter().any(|file| open.is_game(file)) {
            let question = Question::new(say("network-delete-question"));
            questions
                .ask(question.choice(say("library-delete"), MyGamesCommand::DeleteAnyway(files.to_vec())));
        } else {
            update.run(command);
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
            Moved::ToTrash(deleted) if deleted.is_empty() => {}
            Moved::ToTrash(deleted) => {
                game.write_batch(
                    deleted.iter().any(|it| open.is_game(&it.was)).then_some(GameCommand::Close),
                );
                edits.write_batch(
                    deleted.iter().any(|it| open.is_analysis(&it.was)).then_some(EditCommand::Close),
                );
                update.notices.show(Notice::info(say("library-deleted").number("count", deleted.len())));
                let files: HashSet<_> = deleted.iter().map(|it| it.was.as_os_str()).collect();
                let (rows, left): (Vec<_>, Vec<_>) =
                    update.my_games.games.iter().cloned().partition(|it| files.contains(it.file.as_os_str()));
                update.my_games.set_games(left.into());
                update
                    .my_games
                    .damaged
                    .retain(|it| it.file.as_ref().is_none_or(|it| !files.contains(it.as_os_str())));
                if update.my_games.is_listing() {
                    update.my_games.gone.extend(deleted.iter().map(|it| it.was.clone()));
                }
                update.my_games.deleted.push((deleted, rows));
            }
            Moved::Back(count) => {
                update.notices.show(Notice::info(say("library-restored").number("count", count)));
                update.list();
            }
            Moved::Failed(phrase) => {
                update.notices.show(Notice::failure(phrase));
                update.list();
            }
        }
    }
}

fn follow_jobs(mut update: MyGamesUpdate, mut collections: MessageWriter<CollectionCommand>) {
    while let Some(index::Listed { mut games, mut damaged, mirror }) = update.my_games.listing.poll() {
        let gone = &update.my_games.gone;
        games.retain(|game| !gone.contains(&game.file));
        damaged.retain(|problem| problem.file.as_ref().is_none_or(|file| !gone.contains(file)));
        update.my_games.damaged = damaged;
        update.my_games.mirror = mirror;
        update.my_games.set_games(Arc::from(games));
    }
    while let Some(news) = update.my_games.transferring.poll() {
        match news {
            TransferNews::Progress(progress) => update.my_games.transfer.progress = progress,
            TransferNews::TooMany(source) => {
                collections.write(CollectionCommand::Import(source, None));
            }
            TransferNews::Done(transfer::Outcome { notice, failed, repairs }) => {
                update.my_games.failed = failed;
                update.my_games.repairs = repairs;
                update.notices.show(notice);
                if update.my_games.transfer.is_import {
                    update.list();
                }
            }
        }
    }
}
