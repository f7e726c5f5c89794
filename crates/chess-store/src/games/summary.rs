//! A game in brief, for lists.

use chess_core::{Color, GameResult, Record};
use serde::{Deserialize, Serialize};

use super::{GameDetails, date_of, known_tag, player_name, title_of};
use crate::game_setup::Opponent;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    /// The people's, by side.
    pub names: [Option<String>; 2],
    #[serde(default)]
    pub title: Option<String>,
    #[serde(default)]
    pub is_analysis: bool,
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
        let GameDetails { opponent, names: typed, is_analysis, .. } = GameDetails::of(record);
        let name =
            |side| if opponent.level().is_none() { player_name(record, side) } else { typed.get(side) };
        Summary {
            names: Color::ALL.map(|side| name(side).map(str::to_owned)),
            title: title_of(record).map(str::to_owned),
            is_analysis,
            opponent,
            event: known_tag(record, "Event").map(str::to_owned),
            date: date_of(record),
            moves: record.main_line().count().div_ceil(2),
            result: record.result(),
        }
    }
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
