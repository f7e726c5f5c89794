//! Text that is not UTF-8. chardetng names its encoding, and encoding_rs decodes it.
//!
//! A PGN file defeats a detector that is given it whole: it is joined from games in different
//! encodings, and a move such as `Кg1` mixes alphabets. So the detector is shown only the names and
//! comments that need it, those in Latin letters apart from the others.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use super::Guess;

/// With this many letters to go by, the detector is believed whatever it says. With fewer, any
/// choice is in doubt.
const AMPLE_LETTERS: usize = 16;
/// More words than this tell it nothing new.
const MAX_SAMPLE_WORDS: usize = 200;
/// The dashes, dots, quotes, ½ and ± that stand among moves and results.
const SIGNS: &[u8] = b"\x85\x91\x92\x93\x94\x96\x97\xa0\xb1\xbd";

const FIELD_ENDS: [u8; 5] = *b"\n\r\"{}";

#[derive(Clone, Copy, Default, PartialEq)]
enum Script {
    #[default]
    Latin,
    Other,
}

impl Script {
    /// PGN's own encoding, and that of Ukrainian and Russian.
    fn usual_encoding(self) -> &'static Encoding {
        if self == Script::Latin { WINDOWS_1252 } else { WINDOWS_1251 }
    }

    /// How many letters the detector needs before its word outweighs the usual encoding. On one
    /// short name it takes `мат` for Hebrew, and `Château` for Baltic.
    fn letters_needed(self, named: &'static Encoding) -> usize {
        match self {
            Script::Latin if named == WINDOWS_1250 => 1,
            Script::Other if named == IBM866 => 1,
            Script::Other if named == KOI8_U => 8,
            Script::Other if named == WINDOWS_1252 => usize::MAX,
            _ => AMPLE_LETTERS,
        }
    }

    /// How many letters let a game have an encoding of its own. Latin text has few to show.
    fn letters_to_stand_alone(self) -> usize {
        if self == Script::Latin { 6 } else { AMPLE_LETTERS }
    }
}

#[derive(Clone, Copy)]
struct Verdict {
    encoding: &'static Encoding,
    letters: usize,
    /// Whether the detector agrees.
    is_sure: bool,
}

#[derive(Default)]
pub(super) struct LegacyText {
    last_script: Script,
    /// The best-founded verdict on the text so far, by script.
    verdicts: [Option<Verdict>; 2],
}

/// A tag's value, a comment or a line of moves.
#[derive(Clone, Copy)]
struct Field<'a> {
    bytes: &'a [u8],
    /// `None` if it is UTF-8.
    script: Option<Script>,
}

impl LegacyText {
    /// Decodes bytes of which some are not UTF-8. Returns a guess for each field that is not.
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) -> Vec<Guess> {
        let fields = self.split(bytes);
        let overall = [Script::Latin, Script::Other].map(|script| {
            let (found, earlier) = (detect(&fields, script), &mut self.verdicts[script as usize]);
            *earlier
                .insert(earlier.filter(|it| found.letters < it.letters.min(AMPLE_LETTERS)).unwrap_or(found))
        });
        let mut guesses = Vec::new();
        for game in fields.chunk_by(|_, next| !next.bytes.ends_with(b"[Event \"")) {
            let mut verdicts = [None; 2];
            for field in game {
                let Some(script) = field.script else {
                    text.push_str(&String::from_utf8_lossy(field.bytes));
                    continue;
                };
                let verdict = *verdicts[script as usize].get_or_insert_with(|| {
                    let own = detect(game, script);
                    let stands_alone = own.is_sure && own.letters >= script.letters_to_stand_alone();
                    let overall = overall[script as usize];
                    if stands_alone && own.encoding != overall.encoding { own } else { overall }
                });
                let start = text.len();
                decode_field(field.bytes, verdict.encoding, text);
                let is_doubtful =
                    has_words(field.bytes) && (verdict.letters < AMPLE_LETTERS || is_garbled(&text[start..]));
                guesses.push(Guess {
                    place: start..text.len(),
                    encoding: verdict.encoding.name(),
                    is_doubtful,
                });
            }
        }
        guesses
    }

    /// A field that could be in either script, such as a lone letter, follows the nearest that is clear.
    fn split<'a>(&mut self, bytes: &'a [u8]) -> Vec<Field<'a>> {
        let pieces: Vec<_> = bytes.split_inclusive(|byte| FIELD_ENDS.contains(byte)).collect();
        let mut clear = pieces
            .iter()
            .enumerate()
            .filter_map(|(index, piece)| Some((index, script_of(piece)?)))
            .peekable();
        let mut last_index = None;
        let mut field = |(index, &bytes): (usize, &&'a [u8])| {
            let mut script = self.last_script;
            if let Some(&(next_index, next)) = clear.peek() {
                if last_index.is_none_or(|last_index| next_index - index <= index - last_index) {
                    script = next;
                }
                if next_index == index {
                    (self.last_script, last_index) = (next, Some(index));
                    clear.next();
                }
            }
            let is_utf8 = str::from_utf8(bytes).is_ok_and(|valid| is_believable(valid) || valid.len() > 16);
            Field { bytes, script: (!is_utf8).then_some(script) }
        };
        pieces.iter().enumerate().map(&mut field).collect()
    }
}

