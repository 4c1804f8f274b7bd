//! Sudoku files, in the layouts that people keep them in.
