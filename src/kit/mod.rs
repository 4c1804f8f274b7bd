//! What puzzles are built from. Nothing here names a particular puzzle.

pub(crate) mod deduction;
pub(crate) mod drawing;
pub(crate) mod family;
pub(crate) mod geometry;
pub(crate) mod grid;
pub(crate) mod scene;
