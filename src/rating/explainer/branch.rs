//! The branches of a proof: a node of a net with all of its ancestors.

use smallvec::SmallVec;

use super::bits::IdSet;
use super::links::{Id, Links, Node};
use super::net::{BranchSize, Fact, InnerChain, Net};

/// A node of a net, with its ancestors.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    net: &'a Net,
    id: Id,
    /// The number of the node's own fact, or else of the one that it is a rival of.
    fact: usize,
}

impl<'a> Branch<'a> {
    /// The branch that ends in a candidate that `net` has settled.
    #[inline]
    pub fn to(net: &'a Net, id: Id) -> Self {
        let fact = net.settler_of(id);
        Self { net, id, fact }
    }

    /// The branches that turn one candidate off and on, if `net` has met a conflict.
    pub fn to_conflict(net: &'a Net) -> Option<[Self; 2]> {
        let id = net.conflict()?;
        let fact = net.facts().len() - 1;
        Some([Self::to(net, id), Self { net, id, fact }])
    }

    /// The branches that end in the facts of `net`, from the one with this number.
    pub fn to_facts(net: &'a Net, first: usize) -> impl Iterator<Item = Self> {
        (first..net.facts().len()).map(move |fact| Self {
            net,
            id: net.facts()[fact].node.id,
            fact,
        })
    }

    /// The fact that it ends in, unless it ends in a rival of one.
    #[inline]
    fn own_fact(self) -> Option<Fact> {
        Some(self.net.facts()[self.fact]).filter(|fact| fact.node.id == self.id)
    }

    #[inline]
    pub fn size(self, links: &Links) -> BranchSize {
        let sizes = self.net.sizes.get_or_init(|| measure(self.net, links));
        let mut size = sizes[self.fact];
        size.nodes += u32::from(self.own_fact().is_none());
        size
    }

    /// Visits each of its nodes once, with the node's own fact if it has one.
    #[inline]
    pub fn trace_back(self, links: &Links, mut visit: impl FnMut(Node, Option<Fact>)) {
        let mut seen = IdSet::EMPTY;
        let mut unvisited = SmallVec::<Id, 64>::new();
        let mut rest = self;
        loop {
            let fact = self.net.facts()[rest.fact];
            if fact.node.id == rest.id {
                visit(fact.node, Some(fact));
                for &parent in self.net.parents(links, fact) {
                    if parent != rest.id && seen.insert(parent) {
                        unvisited.push(parent);
                    }
                }
            } else {
                visit(Node::off(rest.id), None);
                if seen.insert(fact.node.id) {
                    rest.id = fact.node.id;
                    continue;
                }
            }
            let Some(next) = unvisited.pop() else {
                return;
            };
            rest = Self::to(self.net, next);
        }
    }
}

/// The size of the branch that ends in each fact of a net.
fn measure(net: &Net, links: &Links) -> Vec<BranchSize> {
    let mut sizes: Vec<BranchSize> = Vec::with_capacity(net.facts().len());
    // The candidates in each of those branches.
    let mut branches: Vec<IdSet> = Vec::with_capacity(net.facts().len());
    for &fact in net.facts() {
        let mut parents = IdSet::EMPTY;
        let mut branch = IdSet::EMPTY;
        let mut least_inner_nodes = 0;
        for &parent in net.parents(links, fact) {
            if parent != fact.node.id {
                let settler = net.settler_of(parent);
                parents.insert(parent);
                branch.insert_all(&branches[settler]);
                least_inner_nodes = sizes[settler].least_inner_nodes.max(least_inner_nodes);
            }
        }
        branch.insert_all(&parents);
        sizes.push(BranchSize {
            nodes: branch.len(links.count()) + 1,
            least_inner_nodes: least_inner_nodes + net.inner_chain(fact).map_or(0, |it| it.size),
        });
        branches.push_mut(branch).insert(fact.node.id);
    }
    sizes
}

/// The size of a proof. A node counts in each branch that uses it.
pub(super) fn size_of_proof(links: &Links, branches: &[Branch]) -> u32 {
    let nodes: u32 = branches.iter().map(|it| it.size(links).nodes).sum();
    nodes + inner_nodes(links, branches.iter().copied())
}

/// What the inner chains of a proof come to. Each counts once, however many branches use it.
pub(super) fn inner_nodes<'a>(links: &Links, branches: impl Iterator<Item = Branch<'a>>) -> u32 {
    let mut chains = SmallVec::<InnerChain, 16>::new();
    for branch in branches {
        branch.trace_back(links, |_, fact| {
            if let Some(chain) = fact.and_then(|fact| branch.net.inner_chain(fact))
                && !chains.contains(&chain)
            {
                chains.push(chain);
            }
        });
    }
    chains.iter().map(|chain| chain.size).sum()
}
