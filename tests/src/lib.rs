//! Support for the tests that drive Tura's real binaries.

pub mod window;

use std::{env, path::PathBuf};

/// A binary of this workspace, as `cargo test --workspace` has just built it.
pub fn binary(name: &str) -> PathBuf {
    let test = env::current_exe().expect("a test knows its own path");
    let profile_folder = test.ancestors().nth(2).expect("tests are built in <profile>/deps");
    let path = profile_folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "{name} is not built: run `cargo test --workspace`");
    path
}
