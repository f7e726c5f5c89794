//! The one system that changes the exercise.

use bevy::prelude::*;
use chess_coach::{
    Analyst, Ply, Refusal,
    lesson::{Answer, Correction, Goal, Turn, Verdict, writing},
};
use chess_core::{Color, Language, Square};

use super::{ExerciseBoard, ExerciseCommand, ExerciseState, Finding, Solved};
use crate::{
    base::{
        Go, Notice, Notices, Screen,
        jobs::{Job, Jobs},
        text::{Strings, say},
    },
    board::Selection,
};

/// Seconds before a reply, and between the moves of a refutation.
const REPLY_PAUSE: f64 = 0.5;
const LINE_PAUSE: f64 = 0.9;

pub(super) fn apply_commands(
    mut commands: MessageReader<ExerciseCommand>,
    mut board: ResMut<ExerciseBoard>,
    (mut selection, mut notices, mut go): (ResMut<Selection>, ResMut<Notices>, MessageWriter<Go>),
    (time, jobs, strings): (Res<Time<Real>>, Res<Jobs>, Res<Strings>),
    mut solved: MessageWriter<Solved>,
) {
    let now = time.elapsed_secs_f64();
    let mut was_solved = board.state == ExerciseState::Solved;
    for command in commands.read().cloned() {
        notices.clear_refusal();
        if matches!(
            command,
            ExerciseCommand::Begin(..)
                | ExerciseCommand::Teach(..)
                | ExerciseCommand::Restart
                | ExerciseCommand::Undo
        ) {
            *selection = Selection::Empty;
        }
        match command {
            ExerciseCommand::Begin(owner, exercise) => {
                *board = ExerciseBoard::new(owner, *exercise, board.beginning.next());
                go.write(Go::To(owner));
            }
            ExerciseCommand::Teach(exercise, teaching) => {
                *board = ExerciseBoard::new(Screen::Lesson, *exercise, board.beginning.next());
                board.teaching = Some(teaching);
                go.write(Go::To(Screen::Lesson));
            }
            ExerciseCommand::Restart => board.restart(),
            ExerciseCommand::Undo if board.can_undo() => board.undo(),
            _ if !board.is_open() => continue,
            ExerciseCommand::Play(ply) => {
                if let Err(refusal) = board.play(ply, &jobs) {
                    let told = board.teaching.map_or(refusal, |it| it.known.retell(refusal));
                    notices.show(Notice { blame: refusal.blame, ..Notice::illegal(&told) });
                }
            }
            ExerciseCommand::Point(square) => board.point(square),
            ExerciseCommand::Answer(answer) => board.answer(answer),
            ExerciseCommand::Write(texts) => board.check_writing(&texts, strings.locale.letters()),
            ExerciseCommand::Hint => board.ask_for_hint(&jobs),
            ExerciseCommand::Undo => {}
        }
        board.due = now + REPLY_PAUSE;
        was_solved &= board.state == ExerciseState::Solved;
    }
    for finding in [&board.judging, &board.hinting].map(Job::poll).into_iter().flatten() {
        match finding {
            Finding::Turn(turn) => board.take_turn(turn),
            Finding::Hint(ply) => board.hint = ply,
        }
    }
    if board.judging.has_died() {
        // The move was never judged, so it is taken back.
        board.judging = Job::default();
        board.shown = board.attempt.frame.clone();
    }
    if !board.coming.is_empty() {
        if now >= board.due
            && let Some(frame) = board.coming.pop_front()
        {
            board.shown = frame;
            board.due = now + LINE_PAUSE;
        }
        jobs.waker().wake();
    }
    if !was_solved && board.state == ExerciseState::Solved {
        solved.write(Solved(board.owner));
    }
}

impl ExerciseBoard {
    fn restart(&mut self) {
        let fresh = ExerciseBoard::new(self.owner, self.exercise.clone(), self.beginning.next());
        let old = std::mem::replace(self, fresh);
        self.teaching = old.teaching;
        if old.state != ExerciseState::Solved {
            self.abandoned =
                (!old.earlier.is_empty()).then_some((old.attempt, old.earlier)).or(old.abandoned);
        }
    }

