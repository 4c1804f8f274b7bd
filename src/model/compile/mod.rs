//! A model into CNF, with each encoding chosen by size. docs/encodings.md describes them.

mod adder;
mod at_most_one;
mod diagram;
mod linear;
mod representation;
mod table;

use itertools::Itertools;

use super::{Bool, Constraint, Int, Model, Values};
use crate::budget::{Budget, Halt};
use crate::error::{Error, bail};
use crate::limits;
use crate::sat::{Cnf, Lit};
use crate::text::grouped;
use at_most_one::at_most_one;
use linear::Sum;
use representation::Representation;

/// Where one encoding gives way to the next. The tests move them, to try each encoding on small domains.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// A range with more values than this is held in binary.
    pub(super) one_hot_values: u64,
    pub(super) pairwise_literals: usize,
    pub(super) diagram_edges: usize,
}

impl Thresholds {
    pub(super) const TUNED: Self =
        Self { one_hot_values: 32, pairwise_literals: 25, diagram_edges: 60_000 };
}

/// A model's formula, and the literals that stand for its variables.
pub(crate) struct Compiled {
    pub(crate) cnf: Cnf,
    variables: Vec<Representation>,
    thresholds: Thresholds,
}

pub(crate) fn compile(model: &Model, budget: Budget) -> Result<Compiled, Halt> {
    compile_with(model, Thresholds::TUNED, budget)
}

pub(super) fn compile_with(
    model: &Model,
    thresholds: Thresholds,
    budget: Budget,
) -> Result<Compiled, Halt> {
    let is_binary = representation::choose_binary(model, thresholds);
    Model::check_size(estimated_clauses(model, &is_binary))?;
    let mut compiled = Compiled {
        cnf: Cnf::default(),
        variables: Vec::with_capacity(is_binary.len()),
        thresholds,
    };
    for (domain, is_binary) in model.domains.iter().zip(is_binary) {
        let declare = if is_binary { Representation::binary } else { Representation::one_hot };
        compiled.variables.push(declare(&mut compiled.cnf, domain, thresholds));
    }
    for constraint in &model.constraints {
        budget.check()?;
        compiled.require(constraint);
        Model::check_size(compiled.cnf.clause_count() as u64)?;
    }
    Ok(compiled)
}

impl Model {
    /// Refuses a formula of about `clauses` clauses if the solver could not hold it.
    pub(crate) fn check_size(clauses: u64) -> Result<(), Error> {
        if clauses > limits::SAT_CLAUSES {
            bail!(
                "this needs about {} clauses, and the SAT engine's limit is {}",
                grouped(clauses),
                grouped(limits::SAT_CLAUSES)
            );
        }
        Ok(())
    }
}

fn estimated_clauses(model: &Model, is_binary: &[bool]) -> u64 {
    let literals = |index: usize| {
        let size = model.domains[index].size();
        if is_binary[index] { u64::from(size.ilog2()) + 1 } else { size - 1 }
    };
    let of_constraint = |constraint: &Constraint| match constraint {
        Constraint::Clause(_) => 1,
        Constraint::Cardinality { flags, .. } => 3 * flags.len() as u64,
        Constraint::AllDifferent(variables) => variables
            .iter()
            .map(|variable| literals(variable.index).saturating_mul(3))
            .fold(0, u64::saturating_add),
        // A full adder, of 14 clauses, for every other bit of each weight.
        Constraint::Linear { terms, .. } => {
            let bits = |weight: i128| u64::from(weight.unsigned_abs().count_ones());
            terms
                .iter()
                .map(|&(weight, variable)| 14 * bits(weight) * literals(variable.index).min(6))
                .sum()
        }
        Constraint::Table { variables, rows } => (variables.len() * rows.len()) as u64,
    };
    let domains = (0..is_binary.len()).map(|index| literals(index).saturating_mul(3));
    domains.chain(model.constraints.iter().map(of_constraint)).fold(0, u64::saturating_add)
}

