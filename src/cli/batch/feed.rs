//! The items of a batch, taken in chunks, without ever waiting for a chunk to fill.

use std::mem;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How many items a stream is read ahead.
const READ_AHEAD: usize = 4096;
/// How long a stream has to show that its first item is not its only one.
const PATIENCE: Duration = Duration::from_millis(100);

pub(super) struct Feed<T> {
    /// Items read but not yet taken.
    held: Vec<T>,
    supply: Supply<T>,
}

enum Supply<T> {
    Ready(Box<dyn Iterator<Item = T>>),
    Arriving(Receiver<T>, Option<JoinHandle<bool>>),
}

impl<T: Send + 'static> Feed<T> {
    /// Items that can be had at once.
    pub fn ready(items: impl Iterator<Item = T> + 'static) -> Self {
        Self {
            held: Vec::new(),
            supply: Supply::Ready(Box::new(items.fuse())),
        }
    }

    /// Items from somebody who may wait for an answer before sending more. A thread of their own
    /// waits for them, so that the answers need not.
    pub fn arriving(mut items: impl Iterator<Item = T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let reader = thread::spawn(move || items.try_for_each(|item| sender.send(item)).is_ok());
        Self {
            held: Vec::new(),
            supply: Supply::Arriving(receiver, Some(reader)),
        }
    }

    /// Whether there is more than one item, unless a stream is slow to say.
    pub fn has_second(&mut self) -> Option<bool> {
        self.wait();
        match self.hold_next(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => None,
            held => Some(held.is_ok()),
        }
    }

    /// Waits for an item, and says whether there is one.
    pub fn wait(&mut self) -> bool {
        !self.held.is_empty() || self.hold_next(Duration::MAX).is_ok()
    }

    fn hold_next(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        self.held.push(match &mut self.supply {
            Supply::Ready(items) => items.next().ok_or(RecvTimeoutError::Disconnected)?,
            Supply::Arriving(receiver, reader) => {
                receiver.recv_timeout(patience).inspect_err(|&error| {
                    // A reader that has panicked must not pass for the end of the input.
                    if let Some(Err(panic)) = reader
                        .take_if(|_| error == RecvTimeoutError::Disconnected)
                        .map(JoinHandle::join)
                    {
                        std::panic::resume_unwind(panic);
                    }
                })?
            }
        });
        Ok(())
    }

    /// Up to `most` of the items that are at hand.
    pub fn take(&mut self, most: usize) -> Vec<T> {
        let later = self.held.split_off(most.min(self.held.len()));
        let mut items = mem::replace(&mut self.held, later);
        let wanted = most - items.len();
        items.reserve(wanted);
        match &mut self.supply {
            Supply::Ready(ready) => items.extend(ready.take(wanted)),
            Supply::Arriving(receiver, _) => items.extend(receiver.try_iter().take(wanted)),
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use super::Feed;

    #[test]
    #[should_panic(expected = "in the reader")]
    fn a_panic_in_the_reader_is_not_the_end_of_the_input() {
        Feed::<()>::arriving(std::iter::from_fn(|| panic!("in the reader"))).wait();
    }
}
