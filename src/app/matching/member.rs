//! One payment of a group, and what it may be given.

use super::Explanation;
use super::listing::Listing;

/// A payment of the group.
#[derive(Clone)]
pub(super) struct Member {
    pub(super) payment: usize,
    pub(super) listing: Listing,
    pub(super) named: Vec<usize>,
    /// Whether it may well be for none of the invoices that it fits.
    pub(super) is_guess: bool,
    pub(super) has_unclear_payer: bool,
}

impl Member {
    pub(super) fn explanations(&self) -> &[Explanation] {
        &self.listing.explanations
    }

    /// Whether the truth may be something that is not listed.
    pub(super) fn is_open(&self) -> bool {
        !self.listing.is_complete || (self.is_guess && !self.explanations().is_empty())
    }

    pub(super) fn invoices(&self, choice: Choice) -> &[usize] {
        match choice {
            Choice::Listed(index) => &self.explanations()[index].invoices,
            Choice::Unlisted | Choice::Unexplained => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Choice {
    Listed(usize),
    Unlisted,
    Unexplained,
}
