//! Any bytes give positions that can be written back, or messages that are safe to print.
#![no_main]

use sudoku_tutor::input::{self, Notation};
use sudoku_tutor::narrate::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let results: Vec<_> = input::read(bytes).collect();
    assert!(!results.is_empty());
    for result in results {
        match result {
            Ok(position) => {
                assert!(!position.givens.cells().meets(position.entries.cells()));
                let line = Notation::Library.write(&position);
                assert_eq!(
                    input::read(line.as_bytes()).next().unwrap().unwrap().grid(),
                    position.grid()
                );
            }
            Err(error) => {
                let message = error.message(Language::English);
                assert!(!message.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
                assert!(message.lines().count() <= 3);
            }
        }
    }
});
