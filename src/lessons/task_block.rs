//! Reads a lesson's `sudoku` block.
//!
//! ```text
//! example: x-wing      or `exercise:`
//! shows: r4c5<>7       optional: the conclusion to reach, or a placement such as r4c9=7
//! easier: yes          optional: an easier move is on offer too
//! ...                  the position, in any form that the other commands read
//! ```

use super::problem::{at_line, fault_at};
use super::task::{Exercise, Purpose, TargetMove, Task};
use crate::board::{Candidate, Position};
use crate::catalog::Technique;
use crate::input;
use crate::narrate::{Language, say};
use crate::trace::Problem;

/// Reads the body of the block that opens at `line`.
pub(super) fn parse_task(
    body: &str,
    line: usize,
    language: Language,
) -> Result<Task, Box<Problem>> {
    let mut settings = BlockSettings::default();
    // Blank lines stand for all that is not the position, so that its reader counts lines as the
    // file does.
    let mut position_text = "\n".repeat(line);
    for (text, number) in body.lines().zip(line + 1..) {
        match split_setting(text) {
            Some((key, value)) => settings
                .set(key, value, language)
                .map_err(|cause| fault_at(number, cause, language))?,
            None => position_text += text,
        }
        position_text.push('\n');
    }
    let Some(Subject { purpose, technique }) = settings.subject else {
        let cause = say!(language, "lesson-fault.no-purpose");
        return Err(fault_at(line, cause, language));
    };
    Ok(Task {
        line,
        purpose,
        exercise: Exercise {
            position: only_position(&position_text, line, language)?,
            technique,
        },
        target: settings.target,
        admits_easier: settings.admits_easier,
    })
}

/// What the lines of a block have said so far.
#[derive(Default)]
struct BlockSettings {
    subject: Option<Subject>,
    target: Option<TargetMove>,
    admits_easier: bool,
}

/// What an `example:` or `exercise:` line says.
struct Subject {
    purpose: Purpose,
    technique: Technique,
}

impl BlockSettings {
    /// Takes one setting, or says what is wrong with it.
    fn set(&mut self, key: &str, value: &str, language: Language) -> Result<(), String> {
        match key.to_lowercase().as_str() {
            "example" if self.subject.is_none() => {
                self.subject = Some(parse_subject(Purpose::Example, value, language)?);
            }
            "exercise" if self.subject.is_none() => {
                self.subject = Some(parse_subject(Purpose::Exercise, value, language)?);
            }
            "shows" if self.target.is_none() => match parse_target(value) {
                Some(target) => self.target = Some(target),
                None => return Err(say!(language, "lesson-fault.goal")),
            },
            "easier" if value.eq_ignore_ascii_case("yes") => self.admits_easier = true,
            "easier" if value.eq_ignore_ascii_case("no") => self.admits_easier = false,
            _ => return Err(say!(language, "lesson-fault.setting")),
        }
        Ok(())
    }
}

/// The key and the value of a line such as `example: x-wing`, which a link or a library line is not.
fn split_setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    let key = key.trim();
    let is_word = !key.is_empty() && key.chars().all(char::is_alphabetic);
    let is_link = value.starts_with("//");
    if is_word && !is_link {
        Some((key, value.trim()))
    } else {
        None
    }
}

fn parse_subject(purpose: Purpose, name: &str, language: Language) -> Result<Subject, String> {
    match name.parse::<Technique>() {
        Ok(technique) => Ok(Subject { purpose, technique }),
        Err(unknown) => {
            let nearest = unknown.nearest.id();
            Err(say!(language, "lesson-fault.unknown-technique", nearest))
        }
    }
}

/// Reads `r4c9=7` or `r4c5<>7`.
fn parse_target(text: &str) -> Option<TargetMove> {
    let around = |sign| {
        let (cell, digit) = text.split_once(sign)?;
        let cell = cell.trim().parse().ok()?;
        let digit = digit.trim().parse().ok()?;
        Some(Candidate::new(cell, digit))
    };
    match around("=") {
        Some(placed) => Some(TargetMove::Place(placed)),
        None => ["<>", "!=", "≠"]
            .into_iter()
            .find_map(around)
            .map(TargetMove::Remove),
    }
}

fn only_position(text: &str, line: usize, language: Language) -> Result<Position, Box<Problem>> {
    // A second position, or a second that cannot be read, is enough to refuse the block.
    let first_two: Result<Vec<Position>, _> = input::read(text.as_bytes()).take(2).collect();
    match first_two.as_deref() {
        Ok([position]) => Ok(position.clone()),
        Ok(_) => {
            let cause = say!(language, "lesson-fault.one-position");
            Err(fault_at(line, cause, language))
        }
        Err(error) => {
            let problem = Problem::unreadable(error, language);
            let cause = say!(language, "lesson-fault.position", cause = problem.message);
            Err(at_line(line, problem.code, cause, language))
        }
    }
}
