//! Reading a file or a paste: its one game is opened, and several are listed.

use bevy::prelude::*;
use chess_core::Record;
use chess_store::{
    DataFolder, SeenFile, Unreadable,
    game_setup::Opponent,
    games::{Source, Summary},
};

use super::FileCommand;
use crate::{
    base::{
        Closed, Go, Notice, Notices, Screen,
        jobs::{Job, Jobs, Work},
        storage::Folder,
        text::{Phrase, causes, say},
    },
    game::{Activity, OpenRecord, Opened, analysis},
};

/// A file of several games that is larger than this is better kept as a collection.
const LARGE_FILE: u64 = 1 << 20;

/// The player has opened a file that only a collection can read, or that is large enough for one.
#[derive(Message, Clone, Debug)]
pub struct ManyGames(pub Source);

/// Whether it is a `.zst` file.
pub fn is_packed(source: &Source) -> bool {
    matches!(source, Source::File(path) if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zst")) && path.is_file())
}

/// A row of the list. The game itself is read again when picked, so a list of a hundred thousand
/// stays small.
type Row = Result<Readable, Phrase>;

pub struct Readable {
    pub summary: Summary,
    pub repairs: usize,
}

/// The games on offer from a source that holds several.
#[derive(Resource, Default)]
pub struct Listing {
    pub source: Option<Source>,
    pub entries: Vec<Row>,
    /// The places in `entries` of the games that could not be read.
    pub failed: Vec<usize>,
    how: HowToOpen,
    job: Job<ReadEvent>,
}

/// How whichever game is read is to be opened.
#[derive(Clone, Copy, Default)]
struct HowToOpen {
    /// The command line's choice.
    opponent: Option<Opponent>,
    is_for_analysis: bool,
}

enum ReadEvent {
    /// The source holds several games, which follow.
    Several(Source),
    Many(Source),
    Row(Row),
    Game(Box<Opened>),
    Failure(Phrase),
}

impl Listing {
    pub fn is_reading(&self) -> bool {
        self.job.is_running()
    }

    /// The share read, once reading has taken long enough to be worth showing.
    pub fn progress(&self) -> Option<f32> {
        self.job.progress().filter(|&share| share > 0.0)
    }

    fn open(&mut self, source: Source, how: HowToOpen, folder: DataFolder, jobs: &Jobs) {
        self.how = how;
        self.job = jobs.start(say("job-reading"), move |work| {
            if is_packed(&source) {
                return work.send(ReadEvent::Many(source));
            }
            let mut games = games_of(&source, work).peekable();
            let first = games.next().unwrap_or(Err(Unreadable::NoGame));
            if games.peek().is_none() {
                let file = first.as_ref().ok().and_then(|record| source.save_target(record, &folder));
                return work.send(how.conclude(&source, first, file));
            }
            work.send(ReadEvent::Several(source.clone()));
            if matches!(&source, Source::File(path) if path.metadata().is_ok_and(|it| it.len() > LARGE_FILE))
            {
                work.send(ReadEvent::Many(source.clone()));
            }
            for game in [first].into_iter().chain(games).take_while(|_| !work.is_cancelled()) {
                let readable = |record: Record| Readable {
                    summary: Summary::of(&record),
                    repairs: record.warnings().len(),
                };
                let row = game.map(readable).map_err(|error| causes::unreadable(&error));
                work.send_unhurried(ReadEvent::Row(row));
            }
        });
    }

    fn pick(&mut self, index: usize, jobs: &Jobs) {
        let (Some(source), how) = (self.source.clone(), self.how) else { return };
        self.job = jobs.start(say("job-reading"), move |work| {
            let game = games_of(&source, work).nth(index).unwrap_or(Err(Unreadable::NoGame));
            work.send(how.conclude(&source, game, None));
        });
    }
}

fn games_of<'a>(
    source: &Source,
    work: &'a Work<ReadEvent>,
) -> impl Iterator<Item = Result<Record, Unreadable>> + use<'a> {
    source.games_while(|share| {
        work.report(share);
        !work.is_cancelled()
    })
}

impl HowToOpen {
    fn conclude(
        self,
        source: &Source,
        game: Result<Record, Unreadable>,
        file: Option<SeenFile>,
    ) -> ReadEvent {
        match game {
            Ok(record) => {
                let record = if self.is_for_analysis { analysis::into_analysis(record) } else { record };
                ReadEvent::Game(Box::new(Opened { record, file, opponent: self.opponent }))
            }
            Err(error) => ReadEvent::Failure(causes::not_opened(source, causes::unreadable(&error))),
        }
    }
}

pub(super) fn read_files(
    (mut commands, mut closed): (MessageReader<FileCommand>, MessageReader<Closed>),
    (folder, jobs, activity): (Res<Folder>, Res<Jobs>, Res<Activity>),
    mut listing: ResMut<Listing>,
) {
    if closed.read().any(|it| it.0 == Screen::Open) {
        *listing = Listing::default();
    }
    for command in commands.read().cloned() {
        match command {
            FileCommand::Open(source, opponent) => {
                let is_for_analysis = *activity == Activity::Analysing && matches!(source, Source::Pasted(_));
                listing.open(source, HowToOpen { opponent, is_for_analysis }, folder.0.clone(), &jobs);
            }
            FileCommand::Pick(row) => listing.pick(row, &jobs),
            FileCommand::StopReading => listing.job = Job::default(),
            FileCommand::Write(..) | FileCommand::Replace(..) => {}
        }
    }
}

pub(super) fn take_events(
    mut listing: ResMut<Listing>,
    mut notices: ResMut<Notices>,
    (mut open, mut go): (MessageWriter<OpenRecord>, MessageWriter<Go>),
    mut offers: MessageWriter<ManyGames>,
) {
    while let Some(event) = listing.job.poll() {
        match event {
            ReadEvent::Several(source) => {
                listing.source = Some(source);
                listing.entries.clear();
                listing.failed.clear();
                go.write(Go::To(Screen::Open));
            }
            ReadEvent::Many(source) => {
                offers.write(ManyGames(source));
            }
            ReadEvent::Row(row) => {
                let place = listing.entries.len();
                listing.failed.extend(row.is_err().then_some(place));
                listing.entries.push(row);
            }
            ReadEvent::Game(opened) => {
                open.write(OpenRecord(opened));
            }
            ReadEvent::Failure(phrase) => notices.show(Notice::failure(phrase)),
        }
    }
}
