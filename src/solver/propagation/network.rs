//! Variables and constraints in the engine's own form, and the loop that propagates them.

use super::agenda::{ANY, Agenda, events};
use super::clauses::Clauses;
use super::mask::{Mask, WIDTH, is_single, numbers, positions};
use super::propagators::Propagator;
use super::store::{Cause, Conflict, Literal, Store, Var};
use super::wide::{Wide, Window};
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
    pub(super) agenda: Agenda,
    /// For each propagator, whether its own removals need not wake it.
    is_idempotent: Vec<bool>,
    /// How much of the trail has been passed on to peers, clauses and the agenda, and how many changes of bounds.
    seen: usize,
    changes_seen: usize,
}

impl Network {
    pub(super) fn add_variable(&mut self, domain: Mask) -> Var {
        self.take_in_windows();
        self.peers.0.push(Vec::new());
        self.clauses.add_variable(domain);
        self.store.add_variable(domain)
    }

    /// Makes room for the windows that the store has made.
    pub(super) fn take_in_windows(&mut self) {
        while self.peers.0.len() < self.store.domains.len() {
            self.peers.0.push(Vec::new());
            self.clauses.add_variable(Mask::MAX);
        }
    }

    pub(super) fn add_propagator(&mut self, propagator: Box<dyn Propagator>) {
        let triggers = propagator.triggers(&self.store);
        self.agenda.add(self.propagators.len(), triggers, propagator.is_costly());
        self.is_idempotent.push(propagator.is_idempotent());
        self.propagators.push(propagator);
    }

    /// Requires one of `literals`, for good. No decision may be in force.
    pub(super) fn add_clause(&mut self, mut literals: Vec<Literal>) {
        self.take_in_windows();
        let domains = &self.store.domains;
        literals.sort_unstable_by_key(|literal| literal.var);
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
            [a, b, ..] => _ = self.clauses.add(&literals, [domains[a.var], domains[b.var]], None),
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
            let later = self.agenda.next(next_costly, false);
            let Some(index) = later.or_else(|| self.agenda.next(0, false)) else {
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
        self.agenda.wake_costly(self.propagators.len());
    }

    /// Says whether any ran.
    #[inline]
    fn run_cheap_once(&mut self) -> Result<bool, Conflict> {
        let mut start = 0;
        while let Some(index) = self.agenda.next(start, true) {
            self.run(index)?;
            start = index + 1;
        }
        Ok(start > 0)
    }

    #[inline(always)]
    fn run(&mut self, index: usize) -> Result<(), Conflict> {
        self.agenda.dismiss(index);
        checkpoint(1);
        self.store.cause = Cause::Propagator(index as u32);
        self.propagators[index].propagate(&mut self.store)?;
        if self.seen < self.store.trail.len() {
            (self.seen..self.store.trail.len()).try_for_each(|_| self.pass_on_removal())?;
            if self.is_idempotent[index] {
                self.agenda.dismiss(index);
            }
            self.pass_on_removals()?;
        }
        Ok(())
    }

    /// Goes back to a point where propagation had finished, with `length` removals on the trail.
    pub(super) fn undo_to(&mut self, length: usize) {
        self.store.undo_to(length);
        (self.seen, self.changes_seen) = (length, self.store.wides.changes.len());
        self.agenda.clear();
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
        if let Some(window) = self.store.wides.window(removal.var) {
            self.pass_on_to_wide(removal.var, window)?;
        } else if is_single(removal.after) && !self.peers.0[removal.var].is_empty() {
            self.remove_from_peers(removal.var)?;
        }
        self.agenda.wake(removal.var, removal.events());
        self.clauses.propagate(removal, &mut self.store)
    }

    fn pass_on_to_wide(&mut self, var: Var, window: Window) -> Result<(), Conflict> {
        self.store.align_windows(var, window)?;
        self.take_in_windows();
        let wides = &self.store.wides;
        self.agenda.wake(wides.all[window.wide].handle, ANY);
        for change in &wides.changes[self.changes_seen..] {
            let Wide { handle, bounds: [low, high], .. } = wides.all[change.wide];
            let events = events(low > change.before[0], high < change.before[1], low == high);
            self.agenda.wake(handle, events);
        }
        self.changes_seen = wides.changes.len();
        Ok(())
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
