//! The systems that hand the work on collections to the writer and to jobs, and take in what they report.

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_net::fetch::Account;
use chess_store::{
    collections::{DeletedCollection, GameId, Owner, Result},
    games::Source,
};

use super::{
    CollectionCommand, Collections, Entry, GamesServer, Progress,
    transfer::{self, Destination, News, Outcome},
};
use crate::{
    base::{
        Go, Navigation, Notice, Notices, Question, Questions, Screen, Step,
        jobs::{Jobs, Work},
        storage::{Folder, OpenCollections, ProfileChanged, Writer},
        text::{Phrase, Strings, collections, say},
    },
    game::{analysis::Analysis, files::ManyGames},
    player::search::TableCommand,
};

pub(in crate::player) fn plugin(app: &mut App) {
    app.init_resource::<Collections>()
        .insert_resource(GamesServer(std::env::var("TURA_GAMES_SERVER").ok()))
        .add_message::<CollectionCommand>()
        .add_message::<Done>()
        // Undo takes back only one's own deletions.
        .add_systems(ProfileChanged, |mut collections: ResMut<Collections>| {
            collections.deleted.clear();
            collections.deleted_games.clear();
        })
        .add_systems(Update, offer_import.in_set(Step::Command))
        // Once the screen has changed: a small import ends before the list that it leads to is shown.
        .add_systems(Update, take_news.in_set(Step::Show))
        // After an edit has been handed to the writer, so that a listing includes it.
        .add_systems(Update, run_commands.in_set(Step::Draw));
}

/// What the writer has done.
#[derive(Message, Clone)]
enum Done {
    Listed(Vec<Entry>),
    Created(String),
    Renamed(String, String),
    Deleted(DeletedCollection),
    Restored(String),
    GamesDeleted(String, Vec<GameId>),
    GamesRestored(usize),
    Claimed,
}

#[derive(SystemParam)]
struct CollectionsUpdate<'w> {
    collections: ResMut<'w, Collections>,
    notices: ResMut<'w, Notices>,
    go: MessageWriter<'w, Go>,
    open: Res<'w, OpenCollections>,
    server: Res<'w, GamesServer>,
    folder: Res<'w, Folder>,
    strings: Res<'w, Strings>,
    writer: Res<'w, Writer>,
    jobs: Res<'w, Jobs>,
}

