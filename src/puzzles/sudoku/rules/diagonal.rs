//! Sudoku X: a long diagonal is a house.

use super::drawing::path;
use super::{Geometry, Kind, Scope, frozen};
use crate::picture::Colour;

pub(crate) const DIAGONAL: Kind = Kind {
    keyword: "diagonal",
    iss_name: None,
    scope: Scope::Grid(|geometry| Ok(vec![falling(geometry), rising(geometry)])),
    takes_number: false,
    demand: "No digit repeats on a marked diagonal.",
    allows: |group| group.has_no_repeat(),
    frozen: frozen::all_different,
    tuned: None,
    draw: |drawing, group| path(drawing, group, Colour(0xb9, 0xd3, 0xf2), 0.09),
};

pub(crate) const RISING: Kind = Kind {
    keyword: "rising-diagonal",
    scope: Scope::Grid(|geometry| Ok(vec![rising(geometry)])),
    ..DIAGONAL
};

pub(crate) const FALLING: Kind = Kind {
    keyword: "falling-diagonal",
    scope: Scope::Grid(|geometry| Ok(vec![falling(geometry)])),
    ..DIAGONAL
};

fn falling(geometry: Geometry) -> Vec<usize> {
    (0..geometry.size()).map(|row| row * (geometry.size() + 1)).collect()
}

fn rising(geometry: Geometry) -> Vec<usize> {
    (0..geometry.size()).map(|row| (row + 1) * (geometry.size() - 1)).collect()
}
