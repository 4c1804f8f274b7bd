//! The largest inputs accepted. docs/limits.md lists them for users.

pub(crate) const LINE_BYTES: usize = 16 << 20;
/// For files that are read whole. Batches of Sudokus and equations stream, and have no limit.
pub(crate) const FILE_BYTES: usize = 256 << 20;

pub(crate) const SUDOKU_SIZE: usize = 25;
/// The text of one variant Sudoku.
pub(crate) const VARIANT_BYTES: usize = 4_000_000;
pub(crate) const SUDOKU_EXTRA_VARIABLES: usize = 2_000;
/// Counting each copy that an ISS string makes.
pub(crate) const SUDOKU_RULES: usize = 50_000;
/// Counting a cell once for each group of a rule that it is in.
pub(crate) const SUDOKU_TIED_CELLS: usize = 2_000_000;
pub(crate) const SUDOKU_RULE_CELLS: usize = 2_000;
pub(crate) const SUDOKU_RULE_NUMBER: i64 = 1_000_000;
/// Levels of rules inside rules.
pub(crate) const SUDOKU_RULE_DEPTH: usize = 20;
pub(crate) const SUDOKU_AUTOMATON_STATES: usize = 4_096;

/// The JSON of a link to f-puzzles, once it is unpacked.
pub(crate) const LINK_CHARACTERS: usize = 1_000_000;
pub(crate) const LINK_RULES: usize = 5_000;

/// Cells a side of a pencil puzzle, and of one that must be square. The formulas of those grow with the cube.
pub(crate) const GRID_SIDE: usize = 200;
pub(crate) const SQUARE_GRID_SIDE: usize = 100;
/// The pairs of a cell and a number that a pencil puzzle's model lists one by one.
pub(crate) const GRID_CANDIDATES: usize = 500_000;
/// The text of one typed pencil puzzle.
pub(crate) const GRID_BYTES: usize = 1 << 20;

/// As many as a spreadsheet has.
pub(crate) const TABLE_COLUMNS: usize = 16_384;
/// Cells that are not empty.
pub(crate) const TABLE_CELLS: usize = 5_000_000;

// These three multiply to less than `i128::MAX`, so no sum of a table overflows.
pub(crate) const TABLE_ROWS: usize = 100_000;
pub(crate) const STOCK: u32 = 1_000_000_000;
/// Digits of an amount, once all amounts of a puzzle have the same number of decimals.
pub(crate) const AMOUNT_DIGITS: u32 = 23;

pub(crate) const QUEENS: usize = 10_000_000;
/// A board that is written out square by square.
pub(crate) const DRAWN_QUEENS: usize = 10_000;
/// Comparing a board with its images costs 21 clauses a square.
pub(crate) const QUEENS_UP_TO_SYMMETRY: usize = 500;

pub(crate) const EQUATION_TERMS: usize = 1_000;
/// Digits of one number in an equation.
pub(crate) const NUMBER_DIGITS: usize = 1_000;
/// Digits and signs of a whole equation.
pub(crate) const EQUATION_SYMBOLS: usize = 5_000;
/// Digits of a whole equation that has times or divide, whose formula grows with their cube.
pub(crate) const PRODUCT_DIGITS: usize = 40;

/// Estimated before a formula is built.
pub(crate) const SAT_CLAUSES: u64 = 50_000_000;
/// Estimated from the formula, so that one search fits in 4 GB.
pub(crate) const SAT_BYTES: u64 = 3_200_000_000;
/// Estimated while a puzzle's model is built, which is held beside its formula.
pub(crate) const MODEL_BYTES: usize = 700_000_000;
/// The backtracking references recurse once for each row or symbol.
pub(crate) const BACKTRACK_DEPTH: usize = 5_000;
/// Values held while solutions are sorted, or while `compare` sets one engine's beside another's.
pub(crate) const HELD_VALUES: usize = 100_000_000;

/// Different values of one variable, in the answer of `candidates`.
pub(crate) const CANDIDATES: usize = 10_000;

/// More threads than this only cost memory.
pub(crate) const THREADS: usize = 1024;

/// Puzzles of one `generate` run, each of which is remembered so that it is not repeated.
pub(crate) const GENERATED: u64 = 100_000_000;
pub(crate) const GENERATED_GRID_SIDE: usize = 40;
pub(crate) const GENERATED_QUEENS: usize = 1_000;
/// Keeps the number of equations that can reach an answer within `f64`.
pub(crate) const GENERATED_STICKS: u32 = 40;

/// Values of all the solutions that a certificate lists.
pub(crate) const CERTIFIED_VALUES: usize = 10_000_000;

/// A document is held in memory until it is whole.
pub(crate) const PICTURED_PUZZLES: u64 = 5_000;
/// Lines, digits and so on, at about 100 bytes each.
pub(crate) const PICTURED_SHAPES: usize = 2_500_000;
pub(crate) const PICTURED_QUEENS: usize = 1_000;

// In a library user's model. A sum of a billion terms still fits `i128`.
pub(crate) const MODEL_VALUE: i64 = 1_000_000_000;
/// Levels of and, or and not. The compilers recurse once for each.
pub(crate) const MODEL_DEPTH: usize = 200;
pub(crate) const MODEL_WEIGHT: u128 = 10_000_000_000_000_000_000;

pub(crate) const AUTOMATON_STATES: usize = 100_000;
pub(crate) const AUTOMATON_TRANSITIONS: usize = 2_000_000;
/// The text of a regular expression.
pub(crate) const PATTERN_BYTES: usize = 100_000;
/// Symbols, groups and operators of a regular expression, with its repeats written out.
pub(crate) const PATTERN_PARTS: usize = 1_000_000;

/// The shapes and places of one puzzle on a web page, which draws them all again after each move.
#[cfg(feature = "puzzles")]
pub(crate) const DRAWN_SHAPES: usize = 50_000;
/// The page marks so many broken rules at once. Each costs a check of the whole board.
pub(crate) const MARKED_VIOLATIONS: usize = 24;

/// Of a number in FlatZinc. Products of two, and sums of those, then fit 128 bits.
#[cfg(feature = "flatzinc")]
pub(crate) const FLATZINC_VALUE: i64 = 1_000_000_000_000_000_000;
/// Of all its constraints, where each entry of an array counts.
#[cfg(feature = "flatzinc")]
pub(crate) const FLATZINC_OPERANDS: usize = 30_000_000;
