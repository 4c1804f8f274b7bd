//! The tools with which a setter draws a board's clues. A genre gets those for its cells, and lists any others.

use itertools::Itertools;

use super::read::{ReadOptions, amend, is_empty_token};
use super::{Answer, Board, CellClue, Direction, Genre, Mark, Place, Ruling, Size};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::text::quoted;
use crate::kit::family::{Converted, Editable, Puzzle, Stroke, Target, Tool, ValueNeed};

pub(crate) struct ClueTool {
    pub(crate) name: &'static str,
    /// Both are translated.
    pub(crate) tool_label: &'static str,
    pub(crate) tool_help: &'static str,
    pub(crate) takes_cells: bool,
    pub(crate) value: ValueNeed,
    pub(crate) apply: fn(&mut Board, Stroke) -> Result<()>,
}

const GIVEN: ClueTool = ClueTool {
    name: "given",
    tool_label: "Number",
    tool_help: "Select a cell, and type its number.",
    takes_cells: true,
    value: ValueNeed::Required,
    apply: |board, Stroke { cells, value }| {
        let mark = Mark::Number(read_number(value)?);
        board.clues.extend(cells.iter().map(|&cell| (Place::Given(cell), mark.clone())));
        Ok(())
    },
};

const NUMBER: ClueTool = ClueTool { name: "number", apply: set_cell_clues, ..GIVEN };

const WALL: ClueTool = ClueTool {
    name: "wall",
    tool_label: "Black cell",
    tool_help: "Tap a cell to make it black. Then type its number, if it has one.",
    takes_cells: true,
    value: ValueNeed::Optional,
    apply: |board, stroke| {
        stroke.cells.iter().for_each(|&cell| board.set_wall(cell, true));
        set_cell_clues(board, stroke)
    },
};

const WHITE_PEARL: ClueTool = ClueTool {
    name: "white-pearl",
    tool_label: "White pearl",
    tool_help: "Tap a cell to put a pearl in it.",
    takes_cells: true,
    value: ValueNeed::None,
    apply: |board, stroke| set_cell_clues(board, Stroke { value: "W", ..stroke }),
};

const BLACK_PEARL: ClueTool = ClueTool {
    name: "black-pearl",
    tool_label: "Black pearl",
    apply: |board, stroke| set_cell_clues(board, Stroke { value: "B", ..stroke }),
    ..WHITE_PEARL
};

impl Genre {
    fn all_tools(&self) -> impl Iterator<Item = &'static ClueTool> {
        let for_cells: &[ClueTool] = match self.cell_clue {
            CellClue::Nothing if self.answer == Answer::Numbers => &[GIVEN],
            CellClue::Nothing => &[],
            CellClue::Number | CellClue::Island => &[NUMBER],
            CellClue::Wall => &[WALL],
            CellClue::Pearl => &[WHITE_PEARL, BLACK_PEARL],
        };
        self.tools.iter().chain(for_cells)
    }
}

impl Editable for Board {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let greatest_given =
            || self.size.cells().map(|cell| *self.values(cell).end()).max().unwrap_or(0);
        let described = |tool: &ClueTool| Tool {
            name: tool.name,
            label: language.text(tool.tool_label).into(),
            help: language.text(tool.tool_help).into(),
            takes_cells: tool.takes_cells,
            value: tool.value,
            most_characters: (tool.name == GIVEN.name).then(|| greatest_given().to_string().len()),
        };
        self.genre.all_tools().map(described).chain([Tool::erase(language)]).collect()
    }

    fn edited(&self, tool: &str, stroke: Stroke) -> Result<Converted> {
        let mut board = self.clone();
        match self.genre.all_tools().find(|it| it.name == tool) {
            Some(tool) => (tool.apply)(&mut board, stroke)?,
            None => stroke.cells.iter().for_each(|&cell| board.erase(cell)),
        }
        board.check_numbers()?;
        board.convert(Target::Text)
    }

    fn with_clues(&self, clues: &[String]) -> Result<Converted> {
        let options = ReadOptions { add: clues.to_vec(), ..ReadOptions::default() };
        amend(self.clone(), &[], &options, None)?.convert(Target::Text)
    }

    fn link_formats(&self) -> &'static [Target] {
        if self.genre.link.is_some() { &[Target::Puzzlink] } else { &[] }
    }
}

impl Board {
    /// A grid for a setter to start from. Where the genre has regions, it is all one.
    pub(crate) fn blank(genre: &'static Genre, size: Size) -> Result<Self> {
        let mut board = Self::new(genre, size)?;
        if genre.ruling == Ruling::Regions {
            board.regions = vec![0; size.area()];
        }
        if genre.has_stars() {
            board.set_stars(1);
        }
        Ok(board)
    }

