//! Chooses which deductions to show, and checks a player's work. Nothing here has words.
//!
//! A route is planned in four moves. A *climb* applies everything that it finds, to learn the lowest
//! level that reaches the goal. A *beam* search looks within that level for the steps with least to
//! read. *Pruning* drops each of those that the rest can do without. Last, the *routine* of singles
//! is played around the steps that are left.

mod beam;
mod climb;
mod cost;
mod diagnosis;
mod findings;
mod goal;
mod method;
mod paper;
mod planner;
mod prune;
mod question;
mod route;
mod routine;
mod typos;
mod why;

pub(crate) use cost::lines;
pub use diagnosis::{Checked, Fault, Remark, check, check_within};
pub(crate) use findings::Findings;
pub use method::Method;
pub use planner::Planner;
pub use question::Question;
pub use route::Route;
pub use typos::{Repair, culprits, repairs};
