//! Finding and decoding stretches of UTF-16, with or without a byte order mark.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ByteOrder {
    Little,
    Big,
}

impl ByteOrder {
    fn unit(self, bytes: &[u8], at: usize) -> Option<u16> {
        let pair = *bytes.get(at..)?.first_chunk()?;
        Some(if self == ByteOrder::Little { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) })
    }

    fn marked_by(bytes: &[u8]) -> Option<ByteOrder> {
        match bytes {
            [0xff, 0xfe, ..] => Some(ByteOrder::Little),
            [0xfe, 0xff, ..] => Some(ByteOrder::Big),
            _ => None,
        }
    }
}

/// The high byte of a Latin or Cyrillic letter in UTF-16. Eight-bit text has neither.
#[inline]
pub(super) fn is_high_byte(byte: u8) -> bool {
    (byte == 0) | (byte == 4)
}

/// Where the UTF-16 that holds the high byte at `tell` begins; `None` if that byte is a stray.
pub(super) fn find_start(bytes: &[u8], tell: usize) -> Option<(usize, ByteOrder)> {
    const MARK_DISTANCE: usize = 256;
    let marked = (tell.saturating_sub(MARK_DISTANCE)..tell).rev().find_map(|at| {
        let order = ByteOrder::marked_by(&bytes[at..tell])?;
        // The mark's two bytes are also a pair of letters in Windows-1251.
        let ends_word = at > 0 && bytes[at - 1] >= 0xc0;
        (!ends_word).then_some((at, order))
    });
    marked.or_else(|| {
        let starts_line = tell == 0 || matches!(bytes[tell - 1], b'\n' | b'\r') && tell > 1;
        let (start, order) = if starts_line { (tell, ByteOrder::Big) } else { (tell - 1, ByteOrder::Little) };
        let units = (0..6).filter_map(|index| order.unit(bytes, start + index * 2));
        (units.filter(|&unit| unit != 0 && is_high_byte((unit >> 8) as u8)).count() >= 4)
            .then_some((start, order))
    })
}

/// Decodes up to `limit`. Returns the bytes used, and the byte order unless the UTF-16 has ended.
pub(super) fn decode(
    bytes: &[u8],
    limit: usize,
    mut order: ByteOrder,
    text: &mut String,
) -> (usize, Option<ByteOrder>) {
    let mut at = 0;
    while at < limit {
        if let Some(marked) = ByteOrder::marked_by(&bytes[at..]) {
            (at, order) = (at + 2, marked);
            continue;
        }
        let Some(unit) = order.unit(bytes, at).filter(|_| !is_eight_bit(&bytes[at..])) else {
            return (at, None);
        };
        let units = [Some(unit), order.unit(bytes, at + 2)].into_iter().flatten();
        let decoded =
            char::decode_utf16(units).next().and_then(Result::ok).unwrap_or(char::REPLACEMENT_CHARACTER);
        if decoded != '\0' {
            text.push(decoded);
        }
        at += decoded.len_utf16() * 2;
    }
    (at, Some(order))
}

/// Whether what follows is a file in another encoding: no high bytes, and words of usual length.
fn is_eight_bit(bytes: &[u8]) -> bool {
    const SAMPLE: usize = 256;
    let mut gaps = 0;
    let mut length = 0;
    while length < bytes.len().min(SAMPLE) {
        let after_line = length > 0 && bytes[length - 1].is_ascii();
        if after_line && ByteOrder::marked_by(&bytes[length..]).is_some() {
            break;
        }
        if is_high_byte(bytes[length]) {
            return false;
        }
        gaps += usize::from(bytes[length].is_ascii_whitespace());
        length += 1;
    }
    length >= 8 && gaps * 24 >= length
}
