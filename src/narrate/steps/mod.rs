//! The words for one step.

mod basics;
mod chains;
mod colouring;
mod forcing;
mod patterns;
mod uniqueness;

use serde::Serialize;

use super::{And, Clauses, Language, Or, Removal, WithMarks, say};
use crate::board::{CandidateSet, CellSet, Digit, Grid, HouseSet, Rule};
use crate::step::{Evidence, Progress, Source, Step};
use crate::trace::Trace;
use std::convert::Infallible;

/// How much of an argument to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Detail {
    /// Each step's name and conclusion, and a chain's notation
    Brief,
    /// The whole argument, with each innermost sub-proof of a nested net on one line
    #[default]
    Normal,
    /// Everything
    Full,
}

/// A step in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Telling {
    /// Its name: "X-Wing on 7".
    pub title: String,
    /// The argument. A single's is one line, and not a whole sentence.
    pub lines: Vec<Line>,
    /// A chain in the Eureka notation that forums use.
    pub notation: Option<String>,
    /// What to do: "Remove 7 from r1c4."
    pub conclusion: String,
}

/// One line of an argument.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    /// Its number in a chain or net, such as `[3]`, or `[3, 1]` inside a sub-proof. Prose has none.
    /// The first part is the `line` of the marks and arrows that it speaks of.
    pub number: Vec<usize>,
    /// Its words.
    pub text: String,
}

impl Line {
    /// Its number as it is printed: "3.1".
    pub fn label(&self) -> String {
        self.number
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(".")
    }
}

/// The words for a verified step that comes after `progress`.
pub fn tell(step: &Step, progress: &Progress, language: Language, detail: Detail) -> Telling {
    let mut teller = Teller {
        step,
        progress,
        grid: progress.grid(),
        language,
        detail,
        lines: Vec::new(),
    };
    if detail != Detail::Brief {
        teller.argue();
    }
    let notation = if let Evidence::Chain(chain) = &step.evidence {
        Some(chains::eureka(chain, step))
    } else {
        None
    };
    let conclusion = match step.placements.first() {
        Some(placed) => say!(
            language,
            "step.place",
            cell = placed.cell,
            digit = placed.digit
        ),
        None => say!(language, "step.remove", removal = Removal(step.removed())),
    };
    Telling {
        title: teller.title(),
        lines: teller.lines,
        notation,
        conclusion,
    }
}

/// A step's `justification`: a single's reason, or any other step's whole telling.
pub(crate) fn justify(step: &Step, progress: &Progress, language: Language) -> String {
    if let Some(reason) = basics::single(step, progress, language) {
        return reason;
    }
    let Telling {
        title,
        lines,
        notation,
        conclusion,
    } = tell(step, progress, language, Detail::Normal);
    let numbered = |line: Line| {
        if line.number.is_empty() {
            line.text
        } else {
            format!("{}. {}", line.label(), line.text)
        }
    };
    let parts: Vec<String> = [title]
        .into_iter()
        .chain(lines.into_iter().map(numbered))
        .chain(notation)
        .chain([conclusion])
        .collect();
    parts.join("\n")
}

/// Adds a line of prose to a teller: `prose!(self, "wing.itself", stem, digit)`.
macro_rules! prose {
    ($teller:ident, $($message:tt)*) => {{
        let text = $crate::narrate::say!($teller.language, $($message)*);
        $teller.numbered(Vec::new(), text)
    }};
}
use prose;

struct Teller<'a> {
    step: &'a Step,
    progress: &'a Progress,
    grid: &'a Grid,
    language: Language,
    detail: Detail,
    lines: Vec<Line>,
}

