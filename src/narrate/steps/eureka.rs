//! Chains in Eureka notation, as forums write them in any language.

use crate::board::{Cell, CellSet, DigitSet};
use crate::narrate::phrase::house_number;
use crate::step::{Bond, Chain, Link, Step};

/// `(4)r1c2=(4)r1c7 - (4=9)r5c7 - (9)r5c3=(9)r2c3 => r2c2<>4`.
pub(super) fn eureka(chain: &Chain, step: &Step) -> String {
    let mut links: Vec<String> = chain.links.iter().map(strong_link).collect();
    if chain.is_loop() {
        links.push("loop".into());
    }
    let mut conclusions = Vec::new();
    for placed in &step.placements {
        conclusions.push(format!("{}={}", placed.cell, placed.digit));
    }
    let removed = step.removed();
    for digit in removed.digits() {
        conclusions.push(format!("{}<>{digit}", compact(removed[digit])));
    }
    format!("{} => {}", links.join(" - "), conclusions.join(", "))
}

fn strong_link(Link { from, to, within }: &Link) -> String {
    match within {
        Bond::House(_) => {
            let from_cells = compact(from.cells);
            let to_cells = compact(to.cells);
            format!("({}){from_cells}=({}){to_cells}", from.digit, to.digit)
        }
        Bond::Cells(cells) => format!("({}={}){}", from.digit, to.digit, compact(*cells)),
    }
}

/// Cells that share a row or a column, run together: `r1c23,r45c7`.
fn compact(mut cells: CellSet) -> String {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let in_row = cells & first.row().cells();
        let in_column = cells & first.column().cells();
        let group = if in_column.len() > in_row.len() {
            in_column
        } else {
            in_row
        };
        let rows: DigitSet = group.iter().map(Cell::row).map(house_number).collect();
        let columns: DigitSet = group.iter().map(Cell::column).map(house_number).collect();
        groups.push(format!("r{rows}c{columns}"));
        cells -= group;
    }
    groups.join(",")
}
