//! The toolkit of pencil puzzles. A [`Genre`] states its rules, and a [`Board`] of that genre then serves
//! every verb. Nothing here names a particular genre.

mod answer;
mod board;
mod clues;
mod draw;
mod entries;
mod filled;
pub(crate) mod generate;
mod genre;
mod notation;
mod puzzle;
pub(crate) mod read;
pub(crate) mod rulebook;
pub(crate) mod rules;
mod tools;

pub(crate) use crate::kit::geometry::{Direction, Size, grouped_cells};
pub(crate) use answer::Answer;
pub(crate) use board::{Board, Mark, Operation, Place, region_label};
pub(crate) use filled::{Breach, Filled, OPEN};
pub(crate) use generate::{Draft, Drafted, GenerateOptions};
pub(crate) use genre::{CellClue, Genre, Ruling, USUAL};
pub(crate) use puzzle::restore;
pub(crate) use read::ReadOptions;
pub(crate) use tools::{ClueTool, read_number};
