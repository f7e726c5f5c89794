//! A move's comment, as words for people and `[%...]` commands for programs.

/// Each command, with its brackets.
pub fn commands(comment: &str) -> impl Iterator<Item = &str> {
    comment
        .match_indices("[%")
        .filter_map(|(start, _)| Some(&comment[start..=start + comment[start..].find(']')?]))
}

pub fn words(comment: &str) -> String {
    commands(comment)
        .fold(comment.to_owned(), |text, command| text.replacen(command, "", 1))
        .trim()
        .to_owned()
}

pub fn join<'a>(commands: impl Iterator<Item = &'a str>, words: &'a str) -> String {
    commands.chain([words.trim()]).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
