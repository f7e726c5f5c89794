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
    base::{
        Go, Notices, Questions, Reply, Screen,
        settings::Settings,
        storage::{Folder, Writer},
        text::{Locale, Strings},
    },
    board::{BoardPiece, BoardView, Cue, Gesture, Mark, Selection, marks},
    game::{
        BoardCommand,
        analysis::Analysis,
        computer::{Computer, ComputerChannel, Request},
        files::{FileCommand, Listing, OpenRecords},
        session::{GameCommand, Line, NewGame, Session},
    },
    player::{
        games::{MyGames, MyGamesCommand},
        puzzles::Puzzles,
        review::{ReviewNodes, Reviewer},
    },
};
use chess_core::{Color, Position, Record};
use chess_store::{
    DataFolder,
    game_setup::{Opponent, TimeControl},
    games::Source,
};
use tempfile::TempDir;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn computer_as(side: Color) -> Opponent {
    Opponent::Computer { side, level: Level::new(3).unwrap() }
}

pub fn locale(code: &str) -> Locale {
    Locale::from_code(code).unwrap()
}

pub struct TestApp {
    pub bevy: App,
    pub channel: ComputerChannel,
    /// The sounds called for so far.
    pub cues: Vec<Cue>,
    home: Arc<TempDir>,
}

impl TestApp {
    /// The app at its menu, on first launch.
    pub fn new() -> TestApp {
        TestApp::in_home(Arc::new(TempDir::new().unwrap()))
    }

    pub fn playing(fen: &str, opponent: Opponent) -> TestApp {
        TestApp::started(fen, opponent, None)
    }

    pub fn timed(fen: &str, opponent: Opponent, control: TimeControl) -> TestApp {
        TestApp::started(fen, opponent, Some(control))
    }

    fn started(fen: &str, opponent: Opponent, clock: Option<TimeControl>) -> TestApp {
        let mut app = TestApp::new();
        app.send(GameCommand::Start(NewGame {
            start: Box::new(Position::from_fen(fen).unwrap()),
            opponent,
            clock,
            ..Default::default()
        }));
        app
    }

    /// Two players, after these moves.
    pub fn after(moves: &str) -> TestApp {
        let mut app = TestApp::playing(START, Opponent::Friend);
        app.type_moves(moves);
        app
    }

    /// The app on a copy of a data folder.
    pub fn with_data(folder: &Path) -> TestApp {
        let home = TempDir::new().unwrap();
        for file in files_under(folder) {
            let copy = home.path().join("data").join(file.strip_prefix(folder).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        TestApp::in_home(Arc::new(home))
    }

    /// Another copy of the app, with the same data folder.
    pub fn launch_again(&mut self) -> TestApp {
        self.settle();
        TestApp::in_home(self.home.clone())
    }

    fn in_home(home: Arc<TempDir>) -> TestApp {
        let (computer, channel) = Computer::with_channel();
        let mut app = App::new();
        app.add_plugins(MinimalPlugins)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .insert_resource(Folder(DataFolder::new(home.path().join("data"))))
            .insert_resource(computer)
            .insert_resource(ReviewNodes(5_000))
            .add_plugins(chess_bevy::logic_plugin);
        app.cleanup();
        let mut app = TestApp { bevy: app, channel, cues: Vec::new(), home };
        app.frame();
        app
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.bevy.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn analysis(&self) -> &Analysis {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    /// The heading of the open question.
    pub fn question(&self) -> String {
        self.get::<Questions>().open().map(|it| self.get::<Strings>().get(&it.phrase)).unwrap_or_default()
    }

    /// Sends a message, and agrees to any question about it.
    pub fn confirm(&mut self, message: impl Message) {
        self.send(message);
        if self.get::<Questions>().open().is_some() {
            self.send(Reply::Choice(0));
        }
    }

    pub fn selection(&self) -> Selection {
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
        self.bevy.update();
        let world = self.bevy.world_mut();
        self.cues.extend(world.resource_mut::<Messages<Cue>>().drain());
        let mut entities: Vec<_> =
            world.query::<&BoardPiece>().iter(world).map(|it| (it.square, it.piece)).collect();
        let board = self.get::<BoardView>().board();
        match self.screen() {
            Screen::Analysis => assert_eq!(board.position(), Some(self.analysis().cursor().position())),
            screen if screen.has_repertoire() => assert!(board.position().is_some()),
            screen => assert!(screen.has_exercise() || board.position() == Some(self.session().shown())),
        }
        let mut position: Vec<_> = board.pieces().collect();
        entities.sort_by_key(|(square, _)| square.index());
        position.sort_by_key(|(square, _)| square.index());
        assert_eq!(entities, position, "after {}", self.moves());
    }

    /// Runs one frame that comes this long after the last.
    pub fn wait(&mut self, seconds: f64) {
        self.bevy.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds)));
        self.frame();
        self.bevy.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    /// Runs frames a second apart until other threads have brought something about.
    pub fn wait_until(&mut self, is_done: impl Fn(&TestApp) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(120), "the work never ended");
            thread::sleep(Duration::from_millis(1));
            self.wait(1.0);
        }
    }

