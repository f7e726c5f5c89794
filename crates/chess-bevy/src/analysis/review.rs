//! Reviewing the session's game in the background, and trying its mistakes again.

use std::sync::Arc;

use bevy::prelude::*;
use chess_coach::{
    lesson::Exercise,
    puzzle::Puzzle,
    review::{self, Flaw, Grade, Review},
};
use chess_core::Color;

use super::Tab;
use crate::{
    Screen, Waker,
    desk::DeskCommand,
    job::Job,
    session::{GameCommand, Session, Study, was_begun_here},
    settings::Settings,
    terms::player_name,
    training::TrainingCommand,
};

#[derive(Message, Clone, Copy, Debug)]
pub enum ReviewCommand {
    /// Shows the review, and makes it if the game has none.
    Show,
    Cancel,
    /// Puts this one of the [`Reviewer::mistakes`] on the desk, or after the last goes back.
    Retry(usize),
}

enum News {
    Progress(f32),
    Done(Review),
}

#[derive(Resource, Default)]
pub struct Reviewer {
    review: Option<Review>,
    /// The mistakes and blunders of whoever played here, or of both sides.
    mistakes: Vec<Flaw>,
    retried: usize,
    job: Option<(Job<News>, f32)>,
    /// The session's edition for which all this holds.
    edition: (u64, u64),
}

impl Reviewer {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// From 0 to 1, while a review is being made.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|&(_, progress)| progress)
    }

    pub fn mistakes(&self) -> &[Flaw] {
        &self.mistakes
    }

    /// The index of the mistake that was put on the desk last.
    pub fn retried(&self) -> usize {
        self.retried
    }

    /// The flaw whose move, or whose line, the analysis board shows.
    pub fn flaw_shown(&self, session: &Session) -> Option<&Flaw> {
        let cursor = session.cursor();
        self.review()?.flaw_at(cursor.main_plies?.checked_sub(usize::from(cursor.preview.is_none()))?)
    }
}

/// The sides that the person at this computer played.
fn own_sides(session: &Session, settings: &Settings) -> Vec<Color> {
    let (record, name) = (session.record(), settings.new_game.name.trim().to_lowercase());
    let is_own = |&side: &Color| match session.opponent().person_side() {
        Some(own) => own == side,
        None => {
            was_begun_here(record) || player_name(record, side).is_some_and(|it| it.to_lowercase() == name)
        }
    };
    Color::ALL.into_iter().filter(is_own).collect()
}

pub(super) fn run_commands(
    mut commands: MessageReader<ReviewCommand>,
    (mut reviewer, mut tab, mut screen): (ResMut<Reviewer>, ResMut<Tab>, ResMut<Screen>),
    (session, settings, waker): (Res<Session>, Res<Settings>, Res<Waker>),
    (mut game, mut desk): (MessageWriter<GameCommand>, MessageWriter<DeskCommand>),
    mut training: MessageWriter<TrainingCommand>,
) {
    for &command in commands.read() {
        match command {
            ReviewCommand::Show if session.is_unaided() => {}
            ReviewCommand::Show => {
                *tab = Tab::Review;
                game.write_batch((*screen != Screen::Analysis).then_some(GameCommand::Study(Study::Open)));
                if reviewer.review.is_none() && reviewer.job.is_none() && !session.line().moves.is_empty() {
                    reviewer.job = Some((begin(&session, &waker), 0.0));
                }
            }
            ReviewCommand::Cancel => reviewer.job = None,
            ReviewCommand::Retry(index) => match reviewer.mistakes.get(index) {
                Some(flaw) => {
                    desk.write(DeskCommand::Begin(Screen::Retry, Box::new(Exercise::retry(flaw))));
                    reviewer.retried = index;
                }
                None => *screen = Screen::Analysis,
            },
        }
    }
    while let Some((job, progress)) = &mut reviewer.job
        && let Some(news) = job.poll()
    {
        match news {
            News::Progress(share) => *progress = progress.max(share),
            News::Done(review) => {
                let puzzles = own_sides(&session, &settings)
                    .into_iter()
                    .flat_map(|side| Puzzle::of_blunders(&review, side));
                training.write(TrainingCommand::AddOwn(puzzles.collect()));
                game.write(GameCommand::Study(Study::KeepReview(Arc::new(review))));
                reviewer.job = None;
            }
        }
    }
}

fn begin(session: &Session, waker: &Waker) -> Job<News> {
    let record = session.record().clone();
    Job::stream(waker, move |stop, send| {
        // Each report costs a frame, which takes time from the search.
        let told = std::sync::atomic::AtomicU8::new(0);
        let on_progress = |share: f32| {
            let step = (share * 20.0) as u8;
            if told.fetch_max(step, std::sync::atomic::Ordering::Relaxed) < step {
                send(News::Progress(share));
            }
        };
        Review::run(&record, review::NODES, &stop, &on_progress).map(News::Done).into_iter().for_each(send);
    })
}

pub(super) fn follow_record(mut reviewer: ResMut<Reviewer>, session: Res<Session>, settings: Res<Settings>) {
    let (old, new) = (reviewer.edition, session.edition());
    if old == new {
        return;
    }
    reviewer.job.take_if(|_| old.0 != new.0);
    let (review, sides) = (Review::stored(session.record()), own_sides(&session, &settings));
    let counts = |flaw: &&Flaw| {
        flaw.grade >= Grade::Mistake && (sides.is_empty() || sides.contains(&flaw.position.turn()))
    };
    reviewer.mistakes = review.iter().flat_map(Review::flaws).filter(counts).cloned().collect();
    (reviewer.review, reviewer.edition) = (review, new);
}
