//! Messages for which there is no window.

use std::{
    io::{self, Write},
    panic, process,
};

use chess_store::DataFolder;

use crate::base::text::{Strings, say};

pub(super) fn report(message: &str) {
    print(message);
    show_if_unseen(message);
}

/// On Windows the game has no standard error, unless that was sent to a file or a pipe.
pub(super) fn show_if_unseen(message: &str) {
    #[cfg(windows)]
    let is_unseen = std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(not(windows))]
    let is_unseen = false;
    if is_unseen {
        show(message);
    }
}

/// The player is at the screen, and would otherwise only see the window vanish.
pub(super) fn report_ending(message: &str) {
    print(message);
    show(message);
}

fn print(message: &str) {
    writeln!(io::stderr(), "tura: {message}").ok();
}

fn show(message: &str) {
    rfd::MessageDialog::new().set_title("Tura").set_description(message).show();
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
