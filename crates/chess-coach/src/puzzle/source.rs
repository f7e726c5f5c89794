//! The text of a file, whether compressed or not and whether in UTF-8 or UTF-16.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
};

use super::error::damaged;

type Stream<'a> = Box<dyn BufRead + 'a>;

/// The content as UTF-8, with no byte order mark.
pub(super) fn text<'a>(file: impl Read + 'a) -> io::Result<Stream<'a>> {
    let mut stream = buffered(file);
    // The second form is a skippable frame, which pzstd puts first.
    if let [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] = stream.fill_buf()? {
        stream = buffered(Zstandard(zstd::Decoder::with_buffer(stream)?));
    }
    let (mark_length, unit): (usize, Option<ReadUnit>) = match stream.fill_buf()? {
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
        _ => (0, None),
    };
    stream.consume(mark_length);
    Ok(match unit {
        Some(unit) => buffered(Utf16 { input: stream, unit, decoded: VecDeque::new() }),
        None => stream,
    })
}

fn buffered<'a>(input: impl Read + 'a) -> Stream<'a> {
    Box::new(BufReader::with_capacity(1 << 16, input))
}

/// Gives the decoder's own errors the kind that marks damage, and leaves the disk's as they are.
struct Zstandard<'a>(zstd::Decoder<'static, Stream<'a>>);

impl Read for Zstandard<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .map_err(|error| if error.raw_os_error().is_some() { error } else { damaged(error) })
    }
}

type ReadUnit = fn([u8; 2]) -> u16;

struct Utf16<'a> {
    input: Stream<'a>,
    unit: ReadUnit,
    decoded: VecDeque<u8>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            let mut bytes = Vec::new();
            self.input.by_ref().take(1 << 16).read_to_end(&mut bytes)?;
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(self.unit).collect();
            self.decoded = String::from_utf16_lossy(&units).into_bytes().into();
        }
        self.decoded.read(buffer)
    }
}
