//! Variables and constraints in the engine's own form, and the loop that propagates them.

use super::clauses::Clauses;
use super::mask::{Mask, WIDTH, is_single, numbers, positions};
use super::propagators::Propagator;
use super::store::{Cause, Conflict, Literal, Store, Var};
use crate::base::budget::checkpoint;

/// For each variable, the others that it must differ from, ascending.
#[derive(Default)]
pub(super) struct Peers(pub(super) Vec<Vec<Var>>);

impl Peers {
    pub(super) fn differ(&self, a: Var, b: Var) -> bool {
        self.0[a].binary_search(&b).is_ok()
    }

    pub(super) fn all_differ(&self, vars: &[Var]) -> bool {
        vars.iter().enumerate().all(|(at, &a)| vars[..at].iter().all(|&b| self.differ(a, b)))
    }
}

#[derive(Default)]
pub(super) struct Network {
    pub(super) store: Store,
    pub(super) peers: Peers,
    pub(super) clauses: Clauses,
    pub(super) propagators: Vec<Box<dyn Propagator>>,
    /// Set once the constraints are known to have no solution.
    pub(super) is_refuted: bool,
    /// For each variable, the propagators that read it, as bits to set in words of `pending`.
    readers: Vec<Vec<(usize, Mask)>>,
    /// A bit for each propagator that has yet to see a change.
    pending: Vec<Mask>,
    /// A bit for each propagator that is not costly.
    cheap: Vec<Mask>,
    /// A bit for each that its own removals need not wake.
    idempotent: Vec<Mask>,
    /// How much of the trail has been passed on to peers, clauses and `pending`.
    seen: usize,
}

impl Network {
    pub(super) fn add_variable(&mut self, domain: Mask) -> Var {
        self.store.domains.push(domain);
        self.peers.0.push(Vec::new());
        self.readers.push(Vec::new());
        self.clauses.add_variable(domain);
        self.store.domains.len() - 1
    }

    pub(super) fn add_propagator(&mut self, propagator: Box<dyn Propagator>) {
        let (word, bit) = (self.propagators.len() / WIDTH, 1 << (self.propagators.len() % WIDTH));
        self.pending.resize(word + 1, 0);
        self.pending[word] |= bit;
        self.cheap.resize(word + 1, 0);
        self.cheap[word] |= if propagator.is_costly() { 0 } else { bit };
        self.idempotent.resize(word + 1, 0);
        self.idempotent[word] |= if propagator.is_idempotent() { bit } else { 0 };
        for var in propagator.scope() {
            match self.readers[var].last_mut() {
                Some((last, bits)) if *last == word => *bits |= bit,
                _ => self.readers[var].push((word, bit)),
            }
        }
        self.propagators.push(propagator);
    }

    /// The number of propagators that read `var`.
    pub(super) fn degree(&self, var: Var) -> u32 {
        self.readers[var].iter().map(|(_, bits)| bits.count_ones()).sum()
    }

    /// Requires one of `literals`, for good. No decision may be in force.
    pub(super) fn add_clause(&mut self, mut literals: Vec<Literal>) {
        let domains = &self.store.domains;
        literals.sort_by_key(|literal| literal.var);
        literals.dedup_by(|later, earlier| {
            let is_same = later.var == earlier.var;
            earlier.values |= if is_same { later.values } else { 0 };
            is_same
        });
        literals.retain(|literal| !literal.is_false(domains));
        match literals[..] {
            _ if literals.iter().any(|literal| literal.is_true(domains)) => {}
            [] => self.is_refuted = true,
            [only] => self.impose(only, Cause::Search),
            [a, b, ..] => _ = self.clauses.add(literals, [domains[a.var], domains[b.var]], None),
        }
    }

    /// Makes a literal true that is not false.
    pub(super) fn impose(&mut self, literal: Literal, cause: Cause) {
        self.store.cause = cause;
        self.store.narrow(literal.var, literal.values).expect("the literal is not false");
    }

