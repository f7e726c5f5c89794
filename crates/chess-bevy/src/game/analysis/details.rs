//! A game's players, event and result, as they are edited.

use chess_core::{GameResult, Record, RecordError};
use chess_store::games::TITLE_TAG;
use chrono::NaiveDate;

use crate::base::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    White,
    WhiteRating,
    Black,
    BlackRating,
    Event,
    Site,
    Date,
    Round,
}

/// In the order of [`Field`].
const TAGS: [&str; 9] =
    [TITLE_TAG, "White", "WhiteElo", "Black", "BlackElo", "Event", "Site", "Date", "Round"];

const HIGHEST_RATING: u16 = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// Blank where nothing is known.
    texts: [String; 9],
    pub result: Option<GameResult>,
}

impl Details {
    pub fn of(record: &Record) -> Details {
        let is_known = |value: &&str| !value.chars().all(|c| matches!(c, '?' | '.' | ' '));
        let text = |tag| record.tag(tag).filter(is_known).unwrap_or_default().to_owned();
        Details { texts: TAGS.map(text), result: record.result() }
    }

    pub fn text_mut(&mut self, field: Field) -> &mut String {
        &mut self.texts[field as usize]
    }

    /// The details as PGN writes them, or the first field that makes no sense and why. What the
    /// record has already is never objected to.
    pub fn tidied(&self, record: &Record) -> Result<Details, (Field, Phrase)> {
        let (old, mut tidy) = (Details::of(record), self.clone());
        for field in [Field::WhiteRating, Field::BlackRating, Field::Date] {
            let text = self.texts[field as usize].trim();
            if text.is_empty() || text == old.texts[field as usize] {
                continue;
            }
            let written = match field {
                Field::Date => date(text).ok_or(say("details-bad-date")),
                _ => rating(text).ok_or(say("details-bad-rating").number("highest", HIGHEST_RATING)),
            };
            *tidy.text_mut(field) = written.map_err(|cause| (field, cause.with("text", text)))?;
        }
        Ok(tidy)
    }

    /// Only what differs from the record's is written.
    pub(super) fn write_to(&self, record: &mut Record) -> Result<(), RecordError> {
        let old = Details::of(record);
        for ((tag, text), _) in TAGS.iter().zip(&self.texts).zip(&old.texts).filter(|((_, a), b)| a != b) {
            match text.trim() {
                "" => record.remove_tag(tag),
                text => record.set_tag(tag, text)?,
            }
        }
        if self.result != old.result {
            record.set_result(self.result);
        }
        Ok(())
    }
}

fn rating(text: &str) -> Option<String> {
    text.parse::<u16>().ok().filter(|it| (1..=HIGHEST_RATING).contains(it)).map(|it| it.to_string())
}

/// The year comes first or last, and the day, or the day and the month, may be missing.
fn date(text: &str) -> Option<String> {
    let mut parts: Vec<_> = text.split(['.', '-', '/', ',', ' ']).filter(|it| !it.is_empty()).collect();
    if parts.last()?.len() == 4 {
        parts.reverse();
    }
    while parts.last()?.chars().all(|c| c == '?') {
        parts.pop();
    }
    let numbers: Vec<u16> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let part = |index: usize| u32::from(numbers.get(index).copied().unwrap_or(1));
    let is_real = NaiveDate::from_ymd_opt(numbers[0].into(), part(1), part(2)).is_some();
    let written = |index: usize| numbers.get(index).map_or("??".to_owned(), |it| format!("{it:02}"));
    (is_real && numbers.len() <= 3 && (1000..=9999).contains(&numbers[0]))
        .then(|| format!("{}.{}.{}", numbers[0], written(1), written(2)))
}
