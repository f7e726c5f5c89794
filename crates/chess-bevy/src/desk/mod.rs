//! One exercise on the board. Only [`apply`] changes it; all else sends a [`DeskCommand`].

mod apply;
mod stage;

use std::collections::VecDeque;

use bevy::prelude::*;
use chess_coach::{
    Board, Frame, Ply,
    lesson::{Answer, Attempt, Correction, Exercise, Goal, Mistake, Turn},
};
use chess_core::{Position, Square};

use crate::{
    Screen, Step,
    board::{Gesture, Hand},
    job::Job,
    notice::Notices,
};

pub(crate) fn plugin(app: &mut App) {
    let is_shown = |screen: Res<Screen>| screen.has_desk();
    app.init_resource::<Desk>()
        .add_message::<DeskCommand>()
        .add_message::<Solved>()
        .add_systems(Update, read_gestures.in_set(Step::Command))
        .add_systems(Update, apply::apply_commands.in_set(Step::Apply))
        .add_systems(Update, stage::show_desk.run_if(is_shown).in_set(Step::Stage));
}

#[derive(Message, Clone, Debug)]
pub enum DeskCommand {
    /// Shows an exercise on this screen.
    Begin(Screen, Box<Exercise>),
    Play(Ply),
    /// A click on a square, when squares are asked for.
    Point(Square),
    Answer(Answer),
    /// A move in the first text, or White's and Black's pieces.
    Write([String; 2]),
    /// Asks for a hint, or for the rest of it.
    Hint,
    /// Takes back a wrong move, or else the last good one.
    Undo,
    Restart,
}

/// The exercise of this screen has just been solved.
#[derive(Message, Clone, Copy, Debug)]
pub struct Solved(pub Screen);

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Open,
    /// A wrong move is on the board, and must be taken back.
    Refuted(Mistake),
    /// A wrong answer was given, and another may follow at once.
    Corrected(Correction),
    Solved,
}

enum Finding {
    Turn(Turn),
    Hint(Option<Ply>),
}

#[derive(Resource)]
pub struct Desk {
    owner: Screen,
    exercise: Exercise,
    /// Grows whenever an exercise is begun, or begun again.
    serial: u64,
    attempt: Attempt,
    /// The attempts before each good move.
    earlier: Vec<Attempt>,
    shown: Frame,
    /// The boards still to show, and when the first of them is due.
    coming: VecDeque<Frame>,
    due: f64,
    standing: Standing,
    /// How many of the squares asked for have been found.
    found: usize,
    hints_asked: u8,
    hint: Option<Ply>,
    judging: Option<Job<Finding>>,
    hinting: Option<Job<Finding>>,
}

impl Desk {
    fn new(owner: Screen, exercise: Exercise, serial: u64) -> Desk {
        let attempt = Attempt::new(&exercise);
        Desk {
            shown: Frame::still(exercise.board.clone()),
            coming: exercise.lead_in.iter().map(|_| attempt.frame.clone()).collect(),
            due: 0.0,
            earlier: Vec::new(),
            standing: Standing::Open,
            found: 0,
            hints_asked: 0,
            hint: None,
            judging: None,
            hinting: None,
            owner,
            exercise,
            serial,
            attempt,
        }
    }

    /// The screen to which the exercise belongs.
    pub fn owner(&self) -> Screen {
        self.owner
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The board on which the player is to move, or was before a wrong move.
    pub fn board(&self) -> &Board {
        self.attempt.board()
    }

    /// Whether the board shows a mate that the player has given.
    pub fn has_mated(&self) -> bool {
        self.exercise.goal.takes_moves()
            && self
                .shown
                .board
                .position()
                .is_some_and(|it| it.is_checkmate() && it.turn() != self.board().turn())
    }

    pub fn has_asked_for_hint(&self) -> bool {
        self.hints_asked > 0
    }

    /// The move that a hint has found, and whether all of it is shown.
    pub fn hint(&self) -> Option<(Ply, bool)> {
        self.hint.map(|ply| (ply, self.hints_asked > 1))
    }

    pub fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    /// The square to click next, if squares are asked for.
    pub fn wanted_square(&self) -> Option<Square> {
        let Goal::Find(squares) = &self.exercise.goal else { return None };
        squares.0.get(self.found).copied()
    }

    /// Whether a move is being judged or answered.
    pub fn is_busy(&self) -> bool {
        self.judging.is_some() || !self.coming.is_empty()
    }

    /// Whether it waits for the player's move or answer.
    pub fn is_open(&self) -> bool {
        !self.is_busy() && matches!(self.standing, Standing::Open | Standing::Corrected(_))
    }

    pub fn can_undo(&self) -> bool {
        match self.standing {
            Standing::Refuted(_) => true,
            Standing::Solved => false,
            Standing::Open | Standing::Corrected(_) => !self.earlier.is_empty() && self.judging.is_none(),
        }
    }

    pub fn can_hint(&self) -> bool {
        self.is_open() && !matches!(self.exercise.goal, Goal::Ask(_))
    }
}

impl Default for Desk {
    fn default() -> Desk {
        let board = Board::Chess(Position::new());
        Desk::new(
            Screen::Lesson,
            Exercise { board, lead_in: None, goal: Goal::Develop, arrows: Vec::new() },
            0,
        )
    }
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    (desk, screen): (Res<Desk>, Res<Screen>),
    (mut hand, mut notices): (ResMut<Hand>, ResMut<Notices>),
    mut commands: MessageWriter<DeskCommand>,
) {
    for &gesture in gestures.read().filter(|_| screen.has_desk()) {
        let pressed = gesture.pressed();
        if pressed.is_some() {
            notices.clear_refusal();
        }
        match desk.standing {
            // Reaching for the board is the natural way to ask for another try.
            Standing::Refuted(_) => {
                commands.write_batch(pressed.map(|_| DeskCommand::Undo));
            }
            _ if !desk.is_open() => {}
            _ if desk.exercise.goal.takes_moves() => {
                commands.write_batch(hand.feed(gesture, desk.board()).map(DeskCommand::Play));
            }
            _ => {
                commands.write_batch(pressed.map(DeskCommand::Point));
            }
        }
    }
}
