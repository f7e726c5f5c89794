//! The question that comes before a step which cannot be undone.

use bevy::prelude::*;

use super::{Deferred, Step, deferred};
use crate::base::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Questions>()
        .add_message::<Reply>()
        .add_systems(Update, take_reply.in_set(Step::ReadInput));
}

/// Cancel is always offered too, and does nothing.
pub struct Question {
    pub phrase: Phrase,
    choices: Vec<(Phrase, Deferred)>,
}

impl Question {
    pub fn new(phrase: Phrase) -> Question {
        Question { phrase, choices: Vec::new() }
    }

    /// Adds a button that sends this message.
    pub fn choice(mut self, label: Phrase, message: impl Message) -> Question {
        self.choices.push((label, deferred(message)));
        self
    }

    pub fn labels(&self) -> impl Iterator<Item = &Phrase> {
        self.choices.iter().map(|(label, _)| label)
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Cancel,
    /// By its place among the question's choices.
    Choice(usize),
}

#[derive(Resource, Default)]
pub struct Questions(Option<Question>);

impl Questions {
    /// One that was still open counts as cancelled.
    pub fn ask(&mut self, question: Question) {
        self.0 = Some(question);
    }

    pub fn open(&self) -> Option<&Question> {
        self.0.as_ref()
    }

    pub fn is_asking(&self, phrase: &Phrase) -> bool {
        self.open().is_some_and(|question| question.phrase.id == phrase.id)
    }

    pub fn withdraw(&mut self) {
        self.0 = None;
    }
}

fn take_reply(mut replies: MessageReader<Reply>, mut questions: ResMut<Questions>, mut commands: Commands) {
    for &reply in replies.read() {
        if let (Some(question), Reply::Choice(index)) = (questions.0.take(), reply)
            && let Some((_, action)) = question.choices.into_iter().nth(index)
        {
            commands.queue(action);
        }
    }
}
