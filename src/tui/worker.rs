//! Runs a job on a thread of its own, so that the keys stay alive.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::budget::Budget;
use crate::game::{Answer, Job};

/// A job in progress. Dropping it stops the search.
pub(super) struct Worker {
    pub budget: Arc<Budget>,
    answer: Receiver<Answer>,
}

impl Worker {
    pub fn start(job: Job) -> Self {
        let budget = Arc::new(Budget::default());
        let (sender, answer) = mpsc::channel();
        let to_spend = Arc::clone(&budget);
        thread::spawn(move || {
            // Nobody listens for the answer to a cancelled job.
            let _ = sender.send(job.run(&to_spend));
        });
        Self { budget, answer }
    }

    /// The answer, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<Answer> {
        self.answer.recv_timeout(patience).ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
