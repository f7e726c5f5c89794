//! Every word that the game shows, through Fluent.

pub mod causes;
pub mod chess;
pub mod exercise;
mod locale;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use locale::Locale;

/// A message and its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Argument {
    Text(String),
    Number(u64),
    Phrase(Phrase),
}

/// The message with this id. Pass a literal: a test finds every call and checks its message.
pub fn say(id: &'static str) -> Phrase {
    Phrase { id, arguments: Vec::new() }
}

impl Phrase {
    pub fn with(mut self, name: &'static str, text: impl ToString) -> Phrase {
        self.arguments.push((name, Argument::Text(text.to_string())));
        self
    }

    /// Adds an argument that can select a plural.
    pub fn number(mut self, name: &'static str, number: impl TryInto<u64>) -> Phrase {
        self.arguments.push((name, Argument::Number(number.try_into().unwrap_or(u64::MAX))));
        self
    }

    /// Adds another message as an argument: its detail if it has one, or else its value.
    pub fn nest(mut self, name: &'static str, phrase: Phrase) -> Phrase {
        self.arguments.push((name, Argument::Phrase(phrase)));
        self
    }
}

/// The messages of the current language.
#[derive(Resource)]
pub struct Strings {
    pub locale: Locale,
    bundle: FluentBundle<FluentResource>,
}

impl Strings {
    pub fn new(locale: Locale) -> Strings {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.code().parse().expect("a language code")]);
        // The fonts have no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        for &source in locale.messages() {
            let resource = FluentResource::try_new(source.to_owned()).expect("embedded messages parse");
            bundle.add_resource(resource).expect("embedded messages have distinct ids");
        }
        Strings { locale, bundle }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The message's value.
    pub fn get(&self, phrase: &Phrase) -> String {
        debug_assert!(self.has(phrase.id), "no message {}", phrase.id);
        self.format(phrase.id, &phrase.arguments, None).unwrap_or_else(|| phrase.id.to_owned())
    }

    /// The message's `.detail`, if it has one.
    pub fn detail(&self, phrase: &Phrase) -> Option<String> {
        self.format(phrase.id, &phrase.arguments, Some("detail"))
    }

    /// A message whose id is computed, if there is one.
    pub fn by_id(&self, id: &str) -> Option<String> {
        self.format(id, &[], None)
    }

    /// The value and the detail on one line.
    pub fn whole(&self, phrase: &Phrase) -> String {
        let value = self.get(phrase);
        self.detail(phrase).map_or(value.clone(), |detail| format!("{value} {detail}"))
    }

    fn format(
        &self,
        id: &str,
        given: &[(&'static str, Argument)],
        attribute: Option<&str>,
    ) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in given {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Phrase(inner) => {
                    arguments.set(*name, self.detail(inner).unwrap_or_else(|| self.get(inner)));
                }
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }
}

impl Default for Strings {
    fn default() -> Strings {
        Strings::new(Locale::default())
    }
}
