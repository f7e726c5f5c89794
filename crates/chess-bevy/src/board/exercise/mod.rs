//! One exercise on the board. Only [`apply`] changes it; all else sends an [`ExerciseCommand`].

mod apply;
mod view;

use std::collections::VecDeque;

use bevy::prelude::*;
use chess_coach::{
    Board, Frame, Ply,
    lesson::{
        Answer, Attempt, Blemish, Correction, Exercise, Goal, Mistake, Objection, Shortfall, Tally, Turn,
        Vocabulary,
    },
};
use chess_core::{Position, Square};

use super::{Gesture, Selection};
use crate::base::{Navigation, Notices, Revision, Screen, Step, jobs::Job};

pub(super) fn plugin(app: &mut App) {
    let is_shown = |navigation: Res<Navigation>| navigation.screen().has_exercise();
    app.init_resource::<ExerciseBoard>()
        .add_message::<ExerciseCommand>()
        .add_message::<Solved>()
        .add_systems(Update, read_gestures.in_set(Step::Command))
        .add_systems(Update, apply::apply_commands.in_set(Step::Apply))
        .add_systems(Update, view::show_exercise.run_if(is_shown).in_set(Step::Show));
}

#[derive(Message, Clone, Debug)]
pub enum ExerciseCommand {
    /// Shows an exercise on this screen.
    Begin(Screen, Box<Exercise>),
    /// Shows an exercise of the course.
    Teach(Box<Exercise>, Teaching),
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

/// What the course adds to an exercise: stars, and the coach's reasons.
#[derive(Clone, Copy, Debug)]
pub struct Teaching {
    /// The most moves for three stars, where moves count.
    pub par: Option<usize>,
    /// The words that a correction may use.
    pub known: Vocabulary,
}

/// The exercise of this screen has just been solved.
#[derive(Message, Clone, Copy, Debug)]
pub struct Solved(pub Screen);

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseState {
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
pub struct ExerciseBoard {
    owner: Screen,
    exercise: Exercise,
    teaching: Option<Teaching>,
    /// Changes whenever an exercise is begun, or begun again.
    beginning: Revision,
    attempt: Attempt,
    /// The attempts before each good move.
    earlier: Vec<Attempt>,
    /// The attempt that Restart gave up and those before it, which undo brings back.
    abandoned: Option<(Attempt, Vec<Attempt>)>,
    shown: Frame,
    /// The boards still to show, and when the first of them is due.
    coming: VecDeque<Frame>,
    due: f64,
    state: ExerciseState,
    /// How many of the squares asked for have been found.
    found: usize,
    /// Since the beginning: wrong tries, and turns on which a hint was asked for.
    errors: usize,
    hinted_turns: usize,
    blemish: Option<Blemish>,
    /// On this turn.
    hints_asked: u8,
    hint: Option<Ply>,
    judging: Job<Finding>,
    hinting: Job<Finding>,
}

impl ExerciseBoard {
    fn new(owner: Screen, exercise: Exercise, beginning: Revision) -> ExerciseBoard {
        let attempt = Attempt::new(&exercise).seeded(fastrand::u64(..));
        ExerciseBoard {
            shown: Frame::still(exercise.board.clone()),
            coming: exercise.lead_in.iter().map(|_| attempt.frame.clone()).collect(),
            due: 0.0,
            earlier: Vec::new(),
            state: ExerciseState::Open,
            found: 0,
            teaching: None,
            errors: 0,
            hinted_turns: 0,
            blemish: None,
            hints_asked: 0,
            hint: None,
            judging: Job::default(),
            hinting: Job::default(),
            owner,
            exercise,
            beginning,
            abandoned: None,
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

    pub fn beginning(&self) -> Revision {
        self.beginning
    }

    pub fn teaching(&self) -> Option<Teaching> {
        self.teaching
    }

    /// The stars of a solved exercise of the course, and the main reason if there are not three.
    pub fn stars(&self) -> Option<(u8, Option<Shortfall>)> {
        let Teaching { par, .. } = self.teaching.filter(|_| self.state == ExerciseState::Solved)?;
        let moves = self.moves_made() + 1;
        let tally = Tally { moves, errors: self.errors, hints: self.hinted_turns, blemish: self.blemish };
        Some((tally.stars(par), tally.shortfalls(par).next()))
    }

    pub fn state(&self) -> &ExerciseState {
        &self.state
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

    /// What makes the right answer right, if a question is asked.
    pub fn grounds(&self) -> Vec<Objection> {
        match (&self.exercise.goal, self.board().position()) {
            (Goal::Ask(question), Some(position)) => question.grounds(position),
            _ => Vec::new(),
        }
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
        self.judging.is_running() || !self.coming.is_empty()
    }

    /// Whether it waits for the player's move or answer.
    pub fn is_open(&self) -> bool {
        !self.is_busy() && matches!(self.state, ExerciseState::Open | ExerciseState::Corrected(_))
    }

    pub fn can_undo(&self) -> bool {
        match self.state {
            ExerciseState::Refuted(_) => true,
            ExerciseState::Solved => false,
            ExerciseState::Open | ExerciseState::Corrected(_) => {
                (!self.earlier.is_empty() || self.abandoned.is_some()) && !self.judging.is_running()
            }
        }
    }

    pub fn can_hint(&self) -> bool {
        self.is_open() && !matches!(self.exercise.goal, Goal::Ask(_))
    }
}

impl Default for ExerciseBoard {
    fn default() -> ExerciseBoard {
        let board = Board::Chess(Position::new());
        ExerciseBoard::new(
            Screen::Lesson,
            Exercise { board, lead_in: None, goal: Goal::Develop, arrows: Vec::new() },
            Revision::default(),
        )
    }
}

fn read_gestures(
    mut gestures: MessageReader<Gesture>,
    (exercise_board, navigation): (Res<ExerciseBoard>, Res<Navigation>),
    (mut selection, mut notices): (ResMut<Selection>, ResMut<Notices>),
    mut commands: MessageWriter<ExerciseCommand>,
) {
    for &gesture in gestures.read().filter(|_| navigation.screen().has_exercise()) {
        let pressed = gesture.pressed();
        if pressed.is_some() {
            notices.clear_refusal();
        }
        match exercise_board.state {
            // Reaching for the board is the natural way to ask for another try.
            ExerciseState::Refuted(_) => {
                commands.write_batch(pressed.map(|_| ExerciseCommand::Undo));
            }
            _ if !exercise_board.is_open() => {}
            _ if exercise_board.exercise.goal.takes_moves() => {
                commands
                    .write_batch(selection.feed(gesture, exercise_board.board()).map(ExerciseCommand::Play));
            }
            _ => {
                commands.write_batch(pressed.map(ExerciseCommand::Point));
            }
        }
    }
}
