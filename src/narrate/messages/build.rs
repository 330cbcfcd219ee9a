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

/// One message in one language.
struct Message {
    /// Its parts, as Rust.
    parts: Vec<String>,
    slots: BTreeSet<String>,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = LANGUAGES
        .into_iter()
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    let english = &files[0];
    for (language, messages) in LANGUAGES.iter().zip(&files) {
        for key in english.keys().chain(messages.keys()) {
            if english.get(key).map(|it| &it.slots) != messages.get(key).map(|it| &it.slots) {
                return Err(
                    format!("{key} is missing or has other slots in en or {language}").into(),
                );
            }
        }
    }

    let mut code = String::from("static MESSAGES: &[Entry] = &[\n");
    for (key, message) in english {
        let slots = Vec::from_iter(&message.slots);
        let texts: Vec<_> = files
            .iter()
            .map(|file| format!("&[{}]", file[key].parts.join(", ")))
            .collect();
        code += &format!(
            "Entry {{ key: {key:?}, slots: &{slots:?}, texts: [{}] }},\n",
            texts.join(", ")
        );
    }
    code += "];\n";
    fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?;
    Ok(())
}

/// A language's messages. A key is a section and a name, joined by a dot.
fn read(language: &str) -> Result<BTreeMap<String, Message>> {
    let file = fs::read_to_string(format!("{FOLDER}/{language}.toml"))?;
    let sections: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&file)?;
    let mut messages = BTreeMap::new();
    for (section, texts) in sections {
        for (name, text) in texts {
            let message =
                parse(&text).ok_or(format!("{language}: {section}.{name} has a damaged slot"))?;
            messages.insert(format!("{section}.{name}"), message);
        }
    }
    Ok(messages)
}

fn parse(mut text: &str) -> Option<Message> {
    let mut parts = Vec::new();
    let mut slots = BTreeSet::new();
    while let Some((words, rest)) = text.split_once('{') {
        let (slot, rest) = rest.split_once('}')?;
        let fields: Vec<&str> = slot.split('|').collect();
        let name = fields[0].to_lowercase();
        if !words.is_empty() {
            parts.push(format!("Part::Words({words:?})"));
        }
        parts.push(match fields[..] {
            [written] if written == name => format!("Part::Slot({name:?})"),
            [_] => format!("Part::CapitalSlot({name:?})"),
            [_, one, many] => {
                format!("Part::Plural {{ slot: {name:?}, one: {one:?}, many: {many:?} }}")
            }
            _ => return None,
        });
        slots.insert(name);
        text = rest;
    }
    if !text.is_empty() {
        parts.push(format!("Part::Words({text:?})"));
    }
    Some(Message { parts, slots })
}