    /// Propagates while no decision is in force, so that a conflict is final.
    pub(super) fn settle(&mut self) {
        self.is_refuted = self.is_refuted || self.propagate().is_err();
    }

    /// Removes values until no constraint can remove more. Pending propagators take turns, which lets
    /// changes gather between the runs of each.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        self.pass_on_removals()?;
        let mut next_costly = 0;
        loop {
            while self.run_cheap_once()? {}
            let Some(index) = self.first_pending(next_costly).or_else(|| self.first_pending(0))
            else {
                return Ok(());
            };
            self.run(index)?;
            next_costly = index + 1;
        }
    }

    /// Leaves out the costly propagators. [`Self::wake_costly`] must follow before the next full propagation.
    pub(super) fn propagate_cheaply(&mut self) -> Result<(), Conflict> {
        self.pass_on_removals()?;
        while self.run_cheap_once()? {}
        Ok(())
    }

    pub(super) fn wake_costly(&mut self) {
        for index in (0..self.propagators.len())
            .filter(|index| self.cheap[index / WIDTH] >> (index % WIDTH) & 1 == 0)
        {
            self.pending[index / WIDTH] |= 1 << (index % WIDTH);
        }
    }

    /// Says whether any ran.
    #[inline]
    fn run_cheap_once(&mut self) -> Result<bool, Conflict> {
        let mut has_run = false;
        for word in 0..self.pending.len() {
            let mut ahead = self.cheap[word];
            while let Some(bit) = numbers(self.pending[word] & ahead).next() {
                self.run(word * WIDTH + bit)?;
                (ahead, has_run) = (ahead & Mask::MAX << 1 << bit, true);
            }
        }
        Ok(has_run)
    }

    #[inline]
    fn first_pending(&self, start: usize) -> Option<usize> {
        let mut ahead = Mask::MAX << (start % WIDTH);
        (start / WIDTH..self.pending.len()).find_map(|word| {
            let bits = self.pending[word] & std::mem::replace(&mut ahead, Mask::MAX);
            numbers(bits).next().map(|bit| word * WIDTH + bit)
        })
    }

    #[inline(always)]
    fn run(&mut self, index: usize) -> Result<(), Conflict> {
        let (word, bit) = (index / WIDTH, 1 << (index % WIDTH));
        self.pending[word] &= !bit;
        checkpoint(1);
        self.store.cause = Cause::Propagator(index as u32);
        self.propagators[index].propagate(&mut self.store)?;
        if self.seen < self.store.trail.len() {
            (self.seen..self.store.trail.len()).try_for_each(|_| self.pass_on_removal())?;
            self.pending[word] &= !(self.idempotent[word] & bit);
            self.pass_on_removals()?;
        }
        Ok(())
    }

    /// Goes back to a point where propagation had finished, with `length` removals on the trail.
    pub(super) fn undo_to(&mut self, length: usize) {
        self.store.undo_to(length);
        self.seen = length;
        self.pending.fill(0);
    }

    fn pass_on_removals(&mut self) -> Result<(), Conflict> {
        while self.seen < self.store.trail.len() {
            self.pass_on_removal()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn pass_on_removal(&mut self) -> Result<(), Conflict> {
        let removal = self.store.trail[self.seen];
        self.seen += 1;
        if is_single(removal.after) {
            self.remove_from_peers(removal.var)?;
        }
        for &(word, bits) in &self.readers[removal.var] {
            self.pending[word] |= bits;
        }
        self.clauses.propagate(removal, &mut self.store)
    }

    /// Takes the value of a fixed variable from those that differ from it.
    pub(super) fn remove_from_peers(&mut self, var: Var) -> Result<(), Conflict> {
        let value = self.store.domains[var];
        self.store.cause = Cause::Peer(var as u32);
        for peers in self.peers.0[var].chunks(WIDTH) {
            // Finding them all first spares the processor a guess at each.
            for at in numbers(positions(peers, |&peer| self.store.domains[peer] & value != 0)) {
                self.store.narrow(peers[at], !value)?;
            }
        }
        Ok(())
    }
}
