//! Drives the real `tura` window on a private Xvfb display, with xdotool.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use chess_core::{Record, Square};
use tempfile::TempDir;

use crate::binary;

/// Generous, because a busy machine that renders in software can take seconds over one frame.
const PATIENCE: Duration = Duration::from_secs(180);

/// The board's corner and a square's side, on the game screen of a 1280×800 window.
const BOARD_CORNER: (u32, u32) = (56, 24);
const SQUARE_SIDE: u32 = 94;

/// A child process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A display, a home folder, and at most one running game.
pub struct Desktop {
    // Fields drop in order: the game must go before its display and its folder.
    game: Option<Process>,
    _server: Process,
    display: String,
    home: TempDir,
    has_vulkan: bool,
}

impl Desktop {
    /// Starts Xvfb on a free display.
    pub fn start() -> Desktop {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb runs: install the xvfb package");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().expect("piped"))
            .read_line(&mut number)
            .expect("Xvfb answers");
        assert!(!number.is_empty(), "Xvfb ended without opening a display");
        let home = TempDir::new().expect("a temporary folder");
        Desktop {
            game: None,
            _server: server,
            display: format!(":{}", number.trim()),
            home,
            has_vulkan: true,
        }
    }

    /// A path in the home folder. The data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// The command that runs the game on this desktop.
    pub fn tura(&self) -> Command {
        let mut command = Command::new(binary("tura"));
        command.arg("--data-dir").arg(self.path("data")).current_dir(self.home.path());
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("LANGUAGE", "en");
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").env_remove("XDG_CONFIG_HOME");
        if !self.has_vulkan {
            command
                .env("VK_DRIVER_FILES", self.path("none.json"))
                .env("VK_ICD_FILENAMES", self.path("none.json"));
        }
        command
    }

    /// Hides every Vulkan driver from the games started after this.
    pub fn remove_vulkan(&mut self) {
        self.has_vulkan = false;
    }

    /// Starts the game, and waits until its window can take input.
    pub fn launch(&mut self, arguments: &[&str]) {
        self.game = Some(Process(self.tura().args(arguments).spawn().expect("tura runs")));
        let window = self.wait_for("a window titled Tura", Desktop::window);
        // There is no window manager to do this.
        self.xdotool(&["windowmove", &window, "0", "0", "windowfocus", "--sync", &window]);
    }

    /// Takes the window off the screen, as a window manager does to minimise it.
    pub fn minimise(&self) {
        self.xdotool(&["windowunmap", "--sync", &self.window().expect("the window is shown")]);
    }

    /// Ends the game with no chance to save.
    pub fn kill(&mut self) {
        self.game = None;
    }

    /// The running game's process id.
    pub fn process_id(&self) -> u32 {
        self.game.as_ref().expect("the game is running").0.id()
    }

    /// Waits for the game to end by itself.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut game = self.game.take().expect("the game is running");
        self.wait_for("the game to exit", |_| game.0.try_wait().expect("the game can be waited for"))
    }

    /// Clicks a point of the window.
    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "--delay", "0", "1"]);
    }

    /// Clicks a point twice, as fast as a person does.
    pub fn double_click(&self, (x, y): (u32, u32)) {
        self.xdotool(&[
            "mousemove",
            &x.to_string(),
            &y.to_string(),
            "click",
            "--repeat",
            "2",
            "--delay",
            "60",
            "1",
        ]);
    }

    /// Clicks squares, such as `e2 e4`, with White at the bottom.
    pub fn click_squares(&self, squares: &str) {
        squares.split(' ').for_each(|square| self.click(centre_of(square)));
    }

    /// Drags from one square to another.
    pub fn drag(&self, from: &str, to: &str) {
        for (square, button) in [(from, "mousedown"), (to, "mouseup")] {
            let (x, y) = centre_of(square);
            self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), button, "1"]);
        }
    }

    /// Presses keys, such as `Return e 4 ctrl+s`, as fast as they can be sent.
    pub fn press(&self, keys: &str) {
        self.xdotool(&["key", "--delay", "0"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// Waits until the game in a file of the home folder passes a check.
    pub fn wait_for_game(&mut self, name: &str, what: &str, check: impl Fn(&Record) -> bool) -> Record {
        self.wait_for(&format!("{what} in {name}"), |desktop| {
            let bytes = fs::read(desktop.path(name)).ok()?;
            Some(Record::parse(bytes).expect("a file is whole at every moment")).filter(&check)
        })
    }

    /// Waits until the autosave holds these moves, such as `e4 e5`.
    pub fn wait_for_moves(&mut self, moves: &str) -> Record {
        self.wait_for_game("data/autosave.ron", &format!("{moves:?}"), |record| moves_of(record) == moves)
    }

    /// Polls until `probe` gives a value. It fails at once if the game ends meanwhile.
    pub fn wait_for<T>(&mut self, what: &str, mut probe: impl FnMut(&Desktop) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = probe(self) {
                return found;
            }
            let exit = self.game.as_mut().and_then(|game| game.0.try_wait().ok()?);
            assert_eq!(exit, None, "the game ended while waiting for {what}");
            let autosave = || fs::read_to_string(self.path("data/autosave.ron")).unwrap_or_default();
            assert!(
                began.elapsed() < PATIENCE,
                "gave up waiting for {what}; the autosave is:\n{}",
                autosave()
            );
            thread::sleep(Duration::from_millis(50));
        }
    }

    fn window(&self) -> Option<String> {
        self.try_xdotool(&["search", "--onlyvisible", "--name", "Tura"]).map(|id| id.trim().to_owned())
    }

    fn xdotool(&self, arguments: &[&str]) {
        assert!(self.try_xdotool(arguments).is_some(), "xdotool {arguments:?} failed");
    }

    fn try_xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool runs: install the xdotool package");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// A record's main line in standard notation.
pub fn moves_of(record: &Record) -> String {
    let written =
        record.main_line().map(|node| node.parent().expect("not the root").position().san(node.mv()));
    written.collect::<Vec<_>>().join(" ")
}

fn centre_of(square: &str) -> (u32, u32) {
    let square: Square = square.parse().expect("a square's name");
    let along = |corner: u32, index: u8| corner + u32::from(index) * SQUARE_SIDE + SQUARE_SIDE / 2;
    (along(BOARD_CORNER.0, square.file()), along(BOARD_CORNER.1, 7 - square.rank()))
}
