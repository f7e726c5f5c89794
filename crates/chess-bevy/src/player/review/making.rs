//! Making reviews as jobs, and noting what they have found.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use chess_ai::Stop;
use chess_coach::{
    puzzle::Puzzle,
    review::{self, ExternalEngine, Options, Review},
    uci,
};
use chess_core::{Color, Record};
use chess_store::{
    DataFolder,
    games::{GameDetails, fingerprint},
    results::Results,
};

use super::{
    own_sides,
    saved::{Accuracies, find, put},
};
use crate::{
    base::{
        Notice, Notices, Step,
        jobs::{Job, Jobs},
        profiles::InUse,
        settings::{Program, Settings},
        storage::{Folder, Stored, Writer},
        text::{causes, say},
    },
    player::puzzles::PuzzleCommand,
};

pub(super) fn plugin(app: &mut App) {
    let accuracies = Stored::<Accuracies>::load(app);
    app.insert_resource(accuracies)
        .init_resource::<ReviewNodes>()
        .add_message::<Reviewed>()
        .add_systems(Update, note_reviews.in_set(Step::Follow));
}

/// How hard a review looks at each position.
#[derive(Resource, Clone, Copy)]
pub struct ReviewNodes(pub u64);

impl Default for ReviewNodes {
    fn default() -> ReviewNodes {
        ReviewNodes(review::NODES)
    }
}

#[derive(Message, Clone)]
pub struct Reviewed {
    record: Record,
    pub review: Arc<Review>,
    /// Why the chosen engine did not make it.
    remark: Option<Notice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cores {
    One,
    All,
}

#[derive(SystemParam)]
pub(super) struct Reviewing<'w> {
    jobs: Res<'w, Jobs>,
    folder: Res<'w, Folder>,
    nodes: Res<'w, ReviewNodes>,
    settings: Res<'w, Settings>,
    results: Res<'w, Stored<Results>>,
    accuracies: Res<'w, Stored<Accuracies>>,
    in_use: InUse<'w>,
}

impl Reviewing<'_> {
    /// Fetches the record's review, if there is any sign of one.
    pub fn read(&self, record: &Record) -> Job<Option<Review>> {
        if !Review::is_in(record) && self.accuracies.of(fingerprint(record)).is_none() {
            return Job::default();
        }
        let (record, folder) = (record.clone(), self.folder.0.clone());
        self.jobs.compute(say("job-review"), move |_| find(&record, &folder))
    }

    /// Fetches or else makes the review of the record that `fetch` gives on the job's thread.
    pub fn start(
        &self,
        cores: Cores,
        fetch: impl FnOnce() -> Option<Record> + Send + 'static,
    ) -> Job<Reviewed> {
        self.begin(cores, fetch, find)
    }

    /// Makes a review in place of any that there is.
    pub fn start_afresh(&self, record: Record) -> Job<Reviewed> {
        self.begin(Cores::All, move || Some(record), |_, _| None)
    }

    fn begin(
        &self,
        cores: Cores,
        fetch: impl FnOnce() -> Option<Record> + Send + 'static,
        earlier: fn(&Record, &DataFolder) -> Option<Review>,
    ) -> Job<Reviewed> {
        let (folder, nodes) = (self.folder.0.clone(), self.nodes.0);
        let program = self.settings.review_engine().cloned();
        let own_rating = self.results.totals_of(self.in_use.profile()).rating();
        self.jobs.start(say("job-review"), move |work| {
            let Some(record) = fetch() else { return };
            let mut options = Options { nodes, ratings: ratings(&record, own_rating), ..default() };
            if cores == Cores::One {
                options.threads = 1;
            }
            let on_progress = |share| {
                work.report(share);
            };
            let kept = earlier(&record, &folder).map(|review| (review, None));
            let made = kept.or_else(|| make(&record, options, program.as_ref(), work.stop(), &on_progress));
            if let Some((review, remark)) = made {
                put(&review, &record, &folder);
                work.send(Reviewed { record, review: Arc::new(review), remark });
            }
        })
    }
}

/// If the program fails, Tura's own engine begins again: two engines' scores cannot be compared.
fn make(
    record: &Record,
    options: Options,
    program: Option<&Program>,
    stop: &Stop,
    on_progress: &(dyn Fn(f32) + Sync),
) -> Option<(Review, Option<Notice>)> {
    let own = || Review::run_with(record, &options, stop, on_progress);
    let Some(program) = program else { return Some((own()?, None)) };
    let external = ExternalEngine::new(program.launch(), stop.clone());
    let review = Review::run_with(
        record,
        &Options { external: Some(&external), threads: 1, ..options },
        stop,
        on_progress,
    );
    match external.finish() {
        Ok(()) => Some((review?, None)),
        Err(error) => {
            // A fault's own detail says that nothing is lost, which is beside the point here.
            let cause = match error {
                uci::Error::Start(_) => causes::engine(&program.name, &error)?,
                _ => say("review-guest-silent"),
            };
            Some((
                own()?,
                Some(Notice::failure(
                    say("review-guest-failed").with("name", &program.name).nest("cause", cause),
                )),
            ))
        }
    }
}

/// The players' ratings, where Tura knows them.
fn ratings(record: &Record, own_rating: u16) -> [Option<u16>; 2] {
    let GameDetails { opponent, rating, .. } = GameDetails::of(record);
    Color::ALL.map(|side| match opponent.level()? {
        level if opponent.side() == Some(side) => Some(rating.unwrap_or(level.estimated_rating())),
        _ => Some(own_rating),
    })
}

fn note_reviews(
    mut reviews: MessageReader<Reviewed>,
    (mut accuracies, writer, in_use): (ResMut<Stored<Accuracies>>, Res<Writer>, InUse),
    (mut puzzles, mut notices): (MessageWriter<PuzzleCommand>, ResMut<Notices>),
) {
    for Reviewed { record, review, remark } in reviews.read() {
        if let Some(remark) = remark {
            notices.show(remark.clone());
        }
        let blunders = own_sides(record, &in_use).into_iter().flat_map(|it| Puzzle::of_blunders(review, it));
        puzzles.write(PuzzleCommand::AddOwn(blunders.collect()));
        if record.result().is_some() {
            let game = fingerprint(record);
            let figures = Color::ALL.map(|side| review.accuracy(side).map(|percent| percent.round() as u8));
            accuracies.change(&writer, move |Accuracies(all)| {
                all.insert(game, figures);
            });
        }
    }
}
