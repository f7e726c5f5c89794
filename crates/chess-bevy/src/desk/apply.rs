//! The one system that changes the desk.

use bevy::prelude::*;
use chess_coach::{
    Analyst, Ply, Refusal,
    lesson::{Answer, Correction, Fault, Goal, Turn, Verdict, writing},
};
use chess_core::{Color, Language, Square};

use super::{Desk, DeskCommand, Finding, Solved, Standing};
use crate::{
    Screen, Waker,
    board::Hand,
    job::Job,
    notice::{Notice, Notices},
    text::Strings,
};

/// Seconds before a reply, and between the moves of a refutation.
const REPLY_PAUSE: f64 = 0.5;
const LINE_PAUSE: f64 = 0.9;

pub(super) fn apply_commands(
    mut commands: MessageReader<DeskCommand>,
    mut desk: ResMut<Desk>,
    (mut hand, mut notices, mut screen): (ResMut<Hand>, ResMut<Notices>, ResMut<Screen>),
    (time, waker, strings): (Res<Time<Real>>, Res<Waker>, Res<Strings>),
    mut solved: MessageWriter<Solved>,
) {
    let now = time.elapsed_secs_f64();
    let mut was_solved = desk.standing == Standing::Solved;
    for command in commands.read().cloned() {
        notices.clear_refusal();
        if matches!(command, DeskCommand::Begin(..) | DeskCommand::Restart | DeskCommand::Undo) {
            *hand = Hand::Empty;
        }
        match command {
            DeskCommand::Begin(owner, exercise) => {
                (*desk, *screen) = (Desk::new(owner, *exercise, desk.serial + 1), owner);
            }
            DeskCommand::Restart => desk.restart(),
            DeskCommand::Undo if desk.can_undo() => desk.undo(),
            _ if !desk.is_open() => continue,
            DeskCommand::Play(ply) => {
                if let Err(refusal) = desk.play(ply, &waker) {
                    notices.show(Notice::illegal(&refusal));
                }
            }
            DeskCommand::Point(square) => desk.point(square),
            DeskCommand::Answer(answer) => desk.answer(answer),
            DeskCommand::Write(texts) => desk.check_writing(&texts, strings.locale.language()),
            DeskCommand::Hint => desk.ask_for_hint(&waker),
            DeskCommand::Undo => {}
        }
        desk.due = now + REPLY_PAUSE;
        was_solved &= desk.standing == Standing::Solved;
    }
    for finding in [&desk.judging, &desk.hinting].map(|job| job.as_ref()?.poll()).into_iter().flatten() {
        match finding {
            Finding::Turn(turn) => desk.take_turn(turn),
            Finding::Hint(ply) => (desk.hint, desk.hinting) = (ply, None),
        }
    }
    if !desk.coming.is_empty() {
        if now >= desk.due
            && let Some(frame) = desk.coming.pop_front()
        {
            (desk.shown, desk.due) = (frame, now + LINE_PAUSE);
        }
        waker.wake();
    }
    if !was_solved && desk.standing == Standing::Solved {
        solved.write(Solved(desk.owner));
    }
}

impl Desk {
    fn restart(&mut self) {
        *self = Desk::new(self.owner, self.exercise.clone(), self.serial + 1);
    }

    fn undo(&mut self) {
        match std::mem::replace(&mut self.standing, Standing::Open) {
            Standing::Refuted(mistake) if mistake.fault == Fault::TooLate => return self.restart(),
            Standing::Refuted(_) => {}
            _ => {
                self.attempt = self.earlier.pop().unwrap_or_else(|| self.attempt.clone());
                self.forget_hint();
            }
        }
        self.coming.clear();
        self.shown = self.attempt.frame.clone();
    }

    fn forget_hint(&mut self) {
        (self.hints_asked, self.hint, self.hinting) = (0, None, None);
    }

    fn play(&mut self, ply: Ply, waker: &Waker) -> Result<(), Refusal> {
        self.shown = self.board().play(ply)?;
        let attempt = self.attempt.clone();
        let judge = move |stop| attempt.play(ply, &mut Analyst::new(stop)).map(Finding::Turn);
        self.judging = Some(Job::stream(waker, move |stop, send| judge(stop).into_iter().for_each(send)));
        Ok(())
    }

    fn take_turn(&mut self, Turn { replies, verdict }: Turn) {
        (self.coming, self.judging) = (replies.into(), None);
        match verdict {
            Verdict::GoOn(next) => {
                self.earlier.push(std::mem::replace(&mut self.attempt, *next));
                self.forget_hint();
            }
            Verdict::Solved => self.standing = Standing::Solved,
            Verdict::Wrong(mistake) => self.standing = Standing::Refuted(mistake),
        }
    }

    fn ask_for_hint(&mut self, waker: &Waker) {
        self.hints_asked = self.hints_asked.saturating_add(1);
        self.standing = Standing::Open;
        if self.exercise.goal.takes_moves() && self.hint.is_none() && self.hinting.is_none() {
            let attempt = self.attempt.clone();
            self.hinting =
                Some(Job::spawn(waker, move |stop| Finding::Hint(attempt.hint(&mut Analyst::new(stop)))));
        }
    }

    fn point(&mut self, square: Square) {
        let Some(wanted) = self.wanted_square() else { return };
        if square != wanted {
            self.standing = Standing::Corrected(Correction::Square(square));
            return;
        }
        self.found += 1;
        self.forget_hint();
        self.standing = if self.wanted_square().is_some() { Standing::Open } else { Standing::Solved };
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
        self.standing = correction.map_or(Standing::Solved, Standing::Corrected);
    }
}
