//! `solve -o FILE.csv` or `FILE.xlsx`: gathers the solutions of a run as the rows of one table.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::output::Output;
use crate::app::commands::Job;
use crate::base::error::{Result, bail};
use crate::base::text::grouped;
use crate::documents::table::{to_csv, to_xlsx};
use crate::kit::family::{Field, Sheet};

/// Well within the million rows that a spreadsheet opens, since the whole table is held in memory.
const MOST_ROWS: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SheetFormat {
    Csv,
    Xlsx,
}

pub(super) struct Spreadsheet {
    format: SheetFormat,
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    header: Vec<&'static str>,
    /// By the puzzle's position, the rows of each of its solutions.
    solutions: BTreeMap<usize, Vec<Vec<Vec<Field>>>>,
    rows: usize,
}

impl Spreadsheet {
    pub(super) fn new(format: SheetFormat) -> Self {
        Self { format, contents: Mutex::default() }
    }

    pub(super) fn add(&self, job: &Job, solution: &[u32]) -> Result<()> {
        let Some(sheet) = job.puzzle.advice().map(|advice| advice.sheet(solution)) else {
            bail!("this puzzle's solutions are no table; give --format")
        };
        let contents = &mut *self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        contents.rows += sheet.rows.len();
        if contents.rows > MOST_ROWS {
            bail!(
                "the solutions fill more than {} rows; ask for fewer with --limit, or use --format line",
                grouped(MOST_ROWS)
            );
        }
        contents.header = sheet.header;
        contents.solutions.entry(job.position).or_default().push(sheet.rows);
        Ok(())
    }

    /// Writes the table, unless rows were refused. Columns without any content are left out.
    pub(super) fn deliver(self, is_lone: bool, output: &mut Output) -> Result<bool> {
        let contents = self.contents.into_inner().unwrap_or_else(PoisonError::into_inner);
        if contents.rows > MOST_ROWS {
            return Ok(false);
        }
        let mut header = [&["Puzzle", "Solution"], &contents.header[..]].concat();
        let mut rows = Vec::new();
        for (position, solutions) in contents.solutions {
            let puzzle = if is_lone { Field::Empty } else { Field::Count(position as u64 + 1) };
            for (number, solution) in (1..).zip(solutions) {
                let start = [puzzle.clone(), Field::Count(number)];
                rows.extend(solution.iter().map(|row| [&start[..], row].concat()));
            }
        }
        for column in (0..header.len()).rev().filter(|&column| column != 1) {
            if rows.iter().all(|row| matches!(row[column], Field::Empty)) {
                header.remove(column);
                rows.iter_mut().for_each(|row| drop(row.remove(column)));
            }
        }
        let sheet = Sheet { name: "Solutions", header, rows };
        output.write(&match self.format {
            SheetFormat::Csv => to_csv(&sheet)?,
            SheetFormat::Xlsx => to_xlsx(&[sheet])?,
        });
        Ok(true)
    }
}
