//! Handing records to the writer: by themselves after every change, and to a file that the player names.

use std::path::PathBuf;

use bevy::prelude::*;
use chess_core::Record;
use chess_store::{
    Objection, SeenFile, file_name,
    games::{AutosaveEvent, Change, Format, RecordId, Snapshot},
};

use super::{FileCommand, FileNames, OpenRecords, RecordChanged, SaveAs};
use crate::base::{
    Deferred, Notice, Notices, Question, Questions,
    storage::{Disk, Target, Writer},
    text::{causes, say},
};

pub(super) fn autosave_changes(mut changes: MessageReader<RecordChanged>, writer: Res<Writer>) {
    for RecordChanged(snapshot) in changes.read() {
        autosave(&writer, snapshot.clone());
    }
}

pub(super) fn autosave(writer: &Writer, snapshot: Snapshot) {
    writer.keep_trying(Target::Record(snapshot.id), snapshot.change == Change::Typing, move |disk| {
        save(disk, &snapshot)
    });
}

pub(super) fn save(disk: &mut Disk, snapshot: &Snapshot) -> std::io::Result<()> {
    let mut events = Vec::new();
    let result = disk.autosaver.save(snapshot, |event| events.push(event));
    events.into_iter().for_each(|event| report(disk, event));
    result
}

fn report(disk: &Disk, event: AutosaveEvent) {
    match event {
        AutosaveEvent::Filed(id, file) => disk.report(note_filed(id, file)),
        AutosaveEvent::NotesKept => disk.notify(Notice::info(say("notes-kept"))),
        AutosaveEvent::SetAside(kept, cause) => {
            disk.folder.log(&format!("autosave.ron is now {}: {cause}", file_name(&kept)));
            let phrase = say("autosave-set-aside").with("file", file_name(&kept));
            disk.notify(Notice::failure(phrase.nest("cause", causes::unreadable(&cause))));
        }
    }
}

pub(super) fn note_filed(id: RecordId, file: PathBuf) -> Deferred {
    Box::new(move |world| {
        world.resource_mut::<FileNames>().in_my_games.insert(id, file);
    })
}

pub(super) fn write_files(
    mut commands: MessageReader<FileCommand>,
    records: OpenRecords,
    writer: Res<Writer>,
) {
    for command in commands.read().cloned() {
        let may_ask = matches!(command, FileCommand::Write(..));
        if let FileCommand::Write(path, format) | FileCommand::Replace(path, format) = command {
            let (id, opened) = records.in_front();
            let save =
                Save { id, record: records.record_to_save(), opened: opened.cloned(), path, format, may_ask };
            writer.run(|disk| save.run(disk));
        }
    }
}

struct Save {
    id: RecordId,
    record: Record,
    opened: Option<SeenFile>,
    path: PathBuf,
    format: Format,
    may_ask: bool,
}

impl Save {
    fn run(self, disk: &mut Disk) {
        match self.attempt(disk) {
            Ok(None) => disk.report(Box::new(|world| self.conclude(world))),
            Ok(Some(objection)) => {
                let question = self.question(objection);
                disk.report(Box::new(|world| world.resource_mut::<Questions>().ask(question)));
            }
            Err(error) => {
                disk.folder.log(&format!("{} was not saved: {error}", file_name(&self.path)));
                disk.notify(Notice::failure(causes::not_saved(&self.path, &error)));
            }
        }
    }

    fn attempt(&self, disk: &mut Disk) -> std::io::Result<Option<Objection>> {
        if self.may_ask
            && let Some(objection) = disk.user_files.objection(&self.path, self.opened.as_ref())?
        {
            return Ok(Some(objection));
        }
        disk.user_files.replace(&self.path, &self.format.write(&self.record)?).map(|()| None)
    }

    fn question(self, objection: Objection) -> Question {
        let phrase = match objection {
            Objection::Changed => say("save-changed-question"),
            Objection::HasRemarks => say("save-remarks-question"),
        };
        Question::new(phrase.with("file", file_name(&self.path)))
            .choice(say("dialog-overwrite"), FileCommand::Replace(self.path, self.format))
            .choice(say("save-as"), SaveAs)
    }

    fn conclude(self, world: &mut World) {
        let phrase = if self.format == Format::Save { say("saved") } else { say("exported") };
        world.resource_mut::<Notices>().show(Notice::info(phrase.with("path", self.path.display())));
        if self.format == Format::Save {
            world.resource::<Writer>().note_rescue(Target::Record(self.id));
            world.resource_mut::<FileNames>().saved_as.insert(self.id, self.path);
        }
    }
}
