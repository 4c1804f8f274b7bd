//! Each predicate as a relation. Any of them may be reified, by `_reif` or `_imp` and one more argument.

use itertools::Itertools;

use super::annotations;
use super::scope::{Scope, Value};
use super::syntax::Expression;
use crate::base::error::{Error, Result, bail};
use crate::base::limits;
use crate::base::text::{counted, quoted};
use crate::solver::flatzinc::clues::CLUE;
use crate::solver::flatzinc::program::Comparison::{AtMost, Different, Equal};
use crate::solver::flatzinc::program::{
    Acceptor, Comparison, Item, Literal, Mapping, Operator, Relation, Truth,
};
use crate::solver::flatzinc::{Interval, Var};

/// These are reified by their last argument, without a suffix. The number is how many arguments they then have.
const CONNECTIVES: [(&str, usize); 5] =
    [("array_bool_and", 2), ("array_bool_or", 2), ("bool_and", 3), ("bool_or", 3), ("bool_xor", 3)];

impl Scope {
    pub(super) fn constrain(
        &mut self,
        id: &str,
        expressions: &[Expression],
        annotations: &[Expression],
    ) -> Result<()> {
        let mut arguments: Vec<Value> =
            expressions.iter().map(|it| self.value(it)).try_collect()?;
        self.count_operands(arguments.iter().map(Value::length).sum(), id)?;
        let in_item = |error: Error| error.reworded(|cause| format!("in {}, {cause}", quoted(id)));
        let (name, mut truth) = match (id.strip_suffix("_reif"), id.strip_suffix("_imp")) {
            (Some(name), _) => {
                (name, Truth::Reified(self.condition(arguments.pop()).map_err(in_item)?))
            }
            (_, Some(name)) => {
                (name, Truth::Implied(self.condition(arguments.pop()).map_err(in_item)?))
            }
            _ if CONNECTIVES.contains(&(id, arguments.len())) => {
                (id, Truth::Reified(self.condition(arguments.pop()).map_err(in_item)?))
            }
            _ => (id, Truth::Always),
        };
        let Some(mut relation) = self.relation(name, &arguments).map_err(in_item)? else {
            bail!(
                "puzzlesat has no predicate {} that takes {} of these kinds; it takes FlatZinc's integer and Boolean builtins, and what `minizinc --solver puzzlesat` writes",
                quoted(id),
                counted(expressions.len(), "argument")
            );
        };
        // A conjunction is false exactly when the clause of its negations is true.
        if let (true, Truth::Reified(all), Relation::Linear(terms, ..)) =
            (name.ends_with("_and"), truth, &relation)
        {
            let negations = terms.iter().map(|term| !Literal::from(term.1));
            (relation, truth) = (Relation::Clause(negations.collect()), Truth::Reified(!all));
        }
        let (line, (source, is_in_loop)) = (self.line, annotations::source(annotations));
        self.program.items.push(Item {
            relation,
            truth,
            line,
            source,
            is_in_loop,
            predicate: id.into(),
        });
        Ok(())
    }

