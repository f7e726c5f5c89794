//! The thread that owns the engine, so that input is read while it searches.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use chess_ai::{Engine, Level, Limits, Line, Report, Stop};
use chess_core::Game;

use crate::{go::Go, options::Options, output};

/// Why a search that may not answer by itself is let go.
enum Release {
    Stop,
    PonderHit,
}

/// The reading thread's hold on one search. It affects no other, however late it is used.
pub struct Handle {
    stop: Stop,
    stop_pondering: Stop,
    release: Sender<Release>,
    has_limit: bool,
    is_pondering: bool,
}

impl Handle {
    pub fn stop(&self) {
        self.release.send(Release::Stop).ok();
        self.stop.request();
        self.stop_pondering.request();
    }

    /// Whether the search has been stopped or has ended, so that its answer is at hand.
    pub fn is_ending(&self) -> bool {
        self.stop.is_requested()
    }

    /// Whether only [`Handle::stop`] is sure to end the search.
    pub fn is_unlimited(&self) -> bool {
        self.is_pondering || !self.has_limit
    }

    pub fn ponder_hit(&mut self) {
        self.is_pondering = false;
        self.release.send(Release::PonderHit).ok();
        self.stop_pondering.request();
    }
}

struct Search {
    game: Game,
    go: Go,
    stop: Stop,
    stop_pondering: Stop,
    release: Receiver<Release>,
}

type Job = Box<dyn FnOnce(&mut State) + Send>;

/// Carries out its jobs in the order given.
pub struct Thinker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
}

impl Thinker {
    pub fn start() -> Thinker {
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || {
            let mut state = State { engine: Engine::new(), options: Options::default(), is_seeded: false };
            queue.into_iter().for_each(|job| job(&mut state));
        });
        Thinker { jobs, thread }
    }

    pub fn configure(&self, options: Options) {
        self.queue(move |state| state.configure(options));
    }

    pub fn new_game(&self) {
        self.queue(|state| {
            state.engine.new_game();
            state.reseed();
        });
    }

    pub fn search(&self, game: Game, go: Go) -> Handle {
        let (release, released) = mpsc::channel();
        let handle = Handle {
            stop: Stop::new(),
            stop_pondering: Stop::new(),
            release,
            has_limit: go.has_limit(),
            is_pondering: go.is_ponder,
        };
        let search = Search {
            game,
            go,
            stop: handle.stop.clone(),
            stop_pondering: handle.stop_pondering.clone(),
            release: released,
        };
        self.queue(move |state| {
            let report = state.think(&search);
            search.stop.request();
            let mut lines = report.lines().iter().map(Line::moves);
            let line = lines.find(|line| line.first().copied() == report.best_move()).unwrap_or_default();
            output::send_best_move(search.game.position(), line, state.options.ponder || search.go.is_ponder);
        });
        handle
    }

    /// Blocks until every job so far is done.
    pub fn wait(&self) {
        let (done, waiting) = mpsc::channel::<()>();
        self.queue(move |_| drop(done));
        waiting.recv().ok();
    }

    pub fn finish(self) {
        drop(self.jobs);
        self.thread.join().ok();
    }

    fn queue(&self, job: impl FnOnce(&mut State) + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the engine's thread has panicked");
    }
}

struct State {
    engine: Engine,
    options: Options,
    is_seeded: bool,
}

impl State {
    fn configure(&mut self, options: Options) {
        let old = std::mem::replace(&mut self.options, options);
        // An engine cannot lose its seed, and at full strength it should have none unasked.
        let is_replaced = self.is_seeded && options.seed().is_none() && options.level() == Level::MAX;
        if is_replaced {
            self.engine = Engine::new();
            self.is_seeded = false;
        }
        if is_replaced || options.hash_megabytes() != old.hash_megabytes() {
            self.set_hash(options.hash_megabytes());
        }
        self.engine.set_threads(options.threads());
        self.engine.set_lines(options.lines());
        match options.rating() {
            Some(rating) => self.engine.set_rating(rating),
            None => self.engine.set_level(options.level()),
        }
        self.reseed();
    }

    fn set_hash(&mut self, wanted: usize) {
        self.engine.set_hash_megabytes(wanted);
        let given = self.engine.hash_megabytes();
        if given < wanted {
            output::complain(&format!("there is no memory for a Hash of {wanted} MB, so it is {given} MB"));
        }
    }

    fn reseed(&mut self) {
        if let Some(seed) =
            self.options.seed().or((self.options.level() < Level::MAX).then(|| fastrand::u64(..)))
        {
            self.engine.set_seed(seed);
            self.is_seeded = true;
        }
    }

    fn think(&mut self, search: &Search) -> Report {
        let Search { game, go, stop, stop_pondering, release } = search;
        if go.is_ponder {
            let pondered = self.search(game, &go.open_limits(), stop_pondering);
            // After a hit the real search begins with the table full of what pondering found.
            if !matches!(release.recv(), Ok(Release::PonderHit)) {
                return pondered;
            }
        }
        let report = self.search(game, &go.limits(game.position().turn(), self.options.overhead()), stop);
        while go.is_infinite() && matches!(release.recv(), Ok(Release::PonderHit)) {}
        report
    }

    fn search(&mut self, game: &Game, limits: &Limits, stop: &Stop) -> Report {
        let mut last_sent = None;
        let mut send = |report: &Report| {
            if last_sent.replace(report.nodes()) != Some(report.nodes()) {
                output::send_info(game.position(), report, self.options.show_wdl);
            }
        };
        let report = self.engine.search(game, limits, stop, &mut send);
        send(&report);
        report
    }
}
