//! The algorithms that remove the values which one constraint rules out.

mod checked;
mod circuit;
mod connected;
mod cumulative;
mod diagram;
mod divisible;
mod division;
mod element;
mod equality;
mod guarded;
mod hall;
mod house;
mod inequality;
mod lanes;
mod linear;
mod lists;
mod locked;
mod maximum;
mod memberships;
mod one_loop;
mod product;
mod relation;
mod short_sum;
mod sifted;
mod unequal;
mod value_sets;

use super::agenda::{ANY, FIXED, LOWERED, RAISED, Trigger};
use super::integer::{Integer, Term};
use super::learning::ConflictAnalysis;
use super::mask::Mask;
use super::store::{Conflict, Store, Var};
pub(super) use checked::Checked;
pub(super) use circuit::Circuit;
pub(super) use connected::{BoundedConnected, Connected, Links, WayOut};
pub(super) use cumulative::{Cumulative, Task};
pub(super) use diagram::{Diagram, Edge, Layer};
pub(super) use divisible::Divisible;
pub(super) use division::{LARGE, LargeRegions, Pieces, Regions, Room};
pub(super) use element::Element;
pub(super) use equality::Equality;
pub(super) use guarded::Guarded;
pub(super) use hall::HallIntervals;
pub(super) use house::House;
pub(super) use inequality::Inequality;
pub(super) use lanes::Lanes;
pub(super) use linear::{Linear, LinearForm};
pub(super) use locked::Locked;
pub(super) use maximum::Reached;
pub(super) use memberships::Memberships;
pub(super) use one_loop::OneLoop;
pub(super) use product::Product;
pub(super) use relation::Relation;
pub(super) use sifted::Sifted;
pub(super) use unequal::{Disequality, Exclusion};
pub(super) use value_sets::{SetChoice, ValueSets};

/// The search undoes only domains. One that keeps more finds out from a bookmark what has been undone.
pub(super) trait Propagator: Send + Sync {
    /// The variables that it reads. A wide one is there by its handle.
    fn scope(&self) -> Vec<Var>;

    /// The changes after which it must run again.
    fn triggers(&self, _store: &Store) -> Vec<Trigger> {
        self.scope().into_iter().map(|var| (var, ANY)).collect()
    }

    /// Removes values that are in no solution. Once its scope is fixed, it must fail unless its constraint holds.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict>;

    /// Adds to the nogood removals that together make its constraint fail in `store`. There, `subject` has only values
    /// that this propagator took from it, and the others are as they were then.
    fn explain(&mut self, store: &Store, _subject: Var, analysis: &mut ConflictAnalysis) {
        analysis.add_all(self.scope(), &store.domains);
    }

    /// The layers of a long decision diagram that is still open. Their clauses then do its work, and it does none.
    fn unfold(&mut self, _store: &Store, _most_nodes: usize) -> Vec<Layer> {
        Vec::new()
    }

    /// Whether it should wait until the others have nothing left to remove.
    fn is_costly(&self) -> bool {
        false
    }

    /// Whether its own removals need not make it run again.
    fn is_idempotent(&self) -> bool {
        false
    }
}

/// A propagator whose constraint may be one alternative of several.
pub(super) trait Optional: Propagator {
    /// False only if its constraint cannot hold.
    fn can_hold(&mut self, store: &Store) -> bool;
}
