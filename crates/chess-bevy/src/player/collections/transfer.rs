//! Importing, exporting and fetching. Each blocks, and reports to its job.

use std::path::Path;

use chess_net::fetch::{self, Account, FetchError, FetchProgress};
use chess_store::{
    collections::{
        self as stored, Collection, CollectionError, Filter, GameId, ImportReport, ImportStop, Order, Owner,
    },
    file_name,
    games::Source,
};

use crate::{
    base::{
        Notice,
        jobs::Work,
        storage::OpenCollections,
        text::{Phrase, causes, collections, repairs, say},
    },
    player::games::Problem,
};

#[derive(Clone, Debug)]
pub struct Progress {
    pub phrase: Phrase,
    /// From 0 to 1.
    pub share: f32,
}

pub(super) enum News {
    Progress(Progress),
    Done(Outcome),
}

pub(super) struct Outcome {
    pub notice: Notice,
    /// The collection that games went to, and those that failed or were repaired.
    pub filled: Option<(String, Vec<Problem>)>,
}

/// A collection, or the name that a new one is to have if that is free.
pub(super) enum Destination {
    Existing(String),
    New(String),
}

impl Outcome {
    fn failure(phrase: Phrase) -> Outcome {
        Outcome { notice: Notice::failure(phrase), filled: None }
    }
}

fn go_on(work: &Work<News>, phrase: Phrase, share: f32) -> bool {
    if work.report(share) {
        work.send(News::Progress(Progress { phrase, share }));
    }
    !work.is_cancelled()
}

/// `Club games` for `Club games.pgn.zst`.
pub(super) fn name_of(file: &Path) -> String {
    let name = file_name(file);
    let without = |name: &str, ending: &str| match name.rsplit_once('.') {
        Some((stem, own)) if own.eq_ignore_ascii_case(ending) => stem.to_owned(),
        _ => name.to_owned(),
    };
    without(&without(&without(&name, "zst"), "pgn"), "txt")
}

/// A new collection that stays empty is taken away again.
fn fill(
    open: &OpenCollections,
    destination: Destination,
    add: impl FnOnce(&Collection) -> (Notice, ImportReport),
) -> Outcome {
    let (name, is_new) = match destination {
        Destination::Existing(name) => (name, false),
        Destination::New(wanted) => (open.shelf.free_name(&wanted), true),
    };
    let created = if is_new { open.shelf.create(&name).map(drop) } else { Ok(()) };
    let (notice, report) = match created.and_then(|()| open.get(&name)) {
        Ok(collection) => add(&collection),
        Err(error) => return Outcome::failure(collections::failure(&name, &error)),
    };
    if is_new && report.added + report.failed == 0 {
        open.close(|own| own == name);
        // If it stays, it is only an empty collection.
        open.shelf.delete(&name).ok();
        return Outcome { notice, filled: None };
    }
    Outcome { notice, filled: Some((name, report.problems.iter().map(problem).collect())) }
}

fn problem(problem: &stored::Problem) -> Problem {
    let (title, cause) = match problem {
        stored::Problem::Failed(error) => {
            (say("open-bad-game").number("game", error.game()), causes::read(error))
        }
        stored::Problem::Repaired(warning) => {
            (say("import-repaired-game").number("game", warning.game()), repairs::repair(warning))
        }
    };
    Problem { title, cause, file: None }
}

fn counts(report: &ImportReport) -> Phrase {
    let counts = say("import-counts").number("done", report.added).number("duplicates", report.duplicates);
    counts.number("failed", report.failed).number("repaired", report.repaired)
}

pub(super) fn import(
    open: &OpenCollections,
    source: &Source,
    into: Destination,
    work: &Work<News>,
) -> Outcome {
    let report_progress = |progress: stored::Progress| {
        go_on(work, say("import-progress").number("count", progress.games), progress.share.unwrap_or(0.0))
    };
    fill(open, into, |collection| {
        let report = match source {
            Source::File(path) => collection.import_file(path, report_progress),
            Source::Pasted(text) => {
                collection.import(text.as_bytes(), Some(text.len() as u64), report_progress)
            }
        };
        let stopped = |cause| Notice::failure(say("import-stopped").nest("cause", cause));
        let mut notice = match &report.stop {
            None => Notice::info(say("import-done")),
            Some(ImportStop::Cancelled) => Notice::info(say("import-cancelled")),
            Some(ImportStop::Input(cause)) if report.added + report.duplicates + report.failed == 0 => {
                Notice::failure(causes::not_opened(source, causes::unreadable(cause)))
            }
            Some(ImportStop::Input(cause)) => stopped(causes::unreadable(cause)),
            Some(ImportStop::Collection(error)) => stopped(collections::cause(error)),
        };
        notice.phrase = notice.phrase.nest("counts", counts(&report));
        (notice, report)
    })
}

pub(super) fn fetch(
    open: &OpenCollections,
    (account, server): (&Account, &str),
    (into, owner): (Destination, Option<Owner>),
    work: &Work<News>,
) -> Outcome {
    let report_progress = |progress: FetchProgress| {
        let phrase = match progress.waiting {
            Some(left) => say("fetch-waiting").number("seconds", left.as_secs() + 1),
            None => say("fetch-progress").number("count", progress.games),
        };
        go_on(work, phrase.with("site", account.site().name()), progress.share.unwrap_or(0.0))
    };
    fill(open, into, |collection| {
        let mut report = fetch::fetch(collection, account, server, report_progress);
        if let Some(Err(error)) = owner.map(|owner| collection.set_owner(Some(&owner))) {
            report.stop.get_or_insert(error.into());
        }
        let has_none = report.games.added + report.games.failed == 0;
        let mut notice = match &report.stop {
            None if has_none => Notice::info(say("fetch-nothing-new")),
            None => Notice::info(say("fetch-done")),
            Some(FetchError::Cancelled) => Notice::info(say("fetch-cancelled")),
            Some(error) => {
                let phrase = if has_none { say("fetch-failed") } else { say("fetch-stopped") };
                Notice::failure(phrase.nest("cause", collections::fetching(account.site(), error)))
            }
        };
        let phrase = notice.phrase.with("name", account.name()).number("variants", report.other_variants);
        notice.phrase = phrase.nest("counts", counts(&report.games));
        (notice, report.games)
    })
}

pub(super) fn export(
    open: &OpenCollections,
    (name, ids): (&str, Option<Vec<GameId>>),
    target: &Path,
    work: &Work<News>,
) -> Outcome {
    let written = open.get(name).and_then(|collection| {
        let ids = match ids {
            Some(ids) => ids,
            None => collection.list(&Filter::default(), Order::default())?.ids().to_vec(),
        };
        collection.export_file(&ids, target, |share| {
            go_on(work, say("export-progress").number("count", (share * ids.len() as f32) as usize), share)
        })
    });
    let notice = match written {
        Ok(count) => Notice::info(say("export-done").number("count", count).with("path", target.display())),
        Err(CollectionError::Cancelled) => Notice::info(say("export-cancelled")),
        Err(error) => Notice::failure(
            say("save-failed").with("file", file_name(target)).nest("cause", collections::cause(&error)),
        ),
    };
    Outcome { notice, filled: None }
}
