//! One of the player's engines, kept running between questions and started afresh after a fault.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use chess_ai::Stop;

use super::{Client, Error, PATIENCE};

/// How long an engine may take over each step of its start, such as reading its weights.
const LOADING: Duration = Duration::from_secs(120);

/// How an engine is started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// Those that are not to have their default.
    pub options: BTreeMap<String, String>,
}

impl Launch {
    /// Starts the engine only as far as its name and its options, for which it needs no weights.
    pub fn introduce(&self, stop: &Stop) -> Result<Client, Error> {
        let mut client = Client::spawn(&self.path, &self.arguments, PATIENCE)?;
        client.greet(LOADING, stop)?;
        Ok(client)
    }
}

/// Parts typed arguments at spaces, except between quotes. A backslash is a letter like any other,
/// as Windows paths need, and so is an apostrophe inside a word.
pub fn split_arguments(text: &str) -> Vec<String> {
    let (mut arguments, mut current, mut quote) = (Vec::new(), None::<String>, None);
    for letter in text.chars() {
        let begins_value = current.as_ref().is_none_or(|it| it.ends_with('='));
        match quote {
            Some(closing) if letter == closing => quote = None,
            None if letter.is_whitespace() => arguments.extend(current.take()),
            None if letter == '"' || (letter == '\'' && begins_value) => {
                quote = Some(letter);
                current.get_or_insert_default();
            }
            _ => current.get_or_insert_default().push(letter),
        }
    }
    arguments.extend(current);
    arguments
}

/// The answer that a starting engine owes. A question that is withdrawn leaves it to go on loading.
#[derive(Clone, Copy)]
enum StartStep {
    Greeting,
    Loading,
    Clearing,
    Ready,
}

#[derive(Default)]
pub struct RunningEngine(Option<(Launch, Client, StartStep)>);

impl RunningEngine {
    pub fn ask<T>(
        &mut self,
        launch: &Launch,
        stop: &Stop,
        question: impl FnOnce(&mut Client) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut client, mut step) = match self.0.take().filter(|(running, ..)| running == launch) {
            Some((_, client, step)) => (client, step),
            None => (Client::spawn(&launch.path, &launch.arguments, PATIENCE)?, StartStep::Greeting),
        };
        let answer = prepare(&mut client, &mut step, launch, stop).and_then(|()| question(&mut client));
        if matches!(answer, Ok(_) | Err(Error::Stopped)) {
            self.0 = Some((launch.clone(), client, step));
        }
        answer
    }
}

fn prepare(client: &mut Client, step: &mut StartStep, launch: &Launch, stop: &Stop) -> Result<(), Error> {
    loop {
        *step = match *step {
            StartStep::Greeting => {
                client.greet(LOADING, stop)?;
                // In the engine's own order, which puts the threads before the table that they clear.
                let chosen = client.options().iter().filter_map(|option| {
                    Some((option.name.clone(), option.accept(launch.options.get(&option.name)?)?))
                });
                for (name, value) in chosen.collect::<Vec<_>>() {
                    client.set(&name, value);
                }
                client.process.send("isready");
                StartStep::Loading
            }
            StartStep::Loading => {
                client.wait_for("readyok", LOADING, stop, |_| {})?;
                client.process.send("ucinewgame\nisready");
                StartStep::Clearing
            }
            StartStep::Clearing => {
                client.wait_for("readyok", LOADING, stop, |_| {})?;
                StartStep::Ready
            }
            StartStep::Ready => return Ok(()),
        };
    }
}
