//! Saves and lists of saves. The opening is fixed, so that every input reaches their reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for opening in ["(\n    version: ", "[\n(\n    version: "] {
        tura_fuzz::check_games(&[opening.as_bytes(), input].concat());
    }
});
