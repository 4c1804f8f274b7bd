//! A constraint that brings its own way to remove values.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::constraint::Node;
use super::{Constraint, Int};

/// It is given the values that each of its variables can take, as the bits of a word, and removes some that are
/// in no solution. It rejects them all by giving false or by leaving a word empty. When each word has one
/// value, that is its verdict.
#[derive(Clone)]
pub(crate) struct Sieve(Arc<Sift>);

type Sift = dyn Fn(&mut [u64]) -> bool + Send + Sync + RefUnwindSafe;

impl Sieve {
    /// Says whether every variable has a value left.
    #[inline]
    pub(crate) fn sift(&self, domains: &mut [u64]) -> bool {
        self.0(domains) && !domains.contains(&0)
    }
}

impl fmt::Debug for Sieve {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Sieve")
    }
}

impl Constraint {
    /// What a [`Sieve`] on `variables` allows, whose values are from 0 to 63. It costs next to nothing to
    /// state, but only the propagating engine takes it.
    pub(crate) fn sieved(
        variables: impl IntoIterator<Item = Int>,
        sift: impl Fn(&mut [u64]) -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Node::Sieved(variables.into_iter().collect(), Sieve(Arc::new(sift))).into()
    }
}
