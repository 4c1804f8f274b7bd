//! What a setter needs beside a puzzle's picture. The serde form is the `setting` of a view.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::view::{SCALE, scaled};
use crate::base::language::Language;
use crate::kit::drawing::element::ElementDrawing;
use crate::kit::family::{Editable, Finishing, Gesture, Piece, Target, Tool, ValueNeed, View};
use crate::kit::geometry::{Direction, Size};
use crate::kit::scene::Spot;

/// The least room for a clue outside the grid, in cells.
const MARGIN: f32 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SettingReport {
    tools: Vec<ToolReport>,
    /// The cells row by row, and then the other places that its tools and pieces use.
    spots: Vec<SpotReport>,
    pieces: Vec<PieceReport>,
    /// The edges between its regions.
    borders: Vec<String>,
    /// The cells that its regions leave out.
    strays: Vec<String>,
    /// What may be a rule and was not read, and the notes on that.
    doubts: Vec<String>,
    /// Givens that plainly break a rule.
    clashes: Vec<String>,
    finishing: Finishing,
    /// The formats in which it can be a link to another site.
    link_formats: Vec<Target>,
}

/// As [`Tool`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ToolReport {
    name: String,
    label: String,
    help: String,
    gesture: Gesture,
    is_directed: bool,
    value: ValueNeed,
    keys: Vec<String>,
    is_choice: bool,
    icon: Option<ElementDrawing>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SpotReport {
    /// An edge's is that of its two cells, with `-` between them.
    name: String,
    #[cfg_attr(test, ts(type = r#""cell" | "edge" | "corner" | "heading" | "outside""#))]
    sort: String,
    /// Its left, its top, its width and its height. One outside the grid may pass the drawing's edge.
    bounds: [i32; 4],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PieceReport {
    /// What `edit` takes it away by.
    id: String,
    /// The `id` of the view's clue that it is, or is a part of.
    clue: String,
    /// With these three, `edit` draws it again.
    tool: String,
    cells: Vec<String>,
    value: String,
    /// The spots where it is seen.
    at: Vec<String>,
}

/// The cells, the edges, the corners and the places outside.
pub(super) fn all_spots(size: Size) -> impl Iterator<Item = Spot> {
    let outside = move |side| size.lines_at(side).map(move |at| Spot::Outside(side, at));
    (size.cells().map(Spot::Cell).chain((0..size.edge_count()).map(Spot::Edge)))
        .chain(size.corners().cells().map(Spot::Corner))
        .chain(Direction::ALL.into_iter().flat_map(outside))
}

fn names(spots: &[Spot], size: Size) -> Vec<String> {
    spots.iter().filter(|it| it.is_drawn()).map(|it| it.name(size)).collect()
}

pub(super) fn piece_id(piece: &Piece, size: Size) -> String {
    format!("{} {}={}", piece.tool, names(&piece.stroke, size).join(" "), piece.value)
}

impl SettingReport {
    pub(super) fn new(puzzle: &dyn Editable, view: &View, language: Language) -> Option<Self> {
        let (size, tools, pieces) = (view.grid?, puzzle.tools(language), puzzle.pieces());
        let (origin, extent) = (view.places[0].corner, view.picture.parts[0].size());
        let taken: BTreeSet<Spot> = pieces.iter().flat_map(|it| &it.at).copied().collect();
        let uses = |all: &[Gesture]| tools.iter().any(|tool| all.contains(&tool.gesture));
        let spot = |spot: Spot| {
            let (sort, is_used) = match spot {
                Spot::Cell(_) => ("cell", true),
                Spot::Edge(_) => ("edge", uses(&[Gesture::Edge, Gesture::Borders])),
                Spot::Outside(Direction::Up | Direction::Left, _) => {
                    ("heading", uses(&[Gesture::Outside, Gesture::Heading]))
                }
                Spot::Outside(..) => ("outside", uses(&[Gesture::Outside])),
                _ if !uses(&[Gesture::Corner]) => ("corner", false),
                _ => ("corner", puzzle.takes_outer_corners() || spot.cells(size).len() == 4),
            };
            (is_used || taken.contains(&spot)).then(|| {
                let bounds = bounds(spot, size, origin, extent).map(scaled);
                SpotReport { name: spot.name(size), sort: sort.into(), bounds }
            })
        };
        let spots = all_spots(size).filter_map(spot).collect();
        let tool = |it: Tool| {
            let Tool { name, label, help, gesture, is_directed, value, keys, is_choice, icon } = it;
            let (name, icon) = (name.into(), icon.map(|it| it.into_elements(SCALE)));
            ToolReport { name, label, help, gesture, is_directed, value, keys, is_choice, icon }
        };
        let piece = |it: Piece| PieceReport {
            id: piece_id(&it, size),
            cells: names(&it.stroke, size),
            at: names(&it.at, size),
            clue: it.clue.0,
            tool: it.tool.into(),
            value: it.value,
        };
        Some(Self {
            tools: tools.into_iter().map(tool).collect(),
            spots,
            pieces: pieces.into_iter().map(piece).collect(),
            borders: names(&puzzle.borders().into_iter().map(Spot::Edge).collect_vec(), size),
            strays: puzzle.strays().into_iter().map(|cell| size.name(cell)).collect(),
            doubts: puzzle.doubts(),
            clashes: names(&puzzle.clashes(), size),
            finishing: puzzle.finishing(),
            link_formats: puzzle.link_formats().into(),
        })
    }
}

/// In cells. The grid starts at `left` and `top` of a drawing of this `width` and `height`.
fn bounds(
    spot: Spot,
    size: Size,
    (left, top): (f32, f32),
    (width, height): (f32, f32),
) -> [f32; 4] {
    let cells = spot.cells(size);
    let corner = |cell: usize| {
        let (row, column) = size.locate(cell);
        (left + column as f32, top + row as f32)
    };
    let ((x, y), last) = (corner(cells[0]), corner(cells[cells.len() - 1]));
    match spot {
        Spot::Cell(_) => [x, y, 1.0, 1.0],
        Spot::Corner(corner) => {
            let (row, column) = size.corners().locate(corner);
            [left + column as f32 - 0.25, top + row as f32 - 0.25, 0.5, 0.5]
        }
        Spot::Outside(Direction::Up, _) => [x, y - y.max(MARGIN), 1.0, y.max(MARGIN)],
        Spot::Outside(Direction::Left, _) => [x - x.max(MARGIN), y, x.max(MARGIN), 1.0],
        Spot::Outside(Direction::Down, _) => [x, y + 1.0, 1.0, (height - y - 1.0).max(MARGIN)],
        Spot::Outside(Direction::Right, _) => [x + 1.0, y, (width - x - 1.0).max(MARGIN), 1.0],
        _ => [x.midpoint(last.0) + 0.25, y.midpoint(last.1) + 0.25, 0.5, 0.5],
    }
}
