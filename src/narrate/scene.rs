//! What to draw: a grid, and the part that each cell and candidate plays.

use serde::Serialize;

use super::Language;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Grid, HouseSet, Rule};
use crate::catalog::Level;
use crate::step::{Case, Evidence, Inference, Node, Progress, Step};

/// The part that something plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The pattern; in a chain or a net, what comes out true.
    Pattern,
    /// The pattern's counterpart: a fin, the second colour, an extra candidate, what comes out false.
    Contrast,
    /// What the step removes, or where a digit cannot go.
    Removed,
    /// The new digit.
    Placed,
    /// A mistake.
    Fault,
}

/// A candidate with a role.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mark {
    /// The candidate.
    pub candidate: Candidate,
    /// Its role.
    pub role: Role,
    /// The numbered line that brings it in, in a chain or a net.
    pub line: Option<usize>,
}

/// One link of a chain or a net.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Arrow {
    /// The cause.
    pub from: Node,
    /// The effect.
    pub to: Node,
    /// Whether a false cause makes the effect true. Otherwise a true cause makes it false.
    pub is_strong: bool,
    /// The numbered line that it belongs to.
    pub line: usize,
}

/// One picture, for any renderer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scene {
    /// The digits and candidates.
    pub grid: Grid,
    /// Whether the picture needs its candidates. A placed mark is drawn either way.
    pub shows_candidates: bool,
    /// The houses that the argument is about.
    pub houses: HouseSet,
    /// Whole cells with a role.
    pub cells: Vec<(Cell, Role)>,
    /// Candidates with a role. A later mark on the same candidate wins.
    pub marks: Vec<Mark>,
    /// The links.
    pub arrows: Vec<Arrow>,
    /// The message that names `Pattern`, and the one that names `Contrast`.
    #[serde(skip)]
    pub(super) legend: [&'static str; 2],
}

impl Scene {
    /// A position, with candidates only if some have been ruled out.
    pub fn plain(grid: &Grid) -> Self {
        Self {
            grid: *grid,
            shows_candidates: *grid.live() != grid.digits().allowed(),
            houses: HouseSet::EMPTY,
            cells: Vec::new(),
            marks: Vec::new(),
            arrows: Vec::new(),
            legend: ["legend.pattern", "legend.pattern"],
        }
    }

    /// A position, with the cells at fault.
    pub fn at_fault(grid: &Grid, cells: CellSet) -> Self {
        let mut scene = Self::plain(grid);
        scene.tint(cells, Role::Fault);
        scene
    }

    /// A position, with the houses to look at.
    pub fn looking_at(grid: &Grid, houses: HouseSet) -> Self {
        let mut scene = Self {
            houses,
            legend: ["legend.area"; 2],
            ..Self::plain(grid)
        };
        scene.tint(houses.cells(), Role::Pattern);
        scene
    }

    /// A verified step that comes after `progress`.
    pub fn of(step: &Step, progress: &Progress) -> Self {
        let grid = progress.grid();
        let shows_candidates =
            step.technique.level() > Level::Beginner || !progress.relied_on(step).is_empty();
        let mut scene = Self {
            shows_candidates,
            ..Self::plain(grid)
        };
        let options: CandidateSet = step.rules().flat_map(|rule| grid.options(rule)).collect();
        let houses: HouseSet = step.rules().filter_map(Rule::house).collect();
        match &step.evidence {
            Evidence::LastCell => scene.single(houses, houses.cells() - grid.empty()),
            Evidence::LastDigit => scene.single(
                step.cell.houses().into_iter().collect(),
                step.cell.peers() - grid.empty(),
            ),
            Evidence::LastPlace { blockers } => {
                scene.single(houses, *blockers);
                if !shows_candidates {
                    scene.tint(
                        (houses.cells() & grid.empty()).without(step.cell),
                        Role::Removed,
                    );
                }
            }
            Evidence::Fish { fins, .. } => {
                (scene.houses, scene.legend[1]) = (houses, "legend.fin");
                scene.mark(options, Role::Pattern, None);
                scene.mark(
                    CandidateSet::of_digit(step.digit, *fins),
                    Role::Contrast,
                    None,
                );
            }
            Evidence::Wing { digit, .. } => {
                scene.legend[1] = "legend.pincer";
                scene.mark(options, Role::Pattern, None);
                scene.mark(
                    CandidateSet::of_digit(*digit, options[*digit]),
                    Role::Contrast,
                    None,
                );
            }
            Evidence::Deadly(pattern) => {
                scene.legend[1] = "legend.extra";
                scene.tint(pattern.cells - grid.empty(), Role::Pattern);
                scene.mark(
                    options | CandidateSet::of_digits(pattern.digits, pattern.cells),
                    Role::Pattern,
                    None,
                );
                scene.mark(
                    pattern.extras.iter().copied().collect(),
                    Role::Contrast,
                    None,
                );
            }
            Evidence::Colouring(colouring) => {
                scene.legend = if colouring.clusters.len() > 1 {
                    ["legend.a-c", "legend.b-d"]
                } else {
                    ["legend.a", "legend.b"]
                };
                for [first, second] in colouring.clusters.iter().map(|cluster| cluster.sets()) {
                    scene.mark(first, Role::Pattern, None);
                    scene.mark(second, Role::Contrast, None);
                }
            }
            Evidence::Chain(chain) => {
                scene.legend = ["legend.true", "legend.false"];
                let mut before = None;
                for (line, link) in (1..).zip(&chain.links) {
                    scene.link(before.replace(link.to), link.from, Some(link.to), line);
                    scene.mark(link.to.candidates(), Role::Pattern, Some(line));
                }
            }
            Evidence::Cases { cases, .. } => {
                cases.iter().fold(0, |line, case| scene.case(case, line));
            }
            Evidence::Refutation(case) => {
                scene.case(case, 0);
            }
            Evidence::Conflict => {
                scene.houses = houses;
                scene.tint(
                    step.rules().filter_map(Rule::cell).collect::<CellSet>()
                        | houses.cells() & grid.empty(),
                    Role::Fault,
                );
                return scene;
            }
            Evidence::NakedSet
            | Evidence::SueDeCoq { .. }
            | Evidence::Locked { .. }
            | Evidence::HiddenSet
            | Evidence::Guess
            | Evidence::Unstated => {
                scene.houses = houses | options.cells().common_houses();
                scene.mark(options, Role::Pattern, None);
            }
        }
        scene.mark(step.removed(), Role::Removed, None);
        scene.mark(
            step.placements.iter().copied().collect(),
            Role::Placed,
            None,
        );
        scene
    }