    /// Puts the real engine's thread in the script's place.
    pub fn use_real_computer(&mut self) {
        self.set(|settings| settings.instant_replies = true);
        let computer = Computer::engine(self.get());
        self.bevy.insert_resource(computer);
    }

    /// White's and Black's time as the panel shows it.
    pub fn clocks(&self) -> String {
        Color::ALL.map(|side| self.session().clock().unwrap().digits(side)).join(" ")
    }

    pub fn marked(&self, wanted: Mark) -> String {
        let marks = marks(self.get(), self.session(), self.selection(), self.get::<Notices>().blame());
        let squares = marks.iter().filter(|(_, mark)| *mark == wanted).map(|(at, _)| at.to_string());
        squares.collect::<Vec<_>>().join(" ")
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.bevy.world_mut().resource_mut());
        self.frame();
    }

    pub fn show(&mut self, screen: Screen) {
        self.send(Go::To(screen));
    }

    pub fn send(&mut self, message: impl Message) {
        self.bevy.world_mut().write_message(message);
        self.frame();
    }

    /// Clicks each square, with its press and release in one frame.
    pub fn click(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.drag(square, square);
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.bevy.world_mut().write_message(Gesture::Press(from.parse().ok()));
        self.send(Gesture::Release(to.parse().ok()));
    }

    pub fn type_moves(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.send(BoardCommand::Typed(text.to_owned()));
        }
    }

    /// The one question that the computer has been asked since the last call.
    pub fn request(&self) -> Request {
        let mut requests: Vec<_> = self.channel.requests.try_iter().collect();
        assert_eq!(requests.len(), 1, "questions to the computer");
        requests.remove(0)
    }

    pub fn answer(&mut self, request: &Request, text: &str) {
        let mv = request.game.position().parse_move(text).unwrap();
        self.channel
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
        let is_busy = |library: &MyGames| library.is_listing() || library.transfer().is_some();
        while self.get::<Listing>().is_reading()
            || is_busy(self.get())
            || self.get::<Puzzles>().is_picking()
            || self.get::<Reviewer>().is_reading()
        {
            assert!(began.elapsed() < Duration::from_secs(120), "reading never ended");
            thread::sleep(Duration::from_millis(1));
            self.frame();
        }
        self.get::<Writer>().barrier()();
        self.frame();
    }

    /// The file that Save would write.
    pub fn save_path(&mut self) -> Option<PathBuf> {
        self.bevy.world_mut().run_system_cached(|records: OpenRecords| records.save_path()).unwrap()
    }

    pub fn file(&mut self, command: FileCommand) {
        self.send(command);
        self.settle();
    }

    pub fn my_games(&mut self, command: MyGamesCommand) {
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
    Line::of(&record).written.join(" ")
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
