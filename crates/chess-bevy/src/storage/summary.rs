//! A game in brief, for lists, and what tells one game from another.

use chess_core::{Color, GameResult, Record};
use serde::{Deserialize, Serialize};

use crate::{
    session::{Names, Opponent},
    text::{Phrase, chess, say},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    /// The people's, by side.
    pub names: [Option<String>; 2],
    pub opponent: Opponent,
    pub event: Option<String>,
    /// As `2026-12-25`, or as much of that as is known.
    pub date: Option<String>,
    pub moves: usize,
    #[serde(with = "written_result")]
    pub result: Option<GameResult>,
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let (opponent, typed) = (Opponent::of(record), Names::of(record));
        let name =
            |side| if opponent.level().is_none() { player_name(record, side) } else { typed.get(side) };
        Summary {
            names: Color::ALL.map(|side| name(side).map(str::to_owned)),
            opponent,
            event: known_tag(record, "Event").map(str::to_owned),
            date: date_of(record),
            moves: record.main_line().count().div_ceil(2),
            result: record.result(),
        }
    }

    /// Who played whom.
    pub fn players(&self) -> Phrase {
        if let Opponent::Computer { side, level } = self.opponent {
            let phrase = match &self.names[(!side).index()] {
                Some(name) => say("players-named-computer").with("name", name),
                None => say("players-computer"),
            };
            return phrase.number("level", level.number());
        }
        [("white", Color::White), ("black", Color::Black)].into_iter().fold(
            say("players"),
            |phrase, (key, side)| match &self.names[side.index()] {
                Some(name) => phrase.with(key, name),
                None => phrase.nest(key, chess::side(side)),
            },
        )
    }
}

pub fn player_name(record: &Record, side: Color) -> Option<&str> {
    let tag = if side == Color::White { "White" } else { "Black" };
    // Some saves name a nameless player after the side.
    known_tag(record, tag).filter(|name| *name != tag)
}

/// The same for two copies of a game, whatever their comments and other tags. It is stored.
pub fn fingerprint(record: &Record) -> u64 {
    let tags =
        ["White", "Black", "Event", "Site", "Round"].map(|tag| known_tag(record, tag).map(str::to_owned));
    let facts = [date_of(record), Some(record.start().fen()), record.result().map(|it| it.to_string())];
    let text = tags.into_iter().chain(facts).flat_map(|fact| (fact.unwrap_or_default() + "\n").into_bytes());
    let moves = record.main_line().map(|node| node.mv()).flat_map(|mv| {
        [mv.from().index(), mv.to().index(), mv.promotion().map_or(0, |kind| kind.index())]
            .map(|part| part as u8)
    });
    chess_coach::stable_hash(text.chain(moves))
}

fn date_of(record: &Record) -> Option<String> {
    let is_dated = |text: &&str| text.starts_with(|first: char| first.is_ascii_digit());
    let text = ["Date", "UTCDate"].into_iter().filter_map(|tag| known_tag(record, tag)).find(is_dated)?;
    let mut parts: Vec<_> = text.split(['.', '-', '/']).collect();
    // Typed by hand, the year often comes last.
    if parts.last().is_some_and(|part| part.len() == 4) {
        parts.reverse();
    }
    Some(parts.iter().map(|part| format!("{part:0>2}")).collect::<Vec<_>>().join("-"))
}

/// PGN writes an unknown value with question marks.
fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    let value = record.tag(name)?.trim();
    let value = if value.ends_with('?') { value.trim_end_matches(['?', '.', ' ']) } else { value };
    (!value.is_empty()).then_some(value)
}

mod written_result {
    use chess_core::{Color, GameResult};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    const ALL: [GameResult; 3] =
        [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];

    pub fn serialize<S: Serializer>(result: &Option<GameResult>, serializer: S) -> Result<S::Ok, S::Error> {
        result.map_or("*".to_owned(), |result| result.to_string()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<GameResult>, D::Error> {
        let text = String::deserialize(deserializer)?;
        Ok(ALL.into_iter().find(|result| result.to_string() == text))
    }
}
