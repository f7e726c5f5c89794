//! The record with which a new game begins.

use chess_core::{Color, Position, Record};
use chess_store::{
    games::GameDetails,
    terms::{Names, Opponent, TimeControl},
};

use crate::base::text::{Strings, say};

pub(super) fn new_record(
    start: Position,
    opponent: Opponent,
    time_control: Option<TimeControl>,
    names: Names,
    strings: &Strings,
) -> Record {
    let mut record = Record::from_position(start);
    let mut tag = |name, value: String| record.set_tag(name, &value).expect("a standard tag");
    tag("Event", strings.get(&say("tag-event")));
    tag("Date", chrono::Local::now().format("%Y.%m.%d").to_string());
    for (name, side) in [("White", Color::White), ("Black", Color::Black)] {
        match (opponent, names.get(side)) {
            (Opponent::Computer { side: own, level }, _) if own == side => {
                tag(name, strings.get(&say("tag-computer").number("level", level.number())));
            }
            (_, Some(given)) => tag(name, given.to_owned()),
            (Opponent::Friend, None) => {}
            (_, None) if opponent.side() == Some(side) => tag(name, strings.get(&say("player-opponent"))),
            (_, None) => tag(name, strings.get(&say("tag-person"))),
        }
    }
    if let Some(control) = time_control {
        tag("TimeControl", control.to_tag());
    }
    let begun = Some(chess_store::fresh_name());
    GameDetails { begun, opponent, names, time_control, ..GameDetails::default() }.write_to(&mut record);
    record
}
