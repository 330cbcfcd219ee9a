//! The options that every command takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::{env, io};

use anstream::AutoStream;
use clap::{Args, ColorChoice};

use crate::narrate::{Language, Storyteller};
use crate::tutor::Tutor;

/// The options that every command takes.
#[derive(Args)]
#[command(next_help_heading = "General options")]
pub(super) struct Settings {
    /// Write to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE", global = true)]
    pub output: Option<PathBuf>,
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(
        long,
        value_name = "WHEN",
        default_value = "auto",
        global = true,
        alias = "colour"
    )]
    color: ColorChoice,
    /// The language [default: the locale's for text, English for JSON and CSV]
    #[arg(long, value_name = "LANGUAGE", global = true, ignore_case = true)]
    pub lang: Option<Language>,
    /// How many threads to use for a collection [default: one for each core]
    #[arg(short, long, value_name = "N", global = true)]
    pub jobs: Option<NonZeroUsize>,
}

impl Settings {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }

    /// The default tutor, in the chosen language.
    pub fn tutor(&self) -> Tutor {
        Tutor {
            language: self.language(),
            ..Tutor::default()
        }
    }

    /// The default storyteller, in the chosen language.
    pub fn teller(&self) -> Storyteller {
        Storyteller {
            language: self.language(),
            ..Storyteller::default()
        }
    }

    /// Takes the locale's language, unless one was named.
    pub fn follow_locale(&mut self) {
        if self.lang.is_none() {
            self.lang = locale().map(|locale| Language::of_locale(&locale));
        }
    }

    /// Switches colour on or off for the whole process.
    pub fn apply_colour(&self) {
        let choice = match self.color {
            ColorChoice::Auto if self.output.is_none() => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Auto | ColorChoice::Never => anstream::ColorChoice::Never,
        };
        // Making the stream switches a Windows console over to escape codes, if it can be.
        let stream = AutoStream::new(io::stdout(), choice);
        let shows_codes = stream.current_choice() == anstream::ColorChoice::AlwaysAnsi;
        colored::control::set_override(shows_codes || self.color == ColorChoice::Always);
    }
}

/// The user's locale. The variables come first on every system, since macOS and Windows have settings of
/// their own that take no notice of them.
fn locale() -> Option<String> {
    let from_variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.is_empty());
    let preferences = from_variables.or_else(sys_locale::get_locale)?;
    preferences.split(':').next().map(String::from)
}