fn detect(fields: &[Field], script: Script) -> Verdict {
    let is_sample = |word: &&[u8]| kind_of(word) == Some(WordKind::Prose(script));
    let own = fields.iter().filter(|field| field.script == Some(script));
    let mut seen = BTreeSet::new();
    let sample = own.flat_map(|field| words(field.bytes)).filter(is_sample).filter(|word| seen.insert(*word));

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut letters = 0;
    for word in sample.take(MAX_SAMPLE_WORDS) {
        letters += word.iter().filter(|byte| !byte.is_ascii()).count();
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    let (named, usual) = (detector.guess(None, Utf8Detection::Deny), script.usual_encoding());
    if letters >= script.letters_needed(named) {
        Verdict { encoding: named, letters, is_sure: true }
    } else {
        Verdict { encoding: usual, letters, is_sure: letters == 0 || named == usual }
    }
}

#[derive(PartialEq)]
enum WordKind {
    Prose(Script),
    /// A move with Cyrillic letters in Windows-1251.
    Move,
}

fn words(field: &[u8]) -> impl Iterator<Item = &[u8]> {
    field.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()).filter(|word| !word.is_ascii())
}

fn kind_of(word: &[u8]) -> Option<WordKind> {
    /// К Ф Л С Т р а в с е х
    const IN_MOVES: &[u8] = b"\xca\xd4\xcb\xd1\xd2\xf0\xe0\xe2\xf1\xe5\xf5";
    let high = || word.iter().filter(|byte| !byte.is_ascii() && !SIGNS.contains(byte));
    let (high_count, latin_count) =
        (high().count(), word.iter().filter(|byte| byte.is_ascii_alphabetic()).count());
    let fits_move = word.len() <= 9 && high().all(|byte| IN_MOVES.contains(byte));
    match (high_count, latin_count) {
        (0, _) => None,
        _ if word.iter().any(u8::is_ascii_digit) => fits_move.then_some(WordKind::Move),
        (1, 0) => None,
        // A pawn capture such as `de`, typed in two alphabets.
        (1, 1) if fits_move && word.iter().any(|byte| matches!(byte, b'a'..=b'h')) => None,
        _ if latin_count == 0 || high_count > latin_count + 2 => Some(WordKind::Prose(Script::Other)),
        _ => Some(WordKind::Prose(Script::Latin)),
    }
}

/// Whether a field has words that depend on the encoding. Moves prove it by being legal.
fn has_words(field: &[u8]) -> bool {
    let is_kept_as_text =
        field.ends_with(b"\"") || field.ends_with(b"}") || field.windows(2).any(|pair| pair == b": ");
    // What is a sign in Windows is a letter in other code pages.
    let may_be_name =
        |word: &[u8]| !word.iter().any(u8::is_ascii_digit) && word.iter().any(|byte| !SIGNS.contains(byte));
    words(field).any(|word| {
        matches!(kind_of(word), Some(WordKind::Prose(_))) || (is_kept_as_text && may_be_name(word))
    })
}

/// Whether a word has an odd sign before a letter, or a capital after a small one. The detector knows
/// neither DOS's Latin code pages nor the Macintosh's, and names another however much it is shown.
fn is_garbled(text: &str) -> bool {
    let is_odd = |c: char| {
        !c.is_ascii() && !c.is_alphanumeric() && !c.is_whitespace() && !"‘’“”„«»–—…¿¡´·×±№°§".contains(c)
    };
    let has_case = |c: char| c.is_lowercase() || c.is_uppercase();
    text.contains(char::REPLACEMENT_CHARACTER)
        || text.chars().zip(text.chars().skip(1)).any(|(first, second)| {
            (is_odd(first) && has_case(second))
                || (first.is_lowercase() && second.is_uppercase() && !second.is_ascii())
        })
}

/// The fields after `from` in which bytes did not fit the encoding that was named.
pub(super) fn misfits(text: &str, from: usize, encoding: &'static Encoding) -> impl Iterator<Item = Guess> {
    let mut end = from;
    text[from..].split_inclusive(FIELD_ENDS.map(char::from)).filter_map(move |field| {
        end += field.len();
        let guess = Guess { place: end - field.len()..end, encoding: encoding.name(), is_doubtful: true };
        field.contains(char::REPLACEMENT_CHARACTER).then_some(guess)
    })
}

fn script_of(field: &[u8]) -> Option<Script> {
    const HALF: u8 = 0xbd;
    if str::from_utf8(field).is_ok() {
        return None;
    }
    let lean = |word: &[u8]| match kind_of(word) {
        None => -i32::from(word.contains(&HALF)),
        Some(WordKind::Prose(Script::Latin)) => -2,
        Some(WordKind::Prose(Script::Other)) => word.len().min(4) as i32,
        Some(WordKind::Move) => 2,
    };
    match words(field).map(lean).sum::<i32>() {
        0 => None,
        1.. => Some(Script::Other),
        _ => Some(Script::Latin),
    }
}

/// An editor may have added UTF-8 to a field that was in a code page.
fn decode_field(field: &[u8], encoding: &'static Encoding, text: &mut String) {
    for run in field.chunk_by(|a, b| a.is_ascii() == b.is_ascii() || !encoding.is_single_byte()) {
        let run = run.strip_prefix("\u{feff}".as_bytes()).unwrap_or(run);
        match str::from_utf8(run) {
            Ok(valid) if is_believable(valid) && valid.chars().all(is_european) => text.push_str(valid),
            _ => text.push_str(&encoding.decode_without_bom_handling(run).0),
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
