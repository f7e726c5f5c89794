//! The engine whose options are being changed, and what it says they are.

use std::collections::HashMap;

use bevy::prelude::*;
use chess_coach::uci::Declared;

use crate::base::{
    Go, Notice, Notices, Screen, Step,
    jobs::{Job, Jobs},
    settings::Settings,
    text::{Phrase, causes, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tuning>()
        .add_message::<EditEngine>()
        .add_message::<SetOption>()
        .add_systems(Update, (open, set_options).chain().in_set(Step::Command))
        .add_systems(OnEnter(Screen::Engines), |mut tuning: ResMut<Tuning>| *tuning = default());
}

/// Shows the options of the program of this name, and asks it what they are.
#[derive(Message, Clone, Debug)]
pub struct EditEngine(pub String);

/// Keeps a value, if the option can have it.
#[derive(Message, Clone, Debug)]
pub struct SetOption {
    pub name: String,
    pub value: String,
}

#[derive(Resource, Default)]
pub struct Tuning {
    pub(super) name: String,
    pub declared: Option<Vec<Declared>>,
    /// The arguments with which it was asked.
    pub(super) arguments: String,
    /// What is in the field that has the focus, which may not be a value yet.
    pub(super) drafts: HashMap<String, Draft>,
    reading: Job<Result<Vec<Declared>, Option<Phrase>>>,
}

pub(super) struct Draft {
    pub text: String,
    /// The value when the typing began.
    pub before: String,
}

impl Tuning {
    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }
}

fn open(
    mut requests: MessageReader<EditEngine>,
    (mut tuning, mut notices): (ResMut<Tuning>, ResMut<Notices>),
    (settings, jobs, mut go): (Res<Settings>, Res<Jobs>, MessageWriter<Go>),
) {
    match tuning.reading.poll() {
        Some(Ok(declared)) => tuning.declared = Some(declared),
        Some(Err(cause)) => notices.current = cause.map(Notice::failure),
        None => {}
    }
    if let Some(program) = requests.read().last().and_then(|EditEngine(name)| settings.engine(name)).cloned()
    {
        let (name, arguments) = (program.name.clone(), program.arguments.clone());
        let reading = jobs.compute(say("job-engine"), move |stop| {
            let client =
                program.launch().introduce(&stop).map_err(|error| causes::engine(&program.name, &error))?;
            Ok(client.options().iter().filter(|it| it.is_for_the_player()).cloned().collect())
        });
        *tuning = Tuning { name, arguments, reading, ..default() };
        notices.current = None;
        go.write(Go::To(Screen::EngineOptions));
    }
}

fn set_options(mut requests: MessageReader<SetOption>, tuning: Res<Tuning>, mut settings: ResMut<Settings>) {
    for SetOption { name, value } in requests.read() {
        if let Some(option) = tuning.declared.iter().flatten().find(|it| it.name == *name)
            && let Some(value) = option.accept(value)
            && let Some(program) = settings.engines.iter_mut().find(|it| it.name == tuning.name)
        {
            if value == option.default {
                program.options.remove(name);
            } else {
                program.options.insert(name.clone(), value);
            }
        }
    }
}
