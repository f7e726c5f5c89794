//! The file that `--out` names.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::{PathBufValueParser, TypedValueParser};

/// Reads a path that has one of these extensions, so that a slip cannot replace a file of games.
pub fn named(extensions: &'static [&'static str]) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| {
        let is_right =
            path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)));
        is_right.then_some(path).ok_or_else(|| format!("the name must end in .{}", extensions.join(" or .")))
    })
}

/// Whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    chess_store::write_bytes_atomically(path, bytes).with_context(|| format!("cannot write {path:?}"))
}
