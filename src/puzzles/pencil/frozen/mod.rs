//! What the certificates of the first twelve genres hold. None of it may ever change. Rules may call it, and
//! it calls no rule, so every rule can be tuned.

mod lines;
mod numbers;
mod shading;

pub(super) use lines::*;
pub(super) use numbers::*;
pub(super) use shading::*;

use crate::solver::model::{Int, Sum};

/// How many of `variables`, at these `places`, are 1.
fn count(variables: &[Int], places: impl IntoIterator<Item = usize>) -> Sum {
    Sum::of(places.into_iter().map(|place| variables[place].is(1)))
}
