//! A board as shapes, for SVG and PDF. A cell is one unit wide.

use std::f32::consts::PI;

use itertools::{Itertools, iproduct};

use super::Shown;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::family::Picture;
use crate::kit::grid::{Answer, Board, CellClue, Direction, Mark, Place, Ruling};

const THIN: Pen = Pen::new(Colour::FAINT, 0.025);
const THICK: Pen = Pen::new(Colour::INK, 0.085).round();
const SHADED: Colour = Colour(0x3b, 0x4f, 0x78);
const LIT: Colour = Colour(0xff, 0xf6, 0xcf);
const SUMS: Colour = Colour(0xd5, 0xd8, 0xde);
/// The room that each number of a nonogram's clue takes.
const BLOCK_ROOM: f32 = 0.75;
/// The gap between spaced boxes.
const GAP: f32 = 0.3;

struct Canvas<'a> {
    board: &'a Board,
    shown: &'a Shown,
    drawing: Drawing,
    origin: Point,
}

pub(in crate::kit::grid) fn picture(board: &Board, shown: &Shown, language: Language) -> Picture {
    let mut canvas = Canvas::new(board, shown);
    board.size.cells().for_each(|cell| canvas.fill_cell(cell));
    canvas.rule();
    match board.genre.answer {
        Answer::Lines { on_corners, most } => canvas.draw_lines(on_corners, most),
        _ => board
            .size
            .cells()
            .filter(|&cell| !board.walls[cell])
            .for_each(|cell| canvas.draw_entry(cell)),
    }
    board.clues.iter().for_each(|(&place, mark)| canvas.draw_clue(place, mark));
    let stars = language.counted(board.stars, "star");
    let note = tr!(language, "Each row, column and region has {stars}.", stars);
    let [title, rules] =
        [board.genre.title, board.genre.rules].map(|text| language.text(text).into());
    Picture {
        notes: Vec::from_iter((board.stars > 0).then_some(note)),
        ..Picture::new(title, rules, vec![canvas.drawing])
    }
}

/// The room above, below, to the left and to the right of the cells.
fn margins(board: &Board) -> [f32; 4] {
    let ruling = board.genre.ruling;
    let mut margins = if ruling == Ruling::Crossword { [1.0, 0.0, 1.0, 0.0] } else { [0.0f32; 4] };
    for (place, mark) in &board.clues {
        match (place, mark) {
            (&Place::Outside(side, _), Mark::Blocks(blocks)) => {
                let room = BLOCK_ROOM * blocks.len().max(1) as f32 + 0.1;
                margins[side as usize] = margins[side as usize].max(room);
            }
            (Place::Outside(..), _) => margins = [0.8; 4],
            _ => {}
        }
    }
    margins.map(|margin| margin + 0.15)
}

/// The first corner of the first cell.
pub(super) fn origin(board: &Board) -> Point {
    let [top, _, left, _] = margins(board);
    (left, top)
}

impl<'a> Canvas<'a> {
    fn new(board: &'a Board, shown: &'a Shown) -> Self {
        let size = board.size;
        let [top, bottom, left, right] = margins(board);
        let units = if board.genre.answer == Answer::Numbers { 22.0..=46.0 } else { 14.0..=34.0 };
        let drawing = Drawing::new(
            left + size.columns as f32 + right,
            top + size.rows as f32 + bottom,
            units,
        );
        Self { board, shown, drawing, origin: (left, top) }
    }

    /// A point that is so far right and down from a cell's first corner.
    fn at(&self, cell: usize, right: f32, down: f32) -> Point {
        let (row, column) = self.board.size.locate(cell);
        (self.origin.0 + column as f32 + right, self.origin.1 + row as f32 + down)
    }

    fn centre(&self, cell: usize) -> Point {
        self.at(cell, 0.5, 0.5)
    }

    fn corner(&self, point: usize) -> Point {
        let (row, column) = self.board.size.corners().locate(point);
        self.at(0, column as f32, row as f32)
    }

    fn is_shaded(&self, cell: usize) -> bool {
        self.board.genre.answer == Answer::SHADING && self.shown.value(cell) == Some(1)
    }

    fn fill_cell(&mut self, cell: usize) {
        let board = self.board;
        let is_lit = || {
            let seen =
                |direction| board.size.ray(cell, direction).take_while(|&at| !board.walls[at]);
            Direction::ALL
                .into_iter()
                .flat_map(seen)
                .chain([cell])
                .any(|at| self.shown.value(at) == Some(1))
        };
        let colour = match board.walls[cell] {
            true if board.genre.ruling == Ruling::Crossword => SUMS,
            true => Colour::INK,
            false if self.is_shaded(cell) => SHADED,
            false if board.genre.answer == Answer::LAMPS && is_lit() => LIT,
            false => return,
        };
        self.drawing.fill(Outline::Rectangle(self.at(cell, 0.0, 0.0), (1.0, 1.0)), colour);
    }

