//! The layers of an answer. Its variables are those of one layer after another.

use std::ops::RangeInclusive;

use itertools::iproduct;

use super::symbols::{Symbol, letter};
use super::{Board, Direction, Faces, Filled, Size};
use crate::kit::scene::{Figure, Fill, Spot};

#[derive(Clone, Copy)]
pub(crate) struct Layer {
    /// What a value of 1 is called in entries. It tells the layer from the others of its genre.
    pub(crate) name: &'static str,
    /// What else players call a value.
    pub(crate) other_names: &'static [(&'static str, u32)],
    pub(crate) site: Site,
    pub(crate) content: Content,
    /// The sentence that starts the printed rules, unless a rule says it.
    pub(crate) task: &'static str,
    /// For a layer that written answers leave out: the value at an index, by the other layers.
    pub(crate) implied: Option<fn(Filled, usize) -> u32>,
    /// For a layer of figures in which 0 has a figure too.
    pub(crate) faces: Option<&'static Faces>,
}

/// What a layer has a variable for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Cells,
    Corners,
    /// Between neighbouring cells.
    Edges,
    /// Along the sides of cells, between their corners.
    Sides,
}

#[derive(Clone, Copy)]
pub(crate) enum Content {
    /// 1 for a figure and 0 for none. A hint words each value for one place and for several.
    Figures { figure: &'static Figure, claims: [[&'static str; 2]; 2] },
    /// From 1, or 0 in a wall. If it `is_open_ended`, only the grid's size limits them, and few come near that.
    Numbers { most: fn(Size) -> u32, is_open_ended: bool },
    /// One more than the pips on half a domino, which are written from 0 to 6. It is 0 in a wall.
    Pips,
    /// One of `all` these from 1, or 0 for none if a place `may_be_empty`. `help` has entries, and what they do.
    Symbols { all: &'static [Symbol], may_be_empty: bool, help: &'static [[&'static str; 2]] },
    /// 1 for A and so on, up to the genre's parameter, or 0 for none.
    Letters,
    /// 1 for a line.
    Lines,
    /// Up to two lines, which run straight from one clue to the next.
    Bridges,
    /// 1 for a border between two cells. Beside a wall there is nothing to draw, which is 0.
    Borders,
    /// 1 where two cells are one domino, which covers no wall.
    Dominoes,
}

/// One value of a layer, as rules speak of it.
#[derive(Clone, Copy)]
pub(crate) struct Thing {
    pub(crate) layer: &'static Layer,
    pub(crate) value: u32,
    pub(crate) noun: &'static str,
    pub(crate) plural: &'static str,
}

pub(crate) const SHADING: Layer = Layer {
    name: "shaded",
    other_names: &[],
    site: Site::Cells,
    content: Content::Figures {
        figure: &Figure::Fill(Fill::Shaded),
        claims: [
            ["{cells} is white", "{cells} are white"],
            ["{cells} is shaded", "{cells} are shaded"],
        ],
    },
    task: "Shade some cells.",
    implied: None,
    faces: None,
};

pub(crate) const LINES: Layer =
    Layer { name: "line", site: Site::Edges, content: Content::Lines, task: "", ..SHADING };
pub(crate) const SIDES: Layer = Layer { site: Site::Sides, ..LINES };
pub(crate) const BRIDGES: Layer = Layer { content: Content::Bridges, ..LINES };
pub(crate) const BORDERS: Layer = Layer { name: "border", content: Content::Borders, ..LINES };
pub(crate) const PIPS: Layer = Layer { content: Content::Pips, ..Layer::numbers(|_| 0) };
pub(crate) const DOMINOES: Layer = Layer { name: "domino", content: Content::Dominoes, ..LINES };

impl Thing {
    pub(crate) const SHADED: Self =
        Self { layer: &SHADING, value: 1, noun: "shaded cell", plural: "shaded cells" };
    pub(crate) const WHITE: Self =
        Self { layer: &SHADING, value: 0, noun: "white cell", plural: "white cells" };
    pub(crate) const LINE: Self = Self { layer: &LINES, value: 1, noun: "line", plural: "lines" };
}

impl Layer {
    /// Objects in cells. `claim` says that there is one in each of `{cells}`.
    pub(crate) const fn objects(
        name: &'static str,
        figure: &'static Figure,
        claim: &'static str,
    ) -> Self {
        let claims = [["{cells} is empty", "{cells} are empty"], [claim; 2]];
        Self { name, content: Content::Figures { figure, claims }, task: "", ..SHADING }
    }

    pub(crate) const fn numbers(most: fn(Size) -> u32) -> Self {
        Self {
            name: "number",
            content: Content::Numbers { most, is_open_ended: false },
            task: "",
            ..SHADING
        }
    }

    /// Letters count as numbers, since they are typed and pencilled in as those are.
    pub(crate) fn has_numbers(&self) -> bool {
        matches!(self.content, Content::Pips | Content::Numbers { .. } | Content::Letters)
    }

    pub(crate) fn value_name(&self, value: u32) -> String {
        match value {
            1.. if let Content::Pips = self.content => (value - 1).to_string(),
            _ if let Some(symbol) = self.content.symbol(value) => symbol.name.into(),
            _ if let Content::Letters = self.content => letter(value),
            _ if self.has_numbers() => value.to_string(),
            0 | 1 if let Some(faces) = self.faces => faces.names[value as usize].into(),
            0 => "empty".into(),
            1 => self.name.into(),
            _ => "double".into(),
        }
    }

    /// The value that [`Self::value_name`] gives this name.
    pub(super) fn named_value(&self, name: &str) -> Option<u32> {
        match self.has_numbers() {
            _ if let Content::Pips = self.content => {
                name.parse::<u16>().ok().map(|it| u32::from(it) + 1)
            }
            _ if self.content.is_symbolic() => self.content.read_symbol(name),
            true => name.parse().ok(),
            false if let Some(faces) = self.faces => faces.read(name),
            false => (0..=2).find(|&value| self.value_name(value).eq_ignore_ascii_case(name)),
        }
    }
}

impl Site {
    pub(crate) fn joins_points(self) -> bool {
        matches!(self, Self::Edges | Self::Sides)
    }

    /// The points that its variables stand on or between, as the cells of a grid.
    pub(crate) fn points(self, size: Size) -> Size {
        if matches!(self, Self::Corners | Self::Sides) { size.corners() } else { size }
    }

    pub(crate) fn count(self, size: Size) -> usize {
        if self.joins_points() { self.points(size).edge_count() } else { self.points(size).area() }
    }

    pub(crate) fn spot(self, index: usize) -> Spot {
        [Spot::Cell, Spot::Corner, Spot::Edge, Spot::Side][self as usize](index)
    }

    /// One of [`Self::points`].
    pub(crate) fn point(self, point: usize) -> Spot {
        if matches!(self, Self::Cells | Self::Edges) {
            Spot::Cell(point)
        } else {
            Spot::Corner(point)
        }
    }

    /// The indices in and around a cell.
    pub(crate) fn near(self, size: Size, cell: usize) -> Vec<usize> {
        let (row, column) = size.locate(cell);
        match self {
            Self::Cells => size.around(cell).into_iter().flatten().chain([cell]).collect(),
            Self::Corners => iproduct!(row..row + 2, column..column + 2)
                .map(|(y, x)| size.corners().at(y, x))
                .collect(),
            Self::Edges => size.edges_at(cell).collect(),
            Self::Sides => size.sides(cell).into(),
        }
    }
}

impl Board {
    /// Each layer, with its variables.
    pub(crate) fn layers(
        &self,
    ) -> impl Iterator<Item = (&'static Layer, std::ops::Range<usize>)> + Clone {
        self.genre.layers.iter().scan(0, |end, layer| {
            let first = std::mem::replace(end, *end + layer.site.count(self.size));
            Some((layer, first..*end))
        })
    }

    pub(crate) fn variables(&self) -> usize {
        self.layers().last().map_or(0, |it| it.1.end)
    }

    /// The genre's own layer of that name, and its variables.
    pub(crate) fn layer(&self, layer: &Layer) -> (&'static Layer, std::ops::Range<usize>) {
        self.layers().find(|it| it.0.name == layer.name).expect("a rule's layer is in its genre")
    }

    /// A variable's layer, and its index there.
    pub(crate) fn layer_of(&self, variable: usize) -> (&'static Layer, usize) {
        let (layer, all) = self.layers().find(|it| variable < it.1.end).expect("it is a variable");
        (layer, variable - all.start)
    }

    pub(crate) fn spot(&self, variable: usize) -> Spot {
        let (layer, index) = self.layer_of(variable);
        layer.site.spot(index)
    }

    pub(crate) fn values(&self, variable: usize) -> RangeInclusive<u32> {
        let (layer, index) = self.layer_of(variable);
        match layer.content {
            _ if layer.site == Site::Cells && self.walls[index] => 0..=0,
            _ if let Some(greatest) = self.genre.greatest => 1..=greatest(self, index),
            Content::Numbers { most, .. } => 1..=most(self.size),
            Content::Pips => 1..=7,
            Content::Symbols { all, may_be_empty, .. } => (!may_be_empty).into()..=all.len() as u32,
            Content::Letters => 0..=self.letter_count(),
            Content::Bridges => 0..=2,
            Content::Borders | Content::Dominoes
                if self.size.edge_ends(index).iter().any(|&it| self.walls[it]) =>
            {
                0..=0
            }
            _ => 0..=1,
        }
    }

    /// The next clue's cell in a direction, and the edges up to it.
    pub(crate) fn bridge(&self, from: usize, way: Direction) -> Option<(usize, Vec<usize>)> {
        let to = self.size.ray(from, way).find(|&cell| self.mark(cell).is_some())?;
        let cells = [from].into_iter().chain(self.size.ray(from, way)).take_while(|&it| it != to);
        Some((to, cells.filter_map(|cell| self.size.edge(cell, way)).collect()))
    }

    /// The variables that always have the same value as this one, in order: all the edges of a bridge.
    pub(crate) fn span(&self, variable: usize) -> Vec<usize> {
        let (layer, edge) = self.layer_of(variable);
        let bridge = || {
            let (start, way) = self.size.edge_start(edge);
            let mut behind = [start].into_iter().chain(self.size.ray(start, way.opposite()));
            let (_, edges) = self.bridge(behind.find(|&cell| self.mark(cell).is_some())?, way)?;
            Some(edges.into_iter().map(|other| variable - edge + other).collect())
        };
        matches!(layer.content, Content::Bridges).then(bridge).flatten().unwrap_or(vec![variable])
    }

    /// Gives the variables of implied layers that pass `is_unset` their values.
    pub(super) fn imply(&self, values: &mut [u32], is_unset: impl Fn(usize) -> bool) {
        for (layer, variables) in self.layers() {
            let Some(implied) = layer.implied else { continue };
            for (index, variable) in variables.enumerate().filter(|it| is_unset(it.1)) {
                values[variable] = implied(self.filled(values), index);
            }
        }
    }
}
