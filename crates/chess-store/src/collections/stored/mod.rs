//! The file and its bytes, as `docs/stored-files.md` describes them. Nothing here may change without a new version.

pub(super) mod block;
pub(super) mod bytes;
pub(super) mod file;
pub(super) mod head;
pub(super) mod line;
pub(super) mod names;
pub(super) mod notes;
pub(super) mod packed;
