//! The values that each variable can still take, and a record of every removal, to undo or explain it.

use super::bookmark::Undos;
use super::mask::{Mask, is_single};
use super::wide::Wides;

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
    /// This window of the same wide variable has moved a bound.
    Window(u32),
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
    /// The number of decisions that were in force.
    pub(super) level: u32,
    /// The place on the trail of the variable's last removal before this one.
    earlier: u32,
}

impl Removal {
    pub(super) fn values(self) -> Mask {
        self.before & !self.after
    }
}

/// [`Store::cause`] would have removed the last values of this variable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Var);

impl Conflict {
    /// The cause fails as a whole.
    pub(super) const WHOLE: Self = Self(Var::MAX);
}

#[derive(Default)]
pub(super) struct Store {
    /// None is empty.
    pub(super) domains: Vec<Mask>,
    pub(super) trail: Vec<Removal>,
    /// What is now removing values.
    pub(super) cause: Cause,
    pub(super) level: u32,
    pub(super) wides: Wides,
    pub(super) undos: Undos,
    /// For each variable, the place on the trail of its last removal.
    latest: Vec<u32>,
}

impl Store {
    pub(super) fn add_variable(&mut self, domain: Mask) -> Var {
        self.domains.push(domain);
        self.latest.push(u32::MAX);
        self.domains.len() - 1
    }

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
            let earlier = std::mem::replace(&mut self.latest[var], self.trail.len() as u32);
            let (cause, level) = (self.cause, self.level);
            self.trail.push(Removal { var, before, after, cause, level, earlier });
        }
        Ok(())
    }

    #[inline]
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

    /// The removals that took any of `values` from `var`, latest first, each with its place on the trail.
    #[inline]
    pub(super) fn removals_of(
        &self,
        var: Var,
        mut values: Mask,
    ) -> impl Iterator<Item = (usize, &Removal)> {
        let mut next = self.latest[var] as usize;
        std::iter::from_fn(move || {
            while values != 0 {
                let (place, removal) = (next, self.trail.get(next)?);
                next = removal.earlier as usize;
                if removal.before & values != 0 {
                    values &= !removal.before;
                    return Some((place, removal));
                }
            }
            None
        })
    }

    /// The level at which `var` last lost a value.
    pub(super) fn level_of(&self, var: Var) -> usize {
        self.trail.get(self.latest[var] as usize).map_or(0, |removal| removal.level as usize)
    }

    /// Undoes the last removal. [`Wides::undo_to`] must follow before a bound is read.
    #[inline]
    pub(super) fn undo_last(&mut self) -> Option<Removal> {
        let removal = self.trail.pop()?;
        (self.domains[removal.var], self.latest[removal.var]) = (removal.before, removal.earlier);
        Some(removal)
    }

    /// Undoes all but the first `length` removals.
    pub(super) fn undo_to(&mut self, length: usize) {
        self.undos.note(length);
        while self.trail.len() > length {
            self.undo_last();
        }
        self.wides.undo_to(length);
    }
}
