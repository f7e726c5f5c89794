//! A repertoire as it is stored.

use chess_core::{Color, Position};
use serde::{Deserialize, Serialize};

use super::{Aim, Branch, Repertoire, recall::Recall};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    id: u32,
    name: String,
    side: Color,
    aim: Aim,
    drilled: (u32, usize),
    positions: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    fen: Position,
    moves: Vec<WrittenMove>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    recall: Option<Recall>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMove {
    san: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<u8>,
}

impl From<Repertoire> for Written {
    fn from(repertoire: Repertoire) -> Written {
        let order = repertoire.walk(Position::new().hash_key(), |_, _| true);
        let Repertoire { id, name, side, aim, drilled, mut places, .. } = repertoire;
        let places = order.iter().filter_map(|(key, _)| places.remove(key));
        let positions = places.filter(|place| !place.branches.is_empty()).map(|place| {
            let fen = place.position;
            let write = |Branch { mv, comment, marks }| WrittenMove { san: fen.san(mv), comment, marks };
            Row { fen, moves: place.branches.into_iter().map(write).collect(), recall: place.recall }
        });
        Written { id, name, side, aim, drilled, positions: positions.collect() }
    }
}

impl TryFrom<Written> for Repertoire {
    type Error = String;

    fn try_from(Written { id, name, side, aim, drilled, positions }: Written) -> Result<Repertoire, String> {
        let mut repertoire = Repertoire { drilled, ..Repertoire::new(id, &name, side, aim) };
        let fens: Vec<_> = positions.iter().map(|row| row.fen).collect();
        for Row { fen, moves, recall } in positions {
            repertoire.place(&fen).recall = recall;
            for WrittenMove { san, comment, marks } in moves {
                let mv = fen.parse_move(&san).map_err(|error| format!("{san} in {}: {error}", fen.fen()))?;
                repertoire.link(&fen, &Branch { mv, comment, marks });
            }
        }
        repertoire.survey();
        match fens.iter().find(|fen| !repertoire.contains(fen)) {
            Some(lost) => Err(format!("no line leads to {}", lost.fen())),
            None => Ok(repertoire),
        }
    }
}
