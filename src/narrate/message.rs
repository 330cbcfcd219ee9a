//! A message: text with named slots.
//!
//! `{cells}` is replaced by the slot's phrase, and `{cells|is|are}` by the first word if the slot holds
//! one thing, else by the second. A slot written `{House}` starts with a capital.

use std::sync::OnceLock;

use super::{Language, Phrase};

pub(super) struct Message {
    pub text: String,
    /// Worked out when it is first used.
    parts: OnceLock<Vec<Part>>,
}

enum Part {
    Words(&'static str),
    Slot {
        name: &'static str,
        forms: Option<(&'static str, &'static str)>,
    },
}

impl Message {
    pub fn new(text: String) -> Self {
        Self {
            text,
            parts: OnceLock::new(),
        }
    }

    pub fn write(
        &'static self,
        language: Language,
        out: &mut String,
        slots: &[(&str, &dyn Phrase)],
    ) {
        for part in self.parts.get_or_init(|| parts(&self.text)) {
            match *part {
                Part::Words(words) => out.push_str(words),
                Part::Slot { name, forms } => {
                    let slot = slots.iter().find(|it| it.0.eq_ignore_ascii_case(name));
                    let (_, phrase) =
                        slot.unwrap_or_else(|| panic!("{:?} needs {name}", self.text));
                    let start = out.len();
                    match forms {
                        Some((one, many)) => {
                            out.push_str(if phrase.count() == 1 { one } else { many })
                        }
                        None => phrase.write(language, out),
                    }
                    if name.as_bytes()[0].is_ascii_uppercase()
                        && let Some(initial) = out.get_mut(start..start + 1)
                    {
                        initial.make_ascii_uppercase();
                    }
                }
            }
        }
    }
}

fn parts(mut text: &'static str) -> Vec<Part> {
    let mut parts = Vec::new();
    while let Some((words, rest)) = text.split_once('{') {
        let (slot, rest) = rest.split_once('}').expect("a slot is closed");
        let (name, forms) = slot.split_once('|').unwrap_or((slot, ""));
        parts.extend([
            Part::Words(words),
            Part::Slot {
                name,
                forms: forms.split_once('|'),
            },
        ]);
        text = rest;
    }
    parts.push(Part::Words(text));
    parts.retain(|part| !matches!(part, Part::Words("")));
    parts
}
