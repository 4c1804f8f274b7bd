//! The annotations that matter here. Those on how to search are left to the SAT solver's own choices.

use flatzinc::{AnnExpr, Annotation, Expr, IntExpr, SetExpr, SetLiteralExpr};
use itertools::Itertools;

use super::scope::interval;
use crate::error::{Result, bail};
use crate::flatzinc::Interval;
use crate::text::printable;

/// The arguments of the first annotation of that name.
pub(super) fn find<'a>(annotations: &'a [Annotation], name: &str) -> Option<&'a [AnnExpr]> {
    annotations.iter().find(|it| it.id == name).map(|it| &it.expressions[..])
}

pub(super) fn output_dimensions(annotations: &[Annotation]) -> Result<Option<Vec<Interval>>> {
    let dimension = |set: &SetExpr| match set {
        SetExpr::Set(SetLiteralExpr::IntInRange(IntExpr::Int(least), IntExpr::Int(most))) => {
            interval(*least, *most)
        }
        SetExpr::Set(SetLiteralExpr::SetInts(all)) if all.is_empty() => interval(1, 0),
        _ => bail!("`output_array` takes ranges such as 1..9"),
    };
    match find(annotations, "output_array") {
        None => Ok(None),
        Some([AnnExpr::Expr(Expr::ArrayOfSet(sets))]) => {
            sets.iter().map(dimension).try_collect().map(Some)
        }
        Some(_) => bail!("`output_array` takes a list of ranges"),
    }
}

/// The name that the user gave a constraint, or else its place in the model.
pub(super) fn source(annotations: &[Annotation]) -> Option<String> {
    let text = |name| match find(annotations, name)? {
        [AnnExpr::String(text)] => Some(text.as_str()),
        _ => None,
    };
    let name = text("mzn_expression_name").or_else(|| text("mzn_constraint_name"));
    name.map(|name| format!("“{name}”"))
        .or_else(|| place(text("mzn_path")?))
        .map(|it| printable(&it))
}

/// `line 6 of queens.mzn (i=1, j=2)`. A path has a step for each expression around the constraint:
/// a file, four positions, and what the expression is.
fn place(path: &str) -> Option<String> {
    let steps =
        path.split(';').filter_map(|step| step.splitn(6, '|').collect_array::<6>()).collect_vec();
    let [file, line, ..] = *steps.first()?;
    let own = steps.iter().filter(|step| step[0] == file).map(|step| step[5]);
    let indices = own.filter(|what| what.contains('=') && !what.contains('|')).join(", ");
    let indices = if indices.is_empty() { indices } else { format!(" ({indices})") };
    Some(format!("line {line} of {}{indices}", file.rsplit(['/', '\\']).next()?))
}
