//! Words a message in one language, or else in English.

use fluent_bundle::FluentArgs;

use crate::{Argument, Locale, Phrase};

/// The messages of a language. It costs nothing to make or copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strings {
    pub locale: Locale,
}

impl Strings {
    pub fn new(locale: Locale) -> Strings {
        Strings { locale }
    }

    /// Whether there is such a message, in this language or in English.
    pub fn has(&self, id: &str) -> bool {
        [self.locale, Locale::ENGLISH].iter().any(|locale| locale.folder().bundle().has_message(id))
    }

    /// The message's value.
    pub fn get(&self, phrase: &Phrase) -> String {
        debug_assert!(self.has(phrase.id), "no message {}", phrase.id);
        self.by_id_with(phrase.id, &phrase.arguments).unwrap_or_else(|| phrase.id.to_owned())
    }

    /// The message's `.detail`, if it has one.
    pub fn detail(&self, phrase: &Phrase) -> Option<String> {
        self.format(phrase.id, Some("detail"), &phrase.arguments)
    }

    /// The value and the detail on one line.
    pub fn whole(&self, phrase: &Phrase) -> String {
        let value = self.get(phrase);
        match self.detail(phrase) {
            Some(detail) => format!("{value} {detail}"),
            None => value,
        }
    }

    /// A message whose id is computed, if there is one.
    pub fn by_id(&self, id: &str) -> Option<String> {
        self.by_id_with(id, &[])
    }

    /// Like [`Strings::by_id`], with arguments.
    pub fn by_id_with(&self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        self.format(id, None, arguments)
    }

    /// A translation that refers to something which its language lacks gives way to English too.
    /// English has a bundle of its own, so that it keeps its own plurals.
    fn format(&self, id: &str, attribute: Option<&str>, arguments: &[(&str, Argument)]) -> Option<String> {
        if self.locale != Locale::ENGLISH
            && let Some(Worded { text, is_whole: true }) = self.own_words(id, attribute, arguments)
        {
            return Some(text);
        }
        let english = Strings::new(Locale::ENGLISH).own_words(id, attribute, arguments)?;
        debug_assert!(english.is_whole, "{id} lacks an argument: {}", english.text);
        Some(english.text)
    }

    fn own_words(&self, id: &str, attribute: Option<&str>, given: &[(&str, Argument)]) -> Option<Worded> {
        let bundle = self.locale.folder().bundle();
        let message = bundle.get_message(id)?;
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
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        Some(Worded { text, is_whole: errors.is_empty() })
    }
}

struct Worded {
    text: String,
    /// Whether every argument, message and term that it names was found.
    is_whole: bool,
}