impl Compiled {
    /// Lists of literals that together fix `variable`. Exactly one of each list is true, and reading
    /// the lists in order, earlier literals first, goes through the variable's values ascending.
    pub(crate) fn choices(&self, variable: Int) -> Vec<Vec<Lit>> {
        match &self.variables[variable.index] {
            Representation::OneHot(options) if options.len() == 1 => Vec::new(),
            Representation::OneHot(options) => vec![options.iter().map(|&(_, lit)| lit).collect()],
            Representation::Binary { bits, .. } => {
                bits.iter().rev().map(|&bit| vec![!bit, bit]).collect()
            }
        }
    }

    /// What each literal of `variable` says about it, such as `= 3`, for a reader of the formula.
    pub(crate) fn meanings(&self, variable: Int) -> Vec<(Lit, String)> {
        match &self.variables[variable.index] {
            Representation::OneHot(options) => options
                .iter()
                .map(|&(value, lit)| (lit, format!("= {}", value + variable.offset)))
                .collect(),
            Representation::Binary { least, bits } => {
                let least = least + variable.offset;
                bits.iter()
                    .enumerate()
                    .map(|(place, &bit)| (bit, format!("adds {} to {least}", 1u64 << place)))
                    .collect()
            }
        }
    }

    pub(crate) fn value(&self, variable: Int, is_true: impl Fn(Lit) -> bool) -> i64 {
        self.variables[variable.index].value(is_true) + variable.offset
    }

    pub(crate) fn values(&self, is_true: impl Fn(Lit) -> bool) -> Values {
        Values(self.variables.iter().map(|variable| variable.value(&is_true)).collect())
    }

    pub(crate) fn literal(&mut self, flag: Bool) -> Lit {
        self.variables[flag.index].equals(&mut self.cnf, flag.value).with_sign(flag.is_equal)
    }

    /// Each value of a variable that a table or an all-different uses, with its literal.
    fn options(&self, variable: Int) -> impl Iterator<Item = (i64, Lit)> {
        let options = match &self.variables[variable.index] {
            Representation::OneHot(options) => options,
            Representation::Binary { .. } => {
                unreachable!("`choose_binary` keeps these variables one-hot")
            }
        };
        options.iter().map(move |&(value, lit)| (value + variable.offset, lit))
    }

    fn require(&mut self, constraint: &Constraint) {
        match constraint {
            Constraint::Clause(flags) => {
                let clause = flags.iter().map(|&flag| self.literal(flag)).collect_vec();
                self.cnf.add(clause);
            }
            Constraint::Cardinality { flags, count } => {
                let lits = flags.iter().map(|&flag| self.literal(flag)).collect_vec();
                if *count.end() == 1 && *count.start() <= 1 {
                    self.at_most_or_exactly_one(&lits, *count.start() == 1);
                } else {
                    let range = *count.start() as i128..=*count.end() as i128;
                    Sum::of_literals(&lits).require(&mut self.cnf, range, self.thresholds);
                }
            }
            Constraint::AllDifferent(variables) => self.all_different(variables),
            Constraint::Linear { terms, sum } => {
                Sum::of_terms(terms, &self.variables).require(
                    &mut self.cnf,
                    sum.clone(),
                    self.thresholds,
                );
            }
            Constraint::Table { variables, rows } => {
                let columns = variables
                    .iter()
                    .map(|&variable| self.options(variable).collect_vec())
                    .collect_vec();
                table::require(&mut self.cnf, &columns, rows);
            }
        }
    }

    fn all_different(&mut self, variables: &[Int]) {
        let mut options =
            variables.iter().flat_map(|&variable| self.options(variable)).collect_vec();
        options.sort_unstable();
        let by_value = || options.chunk_by(|a, b| a.0 == b.0);
        let values = by_value().count();
        if values < variables.len() {
            return self.cnf.add([]);
        }
        let mut lits = Vec::new();
        for takers in by_value() {
            lits.clear();
            lits.extend(takers.iter().map(|&(_, lit)| lit));
            // With no value to spare, each is taken. A solver cannot work that out quickly for itself.
            self.at_most_or_exactly_one(&lits, values == variables.len());
        }
    }

    fn at_most_or_exactly_one(&mut self, lits: &[Lit], is_exact: bool) {
        if is_exact {
            self.cnf.add(lits.iter().copied());
        }
        at_most_one(&mut self.cnf, lits, self.thresholds);
    }
}
