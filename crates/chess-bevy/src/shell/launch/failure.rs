//! Messages for a launch that fails.

use std::{
    io::{self, Write},
    panic, process,
};

use chess_store::DataFolder;

use crate::base::text::{Strings, say};

pub(super) fn report(message: &str) {
    writeln!(io::stderr(), "tura: {message}").ok();
}

/// Bevy panics when there is no display or no GPU, and offers no way to ask first. This turns those
/// panics, known by their text, into a message and exit status 1. Any other goes into the log.
pub(super) fn explain_panics(strings: Strings, folder: DataFolder) {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let text = info.payload_as_str().unwrap_or_default();
        let mentions = |clues: &[&str]| clues.iter().any(|clue| text.contains(clue));
        let phrase = if mentions(&["Failed to build event loop"]) {
            say("launch-no-display")
        } else if mentions(&["Unable to find a GPU", "Failed to create wgpu surface", "RequestDeviceError"]) {
            say("launch-no-gpu")
        } else if mentions(&["could not be loaded"]) {
            say("launch-no-library").with("cause", text)
        } else {
            folder.log(&info.to_string());
            return default_hook(info);
        };
        report(&strings.whole(&phrase));
        process::exit(1);
    }));
}
