//! Traces a conflict back to a few removals that cannot all stand, which gives a clause to learn.

use super::mask::Mask;
use super::minimising::Minimiser;
use super::network::Network;
use super::store::{Cause, Conflict, Literal, Removal, Store, Var};

/// Builds a nogood: removals that cannot all stand. In every solution, some variable has one of its values.
#[derive(Default)]
pub(super) struct ConflictAnalysis {
    entries: Vec<Entry>,
    /// The bounds of each wide variable before the first decision.
    pub(super) root_bounds: Vec<[i64; 2]>,
    /// The variables that have lost a value since the last decision.
    recent: Vec<Var>,
    /// The number of variables with a value that is both in the nogood and recent.
    recent_count: usize,
    /// The variables that have been in the nogood at any point of this conflict.
    involved: Vec<Var>,
    /// The variable whose removal is being explained.
    pub(super) subject: Var,
    /// If that is a window, its wide variable, and the bounds that the removed values alone put on it.
    pub(super) assumed: Option<(usize, [i64; 2])>,
    /// Values of the subject that its explanation rules out, besides those that it was asked about. They leave the
    /// nogood too, whatever removed them first.
    pub(super) also_explained: Mask,
    minimiser: Minimiser,
}

/// Sets of one variable's values.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// Its domain before the first decision. What that lacks needs no explanation.
    pub(super) root: Mask,
    pub(super) nogood: Mask,
    /// Those that were removed since the last decision.
    recent: Mask,
    /// Those that have been in the nogood at any point of this conflict.
    touched: Mask,
}

/// A clause whose first literal is the only one that is not false at `level`.
pub(super) struct LearntClause {
    pub(super) literals: Vec<Literal>,
    /// Values of the second literal that were removed at `level`.
    pub(super) latest: Mask,
    pub(super) level: usize,
    pub(super) glue: u32,
}

impl ConflictAnalysis {
    /// Takes the domains for those that hold before any decision.
    pub(super) fn set_root(&mut self, store: &Store) {
        self.take_in_windows(store);
        self.entries.iter_mut().zip(&store.domains).for_each(|(entry, &now)| entry.root = now);
        self.root_bounds.clear();
        self.root_bounds.extend(store.wides.all.iter().map(|wide| wide.bounds));
    }

    fn take_in_windows(&mut self, store: &Store) {
        self.entries.resize(store.domains.len(), Entry { root: Mask::MAX, ..Entry::default() });
    }

    pub(super) fn root(&self, var: Var) -> Mask {
        self.entries.get(var).map_or(Mask::MAX, |entry| entry.root)
    }

    /// Adds to the nogood the removal of `values`, none of which `var` has now.
    #[inline]
    pub(super) fn add(&mut self, var: Var, values: Mask) {
        let entry = &mut self.entries[var];
        let new = values & entry.root & !entry.nogood;
        if var == self.subject {
            return self.also_explained &= !values;
        } else if new == 0 {
            return;
        }
        self.recent_count +=
            usize::from(entry.nogood & entry.recent == 0 && new & entry.recent != 0);
        if entry.touched == 0 {
            self.involved.push(var);
        }
        entry.nogood |= new;
        entry.touched |= new;
    }

    /// Promises that the explanation adds all that it needs of the subject too. It then rules out any value that it
    /// does not add, so that a bound owes nothing to the steps by which it got there.
    #[inline]
    pub(super) fn name_every_fact(&mut self) {
        self.also_explained = Mask::MAX;
    }

    /// Adds to the nogood what made `literal` false.
    #[inline]
    pub(super) fn add_false(&mut self, literal: Literal) {
        self.add(literal.var, literal.values);
    }

    /// Adds to the nogood every removal from `vars`. That explains anything that a constraint on them can infer.
    pub(super) fn add_all(&mut self, vars: impl IntoIterator<Item = Var>, domains: &[Mask]) {
        vars.into_iter().for_each(|var| self.add(var, !domains[var]));
    }

    /// The values of `var` that would make the clause longer if they were added. What the nogood has of the subject
    /// may be about to leave it, and so does not count.
    #[inline]
    pub(super) fn outside_nogood(&self, var: Var) -> Mask {
        self.entries[var].root
            & if var == self.subject { Mask::MAX } else { !self.entries[var].nogood }
    }

