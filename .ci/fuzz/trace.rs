//! Any bytes are refused, or verified and then rendered, with no control character in the text.
#![no_main]

use sudoku_tutor::narrate::{Boards, Storyteller};
use sudoku_tutor::render::{markdown, page, terminal};
use sudoku_tutor::trace::{self, Trace};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let teller = Storyteller {
        boards: Boards::All,
        ..Storyteller::default()
    };
    let language = teller.language;
    for read in trace::read(bytes) {
        let trace = match read {
            Ok(trace) => trace
                .verify()
                .map_or_else(|damage| damage.problem(language).into(), |_| trace),
            Err(unreadable) => Trace::from(unreadable.problem(language)),
        };
        // Run it with NO_COLOR set, as colours are control characters too.
        let story = teller.story(&trace);
        let text = terminal::render(&story, language) + &markdown::render(&story, language);
        assert!(page::render("", &story, language).contains("</html>"));
        assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'));
    }
});
