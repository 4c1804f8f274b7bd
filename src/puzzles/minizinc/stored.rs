//! A FlatZinc model in a certificate.

use serde::{Deserialize, Serialize};

use super::FlatModel;
use crate::base::error::{Result, bail};
use crate::kit::family::{Puzzle, from_stored, to_stored};
use crate::solver::flatzinc::{Interval, Var};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    flatzinc: String,
    /// The ends of the formula's range for each variable that was declared without one, in order.
    bounds: Vec<[i64; 2]>,
}

fn unbounded(model: &FlatModel) -> Vec<Var> {
    let declared = model.program.declared_bounds().0;
    (0..declared.len()).filter(|&variable| !declared[variable].is_finite()).collect()
}

pub(super) fn store(model: &FlatModel) -> String {
    let ranges = unbounded(model).into_iter().map(|variable| model.frozen_bounds.0[variable]);
    to_stored(&Stored {
        flatzinc: model.text.clone(),
        bounds: ranges.map(|it| [it.least, it.most]).collect(),
    })
}

pub(crate) fn restore(stored: &str) -> Result<Box<dyn Puzzle>> {
    let Stored { flatzinc, bounds } = from_stored(stored)?;
    let mut model = FlatModel::read(flatzinc)?;
    let variables = unbounded(&model);
    let is_solvable = model.program.narrowed(model.program.declared_bounds()).is_ok();
    if variables.len() != bounds.len() {
        bail!("it does not have bounds for just the variables that lack them");
    }
    for (variable, [least, most]) in variables.into_iter().zip(bounds) {
        let (stored, inferred) = (Interval { least, most }, model.bounds.0[variable]);
        if !stored.is_representable() || (is_solvable && stored.intersect(inferred) != inferred) {
            bail!("the bounds {least}..{most} do not follow from the constraints");
        }
        model.frozen_bounds.0[variable] = stored;
    }
    Ok(Box::new(model))
}
