//! An exercise as it is written down. `docs/teaching-content.md` describes the goals.

use chess_core::{Move, Position, Square};
use serde::Deserialize;

use super::{Plan, Question, Task, rival};
use crate::{Arrow, Board, Frame, Text, review::Flaw};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    Find(Squares),
    Collect(Squares),
    CaptureAll,
    Check,
    Escape(Escape),
    Castle,
    EnPassant,
    Promote,
    Mate(u8),
    Win(u8),
    Defend,
    Centre,
    Develop,
    Plan(Plan),
    Beat,
    Queen,
    /// As `Queen`, with hints that show a method: the player's moves, in SAN.
    QueenBy(String),
    Reach(Squares),
    Catch,
    Hold(u8),
    Game(u8),
    Duel(u8),
    Ask(Question),
    WritePosition,
    WriteMove,
    /// A puzzle's solution, with the opponent's replies.
    #[serde(skip)]
    Line(Vec<Move>),
    /// Any move about as good as `better`, except the one that was `played` in a game.
    #[serde(skip)]
    Improve {
        better: Move,
        played: Option<Move>,
    },
}

impl Goal {
    /// Whether it is met by moving pieces.
    pub fn takes_moves(&self) -> bool {
        !matches!(self, Goal::Find(_) | Goal::Ask(_) | Goal::WritePosition | Goal::WriteMove)
    }

    /// Who plays the other side, if it is a game to be won.
    pub fn opponent(&self) -> Option<chess_ai::Level> {
        match *self {
            Goal::Game(level) | Goal::Duel(level) => chess_ai::Level::new(level),
            _ => None,
        }
    }
}

/// The three answers to a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Escape {
    Move,
    Block,
    Capture,
}

impl Escape {
    pub(super) fn of(position: &Position, mv: Move) -> Escape {
        if position.checkers().contains(mv.to()) || mv.is_en_passant() {
            Escape::Capture
        } else if mv.from() == position.king(position.turn()) {
            Escape::Move
        } else {
            Escape::Block
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Squares(pub Vec<Square>);

impl TryFrom<String> for Squares {
    type Error = String;

    fn try_from(text: String) -> Result<Squares, String> {
        let read = |word: &str| word.parse().map_err(|_| format!("“{word}” is not a square"));
        text.split_whitespace().map(read).collect::<Result<_, _>>().map(Squares)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The board before the lead-in.
    pub board: Board,
    /// The opponent's move that is played first.
    pub lead_in: Option<Move>,
    pub goal: Goal,
    pub arrows: Vec<Arrow>,
}

impl Exercise {
    /// Another try at the position of a flawed move.
    pub fn retry(flaw: &Flaw) -> Exercise {
        let goal = Goal::Improve { better: flaw.better.line[0], played: Some(flaw.mv()) };
        Exercise { board: Board::Chess(flaw.position), lead_in: None, goal, arrows: Vec::new() }
    }

    /// The board on which the player begins.
    pub fn start(&self) -> Frame {
        match self.board.position().zip(self.lead_in) {
            Some((position, mv)) => Frame::after(position, mv),
            None => Frame::still(self.board.clone()),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    fen: String,
    #[serde(default)]
    after: Option<String>,
    goal: Goal,
    #[serde(default)]
    arrows: String,
    #[serde(default)]
    par: Option<usize>,
    task: Text,
}

impl TryFrom<Written> for Task {
    type Error = String;

    fn try_from(Written { fen, after, goal, arrows, par, task }: Written) -> Result<Task, String> {
        let board = match (Board::from_fen(&fen)?, &goal) {
            (Board::Drill(setup), Goal::Duel(_)) => Board::Duel(setup),
            (board, _) => board,
        };
        let play = |text: String| {
            let position = board.position().ok_or("a drill has no `after`")?;
            position.parse_move(&text).map_err(|error| format!("{text}: {error}"))
        };
        let lead_in = after.map(play).transpose()?;
        let is_drill = board.position().is_none();
        let fault = match &goal {
            Goal::Find(squares) | Goal::Collect(squares) | Goal::Reach(squares) if squares.0.is_empty() => {
                Some("no square is named")
            }
            Goal::Find(_) => None,
            Goal::Duel(level) if !(1..=rival::STRONGEST).contains(level) => {
                Some("Duel takes a level from 1 to 3")
            }
            Goal::Collect(_) | Goal::CaptureAll | Goal::Duel(_) => {
                (!is_drill).then_some("this goal needs a drill")
            }
            _ if is_drill => Some("this goal needs both kings"),
            Goal::WriteMove if lead_in.is_none() => Some("WriteMove needs `after`"),
            Goal::Mate(moves) if !(1..=3).contains(moves) => Some("Mate takes 1 to 3 moves"),
            Goal::Game(level) if chess_ai::Level::new(*level).is_none() => Some("there is no such level"),
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(fault.to_owned());
        }
        Ok(Task {
            exercise: Exercise { board, lead_in, goal, arrows: Arrow::read_all(&arrows)? },
            text: task,
            par,
        })
    }
}
