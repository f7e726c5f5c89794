//! Reviewing the record on the analysis board, and trying mistakes again.

mod backlog;
mod making;
mod saved;

use std::sync::Arc;

pub use backlog::{Backlog, BacklogCommand};
use bevy::prelude::*;
use chess_coach::{
    lesson::Exercise,
    review::{Flaw, Grade, Moment, Review},
};
use chess_core::{Color, Record};
use chess_store::games::{GameDetails, player_name};
pub use making::ReviewNodes;
use making::{Reviewed, Reviewing};
pub use saved::Accuracies;
pub(super) use saved::find;

use crate::{
    base::{Closed, Go, Notice, Notices, Revision, Screen, Step, jobs::Job, profiles::InUse},
    board::exercise::ExerciseCommand,
    game::{
        Activity, AidGate,
        analysis::{Analysis, Cursor, EditCommand},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_message::<ReviewCommand>()
        .add_plugins((backlog::plugin, making::plugin))
        .add_systems(Update, (run_commands, take_review).in_set(Step::Command))
        .add_systems(Update, follow_record.in_set(Step::Show));
}

#[derive(Message, Clone, Debug)]
pub enum ReviewCommand {
    /// Shows the review, and makes it if there is none. It is the game's, unless an analysis is on screen.
    Show,
    /// Shows a copy of a reviewed game from this side, after the move with this index.
    Visit(Arc<Record>, Color, usize),
    /// Makes the analysis's review anew, with the engine that is now chosen.
    Again,
    Cancel,
    /// Puts this one of the [`Reviewer::mistakes`] on the board, or after the last goes back.
    Retry(usize),
    /// Begins to retry these, in place of the game's mistakes.
    Practise(Vec<Flaw>),
}

#[derive(Resource, Default)]
pub struct Reviewer {
    review: Option<Arc<Review>>,
    /// Those that the person at this computer played.
    own_sides: Vec<Color>,
    /// The mistakes and blunders of whoever played here, or of both sides.
    mistakes: Vec<Flaw>,
    practised: Option<Vec<Flaw>>,
    retried: usize,
    is_asked_for: bool,
    /// The review that is asked for is to replace any that there is.
    is_afresh: bool,
    /// Fetches a review that was made before.
    reading: Job<Option<Review>>,
    making: Job<Reviewed>,
    /// The revision of the analysis's main line for which all this holds.
    main_line: Revision,
}

impl Reviewer {
    pub fn review(&self) -> Option<&Arc<Review>> {
        self.review.as_ref()
    }

    /// From 0 to 1, while a review is being made.
    pub fn progress(&self) -> Option<f32> {
        self.making.progress()
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }

    /// The one side that can be called "you".
    pub fn reader(&self) -> Option<Color> {
        if let [side] = self.own_sides[..] { Some(side) } else { None }
    }

    /// Those to try again.
    pub fn mistakes(&self) -> &[Flaw] {
        self.practised.as_ref().unwrap_or(&self.mistakes)
    }

    /// The index of the mistake that was put on the board last.
    pub fn retried(&self) -> usize {
        self.retried
    }

    /// What there is to say of the move, or of the move's line, that the analysis board shows.
    pub fn moment_shown(&self, cursor: &Cursor) -> Option<Moment<'_>> {
        self.review()?.moment_at(cursor.main_move()?)
    }

    fn adopt(&mut self, review: Option<Arc<Review>>) {
        let sides = &self.own_sides;
        let counts = |flaw: &&Flaw| {
            flaw.grade >= Grade::Mistake && (sides.is_empty() || sides.contains(&flaw.position.turn()))
        };
        self.mistakes = review.iter().flat_map(|review| review.flaws()).filter(counts).cloned().collect();
        self.review = review;
    }
}

/// Two who played at this board look at their mistakes together.
fn sides_at_the_board(record: &Record, in_use: &InUse) -> Vec<Color> {
    let details = GameDetails::of(record);
    let is_shared = details.opponent.person_side().is_none() && details.begun.is_some();
    if is_shared { Color::ALL.to_vec() } else { own_sides(record, in_use) }
}

/// The sides that the profile in use played.
fn own_sides(record: &Record, in_use: &InUse) -> Vec<Color> {
    let (details, profile) = (GameDetails::of(record), in_use.profile());
    let is_own = |&side: &Color| match (details.opponent.person_side(), player_name(record, side)) {
        (Some(own), _) => own == side,
        (None, Some(name)) if profile.answers_to(name) => true,
        (None, name) => details.begun.is_some() && name.and_then(|it| in_use.among.named(it)).is_none(),
    };
    Color::ALL.into_iter().filter(is_own).collect()
}

