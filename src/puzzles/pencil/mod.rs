//! The pencil puzzles. Each is one module on the toolkit in `grid`.

pub(super) mod akari;
pub(super) mod futoshiki;
pub(super) mod hashi;
pub(super) mod hitori;
pub(super) mod kakuro;
pub(super) mod kenken;
pub(super) mod masyu;
#[cfg(test)]
mod minesweeper;
pub(super) mod nonogram;
pub(super) mod nurikabe;
pub(super) mod skyscrapers;
pub(super) mod slitherlink;
pub(super) mod starbattle;
#[cfg(test)]
pub(super) mod tests;
