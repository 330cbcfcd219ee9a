//! What stops a command altogether, and the exit statuses.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::cli::settings::Settings;
use crate::narrate::{cause, say, shown};

/// The exit status for a command line that is wrong.
const USAGE_STATUS: u8 = 2;

/// What stops a command altogether.
pub(in crate::cli) enum Failure {
    /// The output could not be written.
    Write(io::Error),
    /// The command line asks for something that cannot be done, for this reason.
    Usage(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl Failure {
    /// Says what stopped the command. `status_so_far` is the exit status that the input has earned.
    pub fn report(self, settings: &Settings, status_so_far: ExitCode) -> ExitCode {
        match self {
            // Whoever was reading has seen enough.
            Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => status_so_far,
            Self::Write(error) => {
                let path = shown(settings.output.as_deref().unwrap_or(Path::new("stdout")));
                let cause = cause(&error);
                complain(&say!(
                    settings.language(),
                    "command.cannot-write",
                    path,
                    cause
                ));
                ExitCode::FAILURE
            }
            Self::Usage(message) => {
                complain(&message);
                ExitCode::from(USAGE_STATUS)
            }
        }
    }
}

/// Unlike `eprintln!`, it does not panic if standard error is closed.
fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
