//! Players' names, as they may be shown.

const LONGEST_NAME: usize = 40;

/// A stranger's text as one short line, with nothing invisible in it that could disguise it or
/// turn the text around it.
pub fn plain_name(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{e000}'..='\u{f8ff}' | '\u{feff}')
    };
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.chars()
        .filter(|&c| !is_hidden(c))
        .take(LONGEST_NAME)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
