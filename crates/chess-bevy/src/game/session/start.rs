//! How a new game begins.

use chess_ai::Level;
use chess_core::{Color, Move, Position, Record};
use chess_store::{
    game_setup::{Names, Opponent, TimeControl},
    games::GameDetails,
};

use super::Session;
use crate::base::{
    settings::{Mode, NewGameChoices, StartChoice},
    text::{Strings, say},
};

#[derive(Clone, Debug, Default)]
pub struct NewGame {
    pub start: Box<Position>,
    /// The moves of an opening to practise, which are made before the players begin.
    pub opening: Vec<Move>,
    pub opponent: Opponent,
    /// The rating at which the computer plays an even match, in place of its level's.
    pub rating: Option<u16>,
    pub clock: Option<TimeControl>,
    /// `None` takes those in the settings.
    pub names: Option<Names>,
}

impl NewGame {
    /// As the player has chosen, drawing lots for whatever is left to chance.
    pub fn as_chosen(choices: &NewGameChoices, mode: Mode) -> NewGame {
        let opponent = match mode {
            Mode::Computer => {
                Opponent::Computer { side: choices.draw_opponents_side(), level: choices.level() }
            }
            Mode::TwoPlayers => Opponent::Friend,
        };
        let (start, opening) = match choices.start {
            StartChoice::Opening => (Position::new(), choices.opening.moves()),
            _ => (choices.draw_start(), Vec::new()),
        };
        NewGame { start: Box::new(start), opening, opponent, clock: choices.clock, ..NewGame::default() }
    }

    /// Has the computer play at this rating, with the face of the nearest level.
    pub fn evenly_matched(self, rating: u16) -> NewGame {
        let (level, rating) = even_match(rating);
        NewGame { rating: self.opponent.level().map(|_| rating), ..self.against(level) }
    }

    /// Against another level, if it is against the computer.
    pub fn against(self, level: Level) -> NewGame {
        match self.opponent {
            Opponent::Computer { side, .. } => {
                NewGame { opponent: Opponent::Computer { side, level }, rating: None, ..self }
            }
            _ => self,
        }
    }

    pub fn with_colours_swapped(self) -> NewGame {
        let opponent = match self.opponent {
            Opponent::Friend => Opponent::Friend,
            Opponent::Computer { side, level } => Opponent::Computer { side: !side, level },
            Opponent::Engine { side } => Opponent::Engine { side: !side },
            Opponent::Remote { side } => Opponent::Remote { side: !side },
        };
        let swap = |names: &Names| Names::new(Color::ALL.map(|side| names.get(!side).unwrap_or_default()));
        NewGame { opponent, names: self.names.as_ref().map(swap), ..self }
    }

    pub(super) fn into_record(self, choices: &NewGameChoices, strings: &Strings) -> Record {
        let NewGame { start, opening, opponent, rating, clock, names } = self;
        let names = names.unwrap_or_else(|| choices.names(opponent));
        let mut record = Record::from_position(*start);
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
        if let Some(control) = clock {
            tag("TimeControl", control.to_tag());
        }
        let given_plies =
            opening.into_iter().map_while(|mv| record.add_move(record.end().id(), mv).ok()).count();
        let begun = Some(chess_store::fresh_name());
        let details = GameDetails {
            begun,
            opponent,
            rating,
            names,
            time_control: clock,
            given_plies,
            ..GameDetails::default()
        };
        details.write_to(&mut record);
        record
    }
}

/// The face and the rating of the opponent for a player of this rating. Full strength is no match for anyone.
pub fn even_match(rating: u16) -> (Level, u16) {
    let strongest = Level::all().rev().nth(1).unwrap_or(Level::MAX);
    let rating = rating.clamp(Level::MIN.estimated_rating(), strongest.estimated_rating());
    (Level::nearest_to_rating(rating), rating)
}

impl Session {
    /// What would begin this game again.
    pub fn beginning(&self) -> NewGame {
        let GameDetails { opponent, rating, names, time_control, .. } = GameDetails::of(&self.record);
        let (start, opening) = (Box::new(*self.record.start()), self.line.moves[..self.given_plies].to_vec());
        NewGame { start, opening, opponent, rating, clock: time_control, names: Some(names) }
    }
}
