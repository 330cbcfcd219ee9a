//! What `-o` names: a stream, which is written to as it is, or a file, which is replaced at the end.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::interrupt;

pub(super) enum Destination {
    Stdout,
    /// A device, a pipe, or a file that the shell has opened.
    Stream(File),
    /// A regular file. Until the end, what is meant for it goes to a file with no name, which not
    /// even a kill can leave behind.
    File {
        draft: File,
        target: PathBuf,
    },
}

impl Destination {
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path else {
            return Ok(Self::Stdout);
        };
        if path == Path::new("-") || is_same_file(path, Handle::stdout()) {
            return Ok(Self::Stdout);
        }
        if is_stream(path) {
            return File::options().append(true).open(path).map(Self::Stream);
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if let Ok(existing) = target.metadata() {
            // Replacing a file needs only its folder's permission, so its own is checked here.
            File::options().append(true).open(&target)?;
            if existing.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
        }
        interrupt::watch();
        let draft = tempfile::tempfile_in(target.parent().unwrap_or(&target))?;
        Ok(Self::File { draft, target })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout) && io::stdout().is_terminal()
    }

    /// The file that it will replace, if any.
    pub fn replaced(&self) -> Option<&Path> {
        match self {
            Self::File { target, .. } => Some(target),
            Self::Stdout | Self::Stream(_) => None,
        }
    }

    /// Puts a file in its place.
    pub fn keep(self) -> io::Result<()> {
        let Self::File { mut draft, target } = self else {
            return Ok(());
        };
        draft.rewind()?;
        interrupt::whole(|| {
            let mut file = AtomicWriteFile::open(target)?;
            io::copy(&mut draft, file.as_file_mut())?;
            file.sync_data()?;
            file.commit()
        })
    }

    /// Leaves a file as it was, and prints what was meant for it.
    pub fn print_instead(self) -> io::Result<()> {
        let Self::File { mut draft, .. } = self else {
            return Ok(());
        };
        draft.rewind()?;
        io::copy(&mut draft, &mut io::stdout())?;
        Ok(())
    }
}

/// Whether `path` is the regular file that the shell has sent a stream to, as `/dev/stdout` then is.
fn is_same_file(path: &Path, stream: io::Result<Handle>) -> bool {
    let Ok(stream) = stream else {
        return false;
    };
    path.is_file() && Handle::from_path(path).is_ok_and(|named| named == stream)
}

/// Whether `path` names something that cannot be replaced, or that is already open.
fn is_stream(path: &Path) -> bool {
    let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd");
    path.exists() && (!path.is_file() || is_descriptor || is_same_file(path, Handle::stderr()))
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout => io::stdout().write(bytes),
            Self::Stream(file) | Self::File { draft: file, .. } => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout => io::stdout().flush(),
            Self::Stream(_) | Self::File { .. } => Ok(()),
        }
    }
}
