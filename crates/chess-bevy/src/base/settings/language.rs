//! How the settings name a language: as a bare word, such as `Ukrainian` or `de`.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer, de,
    de::{EnumAccess, VariantAccess, Visitor},
};

use crate::base::text::Locale;

/// Version 1 names these in full. Any other goes by its code.
const NAMES: [(&str, &str); 3] = [("en", "English"), ("uk", "Ukrainian"), ("ru", "Russian")];

pub fn serialize<S: Serializer>(locale: &Option<Locale>, serializer: S) -> Result<S::Ok, S::Error> {
    locale.map(Named).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Locale>, D::Error> {
    let word = Option::<Word>::deserialize(deserializer)?;
    // A language that this build lacks is no reason to set every other setting aside.
    Ok(word.and_then(|Word(word)| {
        Locale::all().find(|&locale| name_of(locale) == word || locale.code() == word)
    }))
}

fn name_of(locale: Locale) -> &'static str {
    NAMES.iter().find(|(code, _)| *code == locale.code()).map_or(locale.code(), |(_, name)| name)
}

struct Named(Locale);

impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Locale", 0, name_of(self.0))
    }
}

/// An enum's variant of any name.
struct Word(String);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Word, D::Error> {
        deserializer.deserialize_enum("Locale", &[], WordVisitor)
    }
}

struct WordVisitor;

impl<'de> Visitor<'de> for WordVisitor {
    type Value = Word;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a language")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Word, A::Error> {
        let (word, variant) = data.variant_seed(WordVisitor)?;
        variant.unit_variant().map(|()| word)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Word, E> {
        Ok(Word(word.to_owned()))
    }
}

impl<'de> de::DeserializeSeed<'de> for WordVisitor {
    type Value = Word;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Word, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}