    /// `None` if no predicate has this name and these kinds of argument.
    fn relation(&self, name: &str, arguments: &[Value]) -> Result<Option<Relation>> {
        use Value::{Array, Scalar, Set};
        let difference = |a: &Var, b: &Var, comparison, constant| {
            Relation::Linear(vec![(1, *a), (-1, *b)], comparison, constant)
        };
        let arithmetic = |operator, a: &Var, b: &Var, result: &Var| Relation::Arithmetic {
            operator,
            operands: [*a, *b],
            result: *result,
        };
        let extreme = |array: &[Var], result: &Var| Relation::Extreme {
            is_greatest: name.contains("max"),
            array: array.to_vec(),
            result: *result,
        };
        let mapping = |images: &[Var], first: &Var| {
            self.fixed(*first).map(|first| Mapping { images: images.to_vec(), first })
        };
        let is_scalar = |value: &Value| if let Scalar(it) = value { Some(*it) } else { None };
        if name.starts_with("bool_") && !name.contains("_lin_") {
            self.literals(&arguments.iter().filter_map(is_scalar).collect_vec())?;
        }
        Ok(Some(match (name, arguments) {
            ("int_eq" | "bool_eq", [Scalar(a), Scalar(b)]) => difference(a, b, Equal, 0),
            ("bool2int", [Scalar(a), Scalar(b)]) => {
                difference(&self.literals(&[*a])?[0].variable, b, Equal, 0)
            }
            ("int_ne" | "bool_ne" | "bool_not" | "bool_xor", [Scalar(a), Scalar(b)]) => {
                difference(a, b, Different, 0)
            }
            ("int_le" | "bool_le", [Scalar(a), Scalar(b)])
            | ("int_ge" | "bool_ge", [Scalar(b), Scalar(a)]) => difference(a, b, AtMost, 0),
            ("int_lt" | "bool_lt", [Scalar(a), Scalar(b)])
            | ("int_gt" | "bool_gt", [Scalar(b), Scalar(a)]) => difference(a, b, AtMost, -1),
            ("int_lin_eq" | "bool_lin_eq", [Array(weights), Array(all), Scalar(total)]) => {
                self.linear(weights, all, Equal, *total)?
            }
            ("int_lin_ne" | "bool_lin_ne", [Array(weights), Array(all), Scalar(total)]) => {
                self.linear(weights, all, Different, *total)?
            }
            ("int_lin_le" | "bool_lin_le", [Array(weights), Array(all), Scalar(total)]) => {
                self.linear(weights, all, AtMost, *total)?
            }
            ("int_plus", [Scalar(a), Scalar(b), Scalar(sum)]) => {
                Relation::Linear(vec![(1, *a), (1, *b), (-1, *sum)], Equal, 0)
            }
            ("int_times", [Scalar(a), Scalar(b), Scalar(c)]) => {
                arithmetic(Operator::Times, a, b, c)
            }
            ("int_div", [Scalar(a), Scalar(b), Scalar(c)]) => {
                arithmetic(Operator::Quotient, a, b, c)
            }
            ("int_mod", [Scalar(a), Scalar(b), Scalar(c)]) => {
                arithmetic(Operator::Remainder, a, b, c)
            }
            ("int_pow" | "int_pow_fixed", [Scalar(a), Scalar(b), Scalar(c)]) => {
                arithmetic(Operator::Power, a, b, c)
            }
            ("int_abs", &[Scalar(operand), Scalar(result)]) => {
                Relation::Absolute { operand, result }
            }
            ("int_max" | "int_min", [Scalar(a), Scalar(b), Scalar(result)]) => {
                extreme(&[*a, *b], result)
            }
            ("array_int_maximum" | "array_int_minimum", [Scalar(result), Array(all)]) => {
                extreme(all, result)
            }
            (
                "array_int_element"
                | "array_var_int_element"
                | "array_bool_element"
                | "array_var_bool_element",
                [Scalar(index), Array(array), Scalar(result)],
            ) => Relation::Element { index: *index, array: array.to_vec(), result: *result },
            (CLUE, [Scalar(selector)]) => Relation::Clause(self.literals(&[*selector])?),
            ("set_in", [Scalar(variable), Set(set)]) => Relation::Member(*variable, set.to_vec()),
            ("bool_and", [Scalar(a), Scalar(b)]) => self.conjunction(&[*a, *b])?,
            ("array_bool_and", [Array(all)]) => self.conjunction(all)?,
            ("bool_or", [Scalar(a), Scalar(b)]) => Relation::Clause(self.literals(&[*a, *b])?),
            ("array_bool_or", [Array(all)]) => Relation::Clause(self.literals(all)?),
            ("array_bool_xor", [Array(all)]) => {
                self.literals(all).map(|_| Relation::Odd(all.to_vec()))?
            }
            ("bool_clause", [Array(positive), Array(negative)]) => {
                let negative = self.literals(negative)?.into_iter().map(|literal| !literal);
                Relation::Clause(self.literals(positive)?.into_iter().chain(negative).collect())
            }
            ("fzn_all_different_int" | "all_different_int", [Array(all)]) => {
                Relation::AllDifferent(all.to_vec())
            }
            ("puzzlesat_table", [Array(all), Array(cells)])
                if !all.is_empty() && cells.len() % all.len() == 0 =>
            {
                Relation::Table(all.to_vec(), self.numbers(cells)?)
            }
            (
                "puzzlesat_regular",
                [Array(line), Scalar(symbols), Array(next), Scalar(start), Set(accepting)],
            ) => Relation::Regular(
                line.to_vec(),
                self.acceptor([*symbols, *start], next, accepting)?.into(),
            ),
            ("puzzlesat_circuit", [Array(images), Scalar(first)]) => {
                Relation::Circuit(mapping(images, first)?)
            }
            ("puzzlesat_inverse", [Array(a), Scalar(a_first), Array(b), Scalar(b_first)]) => {
                Relation::Inverse([mapping(a, a_first)?, mapping(b, b_first)?])
            }
            ("fzn_global_cardinality", [Array(all), Array(values), Array(counts)])
                if values.len() == counts.len() =>
            {
                Relation::Cardinality(
                    all.to_vec(),
                    self.numbers(values)?.into_iter().zip(counts.iter().copied()).collect(),
                )
            }
            (
                "fzn_cumulative",
                [Array(starts), Array(durations), Array(demands), Scalar(capacity)],
            ) if starts.len() == durations.len() && starts.len() == demands.len() => {
                let tasks = (0..starts.len()).map(|at| [starts[at], durations[at], demands[at]]);
                Relation::Cumulative { tasks: tasks.collect(), capacity: *capacity }
            }
            ("puzzlesat_disjunctive", [Array(starts), Array(durations)])
                if starts.len() == durations.len() =>
            {
                Relation::Disjunctive(
                    (0..starts.len()).map(|at| [starts[at], durations[at]]).collect(),
                )
            }
            ("puzzlesat_connected", [Array(nodes), Array(ends), Array(edges)])
                if ends.len() == 2 * edges.len() =>
            {
                self.connected(nodes, ends, edges)?
            }
            _ => return Ok(None),
        }))
    }

