//! Importing and exporting many games. Both block, and end early when `go_on` says so.

use std::{
    collections::HashSet,
    fs,
    io::{self, BufWriter, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
};

use chess_core::Record;

use super::{Problem, index};
use crate::{
    session::{fingerprint, fresh_name},
    storage::{DataFolder, IMPORTED, Source, file_name, replacement_for},
    terms::SECTION,
    text::{Phrase, causes, say},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub done: usize,
    pub duplicates: usize,
}

/// How a transfer went.
pub(super) struct Outcome {
    pub message: Result<Phrase, Phrase>,
    pub failed: Vec<Problem>,
}

/// Games imported before a cancel or a failure stay.
pub(super) fn import(
    source: &Source,
    folder: &DataFolder,
    mut go_on: impl FnMut(Progress) -> bool,
) -> Outcome {
    let (mut progress, mut failed, mut known) = (Progress::default(), Vec::new(), HashSet::new());
    index::scan(folder, |batch| {
        known.extend(batch.games.iter().map(|kept| kept.card.fingerprint));
        if go_on(progress) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let (size, bytes_read) = (source.size().max(1), Arc::default());
    let mut heading = Ok(say("import-done"));
    for (index, game) in source.games_counting(Arc::clone(&bytes_read)).enumerate() {
        progress.share = bytes_read.load(Ordering::Relaxed) as f32 / size as f32;
        if !go_on(progress) {
            heading = Ok(say("import-cancelled"));
            break;
        }
        let is_new = match game {
            Ok(record) if known.insert(fingerprint(&record)) => keep(record, folder),
            Ok(_) => Ok(false),
            Err(cause) => {
                let title = say("open-bad-game").number("game", index + 1);
                failed.push(Problem { title, cause, file: None });
                continue;
            }
        };
        match is_new {
            Ok(true) => progress.done += 1,
            Ok(false) => progress.duplicates += 1,
            Err(error) => {
                heading = Err(say("import-stopped").nest("cause", causes::io(&error)));
                break;
            }
        }
    }
    if let ([only], 0) = (&failed[..], progress.done + progress.duplicates) {
        return Outcome { message: Err(source.failure(only.cause.clone())), failed: Vec::new() };
    }
    let counts = say("import-counts").number("done", progress.done).number("duplicates", progress.duplicates);
    let with_counts = |heading: Phrase| heading.nest("counts", counts.clone().number("failed", failed.len()));
    Outcome { message: heading.map(with_counts).map_err(with_counts), failed }
}

/// Gives a game its file, unless another running copy has just done so.
fn keep(mut record: Record, folder: &DataFolder) -> io::Result<bool> {
    let _lock = folder.lock()?;
    let print = fingerprint(&record);
    let mut id = format!("imported-{print:016x}");
    if let Ok(bytes) = fs::read(folder.game_file(&id)) {
        if Record::parse(bytes).is_ok_and(|kept| fingerprint(&kept) == print) {
            return Ok(false);
        }
        id = fresh_name();
    }
    record.set_extension(SECTION, "id", Some(&id));
    record.set_extension(SECTION, IMPORTED, Some("yes"));
    // Waiting for the disk after each game would take minutes, and the source is still there.
    let partial = folder.0.join(".importing");
    fs::write(&partial, record.to_ron().map_err(io::Error::other)?)?;
    fs::rename(partial, folder.game_file(&id)).map(|()| true)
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
                        failed.push(Problem { file: None, ..Problem::unreadable(file.clone(), cause) });
                    }
                }
            }
        }
        output.into_inner()?.commit()?;
        Ok(say("export-done").number("count", progress.done).with("path", target.display()))
    };
    let failure =
        |error| say("save-failed").with("file", file_name(target)).nest("cause", causes::io(&error));
    Outcome { message: write().map_err(failure), failed }
}
