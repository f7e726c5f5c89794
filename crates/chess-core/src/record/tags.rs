use super::{Record, RecordError};
use crate::{limits::MAX_TAGS, notation::excerpt, position::Variant};

/// The tags that give a game's shape. They are kept in this spelling, and count against no limit.
pub(crate) const KNOWN_TAGS: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"];

#[inline]
pub(crate) fn known_tag(name: &str) -> Option<&'static str> {
    // Every tag of every game comes here, so the length and the first letter choose one to compare.
    let index = match (name.len(), name.as_bytes().first()?.to_ascii_uppercase()) {
        (5, b'E') => 0,
        (4, b'S') => 1,
        (4, b'D') => 2,
        (5, b'R') => 3,
        (5, b'W') => 4,
        (5, b'B') => 5,
        (6, b'R') => 6,
        (3, b'F') => 7,
        (5, b'S') => 8,
        (7, b'V') => 9,
        _ => return None,
    };
    Some(KNOWN_TAGS[index]).filter(|known| *known == name || known.eq_ignore_ascii_case(name))
}

impl Record {
    /// A tag's value, by its name in any case. `Result`, `FEN`, `SetUp` and Chess960's `Variant`
    /// are not kept as tags: see [`Record::result`] and [`Record::start`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Every tag's name and value, in the order read or set. No two have the same name.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Sets a tag. The value may be any text.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.check_tag(name, value)?;
        match self.tags.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.push_tag(name, value)?,
        }
        Ok(())
    }

    /// Removes a tag.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
    }

    /// Adds a tag from a file. PGN forbids a repeated name, so a second value gets a numbered one.
    pub(crate) fn add_read_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.check_tag(name, value)?;
        match self.tag(name) {
            None => self.push_tag(name, value),
            Some(old) if old == value => Ok(()),
            Some(_) => {
                let has_stem =
                    |other: &str| other.get(..name.len()).is_some_and(|stem| stem.eq_ignore_ascii_case(name));
                let taken = self.tags().filter(|(other, _)| has_stem(other)).count();
                let mut names = (taken + 1..).map(|number| format!("{name}_{number}"));
                self.push_tag(&names.find(|name| self.tag(name).is_none()).unwrap_or_default(), value)
            }
        }
    }

    pub(crate) fn reserve_tags(&mut self, count: usize) {
        self.tags.reserve_exact(count);
    }

    /// Adds a tag whose name the caller knows to be good and new.
    #[inline]
    pub(crate) fn push_checked_tag(&mut self, name: &str, value: &str) {
        self.tags.push((name.into(), value.into()));
    }

    fn push_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        let known = known_tag(name);
        let counted = || self.tags().filter(|(name, _)| known_tag(name).is_none()).count();
        if self.tags.len() >= MAX_TAGS && known.is_none() && counted() >= MAX_TAGS {
            return Err(RecordError::TooManyTags);
        }
        self.tags.push((known.unwrap_or(name).into(), value.into()));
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
