//! The plain programs that puzzlesat is measured against. They share no code with it.

use clap::Subcommand;
use itertools::{Itertools, iproduct};
use varisat::{ExtendFormula, Lit, Solver};

use crate::Result;

#[derive(Subcommand)]
pub(crate) enum Baseline {
    /// Count N queens with one varisat solver, the pairwise encoding and a blocking loop
    BlockingLoop {
        #[arg(value_name = "N")]
        size: usize,
    },
    /// Count N queens by plain recursion on three bit masks
    BitMasks {
        #[arg(value_name = "N")]
        size: u32,
    },
}

impl Baseline {
    pub(crate) fn run(&self) -> Result<()> {
        match *self {
            Self::BlockingLoop { size } => println!("{}", count_by_blocking(size)?),
            Self::BitMasks { size } => println!("{}", count_by_masks((1 << size) - 1, 0, 0, 0)),
        }
        Ok(())
    }
}

fn count_by_blocking(size: usize) -> Result<u64> {
    let queen = |(row, column): (usize, usize)| Lit::from_index(row * size + column, true);
    let mut solver = Solver::new();
    for line in 0..size {
        solver.add_clause(&(0..size).map(|column| queen((line, column))).collect_vec());
        solver.add_clause(&(0..size).map(|row| queen((row, line))).collect_vec());
    }
    for [a, b] in iproduct!(0..size, 0..size).array_combinations() {
        if a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1) {
            solver.add_clause(&[!queen(a), !queen(b)]);
        }
    }
    let mut count = 0;
    while solver.solve()? {
        count += 1;
        let placed = solver.model().into_iter().flatten().filter(|lit| lit.is_positive());
        solver.add_clause(&placed.map(|lit| !lit).collect_vec());
    }
    Ok(count)
}

fn count_by_masks(all: u32, columns: u32, left: u32, right: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let (mut free, mut count) = (all & !(columns | left | right), 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        count += count_by_masks(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    count
}
