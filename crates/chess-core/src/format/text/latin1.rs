//! Text that is not UTF-8, in a build without the `encodings` feature.

use super::Guess;

#[derive(Default)]
pub(super) struct LegacyText {}

impl LegacyText {
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) -> Vec<Guess> {
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
        }
        Vec::new()
    }
}
