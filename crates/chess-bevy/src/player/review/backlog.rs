//! Reviews in the background: of each game that ends here, and of many at once when asked.

use std::collections::VecDeque;

use bevy::prelude::*;
use chess_core::Record;
use chess_store::games::{GameDetails, Snapshot, fingerprint};

use super::{
    Accuracies, Reviewer,
    making::{Cores, Reviewed, Reviewing},
};
use crate::{
    base::{
        Notice, Notices, Step,
        jobs::Job,
        storage::{Folder, OpenCollections, ProfileChanged, Stored, forget},
        text::say,
    },
    game::{Activity, files::RecordChanged},
    player::collections::GameAddress,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>()
        .add_message::<BacklogCommand>()
        .add_systems(ProfileChanged, forget::<Backlog>)
        .add_systems(Update, (take_commands, follow_endings, work).chain().in_set(Step::Show));
}

#[derive(Message, Clone, Debug)]
pub enum BacklogCommand {
    Add(Vec<GameAddress>),
    Cancel,
}

#[derive(Clone, PartialEq)]
enum Waiting {
    JustEnded(Box<Record>),
    Saved(GameAddress),
}

#[derive(Resource, Default)]
pub struct Backlog {
    /// The first is the job's, while there is one.
    waiting: VecDeque<Waiting>,
    job: Option<Job<Reviewed>>,
    /// Since it was last empty.
    done: usize,
}

impl Backlog {
    /// How many games are reviewed, of how many, and the share of all the work.
    pub fn progress(&self) -> Option<(usize, usize, f32)> {
        let (total, part) = (self.done + self.waiting.len(), self.job.as_ref().and_then(Job::progress));
        let share = || (self.done as f32 + part.unwrap_or(0.0)) / total as f32;
        (!self.waiting.is_empty()).then(|| (self.done, total, share()))
    }
}

fn take_commands(mut commands: MessageReader<BacklogCommand>, mut backlog: ResMut<Backlog>) {
    for command in commands.read().cloned() {
        match command {
            BacklogCommand::Add(games) => backlog.waiting.extend(games.into_iter().map(Waiting::Saved)),
            BacklogCommand::Cancel => *backlog = Backlog::default(),
        }
    }
}

fn follow_endings(
    mut changes: MessageReader<RecordChanged>,
    (mut backlog, accuracies): (ResMut<Backlog>, Res<Stored<Accuracies>>),
    mut last: Local<Option<u64>>,
) {
    for RecordChanged(Snapshot { record, origin, .. }) in changes.read() {
        let has_just_ended = record.result().is_some() && origin.result().is_none();
        if !has_just_ended || GameDetails::of(record).is_analysis || record.main_line().nth(1).is_none() {
            continue;
        }
        let game = fingerprint(record);
        if last.replace(game) != Some(game) && accuracies.of(game).is_none() {
            backlog.waiting.push_back(Waiting::JustEnded(Box::new(record.clone())));
        }
    }
}

fn work(
    (mut backlog, mut notices): (ResMut<Backlog>, ResMut<Notices>),
    (reviewer, activity, reviewing): (Res<Reviewer>, Res<Activity>, Reviewing),
    (open, folder): (Res<OpenCollections>, Res<Folder>),
    mut finished: MessageWriter<Reviewed>,
) {
    if backlog.waiting.is_empty() {
        return;
    }
    // The review that the player waits for goes first, and is often of the same game.
    if reviewer.progress().is_some() {
        backlog.job = None;
        return;
    }
    if let Some(job) = &backlog.job {
        let reviewed = job.poll();
        if reviewed.is_none() && job.is_running() {
            return;
        }
        let is_unread = reviewed.is_none() && !job.has_died();
        if let Some(Waiting::Saved(game)) = backlog.waiting.pop_front().filter(|_| is_unread) {
            notices.show(Notice::failure(say("library-unreadable").with("file", game.name())));
        }
        finished.write_batch(reviewed);
        backlog.done = if backlog.waiting.is_empty() { 0 } else { backlog.done + 1 };
    }
    // A game on the board keeps a core for the opponent.
    let cores = if *activity == Activity::Playing { Cores::One } else { Cores::All };
    backlog.job = backlog.waiting.front().cloned().map(|next| {
        let (open, profile) = (open.clone(), folder.profile().clone());
        reviewing.start(cores, move || match next {
            Waiting::JustEnded(record) => Some(*record),
            Waiting::Saved(game) => game.read(&open, &profile),
        })
    });
}
