//! The items of a batch, taken in chunks, without ever waiting for a chunk to fill.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{mem, panic};

/// How many items a stream is read ahead.
const READ_AHEAD: usize = 4096;
/// How long a stream has to show that its first item is not its only one.
const PATIENCE: Duration = Duration::from_millis(100);

/// How many items a feed has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FeedSize {
    AtMostOne,
    Several,
    /// A stream has sent one, and is slow to send another or to end.
    Unknown,
}

pub(super) struct Feed<T> {
    /// Items read but not yet taken.
    held: Vec<T>,
    supply: Supply<T>,
}

enum Supply<T> {
    Ready(Box<dyn Iterator<Item = T>>),
    Arriving {
        receiver: Receiver<T>,
        /// The thread that sends them, until it has been joined.
        reader: Option<JoinHandle<()>>,
    },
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
    pub fn arriving(items: impl Iterator<Item = T> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(READ_AHEAD);
        let reader = thread::spawn(move || {
            for item in items {
                if sender.send(item).is_err() {
                    break;
                }
            }
        });
        Self {
            held: Vec::new(),
            supply: Supply::Arriving {
                receiver,
                reader: Some(reader),
            },
        }
    }

    /// Looks ahead. Call it before taking any item.
    pub fn size(&mut self) -> FeedSize {
        self.wait();
        match self.hold_next(PATIENCE) {
            Ok(()) => FeedSize::Several,
            Err(RecvTimeoutError::Disconnected) => FeedSize::AtMostOne,
            Err(RecvTimeoutError::Timeout) => FeedSize::Unknown,
        }
    }

    /// Waits for an item, and says whether there is one.
    pub fn wait(&mut self) -> bool {
        !self.held.is_empty() || self.hold_next(Duration::MAX).is_ok()
    }

    fn hold_next(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        let item = match &mut self.supply {
            Supply::Ready(items) => items.next().ok_or(RecvTimeoutError::Disconnected)?,
            Supply::Arriving { receiver, reader } => {
                let received = receiver.recv_timeout(patience);
                // A reader that has panicked must not pass for the end of the input.
                if matches!(received, Err(RecvTimeoutError::Disconnected))
                    && let Some(reader) = reader.take()
                    && let Err(cause) = reader.join()
                {
                    panic::resume_unwind(cause);
                }
                received?
            }
        };
        self.held.push(item);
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
            Supply::Arriving { receiver, .. } => items.extend(receiver.try_iter().take(wanted)),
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
