//! The engine's best lines for the position on the analysis board.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use chess_ai::{Engine, Limits, Stop};
use chess_coach::{
    Opinion, PlayedLine,
    review::rescaled,
    uci::{Go, RunningEngine},
};
use chess_core::Game;

use super::Tab;
use crate::{
    base::{
        Revision,
        jobs::{Job, Jobs},
        settings::{Program, Settings},
        text::{Phrase, causes, say},
    },
    game::{AidGate, analysis::Analysis},
};

/// A board left standing should not keep a core busy for ever.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);

#[derive(Clone, PartialEq)]
struct Query {
    path: PlayedLine,
    count: usize,
    program: Option<Program>,
}

enum Finding {
    Line { rank: usize, depth: u32, opinion: Opinion },
    Failure(Phrase),
}

type Request = (Revision, Query, Stop);

/// Dropping it ends the thread, and any program that the thread has started.
struct Worker {
    requests: Sender<Request>,
    findings: Job<(Revision, Finding)>,
    stop: Stop,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.request();
    }
}

#[derive(Resource, Default)]
pub struct Lines {
    /// The best first, for the side to move.
    pub found: Vec<Opinion>,
    pub depth: u32,
    /// Why the engine is not running. It is tried again after a pause, or on the next visit.
    pub failure: Option<Phrase>,
    /// The query that `found` answers.
    asked: Option<Query>,
    /// Changes with each search.
    revision: Revision,
    worker: Option<Worker>,
}

impl Lines {
    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    fn ask(&mut self, query: Query, jobs: &Jobs) {
        let worker = self.worker.get_or_insert_with(|| {
            let (requests, inbox) = channel();
            Worker {
                requests,
                findings: jobs
                    .start(say("job-analysis"), move |work| serve(&inbox, &|finding| work.send(finding))),
                stop: Stop::new(),
            }
        });
        std::mem::replace(&mut worker.stop, Stop::new()).request();
        self.revision.advance();
        worker.requests.send((self.revision, query, worker.stop.clone())).ok();
    }

    fn take(&mut self, finding: Finding) {
        match finding {
            Finding::Line { rank, depth, opinion } => {
                self.depth = depth;
                match self.found.get_mut(rank) {
                    Some(old) => *old = opinion,
                    None => self.found.push(opinion),
                }
            }
            Finding::Failure(cause) => (self.failure, self.worker) = (Some(cause), None),
        }
    }
}

pub(super) fn follow_cursor(
    mut lines: ResMut<Lines>,
    (analysis, settings, jobs, tab): (Res<Analysis>, Res<Settings>, Res<Jobs>, Res<Tab>),
    mut gate: AidGate,
) {
    if *tab != Tab::Engine {
        *lines = Lines::default();
        return;
    }
    let (path, count) = (analysis.cursor().path.clone(), settings.analysis.lines.get().into());
    let query = Query { path, count, program: settings.analysis_engine().cloned() };
    let is_new = lines.asked.as_ref() != Some(&query);
    if is_new {
        lines.found = Vec::new();
        lines.depth = 0;
        lines.asked = Some(query.clone());
    }
    if settings.analysis.is_paused {
        lines.worker = None;
        lines.failure = None;
    } else if let Err(refusal) = gate.ask(Some(analysis.cursor().position())) {
        *lines = Lines { failure: Some(refusal), ..default() };
    } else if lines.worker.as_ref().is_some_and(|worker| worker.findings.has_died()) {
        lines.take(Finding::Failure(say("computer-failed")));
    } else if lines.failure.is_none() && (is_new || !lines.is_running()) {
        lines.ask(query, &jobs);
    }
    while let Some((revision, finding)) = lines.worker.as_ref().and_then(|worker| worker.findings.poll()) {
        if revision == lines.revision {
            lines.take(finding);
        }
    }
}

fn serve(requests: &Receiver<Request>, send: &dyn Fn((Revision, Finding))) {
    let (mut engine, mut running) = (Engine::new(), RunningEngine::default());
    for (revision, Query { path, count, program }, stop) in requests {
        let game = path.game_at(path.moves.len());
        let send = |finding| send((revision, finding));
        match program {
            _ if stop.is_requested() || game.outcome().is_some() => {}
            Some(program) => search_with(&mut running, &program, &game, count, &stop, &send),
            None => {
                engine.set_lines(count);
                engine.search(&game, &Limits::new().move_time(LONGEST_SEARCH), &stop, |report| {
                    for (rank, line) in report.lines().iter().enumerate() {
                        let opinion = rescaled(Opinion::new(line.score(), line.moves()));
                        send(Finding::Line { rank, depth: report.depth(), opinion });
                    }
                });
            }
        }
    }
}

fn search_with(
    running: &mut RunningEngine,
    program: &Program,
    game: &Game,
    count: usize,
    stop: &Stop,
    send: &dyn Fn(Finding),
) {
    let began = Instant::now();
    let ended = running.ask(&program.launch(), stop, |client| {
        client.finish_search()?;
        client.set("MultiPV", count);
        client.search(game, &Go::default(), stop, |info| {
            if began.elapsed() > LONGEST_SEARCH {
                stop.request();
            }
            if info.rank < count && !info.is_bound && info.opinion.best().is_some() {
                send(Finding::Line { rank: info.rank, depth: info.depth, opinion: info.opinion });
            }
        })
    });
    if let Some(cause) = ended.err().and_then(|error| causes::engine(&program.name, &error)) {
        send(Finding::Failure(cause));
    }
}
