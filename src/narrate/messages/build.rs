//! The build script. It turns the message files into tables, and fails if they do not match each other.
//!
//! In a message, `{cells}` is replaced by the slot's phrase, and `{cells|is|are}` by the first word if the
//! slot holds one thing, else by the second. A slot written `{House}` starts with a capital.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "src/narrate/messages";
/// In the order of `Language`.
const LANGUAGES: [&str; 3] = ["en", "zh-Hans", "zh-Hant"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One language's messages, by key. A key is a section and a name, joined by a dot.
type Messages = BTreeMap<String, Wording>;

/// One message in one language.
struct Wording {
    pieces: Vec<Piece>,
    slots: BTreeSet<String>,
}

enum Piece {
    Words(String),
    Slot(String),
    CapitalSlot(String),
    Choice {
        slot: String,
        one: String,
        many: String,
    },
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let languages = LANGUAGES
        .into_iter()
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    let english = &languages[0];
    for (language, messages) in LANGUAGES.iter().zip(&languages) {
        if let Some(key) = first_mismatch(english, messages) {
            return Err(format!("{key} is missing or has other slots in en or {language}").into());
        }
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("messages.rs");
    fs::write(path, source(english, &languages))?;
    Ok(())
}

/// A key that only one of two languages has, or to which they give different slots.
fn first_mismatch<'a>(one: &'a Messages, other: &'a Messages) -> Option<&'a String> {
    let slots = |messages: &'a Messages, key| messages.get(key).map(|wording| &wording.slots);
    one.keys()
        .chain(other.keys())
        .find(|&key| slots(one, key) != slots(other, key))
}

/// The Rust source of the tables that `message.rs` describes.
fn source(english: &Messages, languages: &[Messages]) -> String {
    let mut tables = Tables::default();
    let mut signatures = Vec::new();
    let mut texts = Vec::new();
    for (key, wording) in english {
        let slots = Vec::from_iter(&wording.slots);
        signatures.push(format!("Signature {{ key: {key:?}, slots: &{slots:?} }}"));
        let extents: Vec<String> = languages
            .iter()
            .map(|messages| tables.add(&messages[key]))
            .collect();
        texts.push(format!("[{}]", extents.join(", ")));
    }
    [
        array("SIGNATURES", "Signature", &signatures),
        array("TEXTS", &format!("[Extent; {}]", LANGUAGES.len()), &texts),
        array("PIECES", "Piece", &tables.pieces),
        format!("static WORDS: &str = {:?};\n", tables.words),
    ]
    .concat()
}

fn array(name: &str, item_type: &str, items: &[String]) -> String {
    let length = items.len();
    let items = items.join(",\n");
    format!("static {name}: [{item_type}; {length}] = [\n{items}\n];\n")
}

/// The pieces of every wording, as Rust, and their words end to end.
#[derive(Default)]
struct Tables {
    pieces: Vec<String>,
    words: String,
    /// Where each run of words starts, so that it is stored once.
    starts: BTreeMap<String, usize>,
}

impl Tables {
    /// Adds the pieces of a wording, and gives their extent.
    fn add(&mut self, wording: &Wording) -> String {
        let start = self.pieces.len();
        let place = |slot: &String| wording.slots.iter().take_while(|&it| it != slot).count();
        for piece in &wording.pieces {
            let code = match piece {
                Piece::Words(words) => vec![format!("Piece::Words({})", self.store(words))],
                Piece::Slot(slot) => vec![format!("Piece::Slot({})", place(slot))],
                Piece::CapitalSlot(slot) => vec![format!("Piece::CapitalSlot({})", place(slot))],
                Piece::Choice { slot, one, many } => vec![
                    format!("Piece::Singular({}, {})", place(slot), self.store(one)),
                    format!("Piece::Plural({}, {})", place(slot), self.store(many)),
                ],
            };
            self.pieces.extend(code);
        }
        format!("Extent({start}, {})", self.pieces.len())
    }

    /// Adds some words, and gives their extent.
    fn store(&mut self, words: &str) -> String {
        let start = *self.starts.entry(words.into()).or_insert_with(|| {
            self.words += words;
            self.words.len() - words.len()
        });
        format!("Extent({start}, {})", start + words.len())
    }
}

/// Reads the files in a language's folder, each of which has the messages on one topic.
fn read(language: &str) -> Result<Messages> {
    let mut messages = Messages::new();
    for file in fs::read_dir(format!("{FOLDER}/{language}"))? {
        let source = fs::read_to_string(file?.path())?;
        let sections: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&source)?;
        for (section, texts) in sections {
            for (name, text) in texts {
                let key = format!("{section}.{name}");
                let wording =
                    parse(&text).ok_or(format!("{language}: {key} has a damaged slot"))?;
                if messages.insert(key.clone(), wording).is_some() {
                    return Err(format!("{language}: {key} stands in two files").into());
                }
            }
        }
    }
    Ok(messages)
}

fn parse(mut text: &str) -> Option<Wording> {
    let mut pieces = Vec::new();
    let mut slots = BTreeSet::new();
    while let Some((words, rest)) = text.split_once('{') {
        let (slot, rest) = rest.split_once('}')?;
        let fields: Vec<&str> = slot.split('|').collect();
        let name = fields[0].to_lowercase();
        if !words.is_empty() {
            pieces.push(Piece::Words(words.into()));
        }
        pieces.push(match fields[..] {
            [written] if written == name => Piece::Slot(name.clone()),
            [_] => Piece::CapitalSlot(name.clone()),
            [_, one, many] => Piece::Choice {
                slot: name.clone(),
                one: one.into(),
                many: many.into(),
            },
            _ => return None,
        });
        slots.insert(name);
        text = rest;
    }
    if !text.is_empty() {
        pieces.push(Piece::Words(text.into()));
    }
    Some(Wording { pieces, slots })
}