    fn condition(&self, argument: Option<Value>) -> Result<Literal> {
        let Some(Value::Scalar(variable)) = argument else {
            bail!("the last argument must be a Boolean")
        };
        Ok(self.literals(&[variable])?[0])
    }

    fn literals(&self, variables: &[Var]) -> Result<Vec<Literal>> {
        let literal = |&variable: &Var| match &self.program.variables[variable] {
            declared if declared.range.least >= 0 && declared.range.most <= 1 => {
                Ok(variable.into())
            }
            declared => bail!("{} must be a Boolean", quoted(&declared.name)),
        };
        variables.iter().map(literal).collect()
    }

    fn numbers(&self, constants: &[Var]) -> Result<Vec<i64>> {
        constants.iter().map(|&constant| self.fixed(constant)).collect()
    }

    fn conjunction(&self, all: &[Var]) -> Result<Relation> {
        let terms = self.literals(all)?.iter().map(|literal| (-1, literal.variable)).collect();
        Ok(Relation::Linear(terms, AtMost, -(all.len() as i64)))
    }

    fn linear(
        &self,
        weights: &[Var],
        all: &[Var],
        comparison: Comparison,
        total: Var,
    ) -> Result<Relation> {
        let weights = self.numbers(weights)?;
        if weights.len() != all.len() {
            bail!(
                "there are {} for {}",
                counted(weights.len(), "weight"),
                counted(all.len(), "variable")
            );
        } else if weights.iter().map(|&it| i128::from(it.abs())).sum::<i128>()
            > 4 * i128::from(limits::FLATZINC_VALUE)
        {
            bail!("the weights are too large to add up");
        }
        let terms = weights.into_iter().zip(all.iter().copied());
        Ok(match self.fixed(total) {
            Ok(constant) => Relation::Linear(terms.collect(), comparison, constant),
            Err(_) => Relation::Linear(terms.chain([(-1, total)]).collect(), comparison, 0),
        })
    }

    /// `ends` has two places among the nodes for each edge, from 1.
    fn connected(&self, nodes: &[Var], ends: &[Var], edges: &[Var]) -> Result<Relation> {
        self.literals(nodes).and(self.literals(edges))?;
        let place = |end: i64| usize::try_from(end - 1).ok().filter(|&at| at < nodes.len());
        let Some(ends) = self.numbers(ends)?.into_iter().map(place).collect::<Option<Vec<_>>>()
        else {
            bail!("an edge ends outside the {}", counted(nodes.len(), "node"));
        };
        let edges = ends.as_chunks().0.iter().copied().zip(edges.iter().copied()).collect();
        Ok(Relation::Connected { nodes: nodes.to_vec(), edges })
    }

    fn acceptor(
        &self,
        [symbols, start]: [Var; 2],
        next: &[Var],
        accepting: &[Interval],
    ) -> Result<Acceptor> {
        let (symbols, start, next) =
            (self.fixed(symbols)?, self.fixed(start)?, self.numbers(next)?);
        let states = next.len() as i64 / symbols.max(1);
        let is_whole = symbols > 0 && states * symbols == next.len() as i64;
        if !is_whole || !next.iter().chain([&start]).all(|state| (0..=states).contains(state)) {
            bail!("the table of next states does not fit its states and symbols");
        }
        Ok(Acceptor { symbols, next, start, accepting: accepting.to_vec() })
    }
}
