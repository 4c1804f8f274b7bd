//! The values that each variable can still take, and a record of every removal, to undo or explain it.

use super::mask::{Mask, is_single};

/// A variable's place in the store.
pub(super) type Var = usize;

/// The statement that a variable has one of some values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal {
    pub(super) var: Var,
    pub(super) values: Mask,
}

impl Literal {
    pub(super) fn negated(self) -> Self {
        Self { values: !self.values, ..self }
    }

    pub(super) fn is_true(self, domains: &[Mask]) -> bool {
        domains[self.var] & !self.values == 0
    }

    pub(super) fn is_false(self, domains: &[Mask]) -> bool {
        domains[self.var] & self.values == 0
    }
}

/// What removed some values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cause {
    /// The search, which gives no reason.
    #[default]
    Search,
    /// This variable has taken the value, and the two must differ.
    Peer(u32),
    Clause(u32),
    Propagator(u32),
}

/// One step of the trail: a variable's domain before and after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Removal {
    pub(super) var: Var,
    pub(super) before: Mask,
    pub(super) after: Mask,
    pub(super) cause: Cause,
}

impl Removal {
    pub(super) fn values(self) -> Mask {
        self.before & !self.after
    }
}

/// [`Store::cause`] would have removed the last values of this variable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Var);

#[derive(Default)]
pub(super) struct Store {
    /// None is empty.
    pub(super) domains: Vec<Mask>,
    pub(super) trail: Vec<Removal>,
    /// What is now removing values.
    pub(super) cause: Cause,
}

impl Store {
    /// Removes every value of `var` that is not in `kept`.
    #[inline]
    pub(super) fn narrow(&mut self, var: Var, kept: Mask) -> Result<(), Conflict> {
        let before = self.domains[var];
        let after = before & kept;
        if after != before {
            if after == 0 {
                return Err(Conflict(var));
            }
            self.domains[var] = after;
            self.trail.push(Removal { var, before, after, cause: self.cause });
        }
        Ok(())
    }

    pub(super) fn require(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.narrow(literal.var, literal.values)
    }

    pub(super) fn is_fixed(&self, var: Var) -> bool {
        is_single(self.domains[var])
    }

    /// The values that any of `vars` can take.
    pub(super) fn union(&self, vars: &[Var]) -> Mask {
        vars.iter().fold(0, |union, &var| union | self.domains[var])
    }

    /// Undoes all but the first `length` removals.
    pub(super) fn undo_to(&mut self, length: usize) {
        for removal in self.trail.drain(length..).rev() {
            self.domains[removal.var] = removal.before;
        }
    }
}
