//! The message files, and how their slots are filled.
//!
//! A message is text with named slots. `{cells}` is replaced by the slot's phrase, and
//! `{cells|is|are}` by the first word if the slot holds one thing, else by the second. A slot
//! written `{House}` starts with a capital.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::phrase::Phrase;

/// A language that the tutor speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    #[default]
    #[value(name = "en")]
    English,
    /// Simplified Chinese
    #[value(name = "zh-Hans", aliases = ["zh", "zh-CN"])]
    SimplifiedChinese,
    /// Traditional Chinese
    #[value(name = "zh-Hant", aliases = ["zh-TW", "zh-HK"])]
    TraditionalChinese,
}

type Messages = FxHashMap<String, String>;

static MESSAGES: [LazyLock<Messages>; 3] = [
    LazyLock::new(|| load(include_str!("messages/en.toml"))),
    LazyLock::new(|| load(include_str!("messages/zh-Hans.toml"))),
    LazyLock::new(|| load(include_str!("messages/zh-Hant.toml"))),
];

/// Reads a message file. The key of a message is its section and its name, joined by a dot.
fn load(file: &str) -> Messages {
    let sections: FxHashMap<String, Messages> =
        toml::from_str(file).expect("a built-in message file is valid");
    let qualified = |(section, messages): (String, Messages)| {
        messages.into_iter().map(move |(name, text)| (format!("{section}.{name}"), text))
    };
    sections.into_iter().flat_map(qualified).collect()
}

impl Language {
    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    /// The language for a locale such as `zh-TW` or `en_GB.UTF-8`: English unless it is Chinese.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_lowercase();
        let has = |tags: &[&str]| locale.split(['-', '_', '.']).any(|part| tags.contains(&part));
        match (has(&["zh"]), has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"])) {
            (false, _) => Self::English,
            (true, false) => Self::SimplifiedChinese,
            (true, true) => Self::TraditionalChinese,
        }
    }

    /// A message as it stands in the file.
    pub(crate) fn text(self, key: &str) -> &'static str {
        MESSAGES[self as usize].get(key).unwrap_or_else(|| panic!("no message is called {key}"))
    }

    /// Appends a message to `out`, with its slots filled.
    pub(crate) fn write(self, out: &mut String, key: &str, slots: &[(&str, &dyn Phrase)]) {
        let mut rest = self.text(key);
        while let Some((before, after)) = split(rest, b'{') {
            let (slot, after) = split(after, b'}').expect("a slot is closed");
            let (name, forms) = split(slot, b'|').unwrap_or((slot, ""));
            let (_, phrase) = slots
                .iter()
                .find(|it| it.0.eq_ignore_ascii_case(name))
                .unwrap_or_else(|| panic!("{key} needs {name}"));
            out.push_str(before);
            let start = out.len();
            match split(forms, b'|') {
                Some((one, many)) => out.push_str(if phrase.count() == 1 { one } else { many }),
                None => phrase.write(self, out),
            }
            if let Some(initial) =
                out.get_mut(start..start + 1).filter(|_| name.as_bytes()[0].is_ascii_uppercase())
            {
                initial.make_ascii_uppercase();
            }
            rest = after;
        }
        out.push_str(rest);
    }
}

/// `str::split_once` for short text, where setting up its fast search costs more than it saves.
fn split(text: &str, mark: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == mark)?;
    Some((&text[..at], &text[at + 1..]))
}

/// A message with its slots filled: `say!(language, "step.place", cell, digit = placed.digit)`.
macro_rules! say {
    (@slot $slot:ident) => { $slot };
    (@slot $slot:ident $value:expr) => { $value };
    ($language:expr, $key:expr $(, $slot:ident $(= $value:expr)?)* $(,)?) => {{
        let mut text = String::with_capacity(96);
        $language.write(&mut text, $key, &[$((stringify!($slot), &$crate::narrate::say!(@slot $slot $($value)?))),*]);
        text
    }};
}
pub(crate) use say;
