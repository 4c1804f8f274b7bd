#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| puzzlesat::fuzzing::model(input));
