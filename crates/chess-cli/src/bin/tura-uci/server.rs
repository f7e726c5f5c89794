//! Reads commands and passes them on. It never waits for a running search.

use chess_core::Game;

use crate::{
    go::Go,
    input::{LONGEST_LINE, Line},
    options::Options,
    output::{complain, send},
    position,
    thinker::{Handle, Thinker},
};

const COMMANDS: [&str; 11] = [
    "uci",
    "isready",
    "setoption",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
    "debug",
    "register",
];

struct Server {
    thinker: Thinker,
    options: Options,
    /// `None` after a bad `position`: a move for the position before it would be a wrong answer.
    game: Option<Game>,
    /// The searches that may not have answered yet.
    searches: Vec<Handle>,
}

pub fn serve(lines: impl Iterator<Item = Line>) {
    let mut server = Server {
        thinker: Thinker::start(),
        options: Options::default(),
        game: Some(Game::new()),
        searches: Vec::new(),
    };
    for Line { text, is_too_long } in lines {
        let words: Vec<_> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        // The protocol asks that unknown words before a command be skipped.
        let command_at = words.iter().position(|word| COMMANDS.contains(&word.to_lowercase().as_str()));
        match command_at {
            _ if is_too_long => server.refuse_long_line(command_at.map(|at| words[at])),
            Some(at) if words[at].eq_ignore_ascii_case("quit") => {
                server.searches.iter().for_each(Handle::stop);
                break;
            }
            Some(at) => server.obey(&words[at].to_lowercase(), &words[at + 1..]),
            None if words.is_empty() => {}
            None => complain(&format!("unknown command: {}", words[0])),
        }
    }
    // At the end of a script, a search with a limit runs to it.
    server.stop_unlimited();
    server.thinker.finish();
}

impl Server {
    fn obey(&mut self, command: &str, words: &[&str]) {
        self.searches.retain(|search| !search.is_ending());
        match command {
            "uci" => {
                send(concat!("id name Tura ", env!("CARGO_PKG_VERSION")));
                send("id author The Tura developers");
                Options::declarations().iter().for_each(|line| send(line));
                send("uciok");
            }
            "isready" => {
                if self.searches.is_empty() {
                    self.thinker.wait();
                }
                send("readyok");
            }
            "setoption" => {
                if let Err(error) = self.options.set(words) {
                    complain(&format!("{error:#}"));
                }
                self.thinker.configure(self.options);
            }
            "ucinewgame" => {
                self.stop_unlimited();
                self.thinker.new_game();
            }
            "position" => {
                let game = position::parse(words, self.options.chess960);
                self.game = game.inspect_err(|error| complain(&format!("position: {error:#}"))).ok();
            }
            "go" => self.go(words),
            "stop" => self.searches.iter().for_each(Handle::stop),
            "ponderhit" => self.searches.iter_mut().for_each(Handle::ponder_hit),
            _ => {}
        }
    }

    fn refuse_long_line(&mut self, command: Option<&str>) {
        complain(&format!("a line is longer than {} MB, and is skipped", LONGEST_LINE >> 20));
        if command.is_some_and(|command| command.eq_ignore_ascii_case("position")) {
            self.game = None;
        }
    }

    fn go(&mut self, words: &[&str]) {
        self.stop_unlimited();
        let Some(game) = &self.game else {
            complain("go: the last position was refused, so there is nothing to search");
            self.searches.iter().for_each(Handle::stop);
            self.thinker.wait();
            return send("bestmove 0000");
        };
        self.searches.push(self.thinker.search(game.clone(), Go::parse(words, game.position())));
    }

    fn stop_unlimited(&self) {
        self.searches.iter().filter(|search| search.is_unlimited()).for_each(Handle::stop);
    }
}
