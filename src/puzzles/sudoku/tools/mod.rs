//! A Sudoku as a setter changes it.

mod palette;
mod strokes;

use std::sync::Arc;

use itertools::Itertools;

use super::fpuzzles::{Presentation, cosmetics};
use super::read::read_rules;
use super::rules::{Kind, Rule};
use super::{Geometry, Sudoku};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::kit::drawing::Text;
use crate::kit::family::{
    Converted, Credits, Edit, Editable, Finishing, Gesture, Piece, Puzzle, Target, Tool, ValueNeed,
    icon_grid,
};
use crate::kit::grid::{Direction, Size};
use crate::kit::scene::{ClueId, Spot};

const DIGIT: &str = "digit";
const BOXES: &str = "boxes";

impl Editable for Sudoku {
    fn tools(&self, language: Language) -> Vec<Tool> {
        let mut icon = icon_grid(1);
        icon.write(Text::new("5", (0.5, 0.5), 0.7).centred());
        let digit = Tool {
            value: ValueNeed::Required,
            keys: (1..=self.geometry.size() as u32).map(|it| self.symbol(it)).collect(),
            is_choice: true,
            icon: Some(icon),
            ..Tool::new(DIGIT, tr!(language, "Number"), Gesture::Cells)
        };
        let mut tools = vec![digit];
        let (common, others) = palette::of_rules(language);
        tools.extend(common);
        if self.geometry.is_standard() {
            let help = tr!(language, "A region counts once it has as many cells as a row.");
            tools.extend(Tool::of_regions(language).map(|it| Tool { help: help.clone(), ..it }));
            tools.push(Tool::new(BOXES, tr!(language, "Boxes"), Gesture::Grid));
        }
        tools.extend(others.into_iter().chain(cosmetics::tools(language)));
        tools.push(Tool::text("clone r1c1 r1c2 / r3c3 r3c4", language));
        tools
    }

    fn pieces(&self) -> Vec<Piece> {
        let is_given = |it: usize| it < self.geometry.cells() && self.clue(it).is_some();
        let given = |cell| {
            let digit = self.symbol(self.clue(cell).unwrap_or(1));
            Piece::new(self.clue_id(cell), DIGIT, vec![Spot::Cell(cell)], digit)
        };
        let mut pieces = self.size().cells().filter(|&it| is_given(it)).map(given).collect_vec();
        for marks in self.clue_rules(|variable| !is_given(variable)) {
            let (id, at) = (self.clue_id(marks.cells[0]), vec![self.spot(marks.cells[0])]);
            pieces.push(Piece::typed(id, at, marks.to_string()));
        }
        if self.geometry.is_standard() && self.geometry.has_boxes() {
            pieces.push(Piece::new(ClueId(BOXES.into()), BOXES, Vec::new(), String::new()));
        }
        let regions = if self.geometry.is_standard() { self.areas().1 } else { Vec::new() };
        let rules = self.rules.iter().enumerate().filter(|it| !regions.contains(&it.0));
        pieces.extend(rules.flat_map(|(_, rule)| self.pieces_of(rule)));
        pieces.extend(self.presentation.iter().flat_map(|kept| kept.pieces(self.geometry)));
        pieces
    }

    fn borders(&self) -> Vec<usize> {
        let areas = self.areas().0;
        self.size().edges().positions(|(a, b)| areas[a] != areas[b]).collect()
    }

    fn strays(&self) -> Vec<usize> {
        let areas = if self.geometry.is_standard() { self.areas().0 } else { Vec::new() };
        areas.iter().positions(Option::is_none).collect()
    }

    fn doubts(&self) -> Vec<String> {
        let caveats = self.presentation.iter().flat_map(|kept| kept.caveats.clone());
        caveats.chain(self.lacking_rules(false)).collect()
    }

    fn clashes(&self) -> Vec<Spot> {
        let grid = (0..self.candidates.len()).map(|it| self.clue(it).unwrap_or(0)).collect_vec();
        let is_given = |cell: &usize| grid[*cell] > 0;
        let is_repeated = |&cell: &usize| {
            self.geometry.peers(cell).any(|it| it != cell && grid[it] == grid[cell])
        };
        let mut cells = self.size().cells().filter(is_given).filter(is_repeated).collect_vec();
        for rule in &self.rules {
            let broken = rule.groups.iter().filter(|group| !rule.allows(group, &grid));
            cells.extend(broken.flatten().copied().filter(is_given));
        }
        cells.into_iter().map(|cell| self.spot(cell)).collect()
    }

    fn credits(&self) -> Option<Credits> {
        Some(self.presentation.as_ref().map(|kept| kept.credits()).unwrap_or_default())
    }

