//! `tura.log`: a line for each thing that went wrong, for a bug report.

use std::{
    fs::{self, File},
    io::{self, Write},
};

use crate::DataFolder;

/// A longer log becomes `tura.old.log`, in place of the one before.
const LONGEST_LOG: u64 = 64 << 10;
const LONGEST_LINE: usize = 1_000;

impl DataFolder {
    /// Adds a line. Where even that fails there is nobody left to tell.
    pub fn log(&self, message: &str) {
        self.append_to_log(message).ok();
    }

    fn append_to_log(&self, message: &str) -> io::Result<()> {
        let path = self.root().join("tura.log");
        fs::create_dir_all(self.root())?;
        if fs::metadata(&path).is_ok_and(|file| file.len() > LONGEST_LOG) {
            fs::rename(&path, self.root().join("tura.old.log"))?;
        }
        let message: String =
            message.chars().take(LONGEST_LINE).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let line = format!("{} {message}\n", chrono::Local::now().format("%Y-%m-%d %H:%M:%S"));
        File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
    }
}
