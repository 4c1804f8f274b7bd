//! The tools with which a setter draws a board's clues. Each kind of clue has its own.

use itertools::Itertools;

use super::read::{ReadOptions, amend};
use super::{Board, ClueKind, Direction, Genre, Home, Mark, Place, Site, Size};
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::quoted;
use crate::kit::drawing::{Colour, Drawing, Outline};
use crate::kit::family::{
    Converted, Edit, Editable, EntryGrid, Finishing, Gesture, Piece, Puzzle, Scenic, Shown, Stroke,
    Target, Tool, ValueNeed, icon_grid,
};
use crate::kit::scene::{ClueId, Ruling, Spot};

/// Up to this, each number has a key of its own.
const MOST_KEYS: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct ClueTool {
    pub(crate) name: &'static str,
    /// Both are translated. The help says only what the gesture does not.
    pub(crate) tool_label: &'static str,
    pub(crate) tool_help: &'static str,
    pub(crate) gesture: Gesture,
    pub(crate) value: ValueNeed,
    /// What its keypad has beside the digits.
    pub(crate) keys: &'static str,
    /// The value in its icon.
    pub(crate) sample: &'static str,
    /// Whether a clue of its kind is one that it draws. A bare wall is an untold clue in a cell.
    pub(crate) draws: fn(Place, &Mark) -> bool,
    pub(crate) apply: fn(&mut Board, Stroke) -> Result<()>,
}

impl Genre {
    fn tools(&self) -> impl Iterator<Item = &'static ClueTool> {
        self.clues.iter().flat_map(|kind| kind.tools)
    }

    /// The least grid that has a tool's clue.
    fn icon(&'static self, tool: &ClueTool) -> Option<Drawing> {
        let side = match tool.gesture {
            Gesture::Grid => return None,
            Gesture::Picture => {
                let mut icon = icon_grid(3);
                icon.fill(Outline::Rectangle((0.0, 1.0), (3.0, 1.0)), Colour::INK);
                icon.fill(Outline::Rectangle((1.0, 0.0), (1.0, 3.0)), Colour::INK);
                return Some(icon);
            }
            Gesture::Edge | Gesture::Area => 2,
            _ => 1,
        };
        // Some clues stand only where four cells meet.
        [(side, side), (2, 4)].into_iter().find_map(|(side, count)| {
            let mut board = Board::blank(self, Size::square(side)).ok()?;
            let stroke = Stroke { cells: &[0, 1, 2, 3][..count], value: tool.sample };
            (tool.apply)(&mut board, stroke).ok()?;
            Some(board.scene(Shown::Puzzle).drawing())
        })
    }
}

