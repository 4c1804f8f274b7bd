//! The annotations that matter here. Those on how to search are left to the SAT solver's own choices.

use itertools::Itertools;

use super::scope::interval;
use super::syntax::Expression;
use crate::base::error::{Result, bail};
use crate::base::text::printable;
use crate::solver::flatzinc::Interval;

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
