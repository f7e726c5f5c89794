//! Numbers and strings as bytes. Numbers are little-endian.

use crate::collections::{CollectionError, Result};

/// Seven bits a byte, the lowest first.
pub fn push_length(bytes: &mut Vec<u8>, mut length: usize) {
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
}

pub fn push_part(bytes: &mut Vec<u8>, part: &[u8]) {
    push_length(bytes, part.len());
    bytes.extend_from_slice(part);
}

/// SQLite does not notice a changed byte in a value, so each ends in its CRC-32.
pub fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn unsealed(bytes: &[u8]) -> Result<&[u8]> {
    let is_whole = |(body, sum): &(&[u8], &[u8; 4])| crc32fast::hash(body).to_le_bytes() == **sum;
    let whole = bytes.split_last_chunk().filter(is_whole);
    whole.map(|(body, _)| body).ok_or_else(|| CollectionError::damaged("a checksum is wrong"))
}

/// The bytes that are still to be read.
pub struct Unread<'a>(pub &'a [u8]);

impl<'a> Unread<'a> {
    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(cut_short)?;
        self.0 = rest;
        Ok(*array)
    }

    #[inline]
    pub fn length(&mut self) -> Result<usize> {
        let mut length = 0;
        for shift in [0, 7, 14, 21] {
            let [byte] = self.array()?;
            length |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(length);
            }
        }
        Err(cut_short())
    }

    #[inline]
    pub fn part(&mut self) -> Result<&'a [u8]> {
        let length = self.length()?;
        self.0.split_off(..length).ok_or_else(cut_short)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.part()?).map_err(|_| CollectionError::damaged("a text is not UTF-8"))
    }

    pub fn parts(mut self) -> Result<Vec<&'a [u8]>> {
        let mut parts = Vec::with_capacity(crate::collections::BLOCK);
        while !self.0.is_empty() {
            parts.push(self.part()?);
        }
        Ok(parts)
    }
}

#[cold]
pub fn cut_short() -> CollectionError {
    CollectionError::damaged("a part of it is missing")
}
