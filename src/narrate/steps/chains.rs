//! Words and notation for chains.

use super::{Teller, prose};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::catalog::{Family, Technique};
use crate::narrate::{And, Clauses, Or, say};
use crate::step::{Bond, Chain, Link, Node, Step};

/// The messages for a chain's first line and for its later ones: by most links, and by a set.
const LINES: [&str; 2] = ["chain.first", "chain.next"];
const SET_LINES: [&str; 2] = ["chain.first-set", "chain.next-set"];

impl Teller<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        let Some(ends) = chain.ends() else { return };
        match (self.step.technique, &chain.links[..]) {
            (technique, [first, second]) if technique.family() == Family::OneDigit => {
                self.two_links(first, second)
            }
            (Technique::WWing, [first, middle, _]) => self.w_wing(first, middle, ends),
            (Technique::RemotePair, links) => return self.remote_pair(links, ends),
            (_, links) => self.links(links),
        }
        if let Some(placed) = self.step.placements.first() {
            return prose!(
                self,
                "chain.itself",
                cell = placed.cell,
                digit = placed.digit
            );
        }
        let mut unexplained = self.step.removed();
        for (index, pair) in chain.strong_pairs().enumerate() {
            let removed = unexplained & pair[0].rivals() & pair[1].rivals();
            unexplained -= removed;
            if !removed.is_empty() {
                self.either(pair, removed);
            }
            if index == 0 && !unexplained.is_empty() {
                prose!(
                    self,
                    "chain.loop",
                    first = self.is(ends[0]),
                    last = self.is(ends[1])
                );
            }
        }
        let keeps = |node: Node| {
            let targets = unexplained[node.digit] & node.cells.common_peers();
            unexplained[node.digit] -= targets;
            (!targets.is_empty()).then(|| {
                say!(
                    self.language,
                    "chain.locked",
                    claim = self.is(node),
                    targets
                )
            })
        };
        let locked: Vec<String> = chain.locked(self.grid).filter_map(keeps).collect();
        if !locked.is_empty() {
            prose!(self, "chain.sets-keep", locked = Clauses(&locked));
        }
    }

    fn links(&mut self, links: &[Link]) {
        for (index, link) in links.iter().enumerate() {
            let (language, off, on) = (self.language, self.is_not(link.from), self.is(link.to));
            let weak = index
                .checked_sub(1)
                .map_or("", |before| self.why_weak(links[before].to, link.from));
            let (keys, reason) = match link.within {
                Bond::House(house) => (
                    LINES,
                    say!(language, "chain.by-house", house, digit = link.to.digit),
                ),
                Bond::Cells(cells) if cells.has_several() => {
                    (SET_LINES, self.locked_set(cells, link.from.digit))
                }
                Bond::Cells(cells) => (
                    LINES,
                    say!(
                        language,
                        "chain.by-cell",
                        digits = self.grid.marks_in(cells)
                    ),
                ),
            };
            let text = say!(language, keys[index.min(1)], off, weak, on, reason);
            self.numbered(vec![index + 1], text);
        }
    }

    fn two_links(&mut self, first: &Link, second: &Link) {
        let premises = first
            .rules()
            .chain(second.rules())
            .map(|rule| self.premise(rule))
            .collect::<Vec<_>>();
        prose!(self, "step.capital-sentence", clause = Clauses(&premises));
        let joint = first.to.cells | second.from.cells;
        if let Some(house) = joint.common_houses().first() {
            prose!(
                self,
                "chain.joint",
                cells = joint,
                house,
                digit = first.to.digit
            );
        }
    }

    fn w_wing(&mut self, first: &Link, middle: &Link, [start, end]: [Node; 2]) {
        let digits = DigitSet::of(first.from.digit).with(first.to.digit);
        prose!(
            self,
            "chain.twins",
            cells = start.cells | end.cells,
            digits = Or(digits)
        );
        for rule in middle.rules() {
            let (near, far) = (middle.from.cells, middle.to.cells);
            prose!(
                self,
                "chain.bridge",
                premise = self.premise(rule),
                near,
                first = start.cells,
                far,
                last = end.cells,
                digit = first.to.digit
            );
        }
    }

    fn remote_pair(&mut self, links: &[Link], [start, end]: [Node; 2]) {
        let (cells, digits) = (
            And(links.iter().map(|link| link.from.cells)),
            self.grid.marks_in(start.cells),
        );
        prose!(self, "chain.twins", cells, digits = Or(digits));
        prose!(
            self,
            "chain.alternate",
            ends = start.cells | end.cells,
            digits,
            targets = self.targets()
        );
    }

    /// Says that one of two nodes is true, and what that removes.
    fn either(&mut self, [a, b]: [Node; 2], removed: CandidateSet) {
        if a.digit == b.digit && a.cells != b.cells {
            self.one_holds(a.cells | b.cells, a.digit, removed.cells());
        } else if a.cells == b.cells && !a.cells.has_several() {
            prose!(
                self,
                "chain.same-cell",
                cell = a.cells,
                digits = Or(DigitSet::of(a.digit).with(b.digit))
            );
        } else {
            prose!(
                self,
                "chain.either",
                first = self.is(a),
                last = self.is(b),
                removed = And(removed.iter())
            );
        }
    }

    fn is(&self, Node { digit, cells }: Node) -> String {
        say!(self.language, "chain.is", cells = Or(cells), digit)
    }

    fn is_not(&self, Node { digit, cells }: Node) -> String {
        say!(self.language, "chain.is-not", cells, digit)
    }

    fn why_weak(&self, on: Node, off: Node) -> &'static str {
        self.language.text_by_key(
            match (on.cells | off.cells)
                .common_houses()
                .first()
                .map(|house| house.kind())
            {
                _ if on.digit != off.digit => "chain.in-cell",
                Some(HouseKind::Row) => "chain.in-row",
                Some(HouseKind::Column) => "chain.in-column",
                Some(HouseKind::Box) => "chain.in-box",
                None => "chain.in-sight",
            },
        )
    }
}

