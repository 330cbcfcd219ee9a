//! The `techniques` command.

use clap::{Args, ValueEnum};
use colored::Colorize;
use serde_json::json;
use textwrap::core::display_width;

use super::Settings;
use super::output::{Failure, Format, Output, Record};
use crate::catalog::{Family, Technique};
use crate::narrate::{Commas, Language, say};
use crate::render::terminal::wrap;

#[derive(Args)]
pub(super) struct List {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl List {
    pub fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        let language = settings.language();
        if self.format == Format::Text {
            return output.write(Record::text(table(language)));
        }
        Technique::ALL.iter().try_for_each(|it| {
            let (name, level, family, aliases) = (it.name(language), it.level(), it.family(), it.aliases());
            output.write(Record::json(
                &json!({ "id": it, "name": name, "level": level, "family": family, "aliases": aliases }),
            ))
        })
    }
}

fn table(language: Language) -> String {
    let family_id = |family: Family| family.id().to_owned();
    let group =
        |technique: &Technique| (technique.family() != Family::Trial).then(|| technique.level());
    let mut out = String::new();
    for techniques in Technique::ALL.chunk_by(|a, b| group(a) == group(b)) {
        let heading = match group(&techniques[0]) {
            Some(level) => {
                say!(
                    language,
                    "command.level",
                    number = level as usize + 1,
                    level = level.name(language)
                )
            }
            None => say!(language, "command.trial"),
        };
        out += &format!("{}\n", heading.bold());
        for technique in techniques {
            let name = technique.name(language);
            let padding = " ".repeat(21usize.saturating_sub(display_width(name)));
            let row = format!(
                "  {:<21}{name}{padding}{:<14}",
                technique.id(),
                family_id(technique.family())
            );
            match technique.aliases() {
                [] => out.extend([row.trim_end(), "\n"]),
                [first, rest @ ..] => {
                    out.extend([&row, *first, "\n"]);
                    rest.iter()
                        .for_each(|alias| out += &format!("{:58}{alias}\n", ""));
                }
            }
        }
        out.push('\n');
    }
    let families = Family::ALL
        .iter()
        .filter(|&&it| it != Family::Trial)
        .map(|&it| family_id(it));
    wrap(
        &mut out,
        "",
        &say!(language, "command.families", families = Commas(families)),
    );
    out
}