impl Teller<'_> {
    fn argue(&mut self) {
        if let Some(reason) = basics::single(self.step, self.progress, self.language) {
            return self.numbered(Vec::new(), reason);
        }
        match &self.step.evidence {
            Evidence::Unstated
            | Evidence::LastCell
            | Evidence::LastDigit
            | Evidence::LastPlace { .. } => self.premises(),
            Evidence::Locked { cover } => self.locked(*cover),
            Evidence::NakedSet => self.naked_set(),
            Evidence::HiddenSet => self.hidden_set(),
            Evidence::Guess => return self.guess(),
            Evidence::Conflict => return self.backtrack(),
            Evidence::Fish { covers, fins } => self.fish(*covers, *fins),
            Evidence::Wing {
                stem,
                digit,
                petals,
            } => self.wing(*stem, *digit, petals),
            Evidence::SueDeCoq { core, sides } => self.sue_de_coq(*core, sides),
            Evidence::Chain(chain) => self.chain(chain),
            Evidence::Colouring(colouring) => self.colouring(colouring),
            Evidence::Deadly(pattern) => self.deadly(pattern),
            Evidence::Cases { split, cases } => self.cases(*split, cases),
            Evidence::Refutation(case) => self.refutation(case),
        }
        self.reliance();
    }

    fn title(&self) -> String {
        let (language, technique) = (self.language, self.step.technique);
        let digits = self.options().digits();
        match &self.step.evidence {
            Evidence::Deadly(pattern) => match pattern.escape.number() {
                Some(number) => say!(language, "step.title-type", technique, number),
                None => say!(language, "step.title", technique),
            },
            Evidence::NakedSet | Evidence::HiddenSet => {
                say!(language, "step.title-on", technique, digits)
            }
            _ if digits.len() == 1 && self.step.placements.is_empty() => {
                say!(language, "step.title-on", technique, digits)
            }
            _ => say!(language, "step.title", technique),
        }
    }

    fn numbered(&mut self, number: Vec<usize>, text: String) {
        self.lines.push(Line { number, text });
    }

    /// The argument of a step whose shape is not stated.
    fn premises(&mut self) {
        for rule in self.step.rules() {
            prose!(self, "step.sentence", clause = self.premise(rule));
        }
        prose!(self, "step.by-premises");
    }

    /// Names the earlier eliminations that the argument needs; if they are many, only their steps.
    fn reliance(&mut self) {
        let relied_on = self.progress.relied_on(self.step);
        let count: usize = relied_on.iter().map(|(_, gone)| gone.len()).sum();
        if count > 6 && self.detail != Detail::Full {
            let source = |(source, _): &(Source, _)| match source {
                Source::Marks => say!(self.language, "earlier.marks-name"),
                Source::Step(number) => say!(self.language, "earlier.step-name", number),
            };
            prose!(
                self,
                "earlier.many",
                sources = And(relied_on.iter().map(source))
            );
        } else if count > 0 {
            prose!(
                self,
                "earlier.few",
                clauses = Clauses(removals(&relied_on, self.language))
            );
        }
    }

    /// "row 2 has its 7 in r2c4 or r2c8", or "r1c1 is 4 or 7".
    fn premise(&self, rule: Rule) -> String {
        match rule {
            Rule::Cell(cell) => say!(
                self.language,
                "step.cell-is",
                cell,
                digits = Or(self.grid.marks(cell))
            ),
            Rule::House(house, digit) => {
                say!(
                    self.language,
                    "step.house-has",
                    house,
                    digit,
                    cells = Or(self.grid.places_in(house, digit))
                )
            }
        }
    }

    /// What is left to cells with one digit to spare, once they lose it.
    fn locked_set(&self, cells: CellSet, lost: Digit) -> String {
        let (marked, left) = (
            WithMarks(self.grid, cells),
            self.grid.marks_in(cells).without(lost),
        );
        match cells.common_houses().first() {
            Some(house) => say!(self.language, "step.set", cells = marked, left, house),
            None => say!(self.language, "step.bent-set", cells = marked, left),
        }
    }

    /// The houses that hold all of `cells`, and in which something is removed.
    fn cleared_houses(&self, cells: CellSet) -> HouseSet {
        cells
            .common_houses()
            .filter(|house| house.cells().meets(self.targets()))
    }

    /// The options of all the premises.
    fn options(&self) -> CandidateSet {
        self.step
            .rules()
            .flat_map(|rule| self.grid.options(rule))
            .collect()
    }

    fn cells(&self) -> CellSet {
        self.step.rules().filter_map(Rule::cell).collect()
    }

    fn houses(&self) -> HouseSet {
        self.step.rules().filter_map(Rule::house).collect()
    }

    /// The cells that lose a candidate.
    fn targets(&self) -> CellSet {
        self.step.removed().cells()
    }

    /// Ends an argument that has shown one of `holders` to be one digit.
    fn one_holds(&mut self, holders: CellSet, digit: Digit, targets: CellSet) {
        let key = if holders.is_pair() {
            "step.one-of-two"
        } else {
            "step.one-of-many"
        };
        prose!(self, key, holders = Or(holders), digit, targets);
    }
}

/// "step 12 removed 7 from r1c4", for each source.
fn removals(
    relied_on: &[(Source, CandidateSet)],
    language: Language,
) -> impl Iterator<Item = String> + Clone {
    relied_on.iter().map(move |&(source, gone)| match source {
        Source::Marks => say!(language, "earlier.marks", removal = Removal(gone)),
        Source::Step(number) => say!(language, "earlier.step", number, removal = Removal(gone)),
    })
}

impl Trace {
    /// The same verified trace, with each justification worded afresh in `language`.
    pub fn retold(mut self, language: Language) -> Self {
        let mut words = Vec::new();
        let Ok(_) = self.walk(|_, step, progress| {
            words.push(justify(step, progress, language));
            Ok::<(), Infallible>(())
        });
        self.steps
            .iter_mut()
            .flatten()
            .zip(words)
            .for_each(|(step, words)| step.justification = words);
        self
    }
}
