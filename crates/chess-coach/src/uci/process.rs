//! Another program, as lines in and lines out. Only closing it waits, and that briefly.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

/// These bound the memory that a program which floods its output can take.
const LONGEST_LINE: u64 = 16 << 10;
const WAITING_LINES: usize = 256;
/// How long a program has to obey `quit`.
const GRACE: Duration = Duration::from_secs(1);

static STARTED: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

pub(super) struct Process {
    shared: Arc<Shared>,
    pub lines: Receiver<String>,
}

struct Shared {
    input: Sender<String>,
    /// Until it is closed. The channel ends when its output does.
    child: Mutex<Option<(Child, Receiver<()>)>>,
}

impl Process {
    pub fn start(path: &Path, arguments: &[String]) -> io::Result<Process> {
        let mut child = command(path, arguments).spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (input, commands) = mpsc::channel::<String>();
        let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
        let (is_speaking, silence) = mpsc::channel();
        thread::spawn(move || commands.iter().try_for_each(|command| stdin.write_all(command.as_bytes())));
        thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while stdout
                .by_ref()
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
            drop(is_speaking);
        });
        let shared = Arc::new(Shared { input, child: Mutex::new(Some((child, silence))) });
        let mut started = STARTED.lock().unwrap_or_else(PoisonError::into_inner);
        started.retain(|it| it.strong_count() > 0);
        started.push(Arc::downgrade(&shared));
        Ok(Process { shared, lines })
    }

    /// A program that has ended shows by its closed output.
    pub fn send(&self, command: &str) {
        self.shared.input.send(format!("{command}\n")).ok();
    }
}

fn command(path: &Path, arguments: &[String]) -> Command {
    let mut command = Command::new(path);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // Engines look for their books and networks beside themselves.
    if let Some(folder) = path.parent().filter(|folder| folder.is_absolute() && folder.is_dir()) {
        command.current_dir(folder);
    }
    // In a group of its own, an engine behind a script can be ended with the script.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // The game has no console, so Windows would open one for each engine.
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

impl Shared {
    fn close(&self) {
        let mut running = self.child.lock().unwrap_or_else(PoisonError::into_inner);
        let Some((mut child, silence)) = running.take() else { return };
        self.input.send("quit\n".to_owned()).ok();
        silence.recv_timeout(GRACE).ok();
        // Until it has been waited for, no other process can have its number.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
        }
        child.kill().ok();
        child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.shared.close();
    }
}

/// Closes every engine that still runs. A program calls it last, since its other threads drop nothing
/// when it exits.
pub fn close_all() {
    let started = std::mem::take(&mut *STARTED.lock().unwrap_or_else(PoisonError::into_inner));
    started.iter().filter_map(Weak::upgrade).for_each(|shared| shared.close());
}
