//! Reviewing the record on the analysis board in the background, and trying its mistakes again.

use std::sync::Arc;

use bevy::prelude::*;
use chess_coach::{
    lesson::Exercise,
    puzzle::Puzzle,
    review::{self, Flaw, Grade, Review},
};
use chess_core::{Color, Record};
use chess_store::games::{GameDetails, player_name};

use crate::{
    base::{
        Go, Notice, Notices, Revision, Screen, Step,
        jobs::{Job, Jobs},
        settings::Settings,
        text::say,
    },
    board::exercise::ExerciseCommand,
    game::{
        Activity, AidGate,
        analysis::{Analysis, Cursor, EditCommand},
    },
    player::puzzles::PuzzleCommand,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_message::<ReviewCommand>()
        .add_systems(Update, (run_commands, take_review).in_set(Step::Command))
        .add_systems(Update, follow_record.in_set(Step::Show));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ReviewCommand {
    /// Shows the review, and makes it if there is none. It is the game's, unless an analysis is on screen.
    Show,
    Cancel,
    /// Puts this one of the [`Reviewer::mistakes`] on the board, or after the last goes back.
    Retry(usize),
}

#[derive(Resource, Default)]
pub struct Reviewer {
    review: Option<Arc<Review>>,
    /// The mistakes and blunders of whoever played here, or of both sides.
    mistakes: Vec<Flaw>,
    retried: usize,
    is_asked_for: bool,
    job: Job<Review>,
    /// The revision of the analysis's main line for which all this holds.
    main_line: Revision,
}

impl Reviewer {
    pub fn review(&self) -> Option<&Arc<Review>> {
        self.review.as_ref()
    }

    /// From 0 to 1, while a review is being made.
    pub fn progress(&self) -> Option<f32> {
        self.job.progress()
    }

    pub fn mistakes(&self) -> &[Flaw] {
        &self.mistakes
    }

    /// The index of the mistake that was put on the board last.
    pub fn retried(&self) -> usize {
        self.retried
    }

    /// The flaw whose move, or whose line, the analysis board shows.
    pub fn flaw_shown(&self, cursor: &Cursor) -> Option<&Flaw> {
        self.review()?.flaw_at(cursor.main_plies?.checked_sub(usize::from(cursor.preview.is_none()))?)
    }

    fn adopt(&mut self, review: Option<Arc<Review>>, sides: &[Color]) {
        let counts = |flaw: &&Flaw| {
            flaw.grade >= Grade::Mistake && (sides.is_empty() || sides.contains(&flaw.position.turn()))
        };
        self.mistakes = review.iter().flat_map(|review| review.flaws()).filter(counts).cloned().collect();
        self.review = review;
    }
}

/// The sides that the person at this computer played.
fn own_sides(record: &Record, settings: &Settings) -> Vec<Color> {
    let (details, name) = (GameDetails::of(record), settings.new_game.name.trim().to_lowercase());
    let is_own = |&side: &Color| match details.opponent.person_side() {
        Some(own) => own == side,
        None => {
            details.begun.is_some() || player_name(record, side).is_some_and(|it| it.to_lowercase() == name)
        }
    };
    Color::ALL.into_iter().filter(is_own).collect()
}

fn run_commands(
    mut commands: MessageReader<ReviewCommand>,
    (mut reviewer, activity): (ResMut<Reviewer>, Res<Activity>),
    (mut edits, mut exercises): (MessageWriter<EditCommand>, MessageWriter<ExerciseCommand>),
    mut go: MessageWriter<Go>,
) {
    for &command in commands.read() {
        match command {
            ReviewCommand::Show => {
                reviewer.is_asked_for = true;
                edits.write_batch((*activity != Activity::Analysing).then_some(EditCommand::OpenGame));
            }
            ReviewCommand::Cancel => reviewer.job = Job::default(),
            ReviewCommand::Retry(index) => match reviewer.mistakes.get(index) {
                Some(flaw) => {
                    exercises.write(ExerciseCommand::Begin(Screen::Retry, Box::new(Exercise::retry(flaw))));
                    reviewer.retried = index;
                }
                None => {
                    go.write(Go::Forget(Screen::Retry));
                }
            },
        }
    }
}

fn take_review(
    (mut reviewer, analysis, settings): (ResMut<Reviewer>, Res<Analysis>, Res<Settings>),
    (mut edits, mut puzzles): (MessageWriter<EditCommand>, MessageWriter<PuzzleCommand>),
) {
    let Some(review) = reviewer.job.poll().map(Arc::new) else { return };
    let sides = own_sides(analysis.record(), &settings);
    puzzles.write(PuzzleCommand::AddOwn(
        sides.iter().flat_map(|&side| Puzzle::of_blunders(&review, side)).collect(),
    ));
    edits.write(EditCommand::KeepReview(review.clone()));
    reviewer.adopt(Some(review), &sides);
}

fn follow_record(
    (mut reviewer, mut notices): (ResMut<Reviewer>, ResMut<Notices>),
    (analysis, activity, settings, jobs): (Res<Analysis>, Res<Activity>, Res<Settings>, Res<Jobs>),
    mut gate: AidGate,
) {
    let record = analysis.record();
    if reviewer.main_line != analysis.main_line_revision() {
        reviewer.main_line = analysis.main_line_revision();
        reviewer.job = Job::default();
        reviewer.adopt(Review::stored(record).map(Arc::new), &own_sides(record, &settings));
    }
    let is_wanted = std::mem::take(&mut reviewer.is_asked_for) && *activity == Activity::Analysing;
    if !is_wanted
        || reviewer.review.is_some()
        || reviewer.job.is_running()
        || record.main_line().next().is_none()
    {
        return;
    }
    if let Err(refusal) = gate.ask(Some(&record.end().position())) {
        return notices.show(Notice::refusal(refusal));
    }
    let record = record.clone();
    reviewer.job = jobs.start(say("job-review"), move |work| {
        let on_progress = |share| {
            work.report(share);
        };
        if let Some(review) = Review::run(&record, review::NODES, work.stop(), &on_progress) {
            work.send(review);
        }
    });
}
