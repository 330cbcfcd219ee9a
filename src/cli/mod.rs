//! The command line: a thin front end that reads positions, asks the tutor and prints.

mod ask;
mod batch;
mod convert;
mod generate;
mod interactive;
mod lesson;
mod output;
mod play;
mod practice;
mod rate;
mod read;
mod source;
mod stored;
mod techniques;
mod view;
mod worksheet;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, io};

use anstream::AutoStream;
use clap::{ArgMatches, Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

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
    /// Play in the terminal, with the tutor at hand
    Play(play::Play),
    /// List the course, or show a lesson
    Lesson(lesson::Lesson),
    /// Practise a lesson's technique in the terminal
    Practice(practice::Practice),
    /// Make a printable worksheet, with an explained answer key
    Worksheet(worksheet::Worksheet),
    /// Make new puzzles
    Generate(generate::Generate),
    /// Rate puzzles by level, by Sudoku Explainer's scale and by time
    Rate(rate::Rate),
    /// Show a stored trace as it was first printed, without solving
    Replay(stored::Replay),
    /// Check every step of a stored trace
    Verify(stored::Verify),
    /// Show what was taken from an input, without judging it
    Read(read::Read),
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
    lang: Option<Language>,
    /// How many threads to use for a collection [default: one for each core]
    #[arg(short, long, value_name = "N", global = true)]
    jobs: Option<NonZeroUsize>,
}

impl Settings {
    fn language(&self) -> Language {
        self.lang.unwrap_or_default()
    }

    fn apply_colour(&self) {
        let choice = match self.color {
            ColorChoice::Auto if self.output.is_none() => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Auto | ColorChoice::Never => anstream::ColorChoice::Never,
        };
        // Making the stream switches a Windows console over to escape codes, if it can be.
        let shows_codes = AutoStream::new(io::stdout(), choice).current_choice()
            == anstream::ColorChoice::AlwaysAnsi;
        colored::control::set_override(shows_codes || self.color == ColorChoice::Always);
    }
}

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let Cli {
        command,
        mut settings,
    } = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if !is_for_a_program(&matches) {
        settings.lang = settings
            .lang
            .or_else(|| locale().map(|locale| Language::of_locale(&locale)));
    }
    settings.apply_colour();
    let mut output = match Output::open(&settings) {
        Ok(output) => output,
        Err(error) => return Failure::from(error).report(&settings, false),
    };
    let outcome = command.run(&settings, &mut output);
    let input_failed = output.has_failed();
    match outcome.and_then(|()| output.finish()) {
        Ok(()) => ExitCode::from(u8::from(input_failed)),
        Err(failure) => failure.report(&settings, input_failed),
    }
}

/// The user's locale. The variables come first on every system, since macOS and Windows have settings of
/// their own that take no notice of them.
fn locale() -> Option<String> {
    let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];
    let set = variables
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.is_empty());
    let preferences = set.or_else(sys_locale::get_locale)?;
    preferences.split(':').next().map(String::from)
}

/// Whether the output is data, which must not change with the locale.
fn is_for_a_program(matches: &ArgMatches) -> bool {
    let format = matches
        .subcommand()
        .and_then(|(_, options)| options.try_get_raw("format").ok()??.next());
    format.is_some_and(|format| format == "json" || format == "csv")
}

impl Command {
    fn run(self, settings: &Settings, output: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Explain(command) => command.run(settings, output),
            Self::Check(command) => command.run(settings, output),
            Self::Why(command) => command.run(settings, output),
            Self::Steps(command) => command.run(settings, output),
            Self::Solve(command) => command.run(settings, output),
            Self::Play(command) => command.run(settings, output),
            Self::Lesson(command) => command.run(settings, output),
            Self::Practice(command) => command.run(settings, output),
            Self::Worksheet(command) => command.run(settings, output),
            Self::Generate(command) => command.run(settings, output),
            Self::Rate(command) => command.run(settings, output),
            Self::Replay(command) => command.run(settings, output),
            Self::Verify(command) => command.run(settings, output),
            Self::Read(command) => command.run(settings, output),
            Self::Convert(command) => command.run(settings, output),
            Self::Techniques(command) => command.run(settings, output),
            Self::Schema => {
                output.write(Record::text(format!("{:#}\n", Trace::schema().as_value())))
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "sudoku-tutor", &mut script);
                output.write(Record::text(script))
            }
        }
    }
}
