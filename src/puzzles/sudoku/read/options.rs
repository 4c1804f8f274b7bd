//! Options that say how to read a file whose contents are ambiguous.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::super::rules::{KINDS, Kind};
use super::super::{Alphabet, Geometry};
use crate::base::error::{Error, Result, bail};
use crate::kit::family::read_setting;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ReadOptions {
    /// The number of cells in a row, from 4 to 25.
    pub(crate) size: Option<usize>,
    /// The rows and columns of a box, such as `2x3`.
    pub(crate) boxes: Option<String>,
    pub(crate) alphabet: Option<Alphabet>,
    /// Rules to add to every puzzle, such as `diagonal`.
    pub(crate) variant: Vec<String>,
    /// Clues and rules to add to every puzzle, as in the text format.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) add: Vec<String>,
    /// Cells to clear and rules to take out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) remove: Vec<String>,
    /// Gives a verdict even where drawings, fields or words that were not used may be rules.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ignore_unread: bool,
}

impl ReadOptions {
    pub(super) fn added_rules(&self) -> Result<Vec<&'static Kind>> {
        self.variant.iter().map(|name| read_setting("variant", name, parse_global_rule)).collect()
    }
}

pub(crate) fn parse_global_rule(name: &str) -> Result<&'static Kind> {
    Kind::named(name).filter(|kind| kind.is_global()).ok_or_else(|| {
        let global = KINDS.iter().filter(|kind| kind.is_global()).map(|kind| kind.keyword);
        Error::new(format!(
            "the rules that need no cells are {}; others go in the puzzle's file",
            global.format(", ")
        ))
    })
}

pub(crate) fn parse_boxes(text: &str) -> Result<Geometry> {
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
        let &ReadOptions { size, ref boxes, alphabet, .. } = options;
        let boxes =
            boxes.as_ref().map(|text| read_setting("boxes", text, parse_boxes)).transpose()?;
        if let Some(size) = size {
            Geometry::of_size(size)?;
            if let Some(made) = boxes.map(Geometry::size).filter(|&made| made != size) {
                bail!("⟨boxes⟩ makes a {made}x{made} grid, but ⟨size⟩ is {size}");
            }
        }
        Ok(Self { size: size.or(boxes.map(Geometry::size)), boxes, alphabet, answers: false })
    }

    pub(super) fn geometry(self, size: usize) -> Result<Geometry> {
        self.boxes.map_or_else(|| Geometry::of_size(size), Ok)
    }
}
