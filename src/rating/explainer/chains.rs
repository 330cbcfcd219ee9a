//! Runs the producers of chains, and the searches for chains inside their chains.

use super::assumptions::Assumptions;
use super::forcing::ProofReader;
use super::moves::Tenths;
use super::net::{InnerChain, Net, lost_options};
use super::nets::Nets;
use super::producers::{ChainProducer, inner_producers};
use super::shortlist::Shortlist;
use super::{inner_patterns, static_chains, work};
use crate::board::Grid;
use crate::budget::{Budget, TooHard};
use crate::techniques::forcing::{Propagator, Tier};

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
    inner: Option<Box<ChainSearch<'a>>>,
}

impl<'a> ChainSearch<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self {
            budget,
            nets: None,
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
        let budget = self.budget;
        let mut reader = ProofReader {
            grid,
            tier: method.tier,
            base_rating: method.base_rating,
            nets: self.draw_nets(grid, &method)?,
            shortlist,
            budget,
        };
        reader.offer_all()
    }

    /// Follows each assumption as far as the method can.
    fn draw_nets(&mut self, grid: &Grid, method: &ForcingMethod) -> Result<&Nets, TooHard> {
        let budget = self.budget;
        let mut propagator = Propagator::new(grid, method.tier);
        let nets = self.nets.get_or_insert_default();
        nets.clear();
        for assumption in method.assumptions.iter() {
            let net = nets.room_for(grid, assumption);
            net.suppose(&mut propagator, assumption);
            budget.spend(work::NET + work::FACT * net.fact_count())?;
            if method.level > 0 {
                // Explainer tries inner chains under off assumptions too. That doubles the work, and hardly
                // ever finds the shortest proof: where off leads anywhere, it leads to an on assumption.
                let producers = if assumption.is_on {
                    inner_producers(method.level)
                } else {
                    &[]
                };
                let inner = self
                    .inner
                    .get_or_insert_with(|| Box::new(Self::new(budget)));
                inner.extend_net(&mut propagator, net, producers)?;
            }
        }
        Ok(nets)
    }

    /// Takes a net whose singles have run out further, by patterns and by the chains of `producers`.
    fn extend_net(
        &mut self,
        propagator: &mut Propagator,
        net: &mut Net,
        producers: &[ChainProducer],
    ) -> Result<(), TooHard> {
        while net.conflict.is_none() {
            let facts_before = net.fact_count();
            let has_grown = inner_patterns::add_first_kind(propagator, net, self.budget)?
                || self.add_first_kind_of_chain(propagator, net, producers)?;
            if !has_grown {
                break;
            }
            net.follow(propagator);
            let new_facts = net.fact_count() - facts_before;
            self.budget.spend(work::FACT * new_facts)?;
        }
        Ok(())
    }

    /// Adds to a net all that the first productive one of `producers` removes. False means that none is.
    fn add_first_kind_of_chain(
        &mut self,
        propagator: &mut Propagator,
        net: &mut Net,
        producers: &[ChainProducer],
    ) -> Result<bool, TooHard> {
        for &producer in producers {
            let grid = *net.branch.grid();
            let mut shortlist = Shortlist::for_inner_chains();
            self.run(&grid, producer, &mut shortlist)?;
            for found in shortlist.in_order() {
                let chain = InnerChain {
                    id: found.basis.id,
                    size: found.rank.size,
                };
                let needs = lost_options(propagator.start, &grid, &found.basis.rules);
                net.add_lemma(propagator, needs, Some(chain), found.proves.removals());
            }
            if net.branch.grid().live() != grid.live() {
                return Ok(true);
            }
        }
        Ok(false)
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
        Sweep::play_only(&mut grid, |_| true);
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
