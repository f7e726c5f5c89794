//! Counting the puzzles, and importing more.

use std::path::Path;

use bevy::prelude::*;
use chess_coach::puzzle::{self, Collection, Imported};
use chess_store::file_name;

use super::{PuzzleCommand, Puzzles};
use crate::base::{
    Notice, Notices,
    jobs::{Job, Jobs},
    storage::Folder,
    text::{causes, say},
};

pub(super) fn run_commands(
    mut commands: MessageReader<PuzzleCommand>,
    (mut puzzles, mut notices): (ResMut<Puzzles>, ResMut<Notices>),
    (jobs, folder): (Res<Jobs>, Res<Folder>),
) {
    for command in commands.read() {
        match command {
            PuzzleCommand::Count if !puzzles.counting.is_running() => count(&mut puzzles, &jobs, &folder),
            PuzzleCommand::Import(file) => {
                let (file, collection) = (file.clone(), Collection::new(folder.puzzles()));
                notices.current = None;
                puzzles.importing = jobs.start_awaited(say("job-import"), move |work| {
                    let result = collection.import(&file, work.stop(), &|share| {
                        work.report(share);
                    });
                    work.send(import_notice(&file, result));
                });
            }
            PuzzleCommand::CancelImport => puzzles.importing = Job::default(),
            _ => {}
        }
    }
    if let Some((counts, fault)) = puzzles.counting.poll() {
        puzzles.counts = Some(counts);
        notices.current = fault.or(notices.current.take());
    }
    if let Some(notice) = puzzles.importing.poll() {
        notices.show(notice);
        count(&mut puzzles, &jobs, &folder);
    }
}

fn count(puzzles: &mut Puzzles, jobs: &Jobs, folder: &Folder) {
    let (collection, folder) = (Collection::new(folder.puzzles()), folder.clone());
    puzzles.counting = jobs.compute(say("job-puzzles"), move |stop| {
        let fault = collection.check().err().map(|error| unreadable(&error));
        if let (None, Err(error)) = (&fault, collection.upgrade(&stop)) {
            folder.log(&format!("the imported puzzles stay in their old format: {error}"));
        }
        (collection.count(), fault)
    });
}

pub(super) fn unreadable(error: &puzzle::Error) -> Notice {
    Notice::failure(say("puzzles-unreadable").nest("cause", causes::puzzles(error)))
}

fn import_notice(file: &Path, result: Result<Imported, puzzle::Error>) -> Notice {
    match result {
        Ok(Imported { puzzles, skipped, first_skipped_line }) => {
            let phrase = if skipped == 0 { say("puzzles-imported") } else { say("puzzles-imported-some") };
            let phrase = phrase.number("count", puzzles).number("skipped", skipped);
            Notice::info(phrase.number("line", first_skipped_line.unwrap_or(0)))
        }
        Err(error) => {
            let phrase = say("puzzles-import-failed").with("file", file_name(file));
            Notice::failure(phrase.nest("cause", causes::puzzles(&error)))
        }
    }
}
