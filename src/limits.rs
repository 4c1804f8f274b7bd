//! The largest inputs accepted. docs/limits.md lists them for users.

pub(crate) const LINE_BYTES: usize = 16 << 20;
/// For files that are read whole. Batches of Sudokus and equations stream, and have no limit.
pub(crate) const FILE_BYTES: usize = 256 << 20;

pub(crate) const SUDOKU_SIZE: usize = 25;

/// As many as a spreadsheet has.
pub(crate) const TABLE_COLUMNS: usize = 16_384;
/// Cells that are not empty.
pub(crate) const TABLE_CELLS: usize = 5_000_000;

// These three multiply to less than `i128::MAX`, so no sum of a table overflows.
pub(crate) const TABLE_ROWS: usize = 100_000;
pub(crate) const STOCK: u32 = 1_000_000_000;
/// Digits of an amount, once all amounts of a puzzle have the same number of decimals.
pub(crate) const AMOUNT_DIGITS: u32 = 23;
