//! The net for each assumption on one grid.

use super::links::{Links, Node};
use super::net::Net;
use crate::board::Grid;
use crate::techniques::forcing::Tier;

/// It keeps its memory from one grid to the next.
#[derive(Default)]
pub(super) struct Nets {
    pub links: Links,
    /// Those from `used` on are left over from other grids.
    all: Vec<Net>,
    used: usize,
    /// For each node, where its net is in `all`.
    places: Vec<Option<u16>>,
}

impl Nets {
    pub fn restart(&mut self, grid: &Grid, tier: Tier) {
        self.links.fill(grid, tier);
        self.used = 0;
        self.places.clear();
        self.places.resize(2 * self.links.count(), None);
    }

    #[inline]
    pub fn get(&self, assumption: Node) -> Option<&Net> {
        Some(&self.all[usize::from(self.places[assumption.index()]?)])
    }

    /// The net of an assumption, whose singles are drawn if it is new.
    pub fn draw(&mut self, assumption: Node) -> (&mut Net, &Links) {
        let place = *self.places[assumption.index()].get_or_insert_with(|| {
            if self.used == self.all.len() {
                self.all.push(Net::default());
            }
            self.all[self.used].suppose(&self.links, assumption);
            self.used += 1;
            self.used as u16 - 1
        });
        (&mut self.all[usize::from(place)], &self.links)
    }
}
