//! The `techniques` command.

use clap::Args;
use serde_json::json;

use super::output::{Failure, Format, Output, Record};
use super::settings::Settings;
use crate::catalog::{Family, Level, Technique};
use crate::narrate::{Commas, Language, say};
use crate::render::paint::paint;
use crate::render::styled::{Style, StyledLine};
use crate::render::terminal::wrap;

/// Where each column of the table starts.
const ID_COLUMN: usize = 2;
const NAME_COLUMN: usize = 23;
const FAMILY_COLUMN: usize = 44;
const ALIAS_COLUMN: usize = 58;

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
        for technique in Technique::ALL {
            output.write(Record::json(&json!({
                "id": technique,
                "name": technique.name(language),
                "level": technique.level(),
                "family": technique.family(),
                "aliases": technique.aliases(),
            })))?;
        }
        Ok(())
    }
}

/// The heading of a level's part of a list.
pub(super) fn level_heading(level: Level, language: Language) -> String {
    let number = level as usize + 1;
    say!(
        language,
        "command.level",
        number,
        level = level.name(language)
    )
}

fn table(language: Language) -> String {
    let mut lines = Vec::new();
    for group in Technique::ALL.chunk_by(|&a, &b| listed_level(a) == listed_level(b)) {
        let heading = match listed_level(group[0]) {
            Some(level) => level_heading(level, language),
            None => say!(language, "command.trial"),
        };
        lines.push(StyledLine::new(&heading, Style::Bold));
        for &technique in group {
            lines.extend(rows(technique, language));
        }
        lines.push(StyledLine::default());
    }
    let mut out = String::new();
    paint(&mut out, &lines);
    let families = Family::ALL
        .iter()
        .filter(|&&family| family != Family::Trial);
    let families = Commas(families.map(|family| family.id()));
    wrap(&mut out, "", &say!(language, "command.families", families));
    out
}

/// The level that a technique is listed under. Trial and error stands apart.
fn listed_level(technique: Technique) -> Option<Level> {
    (technique.family() != Family::Trial).then(|| technique.level())
}

/// A technique's row, and one more for each alias after its first.
fn rows(technique: Technique, language: Language) -> Vec<StyledLine> {
    let mut row = StyledLine::default();
    put(&mut row, ID_COLUMN, technique.id());
    put(&mut row, NAME_COLUMN, technique.name(language));
    put(&mut row, FAMILY_COLUMN, technique.family().id());
    let mut rows = vec![row];
    rows.resize(technique.aliases().len().max(1), StyledLine::default());
    for (row, alias) in rows.iter_mut().zip(technique.aliases()) {
        put(row, ALIAS_COLUMN, alias);
    }
    rows
}

fn put(row: &mut StyledLine, column: usize, text: &str) {
    row.pad(column.saturating_sub(row.width()));
    row.push(text, Style::Plain);
}
