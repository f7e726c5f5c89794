//! Reading a repertoire from PGN, and writing it again.

use std::path::Path;

use bevy::prelude::*;
use chess_coach::repertoire::{Import, MOST_POSITIONS, Repertoire, TooLarge};
use chess_core::{Color, Position, ReadWarning};
use chess_store::{file_name, games::Source, write_atomically};
use chess_text::side_key;

use super::{RepertoireCommand, RepertoireEditor, RepertoireStore};
use crate::base::{
    Notice, Notices,
    jobs::{Exports, Job, Jobs, Work},
    text::{Phrase, Strings, causes, say},
};

const MOST_REPAIRS: usize = 100;

#[derive(Resource, Default)]
pub struct Transfers {
    importing: Job<Result<Imported, Notice>>,
    exporting: Exports,
}

impl Transfers {
    /// From 0 to 1, while an import runs.
    pub fn import_progress(&self) -> Option<f32> {
        self.importing.progress()
    }

    pub fn is_busy(&self) -> bool {
        self.importing.is_running() || self.exporting.is_running()
    }
}

struct Imported {
    repertoire: Repertoire,
    /// How many games were left out, and why the first was.
    left_out: Option<(usize, Phrase)>,
    repairs: Vec<ReadWarning>,
}

pub(super) fn too_large(_: TooLarge) -> Notice {
    Notice::failure(say("repertoire-too-large").number("limit", MOST_POSITIONS))
}

pub(super) fn run_commands(
    mut commands: MessageReader<RepertoireCommand>,
    (mut transfers, mut editor, mut store): (ResMut<Transfers>, ResMut<RepertoireEditor>, RepertoireStore),
    (jobs, strings, mut notices): (Res<Jobs>, Res<Strings>, ResMut<Notices>),
) {
    for command in commands.read().cloned() {
        match command {
            RepertoireCommand::Import(..) if transfers.importing.is_running() => {
                notices.show(Notice::refusal(say("library-busy")));
            }
            RepertoireCommand::Import(source, id) => {
                let name = match &source {
                    Source::File(path) => file_name(&path.with_extension("")),
                    Source::Pasted(_) => strings.get(&say("repertoire-pasted-name")),
                };
                let known = id.and_then(|id| store.all.with_id(id)).cloned();
                let is_new = known.is_none();
                let base = known.unwrap_or_else(|| store.blank(&name, Color::White));
                notices.current = None;
                transfers.importing = jobs.start_awaited(say("job-import"), move |work| {
                    work.send(read(&source, base, is_new, work));
                });
            }
            RepertoireCommand::CancelImport => transfers.importing = Job::default(),
            RepertoireCommand::Export(id, path) => {
                let Some(repertoire) = store.all.with_id(id).cloned() else { continue };
                transfers.exporting.start(&jobs, say("job-export"), move || write(&repertoire, &path));
            }
            _ => {}
        }
    }
    if let Some(result) = transfers.importing.poll() {
        notices.show_repairs(result.as_ref().map_or(&[][..], |imported| &imported.repairs[..]));
        match result.and_then(|imported| take_in(imported, &mut store, &mut editor)) {
            Ok(report) => notices.show(report),
            Err(failure) => notices.show(failure),
        }
    }
    transfers.exporting.report(&mut notices);
}

fn read(
    source: &Source,
    base: Repertoire,
    is_new: bool,
    work: &Work<Result<Imported, Notice>>,
) -> Result<Imported, Notice> {
    let (mut import, mut read, mut failed, mut cause) = (Import::onto(base), 0, 0, None);
    let mut repairs = Vec::new();
    let games = source.games_while(|share| {
        work.report(share);
        !work.is_cancelled()
    });
    for game in games {
        match game {
            Ok(record) => {
                import.add(&record).map_err(too_large)?;
                repairs.extend(record.warnings().iter().take(MOST_REPAIRS - repairs.len()).cloned());
                read += 1;
            }
            Err(error) => {
                cause.get_or_insert_with(|| causes::unreadable(&error));
                failed += 1;
            }
        }
    }
    let (repertoire, detached) = if is_new { import.finish_as_new() } else { import.finish() };
    let cause = cause.or_else(|| (detached > 0).then(|| say("repertoire-detached")));
    if read == detached || repertoire.branches(&Position::new()).is_empty() {
        let cause = cause.unwrap_or(say("repertoire-no-moves"));
        return Err(Notice::failure(causes::not_opened(source, cause)));
    }
    Ok(Imported { repertoire, repairs, left_out: cause.map(|cause| (failed + detached, cause)) })
}

fn take_in(
    imported: Imported,
    store: &mut RepertoireStore,
    editor: &mut RepertoireEditor,
) -> Result<Notice, Notice> {
    let Imported { repertoire: new, left_out, .. } = imported;
    let namesake = || store.all.iter().find(|it| (it.name(), it.side()) == (new.name(), new.side()));
    let phrase = match store.all.with_id(new.id).or_else(namesake) {
        Some(known) => {
            let mut merged = known.clone();
            merged.merge(&new).map_err(too_large)?;
            editor.remember(known);
            let added = merged.size().saturating_sub(known.size());
            store.edit(merged.id, move |it| it.merge(&new).unwrap_or_default());
            say("repertoire-merged").with("name", merged.name()).number("count", added)
        }
        None => {
            let phrase = say("repertoire-imported").with("name", new.name()).number("count", new.size());
            let phrase = phrase.with("side", side_key(new.side()));
            store.add(new);
            phrase
        }
    };
    Ok(match left_out {
        None => Notice::info(phrase),
        Some((count, cause)) => {
            let left_out = say("repertoire-left-out").number("count", count).nest("cause", cause);
            Notice::failure(left_out.nest("rest", phrase))
        }
    })
}

fn write(repertoire: &Repertoire, path: &Path) -> Notice {
    let record = repertoire.to_record().map_err(std::io::Error::other);
    match record.and_then(|record| write_atomically(path, &record.to_pgn())) {
        Ok(()) => Notice::info(say("repertoire-exported").with("path", path.display())),
        Err(error) => Notice::failure(causes::not_saved(path, &error)),
    }
}
