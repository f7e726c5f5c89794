//! serde support. Everything travels as text, so stored data does not depend on private layouts.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Color, Piece, Position, Square, Variant};

/// Follows the FEN of a Chess960 position, which FEN alone cannot always tell from a standard one.
const CHESS960_OPERATION: &str = " variant chess960;";

macro_rules! as_text {
    ($type:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$type) -> String = $write;
                serializer.serialize_str(&write(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let read: fn(&str) -> Result<$type, _> = $read;
                let text = String::deserialize(deserializer)?;
                read(&text).map_err(|cause| D::Error::custom(format_args!("{text:?}: {cause}")))
            }
        }
    };
}

as_text!(Square, Square::to_string, str::parse);

as_text!(Color, |color| color.to_string().to_lowercase(), |text| Color::ALL
    .into_iter()
    .find(|color| color.to_string().eq_ignore_ascii_case(text))
    .ok_or("not white or black"));

as_text!(Piece, |piece| piece.to_char().to_string(), |text| text
    .parse()
    .ok()
    .and_then(Piece::from_char)
    .ok_or("not a piece letter"));

as_text!(
    Position,
    |position| position.fen() + if position.variant() == Variant::Chess960 { CHESS960_OPERATION } else { "" },
    |text| match text.strip_suffix(CHESS960_OPERATION) {
        Some(fen) => Position::from_fen_in(fen, Variant::Chess960),
        None => Position::from_fen(text),
    }
);