/// `(4)r1c2=(4)r1c7 - (4=9)r5c7 - (9)r5c3=(9)r2c3 => r2c2<>4`, as forums write it in any language.
pub(super) fn eureka(chain: &Chain, step: &Step) -> String {
    let link = |Link { from, to, within }: &Link| match within {
        Bond::House(_) => {
            format!(
                "({}){}=({}){}",
                from.digit,
                compact(from.cells),
                to.digit,
                compact(to.cells)
            )
        }
        Bond::Cells(cells) => format!("({}={}){}", from.digit, to.digit, compact(*cells)),
    };
    let links: Vec<String> = chain
        .links
        .iter()
        .map(link)
        .chain(chain.is_loop().then(|| "loop".into()))
        .collect();
    let removed = step.removed();
    let placements = step
        .placements
        .iter()
        .map(|placed| format!("{}={}", placed.cell, placed.digit));
    let eliminations = removed
        .digits()
        .iter()
        .map(|digit| format!("{}<>{digit}", compact(removed[digit])));
    format!(
        "{} => {}",
        links.join(" - "),
        placements
            .chain(eliminations)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// Cells that share a row or a column, run together: `r1c23,r45c7`.
fn compact(mut cells: CellSet) -> String {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let [across, down] = [first.row(), first.column()].map(|line| cells & line.cells());
        let group = if down.len() > across.len() {
            down
        } else {
            across
        };
        let numbers = |line: fn(Cell) -> House| {
            group
                .iter()
                .map(|cell| Digit::at(line(cell).number() - 1))
                .collect::<DigitSet>()
        };
        groups.push(format!("r{}c{}", numbers(Cell::row), numbers(Cell::column)));
        cells -= group;
    }
    groups.join(",")
}
