//! Catches every misuse of a library user's model, so that the compilers can trust it.

use itertools::Itertools;

use super::constraint::Node;
use super::variable::Domain;
use super::{Constraint, Int, Model, Role, Sum};
use crate::base::error::{Result, bail};
use crate::base::limits::{MODEL_DEPTH, MODEL_VALUE, MODEL_WEIGHT};
use crate::base::text::{grouped, quoted};

impl Model {
    /// The error names the variable, the clue, or the number of the rule or objective.
    pub(crate) fn validate(&self) -> Result<()> {
        let mut helpers = 0;
        for variable in &self.variables {
            helpers += usize::from(variable.name.is_none());
            validate_domain(&variable.domain).map_err(|error| match &variable.name {
                Some(name) => error.in_file(format!("variable {}", quoted(name))),
                None => error.in_file(format!("helper variable {helpers}")),
            })?;
        }
        if let Some(name) = self.clues().map(|clue| clue.0).duplicates().next() {
            bail!("two clues are named {}; join them with `Constraint::all`", quoted(name));
        }
        let mut rules = 0;
        for (role, constraint) in &self.constraints {
            rules += usize::from(matches!(role, Role::Rule));
            self.validate_constraint(constraint).map_err(|error| match role {
                Role::Rule => error.in_file(format!("rule {rules}")),
                Role::Definition => error.in_file("the definition of a helper variable"),
                Role::Clue(name) => error.in_file(format!("clue {}", quoted(name))),
            })?;
        }
        for (objective, number) in self.objectives.iter().zip(1..) {
            self.validate_sum(&objective.sum)
                .map_err(|error| error.in_file(format!("objective {number}")))?;
        }
        Ok(())
    }

    pub(crate) fn validate_sum(&self, sum: &Sum) -> Result<()> {
        if sum.terms.iter().any(|term| term.0.unsigned_abs() > MODEL_WEIGHT) {
            bail!("a weight or a constant is beyond ±{}", grouped(MODEL_WEIGHT));
        }
        self.validate_ints(sum.variables())
    }

    fn validate_constraint(&self, constraint: &Constraint) -> Result<()> {
        let mut leaves = Vec::new();
        constraint.for_each_leaf(&mut |leaf| leaves.push(leaf));
        for leaf in leaves {
            if let Node::TooDeep = leaf {
                bail!("it is nested more than {MODEL_DEPTH} levels deep");
            } else if let Node::Table(variables, rows) = leaf
                && let Some(row) = rows.iter().position(|row| row.len() != variables.len())
            {
                let (values, variables) = (rows[row].len(), variables.len());
                bail!("row {} of its table has {values} values for {variables} variables", row + 1);
            } else if let Node::Accepted(_, automaton) = leaf {
                automaton.check_size()?;
            } else if let Node::Connected(graph) = leaf
                && let vertices = graph.vertices.len()
                && let Some(edge) =
                    graph.edges.iter().find(|edge| edge.ends[0].max(edge.ends[1]) >= vertices)
            {
                let [a, b] = edge.ends;
                bail!(
                    "it has the edge ({a}, {b}), but only {vertices} vertices, which count from 0"
                );
            }
            leaf.sums().into_iter().try_for_each(|sum| self.validate_sum(sum))?;
            self.validate_ints(leaf.variables())?;
        }
        Ok(())
    }

    fn validate_ints(&self, variables: impl IntoIterator<Item = Int>) -> Result<()> {
        for variable in variables {
            self.validate_handle(variable)?;
            if variable.offset.unsigned_abs() > MODEL_VALUE as u64 {
                bail!("`plus` may add at most ±{}", grouped(MODEL_VALUE));
            }
        }
        Ok(())
    }

    pub(crate) fn validate_handle(&self, variable: Int) -> Result<()> {
        if variable.find(&self.variables).is_none() {
            bail!("a variable belongs to another model");
        } else if variable.offset == Int::OVERFLOWED {
            bail!("`plus` may add at most ±{}", grouped(MODEL_VALUE));
        }
        Ok(())
    }
}

fn validate_domain(domain: &Domain) -> Result<()> {
    let [least, greatest] = domain.ends();
    match domain {
        Domain::Range(_) if domain.is_empty() => bail!("its range {least}..={greatest} is empty"),
        Domain::Set(_) if domain.is_empty() => bail!("it has no values"),
        _ if least < -MODEL_VALUE || greatest > MODEL_VALUE => {
            bail!("its range must be within ±{}", grouped(MODEL_VALUE))
        }
        _ => Ok(()),
    }
}