    /// The role of a candidate, if it has one.
    pub fn role_of(&self, candidate: Candidate) -> Option<Role> {
        self.marks
            .iter()
            .rfind(|mark| mark.candidate == candidate)
            .map(|mark| mark.role)
    }

    /// The role of a whole cell, if it has one.
    pub fn role_of_cell(&self, cell: Cell) -> Option<Role> {
        self.cells
            .iter()
            .rfind(|(it, _)| *it == cell)
            .map(|&(_, role)| role)
    }

    /// Each role that it uses, with what that means here.
    pub fn legend(&self, language: Language) -> Vec<(Role, &'static str)> {
        let removed = if self.shows_candidates {
            "legend.removed"
        } else {
            "legend.blocked"
        };
        let roles = [
            Role::Pattern,
            Role::Contrast,
            Role::Removed,
            Role::Placed,
            Role::Fault,
        ];
        let keys = [
            self.legend[0],
            self.legend[1],
            removed,
            "legend.placed",
            "legend.fault",
        ];
        let is_used = |role| {
            self.cells.iter().any(|it| it.1 == role)
                || self
                    .marks
                    .iter()
                    .any(|it| self.role_of(it.candidate) == Some(role))
        };
        roles
            .into_iter()
            .zip(keys)
            .filter(|&(role, _)| is_used(role))
            .map(|(role, key)| (role, language.text_by_key(key)))
            .collect()
    }

    fn tint(&mut self, cells: CellSet, role: Role) {
        self.cells.extend(cells.iter().map(|cell| (cell, role)));
    }

    fn mark(&mut self, candidates: CandidateSet, role: Role, line: Option<usize>) {
        self.marks.extend(
            (candidates & *self.grid.live())
                .iter()
                .map(|candidate| Mark {
                    candidate,
                    role,
                    line,
                }),
        );
    }

    fn single(&mut self, houses: HouseSet, reasons: CellSet) {
        (self.houses, self.legend[0]) = (houses, "legend.reason");
        self.tint(reasons, Role::Pattern);
    }

    /// A true `cause` makes `off` false, which points on to `on`.
    fn link(&mut self, cause: Option<Node>, off: Node, on: Option<Node>, line: usize) {
        self.arrows.extend(cause.map(|from| Arrow {
            from,
            to: off,
            is_strong: false,
            line,
        }));
        self.arrows.extend(on.map(|to| Arrow {
            from: off,
            to,
            is_strong: true,
            line,
        }));
        self.mark(off.candidates(), Role::Contrast, Some(line));
    }

    /// Draws a case whose lines count on from `line`, leaving out what is inside its sub-proofs.
    /// Returns the number of its last line.
    fn case(&mut self, case: &Case, mut line: usize) -> usize {
        self.legend = ["legend.true", "legend.false"];
        line += 1;
        self.mark(
            CandidateSet::from_iter([case.suppose]),
            Role::Pattern,
            Some(line),
        );
        for inference in &case.lines {
            line += 1;
            match inference {
                Inference::Forced {
                    candidate,
                    rule,
                    because,
                } => self.narrow(*rule, Some(*candidate), because, line),
                Inference::Refuted(inner) => self.mark(
                    CandidateSet::from_iter([inner.suppose]),
                    Role::Contrast,
                    Some(line),
                ),
            }
        }
        case.conflict
            .iter()
            .for_each(|conflict| self.narrow(conflict.rule, None, &conflict.because, line + 1));
        line + usize::from(case.conflict.is_some())
    }

    fn narrow(&mut self, rule: Rule, kept: Option<Candidate>, because: &[Candidate], line: usize) {
        for option in self
            .grid
            .options(rule)
            .filter(|&option| Some(option) != kept)
        {
            let cause = because
                .iter()
                .find(|cause| cause.is_rival(option) && !because.contains(&option));
            self.link(
                cause.copied().map(Node::from),
                option.into(),
                kept.map(Node::from),
                line,
            );
        }
        self.mark(kept.into_iter().collect(), Role::Pattern, Some(line));
    }
}