    /// The sums of runs that no longer start where they did are lost.
    pub(crate) fn set_wall(&mut self, cell: usize, is_wall: bool) {
        self.walls[cell] = is_wall;
        self.clues.remove(&Place::Given(cell));
        let starts =
            self.runs().into_iter().map(|(way, run)| Place::Run(run[0], way)).collect_vec();
        self.clues.retain(|place, _| !matches!(place, Place::Run(..)) || starts.contains(place));
    }

    /// Makes `cells` a region, and gives its number. A region that loses cells loses its clue, and
    /// falls into its connected parts.
    pub(crate) fn draw_region(&mut self, cells: &[usize]) -> Result<usize> {
        if !self.size.is_connected(|cell| cells.contains(&cell)) {
            bail!("the cells of a region must be joined by their sides");
        }
        let old = std::mem::take(&mut self.regions);
        let is_cut = |region| cells.iter().any(|&cell| old[cell] == region);
        let label = |cell| (!cells.contains(&cell)).then(|| old[cell]);
        let parts = self.size.parts(|cell, _, next| label(cell) == label(next));
        self.set_regions(self.size.cells().map(|cell| match is_cut(old[cell]) {
            true => (None, parts[cell]),
            false => (Some(old[cell]), 0),
        }));
        let renumbered = |(place, mark)| match place {
            Place::Region(region) if is_cut(region) => None,
            Place::Region(region) => {
                let cell = old.iter().position(|&it| it == region)?;
                Some((Place::Region(self.regions[cell]), mark))
            }
            _ => Some((place, mark)),
        };
        self.clues = std::mem::take(&mut self.clues).into_iter().filter_map(renumbered).collect();
        Ok(self.regions[cells[0]])
    }

    /// The cells of a line, a run or a region that has a clue.
    pub(crate) fn cells_covered(&self, place: Place) -> Vec<usize> {
        match place {
            Place::Outside(side, index) => self.size.line_from(side, index),
            Place::Run(first, way) => {
                let own = self.runs().into_iter().find(|(it, run)| (*it, run[0]) == (way, first));
                own.map(|(_, run)| run).unwrap_or_default()
            }
            Place::Region(region) => self.regions.iter().positions(|&it| it == region).collect(),
            Place::Cell(_) | Place::Edge(_) | Place::Given(_) => Vec::new(),
        }
    }

    /// Takes away what is in a cell, or else the clues around it and those of its cage or lines.
    fn erase(&mut self, cell: usize) {
        let has_cell_givens = !matches!(self.genre.answer, Answer::Lines { .. });
        let given = has_cell_givens.then(|| self.clues.remove(&Place::Given(cell))).flatten();
        let own = self.clues.remove(&Place::Cell(cell)).or(given);
        if self.walls[cell] {
            return self.set_wall(cell, false);
        } else if own.is_some() {
            return;
        }
        let is_erased = |place: &Place| match *place {
            Place::Edge(edge) => self.size.edges_at(cell).contains(&edge),
            Place::Outside(..) => self.cells_covered(*place)[0] == cell,
            _ => !self.genre.has_stars() && self.cells_covered(*place).contains(&cell),
        };
        let erased = self.clues.keys().copied().filter(is_erased).collect_vec();
        self.clues.retain(|place, _| !erased.contains(place));
    }
}

impl Size {
    /// The direction from a cell to a neighbour.
    pub(crate) fn direction(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to))
    }

    /// The side and the line of the outside clue that a stroke means: it starts at the edge, and goes
    /// inwards. One cell is enough, except in a corner.
    pub(crate) fn outside_place(self, cells: &[usize]) -> Result<(Direction, usize)> {
        let is_meant = |side: &Direction| {
            let goes_inwards = |&next| self.step(cells[0], side.opposite()) == Some(next);
            self.step(cells[0], *side).is_none() && cells.get(1).is_none_or(goes_inwards)
        };
        let Ok(side) = Direction::ALL.into_iter().filter(is_meant).exactly_one() else {
            bail!("start at the edge of the grid, beside the clue, and drag inwards");
        };
        let (row, column) = self.locate(cells[0]);
        Ok((side, if side.is_vertical() { column } else { row }))
    }
}

pub(crate) fn read_number(text: &str) -> Result<u32> {
    text.parse().map_err(|_| Error::new(format!("{} is not a whole number", quoted(text))))
}

fn set_cell_clues(board: &mut Board, Stroke { cells, value }: Stroke) -> Result<()> {
    let kind = board.genre.cell_clue;
    let mark = match kind.read(value) {
        Ok(mark) => mark.filter(|_| !is_empty_token(value)),
        Err(_) => Some(Mark::Number(read_number(value)?)),
    };
    for &cell in cells {
        board.clues.remove(&Place::Cell(cell));
        board.clues.extend(mark.clone().map(|mark| (Place::Cell(cell), mark)));
    }
    Ok(())
}
