//! Clauses, stated or learnt.
//!
//! Each watches one value of each of its first two literals, and is looked at only when that value is removed.

use super::mask::{Mask, greatest, least, numbers};
use super::store::{Cause, Conflict, Literal, Removal, Store, Var};

#[derive(Default)]
struct Clause {
    /// Each on a different variable. Empty once the clause is forgotten.
    literals: Box<[Literal]>,
    /// Where the last search for a literal to watch ended.
    resume: u32,
    /// For a learnt clause, the number of decision levels that it spanned. Fewer is better.
    glue: Option<u32>,
    /// Whether it has explained a conflict since clauses were last forgotten.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    /// The values of the watched literal.
    values: Mask,
    /// Another literal of the clause. While it is true, the clause need not be read.
    other_values: Mask,
    other_var: u32,
    clause: u32,
}

#[derive(Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    /// For each value of each variable.
    watches: Vec<Vec<Watch>>,
    /// For each variable, where its lists start in `watches`, and the values whose lists may not be empty.
    lists: Vec<(usize, Mask)>,
    /// The places of forgotten clauses.
    vacant: Vec<u32>,
    pub(super) learnt: usize,
}

impl Clauses {
    pub(super) fn add_variable(&mut self, domain: Mask) {
        self.lists.push((self.watches.len(), 0));
        self.watches.resize(self.watches.len() + greatest(domain) as usize + 1, Vec::new());
    }

    /// Adds a clause of two or more literals, which watches one of `watched` for each of the first two.
    /// Those values must be the clause's last to have been removed, if any have been.
    pub(super) fn add(
        &mut self,
        literals: Vec<Literal>,
        watched: [Mask; 2],
        glue: Option<u32>,
    ) -> Cause {
        let index = self.vacant.pop().unwrap_or(self.clauses.len() as u32);
        for at in 0..2 {
            let watch = Watch::new(literals[at], literals[1 - at], index);
            self.watch(literals[at].var, watched[at], watch);
        }
        self.learnt += usize::from(glue.is_some());
        let clause = Clause { literals: literals.into(), resume: 2, glue, is_used: true };
        match self.clauses.get_mut(index as usize) {
            Some(place) => *place = clause,
            None => self.clauses.push(clause),
        }
        Cause::Clause(index)
    }

    pub(super) fn literals(&self, index: u32) -> &[Literal] {
        &self.clauses[index as usize].literals
    }

    pub(super) fn mark_used(&mut self, index: u32) {
        self.clauses[index as usize].is_used = true;
    }

    #[inline]
    pub(super) fn propagate(
        &mut self,
        removal: Removal,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let (start, watched) = self.lists[removal.var];
        for value in numbers(removal.values() & watched) {
            let mut watches = std::mem::take(&mut self.watches[start + value]);
            let mut end = Ok(());
            watches.retain_mut(|watch| {
                end.is_err()
                    || self.stays(watch, removal.var, store).unwrap_or_else(|conflict| {
                        end = Err(conflict);
                        true
                    })
            });
            self.lists[removal.var].1 &= !(Mask::from(watches.is_empty()) << value);
            self.watches[start + value] = watches;
            end?;
        }
        Ok(())
    }

    /// Handles a watch whose value `var` has lost, and says whether it stays with that value.
    #[inline]
    fn stays(&mut self, watch: &mut Watch, var: Var, store: &mut Store) -> Result<bool, Conflict> {
        let domain = store.domains[var];
        let is_other_true = store.domains[watch.other_var as usize] & !watch.other_values == 0;
        if is_other_true | (domain & !watch.values == 0) {
            return Ok(true);
        } else if domain & watch.values != 0 {
            self.watch(var, domain, *watch);
            return Ok(false);
        }
        let Clause { literals, resume, .. } = &mut self.clauses[watch.clause as usize];
        if literals[0].var == var {
            literals.swap(0, 1);
        }
        let (first, from) = (literals[0], *resume as usize);
        *watch = Watch::new(literals[1], first, watch.clause);
        if first.is_true(&store.domains) {
            return Ok(true);
        }
        let is_open = |literal: &Literal| !literal.is_false(&store.domains);
        let later = literals[from..].iter().position(is_open).map(|at| from + at);
        let Some(at) =
            later.or_else(|| literals[2..from].iter().position(is_open).map(|at| 2 + at))
        else {
            store.cause = Cause::Clause(watch.clause);
            return store.require(first).map(|()| true);
        };
        let open = literals[at];
        *resume = at as u32;
        if open.is_true(&store.domains) {
            *watch = Watch::new(literals[1], open, watch.clause);
            return Ok(true);
        }
        literals.swap(1, at);
        self.watch(open.var, store.domains[open.var], Watch::new(open, first, watch.clause));
        Ok(false)
    }

    /// Lists `watch` under one of its values that is `among` these.
    #[inline]
    fn watch(&mut self, var: Var, among: Mask, watch: Watch) {
        let value = least(watch.values & among) as usize;
        self.lists[var].1 |= 1 << value;
        self.watches[self.lists[var].0 + value].push(watch);
    }

    /// Forgets all but the best `kept` learnt clauses, and those that explain a removal on the trail.
    pub(super) fn forget(&mut self, kept: usize, store: &Store) {
        let mut is_cause = vec![false; self.clauses.len()];
        for removal in &store.trail {
            if let Cause::Clause(index) = removal.cause {
                is_cause[index as usize] = true;
            }
        }
        let mut ranked = Vec::new();
        for (index, clause) in self.clauses.iter_mut().enumerate() {
            if let Some(glue) = clause.glue.filter(|_| !is_cause[index]) {
                let is_stale = !std::mem::take(&mut clause.is_used) && glue > 2;
                ranked.push((is_stale, glue, clause.literals.len(), index));
            }
        }
        ranked.sort_unstable();
        for &(.., index) in ranked.iter().skip(kept) {
            self.clauses[index] = Clause::default();
            self.vacant.push(index as u32);
            self.learnt -= 1;
        }
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses[watch.clause as usize].literals.is_empty());
        }
    }
}

impl Watch {
    fn new(watched: Literal, other: Literal, clause: u32) -> Self {
        let (other_values, other_var) = (other.values, other.var as u32);
        Self { values: watched.values, other_values, other_var, clause }
    }
}
