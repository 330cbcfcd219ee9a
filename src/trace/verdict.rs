//! Checks what a stored trace says of its position: that it is right, or what is wrong with it.

use super::{Code, Kind, Problem, Trace};
use crate::board::{CellSet, Grid, Position};
use crate::plan::{Checked, Fault, Remark, check};

impl Trace {
    /// Whether a trace with no error is right to have none, given what checking its `start` found.
    pub(super) fn has_no_fault(&self, checked: &Result<Checked, Fault>, start: &Grid) -> bool {
        let is_sukaku = match checked {
            Ok(checked) => checked.remarks().contains(&Remark::MarksAreClues),
            // Steps hold in every solution. Only the other kinds of trace say that there is just one.
            Err(Fault::SeveralSolutions { .. })
                if matches!(self.kind, Kind::Explanation | Kind::Hint | Kind::Offers) =>
            {
                false
            }
            Err(_) => return false,
        };
        let allowed = start.digits().allowed();
        self.remarks.iter().all(|remark| match remark {
            Remark::StaleMarks { dropped } => dropped.iter().all(|&mark| !allowed.contains(mark)),
            Remark::PartialMarks | Remark::MarksAreLikeNotes => *start.live() == allowed,
            Remark::MarksAreClues => is_sukaku,
        })
    }

    /// Whether its position has the fault that `problem` names. The marks are not stored with an error,
    /// so what is said of them is taken on trust.
    pub(super) fn has_fault(&self, problem: &Problem) -> bool {
        let Some(givens) = self.givens else {
            return true;
        };
        let position = Position {
            entries: self.entries.unwrap_or_default(),
            ..Position::new(givens)
        };
        match (problem.code, check(&position)) {
            (Code::MissingCandidate, Ok(_)) => true,
            (Code::NoSolution, Err(Fault::SeveralSolutions { .. })) => true,
            (Code::WrongEntry, Err(Fault::WrongEntries(wrong))) => {
                let named: CellSet = problem.cells.iter().copied().collect();
                (named.is_empty() || named == wrong)
                    && problem.area.is_none_or(|area| area.cells().meets(wrong))
            }
            (code, Err(fault)) => code == Code::of(&fault),
            (_, Ok(_)) => false,
        }
    }
}
