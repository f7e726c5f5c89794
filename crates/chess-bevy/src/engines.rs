//! The UCI programs that the player adds.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use chess_ai::Stop;
use chess_coach::uci::{self, Client};
use chess_core::Color;

use crate::{
    Step, Waker,
    job::Job,
    notice::{Notice, Notices},
    settings::{Program, Settings},
    storage::file_name,
    terms::Names,
    text::{Phrase, causes, say},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Probe>().add_message::<AddEngine>().add_systems(Update, add.in_set(Step::Command));
}

/// Adds the program at this path to the settings, if it answers as an engine.
#[derive(Message, Clone, Debug)]
pub struct AddEngine(pub PathBuf);

#[derive(Resource, Default)]
pub struct Probe(Option<Job<Result<Program, Option<Phrase>>>>);

impl Probe {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }
}

fn add(
    mut requests: MessageReader<AddEngine>,
    (mut probe, waker): (ResMut<Probe>, Res<Waker>),
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
) {
    if let Some(AddEngine(path)) = requests.read().last().cloned() {
        (probe.0, notices.current) = (Some(Job::spawn(&waker, move |stop| identify(path, &stop))), None);
    }
    let Some(found) = probe.0.as_ref().and_then(Job::poll) else { return };
    probe.0 = None;
    match found {
        Ok(Program { name, path }) => {
            settings.engines.retain(|known| known.path != path);
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let name = [name.clone()].into_iter().chain(numbered).find(|it| settings.engine(it).is_none());
            let name = name.unwrap_or_default();
            notices.show(Notice::info(say("engine-added").with("name", &name)));
            settings.engines.push(Program { name, path });
        }
        Err(cause) => notices.current = cause.map(Notice::failure),
    }
}

fn identify(path: PathBuf, stop: &Stop) -> Result<Program, Option<Phrase>> {
    /// Leaves room for a number within a name's limit.
    const LONGEST_NAME: usize = Names::MAX_CHARS - 6;
    // A bare name is looked for on the PATH.
    let path = if path.exists() { std::path::absolute(&path).unwrap_or(path) } else { path };
    let client = Client::start(&path, uci::PATIENCE, stop).map_err(|error| match error {
        uci::Error::Crashed | uci::Error::Hung => Some(say("engine-not-uci").with("name", file_name(&path))),
        other => causes::engine(&file_name(&path), &other),
    })?;
    let given: String =
        client.name().map_or_else(|| file_name(&path), str::to_owned).chars().take(LONGEST_NAME).collect();
    let name = Names::new([&given, ""]).get(Color::White).unwrap_or("UCI").to_owned();
    Ok(Program { name, path })
}

/// A program that is kept running between questions, and started afresh after a fault.
#[derive(Default)]
pub(crate) struct Guest(Option<(PathBuf, Client)>);

impl Guest {
    pub fn ask<T>(
        &mut self,
        path: &Path,
        stop: &Stop,
        question: impl FnOnce(&mut Client) -> Result<T, uci::Error>,
    ) -> Result<T, uci::Error> {
        let mut client = match self.0.take().filter(|(running, _)| running == path) {
            Some((_, client)) => client,
            None => Client::start(path, uci::PATIENCE, stop)?,
        };
        let answer = question(&mut client);
        if matches!(answer, Ok(_) | Err(uci::Error::Stopped)) {
            self.0 = Some((path.to_owned(), client));
        }
        answer
    }
}
