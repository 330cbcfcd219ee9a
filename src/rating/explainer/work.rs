//! What each part of the rating counts against the budget. The finders count their own work.
//!
//! Each figure is about the nanoseconds that the part takes in a release build, fitted to the times of
//! classic puzzles and of a minimal Sukaku.

/// Playing a move, with the singles that follow.
pub(super) const MOVE: usize = 900;
/// Trying a pair of base cells for aligned exclusion, with any third cells.
pub(super) const ALIGNED_PAIR: usize = 110;
/// Taking in one instance that a finder reports.
pub(super) const INSTANCE: usize = 40;

/// Building a link graph and starting its search, for each live candidate.
pub(super) const GRAPH_CANDIDATE: usize = 15;
/// Making the static chains one link longer, for each live candidate.
pub(super) const ROUND_CANDIDATE: usize = 3;
/// Offering a static chain or a cycle, for each of its links.
pub(super) const CHAIN_LINK: usize = 80;

/// Numbering a grid's candidates and listing their rivals, for each of them.
pub(super) const LINKED_CANDIDATE: usize = 50;
/// Starting a net from its assumption.
pub(super) const NET: usize = 80;
/// Drawing one consequence in a net.
pub(super) const FACT: usize = 70;
/// Finding what the cases of a proof agree on, for each case.
pub(super) const CASE: usize = 40;
/// Following a proof back through one node.
pub(super) const TRACED_NODE: usize = 20;
