//! Questions about a position. The rules give their answers.

use chess_core::{Color, Move, MoveError, Position, Square};
use chess_text::{Phrase, say, side_key};
use serde::Deserialize;

use crate::{Refusal, material};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Question {
    Status,
    ShortCastling,
    LongCastling,
    Lead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Check,
    Mate,
    Stalemate,
    NoneOfThem,
    Yes,
    No,
    /// The side that is ahead, if either is.
    Ahead(Option<Color>),
}

impl Answer {
    pub fn phrase(self) -> Phrase {
        match self {
            Answer::Check => say("answer-check"),
            Answer::Mate => say("answer-mate"),
            Answer::Stalemate => say("answer-stalemate"),
            Answer::NoneOfThem => say("answer-none"),
            Answer::Yes => say("answer-yes"),
            Answer::No => say("answer-no"),
            Answer::Ahead(Some(side)) => say("side").with("side", side_key(side)),
            Answer::Ahead(None) => say("answer-level"),
        }
    }
}

/// The fact that an answer overlooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NoCheck,
    CheckFrom(Square),
    NoMove,
    CanPlay(Move),
    Refused(Refusal),
    MayCastle,
    /// White's and Black's.
    Totals([i32; 2]),
}

impl Question {
    pub fn answers(self) -> &'static [Answer] {
        match self {
            Question::Status => &[Answer::Check, Answer::Mate, Answer::Stalemate, Answer::NoneOfThem],
            Question::ShortCastling | Question::LongCastling => &[Answer::Yes, Answer::No],
            Question::Lead => {
                &[Answer::Ahead(Some(Color::White)), Answer::Ahead(None), Answer::Ahead(Some(Color::Black))]
            }
        }
    }

    /// What is wrong with one of its answers, if anything is.
    pub fn objection(self, position: &Position, answer: Answer) -> Option<Objection> {
        match answer {
            Answer::Check => status(position, true, true),
            Answer::Mate => status(position, true, false),
            Answer::Stalemate => status(position, false, false),
            Answer::NoneOfThem => status(position, false, true),
            Answer::Yes => self.refusal(position).map(Objection::Refused),
            Answer::No => self.refusal(position).is_none().then_some(Objection::MayCastle),
            Answer::Ahead(side) => {
                let leader = Color::ALL.into_iter().find(|&side| material::lead(position, side) > 0);
                (side != leader)
                    .then(|| Objection::Totals(Color::ALL.map(|side| material::total(position, side))))
            }
        }
    }

    /// The facts that make the right answer right.
    pub fn grounds(self, position: &Position) -> Vec<Objection> {
        let mut grounds = Vec::new();
        for objection in self.answers().iter().filter_map(|&answer| self.objection(position, answer)) {
            if !grounds.contains(&objection) {
                grounds.push(objection);
            }
        }
        // Whether there is a check comes before whether there is a move.
        grounds.sort_by_key(|it| matches!(it, Objection::NoMove | Objection::CanPlay(_)));
        grounds
    }

    fn refusal(self, position: &Position) -> Option<Refusal> {
        match position.parse_move(if self == Question::LongCastling { "O-O-O" } else { "O-O" }) {
            Err(MoveError::Illegal(illegal)) => Some(Refusal::of(&illegal, Some(position))),
            _ => None,
        }
    }
}

fn status(position: &Position, claims_check: bool, claims_move: bool) -> Option<Objection> {
    match (position.checkers().first(), position.legal_moves().into_iter().next()) {
        (None, _) if claims_check => Some(Objection::NoCheck),
        (Some(checker), _) if !claims_check => Some(Objection::CheckFrom(checker)),
        (_, None) if claims_move => Some(Objection::NoMove),
        (_, Some(mv)) if !claims_move => Some(Objection::CanPlay(mv)),
        _ => None,
    }
}
