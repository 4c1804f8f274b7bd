//! The tuned compiler from a model to CNF, which chooses each encoding by size.
//! docs/encodings.md describes them. Certificates use `frozen` instead, so this may change freely.

mod adder;
mod at_most_one;
mod automaton;
mod connectivity;
mod constraints;
mod diagram;
mod dimacs;
mod linear;
mod order;
mod pair;
mod representation;
mod size;
mod table;

use super::{Bool, Int, Model, Role, Values};
use crate::base::budget::{Budget, Halt};
use crate::solver::sat::{Cnf, Lit};
use representation::Representation;

/// Where one encoding gives way to the next. The tests move them, to try each encoding on small domains.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// A range with more values than this is held in binary.
    pub(super) one_hot_values: u64,
    /// The same for a variable whose sums are all inequalities, which the order encoding keeps small.
    pub(super) ordered_values: u64,
    pub(super) pairwise_literals: usize,
    /// A count of up to so many literals has a clause for each subset that would break it.
    pub(super) subset_literals: usize,
    pub(super) diagram_edges: usize,
}

impl Thresholds {
    pub(super) const TUNED: Self = Self {
        one_hot_values: 32,
        ordered_values: 256,
        pairwise_literals: 25,
        subset_literals: 5,
        diagram_edges: 60_000,
    };
}

/// A model's formula, and the literals that stand for its variables. More constraints can be added.
pub(crate) struct Compiled {
    pub(crate) cnf: Cnf,
    variables: Vec<Representation>,
    thresholds: Thresholds,
    ladders: order::Ladders,
    totals: adder::Totals,
}

pub(crate) fn compile(model: &Model, budget: Budget) -> Result<Compiled, Halt> {
    compile_with(model, true, Thresholds::TUNED, budget)
}

/// Leaves out the clues, so that they can be switched on by assumptions.
pub(crate) fn compile_rules(model: &Model, budget: Budget) -> Result<Compiled, Halt> {
    compile_with(model, false, Thresholds::TUNED, budget)
}

pub(super) fn compile_with(
    model: &Model,
    has_clues: bool,
    thresholds: Thresholds,
    budget: Budget,
) -> Result<Compiled, Halt> {
    let mut compiled = compile_variables(model, thresholds, |_, _| {})?;
    compiled.cnf.is_brief = model.is_brief;
    for (role, constraint) in &model.constraints {
        if has_clues || !matches!(role, Role::Clue(_)) {
            compiled.enforce(Lit::TRUE, constraint, true, budget)?;
        }
    }
    Ok(compiled)
}

/// Gives each variable its literals and one value. `declared` sees its index, and the formula so far.
fn compile_variables(
    model: &Model,
    thresholds: Thresholds,
    mut declared: impl FnMut(usize, &Cnf),
) -> Result<Compiled, Halt> {
    let thresholds = size::shared_among_sums(model, thresholds);
    let is_binary = representation::choose_binary(model, thresholds);
    Model::check_size(size::estimated_clauses(model, &is_binary))?;
    let mut cnf = Cnf::default();
    let mut variables = Vec::with_capacity(is_binary.len());
    for (variable, is_binary) in model.variables.iter().zip(is_binary) {
        let declare = if is_binary { Representation::binary } else { Representation::one_hot };
        variables.push(declare(&mut cnf, &variable.domain, thresholds));
        declared(variables.len() - 1, &cnf);
    }
    let (ladders, totals) = Default::default();
    Ok(Compiled { cnf, variables, thresholds, ladders, totals })
}

impl Compiled {
    /// Lists of literals that together fix `variable`. Exactly one of each list is true, and reading
    /// the lists in order, earlier literals first, goes through the variable's values ascending.
    pub(crate) fn choices(&self, variable: Int) -> Vec<Vec<Lit>> {
        match &self.variables[variable.index()] {
            Representation::OneHot(options) if options.len() == 1 => Vec::new(),
            Representation::OneHot(options) => vec![options.iter().map(|&(_, lit)| lit).collect()],
            Representation::Binary { bits, .. } => {
                bits.iter().rev().map(|&bit| vec![!bit, bit]).collect()
            }
        }
    }

    pub(crate) fn value(&self, variable: Int, is_true: impl Fn(Lit) -> bool) -> i64 {
        self.variables[variable.index()].value(is_true) + variable.offset
    }

    pub(crate) fn values(&self, is_true: impl Fn(Lit) -> bool) -> Values {
        Values(self.variables.iter().map(|variable| variable.value(&is_true)).collect())
    }

    /// A literal that is true exactly when `condition` is.
    pub(crate) fn literal(&mut self, condition: Bool) -> Lit {
        let variable = &self.variables[condition.variable.index()];
        variable.equals(&mut self.cnf, condition.declared_value()).with_sign(condition.is_equal)
    }
}
