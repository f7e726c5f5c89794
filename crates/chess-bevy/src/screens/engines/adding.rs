//! Adding and removing a UCI program.

use std::path::PathBuf;

use bevy::prelude::*;
use chess_ai::Stop;
use chess_coach::uci;
use chess_core::Color;
use chess_store::{file_name, game_setup::Names};

use crate::base::{
    Notice, Notices,
    jobs::{Job, Jobs},
    settings::{Program, Settings},
    text::{Phrase, causes, say},
};

/// Adds the program at this path to the settings, if it answers as an engine.
#[derive(Message, Clone, Debug)]
pub struct AddEngine {
    pub path: PathBuf,
    pub arguments: String,
}

#[derive(Resource, Default)]
pub struct Probe(Job<Result<Program, Option<Phrase>>>);

impl Probe {
    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    pub(super) fn cancel(&mut self) {
        self.0 = Job::default();
    }
}

pub(super) fn add(
    mut requests: MessageReader<AddEngine>,
    (mut probe, jobs): (ResMut<Probe>, Res<Jobs>),
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
) {
    if let Some(request) = requests.read().last().cloned() {
        probe.0 = jobs.compute(say("job-engine"), move |stop| identify(request, &stop));
        notices.current = None;
    }
    let Some(found) = probe.0.poll() else { return };
    match found {
        // The same program may be listed twice, with other options.
        Ok(program) => {
            let name = &program.name;
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let name = [name.clone()].into_iter().chain(numbered).find(|it| settings.engine(it).is_none());
            let name = name.unwrap_or_default();
            notices.show(Notice::info(say("engine-added").with("name", &name)));
            settings.engines.push(Program { name, ..program });
        }
        Err(cause) => notices.current = cause.map(Notice::failure),
    }
}

/// Takes the program of this name off the list.
#[derive(Message, Clone, Debug)]
pub(super) struct RemoveEngine(pub String);

pub(super) fn remove(mut requests: MessageReader<RemoveEngine>, mut settings: ResMut<Settings>) {
    for RemoveEngine(name) in requests.read() {
        settings.engines.retain(|program| program.name != *name);
        settings.analysis.engine.take_if(|chosen| chosen == name);
        settings.analysis.reviewer.take_if(|chosen| chosen == name);
    }
}

fn identify(AddEngine { path, arguments }: AddEngine, stop: &Stop) -> Result<Program, Option<Phrase>> {
    /// Leaves room for a number within a name's limit.
    const LONGEST_NAME: usize = Names::MAX_CHARS - 6;
    // A bare name is looked for on the PATH.
    let path = if path.exists() { std::path::absolute(&path).unwrap_or(path) } else { path };
    let program = Program { path: path.clone(), arguments, ..default() };
    let client = program.launch().introduce(stop).map_err(|error| match error {
        uci::Error::Crashed | uci::Error::Hung => Some(say("engine-not-uci").with("name", file_name(&path))),
        other => causes::engine(&file_name(&path), &other),
    })?;
    let given: String =
        client.name().map_or_else(|| file_name(&path), str::to_owned).chars().take(LONGEST_NAME).collect();
    let name = Names::new([&given, ""]).get(Color::White).unwrap_or("UCI").to_owned();
    Ok(Program { name, ..program })
}