    fn rule(&mut self) {
        let (board, size) = (self.board, self.board.size);
        let (width, height) = (size.columns as f32, size.rows as f32);
        let margin = match board.genre.ruling {
            Ruling::Dots => return self.draw_dots(),
            Ruling::Spaced => {
                for cell in size.cells() {
                    let outline = Outline::Rectangle(
                        self.at(cell, GAP / 2.0, GAP / 2.0),
                        (1.0 - GAP, 1.0 - GAP),
                    );
                    self.drawing.stroke(outline, Pen::new(Colour::INK, 0.035));
                }
                return;
            }
            Ruling::Crossword => 1.0,
            _ => 0.0,
        };
        let first = self.at(0, -margin, -margin);
        if margin > 0.0 {
            self.drawing.fill(Outline::Rectangle(first, (width + 1.0, 1.0)), SUMS);
            self.drawing.fill(Outline::Rectangle(first, (1.0, height + 1.0)), SUMS);
        }
        let has_blocks = board.clues.values().any(|mark| matches!(mark, Mark::Blocks(_)));
        let pen = |index: usize| match board.genre.answer {
            Answer::Lines { .. } => THIN.dashed(0.1, 0.1),
            // Every fifth line is heavier, to count by.
            _ if has_blocks && index.is_multiple_of(5) => Pen::new(Colour::INK, 0.055),
            _ => THIN,
        };
        for row in 0..size.rows {
            self.drawing.line(
                self.at(0, -margin, row as f32),
                self.at(0, width, row as f32),
                pen(row),
            );
        }
        for column in 0..size.columns {
            self.drawing.line(
                self.at(0, column as f32, -margin),
                self.at(0, column as f32, height),
                pen(column),
            );
        }
        for (cell, direction) in
            iproduct!(0..board.regions.len(), [Direction::Right, Direction::Down])
        {
            if size
                .step(cell, direction)
                .is_some_and(|next| board.regions[next] != board.regions[cell])
            {
                let start = if direction.is_vertical() {
                    self.at(cell, 0.0, 1.0)
                } else {
                    self.at(cell, 1.0, 0.0)
                };
                self.drawing.line(start, self.at(cell, 1.0, 1.0), THICK);
            }
        }
        self.drawing.stroke(Outline::Rectangle(first, (width + margin, height + margin)), THICK);
    }

    fn draw_dots(&mut self) {
        let (size, points) = (self.board.size, self.board.points());
        for point in points.cells() {
            match points == size {
                true => self.drawing.fill(Outline::Circle(self.centre(point), 0.035), Colour::RULE),
                false => self.drawing.fill(Outline::Circle(self.corner(point), 0.07), Colour::INK),
            }
        }
    }

    fn draw_lines(&mut self, on_corners: bool, most: u32) {
        let points = self.board.points();
        for (edge, (a, b)) in points.edges().enumerate() {
            let [from, to] = [a, b]
                .map(|point| if on_corners { self.corner(point) } else { self.centre(point) });
            let pen = Pen::new(Colour::ANSWER, if most > 1 { 0.07 } else { 0.13 }).round();
            let across = if from.0 == to.0 { (0.11, 0.0) } else { (0.0, 0.11) };
            let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
            match self.shown.value(edge) {
                Some(1) => self.drawing.line(from, to, pen),
                Some(2) => {
                    for sign in [-1.0, 1.0] {
                        let shifted = |(x, y): Point| (x + sign * across.0, y + sign * across.1);
                        self.drawing.line(shifted(from), shifted(to), pen);
                    }
                }
                None if self.shown.is_open(edge) => {
                    self.drawing.line(from, to, Pen::new(Colour::ANSWER, 0.04).dashed(0.1, 0.1));
                }
                _ if self.board.number(Place::Given(edge)).is_some() => {
                    self.write("×", middle, 0.4, Colour::INK)
                }
                Some(0) if self.shown.is_sheet => self.write("×", middle, 0.4, Colour::ANSWER),
                _ => {}
            }
        }
    }

    fn write(&mut self, text: &str, centre: Point, size: f32, colour: Colour) {
        let fitted = size * (2.3 / text.chars().count() as f32).min(1.0);
        self.drawing.write(Text::new(text, centre, fitted).centred().coloured(colour));
    }

