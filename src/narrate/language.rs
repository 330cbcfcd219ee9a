//! The languages, and their message files.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::message::Message;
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

type Messages = FxHashMap<String, Message>;

static MESSAGES: [LazyLock<Messages>; 3] = [
    LazyLock::new(|| load(include_str!("messages/en.toml"))),
    LazyLock::new(|| load(include_str!("messages/zh-Hans.toml"))),
    LazyLock::new(|| load(include_str!("messages/zh-Hant.toml"))),
];

/// Reads a message file. The key of a message is its section and its name, joined by a dot.
fn load(file: &str) -> Messages {
    let sections: FxHashMap<String, FxHashMap<String, String>> =
        toml::from_str(file).expect("a built-in message file is valid");
    let mut messages = Messages::default();
    for (section, texts) in sections {
        messages.extend(
            texts
                .into_iter()
                .map(|(name, text)| ([&*section, &name].join("."), Message::new(text))),
        );
    }
    messages
}

impl Language {
    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant"][self as usize]
    }

    /// The language for a locale such as `zh-TW` or `en_GB.UTF-8`: English unless it is Chinese.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_lowercase();
        let has = |tags: &[&str]| {
            locale
                .split(['-', '_', '.'])
                .any(|part| tags.contains(&part))
        };
        match (
            has(&["zh"]),
            has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]),
        ) {
            (false, _) => Self::English,
            (true, false) => Self::SimplifiedChinese,
            (true, true) => Self::TraditionalChinese,
        }
    }

    fn message(self, key: &str) -> &'static Message {
        MESSAGES[self as usize]
            .get(key)
            .unwrap_or_else(|| panic!("no message is called {key}"))
    }

    /// A message as it stands in the file.
    pub(crate) fn text(self, key: &str) -> &'static str {
        &self.message(key).text
    }

    /// Appends a message to `out`, with its slots filled.
    pub(crate) fn write(self, out: &mut String, key: &str, slots: &[(&str, &dyn Phrase)]) {
        self.message(key).write(self, out, slots);
    }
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
