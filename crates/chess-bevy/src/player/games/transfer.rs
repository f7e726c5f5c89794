//! Importing and exporting many games. Both block, and end early when `go_on` says so.

use std::{
    cell::Cell,
    collections::HashSet,
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use chess_store::{
    DataFolder,
    games::{Source, add_imported, fingerprint},
    replacement_for,
};

use super::{MOST_IMPORTED, Problem, index};
use crate::base::{
    Notice,
    profiles::Owner,
    text::{Phrase, causes, repairs, say},
};
use crate::game::files::is_packed;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub done: usize,
    pub duplicates: usize,
}

/// How a transfer went.
pub(super) struct Outcome {
    pub notice: Notice,
    pub failed: Vec<Problem>,
    pub repairs: Vec<Problem>,
}

pub(super) fn needs_a_collection(source: &Source) -> bool {
    is_packed(source) || source.games().nth(MOST_IMPORTED).is_some()
}

/// Games imported before a cancel or a failure stay.
pub(super) fn import(
    source: &Source,
    folder: &DataFolder,
    owner: &Owner,
    mut go_on: impl FnMut(Progress) -> bool,
) -> Outcome {
    let (mut progress, mut failed, mut known) = (Progress::default(), Vec::new(), HashSet::new());
    index::scan(folder, owner, None, |listed| {
        known.extend(listed.games.iter().map(|game| game.facts.fingerprint));
        if go_on(progress) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let share = Cell::new(0.0);
    let games = source.games_while(|read| {
        share.set(read);
        true
    });
    let (mut notice, mut repairs, mut repaired) = (Notice::info(say("import-done")), Vec::new(), 0);
    for (index, game) in games.enumerate() {
        progress.share = share.get();
        if !go_on(progress) {
            notice = Notice::info(say("import-cancelled"));
            break;
        }
        let is_new = match game {
            Ok(record) if known.insert(fingerprint(&record)) => {
                let title = say("import-repaired-game").number("game", index + 1);
                let problem =
                    |warning| Problem { title: title.clone(), cause: repairs::repair(warning), file: None };
                repairs.extend(record.warnings().iter().map(problem));
                repaired += usize::from(!record.warnings().is_empty());
                add_imported(record, folder)
            }
            Ok(_) => Ok(false),
            Err(cause) => {
                let title = say("open-bad-game").number("game", index + 1);
                failed.push(Problem { title, cause: causes::unreadable(&cause), file: None });
                continue;
            }
        };
        match is_new {
            Ok(true) => progress.done += 1,
            Ok(false) => progress.duplicates += 1,
            Err(error) => {
                notice = Notice::failure(say("import-stopped").nest("cause", causes::io(&error)));
                break;
            }
        }
    }
    if let ([only], 0) = (&failed[..], progress.done + progress.duplicates) {
        return Outcome {
            notice: Notice::failure(causes::not_opened(source, only.cause.clone())),
            failed: Vec::new(),
            repairs,
        };
    }
    let counts = say("import-counts").number("done", progress.done).number("duplicates", progress.duplicates);
    let counts = counts.number("repaired", repaired).number("failed", failed.len());
    notice.phrase = notice.phrase.nest("counts", counts);
    Outcome { notice, failed, repairs }
}

/// A cancel or a failure leaves whatever file was at `target` as it was.
pub(super) fn export(files: &[PathBuf], target: &Path, mut go_on: impl FnMut(Progress) -> bool) -> Outcome {
    let mut failed = Vec::new();
    let mut write = || -> io::Result<Phrase> {
        let (mut output, mut progress) = (BufWriter::new(replacement_for(target)?), Progress::default());
        for (index, file) in files.iter().enumerate() {
            progress.share = index as f32 / files.len() as f32;
            if !go_on(progress) {
                return Ok(say("export-cancelled"));
            }
            for game in Source::File(file.clone()).games() {
                match game {
                    Ok(record) => {
                        write!(output, "{}\n\n", record.to_pgn().trim_end())?;
                        progress.done += 1;
                    }
                    Err(cause) => {
                        failed.push(Problem { file: None, ..Problem::unreadable(file.clone(), &cause) });
                    }
                }
            }
        }
        output.into_inner()?.commit()?;
        Ok(say("export-done").number("count", progress.done).with("path", target.display()))
    };
    let notice = match write() {
        Ok(phrase) => Notice::info(phrase),
        Err(error) => Notice::failure(causes::not_saved(target, &error)),
    };
    Outcome { notice, failed, repairs: Vec::new() }
}
