//! Ctrl-C: lets the record being written finish, and ends the process.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, Once};
use std::time::Duration;
use std::{process, thread};

/// The shell's status for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
/// How long a reader that has stopped reading, such as a pager, can hold up the end.
const GRACE: Duration = Duration::from_secs(2);

static IS_ENDING: AtomicBool = AtomicBool::new(false);
static WRITING: Mutex<()> = Mutex::new(());

/// Takes over Ctrl-C and `kill`, at the cost of a thread.
pub fn watch() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // This fails where the signal is being ignored, as under `nohup`. It then stays ignored.
        let _ = ctrlc::try_set_handler(end);
    });
}

/// Does all of `write` or none of it.
pub(super) fn whole<T>(write: impl FnOnce() -> T) -> T {
    while IS_ENDING.load(SeqCst) {
        thread::park();
    }
    let _writing = WRITING.lock();
    write()
}

fn end() {
    IS_ENDING.store(true, SeqCst);
    thread::spawn(|| {
        thread::sleep(GRACE);
        process::exit(INTERRUPTED)
    });
    let _writing = WRITING.lock();
    process::exit(INTERRUPTED)
}
