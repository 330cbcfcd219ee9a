//! Words for what is wrong with a position.

use super::label;
use super::{Clauses, Language, Or, say};
use crate::board::{DigitSet, Filling, House, Position};
use crate::plan::{Fault, Findings, Repair};

/// The most slips to suggest in words. The JSON lists them all.
const MOST_SLIPS: usize = 12;
/// The most cells to name in which two solutions differ.
const MOST_DIFFERENCES: usize = 12;

/// What to add about a fault in the givens.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Advice {
    /// Nothing: the givens were typed onto a board, where they can be mended.
    None,
    /// How to mark entries, and how to ask for more.
    Commands,
    /// The changes that would mend it, which may give a digit away.
    Repairs,
}

/// Names the cause of a fault, and where to look for it.
pub(crate) fn fault_message(
    findings: &Findings,
    position: &Position,
    advice: Advice,
    language: Language,
) -> String {
    let mut sentences = cause(findings, position, language);
    if findings.is_in_givens {
        sentences.push(likeliest_slip(findings, &position.givens, language));
    }
    if !findings.dead_cells.is_empty() {
        sentences.push(say!(
            language,
            "fault.dead-cells",
            cells = findings.dead_cells
        ));
    }
    if findings.is_in_givens && advice != Advice::None {
        let has_too_much = matches!(findings.fault, Fault::Clash { .. } | Fault::NoSolution);
        if has_too_much && position.entries == Filling::EMPTY {
            sentences.push(own_entry(findings, &position.givens, language));
        }
        if !findings.repairs.is_empty() {
            sentences.push(match advice {
                Advice::Repairs => slips(&position.givens, &findings.repairs, language),
                _ => say!(language, "fault.ask-why"),
            });
        }
    }
    sentences.join(language.text(label!("list.sentences")))
}

fn cause(findings: &Findings, position: &Position, language: Language) -> Vec<String> {
    let cells = findings.cells();
    let sentence = match findings.fault {
        Fault::Clash { .. } => {
            let clashes = findings.clashes.iter();
            return clashes
                .map(|it| {
                    say!(
                        language,
                        "fault.clash",
                        house = it.house,
                        digit = it.digit,
                        cells = it.cells
                    )
                })
                .collect();
        }
        Fault::TooHard => say!(language, "fault.too-hard"),
        Fault::NoSolution => say!(language, "fault.no-solution"),
        Fault::ImpossibleMarks => say!(language, "fault.impossible-marks"),
        Fault::SeveralSolutions { .. } if cells.len() > MOST_DIFFERENCES => {
            say!(
                language,
                "fault.many-solutions",
                count = cells.len(),
                givens = position.givens.cells().len()
            )
        }
        Fault::SeveralSolutions { .. } => say!(language, "fault.several-solutions", cells),
        Fault::WrongEntries(_) => say!(language, "fault.wrong-entry", cells),
        Fault::MissingCandidates(_) => say!(language, "fault.missing-candidate", cells),
    };
    vec![sentence]
}

fn likeliest_slip(findings: &Findings, givens: &Filling, language: Language) -> String {
    let Some((&cell, others)) = findings.suspects.split_first() else {
        return match findings.fault {
            Fault::Clash { .. } | Fault::NoSolution => say!(language, "fault.several-slips"),
            _ => say!(language, "fault.compare"),
        };
    };
    let digit: DigitSet = givens[cell].into_iter().collect();
    if others.is_empty() {
        say!(language, "fault.likeliest", digit, cell)
    } else {
        say!(
            language,
            "fault.likeliest-of-few",
            digit,
            cell,
            others = Or(others)
        )
    }
}

/// Says that the digit at fault may be the player's own, and how to mark it so.
fn own_entry(findings: &Findings, givens: &Filling, language: Language) -> String {
    match findings.suspects.first().and_then(|&cell| givens[cell]) {
        Some(digit) => say!(language, "fault.own-entry", digit),
        None => say!(language, "fault.own-entries"),
    }
}

/// A clause for each repair; the digits that could be added to one cell share one.
fn slips(givens: &Filling, repairs: &[Repair], language: Language) -> String {
    let given = |cell| givens[cell].into_iter().collect::<DigitSet>();
    let add_to_one_cell = |a: &Repair, b: &Repair| {
        matches!((a, b), (Repair::Add { .. }, Repair::Add { .. })) && a.cell() == b.cell()
    };
    let clause = |group: &[Repair]| match group[0] {
        Repair::Move { cell, to } => say!(language, "slip.move", given = given(cell), cell, to),
        Repair::Change { cell, digit } => {
            say!(language, "slip.change", given = given(cell), cell, digit)
        }
        Repair::Remove { cell } => say!(language, "slip.remove", given = given(cell), cell),
        Repair::Add { cell, .. } => {
            let digits = group
                .iter()
                .filter_map(|repair| repair.applied_to(givens)[cell]);
            say!(language, "slip.add", cell, digits = Or(digits))
        }
    };
    let slips: Vec<String> = repairs.chunk_by(add_to_one_cell).map(clause).collect();
    if slips.len() <= MOST_SLIPS {
        say!(language, "fault.slips", slips = Clauses(&slips))
    } else {
        say!(
            language,
            "fault.more-slips",
            slips = Clauses(&slips[..MOST_SLIPS]),
            more = slips.len() - MOST_SLIPS
        )
    }
}

/// Says in which box a player's mistake lies and, if `names_kind`, of what kind it is.
pub(crate) fn mistake_message(
    area: House,
    findings: &Findings,
    names_kind: bool,
    language: Language,
) -> String {
    match findings.fault {
        _ if findings.is_in_givens => say!(language, "fault.digit-somewhere", area),
        _ if !names_kind => say!(language, "fault.somewhere", area),
        Fault::MissingCandidates(_) => say!(language, "fault.mark-somewhere", area),
        _ => say!(language, "fault.entry-somewhere", area),
    }
}
