//! An app with no window, and the means to play in it.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use chess_ai::Level;
use chess_bevy::{
    Screen,
    board::{BoardPiece, Gesture, Hand, Mark, Stage, marks},
    computer::{Computer, Mind, Request},
    library::{Library, LibraryCommand},
    logic_plugin,
    notice::Notices,
    session::{GameCommand, Session},
    settings::Settings,
    sound::Cue,
    storage::{DataFolder, FileCommand, Listing, Source, Writer},
    terms::{Opponent, TimeControl},
    text::Strings,
};
use chess_core::{Color, Position, Record};
use tempfile::TempDir;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn computer_as(side: Color) -> Opponent {
    Opponent::Computer { side, level: Level::new(3).unwrap() }
}

pub struct Table {
    pub app: App,
    pub mind: Mind,
    /// The sounds called for so far.
    pub cues: Vec<Cue>,
    home: Arc<TempDir>,
}

impl Table {
    /// The app at its menu, on first launch.
    pub fn new() -> Table {
        Table::in_home(Arc::new(TempDir::new().unwrap()))
    }

    pub fn playing(fen: &str, opponent: Opponent) -> Table {
        Table::started(fen, opponent, None)
    }

    pub fn timed(fen: &str, opponent: Opponent, control: TimeControl) -> Table {
        Table::started(fen, opponent, Some(control))
    }

    fn started(fen: &str, opponent: Opponent, clock: Option<TimeControl>) -> Table {
        let mut table = Table::new();
        table.send(GameCommand::Start { start: Box::new(Position::from_fen(fen).unwrap()), opponent, clock });
        table
    }

    /// Two players, after these moves.
    pub fn after(moves: &str) -> Table {
        let mut table = Table::playing(START, Opponent::Friend);
        table.type_moves(moves);
        table
    }

    /// Another copy of the app, with the same data folder.
    pub fn launch_again(&mut self) -> Table {
        self.settle();
        Table::in_home(self.home.clone())
    }

    fn in_home(home: Arc<TempDir>) -> Table {
        let (computer, mind) = Computer::with_mind();
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .insert_resource(DataFolder(home.path().join("data")))
            .insert_resource(computer)
            .add_plugins(logic_plugin);
        let mut table = Table { app, mind, cues: Vec::new(), home };
        table.frame();
        table
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn hand(&self) -> Hand {
        *self.get()
    }

    pub fn moves(&self) -> String {
        self.session().line().written.join(" ")
    }

    /// The notice as the player reads it.
    pub fn notice(&self) -> String {
        let notice = self.get::<Notices>().current.as_ref();
        notice.map(|notice| self.get::<Strings>().whole(&notice.phrase)).unwrap_or_default()
    }

    /// Runs a frame, and checks that the piece entities then equal the position shown.
    pub fn frame(&mut self) {
        self.app.update();
        let world = self.app.world_mut();
        self.cues.extend(world.resource_mut::<Messages<Cue>>().drain());
        let mut entities: Vec<_> =
            world.query::<&BoardPiece>().iter(world).map(|it| (it.square, it.piece)).collect();
        let board = self.get::<Stage>().board();
        match *self.get::<Screen>() {
            Screen::Analysis => assert_eq!(board.position(), Some(self.session().cursor().position())),
            screen => assert!(screen.has_desk() || board.position() == Some(self.session().shown())),
        }
        let mut position: Vec<_> = board.pieces().collect();
        entities.sort_by_key(|(square, _)| square.index());
        position.sort_by_key(|(square, _)| square.index());
        assert_eq!(entities, position, "after {}", self.moves());
    }

    /// Runs one frame that comes this long after the last.
    pub fn wait(&mut self, seconds: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    /// Runs frames a second apart until other threads have brought something about.
    pub fn wait_until(&mut self, is_done: impl Fn(&Table) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(120), "the work never ended");
            thread::sleep(Duration::from_millis(1));
            self.wait(1.0);
        }
    }

    /// Puts the real engine's thread in the script's place.
    pub fn use_real_computer(&mut self) {
        self.app.insert_resource(Computer::engine(Default::default()));
    }

    /// White's and Black's time as the panel shows it.
    pub fn clocks(&self) -> String {
        Color::ALL.map(|side| self.session().clock().unwrap().digits(side)).join(" ")
    }

    pub fn marked(&self, wanted: Mark) -> String {
        let marks = marks(self.get(), self.session(), self.hand(), self.get::<Notices>().blame());
        let squares = marks.iter().filter(|(_, mark)| *mark == wanted).map(|(at, _)| at.to_string());
        squares.collect::<Vec<_>>().join(" ")
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.frame();
    }

    pub fn show(&mut self, screen: Screen) {
        self.app.insert_resource(screen);
        self.frame();
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.frame();
    }

    /// Clicks each square, with its press and release in one frame.
    pub fn click(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.drag(square, square);
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.app.world_mut().write_message(Gesture::Press(from.parse().ok()));
        self.send(Gesture::Release(to.parse().ok()));
    }

    pub fn type_moves(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.send(GameCommand::Typed(text.to_owned()));
        }
    }

    /// The one question that the computer has been asked since the last call.
    pub fn request(&self) -> Request {
        let mut requests: Vec<_> = self.mind.requests.try_iter().collect();
        assert_eq!(requests.len(), 1, "questions to the computer");
        requests.remove(0)
    }

    pub fn answer(&mut self, request: &Request, text: &str) {
        let mv = request.game.position().parse_move(text).unwrap();
        self.mind
            .replies
            .send((request.ticket, GameCommand::ComputerMove { revision: request.revision, mv }))
            .unwrap();
        self.frame();
    }

    pub fn computer_plays(&mut self, text: &str) {
        self.answer(&self.request(), text);
    }

    /// Waits until all reading and writing is done, and its outcome is known to the app.
    pub fn settle(&mut self) {
        let began = Instant::now();
        self.get::<Writer>().barrier()();
        self.frame();
        let is_busy = |library: &Library| library.is_listing || library.transfer.is_some();
        while self.get::<Listing>().is_reading() || is_busy(self.get()) {
            assert!(began.elapsed() < Duration::from_secs(120), "reading never ended");
            thread::sleep(Duration::from_millis(1));
            self.frame();
        }
        self.get::<Writer>().barrier()();
        self.frame();
    }

    pub fn file(&mut self, command: FileCommand) {
        self.send(command);
        self.settle();
    }

    pub fn library(&mut self, command: LibraryCommand) {
        self.send(command);
        self.settle();
    }

    pub fn open(&mut self, path: &Path) {
        self.file(FileCommand::Open(Source::File(path.to_owned()), None));
    }

    pub fn paste(&mut self, text: &str) {
        self.file(FileCommand::Open(Source::Pasted(text.into()), None));
    }

    /// A path beside the data folder, which is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// The moves of every game in the data folder, sorted.
    pub fn kept_games(&mut self) -> Vec<String> {
        self.settle();
        let files = fs::read_dir(self.path("data/games")).unwrap();
        let mut games: Vec<_> = files.map(|file| moves_in(&file.unwrap().path())).collect();
        games.sort();
        games
    }
}

pub fn moves_in(path: &Path) -> String {
    let record = Record::parse(fs::read(path).unwrap()).unwrap();
    chess_bevy::session::Line::of(&record).written.join(" ")
}
