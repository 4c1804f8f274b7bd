//! A house of any shape: a piece of a jigsaw, or an extra region.

use super::drawing::outline;
use super::{Kind, Scope, frozen};
use crate::picture::{Colour, Pen};

pub(crate) const REGION: Kind = Kind {
    keyword: "region",
    iss_name: None,
    scope: Scope::House,
    takes_number: false,
    demand: "No digit repeats in an outlined region.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    tuned: None,
    draw: |drawing, group| {
        outline(drawing, group, 0.06, Pen::new(Colour(0xe8, 0x9a, 0x3c), 0.05).round())
    },
};
