//! The library is given data that nobody has checked, and must not panic: any trace that deserialises
//! is told and drawn, and any text is read as a teacher's lesson.

mod common;

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use common::{BY_LEVEL, Example, PAPER, json};
use fastrand::Rng;
use serde_json::Value;
use sudoku_tutor::lessons::Lesson;
use sudoku_tutor::narrate::{Block, Boards, Detail, Language, Storyteller};
use sudoku_tutor::render::{markdown, page, svg, terminal};
use sudoku_tutor::trace::Trace;

const SEED: u64 = 1;
const MUTANTS_OF_EACH_TRACE: usize = 40;
const MUTANT_LESSONS: usize = 1500;

fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rng.usize(..items.len())]
}

fn any_teller(rng: &mut Rng) -> Storyteller {
    let languages = [
        Language::English,
        Language::SimplifiedChinese,
        Language::TraditionalChinese,
    ];
    Storyteller {
        language: *pick(rng, &languages),
        detail: *pick(rng, &[Detail::Brief, Detail::Normal, Detail::Full]),
        boards: Boards::All,
    }
}

fn render_in_each_format(story: &[Block], language: Language) {
    terminal::render(story, language);
    markdown::render(story, language);
    page::render("Title", story, language);
    for block in story {
        let scene = match block {
            Block::Board(scene) => Some(&**scene),
            Block::Step(step) => step.scene.as_ref(),
            _ => None,
        };
        if let Some(scene) = scene {
            svg::render(scene, "Caption", language);
        }
    }
}

/// Runs `work`, and fails with the input that made it panic.
fn survive(input: &str, work: impl FnOnce()) {
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    assert!(outcome.is_ok(), "this input caused the panic:\n{input}");
}

/// A step of each technique, and a trace of each other kind.
fn sound_traces() -> Vec<Value> {
    let wrong_entry = PAPER.replacen('.', "+2", 1);
    let mut guesses = json(&["explain", BY_LEVEL[5], "--method", "paper"]);
    let steps = guesses["steps"].as_array_mut().unwrap();
    steps.retain(|step| step["technique"] == "guess" || step["technique"] == "backtrack");
    steps.truncate(6);
    let others = [
        guesses,
        json(&["explain", PAPER, "--next-hint"]),
        json(&["explain", PAPER, "--next-hint", "--reveal", "technique"]),
        json(&["why", PAPER, "r4c9"]),
        json(&["check", &wrong_entry, "--why"]),
        json(&["check", &PAPER.replacen('.', "9", 1)]),
        json(&["check", &PAPER[1..]]),
        json(&["solve", PAPER]),
    ];
    Example::all().map(|it| it.trace()).chain(others).collect()
}

/// One value in a JSON document.
struct Spot {
    pointer: String,
    /// The field that holds it, with `[]` for each list that it lies in.
    field: String,
}

fn collect_spots(value: &Value, pointer: String, field: String, spots: &mut Vec<Spot>) {
    match value {
        Value::Object(fields) => {
            for (name, inner) in fields {
                collect_spots(inner, format!("{pointer}/{name}"), name.clone(), spots);
            }
        }
        // The starting candidates are 81 strings, which would draw most mutations to themselves.
        Value::Array(items) if field != "candidates" => {
            for (index, item) in items.iter().enumerate() {
                collect_spots(
                    item,
                    format!("{pointer}/{index}"),
                    format!("{field}[]"),
                    spots,
                );
            }
        }
        _ => (),
    }
    spots.push(Spot { pointer, field });
}

fn spots_in(trace: &Value) -> Vec<Spot> {
    let mut spots = Vec::new();
    collect_spots(trace, String::new(), String::new(), &mut spots);
    spots
}

/// Changes traces in ways that mostly still deserialise.
struct Mutator {
    rng: Rng,
    /// Every value that each field has in any sound trace.
    values: BTreeMap<String, Vec<Value>>,
}

impl Mutator {
    fn new(traces: &[Value]) -> Self {
        let mut values: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        for trace in traces {
            for spot in spots_in(trace) {
                let value = trace.pointer(&spot.pointer).unwrap().clone();
                values.entry(spot.field).or_default().push(value);
            }
        }
        Self {
            rng: Rng::with_seed(SEED),
            values,
        }
    }

    fn mutate(&mut self, trace: &mut Value) {
        // A field is drawn first, so that a rare one is changed as often as a common one.
        let spots = spots_in(trace);
        let mut fields: Vec<&String> = spots.iter().map(|spot| &spot.field).collect();
        fields.sort();
        fields.dedup();
        let field = *pick(&mut self.rng, &fields);
        let alike: Vec<&Spot> = spots.iter().filter(|it| it.field == *field).collect();
        let spot = pick(&mut self.rng, &alike);
        let value = trace.pointer_mut(&spot.pointer).unwrap();
        let other = pick(&mut self.rng, &self.values[field]).clone();
        if self.rng.bool() {
            *value = other;
        } else {
            self.damage(value, other);
        }
    }

