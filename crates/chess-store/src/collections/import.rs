//! Importing: the caller's thread reads the games, and another stores them, a batch to a transaction.

use std::{
    cell::Cell,
    fs::File,
    io::{self, Cursor, Read},
    mem,
    path::Path,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use chess_core::{Encoding, ReadError, ReadWarning, Reader, Record};

use super::{Collection, CollectionError, Result, edit::erase_old, stored::packed::Packed, writer::Writer};
use crate::{
    Unreadable, concerns_whole_input,
    games::{as_text, has_time_control},
};

/// Each commit waits for the disk, and each batch in hand takes memory.
const BATCH_BYTES: usize = 2 << 20;
/// Games that trickle in are stored this often.
const BATCH_TIME: Duration = Duration::from_secs(2);
const GAMES_BETWEEN_REPORTS: usize = 256;
const MAX_PROBLEMS: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// From 0 to 1, if the input's size is known.
    pub share: Option<f32>,
    /// How many games have been read, good or bad.
    pub games: usize,
    /// How much of the input has been read.
    pub bytes: u64,
}

#[derive(Debug, Default)]
pub struct ImportReport {
    pub added: usize,
    pub duplicates: usize,
    pub failed: usize,
    /// Games that were read after a repair.
    pub repaired: usize,
    /// The first 10,000 of each kind, in the order of the input.
    pub problems: Vec<Problem>,
    /// Why it ended early.
    pub stop: Option<ImportStop>,
}

/// Each names its game and line.
#[derive(Debug)]
pub enum Problem {
    Failed(ReadError),
    Repaired(ReadWarning),
}

#[derive(Debug)]
pub enum ImportStop {
    Cancelled,
    /// The input cannot be opened, holds no game, or breaks off.
    Input(Unreadable),
    Collection(CollectionError),
}

impl Collection {
    /// Adds a PGN file, plain or `.zst`. `go_on` is called every few hundred games, and can cancel.
    /// Whatever happens, the games reported as added stay.
    pub fn import_file(&self, path: &Path, go_on: impl FnMut(Progress) -> bool) -> ImportReport {
        match File::open(path).and_then(|file| Ok((file.metadata()?, file))) {
            Ok((about, file)) => self.import(file, about.is_file().then_some(about.len()), go_on),
            Err(error) => {
                ImportReport { stop: Some(ImportStop::Input(error.into())), ..ImportReport::default() }
            }
        }
    }

    /// The same for any input, such as pasted text, of `size` bytes if that is known.
    pub fn import(
        &self,
        input: impl Read,
        size: Option<u64>,
        go_on: impl FnMut(Progress) -> bool,
    ) -> ImportReport {
        self.import_in(None, input, size, go_on)
    }

    /// The same for text whose encoding may be known.
    pub fn import_in(
        &self,
        encoding: Option<Encoding>,
        input: impl Read,
        size: Option<u64>,
        mut go_on: impl FnMut(Progress) -> bool,
    ) -> ImportReport {
        let (mut report, bytes) = (ImportReport::default(), Cell::new(0));
        let go_on = |games| {
            let share = size.map(|size| (bytes.get() as f32 / size.max(1) as f32).min(1.0));
            go_on(Progress { share, games, bytes: bytes.get() })
        };
        let (sender, batches) = sync_channel(1);
        let (mut added, mut duplicates) = (0, 0);
        let (read, stored) = thread::scope(|scope| {
            let storing = scope.spawn(|| self.store_batches(batches, &mut added, &mut duplicates));
            let text = unpacked(Counted { input, bytes: &bytes }).map_err(Unreadable::from).and_then(as_text);
            let games = text.map(|text| match encoding {
                Some(encoding) => Reader::with_encoding(text, encoding),
                None => Reader::new(text),
            });
            let read = games.map(|games| read_batches(games, sender, &mut report, go_on));
            let read = read.unwrap_or_else(|cause| Some(ImportStop::Input(cause)));
            (read, storing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        ImportReport { added, duplicates, stop: stored.err().map(ImportStop::Collection).or(read), ..report }
    }

    fn store_batches(
        &self,
        batches: Receiver<Vec<Packed>>,
        added: &mut usize,
        duplicates: &mut usize,
    ) -> Result<()> {
        let mut writer = Writer::default();
        for (index, games) in batches.into_iter().enumerate() {
            match index {
                0 => self.write(erase_old)?,
                // A long import needs their memory.
                1 => self.forget_probes(),
                _ => {}
            }
            let new = writer.add_new(self, &games)?.into_iter().flatten().count();
            *added += new;
            *duplicates += games.len() - new;
        }
        Ok(())
    }
}

fn read_batches(
    games: Reader<impl Read>,
    sender: SyncSender<Vec<Packed>>,
    report: &mut ImportReport,
    mut go_on: impl FnMut(usize) -> bool,
) -> Option<ImportStop> {
    let (mut batch, mut batch_bytes, mut begun) = (Vec::new(), 0, Instant::now());
    let (mut count, mut stop) = (0_usize, None);
    for game in games {
        match game {
            Ok(record) => {
                report.note_repairs(&record);
                // Only a save knows of a fallen flag without a tag.
                let game =
                    if has_time_control(&record) { Packed::of_saved(&record) } else { Packed::of(&record) };
                batch_bytes += game.size();
                batch.push(game);
            }
            Err(error) if concerns_whole_input(&error) => stop = Some(ImportStop::Input(error.into())),
            Err(error) => report.note_failure(error),
        }
        count += 1;
        let is_full = batch_bytes >= BATCH_BYTES;
        if (is_full || count % GAMES_BETWEEN_REPORTS == 1) && !go_on(count) {
            stop = Some(ImportStop::Cancelled);
            break;
        }
        if is_full || (count.is_multiple_of(16) && !batch.is_empty() && begun.elapsed() >= BATCH_TIME) {
            // If this fails, the other thread says why.
            sender.send(mem::take(&mut batch)).ok()?;
            batch_bytes = 0;
            begun = Instant::now();
        }
    }
    if !batch.is_empty() {
        sender.send(batch).ok()?;
    }
    stop.or((count == 0).then_some(ImportStop::Input(Unreadable::NoGame)))
}

impl ImportReport {
    fn note_failure(&mut self, error: ReadError) {
        self.failed += 1;
        if self.failed <= MAX_PROBLEMS {
            self.problems.push(Problem::Failed(error));
        }
    }

    fn note_repairs(&mut self, record: &Record) {
        self.repaired += usize::from(!record.warnings().is_empty());
        let listed = self.problems.len() - self.failed.min(MAX_PROBLEMS);
        self.problems
            .extend(record.warnings().iter().take(MAX_PROBLEMS - listed).cloned().map(Problem::Repaired));
    }
}

/// Zstandard is known by its first bytes: those of a frame, or of one to be skipped.
fn unpacked<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut magic = Vec::new();
    input.by_ref().take(4).read_to_end(&mut magic)?;
    let is_packed = matches!(magic[..], [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18]);
    let input = Cursor::new(magic).chain(input);
    Ok(if is_packed { Box::new(zstd::Decoder::new(input)?) } else { Box::new(input) })
}

struct Counted<'a, R> {
    input: R,
    bytes: &'a Cell<u64>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.bytes.update(|bytes| bytes + count as u64);
        Ok(count)
    }
}
