//! Literals, and formulas in conjunctive normal form.

use std::ops::Not;

use super::Connectivity;
use crate::base::budget::{abandon, checkpoint};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::text::grouped;

/// The time and the size are looked at once in so many literals, as a power of two.
const STRIDE_BITS: usize = 12;

/// A variable or its negation. Variable 0 is the constant true, so the others have their DIMACS numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit(u32);

impl Lit {
    pub(crate) const TRUE: Self = Self(0);
    pub(crate) const FALSE: Self = Self(1);

    pub(crate) fn positive(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    pub(crate) fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub(crate) fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// This literal if `keep`, and otherwise its negation.
    pub(crate) fn with_sign(self, keep: bool) -> Self {
        Self(self.0 ^ u32::from(!keep))
    }

    /// A dense index, different for a literal and its negation.
    pub(super) fn code(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn to_dimacs(self) -> i32 {
        let variable = self.variable() as i32;
        if self.is_positive() { variable } else { -variable }
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Clauses over variables 1 to `variables()`. No clause holds a constant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cnf {
    variables: usize,
    literals: Vec<Lit>,
    /// Where each clause ends in `literals`.
    ends: Vec<u32>,
    /// What must hold besides the clauses. Only a [`Solver`](super::Solver) enforces it.
    lazy: Vec<Connectivity>,
    /// As its model says.
    pub(crate) is_brief: bool,
}

impl Cnf {
    pub(crate) fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::positive(self.variables)
    }

    /// Adds a clause, without its false constants, unless it holds a true one.
    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let start = self.literals.len();
        for lit in clause {
            match lit {
                Lit::TRUE => return self.literals.truncate(start),
                Lit::FALSE => {}
                _ => self.literals.push(lit),
            }
        }
        self.ends.push(self.literals.len() as u32);
        self.check_growth(start);
    }

    /// Adds a clause for each two of `lits`, that they are not both true. None is a constant.
    pub(crate) fn exclude_pairs(&mut self, lits: &[Lit]) {
        let start = self.literals.len();
        self.literals.reserve(lits.len() * lits.len());
        for (index, &a) in lits.iter().enumerate() {
            lits[..index].iter().for_each(|&b| self.literals.extend([!a, !b]));
        }
        self.ends.extend((1..=(self.literals.len() - start) / 2).map(|at| (start + 2 * at) as u32));
        self.check_growth(start);
    }

    fn check_growth(&self, earlier: usize) {
        if self.literals.len() >> STRIDE_BITS != earlier >> STRIDE_BITS {
            checkpoint(1 << STRIDE_BITS);
            self.check_size().unwrap_or_else(|error| abandon(error.into()));
        }
    }

    /// Refuses a formula that the solver could not hold.
    pub(super) fn check_size(&self) -> Result<()> {
        if self.solver_bytes() > limits::SAT_BYTES {
            bail!(
                "this needs over {} clauses, which pass the SAT engine's limit of {} MB",
                grouped(self.clause_count() - 1),
                grouped(limits::SAT_BYTES / 1_000_000)
            );
        }
        Ok(())
    }

    /// Adds the clause that `condition` implies one of `options`.
    pub(crate) fn implies_any(&mut self, condition: Lit, options: impl IntoIterator<Item = Lit>) {
        self.add(std::iter::once(!condition).chain(options));
    }

    /// A literal that is true exactly when one of `options` is.
    pub(crate) fn any(&mut self, options: &[Lit]) -> Lit {
        match *options {
            [] => Lit::FALSE,
            [only] => only,
            _ => {
                let any = self.fresh();
                self.implies_any(any, options.iter().copied());
                options.iter().for_each(|&option| self.add([!option, any]));
                any
            }
        }
    }

    pub(crate) fn add_lazily(&mut self, graph: Connectivity) {
        self.lazy.push(graph);
    }

    pub(super) fn lazy(&self) -> &[Connectivity] {
        &self.lazy
    }

    pub(crate) fn take_lazy(&mut self) -> Vec<Connectivity> {
        std::mem::take(&mut self.lazy)
    }

    pub(crate) fn variables(&self) -> usize {
        self.variables
    }

    pub(crate) fn clause_count(&self) -> usize {
        self.ends.len()
    }

    /// An estimate of the memory that solving this takes. varisat stores two-literal clauses more compactly.
    pub(crate) fn solver_bytes(&self) -> u64 {
        let beyond_pairs = self.literals.len().saturating_sub(2 * self.clause_count());
        200 * self.variables as u64 + 20 * self.literals.len() as u64 + 40 * beyond_pairs as u64
    }

    pub(crate) fn clause(&self, index: usize) -> &[Lit] {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.literals[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        (0..self.clause_count()).map(|index| self.clause(index))
    }
}