impl Editable for Board {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let described = |(kind, tool): (&ClueKind, &ClueTool)| {
            let numbers = match kind.home {
                Home::Given => {
                    1..=(0..self.variables()).map(|it| *self.values(it).end()).max().unwrap_or(0)
                }
                _ => (kind.numbers)(self.size),
            };
            let is_number = tool.sample.parse::<u32>().is_ok()
                && matches!(tool.gesture, Gesture::Cells | Gesture::Outside | Gesture::Corner);
            let has_own_keys = tool.gesture == Gesture::Cells && tool.keys.contains(tool.sample);
            let is_choice = has_own_keys || (is_number && *numbers.end() <= MOST_KEYS);
            let numbers = numbers.filter(|_| !has_own_keys);
            let choices = numbers
                .map(|it| (kind.words)(&Mark::Number(it)))
                .chain(tool.keys.chars().map(String::from));
            Tool {
                help: language.text(tool.tool_help).into(),
                is_directed: tool.gesture == Gesture::Edge && (kind.read)("<").is_ok(),
                value: tool.value,
                keys: if is_choice { choices.collect() } else { Tool::number_keys(tool.keys) },
                is_choice,
                icon: self.genre.icon(tool),
                ..Tool::new(tool.name, language.text(tool.tool_label).into(), tool.gesture)
            }
        };
        let all =
            self.genre.clues.iter().flat_map(|&kind| kind.tools.iter().map(move |it| (kind, it)));
        // Among tiles, only a clue makes a region.
        let regions = self.genre.kind(Home::Region).filter(|_| self.genre.ruling != Ruling::Tiles);
        let regions = regions.map(|_| Tool::of_regions(language));
        let (areas, others): (Vec<_>, Vec<_>) =
            all.map(described).partition(|it| it.gesture == Gesture::Area);
        let name = if self.variables() == 0 { "r1c1".into() } else { self.answer_name(0) };
        let example = format!("{name} = {}", self.genre.layers[0].value_name(1));
        let own = areas.into_iter().chain(regions.into_iter().flatten()).chain(others);
        own.chain([Tool::text(&example, language)]).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        let is_set = self.parameter.iter().any(|&number| number > 0);
        let tool = self.genre.tools().find(|tool| is_set && tool.gesture == Gesture::Grid);
        let parameter = tool.zip(self.genre.parameter).map(|(tool, parameter)| {
            let value = (tool.value != ValueNeed::None).then(|| (parameter.write)(&self.parameter));
            Piece::new(ClueId(tool.name.into()), tool.name, Vec::new(), value.unwrap_or_default())
        });
        self.drawn_places().map(|place| self.piece(place)).chain(parameter).collect()
    }

    fn borders(&self) -> Vec<usize> {
        self.size.edges().positions(|(a, b)| self.regions.get(a) != self.regions.get(b)).collect()
    }

    fn takes_outer_corners(&self) -> bool {
        self.genre.kind(Home::Corner).is_some_and(|kind| kind.codec.is_some())
    }

    /// A check stops at the first fault, so a given at fault is taken away to find the next.
    fn clashes(&self) -> Vec<Spot> {
        let (mut board, mut spots) = (self.clone(), Vec::new());
        for _ in 0..limits::MARKED_VIOLATIONS {
            let Some(clash) = board.clash(&[], Language::English) else { break };
            let is_at_fault = |given: &usize| clash.spots.contains(&self.spot(*given));
            let at_fault = board.givens().map(|it| it.0).filter(is_at_fault).last();
            spots.extend(&clash.spots);
            let Some(given) = at_fault else { break };
            board.clues.remove(&Place::Given(given));
        }
        spots
    }

    fn edited(&self, Edit { removed, stroke, added, .. }: Edit) -> Result<Converted> {
        let (mut board, mut add) = (self.clone(), added.to_vec());
        let is_removed = |place: &Place| removed.iter().any(|it| it.clue == self.clue_id(*place));
        for place in self.drawn_places().filter(is_removed) {
            board.clues.remove(&place);
            if let Place::Cell(cell) = place
                && board.walls[cell]
            {
                board.set_wall(cell, false);
            }
        }
        // Only a parameter that a puzzle need not have can be taken away.
        if let Some(parameter) = self.genre.parameter
            && removed.iter().any(|it| it.clue.0 == parameter.name)
            && (parameter.usual)(self).is_empty()
        {
            board.parameter.clear();
        }
        if let Some((name, stroke)) = stroke {
            match self.genre.tools().find(|it| it.name == name) {
                Some(tool) => (tool.apply)(&mut board, stroke)?,
                None if name == Tool::TEXT => add.push(stroke.value.into()),
                None => board.redraw_regions(&self.size.parted(stroke.cells)),
            }
        }
        let options = ReadOptions { add, ..ReadOptions::default() };
        let without_option = |cause: &str| cause.trim_start_matches("⟨add⟩: ").to_owned();
        let amended = amend(board, &[], &options, None);
        amended.map_err(|error| error.reworded(without_option))?.0.convert(Target::Text)
    }

    fn finishing(&self) -> Finishing {
        let shapes_grid = |kind: &ClueKind| kind.shapes_grid || kind.is_on_wall;
        let can_bend = self.genre.kind(Home::Cell).is_some_and(shapes_grid);
        if can_bend { Finishing::Any } else { Finishing::Solvable }
    }

    fn link_formats(&self) -> &'static [Target] {
        if self.genre.link.is_some() { &[Target::Puzzlink] } else { &[] }
    }
}

impl Board {
    /// A grid for a setter to start from. Where the genre has regions, it is all one.
    pub(crate) fn blank(genre: &'static Genre, size: Size) -> Result<Self> {
        let mut board = Self::usual(genre, size)?;
        if genre.kind(Home::Region).is_some() {
            board.set_regions(size.cells().map(|_| ()));
        }
        Ok(board)
    }

