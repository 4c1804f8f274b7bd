//! What the user may say about a file when its contents leave a doubt.

use itertools::Itertools;

use super::super::rules::{KINDS, Kind};
use super::super::{Alphabet, Geometry};
use crate::error::{Error, Result, bail};

#[derive(Clone, Debug, Default, clap::Args)]
pub(in super::super) struct ReadOptions {
    /// Cells in a row, from 4 to 25 [default: told from the input]
    #[arg(long, value_name = "N")]
    pub(in super::super) size: Option<usize>,
    /// Rows and columns of a box, such as 2x3 [default: as drawn, else near square and wide]
    #[arg(long, value_name = "RxC", value_parser = parse_boxes)]
    pub(in super::super) boxes: Option<Geometry>,
    /// The symbols that values are written in [default: told from the input]
    #[arg(long, ignore_case = true)]
    pub(in super::super) alphabet: Option<Alphabet>,
    /// Rules to add to every puzzle: diagonal, windoku, anti-knight, anti-king, non-consecutive
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = parse_global_rule)]
    pub(super) variant: Vec<&'static Kind>,
}

fn parse_global_rule(name: &str) -> Result<&'static Kind> {
    Kind::named(name).filter(|kind| kind.is_global()).ok_or_else(|| {
        let global = KINDS.iter().filter(|kind| kind.is_global()).map(|kind| kind.keyword);
        Error::new(format!(
            "the rules that need no cells are {}; others go in the puzzle's file",
            global.format(", ")
        ))
    })
}

pub(super) fn parse_boxes(text: &str) -> Result<Geometry> {
    match text.split_once(['x', 'X', '×']).map(|(r, c)| (r.parse(), c.parse())) {
        Some((Ok(rows), Ok(columns))) => Geometry::with_boxes(rows, columns),
        _ => bail!("write a box as rows x columns, such as 2x3"),
    }
}

/// What is known before a record is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    pub(super) size: Option<usize>,
    pub(super) boxes: Option<Geometry>,
    pub(super) alphabet: Option<Alphabet>,
    /// The records are filled grids, so they hold no pencil marks.
    pub(super) answers: bool,
}

impl Known {
    pub(super) fn from_options(options: &ReadOptions) -> Result<Self> {
        let &ReadOptions { size, boxes, alphabet, .. } = options;
        if let Some(size) = size {
            Geometry::of_size(size)?;
            if let Some(made) = boxes.map(Geometry::size).filter(|&made| made != size) {
                bail!("--boxes makes a {made}x{made} grid, but --size is {size}");
            }
        }
        Ok(Self { size: size.or(boxes.map(Geometry::size)), boxes, alphabet, answers: false })
    }

    pub(super) fn geometry(self, size: usize) -> Result<Geometry> {
        self.boxes.map_or_else(|| Geometry::of_size(size), Ok)
    }
}
