//! The tools with which a setter draws a board's clues. Each kind of clue has its own.

use itertools::Itertools;

use super::clues::GIVENS;
use super::read::{ReadOptions, amend};
use super::{Board, Direction, Genre, Home, Place, Site, Size};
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

impl Genre {
    fn tools(&self) -> impl Iterator<Item = &'static ClueTool> {
        self.clues.iter().flat_map(|kind| kind.tools)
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
            most_characters: (tool.name == GIVENS.tools[0].name)
                .then(|| greatest_given().to_string().len()),
        };
        self.genre.tools().map(described).chain([Tool::erase(language)]).collect()
    }

    fn edited(&self, tool: &str, stroke: Stroke) -> Result<Converted> {
        let mut board = self.clone();
        match self.genre.tools().find(|it| it.name == tool) {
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
        board.quota = genre.quota.is_some().into();
        if genre.kind(Home::Region).is_some() {
            board.set_regions(size.cells().map(|_| ()));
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

    /// Gives each cell of a stroke the clue that is typed.
    pub(crate) fn write_in_cells(&mut self, Stroke { cells, value }: Stroke) -> Result<()> {
        let unread =
            |expected| Error::new(format!("{} is not understood; {expected}", quoted(value)));
        let mark = self.kind(Place::Cell(0)).read_token(value).map_err(unread)?;
        for &cell in cells {
            self.clues.remove(&Place::Cell(cell));
            mark.iter().for_each(|mark| self.put(Place::Cell(cell), mark.clone()));
        }
        Ok(())
    }

    /// Takes away what is in a cell, or else the clues around it and those of its cage or lines.
    fn erase(&mut self, cell: usize) {
        let in_cells = self.layers().filter(|it| it.0.site == Site::Cells).collect_vec();
        let given = in_cells
            .into_iter()
            .find_map(|(_, all)| self.clues.remove(&Place::Given(all.start + cell)));
        let own = self.clues.remove(&Place::Cell(cell)).or(given);
        if self.walls[cell] {
            return self.set_wall(cell, false);
        } else if own.is_some() {
            return;
        }
        let is_erased = |place: &Place| match *place {
            Place::Outside(..) => self.cells_of(*place)[0] == cell,
            _ => !self.kind(*place).is_everywhere && self.cells_of(*place).contains(&cell),
        };
        let erased = self.clues.keys().copied().filter(is_erased).collect_vec();
        self.clues.retain(|place, _| !erased.contains(place));
    }
}

impl Size {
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
