//! Runs the producers of chains, and the searches for chains inside their chains.

use super::assumptions::Assumptions;
use super::branch::{Branch, size_of_proof};
use super::extension::{Extension, lost_options};
use super::forcing::ProofReader;
use super::moves::Tenths;
use super::net::InnerChain;
use super::nets::Nets;
use super::producers::{ChainProducer, ExtraRule, extra_rules};
use super::rank::{ChainKind, Rank};
use super::shortlist::Shortlist;
use super::{inner_patterns, static_chains, work};
use crate::board::{CandidateSet, Grid};
use crate::budget::{Budget, TooHard};
use crate::techniques::forcing::Tier;

// The ratings of the shortest chains of each producer.
const NISHIO: Tenths = 75;
const MULTIPLE: Tenths = 80;
const DYNAMIC: Tenths = 85;
const EACH_DYNAMIC_LEVEL: Tenths = 5;

/// How one producer of forcing chains goes about it.
struct ForcingMethod {
    assumptions: Assumptions,
    tier: Tier,
    /// The level of the extra rules, or 0 for none.
    level: u8,
    base_rating: Tenths,
}

/// A search for chains. It keeps its memory for the next search, as do those that are nested in it.
pub(super) struct ChainSearch<'a> {
    budget: &'a Budget,
    /// Made on first use, since most puzzles need no forcing chain.
    nets: Option<Box<Nets>>,
    /// The candidates and the level of the last search, if it was for dynamic chains and found none.
    fruitless: Option<(CandidateSet, u8)>,
    inner: Option<Box<ChainSearch<'a>>>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nets: None,
            fruitless: None,
            inner: None,
        }
    }

    /// Offers a producer's chains to `shortlist`.
    pub fn run(
        &mut self,
        grid: &Grid,
        producer: ChainProducer,
        shortlist: &mut Shortlist,
    ) -> Result<(), TooHard> {
        let method = match producer {
            ChainProducer::Static => return static_chains::search(grid, shortlist, self.budget),
            ChainProducer::Nishio => ForcingMethod {
                assumptions: Assumptions::for_nishio(grid, self.budget),
                tier: Tier::OneDigit,
                level: 0,
                base_rating: NISHIO,
            },
            ChainProducer::Multiple => ForcingMethod {
                assumptions: Assumptions::for_multiple_chains(grid, self.budget)?,
                tier: Tier::Pairs,
                level: 0,
                base_rating: MULTIPLE,
            },
            ChainProducer::Dynamic(level) => ForcingMethod {
                assumptions: Assumptions::for_dynamic_chains(grid, level),
                tier: Tier::Net,
                level,
                base_rating: DYNAMIC + EACH_DYNAMIC_LEVEL * level,
            },
        };
        if method.assumptions.is_empty() {
            return Ok(());
        }
        let budget = self.budget;
        let nets = self.draw_nets(grid, &method, shortlist)?;
        ProofReader::new(nets, method.base_rating, shortlist, budget).offer_all(method.tier)?;
        if method.tier == Tier::Net && shortlist.is_empty() {
            self.fruitless = Some((*grid.live(), method.level));
        }
        Ok(())
    }

    /// Follows each assumption as far as the method can.
    fn draw_nets(
        &mut self,
        grid: &Grid,
        method: &ForcingMethod,
        shortlist: &mut Shortlist,
    ) -> Result<&Nets, TooHard> {
        let budget = self.budget;
        let nets = self.nets.get_or_insert_default();
        let rules = extra_rules(method.level);
        // A level that only adds to the rules of the last one takes its nets on from where they stopped.
        let used_up = match self.fruitless.take() {
            Some((live, level))
                if method.tier == Tier::Net
                    && live == *grid.live()
                    && rules.starts_with(extra_rules(level)) =>
            {
                extra_rules(level).len()
            }
            _ => {
                budget.spend(work::LINKED_CANDIDATE * grid.live().len())?;
                nets.restart(grid, method.tier);
                0
            }
        };
        for assumption in method.assumptions.iter() {
            let node = nets.links.node(assumption);
            let (net, links) = nets.draw(node);
            budget.spend(work::NET + work::FACT * net.facts().len())?;
            // Explainer tries inner chains under off assumptions too. That doubles the work, and hardly
            // ever finds the shortest proof: where off leads anywhere, it leads to an on assumption.
            let rules = if node.is_on {
                rules
            } else {
                extra_rules(method.level.min(1))
            };
            if rules.len() > used_up && net.conflict().is_none() {
                let inner = self
                    .inner
                    .get_or_insert_with(|| Box::new(Self::new(budget)));
                let rank = |size| Rank::new(method.base_rating, size, ChainKind::Contradiction);
                let is_of_use = |size| shortlist.admits(rank(size));
                inner.extend(Extension::new(grid, links, net), rules, used_up, &is_of_use)?;
                if let Some(branches) = Branch::to_conflict(net) {
                    shortlist.expect(rank(size_of_proof(links, &branches)));
                }
            }
        }
        Ok(nets)
    }

    /// Takes a net as far as `rules` go, while it may yet give a proof of a size that `is_of_use`. The first
    /// `used_up` rules have nothing to add as it stands.
    fn extend(
        &mut self,
        mut extension: Extension,
        rules: &[ExtraRule],
        used_up: usize,
        is_of_use: &dyn Fn(u32) -> bool,
    ) -> Result<(), TooHard> {
        let mut next = used_up;
        // How many facts there were when the last of the rules, which is the slowest, had its latest turn.
        let mut searched = 0;
        while !extension.has_conflict() && next < rules.len() {
            if next + 1 == rules.len() && rules[next] != ExtraRule::Patterns {
                // Whatever it finds now rests on a newer fact, and so has a longer proof than that fact.
                if !extension.sizes_from(searched).any(is_of_use) {
                    break;
                }
                searched = extension.fact_count();
            }
            let has_grown = match rules[next] {
                ExtraRule::Patterns => inner_patterns::add_first_kind(&mut extension, self.budget)?,
                ExtraRule::Chains(producer) => self.add_chains(&mut extension, producer)?,
            };
            if has_grown {
                self.budget.spend(work::FACT * extension.follow())?;
                next = 0;
            } else {
                next += 1;
            }
        }
        Ok(())
    }

    /// Adds to a net all that a producer's chains remove. False means that it has none.
    fn add_chains(
        &mut self,
        extension: &mut Extension,
        producer: ChainProducer,
    ) -> Result<bool, TooHard> {
        let grid = extension.grid;
        let mut shortlist = Shortlist::for_inner_chains();
        self.run(&grid, producer, &mut shortlist)?;
        for found in shortlist.in_order() {
            let chain = InnerChain {
                id: found.basis.id,
                size: found.rank.size,
            };
            let needs = lost_options(extension.start, &grid, &found.basis.rules);
            extension.add_lemma(needs, Some(chain), found.proves.removals());
        }
        Ok(extension.grid.live() != grid.live())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Counter, Filling, Solutions};
    use crate::techniques::Sweep;

    /// Puzzles that need the nested levels are too rare to generate, so each is run on an easier one.
    #[test]
    fn every_kind_of_chain_removes_only_false_candidates() {
        let puzzle =
            "...2.5.1.....93....4.6....225.........6.....4..9.3...7....81.9.3..7......8.....5.";
        let givens: Filling = puzzle.parse().expect("a puzzle");
        let Solutions::One(solution) = Counter::new(&givens).solutions() else {
            panic!("not unique")
        };
        let mut grid = Grid::new(&givens, &Filling::EMPTY);
        Sweep::play(&mut grid);
        let flat = [
            ChainProducer::Static,
            ChainProducer::Nishio,
            ChainProducer::Multiple,
        ];
        let mut counts = Vec::new();
        for producer in flat.into_iter().chain((0..=5).map(ChainProducer::Dynamic)) {
            let mut shortlist = Shortlist::for_solve(Tenths::MAX);
            ChainSearch::new(&Budget::new(u64::MAX))
                .run(&grid, producer, &mut shortlist)
                .expect("the budget has no limit");
            let removed = shortlist
                .into_move()
                .map(|it| it.removed & *grid.live())
                .unwrap_or_default();
            assert!(
                solution.iter().all(|it| !removed.contains(it)),
                "{producer:?}"
            );
            counts.push(removed.len());
        }
        let [_, _, multiple, plain, with_patterns, nested, ..] = counts[..] else {
            panic!("{counts:?}")
        };
        assert!(
            multiple < plain && plain < with_patterns && with_patterns < nested,
            "{counts:?}"
        );
    }
}
