//! Shares a batch among threads, and puts its records back in order.
//!
//! The calling thread reads and writes; the pool does the jobs. Items go out in chunks of a few
//! milliseconds' work, so that handing them over costs little whether a job takes a microsecond or a
//! minute. Records that are done early wait for their turn while the pool goes on, up to a limit.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::feed::Feed;
use crate::cli::output::{Failure, Record};

/// How long a chunk should take.
const CHUNK_TIME: Duration = Duration::from_millis(2);
/// A chunk that has taken this long gives back the rest of its items, for other threads to share.
const OVERDUE: Duration = Duration::from_millis(20);
const LARGEST_CHUNK: usize = 1024;
/// Chunks queued for each thread, so that none has to wait for the reader.
const CHUNKS_A_THREAD: usize = 4;
/// How many bytes of records may wait behind a slow puzzle.
const MOST_WAITING: usize = 24 << 20;
/// How often to look for new input while every chunk is still under way.
const POLL: Duration = Duration::from_millis(5);

/// Consecutive items.
struct Chunk<T> {
    first: usize,
    items: Vec<T>,
}

/// The records of consecutive items, run together.
struct Run {
    record: Record,
    count: usize,
}

struct Done<T> {
    /// By the index of the first item of each.
    runs: Vec<(usize, Run)>,
    given_back: Vec<(usize, T)>,
    took: Duration,
}

/// Shows `write` the records in order, with how many items each stands for, until it returns false.
pub(super) fn run<T: Send + 'static>(
    feed: Feed<T>,
    threads: usize,
    job: impl Fn(usize, T) -> Record + Sync,
    mut write: impl FnMut(Record, usize) -> Result<bool, Failure>,
) -> Result<(), Failure> {
    let mut batch = Batch::new(feed);
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let Some(Ok(pool)) = pool else {
        while let Some(chunk) = batch.next_chunk(true) {
            if !batch.accept(chunk.work(&job), &mut write)? {
                break;
            }
        }
        return Ok(());
    };
    let (sender, receiver) = mpsc::channel();
    let is_over = AtomicBool::new(false);
    let work = |chunk: Chunk<T>| {
        if !is_over.load(Relaxed) {
            // A panic must reach the calling thread, which would otherwise wait for ever.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| chunk.work(&job))));
        }
    };
    pool.in_place_scope_fifo(|scope| {
        let (work, mut under_way) = (&work, 0);
        let outcome = loop {
            while under_way < CHUNKS_A_THREAD * threads
                && let Some(chunk) = batch.next_chunk(under_way == 0)
            {
                scope.spawn_fifo(move |_| work(chunk));
                under_way += 1;
            }
            if under_way == 0 {
                break Ok(());
            }
            let Ok(done) = receiver.recv_timeout(POLL) else {
                continue;
            };
            under_way -= 1;
            match batch.accept(
                done.unwrap_or_else(|cause| panic::resume_unwind(cause)),
                &mut write,
            ) {
                Ok(true) => (),
                stopped => break stopped.map(drop),
            }
        };
        is_over.store(true, Relaxed);
        outcome
    })
}

impl<T> Chunk<T> {
    fn work(self, job: impl Fn(usize, T) -> Record) -> Done<T> {
        let start = Instant::now();
        let mut items = (self.first..).zip(self.items);
        let mut runs: Vec<(usize, Run)> = Vec::new();
        for (index, item) in items.by_ref() {
            let record = job(index, item);
            match runs.last_mut() {
                Some((_, run)) if run.takes(&record) => {
                    run.record.join(record);
                    run.count += 1;
                }
                _ => runs.push((index, Run { record, count: 1 })),
            }
            if start.elapsed() > OVERDUE {
                break;
            }
        }
        Done {
            runs,
            given_back: items.collect(),
            took: start.elapsed(),
        }
    }
}

impl Run {
    /// Plain records are joined where they are made: memory is slow to free on another thread.
    fn takes(&self, next: &Record) -> bool {
        let is_plain = |record: &Record| !record.failed && record.aside.is_empty();
        is_plain(&self.record) && is_plain(next)
    }

    fn bytes(&self) -> usize {
        2 * size_of::<Self>() + self.record.result.capacity() + self.record.aside.capacity()
    }
}

/// What has been handed out, and what has come back.
struct Batch<T> {
    feed: Feed<T>,
    taken: usize,
    chunk_size: usize,
    given_back: BTreeMap<usize, T>,
    waiting: BTreeMap<usize, Run>,
    bytes_waiting: usize,
    written: usize,
}

impl<T: Send + 'static> Batch<T> {
    fn new(feed: Feed<T>) -> Self {
        let (given_back, waiting) = Default::default();
        Self {
            feed,
            taken: 0,
            chunk_size: 1,
            given_back,
            waiting,
            bytes_waiting: 0,
            written: 0,
        }
    }

    /// More work, if there is room for its records. It waits for input only when `is_idle`.
    fn next_chunk(&mut self, is_idle: bool) -> Option<Chunk<T>> {
        if let Some((first, item)) = self.given_back.pop_first() {
            return Some(Chunk {
                first,
                items: vec![item],
            });
        }
        if self.bytes_waiting > MOST_WAITING || is_idle && !self.feed.wait() {
            return None;
        }
        let chunk = Chunk {
            first: self.taken,
            items: self.feed.take(self.chunk_size),
        };
        self.taken += chunk.items.len();
        Some(chunk).filter(|chunk| !chunk.items.is_empty())
    }

    /// Writes every record whose turn has come, and says whether to go on.
    fn accept(
        &mut self,
        done: Done<T>,
        mut write: impl FnMut(Record, usize) -> Result<bool, Failure>,
    ) -> Result<bool, Failure> {
        let count: usize = done.runs.iter().map(|(_, run)| run.count).sum();
        let fitting = count as f64 * CHUNK_TIME.div_duration_f64(done.took);
        self.chunk_size = (fitting as usize).clamp(1, LARGEST_CHUNK.min(2 * self.chunk_size));
        self.given_back.extend(done.given_back);
        self.bytes_waiting += done.runs.iter().map(|(_, run)| run.bytes()).sum::<usize>();
        self.waiting.extend(done.runs);
        while let Some(run) = self.waiting.remove(&self.written) {
            self.written += run.count;
            self.bytes_waiting -= run.bytes();
            if !write(run.record, run.count)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
