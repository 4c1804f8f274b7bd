//! The annotations that matter here.

use itertools::Itertools;

use super::scope::{Scope, Value, interval};
use super::syntax::Expression;
use crate::base::error::{Result, bail};
use crate::base::text::printable;
use crate::solver::flatzinc::Interval;
use crate::solver::model::{FirstValue, NextVariable, Phase};

/// The arguments of the first annotation of that name.
pub(super) fn find<'a>(annotations: &'a [Expression], name: &str) -> Option<&'a [Expression<'a>]> {
    annotations.iter().find_map(|annotation| match annotation {
        Expression::Name(own) if *own == name => Some(&[][..]),
        Expression::Call(own, arguments) if *own == name => Some(arguments),
        _ => None,
    })
}

pub(super) fn output_dimensions(annotations: &[Expression]) -> Result<Option<Vec<Interval>>> {
    let dimension = |set: &Expression| match set {
        Expression::Range(ends) if let [Expression::Int(least), Expression::Int(most)] = **ends => {
            interval(least, most)
        }
        Expression::Set(all) if all.is_empty() => interval(1, 0),
        _ => bail!("`output_array` takes ranges such as 1..9"),
    };
    match find(annotations, "output_array") {
        None => Ok(None),
        Some([Expression::Array(sets)]) => sets.iter().map(dimension).try_collect().map(Some),
        Some(_) => bail!("`output_array` takes a list of ranges"),
    }
}

/// The name that the user gave a constraint, or else its place in the model, as in `line 6 of queens.mzn (i=1)`.
/// It comes with whether it has such indices of loops.
pub(super) fn source(annotations: &[Expression]) -> (Option<String>, bool) {
    let text = |name| match find(annotations, name)? {
        [Expression::Text(text)] => text.get(1..text.len() - 1),
        _ => None,
    };
    // A path has a step for each expression around the constraint: a file, four positions, and what the expression is.
    let steps = text("mzn_path").into_iter().flat_map(|path| path.split(';'));
    let steps = steps.filter_map(|step| step.splitn(6, '|').collect_array::<6>()).collect_vec();
    let own = steps.iter().filter(|step| step[0] == steps[0][0]).map(|step| step[5]);
    let indices = own.filter(|what| what.contains('=') && !what.contains('|')).join(", ");
    let suffix = if indices.is_empty() { String::new() } else { format!(" ({indices})") };
    let place = |[file, line, ..]: &[&str; 6]| {
        format!("line {line} of {}{suffix}", file.rsplit(['/', '\\']).next().unwrap_or(file))
    };
    let expression = text("mzn_expression_name").map(|name| format!("“{name}”"));
    let item = || text("mzn_constraint_name").map(|name| format!("“{name}”{suffix}"));
    let source = expression.or_else(item).or_else(|| steps.first().map(place));
    (source.map(|it| printable(&it.replace("\\\"", "\""))), !indices.is_empty())
}

impl Scope {
    /// Takes the search annotations. They are only advice, so whatever is not understood is passed over.
    pub(super) fn take_phases(&mut self, annotations: &[Expression]) {
        use Expression::{Array, Call, Name};
        for annotation in annotations {
            let Call(name, arguments) = annotation else { continue };
            match (*name, &arguments[..]) {
                ("seq_search", [Array(inner)]) => self.take_phases(inner),
                ("int_search" | "bool_search", [array, Name(next), Name(first), ..]) => {
                    let variables = self.named_variables(array);
                    let (next_variable, first_value) = (next_variable(next), first_value(first));
                    self.program.phases.push(Phase { variables, next_variable, first_value });
                }
                _ => {}
            }
        }
    }

    /// It leaves out constants, since a new one would change the variables that certificates depend on.
    fn named_variables(&mut self, expression: &Expression) -> Vec<usize> {
        match expression {
            Expression::Array(all) => all.iter().flat_map(|it| self.named_variables(it)).collect(),
            Expression::Name(_) | Expression::Entry(..) => match self.value(expression) {
                Ok(Value::Array(all)) => all.to_vec(),
                Ok(Value::Scalar(variable)) => vec![variable],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

fn next_variable(name: &str) -> NextVariable {
    match name {
        "first_fail" | "most_constrained" => NextVariable::FewestValues,
        "anti_first_fail" => NextVariable::MostValues,
        "smallest" => NextVariable::Least,
        "largest" => NextVariable::Greatest,
        "dom_w_deg" | "occurrence" | "impact" => NextVariable::MostConflicts,
        _ => NextVariable::InOrder,
    }
}

fn first_value(name: &str) -> FirstValue {
    match name {
        "indomain_max" | "outdomain_min" => FirstValue::Greatest,
        "indomain_middle" | "indomain_median" => FirstValue::Middle,
        "indomain_split" | "indomain_interval" => FirstValue::LowerHalf,
        "indomain_reverse_split" => FirstValue::UpperHalf,
        _ => FirstValue::Least,
    }
}
