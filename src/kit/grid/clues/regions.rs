//! Outlined regions, with or without numbers.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::{ClueKind, NUMBER_TOOL, PLAIN};
use crate::base::error::{Result, bail};
use crate::kit::grid::codecs::{self, Borders, Words};
use crate::kit::grid::{Board, ClueTool, Draft, Home, Mark, Place, grouped_cells, read_number};
use crate::kit::scene::Figure;

const BORDERS: Borders = Borders { ignores_loose_ends: false };

/// Regions of any shape, without numbers.
pub(crate) const REGIONS: ClueKind = ClueKind {
    home: Home::Region,
    is_optional: false,
    is_everywhere: true,
    read: |_| Err("the regions of this genre have no numbers"),
    name: |board, place, _| format!("the region at {}", board.size.name(board.cells_of(place)[0])),
    figure: |_, _, _| None,
    tools: &[],
    codec: Some(&BORDERS),
    ..PLAIN
};

/// The same, for rules that care only which region a cell is in, and not where the borders run.
pub(crate) const LOOSE_REGIONS: ClueKind =
    ClueKind { codec: Some(&Borders { ignores_loose_ends: true }), ..REGIONS };

/// Regions that may have a number each. New ones are rectangles.
pub(crate) const ROOMS: ClueKind = ClueKind {
    home: Home::Region,
    numbers: |size| 0..=size.area() as u32,
    figure: |_, _, mark| Some(Figure::RoomLabel(mark.to_string())),
    tools: &[ClueTool {
        tool_help: "The number is that of the cell's region.",
        keys: "",
        apply: |board, stroke| {
            let place = Place::Region(board.regions[stroke.cells[0]]);
            read_number(stroke.value).map(|number| board.put(place, Mark::Number(number)))
        },
        ..NUMBER_TOOL
    }],
    codec: Some(&(BORDERS, Words::of_link(codecs::REGIONS, codecs::NUMBERS))),
    lay_out: rectangles,
    ..PLAIN
};

/// Gives a cell to a neighbouring region. If that parts its own, the smaller parts go with it.
pub(crate) fn hand_over(draft: &mut Draft, board: &mut Board, cell: usize) {
    let (size, old) = (board.size, board.regions.clone());
    let others = size.neighbours(cell).map(|next| old[next]).filter(|&other| other != old[cell]);
    let Some(taker) = others.choose(draft.random) else { return };
    let is_left = |it: usize| it != cell && old[it] == old[cell];
    let parts = grouped_cells(&size.components(|a, _, b| is_left(a) && is_left(b)));
    if let Some(kept) = parts.into_iter().filter(|part| is_left(part[0])).max_by_key(Vec::len) {
        let is_taken = |it: usize| old[it] == old[cell] && !kept.contains(&it);
        board.set_regions(size.cells().map(|it| if is_taken(it) { taker } else { old[it] }));
    }
}

/// Each rectangle starts at the first cell that is left.
fn rectangles(draft: &mut Draft, board: &mut Board) {
    let (size, mut labels) = (board.size, vec![None; board.size.area()]);
    while let Some(first) = labels.iter().position(Option::is_none) {
        let (row, column) = size.locate(first);
        let room =
            (column..size.columns).take_while(|&at| labels[size.at(row, at)].is_none()).count();
        let mut side = |room: usize| {
            let side = [1, 2, 2, 2, 2, 3, 3, 3][draft.random.random_range(0..8)];
            // A strip that is one cell wide forces too much.
            if room == side + 1 && side > 1 { room.min(4) } else { side.min(room) }
        };
        let (width, height) = (side(room), side(size.rows - row));
        for (y, x) in (row..row + height).cartesian_product(column..column + width) {
            labels[size.at(y, x)] = Some(first);
        }
    }
    board.set_regions(labels);
}

impl Board {
    /// Makes a region of the cells that have each label. A number stays with its cell, and any other clue only
    /// if its region does.
    pub(in crate::kit::grid) fn redraw_regions(&mut self, labels: &[usize]) {
        let old = self.marked_regions().map(|(place, own)| (own, self.clues[&place].clone()));
        let old = old.collect_vec();
        self.set_regions(labels);
        for (cells, mark) in old.into_iter().rev() {
            let place = Place::Region(self.regions[cells[0]]);
            if mark.number().is_some() || self.cells_of(place) == cells {
                self.put(place, mark);
            }
        }
    }

    /// Makes `cells` a region, and gives its number. A region that loses cells loses its clue, and
    /// falls into its connected parts.
    pub(crate) fn draw_region(&mut self, cells: &[usize]) -> Result<usize> {
        if !self.size.is_connected(|cell| cells.contains(&cell)) {
            bail!("the cells of a region must be joined by their sides");
        }
        let old = self.regions.clone();
        let is_cut = |region| cells.iter().any(|&cell| old[cell] == region);
        let kept = self.marked_regions().filter(|(_, own)| !is_cut(old[own[0]]));
        let kept = kept.map(|(place, own)| (own[0], self.clues[&place].clone())).collect_vec();
        let label = |cell| (!cells.contains(&cell)).then(|| old[cell]);
        let parts = self.size.components(|cell, _, next| label(cell) == label(next));
        self.set_regions(self.size.cells().map(|cell| match is_cut(old[cell]) {
            true => (None, parts[cell]),
            false => (Some(old[cell]), 0),
        }));
        kept.into_iter().for_each(|(cell, mark)| self.put(Place::Region(self.regions[cell]), mark));
        Ok(self.regions[cells[0]])
    }
}
