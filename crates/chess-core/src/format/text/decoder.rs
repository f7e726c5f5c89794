//! Splits input into stretches of one encoding, since files get joined carelessly.

use std::{
    io::{self, Read},
    iter,
};

use super::{Guess, find_rare, legacy::LegacyText, utf16};

const CHUNK_BYTES: usize = 64 << 10;
/// Bytes held back from each chunk, so that no guess is made at a chunk's very end.
const LOOKAHEAD_BYTES: usize = 1 << 10;

#[derive(Default)]
pub(super) struct Decoder {
    raw: Vec<u8>,
    at_end: bool,
    /// Set while inside a stretch of UTF-16.
    byte_order: Option<utf16::ByteOrder>,
    legacy: LegacyText,
    /// The decoder of an encoding that the caller has named, in place of any guess.
    #[cfg(feature = "encodings")]
    pub(super) named: Option<encoding_rs::Decoder>,
    /// Those about the chunk in hand.
    guesses: Vec<Guess>,
    after_carriage_return: bool,
}

impl Decoder {
    pub(super) fn is_done(&self) -> bool {
        self.at_end
    }

    /// Decodes one more chunk onto the end of `text`, and returns what it guessed.
    pub(super) fn read_into(&mut self, input: &mut dyn Read, text: &mut String) -> io::Result<Vec<Guess>> {
        let mut raw = std::mem::take(&mut self.raw);
        raw.reserve(CHUNK_BYTES);
        self.at_end = input.take(CHUNK_BYTES as u64).read_to_end(&mut raw)? < CHUNK_BYTES;
        let decoded_from = text.len();
        let done = self.decode(&raw, text);
        raw.drain(..done);
        self.raw = raw;
        let mut guesses = std::mem::take(&mut self.guesses);
        self.clean_around(&mut guesses, text, decoded_from);
        // Zeros and marks are dropped, but a whole chunk of them must count towards the reader's limits.
        if text.len() == decoded_from {
            text.extend(iter::repeat_n(' ', done));
        }
        Ok(guesses)
    }

    /// Returns the bytes used.
    fn decode(&mut self, raw: &[u8], text: &mut String) -> usize {
        #[cfg(feature = "encodings")]
        if let Some(decoder) = &mut self.named {
            text.reserve(decoder.max_utf8_buffer_length(raw.len()).unwrap_or(0));
            let from = text.len();
            let (_, done, has_bad_bytes) = decoder.decode_to_string(raw, text, self.at_end);
            if has_bad_bytes {
                self.guesses.extend(super::legacy::misfits(text, from, decoder.encoding()));
            }
            return done;
        }
        let limit = if self.at_end { raw.len() } else { raw.len() - LOOKAHEAD_BYTES };
        let mut done = 0;
        while done < limit {
            let rest = &raw[done..];
            if let Some(order) = self.byte_order {
                let (length, order) = utf16::decode(rest, limit - done, order, text);
                (done, self.byte_order) = (done + length, order);
            } else if let Some(tell) = find_rare(rest, utf16::is_high_byte) {
                let start = utf16::find_start(rest, tell);
                self.decode_bytes(&rest[..start.map_or(tell, |(start, _)| start)], text);
                // The last of a run of zeros may begin UTF-16.
                let strays = || rest[tell..].iter().take_while(|&&byte| byte == 0).count().max(2) - 1;
                done += start.map_or_else(|| tell + strays(), |(start, _)| start);
                self.byte_order = start.map(|(_, order)| order);
            } else {
                let length = if self.at_end { rest.len() } else { safe_cut(rest, limit - done) };
                self.decode_bytes(&rest[..length], text);
                done += length;
                break;
            }
        }
        done
    }

    fn decode_bytes(&mut self, bytes: &[u8], text: &mut String) {
        match str::from_utf8(bytes) {
            Ok(valid) => text.push_str(valid),
            Err(_) => self.guesses.extend(self.legacy.decode(bytes, text)),
        }
    }

    /// Cleans the text, and keeps each guess at its place.
    fn clean_around(&mut self, guesses: &mut [Guess], text: &mut String, from: usize) {
        let Some(mut done) = guesses.first().map(|_| from) else { return self.clean(text, from) };
        let dirty = text.split_off(from);
        let mut clean_up_to = |end: usize| {
            let start = text.len();
            text.push_str(&dirty[std::mem::replace(&mut done, end) - from..end - from]);
            self.clean(text, start);
            text.len()
        };
        for Guess { place, .. } in guesses {
            *place = clean_up_to(place.start)..clean_up_to(place.end);
        }
        clean_up_to(from + dirty.len());
    }

    /// Unifies line ends, and drops byte order marks and DOS end marks.
    fn clean(&mut self, text: &mut String, from: usize) {
        // The first bytes of the characters matched below. A `match` is not vectorised.
        let is_suspect = |byte: u8| (byte == b'\r') | (byte == 0x1a) | (byte | 0x20 == 0xe2) | (byte == 0xef);
        if !self.after_carriage_return && find_rare(&text.as_bytes()[from..], is_suspect).is_none() {
            return;
        }
        let dirty = text.split_off(from);
        let mut rest = dirty.as_str();
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let (plain, suspect) =
                rest.split_at(find_rare(rest.as_bytes(), is_suspect).unwrap_or(rest.len()));
            text.push_str(plain);
            let mut chars = suspect.chars();
            match chars.next() {
                Some('\r') => {
                    text.push('\n');
                    self.after_carriage_return = true;
                }
                Some('\u{85}' | '\u{2028}' | '\u{2029}') => text.push('\n'),
                None | Some('\u{1a}' | '\u{feff}') => {}
                Some(other) => text.push(other),
            }
            rest = chars.as_str();
        }
    }
}

/// A length of at most `limit` that splits no line if it can, and no character in any case.
fn safe_cut(bytes: &[u8], limit: usize) -> usize {
    let head = &bytes[..limit];
    let after_last = |wanted: fn(&u8) -> bool| head.iter().rposition(wanted).map(|at| at + 1);
    let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
    after_last(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| after_last(u8::is_ascii))
        .or_else(|| (limit.saturating_sub(3)..=limit).rev().find(|&at| !is_continuation(bytes[at])))
        .unwrap_or(limit)
}
