//! The toolkit of pencil puzzles. A [`Genre`] lists its answer's [`Layer`]s, its [`ClueKind`]s and its
//! [`Rule`]s, and a [`Board`] of that genre then serves every verb. Nothing here names a particular genre.

mod board;
pub(crate) mod clues;
pub(crate) mod codecs;
mod entries;
mod faces;
pub(crate) mod generate;
mod genre;
mod kept_clues;
mod layer;
mod letters;
mod mark;
mod names;
mod notation;
mod oracle;
mod parameter;
mod puzzle;
pub(crate) mod read;
pub(crate) mod rules;
mod scene;
mod statement;
pub(crate) mod symbols;
mod tools;
mod vocabulary;

pub(crate) use crate::kit::geometry::{Direction, Size, grouped_cells};
pub(crate) use board::{Board, region_label};
pub(crate) use clues::ClueKind;
pub(crate) use faces::Faces;
pub(crate) use generate::{Draft, Drafted, GenerateOptions, Plan};
pub(crate) use genre::{Genre, USUAL};
pub(crate) use layer::{
    BORDERS, BRIDGES, Content, DOMINOES, LINES, Layer, PIPS, SHADING, SIDES, Site, Thing,
};
pub(crate) use mark::{Home, Mark, Operation, Place};
pub(crate) use parameter::{NumberOrText, Parameter, ParameterOption};
pub(crate) use puzzle::restore;
pub(crate) use read::ReadOptions;
pub(crate) use rules::{Filled, OPEN, Rule};
pub(crate) use tools::{ClueTool, read_number};

/// What nearly every genre or rule needs.
pub(crate) mod prelude {
    pub(crate) use itertools::Itertools;

    pub(crate) use super::names::line_name;
    pub(crate) use super::read::{GameId, Link, TextForm};
    pub(crate) use super::rules::{Checked, Parts, Wording};
    pub(crate) use super::{
        Board, ClueKind, ClueTool, Direction, Draft, Drafted, Filled, Genre, Home, LINES, Layer,
        Mark, Parameter, Place, Plan, Rule, SHADING, Size, Thing, USUAL, clues, codecs, rules,
    };
    pub(crate) use crate::base::error::{Result, bail};
    pub(crate) use crate::base::language::{Language, tr};
    pub(crate) use crate::kit::scene::{Figure, Ruling, Spot};
    pub(crate) use crate::solver::model::{Constraint, Int, Model, Sum};
    pub(crate) use crate::solver::search::Solution;
}
