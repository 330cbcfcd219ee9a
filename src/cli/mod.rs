//! The command line: a thin front end that reads positions, asks the tutor and prints.

mod ask;
mod batch;
mod convert;
mod output;
mod source;
mod stored;
mod techniques;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand};

use crate::narrate::Language;
use crate::trace::Trace;
use output::{Failure, Output, Record};

const EXAMPLES: &str = "\
Examples:
  sudoku-tutor explain puzzle.txt                  every step, with its reason
  sudoku-tutor explain puzzle.txt --next-hint      just the next step
  sudoku-tutor check puzzle.txt                    is my work so far right?
  sudoku-tutor why puzzle.txt r4c9                 the argument for one cell
  sudoku-tutor explain puzzle.txt --format json -o trace.json
  sudoku-tutor replay trace.json

Exit status: 0 done, 1 the input has a problem, 2 the command line is wrong.";

/// Teaches 9x9 Sudoku the way a person reasons: every step proved, none guessed
#[derive(Parser)]
#[command(name = "sudoku-tutor", version, after_help = EXAMPLES, max_term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Explain a puzzle step by step, or give a hint
    Explain(ask::Explain),
    /// Say whether the work so far is right
    Check(ask::Check),
    /// Give the shortest argument for one cell
    Why(ask::Why),
    /// List the steps on offer in a position
    Steps(ask::Steps),
    /// Print just the solution
    Solve(ask::Solve),
    /// Show a stored trace as it was first printed, without solving
    Replay(stored::Replay),
    /// Check every step of a stored trace
    Verify(stored::Verify),
    /// Write a position for another program
    Convert(convert::Convert),
    /// List the techniques, level by level
    Techniques(techniques::List),
    /// Print the JSON Schema of a trace
    Schema,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(sudoku-tutor completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The options that every command takes.
#[derive(Args)]
#[command(next_help_heading = "General options")]
struct Settings {
    /// Write to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE", global = true)]
    output: Option<PathBuf>,
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true, alias = "colour")]
    color: ColorChoice,
}

impl Settings {
    fn language(&self) -> Language {
        Language::English
    }

    fn apply_colour(&self) {
        match self.color {
            ColorChoice::Always => colored::control::set_override(true),
            ColorChoice::Never => colored::control::set_override(false),
            ColorChoice::Auto if self.output.is_some() => colored::control::set_override(false),
            ColorChoice::Auto => (),
        }
    }
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let Cli { command, settings } = Cli::parse();
    settings.apply_colour();
    let run = || {
        let mut output = Output::open(&settings)?;
        command.run(&settings, &mut output)?;
        output.finish()
    };
    run().unwrap_or_else(|failure| failure.report(&settings))
}

impl Command {
    fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Explain(command) => command.run(settings, output),
            Self::Check(command) => command.run(settings, output),
            Self::Why(command) => command.run(settings, output),
            Self::Steps(command) => command.run(settings, output),
            Self::Solve(command) => command.run(settings, output),
            Self::Replay(command) => command.run(settings, output),
            Self::Verify(command) => command.run(settings, output),
            Self::Convert(command) => command.run(settings, output),
            Self::Techniques(command) => command.run(settings, output),
            Self::Schema => output.write(Record::text(format!("{:#}\n", Trace::schema().as_value()))),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "sudoku-tutor", &mut script);
                output.write(Record::text(script))
            }
        }
    }
}
