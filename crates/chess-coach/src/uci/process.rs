//! Another program, as lines in and lines out. Nothing here blocks, whatever that program does.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

/// These bound the memory that a program which floods its output can take.
const LONGEST_LINE: u64 = 16 << 10;
const WAITING_LINES: usize = 256;

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    pub lines: Receiver<String>,
}

impl Process {
    pub fn start(path: &Path) -> io::Result<Process> {
        let mut command = Command::new(path);
        // Engines look for their books and networks beside themselves.
        if let Some(folder) = path.parent().filter(|folder| folder.is_absolute() && folder.is_dir()) {
            command.current_dir(folder);
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let ((input, commands), (sender, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(WAITING_LINES));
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
        });
        Ok(Process { child, input, lines })
    }

    /// A program that has ended shows by its closed output.
    pub fn send(&self, command: &str) {
        self.input.send(format!("{command}\n")).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
