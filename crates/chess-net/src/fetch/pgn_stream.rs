//! Parting a stream of PGN into whole games as it arrives. Half a game would read as a short one.

use std::io::{BufRead, Read};

use chess_core::limits::MAX_GAME_BYTES;

use super::FetchError;

/// The next game, or `None` at the stream's end.
pub fn next_game(stream: &mut impl BufRead) -> Result<Option<String>, FetchError> {
    let (mut game, mut line) = (String::new(), Vec::new());
    let mut is_in_comment = false;
    loop {
        line.clear();
        let room = MAX_GAME_BYTES.saturating_sub(game.len()) as u64;
        let read = stream.by_ref().take(room).read_until(b'\n', &mut line);
        let text = String::from_utf8_lossy(&line);
        let words = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if game.is_empty() && !words.is_empty() && !words.starts_with('[') {
            return Err(FetchError::BadAnswer("it is not PGN".to_owned()));
        }
        if is_in_comment || !words.starts_with('[') {
            is_in_comment = words.rfind(['{', '}']).map_or(is_in_comment, |at| words[at..].starts_with('{'));
            let last_word = words.split_whitespace().next_back();
            if !is_in_comment && matches!(last_word, Some("1-0" | "0-1" | "1/2-1/2" | "*")) {
                return Ok(Some(game + words));
            }
        }
        if !(game.is_empty() && words.is_empty()) {
            game.extend([words, "\n"]);
        }
        match read {
            Ok(0) if game.is_empty() => return Ok(None),
            Ok(0) if room == 0 => return Err(FetchError::BadAnswer("a game has no end".to_owned())),
            Ok(0) | Err(_) => return Err(FetchError::Cut),
            Ok(_) => {}
        }
    }
}

/// The value of a tag as a program writes it.
pub fn tag<'a>(game: &'a str, name: &str) -> Option<&'a str> {
    game.lines()
        .find_map(|line| line.strip_prefix('[')?.strip_prefix(name)?.strip_prefix(" \"")?.strip_suffix("\"]"))
}
