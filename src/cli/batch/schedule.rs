//! Shares a batch among threads, and puts its records back in order.
//!
//! The calling thread reads and writes; the pool does the jobs. Items go out in chunks of a few
//! milliseconds' work, so that handing them over costs little whether a job takes a microsecond or a
//! minute. Records that are done early wait for their turn while the pool goes on, up to a limit.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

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

/// The records of consecutive items, joined into one.
struct Joined {
    first: usize,
    count: usize,
    record: Record,
}

/// What comes back from a chunk.
struct Done<T> {
    records: Vec<Joined>,
    /// The items that it did not get to, with their indices.
    given_back: Vec<(usize, T)>,
    took: Duration,
}

/// Whether to go on after a record has been written.
type AfterWrite = Result<ControlFlow<()>, Failure>;

/// Shows `write` the records in order, with how many items each stands for, until it says to stop.
pub(super) fn run<T: Send + 'static>(
    feed: Feed<T>,
    threads: usize,
    job: impl Fn(usize, T) -> Record + Sync,
    write: impl FnMut(Record, usize) -> AfterWrite,
) -> Result<(), Failure> {
    let schedule = Schedule::new(feed);
    if threads > 1
        && let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build()
    {
        run_on_pool(schedule, &pool, job, write)
    } else {
        run_on_this_thread(schedule, job, write)
    }
}

fn run_on_this_thread<T: Send + 'static>(
    mut schedule: Schedule<T>,
    job: impl Fn(usize, T) -> Record,
    mut write: impl FnMut(Record, usize) -> AfterWrite,
) -> Result<(), Failure> {
    while let Some(chunk) = schedule.next_chunk(true) {
        if schedule.accept(chunk.work(&job), &mut write)?.is_break() {
            break;
        }
    }
    Ok(())
}

fn run_on_pool<T: Send + 'static>(
    mut schedule: Schedule<T>,
    pool: &ThreadPool,
    job: impl Fn(usize, T) -> Record + Sync,
    mut write: impl FnMut(Record, usize) -> AfterWrite,
) -> Result<(), Failure> {
    let most_under_way = CHUNKS_A_THREAD * pool.current_num_threads();
    let (sender, receiver) = mpsc::channel();
    let is_over = AtomicBool::new(false);
    let work = &|chunk: Chunk<T>| {
        if !is_over.load(Relaxed) {
            // A panic must reach the calling thread, which would otherwise wait for ever.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| chunk.work(&job))));
        }
    };
    pool.in_place_scope_fifo(|scope| {
        let mut under_way = 0;
        let outcome = loop {
            while under_way < most_under_way
                && let Some(chunk) = schedule.next_chunk(under_way == 0)
            {
                scope.spawn_fifo(move |_| work(chunk));
                under_way += 1;
            }
            if under_way == 0 {
                break Ok(());
            }
            let done = match receiver.recv_timeout(POLL) {
                Ok(Ok(done)) => done,
                Ok(Err(cause)) => panic::resume_unwind(cause),
                Err(_) => continue,
            };
            under_way -= 1;
            match schedule.accept(done, &mut write) {
                Ok(ControlFlow::Continue(())) => (),
                Ok(ControlFlow::Break(())) => break Ok(()),
                Err(failure) => break Err(failure),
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
        let mut records: Vec<Joined> = Vec::new();
        for (index, item) in items.by_ref() {
            let record = job(index, item);
            match records.last_mut() {
                Some(last) if last.takes(&record) => {
                    last.record.join(record);
                    last.count += 1;
                }
                _ => records.push(Joined {
                    first: index,
                    count: 1,
                    record,
                }),
            }
            if start.elapsed() > OVERDUE {
                break;
            }
        }
        Done {
            records,
            given_back: items.collect(),
            took: start.elapsed(),
        }
    }
}

impl Joined {
    /// Plain records are joined where they are made: memory is slow to free on another thread.
    fn takes(&self, next: &Record) -> bool {
        let is_plain = |record: &Record| !record.failed && record.aside.is_empty();
        is_plain(&self.record) && is_plain(next)
    }

    /// The memory that it takes while it waits, in a map that may be half empty.
    fn bytes(&self) -> usize {
        2 * size_of::<Self>() + self.record.result.capacity() + self.record.aside.capacity()
    }
}

/// What has been handed out, and what has come back.
struct Schedule<T> {
    feed: Feed<T>,
    /// How many items have been taken from the feed.
    taken: usize,
    chunk_size: usize,
    given_back: BTreeMap<usize, T>,
    /// By the index of the first item of each.
    waiting: BTreeMap<usize, Joined>,
    bytes_waiting: usize,
    /// How many items have had their records written.
    written: usize,
}

impl<T: Send + 'static> Schedule<T> {
    fn new(feed: Feed<T>) -> Self {
        Self {
            feed,
            taken: 0,
            chunk_size: 1,
            given_back: BTreeMap::new(),
            waiting: BTreeMap::new(),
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
        if self.bytes_waiting > MOST_WAITING {
            return None;
        }
        if is_idle && !self.feed.wait() {
            return None;
        }
        let items = self.feed.take(self.chunk_size);
        if items.is_empty() {
            return None;
        }
        let first = self.taken;
        self.taken += items.len();
        Some(Chunk { first, items })
    }

    /// Writes every record whose turn has come, and says whether to go on.
    fn accept(
        &mut self,
        done: Done<T>,
        mut write: impl FnMut(Record, usize) -> AfterWrite,
    ) -> AfterWrite {
        self.resize_chunks(&done);
        self.given_back.extend(done.given_back);
        for joined in done.records {
            self.bytes_waiting += joined.bytes();
            self.waiting.insert(joined.first, joined);
        }
        while let Some(joined) = self.waiting.remove(&self.written) {
            self.written += joined.count;
            self.bytes_waiting -= joined.bytes();
            if write(joined.record, joined.count)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Fits the next chunks to the pace of the last. They at most double, in case it was a fluke.
    fn resize_chunks(&mut self, done: &Done<T>) {
        let count: usize = done.records.iter().map(|joined| joined.count).sum();
        let fitting = count as f64 * CHUNK_TIME.div_duration_f64(done.took);
        let largest = LARGEST_CHUNK.min(2 * self.chunk_size);
        self.chunk_size = (fitting as usize).clamp(1, largest);
    }
}
