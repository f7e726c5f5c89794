//! A section's text as plain sentences.

use crate::help::{Block, Section};

pub(super) fn sentences(section: &Section) -> Vec<String> {
    let lines = section.blocks.iter().flat_map(|block| match block {
        Block::Markdown(text) => text.lines(),
        Block::Diagram { caption, .. } => caption.lines(),
    });
    lines
        .map(plain)
        .filter(|line| line.contains(char::is_alphanumeric))
        .flat_map(|line| split(&line))
        .collect()
}

/// Without emphasis, a bullet or the rules of a table.
fn plain(line: &str) -> String {
    line.trim_start_matches("- ").trim_matches(['|', ' ']).replace(" | ", ": ").replace('*', "")
}

fn split(line: &str) -> Vec<String> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (space, _) in line.match_indices(' ') {
        let (before, after) = (&line[start..space], &line[space + 1..]);
        let last_word = before.rsplit(' ').next().unwrap_or_default();
        let is_move_number = last_word.trim_end_matches('.').parse::<u8>().is_ok()
            && after.split(' ').next().is_some_and(|next| next.contains(|c: char| c.is_ascii_digit()));
        if before.ends_with(['.', '!', '?']) && after.starts_with(char::is_uppercase) && !is_move_number {
            sentences.push(before.to_owned());
            start = space + 1;
        }
    }
    sentences.push(line[start..].to_owned());
    sentences
}
