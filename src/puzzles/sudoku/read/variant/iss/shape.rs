//! The items of an ISS string that set up its grid and its extra variables.

use itertools::Itertools;

use super::items::Item;
use crate::base::error::{Result, bail};
use crate::base::text::quoted;
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::board::{Board, Layer};
use crate::puzzles::sudoku::rules::{CHAOS, DOPPELGANGER};

/// What holds for the whole puzzle, wherever its item stands.
pub(super) struct Setting {
    pub(super) board: Board,
    /// The number of cells in a box or a region, if an item states it.
    pub(super) region_size: Option<usize>,
    pub(super) may_ranks_tie: bool,
}

impl Setting {
    pub(super) fn of(items: &[Item]) -> Result<Self> {
        let named = |name| items.iter().filter(move |item| item.name == name);
        let only =
            |name| match named(name).dedup_by(|a, b| a.arguments == b.arguments).at_most_one() {
                Ok(item) => Ok(item),
                Err(_) => bail!("`.{name}` is given twice"),
            };
        let mut geometry = match only("Shape")? {
            Some(item) => item.located(grid(&item.arguments))?,
            None => Geometry::without_boxes(9)?,
        };
        let region_size =
            only("RegionSize")?.map(|item| item.located(region_size(item))).transpose()?;
        let usual = geometry.usual_box(region_size.unwrap_or(geometry.longer_side()));
        if let Some(shape) = usual.filter(|_| named("NoBoxes").count() == 0 && !geometry.is_raw()) {
            geometry = geometry.tiled(shape)?;
        }
        let mut layers = Vec::new();
        for item in named("Var").unique_by(|item| &item.arguments) {
            layers.push(item.located(variables(&item.arguments, geometry))?);
        }
        for (name, kind) in [("ChaosConstruction", &CHAOS), ("Doppelganger", &DOPPELGANGER)] {
            layers.extend(
                named(name).next().and(kind.layers).into_iter().flat_map(|layers| layers(geometry)),
            );
        }
        let may_ranks_tie = only("FullRankTies")?.is_some_and(|item| item.arguments == ["any"]);
        Ok(Self { board: Board::new(geometry, layers)?, region_size, may_ranks_tie })
    }
}

/// `9x9`, then perhaps `0-8` or a number of values, then perhaps `Raw`.
fn grid(arguments: &[&str]) -> Result<Geometry> {
    let argument = |index: usize| arguments.get(index).copied().filter(|text| !text.is_empty());
    let two =
        |text: &str, between| text.split(between).map(|number| number.parse().ok()).collect_tuple();
    let Some((Some(rows), Some(columns))) = two(argument(0).unwrap_or("9x9"), 'x') else {
        bail!("`.Shape` is {}, which is no size such as 9x9", quoted(arguments[0]));
    };
    let values = match argument(1).map(|text| (text, two(text, '-'), text.parse())) {
        None => None,
        Some((_, Some((Some(lowest), Some(highest))), _)) => Some(lowest..=highest),
        Some((_, _, Ok(count))) => Some(1..=count),
        Some((text, ..)) => {
            bail!("`.Shape` has the values {}, not a range such as 0-8", quoted(text))
        }
    };
    match arguments.get(2..).unwrap_or_default() {
        [] | ["Sudoku"] => Geometry::custom((rows, columns), values, false),
        ["Raw"] => Geometry::custom((rows, columns), values, true),
        other => bail!("unknown type of grid {} in `.Shape`", quoted(&other.join("~"))),
    }
}

fn region_size(item: &Item) -> Result<usize> {
    match item.arguments.iter().map(|size| size.parse()).collect_vec()[..] {
        [Ok(size @ 1..)] => Ok(size),
        _ => bail!("`.RegionSize` takes one number"),
    }
}

/// A prefix, a label that only ISS shows, and a size.
fn variables(arguments: &[&str], geometry: Geometry) -> Result<Layer> {
    let (prefix, size) = match arguments {
        [prefix] | [prefix, _] | [prefix, _, ""] => (prefix, "1"),
        [prefix, _, size] => (prefix, *size),
        _ => bail!("`.Var` takes a prefix, a label and a size"),
    };
    Layer::read(&format!("V{prefix}"), size, geometry)
}
