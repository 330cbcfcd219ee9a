//! Goes through a game, and judges each entry on the board as it then stood.

use super::advice::advise;
use super::proof::{ProofSearch, easiest_single};
use super::record::{Entry, Opening, Review, Stall, VERSION, Verdict};
use crate::board::{Candidate, CandidateSet, CellSet, Filling, Position};
use crate::budget::Budget;
use crate::catalog::Level;
use crate::narrate::Language;
use crate::plan::{Fault, Planner, check_within};
use crate::tutor::{Query, Tutor};

/// A shorter wait than this, in seconds, is only the time that it takes to look.
const SHORTEST_STALL: u32 = 30;

/// A game, as the positions that it passed through.
pub(crate) struct Timeline {
    pub givens: Filling,
    /// The position before the first moment. Its entries are not judged.
    pub start: Position,
    pub moments: Vec<Moment>,
    /// The time on the clock when the game was left.
    pub seconds: u32,
}

/// How things stood after a move.
pub(crate) struct Moment {
    pub at: u32,
    pub position: Position,
    /// Whether the player has just taken a hint.
    pub is_hint: bool,
    /// The digits that the tutor has just given away.
    pub shown: CandidateSet,
}

impl Timeline {
    /// Fails if the givens make no proper puzzle.
    pub fn review(&self, language: Language, budget: &Budget) -> Result<Review, Fault> {
        let puzzle = check_within(&Position::new(self.givens), budget)?;
        let mut reviewer = Reviewer {
            givens: self.givens,
            solution: *puzzle.solution(),
            level: Planner::default().level_within(&puzzle, budget),
            budget,
            position: &self.start,
            seen: self.start.entries.iter().collect(),
            ruled_out: CandidateSet::EMPTY,
            shown: CandidateSet::EMPTY,
            has_hint: false,
            entries: Vec::new(),
            wait: Wait::default(),
            longest_wait: Wait::default(),
        };
        reviewer.note_wrong_digits();
        for moment in &self.moments {
            reviewer.take_in(moment);
        }
        Ok(reviewer.finish(self.seconds, language))
    }
}

/// The time between one right digit and the next.
#[derive(Default)]
struct Wait {
    from: u32,
    seconds: u32,
    wrong: CellSet,
    /// What the player had to reason from.
    position: Position,
}

struct Reviewer<'a> {
    givens: Filling,
    solution: Filling,
    level: Option<Level>,
    budget: &'a Budget,
    /// The player's position before the moment in hand.
    position: &'a Position,
    /// The entries that have been on the board.
    seen: CandidateSet,
    /// What the proofs of earlier entries removed, so that one hard step earns its credit once.
    ruled_out: CandidateSet,
    shown: CandidateSet,
    /// Whether there has been a hint since the last right digit.
    has_hint: bool,
    entries: Vec<Entry>,
    wait: Wait,
    longest_wait: Wait,
}

impl<'a> Reviewer<'a> {
    fn take_in(&mut self, moment: &'a Moment) {
        self.has_hint |= moment.is_hint;
        self.shown |= moment.shown;
        let board = moment.position.entries.within(!self.givens.cells());
        for placed in board.iter() {
            if !self.seen.contains(placed) {
                self.seen.insert(placed);
                self.add_entry(placed, moment.at, board);
            }
        }
        for entry in &mut self.entries {
            if entry.verdict == Verdict::Wrong && board[entry.cell] != Some(entry.digit) {
                entry.erased_at.get_or_insert(moment.at);
            }
        }
        self.position = &moment.position;
        self.note_wrong_digits();
    }

    /// Counts those that are on the board now against the wait in hand.
    fn note_wrong_digits(&mut self) {
        let entries = self.position.entries.within(!self.givens.cells());
        for placed in entries.iter() {
            if !self.is_right(placed) {
                self.wait.wrong.insert(placed.cell);
            }
        }
    }

    fn add_entry(&mut self, placed: Candidate, at: u32, board: Filling) {
        let mut entry = Entry {
            cell: placed.cell,
            digit: placed.digit,
            at,
            board,
            verdict: Verdict::Wrong,
            technique: None,
            digits_ahead: 0,
            instead: None,
            erased_at: None,
        };
        let known = self.known();
        if self.is_right(placed) {
            self.end_wait(at);
            self.judge_right(&mut entry, &known);
        }
        if matches!(entry.verdict, Verdict::Wrong | Verdict::Guess) {
            entry.instead = opening_in(&known, self.budget);
        }
        self.entries.push(entry);
    }

    fn judge_right(&mut self, entry: &mut Entry, known: &Position) {
        let placed = entry.candidate();
        let has_candidates = self.position.marks.complete;
        let search = ProofSearch {
            entry: placed,
            level: self.level.unwrap_or(Level::Master),
            is_on_paper: has_candidates && easiest_single(&self.position.grid(), placed).is_some(),
            budget: self.budget,
        };
        if let Some(proof) = search.run(known.grid()) {
            entry.technique = Some(proof.technique);
            entry.digits_ahead = proof.digits_ahead;
            self.ruled_out |= proof.removed;
        }
        entry.verdict = if self.has_hint || self.shown.contains(placed) {
            Verdict::Hinted
        } else if entry.technique.is_some() {
            Verdict::Proved
        } else if self.budget.is_spent() {
            Verdict::Unjudged
        } else {
            Verdict::Guess
        };
        self.has_hint = false;
    }

    fn is_right(&self, placed: Candidate) -> bool {
        self.solution[placed.cell] == Some(placed.digit)
    }

    /// What there is to reason from: the right digits on the board, and what has been proved before.
    fn known(&self) -> Position {
        let entries = self.position.entries.within(!self.givens.cells());
        let position = Position {
            entries: entries.iter().filter(|&it| self.is_right(it)).collect(),
            ..Position::new(self.givens)
        };
        if self.ruled_out.meets(&position.digits().allowed()) {
            position.with_removed(self.ruled_out)
        } else {
            position
        }
    }

    fn end_wait(&mut self, at: u32) {
        let mut ended = std::mem::take(&mut self.wait);
        self.wait.from = at;
        ended.seconds = at.saturating_sub(ended.from);
        if ended.seconds > self.longest_wait.seconds {
            ended.position = self.known();
            self.longest_wait = ended;
        }
    }

    fn finish(mut self, seconds: u32, language: Language) -> Review {
        let unsolved = self.known().grid().empty().len();
        if unsolved > 0 {
            self.end_wait(seconds);
        }
        let stall = self.stall(language);
        Review {
            version: VERSION,
            givens: self.givens,
            board: self.position.entries,
            level: self.level,
            seconds,
            unsolved,
            advice: advise(&self.entries, stall.as_ref()),
            entries: self.entries,
            stall,
        }
    }

    fn stall(&self, language: Language) -> Option<Stall> {
        let wait = &self.longest_wait;
        if wait.seconds < SHORTEST_STALL {
            return None;
        }
        let tutor = Tutor {
            language,
            ..Tutor::default()
        };
        Some(Stall {
            from: wait.from,
            seconds: wait.seconds,
            wrong: wait.wrong,
            opening: opening_in(&wait.position, self.budget),
            hint: tutor.answer(&wait.position, Query::NextDigit, self.budget),
        })
    }
}

fn opening_in(position: &Position, budget: &Budget) -> Option<Opening> {
    let checked = check_within(position, budget).ok()?;
    let route = Planner::default().next_digit_within(&checked, budget);
    Some(Opening {
        placed: route.steps.last()?.conclusion.placement()?,
        technique: route.hardest()?,
    })
}
