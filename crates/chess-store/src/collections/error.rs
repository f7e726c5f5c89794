//! Why a collection could not do what was asked.

use std::io;

use rusqlite::{ErrorCode, ffi};

pub type Result<T> = std::result::Result<T, CollectionError>;

#[derive(Debug, thiserror::Error)]
pub enum CollectionError {
    #[error("there is no such collection")]
    Missing,
    #[error("it is not a collection of Tura's")]
    NotACollection,
    #[error("it has format version {0}, which needs a newer Tura")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("another program has kept it busy for too long")]
    Busy,
    #[error("the disk is full")]
    DiskFull,
    #[error("it cannot be written to")]
    ReadOnly,
    #[error("the game is no longer in it")]
    NoSuchGame,
    #[error("the game has been changed since it was opened")]
    GameChanged,
    #[error("another collection has that name")]
    NameTaken,
    #[error("a collection's name has 1 to 80 letters, and none of / \\ : * ? \" < > |")]
    BadName,
    #[error("it was cancelled")]
    Cancelled,
    #[error(transparent)]
    Io(io::Error),
}

impl CollectionError {
    pub(super) fn damaged(what: &str) -> CollectionError {
        CollectionError::Damaged(what.to_owned())
    }
}

impl From<io::Error> for CollectionError {
    fn from(error: io::Error) -> CollectionError {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => CollectionError::DiskFull,
            _ => CollectionError::Io(error),
        }
    }
}

impl From<rusqlite::Error> for CollectionError {
    fn from(error: rusqlite::Error) -> CollectionError {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => CollectionError::NotACollection,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => CollectionError::Busy,
            Some(ErrorCode::DiskFull) => CollectionError::DiskFull,
            // Another running copy has renamed or deleted it.
            _ if error.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_DBMOVED) => {
                CollectionError::Missing
            }
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => CollectionError::ReadOnly,
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen | ErrorCode::OutOfMemory) => {
                CollectionError::Io(io::Error::other(error))
            }
            // The statements are fixed, so any other fault is in the file.
            _ => CollectionError::Damaged(error.to_string()),
        }
    }
}
