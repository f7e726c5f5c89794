//! Opening the SQLite file, and its tables.

use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::collections::{CollectionError, Result};

const VERSION: i64 = 1;
/// `Tura` in ASCII.
const APPLICATION: i64 = 0x5475_7261;
/// Nobody holds the file for longer than it takes to write one batch.
const PATIENCE: Duration = Duration::from_secs(30);

const TABLES: &str = "
    CREATE TABLE state (revision INTEGER NOT NULL);
    INSERT INTO state VALUES (0);
    CREATE TABLE blocks (
        id INTEGER PRIMARY KEY,
        revision INTEGER NOT NULL,
        live INTEGER NOT NULL,
        not_live INTEGER NOT NULL AS (~live) STORED,
        deleted INTEGER NOT NULL DEFAULT 0,
        deleted_at INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE heads (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE probes (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE prints (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE lines (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE notes (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE names (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE mirrored (key TEXT PRIMARY KEY, game INTEGER NOT NULL, stamp INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
";

/// Only SQLite may open the file: closing it elsewhere in the process would drop SQLite's locks.
pub fn open(path: &Path, may_create: bool) -> Result<Connection> {
    match fs::metadata(path) {
        Ok(file) if !file.is_file() => return Err(CollectionError::NotACollection),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        Err(_) if !may_create => return Err(CollectionError::Missing),
        // It says why better than SQLite does, if the folder is missing or protected.
        Err(_) => create_empty(path).map(drop)?,
        Ok(_) => {}
    }
    // A relative path could pass for one of SQLite's URIs.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut db = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    db.busy_timeout(PATIENCE)?;
    db.pragma_update(None, "trusted_schema", false)?;
    // SQLite takes a file of one byte for an empty one.
    if may_create && number(&db, "page_count")? == 0 && fs::metadata(path)?.len() != 1 {
        create_tables(&mut db)?;
    }
    if number(&db, "application_id")? != APPLICATION {
        return Err(CollectionError::NotACollection);
    }
    match number(&db, "user_version")? {
        VERSION => revision(&db).map(|_| db),
        newer if newer > VERSION => Err(CollectionError::Newer(newer as u64)),
        _ => Err(CollectionError::damaged("it has no version")),
    }
}

/// Whether the file was made just now.
pub fn create_empty(path: &Path) -> io::Result<bool> {
    match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        made => made.map(|_| true),
    }
}

pub fn in_memory() -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    create_tables(&mut db).map(|()| db)
}

pub fn revision(db: &Connection) -> Result<i64> {
    Ok(db.prepare_cached("SELECT revision FROM state")?.query_row([], |row| row.get(0))?)
}

fn number(db: &Connection, pragma: &str) -> Result<i64> {
    Ok(db.pragma_query_value(None, pragma, |row| row.get(0))?)
}

fn create_tables(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another running copy may have been quicker.
    if number(&transaction, "schema_version")? == 0 {
        transaction.execute_batch(TABLES)?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(transaction.commit()?)
}
