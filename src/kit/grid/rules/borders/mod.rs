//! Rules on a layer of borders, which divides the grid into regions. A wall is a cell that is missing from it.

mod areas;
mod bends;
mod cover;
mod ells;
mod equal;
mod filter;
mod halves;
mod loose_ends;
mod part;
mod rectangles;
mod sheet;
mod symmetric;
mod tiling;

pub(crate) use bends::{BARE_CIRCLE, EndsAndBends};
pub(crate) use ells::Ells;
pub(crate) use equal::EqualRegions;
pub(crate) use halves::TwinHalves;
pub(crate) use loose_ends::NoLooseEnds;
pub(crate) use rectangles::Rectangles;
pub(crate) use symmetric::SymmetricRegions;