    fn undo(&mut self) {
        match std::mem::replace(&mut self.state, ExerciseState::Open) {
            ExerciseState::Refuted(mistake) if mistake.fault.is_final() => return self.restart(),
            ExerciseState::Refuted(_) => {}
            _ if self.earlier.is_empty() => {
                if let Some(abandoned) = self.abandoned.take() {
                    (self.attempt, self.earlier) = abandoned;
                    // Restart has wiped its slips, so it cannot pass for a flawless try.
                    self.errors += 1;
                }
                self.forget_hint();
            }
            _ => {
                self.errors += 1;
                self.attempt = self.earlier.pop().unwrap_or_else(|| self.attempt.clone());
                self.forget_hint();
            }
        }
        self.coming.clear();
        self.shown = self.attempt.frame.clone();
    }

    fn forget_hint(&mut self) {
        self.hints_asked = 0;
        self.hint = None;
        self.hinting = Job::default();
    }

    fn play(&mut self, ply: Ply, jobs: &Jobs) -> Result<(), Refusal> {
        self.shown = self.board().play(ply)?;
        let (attempt, teaching) = (self.attempt.clone(), self.teaching);
        self.judging = jobs.start(say("job-exercise"), move |work| {
            let analyst = &mut Analyst::new(work.stop().clone());
            let judged = match teaching {
                Some(teaching) => attempt.play_coached(ply, teaching.known, analyst),
                None => attempt.play(ply, analyst),
            };
            if let Ok(turn) = judged {
                work.send(Finding::Turn(turn));
            }
        });
        Ok(())
    }

    fn take_turn(&mut self, Turn { replies, verdict, blemish }: Turn) {
        self.coming = replies.into();
        self.judging = Job::default();
        match verdict {
            Verdict::GoOn(next) => {
                self.earlier.push(std::mem::replace(&mut self.attempt, *next));
                self.forget_hint();
            }
            Verdict::Solved => {
                self.state = ExerciseState::Solved;
                self.blemish = blemish;
            }
            Verdict::Wrong(mistake) => {
                self.state = ExerciseState::Refuted(*mistake);
                self.errors += 1;
            }
        }
    }

    fn ask_for_hint(&mut self, jobs: &Jobs) {
        self.hinted_turns += usize::from(self.hints_asked == 0);
        self.hints_asked = self.hints_asked.saturating_add(1);
        self.state = ExerciseState::Open;
        if self.exercise.goal.takes_moves() && self.hint.is_none() && !self.hinting.is_running() {
            let attempt = self.attempt.clone();
            self.hinting = jobs.compute(say("job-exercise"), move |stop| {
                Finding::Hint(attempt.hint(&mut Analyst::new(stop)))
            });
        }
    }

    fn point(&mut self, square: Square) {
        let Some(wanted) = self.wanted_square() else { return };
        if square != wanted {
            return self.mark(Some(Correction::Square(square)));
        }
        self.found += 1;
        self.forget_hint();
        self.state = if self.wanted_square().is_some() { ExerciseState::Open } else { ExerciseState::Solved };
    }

    fn answer(&mut self, answer: Answer) {
        if let (Goal::Ask(question), Some(position)) = (&self.exercise.goal, self.board().position()) {
            self.mark(question.objection(position, answer).map(Correction::Answer));
        }
    }

    fn check_writing(&mut self, texts: &[String; 2], language: Language) {
        let played = self.exercise.board.position().zip(self.exercise.lead_in);
        let correction = match (&self.exercise.goal, played, self.board().position()) {
            (Goal::WriteMove, Some((before, mv)), _) => {
                writing::check_move(before, mv, &texts[0], language).err().map(Correction::Move)
            }
            (Goal::WritePosition, _, Some(position)) => {
                Color::ALL.into_iter().zip(texts).find_map(|(side, text)| {
                    let slip = writing::check_side(position, side, text, language).err()?;
                    Some(Correction::Position(side, slip))
                })
            }
            _ => return,
        };
        self.mark(correction);
    }

    fn mark(&mut self, correction: Option<Correction>) {
        self.errors += usize::from(correction.is_some());
        self.state = correction.map_or(ExerciseState::Solved, ExerciseState::Corrected);
    }
}
