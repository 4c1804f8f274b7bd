//! Traces a conflict back to a few removals that cannot all stand, which gives a clause to learn.

use super::mask::Mask;
use super::network::Network;
use super::store::{Cause, Conflict, Literal, Removal, Var};

/// Builds a nogood: removals that cannot all stand. In every solution, some variable has one of its values.
pub(super) struct ConflictAnalysis {
    /// The domains before the first decision. What they lack needs no explanation.
    pub(super) root: Vec<Mask>,
    nogood: Vec<Mask>,
    /// The values that were removed since the last decision.
    recent: Vec<Mask>,
    /// The number of variables with a value that is both in the nogood and recent.
    recent_count: usize,
    /// For each variable, the values that have been in the nogood at any point of this conflict, and those that have any.
    touched: Vec<Mask>,
    involved: Vec<Var>,
    is_involved: Vec<bool>,
    /// The variable whose removal is being explained.
    subject: Var,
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
    pub(super) fn new(domains: &[Mask]) -> Self {
        Self {
            root: domains.to_vec(),
            nogood: vec![0; domains.len()],
            recent: vec![0; domains.len()],
            recent_count: 0,
            touched: vec![0; domains.len()],
            involved: Vec::new(),
            is_involved: vec![false; domains.len()],
            subject: Var::MAX,
        }
    }

    /// Adds to the nogood the removal of `values`, none of which `var` has now.
    pub(super) fn add(&mut self, var: Var, values: Mask) {
        let new = values & self.outside_nogood(var);
        if new == 0 || var == self.subject {
            return;
        }
        let recent = self.recent[var];
        self.recent_count += usize::from(self.nogood[var] & recent == 0 && new & recent != 0);
        self.nogood[var] |= new;
        self.touched[var] |= new;
        if !std::mem::replace(&mut self.is_involved[var], true) {
            self.involved.push(var);
        }
    }

    /// Adds to the nogood what made `literal` false.
    pub(super) fn add_false(&mut self, literal: Literal) {
        self.add(literal.var, literal.values);
    }

    /// Adds to the nogood every removal from `vars`. That explains anything that a constraint on them can infer.
    pub(super) fn add_all(&mut self, vars: impl IntoIterator<Item = Var>, domains: &[Mask]) {
        vars.into_iter().for_each(|var| self.add(var, !domains[var]));
    }

    /// The values of `var` that would make the clause longer if they were added.
    pub(super) fn outside_nogood(&self, var: Var) -> Mask {
        self.root[var] & !self.nogood[var]
    }

    /// The variables of the last conflict, each with the values that it lacked or, if fewer, those that it had.
    pub(super) fn participants(&self) -> impl Iterator<Item = (Var, Mask)> {
        self.involved.iter().map(|&var| {
            let (lacked, had) = (self.touched[var], self.root[var] & !self.touched[var]);
            (var, if had != 0 && had.count_ones() < lacked.count_ones() { had } else { lacked })
        })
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
        for var in self.involved.drain(..) {
            (self.nogood[var], self.touched[var], self.is_involved[var]) = (0, 0, false);
        }
        self.subject = Var::MAX;
        let domain = network.store.domains[emptied];
        self.add(emptied, !domain);
        self.explain(network, emptied, domain, network.store.cause);
        while !self.mark_recent(&network.store.trail[*starts[floor..].last()?..]) {
            network.store.undo_to(*starts.split_off_last()?);
        }
        loop {
            let removal @ Removal { var, .. } = network.store.trail.pop()?;
            network.store.domains[var] = removal.before;
            let values = self.nogood[var] & removal.values();
            if values == 0 {
                continue;
            } else if self.recent_count == 1 {
                return Some(self.learnt_clause(network, var, starts));
            }
            self.nogood[var] &= !values;
            self.recent_count -= usize::from(self.nogood[var] & self.recent[var] == 0);
            self.explain(network, var, values, removal.cause);
        }
    }

    /// Takes `removals` for the last level, and says whether any of them is in the nogood.
    fn mark_recent(&mut self, removals: &[Removal]) -> bool {
        self.recent.fill(0);
        removals.iter().for_each(|removal| self.recent[removal.var] |= removal.values());
        let is_recent = |&&var: &&Var| self.nogood[var] & self.recent[var] != 0;
        self.recent_count = self.involved.iter().filter(is_recent).count();
        self.recent_count > 0
    }

    /// Adds to the nogood whatever let `cause` take `values` from `var`.
    fn explain(&mut self, network: &mut Network, var: Var, values: Mask, cause: Cause) {
        let store = &mut network.store;
        self.subject = var;
        match cause {
            Cause::Search => unreachable!("a decision is the first removal of its level"),
            Cause::Peer(peer) => self.add(peer as Var, !values),
            Cause::Clause(index) => {
                network.clauses.mark_used(index);
                for literal in network.clauses.literals(index) {
                    self.add(literal.var, literal.values);
                }
            }
            Cause::Propagator(index) => {
                let domain = std::mem::replace(&mut store.domains[var], values);
                network.propagators[index as usize].explain(store, var, self);
                store.domains[var] = domain;
            }
        }
    }

    /// Goes through the earlier levels, latest first, and leaves out the removals that the rest imply.
    fn learnt_clause(
        &mut self,
        network: &Network,
        asserted: Var,
        starts: &[usize],
    ) -> LearntClause {
        let mut vars = vec![asserted];
        self.is_involved[asserted] = false;
        let (mut jump_level, mut glue, mut latest) = (0, 1, 0);
        for (level, ends) in starts.windows(2).enumerate().rev() {
            let known = vars.len();
            for &removal in network.store.trail[ends[0]..ends[1]].iter().rev() {
                let var = removal.var;
                if self.nogood[var] & removal.values() == 0 {
                    continue;
                } else if self.is_implied(network, removal) {
                    self.nogood[var] &= !removal.values();
                } else if std::mem::take(&mut self.is_involved[var]) {
                    latest = if vars.len() == 1 { removal.values() } else { latest };
                    vars.push(var);
                }
            }
            if vars.len() > known {
                jump_level = jump_level.max(level + 1);
                glue += 1;
            }
        }
        let literals = vars.into_iter().map(|var| Literal { var, values: self.nogood[var] });
        LearntClause { literals: literals.collect(), latest, level: jump_level, glue }
    }

    fn is_implied(&self, network: &Network, removal: Removal) -> bool {
        match removal.cause {
            Cause::Peer(peer) => self.outside_nogood(peer as Var) & !removal.values() == 0,
            Cause::Clause(index) => network.clauses.literals(index).iter().all(|literal| {
                literal.var == removal.var || literal.values & self.outside_nogood(literal.var) == 0
            }),
            Cause::Search | Cause::Propagator(_) => false,
        }
    }
}
