//! The languages, and how one is chosen.

use serde::{Deserialize, Serialize};

/// A language that the tutor speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Language {
    /// English
    #[default]
    #[cfg_attr(feature = "cli", value(name = "en"))]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese
    #[cfg_attr(feature = "cli", value(name = "zh-Hans", aliases = ["zh", "zh-CN"]))]
    #[serde(rename = "zh-Hans")]
    SimplifiedChinese,
    /// Traditional Chinese
    #[cfg_attr(feature = "cli", value(name = "zh-Hant", aliases = ["zh-TW", "zh-HK"]))]
    #[serde(rename = "zh-Hant")]
    TraditionalChinese,
}

impl Language {
    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::SimplifiedChinese => "zh-Hans",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    /// The language for a locale such as `zh-TW` or `en_GB.UTF-8`: English unless it is Chinese.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_lowercase();
        let has = |subtag| locale.split(['-', '_', '.']).any(|part| part == subtag);
        if !has("zh") {
            Self::English
        } else if has("hans") {
            Self::SimplifiedChinese
        } else if has("hant") || has("tw") || has("hk") || has("mo") {
            Self::TraditionalChinese
        } else {
            Self::SimplifiedChinese
        }
    }
}