    fn edited(&self, Edit { removed, stroke, added, credits }: Edit) -> Result<Converted> {
        let mut sudoku = self.clone();
        removed.iter().try_for_each(|piece| sudoku.remove(piece))?;
        if let Some((tool, stroke)) = stroke {
            match (tool, Kind::named(tool)) {
                (DIGIT, _) => sudoku.set_digit(stroke)?,
                (BOXES, _) => sudoku.switch_boxes()?,
                (Tool::BORDERS | Tool::PAINT, _) => sudoku.set_borders(stroke.cells)?,
                (Tool::TEXT, _) => sudoku.take_statement(stroke.value)?,
                (_, Some(kind)) => sudoku.draw_rule(kind, stroke)?,
                _ => {
                    let old = removed.first().filter(|it| it.tool == tool);
                    let style = old.and_then(Presentation::entry_of);
                    sudoku.kept().draw(tool, stroke, style, self.geometry);
                }
            }
        }
        added.iter().try_for_each(|clue| sudoku.take_statement(clue))?;
        credits.into_iter().for_each(|credits| sudoku.kept().set_credits(credits));
        sudoku.keep_presentation_in_text();
        sudoku.convert(Target::Text)
    }

    fn finishing(&self) -> Finishing {
        Finishing::Solvable
    }

    fn link_formats(&self) -> &'static [Target] {
        &[Target::Sudokupad, Target::Fpuzzles]
    }
}

impl Sudoku {
    /// A grid for a setter to start from. One whose size is prime has no boxes.
    pub(crate) fn blank(size: Size) -> Result<Self> {
        let side = size.side()?;
        Geometry::of_size(side).or_else(|_| Geometry::without_boxes(side)).map(Self::empty)
    }

    /// Adds what a statement of the text form says.
    pub(super) fn take_statement(&mut self, statement: &str) -> Result<()> {
        match Self::is_presentation(statement) {
            true => self.take_presentation(statement),
            false => self.add_rules(read_rules(statement, &self.board())?),
        }
    }

    /// One piece, or one for each cell where each has a mark of its own.
    fn pieces_of(&self, rule: &Rule) -> Vec<Piece> {
        let (size, cells) = (self.size(), &rule.cells[..]);
        let spots = |cells: &[usize]| cells.iter().map(|&cell| self.spot(cell)).collect_vec();
        let piece =
            |at| Piece::new(rule.id(), rule.kind.keyword, at, rule.numbers.iter().join(" "));
        let outside = |cells| size.outside_place(cells).map(|(side, at)| Spot::Outside(side, at));
        let is_on_grid = cells.iter().all(|&cell| cell < size.area());
        let drawn = palette::gesture(rule.kind).filter(|_| is_on_grid).and_then(|gesture| {
            Some(match gesture {
                Gesture::Grid if !rule.numbers.is_empty() => return None,
                Gesture::Cells => spots(cells).into_iter().map(|it| piece(vec![it])).collect(),
                Gesture::Outside => vec![piece(vec![outside(cells).ok()?])],
                Gesture::Edge => {
                    let edge = size.edge(cells[0], size.direction(cells[0], cells[1])?)?;
                    vec![Piece { stroke: spots(cells), ..piece(vec![Spot::Edge(edge)]) }]
                }
                Gesture::Corner => {
                    let (row, column) = size.locate(cells[0]);
                    vec![piece(vec![Spot::Corner(size.corners().at(row + 1, column + 1))])]
                }
                Gesture::Diagonal => {
                    let ((row, column), (down, right)) =
                        (size.locate(cells[0]), rule.diagonal_step()?);
                    let (y, x) =
                        (row.wrapping_add_signed(-down), column.wrapping_add_signed(-right));
                    let at = match (y < size.rows, x < size.columns) {
                        (true, _) if right > 0 => Spot::Outside(Direction::Left, y),
                        (true, _) => Spot::Outside(Direction::Right, y),
                        (_, true) if down > 0 => Spot::Outside(Direction::Up, x),
                        (_, true) => Spot::Outside(Direction::Down, x),
                        _ => Spot::Cell(cells[0]),
                    };
                    vec![Piece { stroke: spots(cells), ..piece(vec![at]) }]
                }
                _ => vec![piece(spots(cells))],
            })
        });
        drawn.unwrap_or_else(|| vec![Piece::typed(rule.id(), spots(cells), rule.to_string())])
    }

    fn remove(&mut self, piece: &Piece) -> Result<()> {
        let is_it = |&variable: &usize| self.clue_id(variable) == piece.clue;
        if let Some(variable) = (0..self.candidates.len()).find(is_it) {
            self.candidates[variable] = self.geometry.all_digits();
        } else if piece.tool == BOXES {
            self.switch_boxes()?;
        } else if let Some(kept) = &mut self.presentation {
            Arc::make_mut(kept).remove(piece, self.geometry);
        }
        let is_mark = Kind::named(piece.tool).and_then(palette::gesture) == Some(Gesture::Cells);
        if is_mark && let [Spot::Cell(cell)] = piece.at[..] {
            return self.set_marks(piece.tool, &[cell], false);
        }
        self.rules.retain(|rule| rule.id() != piece.clue);
        Rule::settle(&mut self.rules)
    }
}
