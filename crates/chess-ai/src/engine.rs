use std::{fmt, thread};

use chess_core::{Color, Game, PieceKind, Position};

use crate::{
    Level, Limits, Report, Stop,
    eval::Judge,
    human::style::Style,
    level,
    search::{Memory, Plan, Searcher, Table, Task},
};

const DEFAULT_HASH_MEGABYTES: usize = 16;

/// The engine, and what it remembers from search to search.
///
/// ```
/// use chess_ai::{Engine, Level, Limits, Stop};
/// use chess_core::Game;
///
/// let mut engine = Engine::new();
/// engine.set_level(Level::MIN);
/// let mut game = Game::new();
/// let report = engine.search(&game, &Limits::new(), &Stop::new(), |_| {});
/// game.play(report.best_move().unwrap())?;
/// # Ok::<(), chess_core::GameError>(())
/// ```
pub struct Engine {
    table: Table,
    /// One for each thread.
    pub(crate) memories: Vec<Memory>,
    /// `None` at full strength.
    style: Option<Style>,
    lines: usize,
    seed: Option<u64>,
}

impl Engine {
    /// An engine at full strength, with one thread and a 16 MB hash table.
    pub fn new() -> Engine {
        Engine {
            table: Table::new(DEFAULT_HASH_MEGABYTES),
            memories: vec![Memory::new(judge_for(None))],
            style: None,
            lines: 1,
            seed: None,
        }
    }

    /// Sets the playing strength.
    pub fn set_level(&mut self, level: Level) {
        self.set_style(level.style());
    }

    /// Plays like a person of this Lichess rapid rating, which may lie between two levels'. It
    /// replaces the level, and is kept within the ratings of levels 1 and 11.
    ///
    /// ```
    /// let mut engine = chess_ai::Engine::new();
    /// engine.set_rating(1234);
    /// ```
    pub fn set_rating(&mut self, rating: u16) {
        self.set_style(Some(level::style_for(rating)));
    }

    pub(crate) fn set_style(&mut self, style: Option<Style>) {
        if style != self.style {
            if style.is_some() != self.style.is_some() {
                self.memories.iter_mut().for_each(|memory| memory.judge = judge_for(style));
            }
            self.style = style;
            // What one level concluded is too good or too poor for another.
            self.new_game();
        }
    }

    /// Varies the play. Give each game its own seed for different openings; at full strength a
    /// seed affects the first few moves only.
    pub fn set_seed(&mut self, seed: u64) {
        self.seed = Some(seed);
    }

    /// Replaces the hash table with an empty one of this size, or smaller if memory is short.
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        // Free the old table first.
        self.table = Table::new(1);
        self.table = Table::new(megabytes);
    }

    /// The hash table's size, in whole megabytes.
    pub fn hash_megabytes(&self) -> usize {
        self.table.megabytes()
    }

    /// Sets how many threads search at full strength, from 1 to 256. No more start than the
    /// processor can run at once, since the rest would only hold them up. Lower levels use one.
    pub fn set_threads(&mut self, threads: usize) {
        let most = thread::available_parallelism().map_or(1, usize::from).min(256);
        self.memories.resize_with(threads.clamp(1, most), || Memory::new(judge_for(self.style)));
    }

    /// Sets how many of the best first moves get a [line](Report::lines) with an exact score.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    /// Forgets earlier searches, and keeps the settings.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.memories.iter_mut().for_each(Memory::clear);
    }

    /// Searches the game's current position, knowing its earlier ones for repetition.
    ///
    /// It blocks until a limit is reached or `stop` is requested, and calls `on_progress` on this
    /// thread after each iteration. Even when stopped at once it returns a legal move.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        mut on_progress: impl FnMut(&Report),
    ) -> Report {
        let allowed = limits.allowed_moves(game.position());
        let plan = match self.style {
            Some(style) => style.plan(game, &allowed, self.seed.unwrap_or(0), self.lines),
            None => Plan::full_strength(game.position(), &allowed, self.seed),
        };
        self.table.begin_search();
        let task = Task::new(game, limits, stop, &self.table, plan, self.lines);
        let threads = if self.style.is_none() { self.memories.len() } else { 1 };
        let (main, helpers) = self.memories[..threads].split_at_mut(1);

        // Lazy SMP: every thread searches the same position, and they meet only in the table.
        let mut report = thread::scope(|scope| {
            let task = &task;
            let _ends_helpers = task.finish_on_drop();
            for memory in helpers {
                // With no thread to be had, the search is only slower.
                thread::Builder::new()
                    .spawn_scoped(scope, move || Searcher::new(task, memory, false).run(&mut |_| {}))
                    .ok();
            }
            Searcher::new(task, &mut main[0], true).run(&mut on_progress)
        });
        report.nodes = task.nodes();
        report
    }

    /// Whether the engine, playing `side`, agrees to a draw now. It thinks for a moment.
    ///
    /// It agrees when it stands clearly worse, when the game is level and well past the opening,
    /// and when only a minor piece each is left.
    pub fn accepts_draw(&mut self, game: &Game, side: Color, stop: &Stop) -> bool {
        const NODES: u64 = 40_000;
        const CLEARLY_WORSE: i32 = -120;
        const LEVEL: i32 = 20;
        const LATE_MOVE: u32 = 30;
        const FEW_PIECES: usize = 12;

        // A table of its own keeps this full-strength look from helping a lower level.
        let (table, limits) = (Table::new(1), Limits::new().nodes(NODES));
        let plan = Plan::full_strength(game.position(), &game.position().legal_moves(), None);
        let task = Task::new(game, &limits, stop, &table, plan, 1);
        let score =
            Searcher::new(&task, &mut Memory::new(judge_for(self.style)), true).run(&mut |_| {}).score.0;
        let position = game.position();
        let score = if position.turn() == side { score } else { -score };
        let is_late = position.move_number() >= LATE_MOVE || position.occupied().len() <= FEW_PIECES;
        let sees_mate = crate::search::value::is_mate(score);
        score <= CLEARLY_WORSE
            || (is_late && score <= LEVEL)
            || (has_a_minor_piece_each(position) && !sees_mate)
    }
}

fn judge_for(style: Option<Style>) -> Judge {
    if style.is_some() { Judge::by_terms() } else { Judge::by_network() }
}

fn has_a_minor_piece_each(position: &Position) -> bool {
    let is_light = |kind| matches!(kind, PieceKind::King | PieceKind::Knight | PieceKind::Bishop);
    Color::ALL.iter().all(|&color| position.occupied_by(color).len() <= 2)
        && position.pieces().all(|(_, piece)| is_light(piece.kind()))
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine")
            .field("rating", &self.style.map(|style| style.rating))
            .field("threads", &self.memories.len())
            .finish_non_exhaustive()
    }
}
