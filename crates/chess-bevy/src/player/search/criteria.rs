//! What the player is looking for, as it was typed, and where.

use chess_core::{Color, Position};
use chess_store::collections::{Date, Filter, FilterPart, OpeningFilter, Outcome};

use crate::{
    base::text::{Phrase, say},
    player::games::Kind,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum GameSet {
    #[default]
    MyGames,
    Collection(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Who {
    #[default]
    Anyone,
    /// The profile in use, in My games.
    Own,
    Named(String),
}

/// A game must pass every part that is set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search {
    pub words: String,
    pub who: Who,
    /// The player's.
    pub color: Option<Color>,
    /// From the player's side, or else White's.
    pub outcome: Option<Outcome>,
    /// The least and the most.
    pub ratings: [String; 2],
    /// The first and the last.
    pub dates: [String; 2],
    /// A code, or a part of a name in English or in the current language.
    pub opening: String,
    /// In English. It stands in place of `opening`, if that was chosen and not typed.
    pub family: Option<String>,
    pub position: Option<Position>,
    /// Only My games has kinds.
    pub kind: Kind,
}

impl Search {
    /// All but what My games tests by itself, or else what was mistyped.
    pub(super) fn filter(&self) -> Result<Filter, Phrase> {
        let rating = |text: &String| {
            let refusal = || say("search-bad-rating").with("text", text);
            typed(text).map(|text| text.parse::<u16>().map_err(|_| refusal())).transpose()
        };
        let date = |text: &String| {
            let refusal = || say("search-bad-date").with("text", text);
            typed(text).map(|text| Date::parse(&text).ok_or_else(refusal)).transpose()
        };
        let (least, most) = (rating(&self.ratings[0])?, rating(&self.ratings[1])?);
        let family = self.family.clone().map(|family| OpeningFilter::Families(vec![family]));
        Ok(Filter {
            among: None,
            text: typed(&self.words),
            player: if let Who::Named(name) = &self.who { Some(name.clone()) } else { None },
            color: self.color.filter(|_| self.who != Who::Anyone),
            outcome: self.outcome,
            rating: least.or(most).map(|_| least.unwrap_or(0)..=most.unwrap_or(u16::MAX)),
            from: date(&self.dates[0])?,
            until: date(&self.dates[1])?,
            opening: family.or(typed(&self.opening).map(OpeningFilter::Text)),
            position: self.position,
        })
    }

    /// Whether any of the filters that can be folded away is set.
    pub fn has_rarer_filters(&self) -> bool {
        let has_text = self.ratings.iter().chain(&self.dates).chain([&self.opening]).any(|it| !it.is_empty());
        has_text || self.position.is_some() || self.kind != Kind::Any
    }
}

fn typed(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// That this part left none of the games that came to it. `None` is their kind.
pub(super) fn why_empty(part: Option<FilterPart>, before: usize) -> Phrase {
    let reason = match part {
        None => say("empty-kind"),
        Some(FilterPart::Text) => say("empty-words"),
        Some(FilterPart::Player) => say("empty-player"),
        Some(FilterPart::Color) => say("empty-color"),
        Some(FilterPart::Outcome) => say("empty-outcome"),
        Some(FilterPart::Rating) => say("empty-rating"),
        Some(FilterPart::Date) => say("empty-date"),
        Some(FilterPart::Opening) => say("empty-opening"),
        Some(FilterPart::Position) => say("empty-position"),
    };
    say("empty-because").nest("reason", reason).number("count", before)
}
