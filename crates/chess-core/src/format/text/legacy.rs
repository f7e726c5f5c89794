//! Text that is not UTF-8: Windows-1251 or Windows-1252, chosen for each name and comment.
//!
//! General detectors fail here, because a name is short and a move such as `Кg1` mixes alphabets.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CodePage {
    Western,
    Cyrillic,
}

/// Decodes bytes of which some are not UTF-8. `last` is the latest code page that was clear.
pub(super) fn decode(bytes: &[u8], last: &mut CodePage, text: &mut String) {
    let fields: Vec<_> =
        bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r' | b'"' | b'{' | b'}')).collect();
    let mut clear =
        fields.iter().enumerate().filter_map(|(index, field)| Some((index, guess(field)?))).peekable();
    let mut last_index = None;
    for (index, field) in fields.iter().enumerate() {
        // A field that could be either follows the nearest one that is clear.
        let mut code_page = *last;
        if let Some(&(next_index, next)) = clear.peek() {
            if last_index.is_none_or(|last_index| next_index - index <= index - last_index) {
                code_page = next;
            }
            if next_index == index {
                (*last, last_index) = (next, Some(index));
                clear.next();
            }
        }
        match str::from_utf8(field) {
            Ok(valid) if is_believable(valid) || valid.len() > 16 => text.push_str(valid),
            _ => decode_field(field, code_page, text),
        }
    }
}

fn decode_field(field: &[u8], code_page: CodePage, text: &mut String) {
    for run in field.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        let run = run.strip_prefix("\u{feff}".as_bytes()).unwrap_or(run);
        match str::from_utf8(run) {
            Ok(valid) if is_believable(valid) && valid.chars().all(is_european) => text.push_str(valid),
            _ => push_decoded(run, code_page, text),
        }
    }
}

/// Whether valid UTF-8 is likely to be meant as such. A few Ukrainian words in Windows-1251,
/// such as «Ні», happen to be valid, and decode to letters that nobody uses.
fn is_believable(text: &str) -> bool {
    text.chars().all(|c| !matches!(c, '\u{80}'..='\u{9f}' | '²' | '³' | '\u{220}'..='\u{2b0}' | '\u{330}'..='\u{385}' | '\u{4a0}'..='\u{5cf}'))
}

/// The letters and signs that are trusted as UTF-8 right beside bytes that are not.
fn is_european(c: char) -> bool {
    matches!(c, ..'\u{4a0}' | '\u{2000}'..'\u{2b00}' | '\u{feff}')
}

#[cfg(feature = "encodings")]
fn push_decoded(bytes: &[u8], code_page: CodePage, text: &mut String) {
    let encoding = match code_page {
        CodePage::Western => encoding_rs::WINDOWS_1252,
        CodePage::Cyrillic => encoding_rs::WINDOWS_1251,
    };
    text.push_str(&encoding.decode_without_bom_handling(bytes).0);
}

#[cfg(not(feature = "encodings"))]
fn push_decoded(bytes: &[u8], _: CodePage, text: &mut String) {
    text.extend(bytes.iter().map(|&byte| char::from(byte)));
}

fn guess(field: &[u8]) -> Option<CodePage> {
    if str::from_utf8(field).is_ok() {
        return None;
    }
    const HALF: u8 = 0xbd;
    const NUMERO: u8 = 0xb9;
    let signs = field.iter().map(|&byte| i32::from(byte == NUMERO) - i32::from(byte == HALF));
    let words = field.split(|&byte| !byte.is_ascii_alphanumeric() && !is_high_letter(byte));
    match words.map(cyrillic_score).chain(signs).sum::<i32>() {
        0 => None,
        1.. => Some(CodePage::Cyrillic),
        _ => Some(CodePage::Western),
    }
}

/// A letter in Windows-1251: the main block, and Ё Є І Ї Ґ in both cases.
fn is_high_letter(byte: u8) -> bool {
    byte >= 0xc0 || b"\xa8\xb8\xaa\xba\xb2\xb3\xaf\xbf\xa5\xb4".contains(&byte)
}

/// Positive if a word reads better as Cyrillic, negative if as Western.
fn cyrillic_score(word: &[u8]) -> i32 {
    /// К Ф Л С Т р а в с е х
    const IN_MOVES: &[u8] = b"\xca\xd4\xcb\xd1\xd2\xf0\xe0\xe2\xf1\xe5\xf5";
    /// à è é å ó í á, their capitals, Ö, ×, ÷, ¿, º and ª: Western words or signs on their own.
    const ALONE_IN_WESTERN: &[u8] =
        b"\xe0\xe8\xe9\xe5\xf3\xed\xe1\xc0\xc8\xc9\xc5\xd3\xcd\xc1\xd6\xd7\xf7\xbf\xba\xaa";
    let high = || word.iter().filter(|byte| !byte.is_ascii());
    let (high_count, latin_count) =
        (high().count(), word.iter().filter(|byte| byte.is_ascii_alphabetic()).count());
    let fits_move = word.len() <= 7 && high().all(|byte| IN_MOVES.contains(byte));
    match (high_count, latin_count) {
        (0, _) => 0,
        _ if fits_move && word.iter().any(|byte| matches!(byte, b'1'..=b'8')) => 2,
        (1, 0) => i32::from(!high().all(|byte| ALONE_IN_WESTERN.contains(byte))),
        (_, 0) => high_count.min(4) as i32,
        // A pawn capture such as `de`, typed in two alphabets.
        (1, 1) if fits_move && word.iter().any(|byte| matches!(byte, b'a'..=b'h')) => 0,
        (3.., _) if high_count > latin_count + 1 => 1,
        _ => -2,
    }
}