    #[cfg(test)]
    pub(super) fn nogood(&self) -> impl Iterator<Item = (Var, Mask)> {
        self.involved.iter().map(|&var| (var, self.entries[var].nogood))
    }

    /// The variables of the last conflict, each with the values that it lacked, and those that it had at first.
    pub(super) fn participants(&self) -> impl Iterator<Item = (Var, Mask, Mask)> {
        self.involved.iter().map(|&var| (var, self.entries[var].touched, self.entries[var].root))
    }

    /// Empties the nogood.
    pub(super) fn clear(&mut self, store: &Store) {
        self.take_in_windows(store);
        for var in self.involved.drain(..) {
            (self.entries[var].nogood, self.entries[var].touched) = (0, 0);
        }
        (self.subject, self.assumed) = (Var::MAX, None);
    }

    /// Resolves a conflict until one variable is all that the nogood has of its last level.
    /// `starts` has the length of the trail before each decision. It undoes some of the trail, and gives
    /// `None` if the first `floor` levels are enough for the conflict.
    pub(super) fn analyse(
        &mut self,
        network: &mut Network,
        Conflict(emptied): Conflict,
        mut starts: &[usize],
        floor: usize,
    ) -> Option<LearntClause> {
        self.clear(&network.store);
        self.explain_conflict(network, emptied);
        while !self.mark_recent(&network.store.trail[*starts[floor..].last()?..]) {
            network.store.undo_to(*starts.split_off_last()?);
        }
        loop {
            let removal @ Removal { var, .. } = network.store.undo_last()?;
            let entry = &mut self.entries[var];
            let values = entry.nogood & removal.values();
            if values == 0 {
                continue;
            } else if self.recent_count == 1 {
                return Some(self.minimiser.clause(network, &self.entries, &self.involved, var));
            }
            entry.nogood &= !values;
            self.recent_count -= usize::from(entry.nogood & entry.recent == 0);
            self.explain(network, var, values, removal.cause);
        }
    }

    /// Takes `removals` for the last level, and says whether any of them is in the nogood.
    fn mark_recent(&mut self, removals: &[Removal]) -> bool {
        self.recent.drain(..).for_each(|var| self.entries[var].recent = 0);
        for removal in removals {
            self.entries[removal.var].recent |= removal.values();
            self.recent.push(removal.var);
        }
        let is_recent = |&&var: &&Var| self.entries[var].nogood & self.entries[var].recent != 0;
        self.recent_count = self.involved.iter().filter(is_recent).count();
        self.recent_count > 0
    }

    /// Adds to the nogood why the last cause failed, or would have left `emptied` without a value.
    pub(super) fn explain_conflict(&mut self, network: &mut Network, emptied: Var) {
        let domain = network.store.domains.get(emptied).copied();
        domain.inspect(|domain| self.add(emptied, !domain));
        self.explain(network, emptied, domain.unwrap_or(0), network.store.cause);
    }

    /// Adds to the nogood whatever let `cause` take `values` from `var`. The trail ends where it did then.
    pub(super) fn explain(&mut self, network: &mut Network, var: Var, values: Mask, cause: Cause) {
        let store = &mut network.store;
        (self.subject, self.also_explained) = (var, 0);
        match cause {
            Cause::Search => unreachable!("a decision is the first removal of its level"),
            Cause::Peer(peer) => self.add(peer as Var, !values),
            Cause::Window(other) => {
                self.add(other as Var, store.window_reason(other as Var, var, values))
            }
            Cause::Clause(index) => {
                network.clauses.mark_used(index);
                for literal in network.clauses.literals(index) {
                    self.also_explained |= if literal.var == var { !literal.values } else { 0 };
                    self.add_false(literal);
                }
            }
            Cause::Propagator(index) => {
                store.wides.undo_to(store.trail.len());
                self.assumed = store.wides.window(var).map(|it| (it.wide, it.hull(values)));
                let propagator = &mut network.propagators[index as usize];
                store.supposing(var, values, |store| propagator.explain(store, var, self));
            }
        }
        if let Some(entry) = self.entries.get_mut(var) {
            let was_recent = entry.nogood & entry.recent != 0;
            entry.nogood &= !self.also_explained;
            let is_dropped = was_recent && entry.nogood & entry.recent == 0;
            self.recent_count = self.recent_count.saturating_sub(is_dropped.into());
        }
    }
}
