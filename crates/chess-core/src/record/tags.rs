use super::{Record, RecordError};
use crate::{limits::MAX_TAGS, notation::excerpt, position::Variant};

impl Record {
    /// A tag's value. `Result`, `FEN`, `SetUp` and Chess960's `Variant` are not kept as tags:
    /// see [`Record::result`] and [`Record::start`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Every tag's name and value, in the order read or set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a tag. The value may be any text.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.check_tag(name, value)?;
        match self.tags.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.push_tag(name.to_owned(), value.to_owned())?,
        }
        Ok(())
    }

    /// Removes a tag.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(other, _)| other != name);
    }

    /// Adds a tag even if the name is taken, as some files repeat one.
    pub(crate) fn push_tag(&mut self, name: String, value: String) -> Result<(), RecordError> {
        self.check_tag(&name, &value)?;
        if self.tags.len() >= MAX_TAGS {
            return Err(RecordError::TooManyTags);
        }
        self.tags.push((name, value));
        Ok(())
    }

    /// Whether a character may stand in a tag's name.
    pub(crate) fn is_tag_name_char(c: char) -> bool {
        c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':')
    }

    fn check_tag(&self, name: &str, value: &str) -> Result<(), RecordError> {
        let is = |reserved: &str| name.eq_ignore_ascii_case(reserved);
        let standard = Variant::Standard;
        let contradicts_rules =
            is("Variant") && (variant_named(value) != Some(standard) || self.start.variant() != standard);
        if !name.starts_with(char::is_alphanumeric) || !name.chars().all(Record::is_tag_name_char) {
            Err(RecordError::BadTagName(excerpt(name)))
        } else if is("Result") || is("FEN") || is("SetUp") || contradicts_rules {
            Err(RecordError::ReservedTag(name.to_owned()))
        } else {
            Ok(())
        }
    }
}

/// The rules that a `Variant` tag names, however it is spelled.
pub(crate) fn variant_named(value: &str) -> Option<Variant> {
    let name: String = value.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
    let without_chess =
        ["chess", "шахматы", "шахи", "schach"].iter().fold(name, |name, word| name.replace(word, ""));
    match without_chess.as_str() {
        "" | "standard" | "normal" | "classical" | "classic" | "orthodox" | "fromposition" | "setup"
        | "odds" => Some(Variant::Standard),
        "960" | "frc" | "dfrc" | "fischer" | "fischerandom" | "fischerrandom" | "fisherrandom"
        | "fisherandom" | "fischerrandom960" | "960fischerrandom" | "freestyle" | "wildfr" | "9lx"
        | "фишера" | "фішера" => Some(Variant::Chess960),
        _ => None,
    }
}
