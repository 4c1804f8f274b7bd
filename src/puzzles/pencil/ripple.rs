//! Ripple Effect: each region has the numbers from 1 to its size, and equal numbers in a line keep their distance.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{EqualApart, NumberedRegions};

pub(crate) const GENRE: Genre = Genre {
    name: "ripple",
    title: "Ripple Effect",
    other_names: &["rippleeffect", "hakyuu", "hakyuukouka", "hakyukoka", "seismic"],
    about: "Number each region from 1, so that equal numbers keep their distance",
    example: (
        "A2 A B B C/A D B B C/A D D E F/G3 D1 E6 E1 E/G G H E E",
        "2 3 4 2 1/4 2 1 3 2/1 4 3 5 1/3 1 6 1 3/1 2 1 4 2",
    ),
    rules: &[&NumberedRegions, &EqualApart::ByNumber],
    link: Link::named(&["ripple", "hakyukoka"]),
    usual_size: Size::square(8),
    ..super::suguru::GENRE
};