/// Nothing done to the copy reaches the game's own file.
pub(super) fn visiting_copy(game: &Record) -> Record {
    let (GameDetails { opponent, rating, names, .. }, mut copy) = (GameDetails::of(game), game.clone());
    GameDetails { opponent, rating, names, is_analysis: true, ..default() }.write_to(&mut copy);
    copy
}

fn run_commands(
    (mut commands, mut closed): (MessageReader<ReviewCommand>, MessageReader<Closed>),
    (mut reviewer, activity): (ResMut<Reviewer>, Res<Activity>),
    (mut edits, mut exercises): (MessageWriter<EditCommand>, MessageWriter<ExerciseCommand>),
    mut go: MessageWriter<Go>,
) {
    if closed.read().any(|it| it.0 == Screen::Retry) {
        reviewer.practised = None;
    }
    for command in commands.read().cloned() {
        let retried = match command {
            ReviewCommand::Show => {
                reviewer.is_asked_for = true;
                edits.write_batch((*activity != Activity::Analysing).then_some(EditCommand::OpenGame));
                None
            }
            ReviewCommand::Visit(game, side, ply) => {
                edits.write(EditCommand::OpenAt(Box::new(visiting_copy(&game).into()), side, ply + 1));
                None
            }
            ReviewCommand::Again => {
                reviewer.is_asked_for = true;
                reviewer.is_afresh = true;
                None
            }
            ReviewCommand::Cancel => {
                reviewer.making = Job::default();
                None
            }
            ReviewCommand::Retry(index) => Some(index),
            ReviewCommand::Practise(flaws) => {
                reviewer.practised = Some(flaws);
                Some(0)
            }
        };
        let Some(index) = retried else { continue };
        if let Some(flaw) = reviewer.mistakes().get(index) {
            exercises.write(ExerciseCommand::Begin(Screen::Retry, Box::new(Exercise::retry(flaw))));
            reviewer.retried = index;
        } else {
            go.write(Go::Forget(Screen::Retry));
        }
    }
}

fn take_review(
    mut reviewer: ResMut<Reviewer>,
    (mut edits, mut finished): (MessageWriter<EditCommand>, MessageWriter<Reviewed>),
) {
    if let Some(review) = reviewer.reading.poll() {
        reviewer.adopt(review.map(Arc::new));
    }
    if let Some(reviewed) = reviewer.making.poll() {
        edits.write(EditCommand::KeepReview(reviewed.review.clone()));
        reviewer.adopt(Some(reviewed.review.clone()));
        finished.write(reviewed);
    }
}

fn follow_record(
    (mut reviewer, mut notices): (ResMut<Reviewer>, ResMut<Notices>),
    (analysis, activity, in_use): (Res<Analysis>, Res<Activity>, InUse),
    (reviewing, mut gate, mut edits): (Reviewing, AidGate, MessageWriter<EditCommand>),
) {
    let record = analysis.record();
    if reviewer.main_line != analysis.main_line_revision() {
        reviewer.main_line = analysis.main_line_revision();
        reviewer.reading = reviewing.read(record);
        reviewer.making = Job::default();
        reviewer.own_sides = sides_at_the_board(record, &in_use);
        reviewer.adopt(None);
    }
    if reviewer.is_reading() {
        return;
    }
    let is_afresh = std::mem::take(&mut reviewer.is_afresh);
    let is_wanted = std::mem::take(&mut reviewer.is_asked_for) && *activity == Activity::Analysing;
    if is_wanted && reviewer.reader() == Some(!analysis.bottom()) {
        edits.write(EditCommand::Flip);
    }
    if !is_wanted
        || (reviewer.review.is_some() && !is_afresh)
        || reviewer.making.is_running()
        || record.main_line().next().is_none()
    {
        return;
    }
    match gate.ask(Some(&record.end().position())) {
        Ok(()) if is_afresh => {
            reviewer.making = reviewing.start_afresh(record.clone());
            reviewer.adopt(None);
        }
        Ok(()) => {
            let record = record.clone();
            reviewer.making = reviewing.start(making::Cores::All, move || Some(record));
        }
        Err(refusal) => notices.show(Notice::refusal(refusal)),
    }
}