    fn draw_entry(&mut self, cell: usize) {
        let (board, centre) = (self.board, self.centre(cell));
        let is_given = board.number(Place::Given(cell)).is_some();
        let colour = if is_given { Colour::INK } else { Colour::ANSWER };
        match (board.genre.answer, self.shown.value(cell)) {
            (Answer::Numbers, Some(number)) => {
                let size = if board.genre.ruling == Ruling::Spaced { 0.46 } else { 0.56 };
                let down = if board.regions.is_empty() { 0.5 } else { 0.58 };
                self.write(&number.to_string(), self.at(cell, 0.5, down), size, colour);
            }
            (Answer::Numbers, None) => {
                let values = self.shown.values[cell].clone();
                let side =
                    values.len().isqrt() + usize::from(values.len().isqrt().pow(2) < values.len());
                for (index, value) in values.iter().enumerate() {
                    let place = |step: usize| 0.5 + 0.6 * ((step as f32 + 0.5) / side as f32 - 0.5);
                    let at = self.at(cell, place(index % side), place(index / side) + 0.06);
                    self.write(&value.to_string(), at, 0.55 / side.max(2) as f32, colour);
                }
            }
            (Answer::STARS, Some(1)) => {
                let tip = |index: u8| {
                    let (radius, angle) =
                        ([0.38, 0.155][usize::from(index % 2)], f32::from(index) * PI / 5.0);
                    (centre.0 + radius * angle.sin(), centre.1 + 0.03 - radius * angle.cos())
                };
                self.drawing.fill(Outline::Polygon((0..10).map(tip).collect()), colour);
            }
            (Answer::LAMPS, Some(1)) => self.circle(centre, 0.3, Colour(0xff, 0xd2, 0x3f), colour),
            (_, Some(0)) if is_given => self.write("×", centre, 0.5, colour),
            (_, Some(0)) if self.shown.is_sheet && board.mark(cell).is_some() => {
                self.drawing.stroke(Outline::Circle(centre, 0.42), Pen::new(colour, 0.04))
            }
            (_, Some(0)) if self.shown.is_sheet => self.write("×", centre, 0.5, colour),
            _ if self.shown.is_open(cell) => {
                self.write("?", self.at(cell, 0.82, 0.22), 0.35, colour)
            }
            _ => {}
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, inside: Colour, rim: Colour) {
        self.drawing.fill(Outline::Circle(centre, radius), inside);
        self.drawing.stroke(Outline::Circle(centre, radius), Pen::new(rim, 0.05));
    }

    fn draw_clue(&mut self, place: Place, mark: &Mark) {
        let (board, size, text) = (self.board, self.board.size, mark.to_string());
        match (place, mark) {
            (Place::Cell(cell), &Mark::Pearl { is_black }) => {
                let inside = if is_black { Colour::INK } else { Colour::PAPER };
                self.circle(self.centre(cell), 0.33, inside, Colour::INK);
            }
            (Place::Cell(cell), _) => {
                if board.genre.cell_clue == CellClue::Island && board.genre.ruling == Ruling::Dots {
                    self.circle(self.centre(cell), 0.43, Colour::PAPER, Colour::INK);
                }
                let is_dark = board.walls[cell] || self.is_shaded(cell);
                self.write(
                    &text,
                    self.centre(cell),
                    0.58,
                    if is_dark { Colour::PAPER } else { Colour::INK },
                );
            }
            (Place::Edge(edge), &Mark::Sign { is_greater }) => {
                let (cell, direction) = size.edge_start(edge);
                let point = if is_greater { 0.07 } else { -0.07 };
                let place = |(along, across): Point| match direction.is_vertical() {
                    true => self.at(cell, 0.5 + across, 1.0 + along),
                    false => self.at(cell, 1.0 + along, 0.5 + across),
                };
                let sign = [(-point, -0.12), (point, 0.0), (-point, 0.12)].map(place);
                self.drawing
                    .stroke(Outline::Line(sign.into()), Pen::new(Colour::INK, 0.04).round());
            }
            (Place::Outside(side, index), _) => {
                let (x, y) = self.centre(size.line_from(side, index)[0]);
                let (right, down) =
                    [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)][side as usize];
                for (nearer, number) in text.rsplit(' ').enumerate() {
                    let distance = 0.95 + BLOCK_ROOM * nearer as f32;
                    self.write(
                        number,
                        (x + right * distance, y + down * distance),
                        0.5,
                        Colour::INK,
                    );
                }
            }
            (Place::Run(cell, direction), _) => {
                let (right, down) = if direction.is_vertical() { (0.0, -1.0) } else { (-1.0, 0.0) };
                let (x, y) = self.at(cell, right, down);
                self.drawing.line((x, y), (x + 1.0, y + 1.0), THIN);
                let spot =
                    if direction.is_vertical() { (x + 0.3, y + 0.74) } else { (x + 0.7, y + 0.28) };
                self.write(&text, spot, 0.34, Colour::INK);
            }
            (Place::Region(region), Mark::Cage(target, _)) => {
                let cells = board.regions.iter().positions(|&at| at == region).collect_vec();
                let text = if cells.len() > 1 { text } else { target.to_string() };
                let size = 0.24 * (5.0 / text.chars().count() as f32).min(1.0);
                self.drawing.write(Text::new(&text, self.at(cells[0], 0.09, 0.2), size).bold());
            }
            _ => {}
        }
    }
}
