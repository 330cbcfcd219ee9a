//! What a command has to say, before it is written anywhere.

use std::{iter, mem};

use clap::ValueEnum;
use serde::Serialize;

use super::json;
use crate::narrate::{Block, Language, Storyteller};
use crate::render::terminal;
use crate::trace::{Code, Problem, Trace};

/// How much to write at once: as much as a pipe holds.
pub(super) const BUFFER_BYTES: usize = 64 << 10;

/// Room for the JSON of most traces: this much, and more for each step.
const TRACE_BYTES: usize = 1024;
const STEP_BYTES: usize = 400;

/// The formats that every command has.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub(in crate::cli) enum Format {
    /// For reading
    #[default]
    Text,
    /// For programs: one object a line
    Json,
}

/// What one puzzle, or one command, has to say.
#[derive(Default)]
pub(in crate::cli) struct Record {
    /// For the output.
    pub result: Vec<u8>,
    /// Where the result may be split between records that were joined, about a buffer apart.
    pub splits: Vec<usize>,
    /// For standard error.
    pub aside: String,
    /// Whether the input had a problem, which makes the exit status 1.
    pub failed: bool,
    /// Whether the result is an answer even so, and may replace a file: a diagnosis that was asked
    /// for, the steps of a search that was cut short, or what is forced among several solutions.
    pub answers_anyway: bool,
}

impl Record {
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        Self {
            result: text.into(),
            ..Self::default()
        }
    }

    pub fn json(value: &impl Serialize) -> Self {
        let mut line = serde_json::to_vec(value).expect("the program's own types are valid JSON");
        line.push(b'\n');
        Self::text(line)
    }

    fn trace_as_json(trace: &Trace) -> Self {
        let mut line = Vec::with_capacity(TRACE_BYTES + STEP_BYTES * trace.steps().len());
        json::write(&mut line, trace).expect("a trace is valid JSON");
        line.push(b'\n');
        Self::text(line)
    }

    /// A trace. As text, its error goes to standard error.
    pub fn trace(trace: &Trace, format: Format, teller: &Storyteller) -> Self {
        let mut record = match format {
            Format::Json => Self::trace_as_json(trace),
            Format::Text => {
                let story = teller.story(trace);
                let (answer, error) = split_off_error(trace, &story);
                Self {
                    aside: terminal::render(error, teller.language),
                    ..Self::text(terminal::render(answer, teller.language))
                }
            }
        };
        record.failed = trace.error.is_some();
        record.answers_anyway = answers_in_part(trace);
        record
    }

    /// A problem that stands in the place of a result.
    pub fn problem(problem: Problem, format: Format, language: Language) -> Self {
        let teller = Storyteller {
            language,
            ..Storyteller::default()
        };
        Self::trace(&problem.into(), format, &teller)
    }

    /// Says on standard error why there is no result.
    pub fn refusal(message: &str) -> Self {
        let mut aside = String::new();
        for line in message.lines() {
            terminal::wrap(&mut aside, "", line);
        }
        Self {
            aside,
            failed: true,
            ..Self::default()
        }
    }

    /// The same, as the result that was asked for: nothing is left for standard error.
    pub fn into_diagnosis(mut self) -> Self {
        self.answers_anyway = true;
        self.result.extend(mem::take(&mut self.aside).bytes());
        self
    }

    /// Whether it has a result that is more than an error.
    pub fn has_answer(&self) -> bool {
        !self.result.is_empty() && (!self.failed || self.answers_anyway)
    }

    /// Takes in the result of the record that follows it.
    pub fn join(&mut self, next: Self) {
        let end = self.result.len();
        if end - self.splits.last().unwrap_or(&0) >= BUFFER_BYTES {
            self.splits.push(end);
        }
        self.result.extend(next.result);
    }

    /// Its result, in parts that each hold whole records.
    pub fn parts(&self) -> impl Iterator<Item = &[u8]> {
        let starts = iter::once(0).chain(self.splits.iter().copied());
        let ends = self.splits.iter().copied().chain([self.result.len()]);
        starts
            .zip(ends)
            .map(|(start, end)| &self.result[start..end])
    }

    /// Puts some text before what it has for standard error.
    pub fn after_aside(mut self, text: &str) -> Self {
        self.aside.insert_str(0, text);
        self
    }

    /// Puts a line of text before whatever it says.
    pub fn headed(mut self, heading: &str) -> Self {
        if self.result.is_empty() {
            self.aside.insert_str(0, heading);
        } else {
            self.result.splice(..0, heading.bytes());
        }
        self
    }
}

/// Whether a trace has an answer of a kind, beside its error.
pub(in crate::cli) fn answers_in_part(trace: &Trace) -> bool {
    is_cut_short(trace) || trace.answers_despite_error()
}

/// Whether a trace has steps, though its search reached the limit on work.
fn is_cut_short(trace: &Trace) -> bool {
    let code = trace.error.as_ref().map(|problem| problem.code);
    code == Some(Code::TooHard) && !trace.steps().is_empty()
}

/// A trace's story in two parts: the answer, and what tells of its error.
pub(in crate::cli) fn split_off_error<'a>(
    trace: &Trace,
    story: &'a [Block],
) -> (&'a [Block], &'a [Block]) {
    if trace.answers_despite_error() {
        let (message, answer) = story.split_at(1);
        return (answer, message);
    }
    let answer_length = if trace.error.is_none() {
        story.len()
    } else if is_cut_short(trace) {
        let last_step = story
            .iter()
            .rposition(|block| matches!(block, Block::Step(_)));
        last_step.map_or(0, |index| index + 1)
    } else {
        0
    };
    story.split_at(answer_length)
}

#[cfg(test)]
mod tests {
    use super::{BUFFER_BYTES, Record};

    #[test]
    fn joined_records_are_split_only_between_two_and_a_buffer_apart() {
        let line = "x".repeat(BUFFER_BYTES * 2 / 3) + "\n";
        let mut record = Record::text(line.clone());
        for _ in 0..4 {
            record.join(Record::text(line.clone()));
        }
        let expected = [2, 2, 1].map(|count| line.repeat(count));
        assert!(record.parts().eq(expected.iter().map(String::as_bytes)));
    }
}