impl CollectionsUpdate<'_> {
    fn run(&mut self, command: CollectionCommand) {
        use CollectionCommand::*;
        let profile = self.folder.profile().clone();
        match command {
            List => self.list(),
            Rename(..) | Delete(_) | Import(..) | Export(..) | Fetch { .. }
                if self.collections.transferring.is_running() =>
            {
                self.notices.show(Notice::refusal(say("library-busy")));
            }
            Create(name) => {
                self.change(name, |open, name| open.shelf.create(name).map(|_| Done::Created(name.into())));
            }
            Rename(name, new_name) => self.change(name, move |open, name| {
                open.close(|own| own == name);
                open.shelf.rename(name, &new_name).map(|()| Done::Renamed(name.into(), new_name))
            }),
            Delete(name) => self.change(name, |open, name| {
                open.close(|own| own == name);
                open.shelf.delete(name).map(Done::Deleted)
            }),
            Restore => {
                let Some(deleted) = self.collections.deleted.pop() else { return };
                self.change(deleted.name.clone(), move |open, _| {
                    open.shelf.restore(&deleted).map(Done::Restored)
                });
            }
            DeleteGames(name, ids) => self.change(name, move |open, name| {
                Ok(Done::GamesDeleted(name.into(), open.get(name)?.delete(&ids)?))
            }),
            RestoreGames(name) => {
                let deleted = &mut self.collections.deleted_games;
                let Some(last) = deleted.iter().rposition(|(own, _)| *own == name) else { return };
                let (_, ids) = deleted.remove(last);
                self.change(name, move |open, name| {
                    open.get(name)?.restore(&ids).map(|()| Done::GamesRestored(ids.len()))
                });
            }
            Claim(name, player) => self.change(name, move |open, name| {
                let owner = player.map(|player| Owner { profile, player });
                open.get(name)?.set_owner(owner.as_ref()).map(|()| Done::Claimed)
            }),
            Import(source, into) => self.import(source, into),
            Export(name, ids, target) => {
                self.transfer(say("job-export"), say("export-progress"), move |open, work| {
                    transfer::export(open, (&name, ids), &target, work)
                });
            }
            Fetch { account, is_own } => {
                let owner = is_own.then(|| Owner { profile, player: account.name().to_owned() });
                self.fetch(account, owner);
            }
            CancelTransfer => self.collections.transferring.cancel(),
        }
    }

    fn list(&self) {
        let (open, folder) = (self.open.clone(), self.folder.root().display().to_string());
        self.writer.run(move |disk| {
            let entries = entries(&open).unwrap_or_else(|error| {
                disk.notify(Notice::failure(collections::failure(&folder, &error)));
                Vec::new()
            });
            disk.send(Done::Listed(entries));
        });
    }

    fn change(
        &self,
        name: String,
        change: impl FnOnce(&OpenCollections, &str) -> Result<Done> + Send + 'static,
    ) {
        let open = self.open.clone();
        self.writer.run(move |disk| match change(&open, &name) {
            Ok(done) => disk.send(done),
            Err(error) => disk.notify(Notice::failure(collections::failure(&name, &error))),
        });
        self.list();
    }

    fn import(&mut self, source: Source, into: Option<String>) {
        if into.is_none() {
            self.go.write_batch([Go::Forget(Screen::Open), Go::To(Screen::Collections)]);
        }
        let into = match (into, &source) {
            (Some(name), _) => Destination::Existing(name),
            (None, Source::File(path)) => Destination::New(transfer::name_of(path)),
            (None, Source::Pasted(_)) => Destination::New(self.strings.get(&say("open-pasted-title"))),
        };
        self.transfer(say("job-import"), say("import-progress"), move |open, work| {
            transfer::import(open, &source, into, work)
        });
    }

    fn fetch(&mut self, account: Account, owner: Option<Owner>) {
        let site = account.site();
        let server = self.server.0.clone().unwrap_or_else(|| site.server().to_owned());
        self.transfer(
            say("job-fetch"),
            say("fetch-progress").with("site", site.name()),
            move |open, work| {
                let is_same =
                    |it: &Account| it.site() == site && it.name().eq_ignore_ascii_case(account.name());
                let known =
                    entries(open).into_iter().flatten().find(|entry| entry.accounts.iter().any(is_same));
                let into = match known {
                    Some(entry) => Destination::Existing(entry.name),
                    None => Destination::New(format!("{} ({})", account.name(), site.name())),
                };
                transfer::fetch(open, (&account, &server), (into, owner), work)
            },
        );
    }

    fn transfer(
        &mut self,
        name: Phrase,
        progress: Phrase,
        transfer: impl FnOnce(&OpenCollections, &Work<News>) -> Outcome + Send + 'static,
    ) {
        let (open, written) = (self.open.clone(), self.writer.barrier());
        self.notices.current = None;
        self.collections.progress = Some(Progress { phrase: progress.number("count", 0), share: 0.0 });
        self.collections.transferring = self.jobs.start_awaited(name, move |work| {
            written();
            work.send(News::Done(transfer(&open, work)));
        });
    }

    /// Returns what to tell the player.
    fn take(&mut self, done: Done, analysis: &Analysis) -> Option<Phrase> {
        let collections = &mut *self.collections;
        collections.revision.advance();
        match done {
            Done::Listed(entries) => collections.entries = Some(entries),
            Done::Created(name) => return Some(say("collection-created").with("name", name)),
            Done::Renamed(name, new_name) => {
                if let Some(game) = analysis.collection_game() {
                    game.follow_rename(&name, &new_name);
                }
                let names = collections.deleted_games.iter_mut().map(|(own, _)| own);
                for own in names.chain([&mut collections.problems.0]).filter(|own| **own == name) {
                    own.clone_from(&new_name);
                }
            }
            Done::Deleted(deleted) => {
                let phrase = say("collection-deleted").with("name", &deleted.name);
                // Another collection may take the name, and these would then be taken for its own.
                collections.deleted_games.retain(|(own, _)| *own != deleted.name);
                collections.problems = default();
                collections.deleted.push(deleted);
                return Some(phrase);
            }
            Done::Restored(name) => return Some(say("collection-restored").with("name", name)),
            Done::GamesDeleted(name, ids) => {
                let phrase = say("library-deleted").number("count", ids.len());
                collections.deleted_games.push((name, ids));
                return Some(phrase);
            }
            Done::GamesRestored(count) => return Some(say("library-restored").number("count", count)),
            Done::Claimed => {}
        }
        None
    }
}

fn entries(open: &OpenCollections) -> Result<Vec<Entry>> {
    let all = open.shelf.list()?;
    open.close(|name| all.iter().all(|shelved| shelved.name != name));
    let entries = all.into_iter().map(|shelved| Entry {
        accounts: open.shelf.open(&shelved.name).and_then(|it| Account::all_in(&it)).unwrap_or_default(),
        games: shelved.games.map_err(|error| collections::cause(&error)),
        name: shelved.name,
        bytes: shelved.bytes,
        owner: shelved.owner,
    });
    Ok(entries.collect())
}

fn run_commands(mut commands: MessageReader<CollectionCommand>, mut update: CollectionsUpdate) {
    for command in commands.read().cloned() {
        update.run(command);
    }
}

fn offer_import(mut files: MessageReader<ManyGames>, mut questions: ResMut<Questions>) {
    for ManyGames(source) in files.read().cloned() {
        let question = Question::new(say("collection-offer"));
        questions.ask(question.choice(say("collection-make"), CollectionCommand::Import(source, None)));
    }
}

fn take_news(
    (mut done, mut tables): (MessageReader<Done>, MessageWriter<TableCommand>),
    (mut update, analysis, navigation): (CollectionsUpdate, Res<Analysis>, Res<Navigation>),
) {
    for done in done.read().cloned() {
        if let Some(phrase) = update.take(done, &analysis) {
            update.notices.show(Notice::info(phrase));
        }
    }
    while let Some(news) = update.collections.transferring.poll() {
        match news {
            News::Progress(progress) => update.collections.progress = Some(progress),
            News::Done(Outcome { notice, filled }) => {
                update.notices.show(notice);
                update.list();
                if let Some((name, problems)) = filled {
                    let is_watched = navigation.screen() == Screen::Collections;
                    tables.write_batch(is_watched.then(|| TableCommand::ShowCollection(name.clone())));
                    update.collections.problems = (name, problems);
                }
            }
        }
    }
}
