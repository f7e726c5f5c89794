//! Choosing among the games by words, by kind and by result.

use std::collections::HashMap;

use chess_core::{Color, GameResult};

use super::{GameFacts, ListedGame};
use crate::base::text::{Strings, say};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Each must occur in the players, the event, the date or the opening, in any case.
    pub words: String,
    pub kind: Kind,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Any,
    Computer,
    TwoPlayers,
    Imported,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Any,
    Unfinished,
    /// By the person, against the computer.
    Won,
    Drawn,
    Lost,
    WonBy(Color),
}

impl Kind {
    /// The endings that mean something for these games.
    pub fn endings(self) -> [Ending; 5] {
        let (first, second) = match self {
            Kind::Any | Kind::Computer => (Ending::Won, Ending::Lost),
            Kind::TwoPlayers | Kind::Imported => (Ending::WonBy(Color::White), Ending::WonBy(Color::Black)),
        };
        [Ending::Any, Ending::Unfinished, first, Ending::Drawn, second]
    }

    fn admits(self, facts: &GameFacts) -> bool {
        match self {
            Kind::Any => true,
            Kind::Computer => facts.summary.opponent.computer_side().is_some(),
            Kind::TwoPlayers => facts.summary.opponent.computer_side().is_none() && !facts.is_imported,
            Kind::Imported => facts.is_imported,
        }
    }
}

impl Ending {
    pub fn admits(self, facts: &GameFacts) -> bool {
        let (result, opponent) = (facts.summary.result, facts.summary.opponent);
        let is_won_by = |side: Option<Color>| side.is_some() && result == side.map(GameResult::Win);
        match self {
            Ending::Any => true,
            Ending::Unfinished => result.is_none(),
            Ending::Won => is_won_by(opponent.person_side()),
            Ending::Drawn => result == Some(GameResult::Draw),
            Ending::Lost => is_won_by(opponent.side()),
            Ending::WonBy(side) => is_won_by(Some(side)),
        }
    }
}

impl Filter {
    /// The places of the games that pass. Openings and levels match in the current language too.
    pub fn select(&self, games: &[ListedGame], strings: &Strings) -> Vec<usize> {
        let words = folded(&self.words);
        // Wording these for each of many thousand games would hold up a frame.
        let mut translations = HashMap::new();
        let mut passes = |listed: &'_ ListedGame| {
            let (opening, level) = (listed.facts.opening(), listed.facts.summary.opponent.level());
            words.split_whitespace().filter(|word| !listed.words.contains(word)).all(|word| {
                let family = opening.map(|opening| opening.english_family().to_owned());
                let translation = translations.entry((family, level)).or_insert_with(|| {
                    let level =
                        level.map(|it| strings.get(&say("players-computer").number("level", it.number())));
                    let family = opening.map(|opening| opening.family(strings));
                    folded(&[family, level].map(Option::unwrap_or_default).join(" "))
                });
                translation.contains(word)
            })
        };
        let admitted =
            |listed: &ListedGame| self.kind.admits(&listed.facts) && self.ending.admits(&listed.facts);
        (0..games.len()).filter(|&index| admitted(&games[index]) && passes(&games[index])).collect()
    }
}

/// Text without the differences that people do not type: case, the kind of apostrophe, the dots
/// of ё, and what separates the parts of a date.
pub(super) fn folded(text: &str) -> String {
    let fold = |letter| match letter {
        '’' | 'ʼ' => '\'',
        'ё' => 'е',
        '.' | '/' => '-',
        other => other,
    };
    text.chars().flat_map(char::to_lowercase).map(fold).collect()
}
