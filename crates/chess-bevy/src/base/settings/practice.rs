//! The openings from which a game can start.

use chess_core::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::base::text::Strings;

/// The message that names each, and its moves. Those that people meet most come first.
const OPENINGS: [(&str, &str); 24] = [
    ("opening-italian-game", "e4 e5 Nf3 Nc6 Bc4"),
    ("opening-ruy-lopez", "e4 e5 Nf3 Nc6 Bb5"),
    ("opening-sicilian-defense", "e4 c5"),
    ("opening-french-defense", "e4 e6 d4 d5"),
    ("opening-caro-kann-defense", "e4 c6 d4 d5"),
    ("opening-scandinavian-defense", "e4 d5"),
    ("opening-queens-gambit", "d4 d5 c4"),
    ("opening-london-system", "d4 Nf6 Nf3 g6 Bf4"),
    ("opening-scotch-game", "e4 e5 Nf3 Nc6 d4"),
    ("opening-four-knights-game", "e4 e5 Nf3 Nc6 Nc3 Nf6"),
    ("opening-petrovs-defense", "e4 e5 Nf3 Nf6"),
    ("opening-philidor-defense", "e4 e5 Nf3 d6"),
    ("opening-vienna-game", "e4 e5 Nc3"),
    ("opening-kings-gambit", "e4 e5 f4"),
    ("opening-pirc-defense", "e4 d6 d4 Nf6 Nc3 g6"),
    ("opening-alekhine-defense", "e4 Nf6"),
    ("opening-queens-gambit-declined", "d4 d5 c4 e6"),
    ("opening-queens-gambit-accepted", "d4 d5 c4 dxc4"),
    ("opening-slav-defense", "d4 d5 c4 c6"),
    ("opening-kings-indian-defense", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"),
    ("opening-nimzo-indian-defense", "d4 Nf6 c4 e6 Nc3 Bb4"),
    ("opening-grunfeld-defense", "d4 Nf6 c4 g6 Nc3 d5"),
    ("opening-dutch-defense", "d4 f5"),
    ("opening-english-opening", "c4"),
];

/// The settings have its moves, so that the list can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct PracticeOpening(usize);

impl PracticeOpening {
    pub fn all() -> impl Iterator<Item = PracticeOpening> {
        (0..OPENINGS.len()).map(PracticeOpening)
    }

    pub fn name(self, strings: &Strings) -> String {
        strings.by_id(OPENINGS[self.0].0).unwrap_or_default()
    }

    pub fn moves(self) -> Vec<Move> {
        self.play().0
    }

    pub fn position(self) -> Position {
        self.play().1
    }

    fn play(self) -> (Vec<Move>, Position) {
        let mut position = Position::new();
        let play = |text| {
            let mv = position.parse_move(text).expect("a test plays every opening");
            position = position.play_unchecked(mv);
            mv
        };
        (OPENINGS[self.0].1.split(' ').map(play).collect(), position)
    }
}

impl From<String> for PracticeOpening {
    fn from(moves: String) -> PracticeOpening {
        PracticeOpening(OPENINGS.iter().position(|(_, known)| *known == moves).unwrap_or_default())
    }
}

impl From<PracticeOpening> for String {
    fn from(opening: PracticeOpening) -> String {
        OPENINGS[opening.0].1.to_owned()
    }
}
