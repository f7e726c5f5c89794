//! PGN and score sheets, in any encoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| tura_fuzz::check_games(input));
