//! A UCI program that is kept running between questions, and started afresh after a fault.

use std::path::{Path, PathBuf};

use chess_ai::Stop;
use chess_coach::uci::{self, Client};

#[derive(Default)]
pub(crate) struct RunningEngine(Option<(PathBuf, Client)>);

impl RunningEngine {
    pub fn ask<T>(
        &mut self,
        path: &Path,
        stop: &Stop,
        question: impl FnOnce(&mut Client) -> Result<T, uci::Error>,
    ) -> Result<T, uci::Error> {
        let mut client = match self.0.take().filter(|(running, _)| running == path) {
            Some((_, client)) => client,
            None => Client::start(path, uci::PATIENCE, stop)?,
        };
        let answer = question(&mut client);
        if matches!(answer, Ok(_) | Err(uci::Error::Stopped)) {
            self.0 = Some((path.to_owned(), client));
        }
        answer
    }
}