    /// Those of the clues that a setter has put there, and of the bare walls.
    fn drawn_places(&self) -> impl Iterator<Item = Place> {
        let is_bare = |&cell: &usize| self.walls[cell] && self.mark(cell).is_none();
        let clues = self.clues.keys().copied().filter(|&it| !self.kind(it).is_everywhere);
        clues.chain(self.size.cells().filter(is_bare).map(Place::Cell))
    }

    fn piece(&self, place: Place) -> Piece {
        let (id, at) = (self.clue_id(place), vec![self.clue_spot(place)]);
        let mark = self.get(place).unwrap_or(&Mark::Unknown);
        let is_wall = matches!(place, Place::Cell(cell) if self.walls[cell]);
        let is_own = |kind: &&&ClueKind| kind.home == place.home() || (is_wall && kind.is_on_wall);
        let mut tools = self.genre.clues.iter().filter(is_own).flat_map(|kind| kind.tools);
        let Some(tool) = tools.find(|tool| (tool.draws)(place, mark)) else {
            return Piece::typed(id, at, self.clue_name(place));
        };
        let has_value = tool.value != ValueNeed::None && !(is_wall && *mark == Mark::Unknown);
        let value = match mark {
            _ if !has_value => String::new(),
            Mark::Number(_) => (self.kind(place).words)(mark),
            _ => mark.to_string(),
        };
        let mut cells = self.cells_of(place).into_iter().map(Spot::Cell).collect_vec();
        if *mark == (Mark::Sign { is_greater: false }) {
            cells.reverse();
        }
        match tool.gesture {
            Gesture::Area => Piece::new(id, tool.name, cells, value),
            Gesture::Edge => Piece { stroke: cells, ..Piece::new(id, tool.name, at, value) },
            _ if let Place::Run(first, way) = place => {
                let (side, (row, column)) = (way.opposite(), self.size.locate(first));
                let margin = Spot::Outside(side, if way.is_vertical() { column } else { row });
                let wall = self.size.step(first, side).map_or(margin, Spot::Cell);
                Piece { at: vec![wall], ..Piece::new(id, tool.name, at, value) }
            }
            _ => Piece::new(id, tool.name, at, value),
        }
    }

    /// The sums of runs that no longer start where they did are lost.
    pub(crate) fn set_wall(&mut self, cell: usize, is_wall: bool) {
        self.walls[cell] = is_wall;
        if self.genre.layers[0].site == Site::Cells {
            self.clues.remove(&Place::Given(cell));
        }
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
}

impl Size {
    /// The side and the line of the outside clue that a stroke means: it starts at the edge, and goes
    /// inwards. One cell is enough, except in a corner.
    pub(crate) fn outside_place(self, cells: &[usize]) -> Result<(Direction, usize)> {
        let is_meant = |side: &Direction| {
            let goes_inwards = |&next| self.step(cells[0], side.opposite()) == Some(next);
            self.step(cells[0], *side).is_none() && cells.get(1).is_none_or(goes_inwards)
        };
        let sides = Direction::ALL.into_iter().filter(is_meant).collect_vec();
        let side = match sides[..] {
            [side] => side,
            _ if self.area() == 1 => Direction::Left,
            _ => bail!("choose a place outside the grid, beside a row or a column"),
        };
        let (row, column) = self.locate(cells[0]);
        Ok((side, if side.is_vertical() { column } else { row }))
    }

    /// The corner that a stroke means, which has all the cells that touch it.
    pub(crate) fn corner_place(self, cells: &[usize]) -> Result<Place> {
        let is_meant = |&corner: &usize| Spot::Corner(corner).cells(self) == cells;
        let corner = Site::Corners.near(self, cells[0]).into_iter().find(is_meant);
        corner.map(Place::Corner).ok_or_else(|| Error::new("choose a corner of a cell"))
    }

    /// For each cell, its region, where `pairs` has the two cells at each border.
    pub(crate) fn parted(self, pairs: &[usize]) -> Vec<usize> {
        let mut is_border = vec![false; self.edge_count()];
        let edge = |pair: &[usize]| self.edge(pair[0], self.direction(pair[0], pair[1])?);
        pairs.chunks_exact(2).filter_map(edge).for_each(|edge| is_border[edge] = true);
        self.components(|cell, way, _| self.edge(cell, way).is_some_and(|edge| !is_border[edge]))
    }
}

pub(crate) fn read_number(text: &str) -> Result<u32> {
    text.parse().map_err(|_| Error::new(format!("{} is not a whole number", quoted(text))))
}