    /// Changes a value with the help of `other`, which the same field has elsewhere.
    fn damage(&mut self, value: &mut Value, other: Value) {
        match (value, other) {
            (Value::Array(items), Value::Array(more)) => match self.rng.u8(..4) {
                0 => items.clear(),
                1 => items.truncate(self.rng.usize(..=items.len())),
                2 => self.rng.shuffle(items),
                _ => items.extend(more),
            },
            (Value::Object(fields), Value::Object(more)) if self.rng.bool() => fields.extend(more),
            (Value::Object(fields), _) => fields.retain(|_, _| self.rng.u8(..8) > 0),
            (Value::Number(number), _) => {
                *number = (*pick(&mut self.rng, &[0, 9, u64::MAX])).into()
            }
            (Value::String(text), _) => text.clear(),
            (value, other) => *value = other,
        }
    }
}

#[test]
fn any_trace_that_deserialises_is_told_and_drawn() {
    let traces = sound_traces();
    let mut mutator = Mutator::new(&traces);
    let mut told = 0;
    for sound in &traces {
        for _ in 0..MUTANTS_OF_EACH_TRACE {
            let mut mutant = sound.clone();
            for _ in 0..mutator.rng.usize(1..=4) {
                mutator.mutate(&mut mutant);
            }
            let text = mutant.to_string();
            let Ok(trace) = serde_json::from_str::<Trace>(&text) else {
                continue;
            };
            let teller = any_teller(&mut mutator.rng);
            survive(&text, || {
                render_in_each_format(&teller.story(&trace), teller.language);
                trace.retold(teller.language);
            });
            told += 1;
        }
    }
    let made = traces.len() * MUTANTS_OF_EACH_TRACE;
    assert!(told > made / 3, "only {told} of {made} deserialise");
}

/// Pieces of Markdown and of blocks, to be dropped anywhere in a lesson.
#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "\n", "\n\n", "\r", "\t", "    ", "\u{a0}", "\u{2028}", "\x1b", "数", "é", "\\", "&#0;", "*", "**", "`", "|",
    "# ", "\n===\n", "---\n", "\n> ", "\n- ", "\n1. ", "\n999999999. ", "\n> > - > 1. ", "<b>", "<!--", "<http://a.b>",
    "[", "]", "![", "](x-wing.md)", "](u)", "[a](rules.md)", "[](rules.md)", "[a][]", "[a]", "\n\n[a]: rules.md\n",
    "\n```\n", "\n```sudoku\n", "\n```shared\n```\n", "\n~~~sudoku\n", ":", "：", "=", "<>", "+", "0", "9",
    "\nexample: guess\n", "\nexercise: backtrack\n", "\nshows: r1c1<>2\n", "\neasier: yes\n",
];

#[test]
fn any_text_is_read_as_a_lesson_or_refused() {
    let sound = format!(
        "# Mine\n\n> Look *round* it.\n\nSee [the `rules`](rules.md), and ![a](b).\n\n\
         ```sudoku\nexample: naked-single\nshows: r4c9=7\n{PAPER}\n```\n\n\
         - One\n  1. Two [[a]](x-wing.md)\n\n\
         ```sudoku\nexercise: naked-pair\neasier: yes\n{PAPER}\n```\n\nThe end.\n"
    );
    let mut rng = Rng::with_seed(SEED);
    let mut shown = 0;
    for _ in 0..MUTANT_LESSONS {
        let mut symbols: Vec<char> = sound.chars().collect();
        let mut at = 0;
        for edit in 0..rng.usize(1..=8) {
            // Most edits lie close together, where they can make new markup between them.
            let is_apart = edit == 0 || rng.u8(..4) == 0;
            at = if is_apart {
                rng.usize(..symbols.len())
            } else {
                at + rng.usize(..6)
            };
            at = at.min(symbols.len());
            let end = symbols.len().min(at + rng.usize(..3));
            symbols.splice(at..end, pick(&mut rng, FRAGMENTS).chars());
        }
        let text: String = symbols.into_iter().collect();
        let teller = any_teller(&mut rng);
        survive(&text, || {
            if let Ok(lesson) = Lesson::read("mine", text.as_bytes(), teller.language) {
                render_in_each_format(&lesson.story(&teller), teller.language);
                render_in_each_format(&lesson.answers(&teller), teller.language);
                shown += 1;
            }
        });
    }
    assert!(shown > MUTANT_LESSONS / 10, "only {shown} were shown");
}
